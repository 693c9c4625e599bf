"""Query text to a typed, checked query."""

from .errors import QueryError
from .parser import parse

__all__ = ["QueryError", "parse"]
