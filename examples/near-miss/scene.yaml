sources:
  bay:
    url: bay.jsonl
    ground:
      pixels: [[0, 0], [640, 0], [640, 320], [0, 320]]
      metres: [[0, 0], [20, 0], [20, 10], [0, 10]]
