timezone: UTC
sources:
  yard:
    url: yard.jsonl
    start: 2026-05-01 21:59:55
    zones:
      street: [[0, 0], [190, 0], [190, 200], [0, 200]]
      drive: [[210, 0], [400, 0], [400, 200], [210, 200]]
    lines:
      gate: [[200, 0], [200, 200]]
  oven:
    url: oven.csv
