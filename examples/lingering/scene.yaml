timezone: Europe/Dublin
sources:
  yard:
    url: yard.jsonl
    start: 2026-05-01 21:59:00
    zones:
      back_door: [[400, 100], [640, 100], [640, 360], [400, 360]]
