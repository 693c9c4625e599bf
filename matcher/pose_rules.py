"""Rules on how a body moves, after the VidCEP thesis. Lengths are in the body's own measure."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, Literal

import numpy as np

from ..extractors.observations import SECOND, Flags, Floats, Ints
from . import spatial
from .bodies import MEMORY, Bodies
from .footage import Footage
from .rules import Duration, Share, rule
from .skeletons import Skeletons, length
from .table import Table

_POSE = ("keypoints",)

_STEP = 0.1  # seconds between samples of a body's past
_PAST = np.linspace(MEMORY, 0, round(MEMORY / _STEP) + 1)
_UP = 0.2  # a body whose top has sunk by less than this share of its height is still up
_FLAT = 0.55  # the least width of a lying body's box, as a share of its height
_CHANGE = 0.05  # PELT's penalty: a step of a sixth of the height, held for 0.4 s on each side

_CLASP = 0.3  # seconds for which hands must have met
_JAB = 0.3  # seconds in which a fist flies
_RECENT = 1.0  # seconds after its landing for which a punch holds


@rule(aliases=["FALL", "FALL_DETECTION"], attributes=_POSE)
def falls(person: Bodies, *, drop: Share = 0.5, within: Duration = 1.0, still: Duration = 0.6) -> Flags:
    """The top of the body sinks by `drop` of its height `within` a time, and it lies there for `still`."""
    if not _UP < drop <= 1:
        raise ValueError(f"`drop` must be above {_UP:.0%} and at most 100%")
    if not 0 < still < MEMORY - 2 * _STEP:
        raise ValueError(f"`still` must be above 0 and below {MEMORY - 2 * _STEP:g} seconds")
    top, sank = person.box[:, 1], np.zeros(len(person), bool)
    for seconds in _PAST[:-1:2]:
        earlier = person.ago(seconds).box
        sank |= top - earlier[:, 1] >= 0.8 * drop * (earlier[:, 3] - earlier[:, 1])
    width, height = (person.box[:, 2:] - person.box[:, :2]).T
    holds = (sank | (person.age < MEMORY)) & (width > _FLAT * height) & person.is_a("person")
    for row in np.flatnonzero(holds):
        now = person[np.array([row])]
        before = min(_former_tracks(now, within), key=lambda track: now.footage.starts[track], default=None)
        holds[row] = (sank[row] or before is not None) and _fell(_past(now, before), drop, within, still)
    return holds


@dataclass
class GivenFalls:
    """Keeps a new track from giving a fall again. Only after `debounce` is it known which were given."""

    starts: dict[int, int] = field(default_factory=dict)  # of each track's latest fall, by its key
    repeats: set[int] = field(default_factory=set)  # the keys of runs

    def sift(self, news: Table, current: Table, footage: Footage) -> tuple[Table, Table]:
        """What `Runs.add` gave, without the repeats."""
        for start, key, tail in sorted(
            zip(*(news[c].tolist() for c in ("start", "key", "tail")), strict=True)
        ):
            if self.starts.get(tail, -1) < start and start >= footage.edges[0]:  # and not the end of a run
                row = footage.row(np.searchsorted(footage.keys, [tail]), footage.frame_at(np.array([start])))
                formers = footage.keys[_former_tracks(Bodies(footage, row), MEMORY)].tolist()
                if any(start - self.starts[each] < MEMORY * SECOND for each in self.starts.keys() & formers):
                    self.repeats.add(key)
                self.starts[tail] = start
        self.starts = {key: self.starts[key] for key in self.starts.keys() & footage.keys.tolist()}
        self.repeats &= set(current["key"].tolist())
        news, current = (runs.take(~np.isin(runs["key"], [*self.repeats])) for runs in (news, current))
        return news, current


def _former_tracks(now: Bodies, within: float) -> Ints:
    """A falling body changes so fast that it may get a new track. These ended where that one began."""
    footage, row = now.footage, now.rows[0]
    last_seen = footage.edges[footage.last_frame] / SECOND
    gap, since = now.time - now.age - last_seen, now.time - last_seen
    tracks = np.flatnonzero((gap > -0.5) & (gap <= within) & (since > 0) & (since < MEMORY))
    tracks = tracks[(footage.starts[tracks] < footage.starts[footage.track[row]]) & (now.age < MEMORY)]
    if not len(tracks):
        return tracks
    ended = Bodies(footage, footage.row(tracks, footage.last_frame[tracks]))
    began = now[np.zeros(len(tracks), np.int64)].ago(MEMORY)
    return tracks[ended.is_a("person") & spatial.overlap(began, ended, overlap=0.25)]


def _past(now: Bodies, former: int | None) -> Bodies:
    """One person at each time of `_PAST`."""
    footage, own = now.footage, now[np.zeros(len(_PAST), np.int64)].ago(_PAST)
    if former is None:
        return own
    frames = footage.frame_at(np.rint((now.time - _PAST) * SECOND).astype(np.int64))
    theirs = footage.row(np.full(len(_PAST), former), frames)
    return Bodies(footage, np.where(now.age < _PAST, theirs, own.rows))


def _fell(past: Bodies, drop: float, within: float, still: float) -> bool:
    import ruptures

    top, floor = past.box[:, 1], past.box[:, 3]
    width, height = np.maximum(past.box[:, 2:] - past.box[:, :2], 1e-9).T
    # Someone who began low down, as in a sit-up, shows their full length only when lying.
    stature = max(height[top.argmin()], 0.9 * float(np.median(width[-5:])))
    sunk, flatness = (top - top.min()) / stature, np.log(width / height)
    pelt = ruptures.KernelCPD("linear", min_size=2)
    ends: Any = pelt.fit_predict(np.column_stack([sunk, flatness / 4]), pen=_CHANGE)
    level = np.concatenate([np.full(b - a, np.median(sunk[a:b])) for a, b in pairwise([0, *ends])])
    up = np.flatnonzero(level <= _UP)
    down = np.arange(np.flatnonzero(level < drop).max(initial=-1) + 1, len(level))
    if not len(up) or len(down) < round(still / _STEP, 6):
        return False
    # Segments would turn a slow descent into steps, so it is timed on the samples themselves.
    left = np.flatnonzero(sunk[: up[-1] + 2] <= _UP)[-1]
    if np.argmax(sunk[left:] >= drop) - 1 > within / _STEP:
        return False
    # Walking towards a raised camera lowers the whole box, and lying down on a bed lifts the feet.
    if np.median(flatness[down]) < max(np.median(flatness[up]) + np.log(1.5), np.log(_FLAT)):
        return False
    if np.median(floor[down]) < np.median(floor[up]) - 0.2 * stature:
        return False
    return not _holds_itself_up(past[down], stature)


def _holds_itself_up(person: Bodies, stature: float) -> bool:
    """Pose models garble a lying body, so joints can only speak against a fall, and only sure ones."""
    body = Skeletons(person)
    squats = body.pelvis[:, 1] - body.neck[:, 1] > 0.2 * stature
    stoops = body.knees[:, 1] - body.pelvis[:, 1] > 0.16 * stature  # or is on all fours: the thighs stand
    # On stairs, or leaving by the picture's lower edge.
    cut_off = np.isnan(body.pelvis[:, 1]) & (body.neck[:, 1] - body.nose[:, 1] > 0.05 * stature)
    return bool(np.mean((squats | stoops | cut_off) & (person.confidence >= 0.5)) > 0.5)


@rule(aliases=["RAISES_HAND"], attributes=_POSE)
def hand_raised(person: Bodies, *, hand: Literal["either", "left", "right", "both"] = "either") -> Flags:
    """A wrist is above the ears."""
    body = Skeletons(person)
    high = -body.arms[..., 1] > 0.4 * body.torso[:, None]
    spine = body.pelvis - body.neck
    lying = np.abs(spine[:, 0]) > spine[:, 1]
    left, right = (high & ~lying[:, None]).T
    return {"either": left | right, "left": left, "right": right, "both": left & right}[hand]


@rule(aliases=["HANDSHAKING", "SHAKES_HANDS"], symmetric=True, attributes=_POSE)
def handshake(a: Bodies, b: Bodies) -> Flags:
    """Two right hands, or two left, came together between the bodies and stay together."""
    holds = _within_reach(a, b)
    a, b = a[holds], b[holds]
    clasped = _clasped(a, b) & _clasped(a.ago(_CLASP), b.ago(_CLASP))
    some = clasped[:, 0] | clasped[:, 1]
    holds[holds] = some
    a, b, clasped = a[some], b[some], clasped[some]
    were_apart = np.zeros_like(clasped)  # or out of sight, as a hand on the far side often is
    for seconds in _PAST[:-1:2]:
        span = np.minimum(np.minimum(a.age, b.age), seconds)
        were_apart |= ~(_between_wrists(Skeletons(a.ago(span)), Skeletons(b.ago(span))) < 0.8)
    holds[holds] = (clasped & were_apart).any(axis=1)
    return holds


def _clasped(a: Bodies, b: Bodies) -> Flags:
    one, other = Skeletons(a), Skeletons(b)
    return (_between_wrists(one, other) < 0.55) & _offered(one, other) & _offered(other, one)


def _between_wrists(one: Skeletons, other: Skeletons) -> Floats:
    return length(one.wrists - other.wrists) / ((one.torso + other.torso) / 2)[:, None]


def _offered(one: Skeletons, other: Skeletons) -> Flags:
    """Each arm is at an acute angle to the body, and its hand lies between the two people."""
    gap = (other.neck - one.neck)[:, :1]
    towards = (one.arms[..., 0] * gap > 0) & ((other.neck[:, :1] - one.wrists[..., 0]) * gap > 0)
    return towards & (one.lift > 20) & (one.lift < 90)


@rule(aliases=["PUNCHES", "PUNCHING"], attributes=_POSE)
def punch(attacker: Bodies, target: Bodies) -> Flags:
    """A raised arm shot out to the other's head or shoulders, and has been drawn back."""
    holds = _within_reach(attacker, target)
    a, b = attacker[holds], target[holds]
    gap_now, struck = _to_target(Skeletons(a), Skeletons(b)), np.zeros(len(a), bool)
    distinct, place = np.unique(a.rows, return_inverse=True)
    people = Bodies(a.footage, distinct)
    for seconds in np.arange(_STEP, _RECENT, _STEP / 2):
        # Measured from the shoulder, so that walking past with an arm held out is no blow.
        body = Skeletons(people.ago(seconds))
        flight = (body.arms - Skeletons(people.ago(seconds + _JAB)).arms)[..., 0] / body.torso[:, None]
        jabs = (body.lift > 60) & (np.abs(flight) > 0.5)
        rows = np.flatnonzero((jabs[:, 0] | jabs[:, 1])[place])  # few, and only these pairs are looked at
        own, other = Skeletons(a[rows].ago(seconds)), Skeletons(b[rows].ago(seconds))
        gap, forwards = _to_target(own, other), flight[place[rows]] * (other.neck - own.neck)[:, :1] > 0
        struck[rows] |= (jabs[place[rows]] & forwards & (gap < 0.6) & (gap_now[rows] > gap + 0.3)).any(axis=1)
    holds[holds] = struck
    return holds


def _to_target(own: Skeletons, other: Skeletons) -> Floats:
    """From each wrist to the nearest of the other's nose and shoulders, in torsos."""
    targets = np.concatenate([other.shoulders, other.nose[:, None]], axis=1)
    return np.fmin.reduce(length(own.wrists[:, :, None] - targets[:, None]), axis=2) / own.torso[:, None]


def _within_reach(a: Bodies, b: Bodies) -> Flags:
    """People who overlap in the picture but differ much in size are at different distances."""
    heights = np.column_stack([a.box[:, 3] - a.box[:, 1], b.box[:, 3] - b.box[:, 1]])
    near = length(a.centre - b.centre) < 1.5 * heights.max(axis=1)
    return a.is_a("person") & b.is_a("person") & near & (heights.max(axis=1) < 1.6 * heights.min(axis=1))
