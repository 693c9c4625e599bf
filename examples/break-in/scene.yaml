sources:
  hall_mic:
    url: hall_mic.jsonl
  yard:
    url: yard.jsonl
  gate:
    url: gate.jsonl
