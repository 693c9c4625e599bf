"""A sensor's log: a CSV file whose rows each last until the next."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ...extractors.observations import Observations, Reading
from ...grammar.vocabulary import Contents
from ..errors import InputError, RunError
from ..vidwin.needs import Needs
from .recorded import BATCH_FRAMES
from .sensor_table import SensorTable, Value
from .source import Source
from .text_file import BadLine, Place
from .timestamps import Clock, end_of_last


@dataclass
class Position:
    place: Place | None  # none once all has been given
    previous: int | None = None  # the time of the last row given


class SensorSource(Source[Position]):
    """`timezone` is for dates that state no offset. A batch holds `batch_frames` different times."""

    has_frames = False

    def __init__(self, path: Path, *, timezone: str | None, batch_frames: int = BATCH_FRAMES) -> None:
        self._path, self._batch_frames = path, batch_frames
        try:
            self._table = table = SensorTable(path)
            first = next(table.rows(table.body), None)
            if first is None:
                raise InputError(f"{path}: the file has a header but no rows")
            try:
                stated = table.dated(first.cells) or table.value(first.cells, table.time_column)
                self._clock = Clock(stated, timezone, table.times, table.time_unit)
                table.refuse_day_numbers()
            except ValueError as reason:
                raise BadLine(first.place, reason) from None
            next(self._rows(table.body, None))
        except BadLine as fault:
            raise InputError(f"{path}, {fault}") from None
        self.start = self._clock.start

    def contents(self) -> Contents:
        return Contents(columns=frozenset(self._table.columns))

    def beginning(self) -> Position:
        return Position(self._table.body)

    def read(self, position: Position, needs: Needs) -> Iterator[Observations]:
        if position.place is None:
            return
        moments: dict[int, list[dict[str, Value]]] = {}
        fault = None
        try:
            for place, time, columns in self._rows(position.place, position.previous):
                if time not in moments and len(moments) == self._batch_frames:
                    yield _batch(moments, time, position, place)
                    moments = {}
                moments.setdefault(time, []).append(columns)
        except BadLine as error:
            fault = error
        if moments:
            end = end_of_last(list(moments), position.previous)
            yield _batch(moments, end, position, fault.place if fault else None)
        if fault:
            raise RunError(f"{self._path}, {fault}")

    def _rows(self, start: Place, time: int | None) -> Iterator[tuple[Place, int, dict[str, Value]]]:
        table, rows = self._table, math.inf  # that have this time; a batch never ends among them
        for place, cells in table.rows(start):
            try:
                columns = {name: table.value(cells, name) for name in table.columns}
                stated = table.dated(cells) or columns[table.time_column]
                before, time = time, self._clock.time(stated, time, rows)
                rows = rows + 1 if time == before else 1
            except ValueError as reason:
                raise BadLine(place, reason) from None
            yield place, time, columns


def _batch(
    moments: dict[int, list[dict[str, Value]]], end: int, position: Position, following: Place | None
) -> Observations:
    """Also moves the position past them."""
    times = list(moments)
    position.place, position.previous = following, times[-1]
    spans = zip(times, [*times[1:], end], strict=True)
    return Observations(end, readings=[Reading(a, b, columns) for a, b in spans for columns in moments[a]])
