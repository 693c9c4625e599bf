"""The rule library: what people and vehicles do, after the rules of the VidCEP thesis."""

from __future__ import annotations

from typing import Literal

import numpy as np

from ..extractors.observations import Flags, Floats, Ints
from ..grammar.vocabulary import DIRECTIONS, ROAD_VEHICLES
from . import spatial
from .bodies import Bodies, Zone
from .footage import MOVING, bearing, lengths
from .rules import Distance, Share, Speed, ZoneName, rule

_RUNNING = 1.5  # diagonals per second: about 10 km/h for an adult
_SAME_WAY = np.cos(np.radians(45))
_JUST_NOW = 1.0  # seconds for which a change, such as passing, is said to hold


@rule(aliases=["SITS", "SITTING_ON"])
def sitting(person: Bodies, seat: Bodies, *, overlap: Share = 0.5) -> Flags:
    fits = person.is_a("person") & seat.is_a("chair", "couch", "bench", "bed")
    return fits & spatial.overlap(person, seat, overlap=overlap)


@rule(aliases=["RIDES", "HORSE_RIDING", "BIKE_RIDING"])
def riding(person: Bodies, mount: Bodies, *, overlap: Share = 0.2) -> Flags:
    fits = person.is_a("person") & mount.is_a("horse", "bicycle", "motorcycle")
    astride = spatial.overlap(person, mount, overlap=overlap) & spatial.above(person, mount)
    keeps_up = lengths(person.velocity - mount.velocity) <= lengths(mount.velocity) / 2
    return fits & astride & _moves(mount) & keeps_up


@rule(aliases=["WALKS"])
def walking(person: Bodies, *, speed: Speed = None) -> Flags:
    return person.is_a("person") & _moves(person, speed) & (person.pace < _RUNNING)


@rule(aliases=["PASSES_BY", "OVERTAKES"])
def pass_by(a: Bodies, b: Bodies, *, distance: Distance = None) -> Flags:
    span = np.minimum(np.minimum(a.age, b.age), _JUST_NOW)
    heading = _heading(a)
    was_behind = _dot(a.ago(span).centre - b.ago(span).centre, heading) < 0
    is_ahead = _dot(a.centre - b.centre, heading) >= 0
    not_oncoming = ~_moves(b) | (_dot(heading, _heading(b)) > _SAME_WAY)
    return _moves(a) & not_oncoming & was_behind & is_ahead & _within_reach(a, b, distance)


@rule(aliases=["FOLLOWING"])
def follows(a: Bodies, b: Bodies, *, distance: Distance = None) -> Flags:
    heading, gap = _heading(b), b.centre - a.centre
    ahead = _dot(gap, heading)
    aside = lengths(gap - heading * ahead[:, None])
    together = _moves(a) & _moves(b) & (_dot(_heading(a), heading) > _SAME_WAY)
    in_line = (aside < ahead) & (aside <= np.maximum(a.diagonal, b.diagonal) / 3)
    return together & in_line & _within_reach(a, b, distance)


@rule(aliases=["CHANGES_LANE"])
def lane_change(vehicle: Bodies, lane: Zone) -> Flags:
    """Into `lane`, from a zone beside it rather than through one of its ends."""
    now, before = vehicle.foot, vehicle.ago(_JUST_NOW).foot
    left_another = np.zeros(len(vehicle), bool)
    for other in vehicle.zones.values():
        left_another |= other.holds(before) & ~other.holds(now)
    corners = np.array(lane.polygon.exterior.coords)[:-1]
    axis = np.linalg.svd(corners - corners.mean(0))[2][:1]
    extent, along = _dot(corners, axis), _dot(before, axis)
    beside = (extent.min() < along) & (along < extent.max())
    lengthwise = np.abs(_dot(_heading(vehicle), axis)) > _SAME_WAY
    return _is_vehicle(vehicle) & lane.holds(now) & ~lane.holds(before) & left_another & beside & lengthwise


