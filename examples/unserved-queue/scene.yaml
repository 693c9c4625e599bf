sources:
  shop:
    url: shop.jsonl
    zones:
      queue: [[0, 100], [450, 100], [450, 360], [0, 360]]
      counter: [[500, 100], [640, 100], [640, 360], [500, 360]]
