"""Observations made earlier, or by someone else's detector: one JSON line for each frame."""

from __future__ import annotations

import os
from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from ...extractors.observations import Observations
from ...grammar.vocabulary import Contents
from ..batches import joined
from ..errors import InputError, RunError
from ..vidwin.needs import Needs
from .observation_lines import Line, first_fault, frames_of, record_of, with_names_of
from .observation_records import check_properties
from .recorded import BATCH_FRAMES, BATCH_OBJECTS, Identities
from .source import Source
from .text_file import LONGEST_LINE, BadLine, Place, open_at
from .timestamps import Clock

_TAIL = 1 << 16  # bytes in which to look for the last line
_PIECE = 300  # objects parsed at once: few enough to stay in the processor's cache, which doubles the speed


@dataclass
class Position:
    place: Place | None  # none once all has been given
    previous: int | None  # the time of the last frame given
    identities: Identities


class _Batch(NamedTuple):
    observations: Observations  # with ids as the file states them
    following: Place | None


class ObservationSource(Source[Position]):
    """`lost` and `remember` are microseconds. `timezone` is for dates that state no offset."""

    is_analysed = True

    def __init__(
        self,
        path: Path,
        *,
        lost: int,
        remember: int,
        timezone: str | None = None,
        batch_frames: int = BATCH_FRAMES,
    ) -> None:
        self._path, self._lost, self._remember, self._batch_frames = path, lost, remember, batch_frames
        self._clock = self._open(timezone)
        self.start = self._clock.start
        try:
            self._piece(Place(), None, frames=1)
        except BadLine as fault:
            raise InputError(f"{path}, {fault}") from None
        self.duration = self._last_time()

    def contents(self) -> Contents:
        return self._survey[0]

    def beginning(self) -> Position:
        return Position(Place(), None, Identities.new(self._lost, self._remember))

    def read(self, position: Position, needs: Needs) -> Iterator[Observations]:
        try:
            for observations, following in self._batches(position.place, position.previous):
                times = observations.times
                objects = position.identities.settle(observations.objects, times, lambda: self._survey[1])
                position.place, position.previous = following, int(times[-1])
                yield replace(observations, objects=objects)
        except BadLine as fault:
            raise RunError(f"{self._path}, {fault}") from None

    def _open(self, timezone: str | None) -> Clock:
        try:
            for offset, number, record in self._records(Place()):
                try:
                    return Clock(record["t"], timezone, self._stated_times)
                except ValueError as reason:
                    raise BadLine(Place(offset, number), reason) from None
        except BadLine as fault:
            raise InputError(f"{self._path}, {fault}") from None
        raise InputError(f"{self._path}: the file is empty")

    def _stated_times(self) -> Iterator[object]:
        with suppress(BadLine):
            yield from (record["t"] for _, _, record in self._records(Place()))

    def _last_time(self) -> int | None:
        with open_at(self._path, 0) as file, suppress(ValueError):
            file.seek(max(file.tell(), file.seek(0, os.SEEK_END) - _TAIL))
            return self._clock.time(record_of(file.read().rstrip().rpartition(b"\n")[2])["t"], None)
        return None

    @cached_property
    def _survey(self) -> tuple[Contents, int]:
        """The names in the file, and its highest id that is a number."""
        known, highest = Contents(), 0
        with suppress(BadLine):  # reading reports it, after the results that come before it
            for batch, _ in self._batches(Place(), None):
                known = with_names_of(batch, known)
                ids = map(str, set(batch.objects.track))
                highest = max([highest, *(int(i) for i in ids if i.isdecimal() and len(i) < 19)])
        # Levels in dBFS alone say nothing of dB SPL.
        is_relative = known.sound_properties == {"loudness"}
        return replace(known, sound_properties=frozenset(() if is_relative else {"decibel"})), highest

    def _records(self, place: Place) -> Generator[tuple[int, int, dict[str, Any]], None, None]:
        """The offset, number and content of each line that is not blank."""
        with open_at(self._path, place.offset) as file:
            offset = file.tell()
            for number in count(place.line):
                if not (text := file.readline(LONGEST_LINE)):
                    return
                if not text.isspace():
                    try:
                        record = record_of(text)
                    except ValueError as reason:
                        raise BadLine(Place(offset, number), reason) from None
                    yield offset, number, record
                offset += len(text)

    def _batches(self, place: Place | None, previous: int | None) -> Iterator[_Batch]:
        properties: set[str] = set()
        while place:
            pieces: list[Observations] = []
            frames, room = self._batch_frames, BATCH_OBJECTS
            try:
                while place and frames and room > 0:
                    piece, following = self._piece(place, previous, frames)
                    properties.update(piece.objects.attributes)
                    try:
                        check_properties(properties)
                    except ValueError as reason:
                        raise BadLine(place, f"{reason}, which is passed here or soon after") from None
                    place = following
                    pieces.append(piece)
                    previous = int(piece.times[-1])
                    frames, room = frames - len(piece.times), room - len(piece.objects) - len(piece.sounds)
            except BadLine:
                if not pieces:  # otherwise the next batch meets it again
                    raise
            yield _Batch(joined(pieces), place)

    def _piece(self, place: Place, previous: int | None, frames: int) -> _Batch:
        """The next frames, up to a bad line. Raises BadLine only if none comes before it."""
        lines, following, end = self._lines(place, previous, frames)
        if not lines:
            raise BadLine(place, "the file was cut short while it was being read")
        try:
            return _Batch(frames_of(lines, previous, end), following)
        except ValueError:
            bad, reason = first_fault(lines)
        good = [line for line in lines if line.time < bad.time]
        if not good:
            raise BadLine(Place(bad.offset, bad.number), reason)
        stop = lines[len(good)]
        return _Batch(frames_of(good, previous, stop.time), Place(stop.offset, stop.number))

    def _lines(
        self, place: Place, time: int | None, frames: int
    ) -> tuple[list[Line], Place | None, int | None]:
        """The lines of whole frames, the place after them, and the next frame's time if there is one."""
        lines: list[Line] = []
        room = _PIECE
        try:
            with closing(self._records(place)) as found:
                for offset, number, record in found:
                    before = time
                    try:
                        time = self._clock.time(record["t"], before)
                        line = Line.of(offset, number, time, record)
                    except ValueError as reason:
                        raise BadLine(Place(offset, number), reason) from None
                    if time != before:
                        if frames <= 0 or room <= 0:
                            return lines, Place(offset, number), time
                        frames -= 1
                    room -= len(line.objects) + len(line.sounds)
                    lines.append(line)
        except BadLine as fault:
            if not lines:
                raise
            return lines, fault.place, None
        return lines, None, None
