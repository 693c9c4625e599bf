"""The fixed things in a source's picture: zones, lines and the ground."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from ..extractors.observations import Floats


@dataclass(frozen=True)
class Layout:
    """All points are in the source's own pixels."""

    zones: Mapping[str, Floats] = field(default_factory=dict)
    lines: Mapping[str, Floats] = field(default_factory=dict)
    ground: Floats | None = None  # a homography from pixels to metres

    def on_ground(self, points: Floats) -> Floats:
        """Metres; NaN for a point above the horizon."""
        assert self.ground is not None
        x, y = points.T
        east, north, depth = (row[0] * x + row[1] * y + row[2] for row in self.ground)
        return np.round(np.column_stack([east, north]) / np.where(depth > 0, depth, np.nan)[:, None], 9)


def homography(pixels: Floats, metres: Sequence[Sequence[float]]) -> Floats:
    """The least-squares fit, in double precision: OpenCV's is too coarse for "at most 2 m" to be exact."""
    (source, from_pixels), (target, from_metres) = _normalised(pixels), _normalised(np.array(metres, float))
    zeros = np.zeros_like(source)
    equations = np.block(
        [[source, zeros, -target[:, :1] * source], [zeros, source, -target[:, 1:2] * source]]
    )
    matrix = np.linalg.inv(from_metres) @ np.linalg.svd(equations)[2][-1].reshape(3, 3) @ from_pixels
    return matrix / (matrix[2] @ [*pixels.mean(0), 1])


def _normalised(points: Floats) -> tuple[Floats, Floats]:
    (x, y), spread = points.mean(0), points.std(0).mean()
    matrix = np.array([[1, 0, -x], [0, 1, -y], [0, 0, spread]]) / spread
    return np.column_stack([points, np.ones(len(points))]) @ matrix.T, matrix
