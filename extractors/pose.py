"""People with the attribute `keypoints`: x, y and confidence of each of COCO's 17 joints."""

from .services import POSE, Detector
from .yolo import load_yolo


def load() -> Detector:
    return load_yolo(POSE.fetch())
