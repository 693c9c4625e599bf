"""Markdown tables, printed a row at a time so that a long benchmark shows its progress."""

from __future__ import annotations

from collections.abc import Iterable, Sequence


def table(*headings: str, title: str = "", rows: Iterable[Sequence[object]] = ()) -> None:
    """Starts a table whose first column names the row, and whose others hold figures."""
    print(f"\n{title}\n" if title else "")
    row(*headings)
    print("|---" + "|--:" * (len(headings) - 1) + "|")
    for cells in rows:
        row(*cells)


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)
