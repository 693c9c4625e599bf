"""Dates as people write them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from datetime import datetime, timedelta, timezone, tzinfo

_YEAR_LAST = re.compile(r"(\d\d?)([./-])(\d\d?)\2(\d{4}|\d\d)(?!\d)")


def day_first(dates: Iterable[object]) -> bool | None:
    """Whether dates like 13/05/2026 begin with the day. None if it matters and none of them shows it."""
    matters = False
    for stated in dates:
        if isinstance(stated, str) and (date := _YEAR_LAST.match(stated.strip())):
            first, second = int(date[1]), int(date[3])
            if max(first, second) > 12:
                return first > 12
            matters |= first != second
    return None if matters else True


def parse_date(text: str, is_day_first: Callable[[], bool | None]) -> datetime | None:
    """A whole date, perhaps with a time and an offset. Raises ValueError if it can be read two ways."""
    if date := _YEAR_LAST.match(text):
        first, separator, second, year = date.groups()
        order = separator == "." or is_day_first()
        if order is None:
            raise ValueError(f"{date[0]!r} may be day or month first; write dates like 2026-05-01")
        day, month = (first, second) if order else (second, first)
        text = f"{year if len(year) == 4 else '20' + year}-{month:0>2}-{day:0>2}{text[date.end() :]}"
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        if len(text) > 60 or not re.search(r"^\d{4}\D|[A-Za-z]{3}", text):
            return None
    from dateutil.parser import parse

    try:
        # What the text leaves out is taken from the default, so two defaults show if anything is.
        one, other = (parse(text, default=datetime(n, n, n), tzinfos=_offset) for n in (1, 3))
    except (ValueError, OverflowError):
        return None
    return one if one == other else None


def _offset(name: str | None, seconds: int | None) -> tzinfo | None:
    if seconds is None and name:
        raise ValueError(name)  # IST, CST and the like each name several zones
    return None if seconds is None else timezone(timedelta(seconds=seconds))
