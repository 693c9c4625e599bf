"""What a detector finds in one picture."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .labels import family
from .observations import Floats, Values

Picture = NDArray[np.uint8]  # upright, height x width x BGR

_SAME_OBJECT = 0.6  # the intersection over union of two boxes of one family
_SAME_BOX = 0.85  # and of any two


def column(values: Sequence[Any]) -> Values:
    """One object for each value, even where the values are themselves sequences."""
    return np.fromiter(values, object, len(values))


@dataclass(frozen=True)
class Detections:
    box: Floats = field(default_factory=lambda: np.empty((0, 4)))  # x1, y1, x2, y2 in the picture's pixels
    label: Values = field(default_factory=lambda: np.empty(0, object))
    confidence: Floats = field(default_factory=lambda: np.empty(0))
    attributes: dict[str, Values] = field(default_factory=dict)  # one `column` for each

    def __len__(self) -> int:
        return len(self.box)

    def __getitem__(self, rows: NDArray[Any]) -> Detections:
        attributes = {name: values[rows] for name, values in self.attributes.items()}
        return Detections(self.box[rows], self.label[rows], self.confidence[rows], attributes)

    @staticmethod
    def join(parts: Sequence[Detections]) -> Detections:
        """An attribute that a part lacks is None in its rows."""
        if len(parts) < 2:
            return parts[0] if parts else Detections()
        names = dict.fromkeys(name for part in parts for name in part.attributes)
        return Detections(
            np.concatenate([part.box for part in parts]),
            np.concatenate([part.label for part in parts]),
            np.concatenate([part.confidence for part in parts]),
            {
                name: np.concatenate([part.attributes.get(name, np.full(len(part), None)) for part in parts])
                for name in names
            },
        )


def ranked(box: Floats, scores: Floats, names: Values) -> Detections:
    """Boxes with a score for each class, as detections of their best and second-best labels."""
    order = np.argsort(-scores, axis=1, kind="stable")
    second = names[order[:, 1]] if len(names) > 1 else np.full(len(box), None)
    return Detections(box, names[order[:, 0]], scores.max(axis=1), {"second_label": second})


def area(boxes: Floats) -> Floats:
    return (boxes[..., 2] - boxes[..., 0]) * (boxes[..., 3] - boxes[..., 1])


def shared_area(a: Floats, b: Floats) -> Floats:
    """Of each box of `a` with each of `b`."""
    one, other = a.T[:, :, None], b.T.copy()[:, None]  # NumPy is slow along a last axis of two
    width, height = np.maximum(np.minimum(one[2:], other[2:]) - np.maximum(one[:2], other[:2]), 0)
    return width * height


def iou(a: Floats, b: Floats) -> Floats:
    """Intersection over union of each box of `a` with each of `b`."""
    shared = shared_area(a, b)
    return shared / np.maximum(area(a)[:, None] + area(b) - shared, 1e-12)


def suppress(boxes: Floats, confidence: Floats, overlap: float) -> NDArray[np.intp]:
    """Non-maximum suppression: the rows to keep, best first."""
    import cv2  # which the checker and the matcher can do without

    sized: Any = np.hstack([boxes[:, :2], boxes[:, 2:] - boxes[:, :2]]).astype(float)
    return np.array(cv2.dnn.NMSBoxes(sized, confidence.tolist(), 0, overlap), np.intp)


def distinct(boxes: Floats, confidence: Floats, labels: Values) -> NDArray[np.intp]:
    """The best row for each object, best first."""
    numbers: dict[str, int] = {}
    kinds = np.array([numbers.setdefault(family(label), len(numbers)) for label in labels])
    kept = suppress(boxes + kinds[:, None] * (boxes.max(initial=0) + 1), confidence, _SAME_OBJECT)
    kept = kept[(boxes[kept, 2:] - boxes[kept, :2]).min(axis=1) >= 1]
    return kept[~np.triu(iou(boxes[kept], boxes[kept]) > _SAME_BOX, 1).any(axis=0)]
