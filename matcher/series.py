"""Values over time, summed up as far as the windows allow, so that a long window holds little."""

from __future__ import annotations

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..extractors.observations import Floats, Ints, Values
from .elements import attribute_column
from .table import Table, changes, expand, nones, objects, stack, stretches

_UNIT = 1e6  # means are of whole millionths, so that they do not depend on the order of adding
_SUMMED = ("confidence", "score", "speed", "velocity")
_COMBINED = {
    **dict.fromkeys((*_SUMMED, "frames"), np.add),
    **dict.fromkeys(("distance", "earliest"), np.fmin),
    **dict.fromkeys(("loudness", "decibel"), np.fmax),
}  # of any other column, the last value counts
_MOST_CHUNKS = 64


class Series:
    """A row is a stretch of one element whose frames all overlap the same windows, `first` to `last`."""

    def __init__(self) -> None:
        self._chunks: list[Table] = []

    def add(self, values: Table, first: Ints, last: Ints) -> None:
        rows = Table(
            **{n: c for n, c in values.columns.items() if n not in ("id", "frame", "sighted", "start", "end")}
        )
        for name in set(_SUMMED).intersection(rows.columns):
            rows[name] = np.rint(rows[name] * _UNIT).astype(np.int64)
        rows.columns.update(first=first, last=last, frames=np.ones(len(rows), np.int64))
        if "velocity" in rows.columns:
            rows["earliest"] = rows["latest"] = values["start"]
        self._chunks.append(_summed_up(rows))
        if len(self._chunks) > _MOST_CHUNKS:
            self._chunks = [_summed_up(self.rows())]

    def rows(self) -> Table:
        if len(self._chunks) > 1:
            self._chunks = [stack(self._chunks).sorted_by("key")]
        return self._chunks[0] if self._chunks else Table()

    def forget(self, before: int, remembered: Ints) -> None:
        """Drops what lies before a window. Of the `remembered` keys it keeps the totals."""
        if len(rows := self.rows()):
            rows = rows.take((rows["last"] >= before) | np.isin(rows["key"], remembered))
            past = rows["last"] < before
            rows["first"][past] = rows["last"][past] = before - 1
            self._chunks = [_summed_up(rows) if past.any() else rows]


def _summed_up(rows: Table) -> Table:
    colour = attribute_column(rows, "color")
    begins = changes(rows["key"], rows["first"], rows["last"], *([] if colour is None else [colour]))
    if begins.all():
        return rows
    first, last = stretches(begins)
    return Table(
        **{
            name: _COMBINED[name].reduceat(column, first) if name in _COMBINED else column[last]
            for name, column in rows.columns.items()
        }
    )


class SeriesIndex:
    """Finds a series' rows in some consecutive windows, which are counted from `base`."""

    def __init__(self, rows: Table, base: int, count: int) -> None:
        self.rows = rows
        self._base, self._width = base, count + 2

    @cached_property
    def _places(self) -> tuple[Ints, Ints, Ints]:
        begins = changes(self.rows["key"])
        block = (np.cumsum(begins) - 1) * self._width
        first, last = (
            block + np.clip(self.rows[name] - self._base + 1, 0, self._width - 1)
            for name in ("first", "last")
        )
        return self.rows["key"][begins], first, last

    def over(self, keys: Ints, windows: Ints) -> Ranges:
        """Each key's rows in each window; for one that ended before the window, all of its rows."""
        known, first, last = self._places
        block = np.searchsorted(known, keys) * self._width
        start, stop = (
            np.searchsorted(last, block + windows + 1),
            np.searchsorted(first, block + windows + 1, "right"),
        )
        past = start >= stop
        start[past] = np.searchsorted(first, block[past])
        return Ranges(self.rows, start, stop)


class Ranges:
    def __init__(self, rows: Table, start: Ints, stop: Ints) -> None:
        self.rows, self._start, self._stop = rows, start, stop

    def first(self, column: NDArray[Any]) -> NDArray[Any]:
        return column[self._start]

    def last(self, column: NDArray[Any]) -> NDArray[Any]:
        return column[self._stop - 1]

    def _combined(self, name: str) -> NDArray[Any]:
        column = self.rows[name]
        if (self._stop - self._start == 1).all():
            return self.first(column)
        order = np.argsort(self._start, kind="stable")  # reduceat also works through the gaps between ranges
        edges = np.column_stack([self._start[order], self._stop[order]]).ravel()
        combined = np.empty_like(column, shape=(len(order), *column.shape[1:]))
        combined[order] = _COMBINED[name].reduceat(np.concatenate([column, column[:1]]), edges)[::2]
        return combined

    def number(self, name: str) -> Floats:
        """The mean, least or peak, whichever the column is kept as."""
        combined = self._combined(name)
        return (combined.T / (self._combined("frames") * _UNIT)).T if name in _SUMMED else combined

    def commonest(self, column: Values) -> Values:
        """Ties go to the first in the alphabet."""
        if (self._stop - self._start == 1).all():
            return self.first(column)
        values = column.tolist()
        names = sorted(set(filter(None, values)))
        codes = np.array(
            [*map({name: code for code, name in enumerate(names)}.get, values, [-1] * len(values))]
        )
        owner, row = expand(self._start, self._stop)
        owner, row = owner[codes[row] >= 0], row[codes[row] >= 0]
        pairs, pair = np.unique(owner * len(names) + codes[row], return_inverse=True)
        owner, code = np.divmod(pairs, max(len(names), 1))
        order = np.lexsort([-np.bincount(pair, self.rows["frames"][row]), owner])
        best = order[changes(owner[order])]
        commonest = nones(len(self._start))
        commonest[owner[best]] = objects(names)[code[best]]
        return commonest
