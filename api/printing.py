"""Results as JSON lines, CSV or a table."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from typing import Any, TextIO

from ..engine import Result
from ..engine.result_text import Csv, time_text, value_text

Printer = Callable[[Result], None]
Headings = Mapping[str, Sequence[str]]  # the columns of each query


class Format(StrEnum):
    TABLE = "table"
    JSONL = "jsonl"
    CSV = "csv"


def printer(form: Format, headings: Headings, stream: TextIO) -> Printer:
    if form == Format.CSV:
        table = Csv(headings.values())
        stream.write(table.heading)
        return lambda result: print(table.lines(result), end="", file=stream)
    if form == Format.TABLE:
        return _Table(headings, stream)
    encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode
    return lambda result: print(encode(result.as_dict()), file=stream)


class _Table:
    """Rows are printed as they come, so columns only widen. The heading returns when the query changes."""

    def __init__(self, headings: Headings, stream: TextIO) -> None:
        self._stream = stream
        self._headings = {query: ["query", "from", "to", *names] for query, names in headings.items()}
        name_width = max(map(len, [*headings, "query"]))
        self._widths = {query: [name_width, 9, 9, *map(len, names)] for query, names in headings.items()}
        self._last: str | None = None

    def __call__(self, result: Result) -> None:
        fixed = [result.query, *(time_text(time, result.timezone) for time in (result.start, result.end))]
        lines = [[*fixed, *map(_cell, row.values())] for row in result.rows] or [[*fixed, "(no rows)"]]
        widths = self._widths[result.query]
        for line in lines:
            widths[: len(line)] = map(max, widths, map(len, line))
        if self._last != result.query:
            lines.insert(0, [_cell(name) for name in self._headings[result.query]])
            self._last = result.query
        notes = ["(incomplete)"] * result.incomplete + ["(shed)"] * result.shed + [*result.files]
        for line in lines:
            cells = [*map(str.ljust, line, widths), *(notes if line is lines[-1] else ())]
            print("  ".join(cells).rstrip(), file=self._stream)


def _cell(value: Any) -> str:
    return "-" if value is None else "".join(c if c.isprintable() else " " for c in value_text(value, 3))
