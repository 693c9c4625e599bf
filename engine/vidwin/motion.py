"""What has changed in a picture, judged on a grey thumbnail and told for each cell of a grid."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from ...extractors.observations import SECOND, Flags, Floats
from ...extractors.pictures import resize

Grey = NDArray[np.uint8]
Levels = NDArray[np.float32]

_CELL = 4  # thumbnail pixels along a cell; two that differ change it
_CELLS = 64  # along the picture's longer side,
_FINE_FROM = 1400  # or twice as many from this many pixels

_CHANGE = 10  # grey levels
_SURROUNDINGS = 9, 9  # pixels; a change that they all share is one of lighting
_STRANGE, _FAMILIAR = 4, 1.5  # times a pixel's usual change; less where the query's objects have been
_TREMOR = 4  # the contrast around a pixel, as a multiple of what trembling does to it
_CREEP = 1  # grey levels by which the background follows the picture at each step, behind what moves
_HABIT_SPAN = 10 * SECOND

_CUT_CHANGE = 0.5  # share of the cells
_CUT_LIKENESS, _CUT_DETAIL = 0.45, 0.3  # correlations, of the layout and of the details
_DETAIL = 64, 48  # the size at which those are compared
SLIGHT = 4  # a mean change in grey levels, below which there is no cut
_ABRUPT = 4  # times the last such change


class Change(NamedTuple):
    any: Flags  # since the detector last saw the cell
    salient: Flags  # just now, not with all its surroundings, and by more than is usual there
    strength: Levels  # of that change in each pixel


@dataclass
class Motion:
    """Thumbnails of one shot."""

    latest: Grey
    recent: Grey  # from a moment before
    since: int  # its time
    reference: Grey  # each part as the detector last saw it
    background: Grey  # without what moves or is tracked
    tolerance: Grey  # the most change that does not count: more at edges, where a camera's trembling shows
    habit: Levels  # each pixel's usual change: leaves, water, a clock
    alarm: Levels  # the change that is salient
    change: float = 0  # the mean one, into the latest

    @staticmethod
    def begin(time: int, small: Grey, change: float = 0) -> Motion:
        """`change` is that of the cut into it, so that a pan which follows is not taken for more cuts."""
        tolerance, habit = _tolerance(small), np.zeros(small.shape, np.float32)
        return Motion(small, small, time, small, small, tolerance, habit, habit + tolerance, change)

    def __setstate__(self, state: dict[str, Any]) -> None:
        if state.pop("slack", None) is not None:  # working format 1
            state["tolerance"] = _tolerance(state["background"])
            state["alarm"] = state["habit"] * _STRANGE + state["tolerance"]
        vars(self).update(state)

    @property
    def shape(self) -> tuple[int, int]:
        return self.latest.shape[0] // _CELL, self.latest.shape[1] // _CELL

    def take(self, small: Grey) -> Change | None:
        """None if it shows another scene."""
        before, self.latest = self.latest, small
        changed = self._unlike(self.reference)
        last, self.change = self.change, mean_change(before, small)
        if self.change > _ABRUPT * (last + SLIGHT) and _detail_likeness(before, small) < _CUT_DETAIL:
            return None
        if np.count_nonzero(changed) > _CUT_CHANGE * changed.size and _is_cut(before, small):
            return None
        difference = cv2.subtract(small, self.recent, dtype=cv2.CV_32F)
        local = cv2.absdiff(difference, cv2.blur(difference, _SURROUNDINGS))
        strength: Any = cv2.min(local, np.abs(difference))
        return Change(changed, _cells(strength > self.alarm), strength)

    def foreground(self) -> Flags:
        return self._unlike(self.background)

    def learn(self, time: int, change: Change, tracked: Flags, busy: Flags) -> None:
        """Measures change from the latest thumbnail on. The query's objects have moved in `busy` cells."""
        # One passer-by must not make a habit, so no change counts for much more than the last did.
        usual = cv2.min(change.strength, 2 * (_CHANGE + _STRANGE * self.habit))
        weight = min((time - self.since) / _HABIT_SPAN, 0.1)
        cv2.accumulateWeighted(usual, self.habit, weight, _pixels(~tracked))
        stirred = cv2.dilate(change.salient.view(np.uint8), np.ones((3, 3), np.uint8)).view(bool)
        creep = np.full_like(self.latest, _CREEP)
        lowest, highest = cv2.subtract(self.background, creep), cv2.add(self.background, creep)
        nearer = cv2.min(cv2.max(self.latest, lowest), highest)
        self.background = cv2.copyTo(self.latest, _pixels(~stirred & ~tracked), nearer).view(np.uint8)
        self.tolerance = _tolerance(self.background)
        strangeness = _pixels(np.where(busy, np.float32(_FAMILIAR), np.float32(_STRANGE)))
        self.alarm = self.habit * strangeness + self.tolerance
        self.recent, self.since = self.latest, time

    def _unlike(self, other: Grey) -> Flags:
        return _cells(cv2.absdiff(self.latest, other) > self.tolerance)

    def seen(self, cells: Flags) -> None:
        self.reference = cv2.copyTo(self.latest, _pixels(cells), self.reference.copy()).view(np.uint8)


