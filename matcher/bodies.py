"""What a rule looks at. Every array has one row for each object in each frame, so a rule has no loops."""

from __future__ import annotations

from abc import ABC, abstractmethod
from functools import cached_property
from typing import Any

import numpy as np

from ..extractors.observations import SECOND, Flags, Floats, Ints, Values
from ..grammar.vocabulary import fold
from .elements import attribute_column
from .footage import Footage, lengths
from .table import changes, nones, objects, stretches

MEMORY = 3.0  # seconds that a rule can look back


class Shapes(ABC):
    """Objects or a zone."""

    @property
    @abstractmethod
    def box(self) -> Floats:
        """x1, y1, x2, y2 in pixels. A zone has one row, which broadcasts."""

    @property
    def area(self) -> Floats:
        return (self.box[:, 2] - self.box[:, 0]) * (self.box[:, 3] - self.box[:, 1])

    @abstractmethod
    def geometry(self, where: Flags) -> Any:
        """Shapely polygons for some of the rows."""


class Bodies(Shapes):
    """Objects. The two arguments of a rule are aligned: the same row of each is the same frame."""

    def __init__(self, footage: Footage, rows: Ints) -> None:
        self.footage = footage
        self.rows = rows

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, where: Flags | Ints) -> Bodies:
        return Bodies(self.footage, self.rows[where])

    def _of(self, column: Any) -> Any:
        return column.take(self.rows, axis=0)

    @cached_property
    def box(self) -> Floats:  # pyright: ignore[reportIncompatibleMethodOverride]
        return self._of(self.footage.rows["box"])

    @cached_property
    def centre(self) -> Floats:
        return self._of(self.footage.centre)

    @cached_property
    def foot(self) -> Floats:
        """The bottom centre of the box."""
        return self._of(self.footage.foot)

    @cached_property
    def diagonal(self) -> Floats:
        return self._of(self.footage.diagonal)

    @cached_property
    def velocity(self) -> Floats:
        """Of the centre, in pixels per second."""
        return self._of(self.footage.velocity)

    @cached_property
    def pace(self) -> Floats:
        """Speed in its own diagonals per second, which does not depend on how far away it is."""
        return lengths(self.velocity) / np.maximum(self.diagonal, 1e-9)

    @property
    def speed(self) -> Floats:
        """Pixels per second, or km/h where the source has `ground`."""
        return self._of(self.footage.speed)

    @property
    def confidence(self) -> Floats:
        return self._of(self.footage.rows["confidence"])

    @property
    def time(self) -> Floats:
        return self.footage.edges[self._of(self.footage.frame)] / SECOND

    @property
    def age(self) -> Floats:
        """Seconds since its track began."""
        born = self.footage.starts[self._of(self.footage.track)]
        return (self.footage.edges[self._of(self.footage.frame)] - born) / SECOND

    @property
    def zones(self) -> dict[str, Zone]:
        """The source's zones, by name."""
        return {name: Zone(name, self.footage, range(0)) for name in self.footage.layout.zones}

    def is_a(self, *labels: str) -> Flags:
        wanted, column = {fold(label) for label in labels}, self.footage.rows["label"]
        first, last = stretches(changes(column))
        return self._of(np.repeat(objects(fold(x) in wanted for x in column[first]), last + 1 - first) == 1)

    def attribute(self, name: str) -> Values:
        """The last value seen, or None. The rule must name it in `attributes`."""
        column = attribute_column(self.footage.rows, name)
        return nones(len(self)) if column is None else self._of(column)

    def distance_to(self, other: Bodies) -> Floats:
        """Pixels between centres, or metres between bottom centres where the source has `ground`."""
        return np.round(lengths(self._of(self.footage.position) - other._of(other.footage.position)), 6)

    def ago(self, seconds: float | Floats) -> Bodies:
        """The same objects earlier, or in their first frame if they are not that old."""
        if np.any(np.less(seconds, 0) | np.greater(seconds, MEMORY)):
            raise ValueError(f"ago() looks back from 0 to {MEMORY:g} seconds")
        footage = self.footage
        time = footage.edges[self._of(footage.frame)] - np.rint(np.multiply(seconds, SECOND)).astype(np.int64)
        return Bodies(footage, footage.row(self._of(footage.track), footage.frame_at(time)))

    def count(self, where: Flags) -> Ints:
        """In a rule of one object: for each row, for how many objects of its frame `where` is true."""
        frame = self._of(self.footage.frame)
        return np.bincount(frame[where], minlength=len(self.footage.edges))[frame]

    def geometry(self, where: Flags) -> Any:
        import shapely

        return shapely.box(*self.box[where].T)


class Zone(Shapes):
    """One zone. A rule of a zone alone answers for each frame."""

    def __init__(self, name: str, footage: Footage, frames: range) -> None:
        import shapely

        self.name = name
        self.polygon = shapely.Polygon(footage.layout.zones[name])
        shapely.prepare(self.polygon)
        self._footage = footage
        self._frames = frames

    @property
    def box(self) -> Floats:
        return np.array([self.polygon.bounds])

    @property
    def area(self) -> Floats:
        return np.array([self.polygon.area])

    def geometry(self, where: Flags) -> Any:
        return self.polygon

    def holds(self, points: Floats) -> Flags:
        """Which points are in the polygon or on its border."""
        import shapely

        return np.asarray(shapely.intersects_xy(self.polygon, points[:, 0], points[:, 1]))

    @cached_property
    def objects(self) -> Bodies:
        """Every object in the picture."""
        return Bodies(self._footage, self._footage.during(self._frames))

    def count(self, where: Flags) -> Ints:
        """For each frame, for how many of `objects` `where` is true."""
        frame = self._footage.frame[self.objects.rows[where]]
        return np.bincount(frame - self._frames.start, minlength=len(self._frames))
