"""Lines of observations, from a file or posted over HTTP, as frames."""

from __future__ import annotations

from bisect import bisect_left
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
import orjson

from ...extractors.observations import Observations
from ...grammar.vocabulary import Contents
from . import observation_records as records
from .text_file import LONGEST_LINE, NOT_UTF_8, TOO_LONG, quoted
from .timestamps import end_of_last


class Line(NamedTuple):
    offset: int
    number: int
    time: int
    objects: records.Records
    sounds: records.Records

    @classmethod
    def of(cls, offset: int, number: int, time: int, record: dict[str, Any]) -> Line:
        return cls(offset, number, time, _listed(record, "objects"), _listed(record, "sounds"))


def record_of(text: bytes) -> dict[str, Any]:
    try:
        record = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        if len(text) == LONGEST_LINE:
            raise ValueError(TOO_LONG) from None
        if "UTF-8" in error.msg:
            raise ValueError(NOT_UTF_8) from None
        near = quoted(error.doc[max(0, error.pos - 15) : error.pos + 15].strip())
        raise ValueError(f"not one whole JSON object: {error.msg}, near {near}") from None
    if type(record) is not dict or record.get("t") is None:
        raise ValueError('each line must be a JSON object with a time, like {"t": 0.04, "objects": []}')
    return record


def _listed(record: dict[str, Any], key: str) -> records.Records:
    listed = record.get(key)
    if type(listed) is list:
        return listed
    if listed is not None:
        raise ValueError(f"{key!r} must be a list, not {quoted(listed)}")
    if key == "objects":  # other keys are free, but these would be objects that are silently lost
        for other, value in record.items():
            if other != "sounds" and type(value) is list and value and type(value[0]) is dict:
                raise ValueError(f"unknown key {quoted(other)}; did you mean 'objects' or 'sounds'?")
    return []


def frames_of(lines: list[Line], previous: int | None, end: int | None) -> Observations:
    _, _, stated, objects, sounds = zip(*lines, strict=True)
    times, frame = np.unique(np.array(stated, np.int64), return_inverse=True)
    if end is None:
        end = end_of_last(times[-2:].tolist(), previous)
    seen_in, heard_in = (np.repeat(frame, list(map(len, listed))) for listed in (objects, sounds))
    return Observations(
        end=end,
        times=times,
        analysed=np.ones(len(times), bool),
        objects=records.sightings(list(chain.from_iterable(objects)), seen_in),
        sounds=records.sounds(
            list(chain.from_iterable(sounds)), times[heard_in], np.append(times[1:], end)[heard_in]
        ),
    )


def with_names_of(batch: Observations, known: Contents) -> Contents:
    seen, heard = batch.objects, batch.sounds
    levels = (name for name in ("loudness", "decibel") if np.isfinite(getattr(heard, name)).any())
    return Contents(
        objects=known.objects.union(seen.label),
        attributes=known.attributes.union(seen.attributes),
        colors=known.colors.union(filter(None, seen.attributes.get("color", ()))),
        sounds=known.sounds.union(heard.label),
        sound_properties=known.sound_properties.union(levels),
    )


def first_fault(lines: list[Line]) -> tuple[Line, ValueError]:
    """The line with which they become bad, as some limits are passed only by several together."""

    def fault(last: int) -> ValueError | None:
        try:
            frames_of(lines[: last + 1], None, None)
        except ValueError as reason:
            return reason
        return None

    place = bisect_left(range(len(lines)), True, key=lambda last: fault(last) is not None)
    reason = fault(place)
    assert reason
    return lines[place], reason