def thumbnail(grey: Grey) -> Grey:
    cells = _CELLS * (1 + (max(grey.shape) >= _FINE_FROM))
    height, width = (_CELL * max(1, round(cells * length / max(grey.shape))) for length in grey.shape)
    return resize(grey, width, height)


def mean_change(before: Grey, after: Grey) -> float:
    return cv2.norm(before, after, cv2.NORM_L1) / after.size


def cover(boxes: Floats, size: tuple[int, int], shape: tuple[int, int]) -> Flags:
    """The cells that the boxes touch, in a grid of that shape over a picture of that size."""
    covered = np.zeros(shape, bool)
    for x1, y1, x2, y2 in _in_cells(boxes, size, shape):
        covered[y1:y2, x1:x2] = True
    return covered


def shares(cells: Flags, boxes: Floats, size: tuple[int, int]) -> Floats:
    """Of the cells that each box touches, the share that is set."""
    parts = (cells[y1:y2, x1:x2] for x1, y1, x2, y2 in _in_cells(boxes, size, cells.shape))
    return np.array([np.count_nonzero(part) / max(part.size, 1) for part in parts])


def _in_cells(boxes: Floats, size: tuple[int, int], shape: tuple[int, ...]) -> list[list[int]]:
    corners = np.maximum(boxes, 0) * (shape[::-1] * 2) / (size * 2) + (0, 0, 0.999, 0.999)
    return corners.astype(int).tolist()


def _shrunk(pixels: NDArray[Any], factor: int) -> NDArray[Any]:
    shape = max(pixels.shape[1] // factor, 1), max(pixels.shape[0] // factor, 1)
    return cv2.resize(pixels, shape, interpolation=cv2.INTER_AREA)


def _tolerance(small: Grey) -> Grey:
    contrast = cv2.morphologyEx(small, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    return contrast // _TREMOR + _CHANGE


def _cells(differing: Flags) -> Flags:
    return _shrunk(_shrunk(differing.view(np.uint8) * np.uint8(_CELL**2), 2), 2) >= 2  # halving is quick


def _pixels(cells: NDArray[Any]) -> NDArray[Any]:
    values = cells.view(np.uint8) if cells.dtype == bool else cells
    return values.repeat(_CELL, axis=1).repeat(_CELL, axis=0)


def _is_cut(before: Grey, after: Grey) -> bool:
    """A pan or a change of exposure keeps the coarse layout of light and dark, and a cut does not."""
    factor = max(max(before.shape) // 32, 1)
    a, b = (cells - cells.mean() for cells in (_shrunk(before, factor), _shrunk(after, factor)))
    return bool((a * b).sum() < _CUT_LIKENESS * np.sqrt((a * a).sum() * (b * b).sum()))


def _detail_likeness(before: Grey, after: Grey) -> float:
    """It tells apart scenes that share a layout, and a change of lighting keeps it high."""
    shrunk = (
        cv2.resize(each, _DETAIL, interpolation=cv2.INTER_AREA).astype(float) for each in (before, after)
    )
    a, b = (each - cv2.blur(each, (5, 5)) for each in shrunk)
    return float((a * b).sum() / max(np.sqrt((a * a).sum() * (b * b).sum()), 1e-9))
