"""People with the attribute `keypoints`: x, y and confidence of each of COCO's 17 joints."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from .detections import Detections, Picture, area
from .services import POSE
from .yolo import load_yolo

_SEEN = 0.5
_FEWEST_JOINTS = 3
_WHOLE_BODY = 10  # joints
_FLESH = 0.15  # how far a body reaches beyond its joints, as a share of their extent
_SAME_JOINT = 0.1  # of the smaller box's size


class PoseDetector:
    def __init__(self) -> None:
        self._model = load_yolo(POSE.fetch())

    def __call__(self, picture: Picture) -> Detections:
        return by_joints(self._model(picture))

    def glance(self, picture: Picture) -> Detections:
        return by_joints(self._model.glance(picture))


def by_joints(people: Detections) -> Detections:
    """Corrects boxes, which must come best first, by their joints.

    Around a seated or lying body the model's box often takes in furniture, or comes twice.
    """
    joints = np.array(people.attributes["keypoints"].tolist()).reshape(-1, 17, 3)
    points, seen = joints[..., :2], joints[..., 2] >= _SEEN
    count = seen.sum(axis=1)

    low, high = points.min(axis=1), points.max(axis=1)
    flesh = _FLESH * (high - low).max(axis=1, keepdims=True)
    tight = np.clip(people.box, np.tile(low - flesh, 2), np.tile(high + flesh, 2))
    box = np.where(((count >= _WHOLE_BODY) & (area(tight) > 1))[:, None], tight, people.box)

    size = np.sqrt(area(box))
    apart = np.linalg.norm(points[:, None] - points, axis=3) / np.minimum(size[:, None], size)[..., None]
    shared = ((apart < _SAME_JOINT) & seen[:, None] & seen).sum(axis=2)
    repeated = np.triu(shared > count / 2, 1).any(axis=0)
    return replace(people, box=box)[(count >= _FEWEST_JOINTS) & ~repeated]
