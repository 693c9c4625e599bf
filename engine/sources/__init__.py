"""Readers that turn files into batches of observations."""
