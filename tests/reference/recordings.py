"""Observation files and sensor logs to nodes."""

import csv
import json
import math
from collections import Counter
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from pathlib import Path

import numpy as np
from shapely import LineString, Polygon

from .things import SECOND, Moment, Span, Thing, Word, centre, foot

OWN_FIELDS = ("id", "label", "box", "confidence", "color")


@dataclass
class Settings:
    debounce: int
    lost: int
    remember: int
    causal: bool  # latency = 'low'


@dataclass
class Recording:
    name: str
    start: int
    end: int
    nodes: list
    frames: list = field(default_factory=list)
    to_ground: object = None  # a function from pixels to metres


def read(name, path, view, offset, settings):
    """`offset` is how long after the earliest source this one starts."""
    if Path(path).suffix == ".csv":
        return _sensor(name, path, offset)
    lines = [json.loads(line) for line in Path(path).read_text().splitlines()]
    by_time = _by_time(lines, "t", offset)
    frames = _spans(list(by_time))
    objects = [
        {seen["id"]: seen for line in same for seen in line.get("objects", ())} for same in by_time.values()
    ]
    sounds = [
        {heard["label"]: heard for line in same for heard in line.get("sounds", ())}
        for same in by_time.values()
    ]
    to_ground = _homography(view["ground"]) if "ground" in view else None

    nodes = [*_tracks(name, frames, objects, settings), *_episodes(name, frames, sounds)]
    for node in nodes:
        if node.kind == "object":
            _add_motion(node, to_ground, settings.causal)
    for kind, make in (("zone", Polygon), ("line", LineString)):
        for title, points in view.get(f"{kind}s", {}).items():
            nodes.append(
                Thing(kind, name, -math.inf, math.inf, {"id": title, "name": title}, shape=make(points))
            )
    return Recording(name, offset, frames[-1].end, nodes, frames, to_ground)


def _by_time(rows, key, offset):
    times = groupby(rows, lambda row: round(float(row[key]) * SECOND) + offset)
    return {time: list(same) for time, same in times}


def _spans(times):
    last = times[-1] - times[-2] if len(times) > 1 else SECOND
    return [Span(start, end) for start, end in pairwise([*times, times[-1] + last])]


def _sensor(name, path, offset):
    by_time = _by_time(csv.DictReader(Path(path).read_text().splitlines()), "time", offset)
    spans = _spans(list(by_time))
    nodes = [
        Thing("reading", name, span.start, span.end, {key: _cell(row[key]) for key in row if key != "time"})
        for span, rows in zip(spans, by_time.values(), strict=True)
        for row in rows
    ]
    return Recording(name, offset, spans[-1].end, nodes)


def _cell(text):
    try:
        return json.loads(text)
    except ValueError:
        return text or None


def _tracks(source, frames, objects, settings):
    for track in dict.fromkeys(track for seen in objects for track in seen):
        visits = []  # each is the indexes of the frames in which one node was seen
        for index in (index for index, seen in enumerate(objects) if track in seen):
            unseen = frames[index].start - frames[visits[-1][-1]].end if visits else math.inf
            if unseen == 0 or unseen < settings.lost:
                visits[-1].append(index)
            else:
                visits.append([index])
        before = None
        for visit in visits:
            moments = _moments(frames, {index: objects[index][track] for index in visit}, settings)
            node = Thing(
                "object", source, moments[0].frame.start, moments[-1].frame.end, {"id": track}, moments
            )
            if before and node.start - before.end <= settings.remember:
                node.same_as = before.identity
            yield (before := node)


def _moments(frames, sightings, settings):
    last = max(sightings)
    if settings.causal:
        unseen = frames[last].end
        last = max(last, *(i for i, frame in enumerate(frames) if frame.start - unseen < settings.lost))
    moments, votes, values = [], Counter(), {"label": None, "color": None, "attributes": {}}
    for index in range(min(sightings), last + 1):
        values = dict(values)
        if seen := sightings.get(index):
            label = seen["label"].lower()
            votes[label] += 1
            if votes[label] > votes[values["label"]]:
                values["label"] = label
            if seen.get("color"):
                values["color"] = seen["color"].lower().replace("gray", "grey")
            others = {
                key: value for key, value in seen.items() if key not in OWN_FIELDS and value is not None
            }
            values |= {"box": seen["box"], "confidence": seen.get("confidence", 1)}
            values["attributes"] = values["attributes"] | others
        elif not settings.causal:
            path = [(frames[i].start, sighting["box"]) for i, sighting in sightings.items()]
            values["box"] = _between(path, frames[index].start)
        moments.append(Moment(frames[index], values))
    return moments


def _between(path, time):
    """The point of a path of (time, coordinates) at a time within it."""
    for (t0, a), (t1, b) in pairwise(path):
        if t0 <= time <= t1:
            return [(x * (t1 - time) + y * (time - t0)) / (t1 - t0) for x, y in zip(a, b, strict=True)]
    return path[0][1]


def _add_motion(node, to_ground, causal):
    pixels = [(moment.frame.start, centre(moment.values["box"])) for moment in node.moments]
    metres = to_ground and [
        (moment.frame.start, to_ground(foot(moment.values["box"]))) for moment in node.moments
    ]

    def velocity(path, time):
        earlier, later = (SECOND, 0) if causal else (SECOND // 2, SECOND // 2)
        t0, t1 = max(time - earlier, path[0][0]), min(time + later, path[-1][0])
        moves = zip(_between(path, t0), _between(path, t1), strict=True)
        return [(b - a) * SECOND / (t1 - t0) if t1 > t0 else 0 for a, b in moves]

    for moment in node.moments:
        time = moment.frame.start
        moment.values["velocity"] = velocity(pixels, time)
        moment.values["speed"] = (
            math.hypot(*velocity(metres, time)) * 3.6 if metres else math.hypot(*velocity(pixels, time))
        )


def _homography(ground):
    """From exactly four points."""
    rows, targets = [], []
    for (x, y), (u, v) in zip(ground["pixels"], ground["metres"], strict=True):
        rows += [[x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y]]
        targets += [u, v]
    a, b, c, d, e, f, g, h = np.linalg.solve(rows, targets).tolist()

    def to_ground(point):
        x, y = point
        return (a * x + b * y + c) / (g * x + h * y + 1), (d * x + e * y + f) / (g * x + h * y + 1)

    return to_ground


def _episodes(source, frames, sounds):
    for label in dict.fromkeys(label for heard in sounds for label in heard):
        for present, run in groupby(
            zip(frames, sounds, strict=True), lambda pair, label=label: label in pair[1]
        ):
            if present:
                moments = [Moment(frame, {"confidence": 1} | heard[label]) for frame, heard in run]
                start, end = moments[0].frame.start, moments[-1].frame.end
                yield Thing("sound", source, start, end, {"label": Word(label.lower())}, moments)
