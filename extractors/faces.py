"""Faces, found by MediaPipe's full-range BlazeFace."""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np

from .crops import square
from .detections import Detections, Picture, column, iou, suppress
from .models import compile_model
from .observations import Floats
from .services import BLAZEFACE

_SIDE = 192  # of the model's square input
_STRIDE = 4
_SURE = math.log(0.6 / 0.4)  # MediaPipe's own threshold, as a logit
_SAME = 0.3  # boxes that overlap more are one face
_CLOSE_UP = 4  # face widths
_TILE = 0.4  # of the picture's longer side
_TILE_OVERLAP = 0.25
_CELLS = (np.mgrid[: _SIDE // _STRIDE, : _SIDE // _STRIDE][::-1].reshape(2, -1).T + 0.5) * _STRIDE


class FaceDetector:
    def __init__(self) -> None:
        self._model = compile_model(BLAZEFACE.fetch())

    def __call__(self, picture: Picture) -> Detections:
        """The model misses very small and very large faces, so it looks at three scales."""
        height, width = picture.shape[:2]
        longer = max(height, width)
        size = np.array([width, height])
        parts = [self._look(picture, (size - side) / 2, side)[0] for side in (longer, 2.5 * longer)]
        side = max(_TILE * longer, _SIDE)
        for corner in _tiles(width, height, side) if longer > side else ():
            faces, _ = self._look(picture, corner, side)
            # A face that a tile cuts is whole in the next tile, or large enough to need none.
            low = np.where(corner > 0, corner, -np.inf)
            high = np.where(corner + side < (width - 1, height - 1), corner + side, np.inf)
            parts.append(
                faces[np.flatnonzero(((faces.box[:, :2] > low) & (faces.box[:, 2:] < high)).all(axis=1))]
            )
        faces = Detections.join(parts)
        # Most things that pass for a face from afar do not from close by.
        candidates = faces.box[suppress(faces.box, faces.confidence, _SAME)]
        faces = Detections.join([self.look_closely(picture, box)[0] for box in candidates])
        faces = faces[suppress(faces.box, faces.confidence, _SAME)]
        np.clip(faces.box, 0, (width, height, width, height), out=faces.box)
        return faces

    def look_closely(self, picture: Picture, box: Floats) -> tuple[Detections, Floats]:
        """As `_look`, for the one face in `box`, if there is one."""
        side = _CLOSE_UP * max(*(box[2:] - box[:2]), 1)
        faces, points = self._look(picture, (box[:2] + box[2:] - side) / 2, side)
        rows = np.flatnonzero(iou(faces.box, box[None])[:, 0] > _SAME)[:1]
        return faces[rows], points[rows]

    def of_person(self, picture: Picture, box: Floats) -> Floats | None:
        """The box of the face at the top of a person's box, unless there are none or several."""
        left, top, right, bottom = box
        side = max(right - left, (bottom - top) / 2, 1) * 1.2
        faces = self._look(picture, np.array([(left + right - side) / 2, top - side / 10]), side)[0].box
        middle, height = (faces[:, 0] + faces[:, 2]) / 2, faces[:, 3] - faces[:, 1]
        below_top = (faces[:, 1] - top) / height  # hair or a hat lies between
        faces = faces[(left < middle) & (middle < right) & (below_top > -0.2) & (below_top < 1)]
        return faces[0] if len(faces) == 1 else None

    def _look(self, picture: Picture, corner: Floats, side: float) -> tuple[Detections, Floats]:
        """The faces in one square, best first, and each one's right eye, left eye, nose and mouth."""
        scale = side / _SIDE
        pixels = square(picture, corner, scale, _SIDE)[None, ..., ::-1].astype(np.float32) / 127.5 - 1
        offsets, logits = (output[0] for output in self._model.create_infer_request().infer(pixels).values())
        cells = np.flatnonzero(logits[:, 0] > _SURE)
        offsets = offsets[cells].reshape(-1, 8, 2) * np.float64(scale)
        points = offsets + (_CELLS[cells] * scale + corner)[:, None]
        boxes = np.hstack([points[:, 0] - offsets[:, 1] / 2, points[:, 0] + offsets[:, 1] / 2])
        confidence = 1 / (1 + np.exp(-logits[cells, 0].astype(float)))
        kept = suppress(boxes, confidence, _SAME)
        return Detections(boxes, column(["face"] * len(cells)), confidence)[kept], points[kept, 2:6]


def _tiles(width: int, height: int, side: float) -> Iterator[Floats]:
    def starts(length: int) -> Floats:
        spare = max(length - side, 0)
        return np.linspace(0, spare, math.ceil(round(spare / (side * (1 - _TILE_OVERLAP)), 6)) + 1)

    return (np.array([x, y]) for y in starts(height) for x in starts(width))
