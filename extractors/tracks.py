"""A table of tracks and their motion model: a constant-velocity Kalman filter for each.

Uncertainty is measured in the object's own size, so that one setting serves near and far objects and any
resolution. Both axes share it.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .detections import Detections, column
from .labels import family
from .observations import SECOND, Flags, Floats, Ints, Values

NEVER = np.iinfo(np.int64).max

# Standard deviations, in sizes and seconds.
_JITTER = 0.07  # of a detected centre
_FIRST_SPEED = 1.6  # of an object that has been seen once
_WANDER = 0.25  # of the change of velocity in a second, for an object at rest
_SWERVE = 0.35  # the same, as a share of the speed
_SHAPE_JITTER = 0.16  # of the logarithm of a detected side
_SHAPE_DRIFT = 0.2  # of its change in a second
_TAIL = 5  # degrees of freedom: real errors have heavier tails than a Gaussian's

_STILL_WITHIN = 0.25  # sizes from where it came to rest
_STILL_AFTER = SECOND


@dataclass
class Tracks:
    """One row for each track, as of its last sighting."""

    id: Ints  # 0 until it is confirmed
    family: Values
    loyalty: Ints  # its lead in sightings over other families
    box: Floats
    confidence: Floats
    appearance: NDArray[np.float32]  # no columns where there are no pixels
    first: Ints
    seen: Ints
    missed: Ints  # the first analysed frame since `seen`, or NEVER
    evidence: Floats  # the sum of its confidences
    centre: Floats
    velocity: Floats  # pixels a second
    shape: Floats  # logarithms of width and height
    covariance: Floats  # of position, of position with velocity, of velocity
    rest: Floats  # where it has stayed since `rested`
    rested: Ints
    shot: Ints  # how many cuts came before it

    @staticmethod
    def begin(time: int, found: Detections, appearance: NDArray[np.float32], shot: int) -> Tracks:
        count = len(found)
        centre, shape = _centre_and_shape(found.box)
        return Tracks(
            id=np.zeros(count, np.int64),
            family=column([family(label) for label in found.label]),
            loyalty=np.ones(count, np.int64),
            box=found.box,
            confidence=found.confidence,
            appearance=appearance,
            first=np.full(count, time),
            seen=np.full(count, time),
            missed=np.full(count, NEVER),
            evidence=found.confidence.copy(),
            centre=centre,
            velocity=np.zeros((count, 2)),
            shape=shape,
            covariance=np.tile([_JITTER**2, 0, _FIRST_SPEED**2], (count, 1)),
            rest=centre.copy(),
            rested=np.full(count, time),
            shot=np.full(count, shot),
        )

    @staticmethod
    def none() -> Tracks:
        return Tracks.begin(0, Detections(), np.empty((0, 0), np.float32), 0)

    def __len__(self) -> int:
        return len(self.id)

    def __getitem__(self, rows: NDArray[Any]) -> Tracks:
        return Tracks(**{name: values[rows] for name, values in vars(self).items()})

    def __add__(self, other: Tracks) -> Tracks:
        if not len(self) or not len(other):
            return self if len(self) else other
        return Tracks(
            **{name: np.concatenate([mine, vars(other)[name]]) for name, mine in vars(self).items()}
        )

    @property
    def size(self) -> Floats:
        return np.exp(self.shape.sum(axis=1) / 2)

    @property
    def speed(self) -> Floats:
        """In sizes a second."""
        return np.hypot(*self.velocity.T) / self.size

    @property
    def still(self) -> Flags:
        """At rest for a while, or ever since it was first seen."""
        stayed = self.seen - self.rested
        return (stayed >= _STILL_AFTER) | ((self.rested == self.first) & (self.speed < _STILL_WITHIN))

    def expected(self, time: int) -> tuple[Floats, Floats]:
        """The centres at `time`, and their covariances."""
        step = (time - self.seen) / SECOND
        position, both, velocity = self.covariance.T
        noise = (_WANDER**2 + (_SWERVE * self.speed) ** 2) * step
        covariance = (
            position + 2 * step * both + step**2 * (velocity + noise / 3),
            both + step * (velocity + noise / 2),
            velocity + noise,
        )
        return self.centre + self.velocity * step[:, None], np.column_stack(covariance)

    def surprise(self, time: int, found: Tracks) -> Floats:
        """The negative log-likelihood of each of `found` being each track's next sighting."""
        centre, covariance = self.expected(time)
        spread = (covariance[:, 0] + _JITTER**2)[:, None]
        size = np.sqrt(self.size[:, None] * found.size)
        away = _squared_distance(centre, found.centre) / size**2 / spread
        # A box also changes shape as its object moves: it turns, comes nearer or passes the picture's edge.
        step = (time - self.seen) / SECOND
        drift = _SHAPE_DRIFT**2 * step * (1 + np.hypot(self.speed, np.sqrt(covariance[:, 2])))
        slack = (_SHAPE_JITTER**2 + drift)[:, None]
        unlike = _squared_distance(self.shape, found.shape) / slack
        return (_TAIL + 4) / 2 * np.log1p((away + unlike) / _TAIL) + np.log(spread * slack) / 2 + 4

    def follow(self, time: int, rows: NDArray[np.intp], found: Tracks) -> None:
        """Take each of `found` as the next sighting of the track in that place of `rows`."""
        centre, covariance = (values[rows] for values in self.expected(time))
        position, both, velocity = covariance.T
        # A box that changed shape is partly hidden or takes in a neighbour, so its centre says less.
        reshaped = found.shape - self.shape[rows]
        total = position + _JITTER**2 + (reshaped**2).sum(axis=1) / 16
        gain, push = position / total, both / total
        error = found.centre - centre
        self.centre[rows] = centre + gain[:, None] * error
        self.velocity[rows] += push[:, None] * error
        self.covariance[rows] = np.column_stack(
            [position * (1 - gain), both * (1 - gain), velocity - push * both]
        )
        step = (time - self.seen[rows])[:, None] / SECOND
        self.shape[rows] += reshaped * np.minimum(0.3 + 1.5 * step, 0.8)
        self.appearance[rows] += (found.appearance - self.appearance[rows]) * np.minimum(step, 0.3)

        moved = rows[np.hypot(*(found.centre - self.rest[rows]).T) > _STILL_WITHIN * found.size]
        self.rest[moved], self.rested[moved] = self.centre[moved], time
        self.loyalty[rows] += np.where(self.family[rows] == found.family, 1, -1)
        turned = self.loyalty[rows] < 0
        self.family[rows[turned]], self.loyalty[rows[turned]] = found.family[turned], 1
        self.box[rows], self.confidence[rows] = found.box, found.confidence
        self.seen[rows], self.missed[rows] = time, NEVER
        self.evidence[rows] += found.confidence


def _centre_and_shape(box: Floats) -> tuple[Floats, Floats]:
    return (box[:, :2] + box[:, 2:]) / 2, np.log(np.maximum(box[:, 2:] - box[:, :2], 1e-6))


def _squared_distance(a: Floats, b: Floats) -> Floats:
    return (a[:, :1] - b[:, 0]) ** 2 + (a[:, 1:] - b[:, 1]) ** 2