@rule(aliases=["HIGH_TRAFFIC"], classes=ROAD_VEHICLES)
def high_volume_traffic(vehicle: Bodies, *, count: float = 5, zone: ZoneName = None) -> Flags:
    counted = _is_vehicle(vehicle) & _in_zone(vehicle, zone)
    return counted & (vehicle.count(counted) > count)


@rule(aliases=["LOW_TRAFFIC"], classes=ROAD_VEHICLES)
def low_volume_traffic(vehicle: Bodies, *, count: float = 5, zone: ZoneName = None) -> Flags:
    counted = _is_vehicle(vehicle) & _in_zone(vehicle, zone)
    return counted & (vehicle.count(counted) <= count)


@rule(aliases=["PARKED"])
def parked_in(vehicle: Bodies, slot: Zone, *, overlap: Share = 0.5) -> Flags:
    parked = stopped(vehicle)
    parked[parked] = spatial.overlap(vehicle[parked], slot, overlap=overlap)
    return parked


@rule(aliases=["PARKING_SLOT_TAKEN", "PARKING_SLOT_FULL"], classes=ROAD_VEHICLES)
def slot_taken(slot: Zone, *, overlap: Share = 0.5) -> Flags:
    return slot.count(parked_in(slot.objects, slot, overlap=overlap)) > 0


@rule(aliases=["PARKING_SLOT_FREE", "PARKING_SLOT_VACANT"], classes=ROAD_VEHICLES)
def slot_free(slot: Zone, *, overlap: Share = 0.5) -> Flags:
    return ~slot_taken(slot, overlap=overlap)


@rule(aliases=["JAYWALKS"])
def jaywalking(person: Bodies, road: Zone, *, crossing: ZoneName = None) -> Flags:
    on_road = person.is_a("person") & road.holds(person.foot)
    return on_road if crossing is None else on_road & ~_in_zone(person, crossing)


@rule(aliases=["VEHICLE_DIRECTION"], directions=DIRECTIONS)
def moving(thing: Bodies, *, speed: Speed = None) -> Ints:
    return _moves(thing, speed) * (bearing(thing.velocity) + 1)


@rule(aliases=["VEHICLE_SPEED"])
def speeding(vehicle: Bodies, *, speed: Speed) -> Flags:
    return _is_vehicle(vehicle) & _moves(vehicle, speed)


@rule(aliases=["STOPPED_VEHICLE"])
def stopped(vehicle: Bodies, *, speed: Speed = None) -> Flags:
    return _is_vehicle(vehicle) & ~_moves(vehicle, speed)


@rule()
def wrong_way(
    vehicle: Bodies, *, allowed: Literal["left", "right", "up", "down"], zone: ZoneName = None
) -> Flags:
    way = np.array([[(-1, 0), (1, 0), (0, -1), (0, 1)][DIRECTIONS.index(allowed)]], float)
    against = _dot(_heading(vehicle), way) < -0.5  # more than 120 degrees off, so not merely turning
    return _is_vehicle(vehicle) & _moves(vehicle) & against & _in_zone(vehicle, zone)


def _is_vehicle(thing: Bodies) -> Flags:
    return thing.is_a(*ROAD_VEHICLES)


def _moves(thing: Bodies, speed: float | None = None) -> Flags:
    return thing.pace >= MOVING if speed is None else np.round(thing.speed, 6) > speed


def _in_zone(thing: Bodies, zone: str | None) -> Flags:
    if zone is None or zone not in thing.zones:  # with several sources, another one has it
        return np.full(len(thing), zone is None)
    return thing.zones[zone].holds(thing.foot)


def _within_reach(a: Bodies, b: Bodies, distance: float | None) -> Flags:
    if distance is None:
        return lengths(a.centre - b.centre) <= 3 * np.maximum(a.diagonal, b.diagonal)
    return a.distance_to(b) <= distance


def _heading(thing: Bodies) -> Floats:
    return thing.velocity / np.maximum(lengths(thing.velocity), 1e-9)[:, None]


def _dot(a: Floats, b: Floats) -> Floats:
    return a[:, 0] * b[:, 0] + a[:, 1] * b[:, 1]
