"""What the pipeline asks of a source."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Generic, TypeVar

from ...grammar.vocabulary import Contents
from ..vidwin.needs import Needs

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from ...extractors.observations import Observations

Position = TypeVar("Position")

EPOCH = datetime.fromtimestamp(0, UTC)  # the `start` of a source on Unix time


class Source(ABC, Generic[Position]):
    """A file that has been opened and found readable, or a stream. Opening loads no model."""

    size: tuple[int, int] | None = None  # of its upright pictures, if it has any
    duration: int | None = None  # an estimate in microseconds, for progress only
    start: datetime | None = None  # calendar time of its time 0, if the file says; naive is the scene's zone
    has_frames: bool = True
    stills: bool = False  # unrelated pictures, to which no debounce applies
    live: bool = False  # it comes at its own pace, and cannot be read again
    is_analysed: bool = False  # it holds observations, so reading it waits for no model and no stream
    begin: int = 0  # where its first batch starts. If that is after 0, nothing is known of the time before
    end: int | None = None  # only of an excerpt: no window sees what it gives before `begin` or from here on
    any_column: bool = False  # a live sensor's readings may have any
    copy: str | None = None  # the path to which it has been downloaded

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

    def close(self) -> None:
        """Stops capturing, which makes `read` end. Any thread may call it."""
