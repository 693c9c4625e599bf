"""Small operations on pixels that several extractors share."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from .detections import Picture
from .observations import Floats

# Every core already has a picture of its own, and OpenCV's idle threads would spin for a tenth of the time.
cv2.setNumThreads(0)

PADDING = 114  # the grey that detectors are trained to take for nothing

_ACROSS = np.linspace(0.2, 0.8, 10)
_DOWN = np.linspace(0.1, 0.9, 24)
_BANDS = 2
_LEVELS = 5  # of each channel


def resize(picture: Picture, width: int, height: int) -> Picture:
    """Bilinear alone would skip pixels when shrinking by much, and averaging is quick only by halves."""
    while picture.shape[1] >= 2 * width and picture.shape[0] >= 2 * height:
        picture = cv2.resize(picture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA).view(np.uint8)
    return cv2.resize(picture, (width, height)).view(np.uint8)


def sample(picture: Picture, boxes: Floats, across: NDArray[Any], down: NDArray[Any]) -> Picture:
    """The pixels on a grid in each box (box x down x across x BGR), given in fractions of the box."""
    height, width = picture.shape[:2]
    x = np.clip(boxes[:, :1] + (boxes[:, 2:3] - boxes[:, :1]) * across, 0, width - 1).astype(np.intp)
    y = np.clip(boxes[:, 1:2] + (boxes[:, 3:] - boxes[:, 1:2]) * down, 0, height - 1).astype(np.intp)
    return picture[y[:, :, None], x[:, None, :]]


def colour_bins(pixels: Picture, levels: int) -> NDArray[np.intp]:
    """Each pixel's place in a histogram of `levels` cubed bins."""
    coarse = pixels.astype(np.intp) * levels >> 8
    return (coarse[..., 0] * levels + coarse[..., 1]) * levels + coarse[..., 2]


def appearance(picture: Picture, boxes: Floats) -> NDArray[np.float32]:
    """A unit vector for each box: the roots of the colour histograms of its upper and lower half."""
    samples = len(_ACROSS) * len(_DOWN)
    bins = colour_bins(sample(picture, boxes, _ACROSS, _DOWN), _LEVELS).reshape(-1, samples // _BANDS)
    bins += np.arange(len(bins))[:, None] * _LEVELS**3
    counts = np.bincount(bins.ravel(), minlength=len(bins) * _LEVELS**3)
    return np.sqrt(counts.reshape(len(boxes), _BANDS * _LEVELS**3) / samples).astype(np.float32)


def read_picture(file: Path) -> Picture | None:
    """Upright by its EXIF orientation. `cv2.imread` would crash on a name that is not UTF-8."""
    try:
        pixels = cv2.imdecode(np.fromfile(file, np.uint8), cv2.IMREAD_COLOR)
    except (OSError, cv2.error):
        return None
    return None if pixels is None else pixels.view(np.uint8)
