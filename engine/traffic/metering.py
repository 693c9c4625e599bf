"""Sums up the vehicles of a window, for each camera and direction."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np
import shapely

from ...extractors.observations import SECOND, Ints
from ...grammar.checked import Checked, Nodes
from ...grammar.traffic import COLUMNS
from ...grammar.vocabulary import DIRECTIONS, ROAD_VEHICLES, Kind, fold
from ...matcher.answers import Answer
from ...matcher.evidence import Row
from ...matcher.stretch import Stretch
from .. import staging
from ..inputs import Input
from ..scene import Scene, View
from .levels import level_of, volume_to_capacity

_LONGEST_FRAME = 10 * SECOND
_LANE = 3.5  # metres
_NARROWEST, _WIDEST = 2.5, 5.5  # metres of a zone's width for each lane, with a share of the shoulder


class _Vehicle(NamedTuple):
    """As `grammar.traffic.listing` has it. Without a `zone` there is no stay."""

    source: str
    id: int | str
    label: str
    direction: str | None
    speed: float
    zone: str | None
    entered: float
    left: float
    speed_inside: float


@dataclass(frozen=True)
class _Gauge:
    """One direction's zone."""

    lane_km: float | None
    speed_limit: float | None


@dataclass(frozen=True)
class _Camera:
    gauges: Mapping[str, _Gauge]
    has_ground: bool
    has_speeds: bool
    has_own_pace: bool  # its frames come at a stated rate, however slow


class Meter:
    def __init__(self, checked: Checked, inputs: Mapping[str, Input], scene: Scene) -> None:
        self.listing = replace(checked, headings=("vehicles",))  # what the store is asked
        self._takes_anything = Nodes(Kind.OBJECT) in checked.sorts
        if scene.roads:
            from .stations import surveyed

            scene = surveyed(scene, inputs)
        self._cameras = {
            name: _camera(scene.sources.get(name, each.view), bool(each.source and each.source.stills))
            for name, each in inputs.items()
            if each.facts.has_frames
        }

    def read(
        self, answers: list[Answer], stretch: Stretch, spans: Mapping[str, tuple[int, int]], known_from: int
    ) -> list[Answer]:
        """`spans` has where each source begins, and how far it has been read."""
        outages = stretch.nodes_at(stretch.select(Nodes(Kind.OUTAGE)))
        read = []
        for answer in answers:
            vehicles = defaultdict[str, list[_Vehicle]](list)
            for each in dict.fromkeys(map(_Vehicle._make, answer.rows[0]["vehicles"])):
                if each.source and (not self._takes_anything or fold(each.label) in ROAD_VEHICLES):
                    vehicles[each.source].append(each)
            down = {node.source for node in outages if node.start < answer.end and answer.start < node.end}
            rows: list[Row] = []
            for name, camera in self._cameras.items():
                start, end = max(answer.start, spans[name][0]), min(answer.end, spans[name][1])
                is_down = name in down or answer.start < known_from
                is_blank = start >= end or not (
                    camera.has_own_pace or _has_frames(stretch.frames[name], start, end)
                )
                if is_down or is_blank:
                    note = "outage" if is_down else "no footage"
                    rows += (_row(name, way, note=note) for way in camera.gauges or [None])
                elif camera.gauges:
                    rows += _by_zone(name, camera, vehicles[name], start / SECOND, end / SECOND)
                else:
                    rows += _by_movement(name, camera, vehicles[name])
            if answer.shed:
                rows = [row | {"note": row["note"] or "frames shed"} for row in rows]
            read.append(replace(answer, rows=rows, spans=[(answer.start, answer.end)] * len(rows)))
        return read


def _has_frames(frames: Ints, start: int, end: int) -> bool:
    """Posted observations have no outages: when their detector stops, its last frame just lasts."""
    frames = frames[slice(*np.searchsorted(frames, [start, end]))]
    return len(frames) > 0 and np.diff([start, *frames.tolist(), end]).max() <= _LONGEST_FRAME


def _row(source: str, direction: str | None, **values: Any) -> Row:
    return dict.fromkeys(COLUMNS) | {"source": source, "direction": direction} | values


def _by_zone(name: str, camera: _Camera, vehicles: list[_Vehicle], start: float, end: float) -> Iterator[Row]:
    """Density is the time that vehicles spent there, and speed the distance that they covered in it."""
    for zone, gauge in camera.gauges.items():
        stays = [each for each in vehicles if each.zone == zone]
        seconds = [each.left - max(each.entered, start) for each in stays]
        row = _row(name, zone, count=len({each.id for each in stays}))
        if camera.has_speeds and sum(seconds) > 0:
            row["speed"] = round(fmean([each.speed_inside for each in stays], seconds), 1)
        if gauge.lane_km is None:
            yield row | {"note": "zone off the ground" if camera.has_ground else "no ground"}
            continue
        density = sum(seconds) / (end - start) / gauge.lane_km
        row["density"] = round(density, 1)
        if gauge.speed_limit is None:
            yield row | {"note": "no speed limit"}
            continue
        ratio = volume_to_capacity(density, row["speed"], gauge.speed_limit)
        yield row | {"ratio": ratio, "level": level_of(ratio)}


def _by_movement(name: str, camera: _Camera, vehicles: list[_Vehicle]) -> Iterator[Row]:
    """Nothing tells a queue from parked cars here, or an empty lane from one out of sight: so no level."""
    note = "no traffic zones" if camera.has_ground else "no ground"
    if not vehicles:
        yield _row(name, None, count=0, note=note)
    for way in (*DIRECTIONS, None):
        if speeds := {each.id: each.speed for each in vehicles if each.direction == way}:
            speed = round(fmean(speeds.values()), 1) if camera.has_speeds else None
            yield _row(name, way, count=len(speeds), speed=speed, note=note)


def _camera(view: View, stills: bool) -> _Camera:
    gauges = {zone: _Gauge(_lane_km(view, zone), way.speed_limit) for zone, way in view.traffic.items()}
    return _Camera(
        gauges, view.ground is not None, view.ground is not None and not stills, bool(stills or view.fps)
    )


def _lane_km(view: View, zone: str) -> float | None:
    layout = staging.layout(view, None)
    if layout.ground is None:
        return None
    seen = shapely.Polygon(layout.zones[zone]) & shapely.box(0, 0, *(view.size or (1e9, 1e9)))
    if not seen.area or np.isnan(layout.on_ground(shapely.get_coordinates(seen))).any():
        return None
    polygon, width = shapely.transform(seen, layout.on_ground), _LANE
    if lanes := view.traffic[zone].lanes:
        sides = np.diff(shapely.get_coordinates(shapely.oriented_envelope(polygon))[:3], axis=0)
        across = min(np.hypot(*sides.T) / lanes, key=lambda each: abs(each - _LANE))
        # Otherwise the zone covers only some of the road's lanes.
        width = across if _NARROWEST <= across <= _WIDEST else _LANE
    return float(polygon.area / width / 1000)
