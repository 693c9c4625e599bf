"""The graph of some sources under one window, shared by all the queries that have both."""

from __future__ import annotations

from collections import deque
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import numpy as np

from ..extractors.observations import Ints
from ..grammar.checked import Edges, Relation, Sorts
from ..grammar.model import Window
from .elements import OPEN, Growth, Node
from .series import Series
from .stretch import NO_VARIANT, Stretch
from .table import Table, changes, ints, stack, stretches
from .windows import CountWindows, TimeWindows

if TYPE_CHECKING:
    from .likeness import Likeness

_MOST_WINDOWS = 4096  # evaluated at once


class Graph:
    """Holds plain data only, and only what a window that is still to come can need."""

    def __init__(
        self,
        begins: Mapping[str | int, int],
        window: Window,
        sorts: Sorts,
        variants: Mapping[Relation, int],
        remember: int,
        known_from: int = 0,
    ) -> None:
        """`begins` has the time at which each source begins, the first source first.

        Before `known_from`, a live source was not being watched.
        """
        self.sources = list(begins)
        self.sorts = sorts
        self.variants = variants
        self.remember = remember
        self.known_from = known_from
        self.eager = False  # a window does not wait to learn what ended with its last frame
        self.shed: list[tuple[int, int]] = []
        if window.unit == "time":
            self.windows = TimeWindows(window, min(begins.values()))
        else:
            self.windows = CountWindows(window, begins[self.sources[0]])
        self.waiting = {source: deque[Growth]() for source in begins}  # for the first source's frames
        self.settled = dict(begins)
        self.reach = 0
        self.nodes: dict[int, Node] = {}
        self.things: dict[int, int] = {}  # when each object was last there, for as long as it may come back
        self.elements: list[Table] = []
        self.series = {"objects": Series(), "sounds": Series(), "measures": Series()}
        self.likeness: Likeness | None = None  # if a query has SIMILAR_TO
        self.frames = {source: [ints()] for source in begins}  # their timestamps
        edges = [sort for sort in sorts if isinstance(sort, Edges)]
        self._wanted = ints(variants[sort.relation] for sort in edges)
        self._looked_back = ints(variants[sort.relation] for sort in edges if sort.looks_back)

    def __setstate__(self, state: dict[str, Any]) -> None:
        if "moments" in state:  # working format 1 had all sources' frames together
            first, *others = state["sources"]
            state["frames"] = {first: state.pop("moments")} | {source: [ints()] for source in others}
        vars(self).update(state)

    def add(self, source: str | int, growth: Growth) -> None:
        """Windows wait for the slowest source: this is GNOSIS's state synchronizer."""
        if self.is_over:
            return
        if source == self.sources[0]:
            self._count_frames(growth)
        self.waiting[source].append(growth)
        for name, queue in self.waiting.items():
            while queue and self.windows.can_place(queue[0].reach):
                self.settled[name] = queue[0].settled
                if self.likeness and len(queue[0].views):
                    self.likeness.see(name, queue[0].views)
                self.frames[name].append(queue[0].frames)
                self._digest(queue.popleft())

    def _count_frames(self, growth: Growth) -> None:
        self.windows.add_frames(growth.frames, growth.reach, growth.settled == OPEN)

    def _span(self, start: Ints, end: Ints) -> tuple[Ints, Ints]:
        return self.windows.span(start, end)

    def _digest(self, growth: Growth) -> None:
        self.reach = max(self.reach, growth.reach)
        for start, end in growth.shed:
            joins = self.shed and self.shed[-1][1] == start
            self.shed.append((self.shed.pop()[0] if joins else start, end))
        nodes, runs = growth.nodes, growth.runs
        self.nodes.update((node.key, node) for node in nodes)
        self.things.update((node.thing, node.end) for node in nodes if node.thing is not None)
        key, none = ints(node.key for node in nodes), np.full(len(nodes), NO_VARIANT)
        start, end = ints(node.start for node in nodes), ints(node.end for node in nodes)
        new = Table(key=key, variant=none, tail=key, head=key, direction=none, start=start, end=end)
        if len(runs):
            new = stack([new, runs.take(np.isin(runs["variant"], self._wanted))])
        new["first"], new["last"] = self._span(new["start"], new["end"])
        self.elements.append(new)
        for name, series in self.series.items():
            if len(values := getattr(growth, name)):
                series.add(values, *self._span(values["start"], values["end"]))

    @property
    def _end(self) -> int | None:
        return self.reach if min(self.settled.values()) == OPEN else None

    @property
    def is_over(self) -> bool:
        """Whether every window has been evaluated."""
        return self.windows.is_over(self._end)

    @property
    def is_due(self) -> bool:
        return len(self.settled_windows(1)[0]) > 0

    def settled_windows(self, most: int = _MOST_WINDOWS) -> tuple[Ints, Ints]:
        starts, ends = self.windows.upcoming(most, self._end)
        ready = ends < min(self.settled.values()) + self.eager
        return starts[ready], ends[ready]

    def next_stretch(self) -> Stretch:
        """The next windows that are settled. Call it only if some are due."""
        table = stack(self.elements).sorted_by("key")
        table = table.take(stretches(changes(table["key"]))[1])  # as each was last given
        windows, values = self.settled_windows(), {name: each.rows() for name, each in self.series.items()}
        if self.likeness:
            table, scores = self.likeness.edges(table, self.windows.next, *windows)
            values["measures"] = stack([values["measures"], scores]).sorted_by("key")
        self.elements = [table]
        last = table["last"]
        lasts = [last[np.searchsorted(table["key"], table[side])] for side in ("tail", "head")]
        until = np.where(np.isin(table["variant"], self._looked_back), np.minimum(*lasts), last)
        return Stretch(
            self.windows.next,
            *windows,
            Table(**table.columns, until=until),
            self.nodes,
            values,
            {source: np.concatenate(frames) for source, frames in self.frames.items()},
            self.variants,
            self.known_from,
            self.shed,
        )

    def advance(self, stretch: Stretch) -> None:
        """Forgets what only the windows of the last stretch needed."""
        self.windows.advance(len(stretch))
        before, (start, _) = self.windows.next, self.windows.next_bounds
        table = self.elements[0].take(stretch.elements["until"] >= before)
        self.elements = [table]
        self.nodes = {key: self.nodes[key] for key in table["key"][table["variant"] == NO_VARIANT].tolist()}
        self.things = {thing: end for thing, end in self.things.items() if end + self.remember >= start}
        self.shed = [(since, until) for since, until in self.shed if until > start]
        self.frames = {source: [frames[frames >= start]] for source, frames in stretch.frames.items()}
        if self.likeness:
            self.likeness.forget(start)
        for series in self.series.values():
            series.forget(before, table["key"][np.isin(table["variant"], self._looked_back)])

    def lasting(self) -> set[int]:
        """The keys that a later window may hold. An object counts by its first node."""
        return {*stack(self.elements)["key"].tolist(), *self.things}
