"""A relation, run-length encoded: one edge for each unbroken stretch in which it holds."""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np

from ..extractors.observations import Ints
from .elements import OPEN
from .table import Table, changes, ints, stack, stretches

_NO_KEY = -1


def pieces(tail: Ints, head: Ints, direction: Ints, start: Ints, end: Ints) -> Table:
    return Table(tail=tail, head=head, direction=direction, start=start, end=end)


def no_pieces() -> Table:
    return pieces(ints(), ints(), ints(), ints(), ints())


@dataclass
class Runs:
    next_key: int
    debounce: int
    pending: Table = field(default_factory=lambda: Table(key=ints(), **no_pieces().columns))

    def add(self, found: Table, known: int, settled: int) -> tuple[Table, Table]:
        """Takes the stretches in which the relation held, up to the time `known`.

        Gives the runs that began or ended before `settled`, which must be two debounces before `known`,
        and the runs that have held at any time since the last call's `settled`.
        """
        found["key"] = np.full(len(found), _NO_KEY)
        runs = stack([self.pending, found]).sorted_by("tail", "head", "direction", "start")
        begins = changes(runs["tail"], runs["head"], runs["direction"])
        begins[1:] |= runs["start"][1:] - runs["end"][:-1] >= max(self.debounce, 1)
        first, last = stretches(begins)
        ends, runs = runs["end"][last], runs.take(first)
        runs["end"] = ends

        over = known - ends >= max(self.debounce, 1)
        kept = ~over | (ends - runs["start"] >= self.debounce)
        runs, over = runs.take(kept), over[kept] & (ends[kept] <= settled)

        began = np.flatnonzero((runs["key"] == _NO_KEY) & (runs["start"] < settled))
        began = began[np.argsort(runs["start"][began], kind="stable")]
        runs["key"][began] = self.next_key + np.arange(len(began))
        self.next_key += len(began)
        self.pending = runs.take(~over)

        told = np.union1d(began, np.flatnonzero(over))
        news = runs.take(told)
        news["end"] = np.where(over[told], news["end"], OPEN)
        return news, runs.take(runs["key"] != _NO_KEY).sorted_by("key")
