"""Blurring people, whether or not a query looks for them."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator

import numpy as np

from ...extractors.detections import Picture
from ...extractors.detectors import default_detector
from ...extractors.observations import SECOND, Floats
from .drawing import blur

_MARGIN = 0.1  # of a box's size, on each side
_NEARBY = SECOND // 3


class Blurrer:
    """Runs the default detector on every picture, and trusts even its weakest findings."""

    def __init__(self) -> None:
        self._detect = default_detector()

    def people(self, picture: Picture) -> Floats:
        found = self._detect(picture)
        boxes = found.box[found.label == "person"]
        margin = (boxes[:, 2:] - boxes[:, :2]) * _MARGIN
        return boxes + np.hstack([-margin, margin])

    def frames(self, frames: Iterable[tuple[int, Picture]]) -> Iterator[tuple[int, Picture]]:
        """A place where somebody is found is also blurred just before and after, which covers a miss."""
        waiting: deque[tuple[int, Picture]] = deque()
        found: deque[tuple[int, Floats]] = deque()

        def release() -> tuple[int, Picture]:
            time, picture = waiting.popleft()
            while found[0][0] < time - _NEARBY:
                found.popleft()
            return time, blur(picture.copy(), np.concatenate([boxes for _, boxes in found]))

        for time, picture in frames:
            while waiting and waiting[0][0] < time - _NEARBY:
                yield release()
            waiting.append((time, picture))
            found.append((time, self.people(picture)))
        while waiting:
            yield release()
