"""What the pipeline asks of a source."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, Generic, TypeVar

from ...grammar.vocabulary import Contents

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from ...extractors.observations import Observations

Position = TypeVar("Position")


@dataclass(frozen=True)
class Needs:
    """What the queries on a source ask of its extractors."""

    labels: frozenset[str] | None = None  # folded object labels; None is all, empty is none
    attributes: frozenset[str] = frozenset()  # such as `color`, or `second_label` for TOP-2
    sounds: frozenset[str] | None = frozenset()  # folded sound labels; None is all, empty is none
    named_sounds: frozenset[str] = frozenset()  # those that queries name, even if `sounds` is None
    exact: bool = False  # analyse every frame


class Source(ABC, Generic[Position]):
    """A file that has been opened and found readable. Opening loads no model."""

    size: tuple[int, int] | None = None  # of its upright pictures, if it has any
    duration: int | None = None  # an estimate in microseconds, for progress only
    start: datetime | None = None  # calendar time of its time 0, if the file says; naive is the scene's zone
    has_frames: bool = True
    stills: bool = False  # unrelated pictures, to which no debounce applies

    @abstractmethod
    def contents(self) -> Contents:
        """The names that this source can give. May read the whole file."""

    @abstractmethod
    def beginning(self) -> Position:
        """A new position at time 0: dataclasses of plain values, containers and NumPy arrays."""

    @abstractmethod
    def read(self, position: Position, needs: Needs) -> Iterator[Observations]:
        """Batches from `position` on.

        `position` is changed in place so that, whenever a batch has been yielded, reading from a
        copy of it gives exactly the batches that follow.
        """

    def picture(self, time: int) -> NDArray[np.uint8] | None:
        """The upright BGR frame that is showing at `time`, if the source has pixels."""
        return None
