"""Observations that are posted a few lines at a time, and mean what a file of the same lines would."""

from __future__ import annotations

import codecs
import hashlib
from dataclasses import dataclass, field, replace
from typing import Any

from ...extractors.detections import column
from ...extractors.observations import SECOND, Observations
from ...grammar.vocabulary import Contents
from ..errors import InputError
from .observation_lines import Line, first_fault, frames_of, record_of, with_names_of
from .recorded import BATCH_OBJECTS, NO_ID, Identities
from .timestamps import Clock

_REMEMBERED = 64  # posts whose repeats are known
_MOST_NAMES = 2000  # that are learnt; others have to be declared
_FROM_ZERO = SECOND  # a clock of seconds that begins later than this did not begin at 0
_LONGEST_STEP = 366 * 86_400 * SECOND
_ABOVE_GIVEN = 10**12  # where tracked ids begin if others are given, whose highest is yet to come


@dataclass
class Pushed:
    """Plain data. A frame is held until a later line says where it ends, so portions make no difference."""

    lost: int
    remember: int
    timezone: str | None = None
    begin: int | None = None
    contents: Contents = field(default_factory=Contents)  # the names that have been posted
    _first: object = None  # the first time as it was stated, which decides how all are read
    _held: list[Line] = field(default_factory=list)
    _posts: list[bytes] = field(default_factory=list)
    _has_given_ids: bool = False

    def __post_init__(self) -> None:
        self._identities = Identities.new(self.lost, self.remember)

    def push(self, text: bytes) -> tuple[int, Observations | None]:
        """How many lines were taken, and the frames that became known. An InputError changes nothing."""
        digest = hashlib.sha256(text).digest()[:16]
        if digest in self._posts:
            return 0, None
        records = _records(text)
        if not records:
            return 0, None
        first = records[0][1]["t"] if self.begin is None else self._first
        lines = self._timed(records, first)
        newest = lines[-1].time
        known = [line for line in self._held + lines if line.time < newest]
        held = [line for line in self._held + lines if line.time == newest]
        if sum(1 + len(line.objects) + len(line.sounds) for line in held) > BATCH_OBJECTS:
            raise _fault(lines[-1].number, f"a frame may hold at most {BATCH_OBJECTS:,} objects and sounds")
        try:
            batch = frames_of(known, None, newest) if known else None
            contents = with_names_of(frames_of(held, None, None), self.contents)
        except ValueError:
            line, reason = first_fault(self._held + lines)
            raise _fault(line.number, reason) from None
        contents = with_names_of(batch, contents) if batch else contents

        names = [name for part in vars(contents).values() for name in part]
        if len(names) <= _MOST_NAMES and sum(map(len, names)) <= 100 * _MOST_NAMES:
            self.contents = contents
        if self.begin is None:
            self.begin = lines[0].time if lines[0].time >= _FROM_ZERO else 0
            self._first = first
        self._held, self._posts = held, [*self._posts[1 - _REMEMBERED :], digest]
        return len(lines), batch and self._identified(batch)

    def _timed(self, records: list[tuple[int, dict[str, Any]]], first: object) -> list[Line]:
        lines: list[Line] = []
        number = records[0][0]
        try:
            clock = Clock(first, self.timezone, lambda: [first, *(record["t"] for _, record in records)])
            previous = self._held[0].time - clock.origin if self._held else None
            for number, record in records:
                time = clock.time(record["t"], previous)
                if previous is not None and time - previous > _LONGEST_STEP:
                    raise ValueError(f"the time {record['t']!r} is over a year after the one before it")
                lines.append(Line.of(0, number, time + clock.origin, record))
                previous = time
        except ValueError as reason:
            if self._held and not lines and "goes back" in str(reason):
                reached = self._held[0].time / SECOND
                raise _fault(number, f"{reason} (earlier posts reached {reached:.15g})") from None
            raise _fault(number, reason) from None
        return lines

    def _identified(self, batch: Observations) -> Observations:
        seen, identities = batch.objects, self._identities
        if identities.highest_given is None:
            untracked = seen.track == NO_ID
            until = seen.frame[untracked].min(initial=len(batch.times))
            self._has_given_ids |= bool((~untracked & (seen.frame <= until)).any())
        if not self._has_given_ids:  # a number that is given later could be one of the tracker's
            seen = replace(seen, track=column([i if i == NO_ID else str(i) for i in seen.track.tolist()]))
        highest = _ABOVE_GIVEN if self._has_given_ids else 0
        settled = identities.settle(seen, batch.times, lambda: highest)
        return replace(batch, objects=settled)


def _records(text: bytes) -> list[tuple[int, dict[str, Any]]]:
    records = []
    for number, line in enumerate(text.removeprefix(codecs.BOM_UTF8).split(b"\n"), 1):
        try:
            if line.strip():
                records.append((number, record_of(line)))
        except ValueError as reason:
            raise _fault(number, reason) from None
    return records


def _fault(number: int, reason: object) -> InputError:
    return InputError(f"line {number}: {reason}")
