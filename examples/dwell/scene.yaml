sources:
  shop:
    url: shop.jsonl
    zones:
      shelves: [[0, 100], [300, 100], [300, 360], [0, 360]]
      till: [[400, 100], [640, 100], [640, 360], [400, 360]]
