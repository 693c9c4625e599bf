"""Markdown tables, printed a row at a time so that a long benchmark shows its progress."""

from __future__ import annotations


def table(*headings: str, title: str = "") -> None:
    """Starts a table whose first column names the row, and whose others hold figures."""
    print(f"\n{title}\n" if title else "")
    row(*headings)
    print("|---" + "|--:" * (len(headings) - 1) + "|")


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)
