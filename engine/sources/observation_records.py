"""The JSON objects of an observation file as columns.

Each function works on a whole batch with a few loops that run in C, and raises ValueError with a
reason but no place. The reader finds the line by calling it again on each.
"""

from __future__ import annotations

from collections.abc import Callable, Collection
from itertools import chain, repeat
from operator import itemgetter
from types import NoneType
from typing import Any

import numpy as np

from ...extractors.detections import column
from ...extractors.observations import Floats, Ints, Sightings, Sounds
from .recorded import CROWDED, NO_ID, bad_boxes, crowded
from .text_file import quoted

Records = list[dict[str, Any]]

_BUILT_IN = {"id", "label", "box", "confidence"}
_NUMBERS = {int, float}
_MOST_PROPERTIES = 200  # each is a column as long as all the objects


def check_properties(names: Collection[str]) -> None:
    if len(names) > _MOST_PROPERTIES:
        raise ValueError(f"the objects may have at most {_MOST_PROPERTIES} different properties in all")


def sightings(objects: Records, frame: Ints) -> Sightings:
    _expect(objects, {dict}, "each of 'objects' must be a JSON object")
    keys: set[str] = set().union(*objects)
    check_properties(keys := keys - _BUILT_IN)
    attributes = {key: _values(objects, key) for key in sorted(keys)}
    if colours := attributes.pop("colour", None):
        attributes["color"] = [
            c or other for c, other in zip(_values(objects, "color"), colours, strict=True)
        ]
    if "color" in attributes:
        _expect(attributes["color"], {str, NoneType}, "'color' must be text")
        attributes["color"] = _trimmed(attributes["color"])
    ids = _ids(objects)
    if NO_ID in ids and crowded(frame, column(ids) == NO_ID).any():
        raise ValueError(CROWDED)
    return Sightings(
        frame=frame,
        track=column(ids),
        label=column(_labels(objects, "an object")),
        box=_boxes(objects),
        confidence=_confidences(objects),
        attributes={key: column(values) for key, values in attributes.items()},
    )


def sounds(heard: Records, start: Ints, end: Ints) -> Sounds:
    _expect(heard, {dict}, "each of 'sounds' must be a JSON object")
    labels, texts = _labels(heard, "a sound"), _values(heard, "text")
    _expect(texts, {str, NoneType}, "'text' must be text")
    # Of one sound listed twice in a frame, the later wins.
    rows = sorted(
        {key: row for row, key in enumerate(zip(start.tolist(), labels, texts, strict=True))}.values()
    )
    return Sounds(
        start=start[rows],
        end=end[rows],
        label=column(labels)[rows],
        confidence=_confidences(heard)[rows],
        loudness=_numbers(heard, "loudness")[rows],
        decibel=_numbers(heard, "decibel")[rows],
        text=column(texts)[rows],
    )


def _values(records: Records, key: str) -> list[Any]:
    try:
        return list(map(itemgetter(key), records))
    except KeyError:
        return list(map(dict.get, records, repeat(key)))


def _expect(values: list[Any], types: set[type], rule: str) -> set[type]:
    found = set(map(type, values))
    if not found <= types:
        raise _broken(rule, values, lambda value: type(value) not in types)
    return found


def _broken(rule: str, values: list[Any], breaks: Callable[[Any], bool]) -> ValueError:
    value = next(filter(breaks, values))
    return ValueError(rule if value is None else f"{rule}, not {quoted(value)}")


def _ids(objects: Records) -> list[Any]:
    rule = "'id' must be a whole number or text"
    ids = _values(objects, "id")
    if _expect(ids, {int, float, str, NoneType}, rule) & {float, NoneType}:
        ids = [NO_ID if i is None else int(i) if type(i) is float and i.is_integer() else i for i in ids]
        _expect(ids, {int, str}, rule)
    # The store's integers have 64 bits, and a longer id is as good as text.
    if too_long := {i for i in set(ids) if type(i) is int and not -(2**63) <= i < 2**63}:
        ids = [str(i) if i in too_long else i for i in ids]
    return ids


def _labels(records: Records, what: str) -> list[str]:
    rule = f"{what} needs a 'label' that is a name"
    labels = _values(records, "label")
    _expect(labels, {str}, rule)
    labels = _trimmed(labels)
    if not all(labels):
        raise ValueError(rule)
    return labels


def _trimmed(names: list[Any]) -> list[Any]:
    """None for a blank. Equal names become one string, which makes later comparisons quick."""
    trimmed = {name: (name and name.strip()) or None for name in set(names)}
    return list(map(trimmed.__getitem__, names))


def _boxes(objects: Records) -> Floats:
    rule = "an object needs a 'box' of four numbers [x1, y1, x2, y2] with x1 <= x2 and y1 <= y2"
    stated = _values(objects, "box")
    _expect(stated, {list}, rule)
    if set(map(len, stated)) - {4}:
        raise _broken(rule, stated, lambda box: len(box) != 4)
    try:
        boxes = np.fromiter(chain.from_iterable(stated), np.float64, 4 * len(stated)).reshape(-1, 4)
    except (TypeError, ValueError):
        raise _broken(rule, stated, lambda box: not set(map(type, box)) <= _NUMBERS) from None
    if (bad := bad_boxes(boxes)).any():
        raise ValueError(f"{rule}, not {quoted(stated[bad.argmax()])}")
    return boxes


def _numbers(records: Records, key: str) -> Floats:
    """NaN where there is none."""
    values = _values(records, key)
    _expect(values, {*_NUMBERS, NoneType}, f"{key!r} must be a number")
    return np.fromiter(values, np.float64, len(values))


def _confidences(records: Records) -> Floats:
    confidence = _numbers(records, "confidence")
    confidence[np.isnan(confidence)] = 1.0
    if (bad := (confidence < 0) | (confidence > 1)).any():
        raise ValueError(f"'confidence' must be from 0 to 1, not {confidence[bad.argmax()]:g}")
    return confidence
