"""Names the main colour of an object: a vehicle's paint, or the top that a person wears."""

from __future__ import annotations

import cv2
import numpy as np
from numpy.typing import NDArray

from .detections import Picture
from .labels import COLORS
from .observations import Floats
from .pictures import colour_bins, sample
from .services import Describer

_GRID = np.linspace(-0.2, 1.2, 36)  # the box and its surroundings, in fractions of the box
_INSIDE = (_GRID > 0) & (_GRID < 1)
_AROUND = ~(_INSIDE[:, None] & _INSIDE)
_LEVELS = 8

# Windows, tyres, shadows and glare are black, grey or white whatever the object, so a hue counts for more.
_BIAS = np.array([{"black": 0.85, "grey": 1.0, "white": 1.3}.get(name, 1.8) for name in COLORS])

# Where each hue ends, in degrees.
_HUES = {
    14: "red",
    40: "orange",
    70: "yellow",
    170: "green",
    255: "blue",
    300: "purple",
    335: "pink",
    361: "red",
}
_HUE_NAMES = np.array([COLORS.index(name) for name in _HUES.values()])


def _bell(centre: float, spread: float) -> Floats:
    return np.exp(-(((_GRID - centre) / spread) ** 2) / 2) * _INSIDE


_BODY = _bell(0.55, 0.28)[:, None] * _bell(0.5, 0.28)
_TORSO = _bell(0.34, 0.11)[:, None] * _bell(0.5, 0.22)


def load() -> Describer:
    return lambda picture, boxes: {"color": [colour(picture, box) for box in boxes]}


def colour(picture: Picture, box: Floats) -> str:
    pixels = sample(picture, box[None], _GRID, _GRID)[0]
    place = _TORSO if box[3] - box[1] > 1.6 * (box[2] - box[0]) else _BODY
    # A shade that is as common around the box as in it is probably the background showing through.
    bins = colour_bins(pixels, _LEVELS)
    within = np.bincount(bins.ravel(), place.ravel(), _LEVELS**3) / place.sum()
    around = np.bincount(bins[_AROUND], minlength=_LEVELS**3) / _AROUND.sum()
    own = (within / (within + around + 1e-9)) ** 2
    votes = np.bincount(_names(pixels).ravel(), (place * own[bins]).ravel(), len(COLORS))
    return COLORS[int((votes * _BIAS).argmax())]


def _names(pixels: Picture) -> NDArray[np.intp]:
    """Each pixel's place in COLORS."""
    hue, saturation, value = cv2.cvtColor(pixels.astype(np.float32) / 255, cv2.COLOR_BGR2HSV).transpose(
        2, 0, 1
    )
    by_hue = _HUE_NAMES[np.searchsorted(list(_HUES), hue, side="right")]
    # Shade and reflected sky tint dark things blue, so blue must be stronger to count.
    least = np.where(by_hue == COLORS.index("blue"), np.where(value > 0.6, 0.24, 0.33), 0.22)
    plain = (saturation < least) | (saturation * value < least * 0.34)
    warm = (hue >= 14) & (hue < 48)
    rules = {
        "black": plain & (value < 0.34),
        "white": plain & (value > 0.72),
        "grey": plain,
        "brown": warm & ((value < 0.62) | (saturation < 0.45)),
        "pink": (by_hue == COLORS.index("red")) & (saturation < 0.42) & (value > 0.7),
    }
    return np.select(list(rules.values()), [COLORS.index(name) for name in rules], by_hue)
