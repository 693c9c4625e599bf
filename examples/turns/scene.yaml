sources:
  junction:
    url: junction.jsonl
    lines:
      west: [[100, 120], [100, 300]]
      east: [[540, 120], [540, 300]]
      north: [[220, 80], [420, 80]]
