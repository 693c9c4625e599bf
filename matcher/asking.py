"""Runs a statement over a stretch, asking the store about only one of each run of identical windows."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache
from itertools import pairwise
from typing import Any

import numpy as np

from ..extractors.observations import Flags, Floats, Ints
from ..grammar.checked import Checked, Matching, Sort, Sorts
from .compiler import Statement
from .cypher import Watch
from .elements import key_text
from .mirror import Mirror
from .properties import CLASS, Properties
from .store import StoreTimeout
from .stretch import Stretch
from .table import changes, ints, portions

MAX_ROWS = 1_000_000  # that a pattern may be expected to give in one window
_ROWS_AT_ONCE = 50_000
_CONSTANT = frozenset({"id", "source"})

Run = tuple[int, int, list[list[Any]]]  # the windows from one to before another, and the rows of each
Clock = Callable[[Ints], list[str]]


class TooLarge(Exception):
    """A query is past a limit of rows, time or memory."""


class TooManyRows(TooLarge):
    """It would be again, however idle the store."""


class Asker:
    """One for each stretch. What it works out is shared by all the queries on the graph."""

    def __init__(self, stretch: Stretch, mirror: Mirror, clock: Clock | None) -> None:
        self.stretch, self.properties = stretch, Properties(stretch)
        self._mirror, self._clock = mirror, clock
        self._all = np.arange(len(stretch))
        self._changes = cache(self._find_changes)

    def ask(
        self,
        statement: Statement,
        checked: Checked,
        kept: Mapping[int, tuple[str, ...]] | None = None,
    ) -> list[Run]:
        """Rows, without their `w`, for runs that cover every window. `kept` is the `$kept` of each."""
        sorts = checked.sorts
        differs = self._differences(statement, sorts)
        cost = self._expected_rows(checked)
        if (worst := cost.max()) > MAX_ROWS:
            raise TooManyRows(
                f"its pattern has about {worst:,.0f} combinations in one window, past the limit of "
                f"{MAX_ROWS:,}; use a shorter window or fewer variables"
            )
        possible = (cost > 0) | any(step.is_total for step in (*checked.withs, checked.returns))
        if kept is not None:
            numbers: dict[tuple[str, ...], int] = {(): 0}
            number = np.zeros(len(differs), np.int64)
            number[ints(kept)] = [numbers.setdefault(rows, len(numbers)) for rows in kept.values()]
            differs |= changes(number)
            possible &= (number > 0) | checked.returns.is_total

        firsts = np.flatnonzero(differs)
        asked, rows = firsts[possible[firsts]], {k: [] for k in firsts.tolist()}
        for part in portions(cost[asked], _ROWS_AT_ONCE):
            for k, row in self._rows(statement, sorts, asked[part], kept):
                rows[k].append(row)
        return [(k, stop, rows[k]) for k, stop in pairwise([*rows, len(differs)])]

    def _rows(
        self, statement: Statement, sorts: Sorts, windows: Ints, kept: Mapping[int, tuple[str, ...]] | None
    ) -> list[tuple[int, list[Any]]]:
        self._mirror.show(self.stretch)
        parameters, numbers = self._parameters(statement, sorts, windows), windows.tolist()
        if kept is not None:
            parameters["kept"] = [dict.fromkeys(kept.get(k, ()), True) for k in numbers]
        try:
            return [
                (numbers[w], row) for w, *row in self._mirror.store.read(statement.text, parameters)[0][0]
            ]
        except StoreTimeout as error:
            if len(windows) == 1:
                raise TooLarge(f"in one window, {error}") from None
        parts = np.array_split(windows, min(len(windows), 64))
        return [row for part in parts for row in self._rows(statement, sorts, part, kept)]

    def _expected_rows(self, checked: Checked) -> Floats:
        """In each window, if edges were spread evenly. It is 0 only where nothing can match."""
        rows = np.ones(len(self.stretch))
        counts: dict[str, Ints] = {}
        for matching in (step for step in checked.patterns if isinstance(step, Matching)):
            total = np.zeros(len(self.stretch))
            for side in matching.alternatives:
                product = np.ones(len(self.stretch))
                for slot in side.slots:
                    counts[slot.variable] = self.stretch.counts(slot.sorts)
                    product *= counts[slot.variable]
                for hop in side.hops:
                    pairs = np.prod([counts[end] for end in {hop.tail, hop.head}], axis=0)
                    product *= self.stretch.counts(hop.sorts) / np.maximum(pairs, 1)
                total += product
            rows *= np.maximum(total, 1) if matching.optional else total
        return rows

    def _differences(self, statement: Statement, sorts: Sorts) -> Flags:
        """The windows whose answer may differ from that of the one before."""
        stretch = self.stretch
        differs = np.append(changes(stretch.incomplete), False)
        for sort in sorts:
            rows = stretch.select(sort)
            differs[stretch.first[rows]] = differs[stretch.stops(sort, rows)] = True
        for watch in statement.watches:
            if watch.name not in _CONSTANT:
                differs[self._changes(watch)] = True
        if statement.uses("clock"):
            assert self._clock
            differs[:-1] |= changes(np.array(self._clock(stretch.starts)))
        if statement.uses("moments"):
            _, piece, start, stop = self._pieces(sorts, self._all)
            several = piece[start] != piece[stop - 1]
            differs[:-1] |= several | np.roll(several, 1) | changes(piece[start])
        return differs[:-1]

    def _readable(self, name: str, sort: Sort) -> Ints:
        rows = self.stretch.select(sort)
        if name == CLASS:  # the store has the label of every node that has kept its own
            return rows[np.array([bool(node.later_labels) for node in self.stretch.nodes_at(rows)], bool)]
        return rows

    def _find_changes(self, watch: Watch) -> Ints:
        name, sort, threshold = watch
        rows, windows = self.stretch.present(sort, self._readable(name, sort), self._all)
        values = self.properties.read(name, rows, windows)
        if threshold is not None:
            values = np.nan_to_num(np.sign(values.astype(float) - threshold), nan=2)
        return windows[changes(values) & ~changes(rows)]

    def _pieces(self, sorts: Sorts, windows: Ints) -> tuple[Ints, Ints, Ints, Ints]:
        """Moments to count at, numbered by the stretch between starts and ends that each is in.

        Also gives where each window's moments start and stop. One without frames has its own start.
        """
        stretch = self.stretch
        frames = np.unique(stretch.moments)
        start, stop = (np.searchsorted(frames, edge[windows]) for edge in (stretch.starts, stretch.ends))
        bare = start == stop
        start[bare] = len(frames) + np.arange(bare.sum())
        stop[bare] = start[bare] + 1
        moments, rows = np.concatenate([frames, stretch.starts[windows[bare]]]), stretch.select_any(sorts)
        edges = np.unique([stretch.elements[edge][rows] for edge in ("start", "end")])
        return moments, np.searchsorted(edges, moments, "right"), start, stop

    def _parameters(self, statement: Statement, sorts: Sorts, windows: Ints) -> dict[str, Any]:
        stretch = self.stretch
        low, high = int(windows[0]), int(windows[-1])
        parameters = {
            **statement.constants,
            "graph": self._mirror.graph,
            "parts": self._mirror.parts,
            "k": (windows + stretch.base).tolist(),
            "k0": stretch.base + low,
            "k1": stretch.base + high,
            "rank": np.searchsorted(windows, np.arange(low, high + 2)).tolist(),
            "incomplete": stretch.incomplete[windows].tolist(),
        }
        for name, (parameter, whose) in statement.reads.items():
            maps = parameters[parameter] = [{} for _ in windows]
            for sort in whose:
                readable = self._readable(name, sort)
                keys = dict(
                    zip(
                        readable.tolist(),
                        map(key_text, stretch.elements["key"][readable].tolist()),
                        strict=True,
                    )
                )
                rows, places = stretch.present(sort, readable, windows)
                values = self.properties.read(name, rows, windows[places])
                for row, place, value in zip(rows.tolist(), places.tolist(), values.tolist(), strict=True):
                    maps[place][keys[row]] = value
        if statement.uses("clock"):
            assert self._clock
            parameters["clock"] = self._clock(stretch.starts[windows])
        if statement.uses("moments"):
            moments, piece, starts, stops = self._pieces(sorts, windows)
            parameters["moments"] = []
            for start, stop in zip(starts.tolist(), stops.tolist(), strict=True):
                _, first, frames = np.unique(piece[start:stop], return_index=True, return_counts=True)
                parameters["moments"].append(np.column_stack([moments[start + first], frames]).tolist())
        return parameters
