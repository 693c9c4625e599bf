"""Pictures, graphs and videos of results. Its modules are heavy: import them only for a query with OUTPUT."""
