"""Results as JSON lines, CSV or a table."""

from __future__ import annotations

import csv
import json
from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from typing import Any, TextIO

from ..engine import Result

Printer = Callable[[Result], None]
Headings = Mapping[str, Sequence[str]]  # the columns of each query

_FIXED = ("query", "sources", "window_start", "window_end", "result_confidence", "incomplete")


class Format(StrEnum):
    TABLE = "table"
    JSONL = "jsonl"
    CSV = "csv"


def printer(form: Format, headings: Headings, stream: TextIO) -> Printer:
    if form == Format.CSV:
        return _Csv(headings, stream)
    if form == Format.TABLE:
        return _Table(headings, stream)
    encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode
    return lambda result: print(encode(result.as_dict()), file=stream)


def _text(value: Any) -> str:
    return value if isinstance(value, str) else "" if value is None else json.dumps(value, ensure_ascii=False)


class _Csv:
    """One line for each row, under the columns of all the queries."""

    def __init__(self, headings: Headings, stream: TextIO) -> None:
        self._columns = list(dict.fromkeys(name for names in headings.values() for name in names))
        self._writer = csv.writer(stream, lineterminator="\n")
        self._write([*_FIXED, *self._columns, "files"])

    def __call__(self, result: Result) -> None:
        fixed = [
            result.query,
            " ".join(result.sources),
            result.start,
            result.end,
            result.confidence,
            result.incomplete,
        ]
        for row in result.rows or [{}]:
            self._write([*fixed, *map(row.get, self._columns), " ".join(result.files)])

    def _write(self, values: list[Any]) -> None:
        self._writer.writerow(["'" * _is_formula(value) + _text(value) for value in values])


def _is_formula(value: Any) -> bool:
    return isinstance(value, str) and (
        value.lstrip().startswith(tuple("=+-@")) or value.startswith(("\t", "\r"))
    )


class _Table:
    """Rows are printed as they come, so columns only widen. The heading returns when the query changes."""

    def __init__(self, headings: Headings, stream: TextIO) -> None:
        self._stream = stream
        self._headings = {query: ["query", "from", "to", *names] for query, names in headings.items()}
        name_width = max(map(len, [*headings, "query"]))
        self._widths = {query: [name_width, 9, 9, *map(len, names)] for query, names in headings.items()}
        self._last: str | None = None

    def __call__(self, result: Result) -> None:
        fixed = [result.query, _clock(result.start), _clock(result.end)]
        lines = [[*fixed, *map(_cell, row.values())] for row in result.rows] or [[*fixed, "(no rows)"]]
        widths = self._widths[result.query]
        for line in lines:
            widths[: len(line)] = map(max, widths, map(len, line))
        if self._last != result.query:
            lines.insert(0, [_cell(name) for name in self._headings[result.query]])
            self._last = result.query
        notes = ["(incomplete)"] * result.incomplete + [*result.files]
        for line in lines:
            cells = [*map(str.ljust, line, widths), *(notes if line is lines[-1] else ())]
            print("  ".join(cells).rstrip(), file=self._stream)


def _clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds, 2), 60)
    hours, minutes = divmod(int(minutes), 60)
    return f"{hours}:{minutes:02}:{rest:05.2f}" if hours else f"{minutes}:{rest:05.2f}"


def _cell(value: Any) -> str:
    if isinstance(value, dict) and "id" in value and "label" in value:
        value = f"{value['label']} {value['id']}"
    elif isinstance(value, list):
        value = f"[{', '.join(map(_cell, value))}]"
    elif isinstance(value, float):
        value = round(value, 3)
    return "".join(c if c.isprintable() else " " for c in _text(value)) if value is not None else "-"
