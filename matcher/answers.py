"""One query's answers for a stretch of windows."""

from __future__ import annotations

import math
from collections.abc import Hashable
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

import numpy as np

from ..grammar.checked import Checked
from ..grammar.value_types import SHAPES
from .asking import Asker
from .compiler import Program
from .emission import Emission, Identity, Match
from .evidence import Behind, Evidence, Row, confidences_of, steps_of
from .properties import DIGITS, Properties
from .stretch import Stretch


@dataclass(frozen=True)
class Answer:
    start: int
    end: int
    incomplete: bool
    shed: bool
    confidence: float
    rows: list[Row]
    spans: list[tuple[int, int]]  # of each row, if they were asked for
    evidence: Evidence | None


def answer(
    asker: Asker, checked: Checked, program: Program, emission: Emission, *, spans: bool, evidence: bool
) -> list[Answer]:
    stretch, properties = asker.stretch, asker.properties
    starts, ends, kept = stretch.starts.tolist(), stretch.ends.tolist(), None
    if program.matches:
        runs, match = asker.ask(program.matches, checked), partial(_match, checked, stretch)
        if not checked.identity_is_keys:  # then a row is only texts, and comes again in window after window
            match = cache(match)
        matches = [(k, stop, [match(*row) for row in rows]) for k, stop, rows in runs]
        kept = emission.keep(matches, starts, ends, checked.returns.is_total)

    candidates: list[tuple[int, list[Row], Behind]] = []
    wholes = _Wholes(properties)
    for first, stop, found in asker.ask(program.rows, checked, kept):
        found = found[: checked.query.returns.limit]
        if found or emission.on_change:
            behind, rows = Behind(stretch, [row[0] for row in found]), None
            for k in range(first, stop):
                if rows is None or checked.shown:
                    rows = [
                        dict(zip(checked.headings, wholes.plain(row[1:], k), strict=True)) for row in found
                    ]
                candidates.append((k, rows, behind))
    wholes.fill()

    sent = [(k, rows, behind) for k, rows, behind in candidates if emission.sends(ends[k], rows)]
    confidences = confidences_of(properties, [(k, behind) for k, _, behind in sent])
    steps = steps_of(checked) if evidence and sent else []
    return [
        Answer(
            starts[k],
            ends[k],
            bool(stretch.incomplete[k]),
            bool(stretch.shed[k]),
            confidence,
            [dict(row) for row in rows],
            behind.spans(k) if spans else [],
            behind.evidence(properties, k, steps, checked.outputs) if evidence else None,
        )
        for (k, rows, behind), confidence in zip(sent, confidences, strict=True)
    ]


def _key(value: Any) -> int | None:
    """The key of a node or relation as the driver gives it."""
    return int(value["key"], 16) if hasattr(value, "element_id") else None


def _match(checked: Checked, stretch: Stretch, *row: Any) -> Match:
    things: set[int] = set()

    def known(key: int) -> int:
        node = stretch.nodes.get(key)
        thing = key if node is None or node.thing is None else node.thing
        if not (node and node.kind in SHAPES):
            things.add(thing)
        return thing

    def hashable(value: Any) -> Hashable:
        if (key := _key(value)) is not None:
            return frozenset({known(key)})
        if isinstance(value, dict):
            return frozenset((name, hashable(item)) for name, item in value.items())
        return tuple(map(hashable, value)) if isinstance(value, list) else value

    rest = (
        hashable(list(row[1:]))
        if checked.identity_is_keys
        else frozenset(known(int(key, 16)) for key in row[1:] if key)
    )
    return row[0], Identity(frozenset(things), rest)


class _Wholes:
    """Turns the store's values into JSON's. The properties of nodes and relations are filled in at once."""

    def __init__(self, properties: Properties) -> None:
        self._properties = properties
        self._shown: dict[tuple[int, int], Row] = {}

    def plain(self, value: Any, window: int) -> Any:
        if isinstance(value, float):
            return round(value, DIGITS) if math.isfinite(value) else None
        if isinstance(value, list):
            return [self.plain(item, window) for item in value]
        if isinstance(value, dict):
            return {name: self.plain(value[name], window) for name in sorted(value)}
        return value if (key := _key(value)) is None else self._shown.setdefault((key, window), {})

    def fill(self) -> None:
        keys, windows = np.array(list(self._shown), np.int64).reshape(-1, 2).T
        filled = self._properties.whole(self._properties.stretch.rows_of(keys), windows)
        for shown, properties in zip(self._shown.values(), filled, strict=True):
            shown.update(properties)
