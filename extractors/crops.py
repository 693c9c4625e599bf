"""Square parts of a picture at a model's size. What lies outside the picture is black."""

from __future__ import annotations

import math

import cv2
import numpy as np

from .detections import Picture
from .observations import Floats


def square(picture: Picture, corner: Floats, scale: float, side: int) -> Picture:
    """`side` pixels from `corner` on, each of which covers `scale` of the picture's."""
    return warped(picture, np.column_stack([np.eye(2), -corner]) / scale, side)


def warped(picture: Picture, transform: Floats, side: int) -> Picture:
    """The square of `side` pixels that an affine `transform` (2 x 3) maps a part of the picture to."""
    # warpAffine does not filter, so a large reduction is first made by whole steps.
    step = max(1, int(1 / math.hypot(*transform[0, :2])))
    corners = cv2.invertAffineTransform(transform) @ [[0, side, 0, side], [0, 0, side, side], [1, 1, 1, 1]]
    left, top = np.clip(corners.min(axis=1), 0, np.array(picture.shape[1::-1]) - 1).astype(int)
    right, bottom = np.maximum(corners.max(axis=1).astype(int) + 2, (left + 1, top + 1))
    part = picture[top:bottom, left:right]
    step = min(step, *part.shape[:2])
    part = cv2.resize(part, None, fx=1 / step, fy=1 / step, interpolation=cv2.INTER_AREA)
    placing = [[step, 0, left + step / 2], [0, step, top + step / 2], [0, 0, 1]]
    return np.asarray(cv2.warpAffine(part, transform @ placing - [0, 0, 0.5], (side, side)), np.uint8)
