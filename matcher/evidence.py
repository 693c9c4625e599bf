"""What lies behind an answer: its nodes and relations, how long they last, and how sure they are."""

from __future__ import annotations

from collections.abc import Iterator, Set
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np

from ..extractors.observations import Ints
from ..grammar.checked import Checked, Matching
from ..grammar.model import Call, Variable, walk
from ..grammar.value_types import SHAPES
from ..grammar.vocabulary import Kind
from .compiler import NO_KEY
from .elements import KEY_DIGITS, key_text, kind_of
from .properties import DIGITS, Properties, weights
from .stretch import Stretch
from .table import ints

Row = dict[str, Any]

_ORDERING = ("SEQ", "BEFORE", "MEETS", "OVERLAPS")  # each argument starts before the next


@dataclass(frozen=True)
class Evidence:
    """The nodes and relations behind an answer, each with its `key` beside its properties."""

    nodes: list[Row] = field(default_factory=list)  # also with `kind`
    relations: list[Row] = field(default_factory=list)  # also with the keys of its `tail` and `head`
    sizes: dict[str, tuple[int, int]] = field(default_factory=dict)  # of the pictures that boxes are in
    order: list[tuple[int, int]] = field(default_factory=list)  # the keys of a step and of the next
    outputs: tuple[str, ...] = ()  # that its query asks for
    offsets: dict[str, int] = field(default_factory=dict)  # of each source behind it: where its time 0 is


def steps_of(checked: Checked) -> list[tuple[int, int]]:
    """The variables that temporal operators put in order, by their places in a pattern row."""
    names = [name for each in checked.patterns if isinstance(each, Matching) for name in each.variables]
    places: dict[object, int] = {Variable(name): place for place, name in enumerate(names)}
    parts = (part for clause in (*checked.patterns, *checked.withs) for part in walk(clause))
    calls = (part for part in parts if isinstance(part, Call) and part.name in _ORDERING)
    pairs = (pair for call in calls for pair in pairwise(call.arguments))
    return [(places[a], places[b]) for a, b in pairs if a in places and b in places]


class Behind:
    """The pattern rows behind the rows of an answer."""

    def __init__(self, stretch: Stretch, by_row: list[Any]) -> None:
        self._stretch = stretch
        self._by_row = by_row

    @cached_property
    def parsed(self) -> tuple[Ints, Ints, Ints]:
        """For each element of each pattern row: its row of the answer, its pattern row, and itself."""
        patterns = [(row, text) for row, nested in enumerate(self._by_row) for text in sorted(_texts(nested))]
        found = [
            (row, pattern, int(text[start : start + KEY_DIGITS], 16))
            for pattern, (row, text) in enumerate(patterns)
            for start in range(0, len(text), KEY_DIGITS)
            if text[start] != NO_KEY[0]
        ]
        row, pattern, key = np.array(found, np.int64).reshape(-1, 3).T
        return row, pattern, self._stretch.rows_of(key)

    def spans(self, window: int) -> list[tuple[int, int]]:
        """Each row lasts as long as its relations do, or else its nodes, within the window."""
        row, _, element = self.parsed
        table, start, end = self._stretch.elements, self._stretch.starts[window], self._stretch.ends[window]
        kinds = kind_of(table["key"][element])
        rank = np.where(kinds == len(Kind), 2, ~np.isin(kinds, [list(Kind).index(kind) for kind in SHAPES]))
        spans, edges = [], np.searchsorted(row, np.arange(len(self._by_row) + 1))
        for own in map(slice, edges[:-1], edges[1:]):
            chosen = element[own][rank[own] == max(rank[own].max(initial=0), 1)]
            since, until = (
                (table["start"][chosen].min(), table["end"][chosen].max()) if len(chosen) else (start, end)
            )
            spans.append((int(max(since, start)), int(min(until, end))))
        return spans

    def evidence(
        self, properties: Properties, window: int, steps: list[tuple[int, int]], outputs: Set[str]
    ) -> Evidence:
        rows, evidence = np.unique(self.parsed[2]), Evidence(outputs=tuple(sorted(outputs)))
        table = self._stretch.elements.take(rows)
        columns = (table[name].tolist() for name in ("key", "tail", "head"))
        for whole, key, tail, head in zip(
            properties.whole(rows, np.full(len(rows), window)), *columns, strict=True
        ):
            if node := self._stretch.nodes.get(key):
                evidence.nodes.append(whole | {"key": key, "kind": node.kind.value})
            else:
                evidence.relations.append(whole | {"key": key, "tail": tail, "head": head})
        if steps:
            starts = dict(zip(map(key_text, table["key"].tolist()), table["start"].tolist(), strict=True))
            pairs = {
                tuple(text[place * KEY_DIGITS :][:KEY_DIGITS] for place in step)
                for text in _texts(self._by_row)
                for step in steps
            }
            # Under an OR, an operator need not have held.
            held = ((a, b) for a, b in sorted(pairs) if NO_KEY not in (a, b) and starts[a] < starts[b])
            evidence.order.extend((int(a, 16), int(b, 16)) for a, b in held)
        return evidence


def _texts(nested: Any) -> Iterator[str]:
    if isinstance(nested, str):
        yield nested
    else:
        for item in nested:
            yield from _texts(item)


def confidences_of(properties: Properties, answers: list[tuple[int, Behind]]) -> list[float]:
    """The mean, over each answer's pattern rows, of the weighted mean over their nodes."""
    if not answers:
        return []
    _, pattern, element = (
        np.concatenate(c) for c in zip(*(behind.parsed for _, behind in answers), strict=True)
    )
    sizes = ints(len(behind.parsed[0]) for _, behind in answers)
    owner = np.repeat(np.arange(len(answers)), sizes)
    patterns, row = np.unique(owner << 32 | pattern, return_inverse=True)
    confidence = properties.confidences(element, ints(k for k, _ in answers)[owner])
    each = weights(confidence)
    weight, weighted = np.bincount(row, each), np.bincount(row, each * confidence)
    means = np.divide(weighted, weight, out=np.ones(len(patterns)), where=weight > 0)
    counts = np.bincount(patterns >> 32, minlength=len(answers))
    totals = np.bincount(patterns >> 32, means, minlength=len(answers))
    return np.round(np.divide(totals, counts, out=np.ones(len(answers)), where=counts > 0), DIGITS).tolist()
