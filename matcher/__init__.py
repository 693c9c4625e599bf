"""Observations to a graph, queries to Cypher, and the store that runs it."""
