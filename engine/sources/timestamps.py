"""The times that a file states, as microseconds from its time 0."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import cached_property
from itertools import groupby, pairwise
from zoneinfo import ZoneInfo

from ...extractors.observations import SECOND
from ..dates import day_first, parse_date
from .text_file import quoted

_UNIX_FROM = 1e8  # 1973; no recording is three years in when it begins
_LONGEST = 100 * 365 * 86400 * SECOND
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_ELAPSED = re.compile(r"(\d+):([0-5]\d):([0-5]\d(?:\.\d+)?)")


def end_of_last(times: list[int], previous: int | None) -> int:
    """The last frame or row lasts as long as the one before it, and an only one a second."""
    before = times[-2] if len(times) > 1 else previous
    return times[-1] + (SECOND if before is None else times[-1] - before)


class Clock:
    """Reads seconds, Unix time (in s, ms, µs or ns) or dates: whichever the file's first time is.

    `column` gives all the file's times, and is called only to tell 1 February from 2 January, or the two
    halves of an hour that autumn repeats. `unit` is the microseconds in 1, if the file says.
    """

    def __init__(
        self, first: object, zone: str | None, column: Callable[[], Iterable[object]], unit: int | None = None
    ) -> None:
        self.start: datetime | None = None
        self._zone = ZoneInfo(zone) if zone else None
        self._column = column
        self._unit: float = SECOND if unit is None or ":" in str(first) else unit
        self.origin = 0  # the Unix time of time 0, if the times are not seconds
        self._dated = False
        value = self._parse(first)
        if isinstance(value, datetime):
            self._dated = True
            self.origin = self._unix(value)
        elif value * self._unit >= _UNIX_FROM * SECOND:
            if value >= _UNIX_FROM * 1e12:
                raise ValueError(f"the time {quoted(first)} is out of range")
            while value * self._unit >= _UNIX_FROM * 1000 * SECOND:
                self._unit /= 1000
            self.origin = round(value * self._unit)
        if self._dated or self.origin:
            self.start = _EPOCH + timedelta(microseconds=self.origin)

    def time(self, stated: object, previous: int | None, rows: float = 0) -> int:
        """Raises ValueError unless `stated` is a time, and not before `previous`, which `rows` have had."""
        value = stated if type(stated) is float else self._parse(stated)
        if isinstance(value, datetime) != self._dated:
            raise ValueError(f"the time {quoted(stated)} is not of the same kind as the first one")
        if isinstance(value, datetime):
            time = self._unix(value) - self.origin
            if previous is not None and time <= previous:  # perhaps the hour that autumn repeats
                again = self._unix(value.replace(fold=1)) - self.origin
                if time < previous or (again != time and rows >= self._doubled.get(value, math.inf)):
                    time = again
        else:
            time = round(max(-1e18, min(value * self._unit, 1e18))) - self.origin
        if previous is not None and time < previous:
            raise ValueError(f"time goes back to {quoted(stated)}; put the earliest first")
        if not 0 <= time < _LONGEST:
            raise ValueError(f"the time {quoted(stated)} is negative, or over 100 years from the start")
        return time

    def _unix(self, moment: datetime) -> int:
        if not 1970 < moment.year < 3000:
            raise ValueError(f"the year {moment.year} is out of range")
        if moment.tzinfo is None:
            stated = moment
            moment = moment.replace(tzinfo=self._zone) if self._zone else moment.astimezone()
            if moment.astimezone(UTC).astimezone(self._zone).replace(tzinfo=None) != stated:
                raise ValueError(
                    f"the clocks skip {stated} in {self._zone or 'the local time zone'}; "
                    "if the file ignores summer time, give the scene a fixed `timezone` such as UTC"
                )
        return (moment - _EPOCH) // timedelta(microseconds=1)

    def _parse(self, stated: object) -> float | datetime:
        if isinstance(stated, int | float) and not isinstance(stated, bool):
            return stated
        if stated is None:
            raise ValueError("there is no time")
        if isinstance(stated, str):
            text = stated.strip()
            if re.fullmatch(r"-?\d{1,20}(\.\d+)?", text):
                return float(text)
            if elapsed := _ELAPSED.fullmatch(text):
                return int(elapsed[1]) * 3600 + int(elapsed[2]) * 60 + float(elapsed[3])
            if moment := parse_date(text, lambda: self._day_first):
                return moment
        raise ValueError(
            f"{quoted(stated)} is not a time; write seconds, Unix time or a date like 2026-05-01 22:30:00"
        )

    @cached_property
    def _doubled(self) -> dict[datetime, int]:
        """An hourly log never steps back, but has one hour's rows twice. How many are the first hour's."""
        runs = ((stated, sum(1 for _ in rows)) for stated, rows in groupby(self._column()))
        doubled = {}
        for (before, usual), (stated, rows) in pairwise(runs):
            if rows == 2 * usual:
                with suppress(ValueError, TypeError):  # reading names the line
                    earlier, moment = self._parse(before), self._parse(stated)
                    if isinstance(moment, datetime) and moment - timedelta(hours=1) == earlier:
                        doubled[moment] = usual
        return doubled

    @cached_property
    def _day_first(self) -> bool | None:
        return day_first(self._column())
