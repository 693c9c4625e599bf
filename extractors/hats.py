"""Heads with and without a hard hat, found by our own model (docs/hat-model.md)."""

from __future__ import annotations

import shutil
from pathlib import Path

import cv2
import numpy as np

from .colour import colour
from .detections import Detections, Picture, area, column, shared_area, suppress
from .models import converted, digest
from .observations import Floats
from .pictures import resize
from .runtime import on_cpu
from .services import Describer
from .tracker import LIKELY, SURE, WEAKEST

MODEL = Path(__file__).with_name("hat_model")

_LABELS = column(["hat", "not_hat"])
_SIDES = (384, 480, 640)  # of the model's input: few, as each shape is compiled apart
# The model knows heads of up to 170 pixels, so larger ones are sought in a small copy of the picture.
_SMALL_SIDE = 192
_LARGE_HEAD = 0.2  # of the picture's longer side
_SCORES = (0.25, 0.4, 0.45)  # that stand for WEAKEST, LIKELY and SURE; chosen on the validation pictures


class HatDetector:
    def __init__(self) -> None:
        key = f"hats-{digest(MODEL / 'model.bin')[:16]}"
        self._network = on_cpu(converted(key, lambda to: shutil.copytree(MODEL, to, dirs_exist_ok=True)))

    def __call__(self, picture: Picture) -> Detections:
        near = self._look(picture, _SIDES)
        large = self._look(picture, (_SMALL_SIDE,))
        large = large[area(large.box) > (_LARGE_HEAD * max(picture.shape[:2])) ** 2]
        heads = Detections.join([near, large])
        heads = heads[suppress(heads.box, heads.confidence, 0.4)]
        # A hat or a face alone may pass for a head, inside the box of the whole.
        sizes = area(heads.box)
        nested = shared_area(heads.box, heads.box) > 0.75 * np.minimum(sizes[:, None], sizes)
        return heads[np.flatnonzero(~np.triu(nested, 1).any(axis=0))]

    def _look(self, picture: Picture, sides: tuple[int, ...]) -> Detections:
        size = np.array(picture.shape[1::-1])
        scale = sides[-1] / size.max()
        width, height = np.maximum(np.rint(size * scale), 1).astype(int).tolist()
        right, bottom = (min(fit - n for fit in sides if fit >= n) for n in (width, height))
        fitted = resize(picture, width, height)
        padded = cv2.copyMakeBorder(fitted, 0, bottom, 0, right, cv2.BORDER_CONSTANT, value=(114,) * 3)
        # One column for each cell of the grid: centre, size and the two scores.
        output = self._network(padded)[0][0]
        rows = output[:, output[4:].max(axis=0) >= _SCORES[0]].T.astype(np.float64)
        centre, half, scores = rows[:, :2], rows[:, 2:4] / 2, rows[:, 4:]
        box = np.clip(np.hstack([centre - half, centre + half]) / scale, 0, np.tile(size, 2))
        confidence = np.interp(scores.max(axis=1), (*_SCORES, 0.9), (WEAKEST, LIKELY, SURE, 1))
        return Detections(box, _LABELS[scores.argmax(axis=1)], confidence)[area(box) > 1]


def load_colour() -> Describer:
    return lambda picture, boxes: {"color": [colour(picture, _shell(box)) for box in boxes]}


def _shell(head: Floats) -> Floats:
    """The hat itself. The rest of the box is face and neck."""
    return np.tile(head[:2], 2) + np.tile(head[2:] - head[:2], 2) * (0.1, 0, 0.9, 0.4)
