sources:
  hall:
    url: hall.jsonl
