"""Dates as people write them."""

from __future__ import annotations

import re
from datetime import datetime, timedelta, timezone, tzinfo


def parse_date(text: str) -> datetime | None:
    """A date with the year first or the month in words, and perhaps a time and an offset."""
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
