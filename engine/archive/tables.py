"""Stored results for charts and for spreadsheets."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from ..result_text import Csv
from .event_store import EventStore
from .selection import Selection

_MOST_SERIES = 24
_LINES_AT_ONCE = 500


def series(events: EventStore, selection: Selection, limit: int = 2000) -> dict[str, Any]:
    """The numeric columns of the newest results over time, apart for each source and each row's texts."""
    found = events.latest(selection, limit + 1)
    several = len({stored.result.sources for stored in found}) > 1
    points: dict[tuple[str, str, tuple[tuple[str, str], ...]], list[list[float]]] = defaultdict(list)
    for stored in reversed(found[:limit]):
        result = stored.result
        where = {"source": ", ".join(result.sources)} if several else {}
        for row in result.rows:
            # An id names a thing: it is no quantity, and a series for each would say nothing.
            cells = {name: value for name, value in row.items() if name.rpartition(".")[2] != "id"}
            group = where | {name: value for name, value in cells.items() if isinstance(value, str)}
            for name, value in cells.items():
                if type(value) in (int, float):
                    points[result.query, name, tuple(group.items())].append(
                        [selection.time_of(stored), value]
                    )
    fullest = sorted(points, key=lambda key: -len(points[key]))[:_MOST_SERIES]
    return {
        "series": [
            {"query": query, "column": column, "group": dict(group), "points": points[query, column, group]}
            for query, column, group in sorted(fullest)
        ],
        "truncated": len(found) > limit or len(points) > _MOST_SERIES,
    }


def csv_lines(events: EventStore, selection: Selection, timezone: str | None = None) -> Iterator[str]:
    """Oldest first, some lines at a time."""
    table = Csv(events.columns(selection))
    yield table.heading
    lines = (table.lines(replace(stored.result, timezone=timezone)) for stored in events.every(selection))
    while some := "".join(islice(lines, _LINES_AT_ONCE)):
        yield some
