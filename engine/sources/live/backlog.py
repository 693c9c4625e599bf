"""The latest packets of a stream. They are small, and are decoded only by whoever reads them."""

from __future__ import annotations

from collections import deque
from typing import Any, NamedTuple

from ....extractors.observations import SECOND
from .links import Link
from .receiver import Receiver

_KEPT = 30 * SECOND
_MOST_BYTES = 48 << 20
_OVERHEAD = 500  # bytes for each packet, so that tiny ones are bounded too


class Parcel(NamedTuple):
    number: int
    time: int
    arrival: int
    content: Any  # a packet, or a microphone's frame
    size: int
    link: Link | None


class Backlog:
    """The newest parcels, numbered. Whoever uses it holds the receiver's lock."""

    def __init__(self) -> None:
        self.parcels: deque[Parcel] = deque()
        self._count = self._bytes = 0

    def add(self, time: int, arrival: int, content: Any, size: int, link: Link | None) -> None:
        self.parcels.append(Parcel(self._count, time, arrival, content, size + _OVERHEAD, link))
        self._count += 1
        self._bytes += size + _OVERHEAD
        while len(self.parcels) > 1 and (
            self._bytes > _MOST_BYTES or self.parcels[0].arrival < arrival - _KEPT
        ):
            self.pop()

    def pop(self) -> Parcel:
        self._bytes -= self.parcels[0].size
        return self.parcels.popleft()

    def after(self, number: int) -> Parcel | None:
        """The first one that is kept, of those with a higher number."""
        index = max(number + 1 - self.parcels[0].number, 0) if self.parcels else 0
        return self.parcels[index] if index < len(self.parcels) else None


class Buffer(Receiver):
    """What a capture fills, and its readers take from. `lateness` is in microseconds."""

    def __init__(self, location: str, lateness: int) -> None:
        super().__init__(location)
        self.video, self.audio = Backlog(), Backlog()
        self.has_video = True  # until it has shown otherwise
        self._lateness = max(lateness, SECOND // 4)
        self._burst = 0

    @property
    def patience(self) -> int:
        """How long after its time something may still come."""
        return self._lateness + self._burst * self.is_up
