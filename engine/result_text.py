"""Results as text for people and for spreadsheets."""

from __future__ import annotations

import csv
import io
import json
from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from .results import Result

_FIXED = ("query", "sources", "window_start", "window_end", "result_confidence", "incomplete")
_LAST = ("files", "shed", "window_start_time", "window_end_time")
_CALENDAR = (1e9, 1e10)  # the years 2001 to 2286; no file is that long


def value_text(value: Any, digits: int = 2) -> str:
    """A node or a relation goes by its label and id."""
    if isinstance(value, Mapping):
        named = [str(value[key]) for key in ("label", "type", "id") if value.get(key) is not None]
        return " ".join(named or (f"{key}={value_text(item, digits)}" for key, item in value.items()))
    if isinstance(value, list | tuple):
        return f"[{', '.join(value_text(item, digits) for item in value)}]"
    if value is None or isinstance(value, bool):
        return json.dumps(value)
    return str(round(value, digits) if isinstance(value, float) else value)


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[:length] + "\u2026"


def is_calendar(seconds: float) -> bool:
    """Whether it is Unix time, and not counted from a file's start."""
    return _CALENDAR[0] <= seconds < _CALENDAR[1]


def dates(result: Result) -> tuple[datetime, datetime] | None:
    """Its window by the clock on the wall, if its sources have one."""
    start, end = ((result.epoch or 0) + time for time in (result.start, result.end))
    is_dated = is_calendar(start) if result.epoch is None else 0 <= start < _CALENDAR[1]
    return (_local(start, result.timezone), _local(end, result.timezone)) if is_dated else None


def _local(seconds: float, timezone: str | None) -> datetime:
    return datetime.fromtimestamp(seconds, ZoneInfo(timezone) if timezone else None).replace(tzinfo=None)


def date_text(date: datetime) -> str:
    return date.isoformat(" ", "milliseconds")[:-1]


def time_text(seconds: float, timezone: str | None = None) -> str:
    if is_calendar(seconds):
        return date_text(_local(round(seconds, 2), timezone))
    minutes, rest = divmod(round(seconds, 2), 60)
    hours, minutes = divmod(int(minutes), 60)
    return f"{hours}:{minutes:02}:{rest:05.2f}" if hours else f"{minutes}:{rest:05.2f}"


class Csv:
    """One line for each row, under the columns of all the queries. No cell is a formula."""

    def __init__(self, headings: Iterable[Iterable[str]]) -> None:
        self._columns = list(dict.fromkeys(name for names in headings for name in names))
        self.heading = _line([*_FIXED, *self._columns, *_LAST])

    def lines(self, result: Result) -> str:
        sources, files = " ".join(result.sources), " ".join(result.files)
        fixed = [result.query, sources, result.start, result.end, result.confidence, result.incomplete]
        times = [date.isoformat(" ", "seconds") for date in dates(result) or ()] or [None, None]
        rows, last = result.rows or [{}], [files, result.shed, *times]
        return "".join(_line([*fixed, *map(row.get, self._columns), *last]) for row in rows)


def _line(values: list[Any]) -> str:
    line = io.StringIO()
    # Only the characters of its line ending make the writer quote a cell, so it is given both.
    csv.writer(line, lineterminator="\r\n").writerow(map(_cell, values))
    return line.getvalue()[:-2] + "\n"


def _cell(value: Any) -> str:
    if not isinstance(value, str):
        return "" if value is None else json.dumps(value, ensure_ascii=False)
    is_formula = value.lstrip().startswith(tuple("=+-@")) or value.startswith(("\t", "\r"))
    return "'" * is_formula + value
