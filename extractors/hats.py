"""Heads with and without a hard hat, found by our own model (docs/hat-model.md)."""

from __future__ import annotations

import colorsys
import shutil
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from .crops import square
from .detections import Detections, Picture, area, column, iou, shared_area, suppress
from .models import converted, digest
from .observations import Floats
from .pictures import resize, sample
from .runtime import on_cpu
from .services import Describer
from .tracker import LIKELY, SURE, WEAKEST

MODEL = Path(__file__).with_name("hat_model")

_LABELS = column(["hat", "not_hat"])
_SIDES = (384, 480, 640)  # of the model's input: few, as each shape is compiled apart
# The model knows heads of up to 180 pixels, so larger ones are sought in a small copy of the picture.
_SMALL_SIDE = 192
_LARGE_HEAD = 0.2  # of the picture's longer side
_CLOSE_SIDE, _CLOSE_HEAD = 128, 44
_SAME_HEAD = 0.4  # intersection over union
_CANDIDATE = 0.25
_SCORES = (0.35, 0.5, 0.6)  # that stand for WEAKEST, LIKELY and SURE; chosen on the validation pictures

_ACROSS, _DOWN = np.linspace(0.3, 0.7, 9), np.linspace(0.1, 0.35, 7)  # the shell, in a head's box
_HUES = {14: "red", 32: "orange", 75: "yellow", 170: "green", 290: "blue", 361: "red"}  # where each ends


class HatDetector:
    def __init__(self) -> None:
        key = f"hats-{digest(MODEL / 'model.bin')[:16]}"
        folder = converted(key, lambda to: shutil.copytree(MODEL, to, dirs_exist_ok=True))
        self._wide, self._close = on_cpu(folder), on_cpu(folder)  # each keeps a few shapes compiled

    def __call__(self, picture: Picture) -> Detections:
        near, large = self._look(picture, _SIDES), self._look(picture, (_SMALL_SIDE,))
        large = large[area(large[:, :4]) > (_LARGE_HEAD * max(picture.shape[:2])) ** 2]
        rows = np.vstack([near, large])
        rows = rows[suppress(rows[:, :4], rows[:, 4:].max(axis=1), _SAME_HEAD)]
        box = rows[:, :4]
        scores = (rows[:, 4:] + np.reshape([self._look_again(picture, each) for each in box], (-1, 2))) / 2
        best = scores.max(axis=1)
        confidence = np.interp(best, (*_SCORES, 0.9), (WEAKEST, LIKELY, SURE, 1))
        heads = Detections(box, _LABELS[scores.argmax(axis=1)], confidence)
        heads = heads[np.argsort(-best, kind="stable")[: (best >= _SCORES[0]).sum()]]
        # A hat or a face alone may pass for a head, inside the box of the whole.
        sizes = area(heads.box)
        nested = shared_area(heads.box, heads.box) > 0.75 * np.minimum(sizes[:, None], sizes)
        return heads[np.flatnonzero(~np.triu(nested, 1).any(axis=0))]

    def _look(self, picture: Picture, sides: tuple[int, ...]) -> Floats:
        size = np.array(picture.shape[1::-1])
        scale = sides[-1] / size.max()
        width, height = np.maximum(np.rint(size * scale), 1).astype(int).tolist()
        right, bottom = (min(fit - n for fit in sides if fit >= n) for n in (width, height))
        fitted = resize(picture, width, height)
        padded = cv2.copyMakeBorder(fitted, 0, bottom, 0, right, cv2.BORDER_CONSTANT, value=(114,) * 3)
        rows = _proposals(self._wide(padded)[0], _CANDIDATE)
        rows[:, :4] = np.clip(rows[:, :4] / scale, 0, np.tile(size, 2))
        return rows[area(rows[:, :4]) > 1]

    def _look_again(self, picture: Picture, box: Floats) -> Floats:
        """A head's scores in a mirror, at the size the model knows best. Its mistakes seldom come twice."""
        scale = float(np.sqrt(area(box))) / _CLOSE_HEAD
        crop = square(picture, (box[:2] + box[2:] - _CLOSE_SIDE * scale) / 2, scale, _CLOSE_SIDE)
        rows = _proposals(self._close(cv2.flip(crop, 1))[0], 0.05)
        half = (box[2:] - box[:2]) / scale / 2
        same = iou(rows[:, :4], np.hstack([-half, half])[None] + _CLOSE_SIDE / 2)[:, 0] > _SAME_HEAD
        return rows[same, 4:].max(axis=0, initial=0)


def _proposals(output: NDArray[np.float32], least: float) -> Floats:
    """Rows of a box and the two scores, from columns of a centre, a size and the scores."""
    rows = output[0][:, output[0, 4:].max(axis=0) >= least].T.astype(np.float64)
    centre, half = rows[:, :2], rows[:, 2:4] / 2
    return np.hstack([centre - half, centre + half, rows[:, 4:]])


def load_colour() -> Describer:
    return lambda picture, boxes: {"color": list(map(_shell_colour, sample(picture, boxes, _ACROSS, _DOWN)))}


def _shell_colour(pixels: Picture) -> str:
    """Shells come in a few pure colours, so a pale red is glare and not pink, and a light grey is shade."""
    blue, green, red = np.median(pixels, axis=(0, 1)) / 255
    hue, saturation, value = colorsys.rgb_to_hsv(red, green, blue)
    name = next(name for end, name in _HUES.items() if hue * 360 < end)
    if value < 0.18:
        return "black"
    if saturation >= (0.33 if name == "blue" else 0.2):  # skylight tints white things blue
        return name
    return "white" if value > 0.5 else "grey" if value > 0.3 else "black"
