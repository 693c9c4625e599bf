"""People with the attribute `keypoints`: x, y and confidence of each of COCO's 17 joints."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from .crops import square
from .detections import Detections, Picture, area, column, iou
from .detectors import default_detector
from .observations import Flags, Floats
from .services import POSE
from .tracker import LIKELY, SURE, WEAKEST
from .yolo import load_yolo

_SEEN = 0.5
_FEWEST_JOINTS = 3
_WHOLE_BODY = 10  # joints
_FLESH = 0.15  # how far a body reaches beyond its joints, as a share of their extent
_SAME_JOINT = 0.1  # of the smaller box's size
_SAME_PERSON = 0.35  # intersection over union of the two models' boxes
_PANE = 160  # pixels
_PANES = _PANE * np.array([(0, 0), (1, 0), (0, 1), (1, 1)])
_MOST_CLOSE_UPS = 16


class PoseDetector:
    """The pose model overlooks distant people, so the object detector finds those and it sees them close."""

    def __init__(self) -> None:
        self._model = load_yolo(POSE.fetch())
        self._objects = default_detector()

    def __call__(self, picture: Picture) -> Detections:
        near, others = self.glance(picture), self._objects(picture)
        others = others[others.label == "person"]
        rival = ((iou(near.box, others.box) >= _SAME_PERSON) * others.confidence).max(axis=1, initial=0)
        near = near[near.confidence >= np.minimum(rival, SURE)]
        others = others[iou(others.box, near.box).max(axis=1, initial=0) < _SAME_PERSON]
        joints = np.zeros((len(others), 17, 3))
        likely = np.flatnonzero(others.confidence >= LIKELY)
        likely = likely[np.argsort(-area(others.box[likely]), kind="stable")][:_MOST_CLOSE_UPS]
        for first in range(0, len(likely), len(_PANES)):
            rows = likely[first : first + len(_PANES)]
            joints[rows] = self._close_ups(picture, others.box[rows])
        # A doubtful person without joints is more often a coat on a hook: it may only continue a track.
        believed = (others.confidence >= SURE) | (joints[..., 2].max(axis=1) >= _SEEN)
        confidence = np.where(believed, others.confidence, WEAKEST)
        others = replace(others, confidence=confidence, attributes={"keypoints": column(list(joints))})
        return _distinct(Detections.join([near, others]))

    def glance(self, picture: Picture) -> Detections:
        return by_joints(self._model.glance(picture))

    def _close_ups(self, picture: Picture, boxes: Floats) -> Floats:
        """The joints in up to four boxes, which are enlarged side by side on one sheet."""
        scales = 1.15 * np.maximum((boxes[:, 2:] - boxes[:, :2]).max(axis=1), 1) / _PANE
        corners = (boxes[:, :2] + boxes[:, 2:] - _PANE * scales[:, None]) / 2
        sheet = np.zeros((2 * _PANE, 2 * _PANE, 3), np.uint8)
        for (x, y), corner, scale in zip(_PANES, corners, scales, strict=False):
            sheet[y : y + _PANE, x : x + _PANE] = square(picture, corner, scale, _PANE)
        found = self._model.glance(sheet)
        joints = np.zeros((len(boxes), 17, 3))
        for row, (pane, corner, scale) in enumerate(zip(_PANES, corners, scales, strict=False)):
            origin = corner - pane * scale
            fit = iou(found.box * scale + np.tile(origin, 2), boxes[row, None])[:, 0]
            if fit.max(initial=0) > 0.5:
                joints[row] = found.attributes["keypoints"][fit.argmax()] * (scale, scale, 1) + (*origin, 0)
        return joints


def by_joints(people: Detections) -> Detections:
    """Corrects boxes, which must come best first, by their joints.

    Around a seated or lying body the model's box often takes in furniture, or comes twice.
    """
    points, seen = _joints(people)
    count = seen.sum(axis=1)

    low, high = points.min(axis=1), points.max(axis=1)
    flesh = _FLESH * (high - low).max(axis=1, keepdims=True)
    tight = np.clip(people.box, np.tile(low - flesh, 2), np.tile(high + flesh, 2))
    box = np.where(((count >= _WHOLE_BODY) & (area(tight) > 1))[:, None], tight, people.box)

    return _distinct(replace(people, box=box)[count >= _FEWEST_JOINTS])


def _distinct(people: Detections) -> Detections:
    """Without those who have mostly the joints of someone before them."""
    points, seen = _joints(people)
    size = np.sqrt(area(people.box))
    reach = _SAME_JOINT * np.minimum(size[:, None], size)[..., None]
    shared = (np.linalg.norm(points[:, None] - points, axis=3) < reach) & seen[:, None] & seen
    return people[np.flatnonzero(~np.triu(shared.sum(axis=2) > seen.sum(axis=1) / 2, 1).any(axis=0))]


def _joints(people: Detections) -> tuple[Floats, Flags]:
    joints = np.array(people.attributes["keypoints"].tolist()).reshape(-1, 17, 3)
    return joints[..., :2], joints[..., 2] >= _SEEN
