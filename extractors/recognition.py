"""Names faces, and the people whose faces they are, after the nearest example in a gallery."""

from __future__ import annotations

import logging
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from .detections import Picture, area
from .face_embedding import FaceEmbedding
from .faces import FaceDetector
from .models import ModelError
from .observations import Floats
from .pictures import read_picture

# dlib suggests 0.6 for one pair of faces. A stranger is compared with a whole gallery, and many times.
_SAME_PERSON = 0.47
_SMALLEST = 32  # pixels across; smaller faces all look alike to the network


class Recogniser:
    def __init__(self, people: Mapping[str, Sequence[Path]]) -> None:
        self._faces = FaceDetector()
        self._embed = FaceEmbedding()
        self._names: list[str] = []
        known = []
        for name, paths in people.items():
            found = [embedding for path in paths if (embedding := self._example(path)) is not None]
            if not found:
                advice = f"add one from the front, with a face at least {_SMALLEST} pixels wide"
                raise ModelError(f"no picture in {paths[0].parent} shows one clear face; {advice}")
            self._names += [name] * len(found)
            known += found
        self._known = np.array(known)

    def __call__(self, picture: Picture, boxes: Floats) -> dict[str, list[str | None]]:
        return {"name": [self._name(picture, box) for box in boxes]}

    def _name(self, picture: Picture, box: Floats) -> str | None:
        embedding = self._embedding(picture, box)
        if embedding is None:
            embedding = self._embedding(picture, self._faces.of_person(picture, box))
        if embedding is None:
            return None
        distances = np.linalg.norm(self._known - embedding, axis=1)
        return self._names[distances.argmin()] if distances.min() < _SAME_PERSON else None

    def _embedding(self, picture: Picture, box: Floats | None) -> Floats | None:
        if box is None or box[2] - box[0] < _SMALLEST:
            return None
        _, landmarks = self._faces.look_closely(picture, box)
        return self._embed(picture, landmarks[0]) if len(landmarks) else None

    def _example(self, path: Path) -> Floats | None:
        picture = read_picture(path)
        if picture is None:
            raise ModelError(f"cannot read the gallery picture {path}; replace or delete it")
        boxes = self._faces(picture).box
        # Bystanders are small. Of two faces of much the same size, either might be the one meant.
        boxes = boxes[area(boxes) > area(boxes).max(initial=0) / 4]
        embedding = self._embedding(picture, boxes[0]) if len(boxes) == 1 else None
        if embedding is None:
            reason = f"{len(boxes)} faces" if len(boxes) > 1 else "no clear face"
            logging.getLogger("scenewatch").warning("%s shows %s, and is not used", path, reason)
        return embedding
