sources:
  site:
    url: site.jsonl
