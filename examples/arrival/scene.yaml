sources:
  gate:
    url: gate.jsonl
    zones:
      street: [[0, 260], [640, 260], [640, 360], [0, 360]]
      drive: [[400, 100], [640, 100], [640, 250], [400, 250]]
