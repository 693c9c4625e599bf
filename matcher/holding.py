"""Asks a rule about every object, pair and zone, frame by frame."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from ..extractors.observations import Ints
from ..grammar.vocabulary import Kind
from .bodies import Bodies, Shapes, Zone
from .footage import Footage
from .rules import Rule, RuleError
from .runs import no_pieces, pieces
from .table import Table, changes, expand, overlapping, portions, stack, stretches

_PAIR_ROWS = 200_000  # asked at once, which bounds memory in a crowd
_MOST_AT_ONCE = 3000  # objects, all of whose pairs are listed


def holding(
    rules: Sequence[tuple[Rule, Mapping[str, Any]]], footage: Footage, frames: range, zones: Mapping[str, int]
) -> list[Table]:
    """For each rule with its parameters, the stretches of some frames in which it holds."""
    found = [[no_pieces()] for _ in rules]

    def ask(
        ends: tuple[Kind, Kind], things: tuple[Shapes, ...], keys: tuple[Ints, Ints], frame: Ints
    ) -> None:
        """Asks every rule that fits, both ways round."""
        begins = changes(*keys)
        for (rule, parameters), tables in zip(rules, found, strict=True):
            signature = rule.signature
            for way in (1,) if signature.loop or signature.symmetric else (1, -1):
                if signature.loop == (len(things) == 1) and ends[::way] in signature.ends:
                    answer = _answer(rule, things[::way], parameters, len(frame))
                    first, last = stretches(begins | changes(answer))
                    first, last = first[answer[first] > 0], last[answer[first] > 0]
                    tail, head = (key[first] for key in keys[::way])
                    direction = answer[first].astype(np.int64) * bool(signature.directions)
                    start, end = footage.edges[frame[first]], footage.edges[frame[last] + 1]
                    tables.append(pieces(tail, head, direction, start, end))

    wanted = {(rule.signature.loop, ends) for rule, _ in rules for ends in rule.signature.ends}
    everyone = Bodies(footage, footage.during(frames))
    key, frame = footage.rows["key"][everyone.rows], footage.frame[everyone.rows]
    if len(everyone):
        ask((Kind.OBJECT, Kind.OBJECT), (everyone,), (key, key), frame)
    if any(Kind.ZONE in ends for _, ends in wanted):
        for name, zone_key in zones.items():
            zone, own = Zone(name, footage, frames), np.full(len(frames), zone_key)
            ask((Kind.ZONE, Kind.ZONE), (zone,), (own, own), np.arange(frames.start, frames.stop))
            if len(everyone):
                ask((Kind.OBJECT, Kind.ZONE), (everyone, zone), (key, np.full(len(key), zone_key)), frame)
    if (False, (Kind.OBJECT, Kind.OBJECT)) in wanted:
        for a, b, shared in _pairs(footage, frames):
            pair = Bodies(footage, footage.row(a, shared)), Bodies(footage, footage.row(b, shared))
            ask((Kind.OBJECT, Kind.OBJECT), pair, (footage.keys[a], footage.keys[b]), shared)
    return [stack(tables) for tables in found]


def _pairs(footage: Footage, frames: range) -> Iterator[tuple[Ints, Ints, Ints]]:
    """Two tracks, the older one first, and a frame that they share."""
    start, stop = footage.spans(frames)
    present = np.flatnonzero(start < stop)
    gone = np.searchsorted(np.sort(stop[present]), start[present], "right")
    if (np.arange(len(present)) - gone >= _MOST_AT_ONCE).any():
        raise RuleError(f"relations between objects can be found among at most {_MOST_AT_ONCE:,} at once")
    a, b = (present[side] for side in overlapping(start[present], stop[present]))
    start, stop = start[b], np.minimum(stop[a], stop[b])
    for part in portions(stop - start, _PAIR_ROWS):
        pair, frame = expand(start[part], stop[part])
        yield a[part][pair], b[part][pair], frame


def _answer(rule: Rule, things: tuple[Shapes, ...], parameters: Mapping[str, Any], rows: int) -> Any:
    assert rule.holds
    name, directions = rule.signature.name, rule.signature.directions
    try:
        answer = np.asarray(rule.holds(*things, **parameters))
    except Exception as error:  # a user's own code
        raise RuleError(f"rule {name} failed: {type(error).__name__}: {error}") from error
    valid = answer.dtype.kind in "biu" and answer.shape == (rows,)
    if not valid or answer.min(initial=0) < 0 or answer.max(initial=0) > max(len(directions), 1):
        expected = f"a number from 0 to {len(directions)}" if directions else "a bool"
        raise RuleError(f"rule {name} must return {expected} for each row")
    return answer
