"""A slow, obvious evaluator of the query language, to hold the engine against.

It reads whole files, works out every relation frame by frame, and tries every binding in every window.
It shares only the parser with the product. Times are integer microseconds.
"""

from .results import evaluate

__all__ = ["evaluate"]
