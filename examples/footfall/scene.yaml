debounce: 1.5  # the observations have two frames a second, so a wobble lasts longer than the default
sources:
  shop:
    url: shop.jsonl
    lines:
      door: [[320, 100], [320, 300]]  # drawn downwards, so rightwards is in
