"""The built-in names of objects and colours."""

import re
from functools import lru_cache

COCO: tuple[str, ...] = (
    "person", "bicycle", "car", "motorcycle", "airplane", "bus", "train", "truck", "boat", "traffic light",
    "fire hydrant", "stop sign", "parking meter", "bench", "bird", "cat", "dog", "horse", "sheep", "cow",
    "elephant", "bear", "zebra", "giraffe", "backpack", "umbrella", "handbag", "tie", "suitcase", "frisbee",
    "skis", "snowboard", "sports ball", "kite", "baseball bat", "baseball glove", "skateboard", "surfboard",
    "tennis racket", "bottle", "wine glass", "cup", "fork", "knife", "spoon", "bowl", "banana", "apple",
    "sandwich", "orange", "broccoli", "carrot", "hot dog", "pizza", "donut", "cake", "chair", "couch",
    "potted plant", "bed", "dining table", "toilet", "tv", "laptop", "mouse", "remote", "keyboard",
    "cell phone", "microwave", "oven", "toaster", "sink", "refrigerator", "book", "clock", "vase", "scissors",
    "teddy bear", "hair drier", "toothbrush",
)  # fmt: skip

COLORS: tuple[str, ...] = (
    "black", "white", "grey", "red", "orange", "yellow", "green", "blue", "purple", "pink", "brown",
)  # fmt: skip

_WITHOUT_SEPARATORS = str.maketrans("", "", " -_")


def folded(name: str) -> str:
    """The form in which queries name a label or a service."""
    return name.lower().translate(_WITHOUT_SEPARATORS)


_LOOK_ALIKE = (
    ("car", "truck", "bus", "van", "train", "boat"),
    ("bicycle", "motorcycle"),
    ("cat", "dog", "horse", "sheep", "cow", "bear"),
    ("backpack", "handbag", "suitcase"),
    ("chair", "couch", "bench"),
)
DENIAL = "!"  # begins the family of a label such as `not_hat`, which is a change of state and no flicker
_FAMILIES = {label: labels[0] for labels in _LOOK_ALIKE for label in labels}


@lru_cache(maxsize=4096)
def family(label: str) -> str:
    """One name for the labels between which a detector wavers from frame to frame."""
    if re.match(r"(no|not|without)[ _-]", label, re.IGNORECASE):
        return DENIAL + folded(label)
    return _FAMILIES.get(folded(label), folded(label))
