"""Finds the frames that begin a shot, and those that are to stand for it. It loads no model."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import cv2
import numpy as np

from ...extractors.observations import VIEW_EVERY
from .looks import Frame, Look
from .motion import SLIGHT, Grey, Motion, mean_change, thumbnail

# Grey levels.
_BLANK, _NO_LONGER_BLANK = 2, 4  # the deviation within a picture
_DRIFT = 20  # the mean change from the last view, which calls for another

_SIDE = 336  # pixels along a picture that is looked at only for its embedding


class Turn(NamedTuple):
    """What a frame is to its shot."""

    opens: bool
    portrays: bool

    def upon(self, look: Look | None, frame: Frame[Any]) -> Look:
        """A `look` at a frame that portrays its shot must be at the whole picture."""
        if look is None:
            look = Look(frame.time, frame.size)
            if self.portrays:
                scale = np.array([min(_SIDE / min(frame.size), 1.0)])
                look = replace(look, regions=np.array([[0, 0, *frame.size]]), scales=scale, whole=True)
        return replace(look, opens=self.opens, portrays=self.portrays)


@dataclass
class Cutter:
    """It sees every frame, so that a shot's ends do not depend on where the detectors look."""

    before: Grey | None = None
    change: float = 0  # of that frame
    is_blank: bool = False
    portrayed: Grey | None = None  # in the last view,
    since: int = 0  # at this time

    def take(self, frame: Frame[Any], *, views: bool, stills: bool) -> Turn | None:
        """None for most frames."""
        small, before, was_blank = thumbnail(frame.grey()), self.before, self.is_blank
        self.is_blank = float(cv2.meanStdDev(small)[1][0, 0]) < (_NO_LONGER_BLANK if was_blank else _BLANK)
        if before is None or before.shape != small.shape or stills or self.is_blank != was_blank:
            opens, self.change = True, 0
        else:
            change = mean_change(before, small)
            opens, self.change = _is_cut(before, small, change, self.change), change
        # One blank picture is like any other, which is not what anybody asks about.
        portrays = views and not self.is_blank and (opens or self._is_due(frame, small))
        self.before = small
        if portrays:
            self.portrayed, self.since = small, frame.time
        return Turn(opens, portrays) if opens or portrays else None

    def _is_due(self, frame: Frame[Any], small: Grey) -> bool:
        """Sooner if the picture has changed much, since a copy's views may fall between these."""
        waited = frame.end - self.since
        if self.portrayed is None or self.portrayed.shape != small.shape or waited > VIEW_EVERY:
            return True
        return waited > VIEW_EVERY // 4 and mean_change(self.portrayed, small) > _DRIFT


def _is_cut(before: Grey, after: Grey, change: float, last_change: float) -> bool:
    if change < SLIGHT:
        return False
    motion = replace(Motion.begin(0, before), change=last_change)
    return motion.take(after) is None
