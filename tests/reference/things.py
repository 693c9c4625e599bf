"""Nodes and relations, and their properties as one window sees them."""

import math
from collections import Counter
from dataclasses import dataclass, field
from statistics import fmean

SECOND = 1_000_000


def fold(name):
    return "".join(letter for letter in name.lower() if letter not in " -_").replace("gray", "grey")


class Word(str):
    """A label or a colour, which equals any spelling of itself."""


@dataclass(frozen=True)
class Span:
    start: int
    end: int

    def overlaps(self, other):
        return self.start < other.end and other.start < self.end


@dataclass
class Moment:
    """A node or a relation in one frame."""

    frame: Span
    values: dict


@dataclass(eq=False)
class Thing:
    kind: str  # object, sound, reading, zone, line, event or relation
    source: str
    start: float
    end: float
    fixed: dict = field(default_factory=dict)  # properties that are the same in every window
    moments: list = field(default_factory=list)
    shape: object = None  # of a zone or a line
    ends: tuple = ()  # of a relation
    same_as: object = None  # the first node of an object that was lost and found

    @property
    def is_place(self):
        return self.kind in ("zone", "line")

    @property
    def identity(self):
        return self.same_as or self

    def properties(self, window):
        if self.is_place:
            return {"source": self.source, **self.fixed}
        end = min(self.end, window.end)
        found = {
            "start": self.start / SECOND,
            "end": end / SECOND,
            "duration": (end - self.start) / SECOND,
            "started": window.start <= self.start,
            "ended": self.end <= window.end,
        }
        if self.kind != "relation":
            found["source"] = self.source
        # A relation that a SEQ looks back to has no frame in the window.
        moments = [moment for moment in self.moments if moment.frame.overlaps(window)] or self.moments
        summary = {"object": _object, "sound": _sound, "relation": _relation}.get(self.kind)
        return found | self.fixed | (summary(moments) if summary else {})


def _column(moments, name):
    return [moment.values[name] for moment in moments if moment.values.get(name) is not None]


def _object(moments):
    last = moments[-1].values
    colours = Counter(_column(moments, "color"))
    return {
        **last["attributes"],
        "label": Word(last["label"]),
        "bounding_box": list(last["box"]),
        "confidence": fmean(_column(moments, "confidence")),
        "color": Word(min(colours, key=lambda name: (-colours[name], name))) if colours else None,
        "speed": fmean(_column(moments, "speed")),
        "direction": _direction(moments),
    }


def _direction(moments):
    vx, vy = (round(fmean(axis), 9) for axis in zip(*_column(moments, "velocity"), strict=True))
    seconds = max(1, (moments[-1].frame.start - moments[0].frame.start) / SECOND)
    if math.hypot(vx, vy) * seconds < 0.1 * diagonal(moments[-1].values["box"]):
        return None
    if abs(vx) >= abs(vy):
        return "right" if vx > 0 else "left"
    return "down" if vy > 0 else "up"


def _sound(moments):
    peaks = {name: max(_column(moments, name), default=None) for name in ("decibel", "loudness")}
    return {"confidence": fmean(_column(moments, "confidence")), **peaks}


def _relation(moments):
    speeds, distances = _column(moments, "speed"), _column(moments, "distance")
    return {"speed": fmean(speeds) if speeds else None, "distance": min(distances, default=None)}


def centre(box):
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def foot(box):
    return (box[0] + box[2]) / 2, box[3]


def diagonal(box):
    return math.dist(box[:2], box[2:])
