"""Query text to a typed, checked query."""
