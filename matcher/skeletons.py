"""The attribute `keypoints` as arrays of joints. A joint that is not seen is NaN, and fails every test."""

from __future__ import annotations

from functools import cached_property
from typing import Any

import numpy as np

from ..extractors.observations import Floats, Values
from .bodies import Bodies
from .table import changes, ints

_JOINTS = 17  # in COCO's order
_SEEN = 0.5


class Skeletons:
    """An arm's joints have the shape (rows, 2, 2): the person's left and right, then x and y."""

    def __init__(self, people: Bodies) -> None:
        joints = _joints(people.attribute("keypoints"))
        self.nose = joints[:, 0]
        self.shoulders, self.elbows, self.wrists = (joints[:, n : n + 2] for n in (5, 7, 9))
        self.neck, self.pelvis, self.knees = (_middle(joints[:, n : n + 2]) for n in (5, 11, 13))

    @cached_property
    def torso(self) -> Floats:
        """Its length in pixels, judged also from the shoulders and arms, as any may be foreshortened."""
        arms = length(self.elbows - self.shoulders) + length(self.wrists - self.elbows)
        breadth = length(self.shoulders[:, 0] - self.shoulders[:, 1])
        guesses = np.column_stack([length(self.pelvis - self.neck), 1.3 * breadth, 0.9 * arms])
        return np.maximum(np.fmax.reduce(guesses, axis=1), 1e-9)

    @cached_property
    def arms(self) -> Floats:
        """From each shoulder to its wrist."""
        return self.wrists - self.shoulders

    @cached_property
    def lift(self) -> Floats:
        """Of each arm, in degrees: 0 hanging, 90 level and 180 straight up."""
        return np.degrees(np.arctan2(np.abs(self.arms[..., 0]), self.arms[..., 1]))


def length(vectors: Floats) -> Floats:
    return np.hypot(vectors[..., 0], vectors[..., 1])


def _middle(pair: Floats) -> Floats:
    """Seen from the side, one of a pair stands for both."""
    return np.where(np.isnan(pair), pair[:, ::-1], pair).mean(axis=1)


def _joints(values: Values) -> Floats:
    fresh = changes(ints(map(id, values.tolist())))  # a sighting's value is repeated until the next
    distinct = np.array([_skeleton(value) for value in values[fresh]]).reshape(-1, _JOINTS, 3)
    return np.where(distinct[..., 2:] >= _SEEN, distinct[..., :2], np.nan)[np.cumsum(fresh) - 1]


def _skeleton(value: Any) -> Floats:
    try:
        numbers = np.asarray([] if value is None else value, float)
    except (TypeError, ValueError):
        numbers = np.zeros(1)
    if not numbers.size:
        return np.zeros((_JOINTS, 3))
    if numbers.shape in ((_JOINTS, 3), (_JOINTS * 3,)):
        return numbers.reshape(_JOINTS, 3)
    if numbers.shape == (_JOINTS, 2):  # where there is no confidence, (0, 0) is the usual mark for unseen
        return np.column_stack([numbers, numbers.any(axis=1)]).astype(float)
    raise ValueError(f"'keypoints' must be COCO's {_JOINTS} joints, each as [x, y, confidence]")
