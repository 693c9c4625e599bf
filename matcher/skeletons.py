"""The attribute `keypoints` as arrays of joints. A joint that is not seen is NaN, and fails every test."""

from __future__ import annotations

from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from ..extractors.observations import Floats, Values
from .bodies import Bodies
from .footage import Footage
from .table import changes, ints

_JOINTS = 17  # in COCO's order
_SEEN = 0.5
_UNSEEN = np.zeros((_JOINTS, 3))


class Skeletons:
    """An arm's joints have the shape (rows, 2, 2): the person's left and right, then x and y."""

    def __init__(self, people: Bodies) -> None:
        footage, self._rows = people.footage, people.rows
        if footage not in _FIGURES:
            _FIGURES[footage] = _Figures(Bodies(footage, np.arange(len(footage.rows))).attribute("keypoints"))
        self._all = _FIGURES[footage]
        if self._all.malformed[self._rows].any():
            raise ValueError(f"'keypoints' must be COCO's {_JOINTS} joints, each as [x, y, confidence]")

    def __getattr__(self, name: str) -> Floats:
        """The people's rows of one of the arrays of `_Figures`."""
        setattr(self, name, rows := getattr(self._all, name).take(self._rows, axis=0))
        return rows


class _Figures:
    """Everyone in some footage, worked out once: a rule asks about each person for many pairs and times."""

    def __init__(self, values: Values) -> None:
        fresh = changes(ints(map(id, values.tolist())))  # a sighting's value is repeated until the next
        read, sighting = [_skeleton(value) for value in values[fresh]], np.cumsum(fresh) - 1
        self.malformed = np.array([each is None for each in read], bool)[sighting]
        distinct = np.array([_UNSEEN if each is None else each for each in read]).reshape(-1, _JOINTS, 3)
        joints = np.where(distinct[..., 2:] >= _SEEN, distinct[..., :2], np.nan)[sighting]
        self.nose = joints[:, 0].copy()
        self.shoulders, elbows, self.wrists = (joints[:, n : n + 2].copy() for n in (5, 7, 9))
        self.neck, self.pelvis, self.knees = (_middle(joints[:, n : n + 2]) for n in (5, 11, 13))
        self.arms = self.wrists - self.shoulders
        # Of each arm, in degrees: 0 hanging, 90 level and 180 straight up.
        self.lift = np.degrees(np.arctan2(np.abs(self.arms[..., 0]), self.arms[..., 1]))
        # Its length in pixels is judged also from the shoulders and arms, as any may be foreshortened.
        reach = length(elbows - self.shoulders) + length(self.wrists - elbows)
        breadth = length(self.shoulders[:, 0] - self.shoulders[:, 1])
        guesses = np.column_stack([length(self.pelvis - self.neck), 1.3 * breadth, 0.9 * reach])
        self.torso = np.maximum(np.fmax.reduce(guesses, axis=1), 1e-9)


_FIGURES = WeakKeyDictionary[Footage, _Figures]()


def length(vectors: Floats) -> Floats:
    return np.hypot(vectors[..., 0], vectors[..., 1])


def _middle(pair: Floats) -> Floats:
    """Seen from the side, one of a pair stands for both."""
    return np.where(np.isnan(pair), pair[:, ::-1], pair).mean(axis=1)


def _skeleton(value: Any) -> Floats | None:
    try:
        numbers = np.asarray([] if value is None else value, float)
    except (TypeError, ValueError):
        return None
    if not numbers.size:
        return _UNSEEN
    if numbers.shape in ((_JOINTS, 3), (_JOINTS * 3,)):
        return numbers.reshape(_JOINTS, 3)
    if numbers.shape == (_JOINTS, 2):  # where there is no confidence, (0, 0) is the usual mark for unseen
        return np.column_stack([numbers, numbers.any(axis=1)]).astype(float)
    return None
