"""A mistake in a query, with its place and the nearest known name."""

from __future__ import annotations

from collections.abc import Iterable
from difflib import SequenceMatcher, get_close_matches

from .model import Position
from .vocabulary import fold

_SHOWN = 100  # characters of a long line that are quoted


class QueryError(ValueError):
    def __init__(self, reason: str, at: Position) -> None:
        super().__init__(reason)
        self.reason = reason
        self.line = at.line
        self.column = at.column
        self.text = ""  # the whole query text, set by whoever has it, for the caret

    def __str__(self) -> str:
        message = f"line {self.line}, column {self.column}: {self.reason}"
        lines = self.text.split("\n")
        if not self.text or self.line > len(lines):
            return message
        skipped = max(0, self.column - _SHOWN * 2 // 3)
        quoted = "".join(c if c.isprintable() else " " for c in lines[self.line - 1][skipped:][:_SHOWN])
        return f"{message}\n  {quoted.rstrip()}\n  {' ' * (self.column - 1 - skipped)}^"


def suggest(name: str, known: Iterable[str]) -> str:
    """The end of a sentence that offers the known name nearest to `name`."""
    spellings = {fold(spelling): spelling for spelling in sorted(known)}
    nearest = get_close_matches(fold(name), spellings, n=5, cutoff=0.6)
    if nearest:
        # Of two that are as alike, a wrong letter is likelier than several that are missing.
        nearest.sort(
            key=lambda near: (-SequenceMatcher(None, near, fold(name)).ratio(), abs(len(near) - len(name)))
        )
        return f"; did you mean {spellings[nearest[0]]!r}?"
    return f"; known: {', '.join(spellings.values())}" if 0 < len(spellings) <= 12 else ""


def unknown(what: str, name: str, known: Iterable[str], at: Position) -> QueryError:
    return QueryError(f"unknown {what} {name!r}{suggest(name, known)}", at)
