"""Some consecutive windows of a graph, which are matched together."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property

import numpy as np

from ..extractors.observations import Flags, Ints
from ..grammar.checked import Edges, Nodes, Relation, Sort
from ..grammar.vocabulary import Kind
from .elements import Node
from .series import SeriesIndex
from .table import Table, expand, ints

NO_VARIANT = -1  # marks a node among the elements


class Stretch:
    """Windows are counted from 0 here. An element is known by its row in `elements`."""

    def __init__(
        self,
        base: int,
        starts: Ints,
        ends: Ints,
        elements: Table,
        nodes: Mapping[int, Node],
        series: Mapping[str, Table],
        frames: Mapping[str | int, Ints],
        variants: Mapping[Relation, int],
        known_from: int,
        shed: Iterable[tuple[int, int]],
    ) -> None:
        self.base = base  # the graph's number for window 0
        self.starts, self.ends = starts, ends
        self.cuts = ends  # where each window cuts what goes on
        self.elements = elements  # sorted by key
        self.nodes = nodes
        self.series = {name: SeriesIndex(rows, base, len(starts)) for name, rows in series.items()}
        self.frames = frames  # each source's timestamps
        self.variants = variants
        self._known_from = known_from
        self.shed: Flags = np.zeros(len(starts), bool)
        for since, until in shed:
            self.shed[np.searchsorted(ends, since, "right") : np.searchsorted(starts, until)] = True
        self.first: Ints = np.clip(elements["first"] - base, 0, len(starts))
        self._selected: dict[Sort, Ints] = {}

    def __len__(self) -> int:
        return len(self.starts)

    @cached_property
    def moments(self) -> Ints:
        """The timestamps of all the sources' frames."""
        return np.sort(np.concatenate([*self.frames.values()]))

    def rows_of(self, keys: Ints) -> Ints:
        return np.searchsorted(self.elements["key"], keys)

    def nodes_at(self, rows: Ints) -> list[Node]:
        return [self.nodes[key] for key in self.elements["key"][rows].tolist()]

    def stops(self, sort: Sort, rows: Ints) -> Ints:
        """The window after the last in which each element counts as one of a sort."""
        column = "until" if isinstance(sort, Edges) and sort.looks_back else "last"
        return np.clip(self.elements[column][rows] - self.base + 1, 0, len(self))

    def select(self, sort: Sort) -> Ints:
        """The elements that may be of a sort in one of the windows."""
        if sort not in self._selected:
            rows = self._nodes(sort) if isinstance(sort, Nodes) else self._edges(sort)
            self._selected[sort] = rows[(self.first[rows] < len(self)) & (self.stops(sort, rows) > 0)]
        return self._selected[sort]

    def select_any(self, sorts: Iterable[Sort]) -> Ints:
        return np.unique(np.concatenate([ints(), *map(self.select, sorts)]))

    @cached_property
    def _node_rows(self) -> list[tuple[int, Node]]:
        rows = np.flatnonzero(self.elements["variant"] == NO_VARIANT)
        return list(zip(rows.tolist(), self.nodes_at(rows), strict=True))

    def _nodes(self, sort: Nodes) -> Ints:
        return ints(
            row
            for row, node in self._node_rows
            if node.kind == sort.kind
            and (sort.labels is None or node.could_be(sort.labels))
            and sort.name in (None, node.name)
        )

    def _edges(self, sort: Edges) -> Ints:
        rows = np.flatnonzero(self.elements["variant"] == self.variants[sort.relation])
        tail, head = self.elements["tail"][rows], self.elements["head"][rows]
        tails, heads = (self.elements["key"][self.select_any(end)] for end in (sort.tails, sort.heads))
        fits = np.isin(tail, tails) & np.isin(head, heads)
        if sort.either_way:
            fits |= np.isin(tail, heads) & np.isin(head, tails)
        return rows[fits]

    def present(self, sort: Sort, rows: Ints, windows: Ints) -> tuple[Ints, Ints]:
        """Each of some elements with each of some sorted windows that it is in, as (row, place in those)."""
        owner, place = expand(
            *(np.searchsorted(windows, k) for k in (self.first[rows], self.stops(sort, rows)))
        )
        return rows[owner], place

    def counts(self, sorts: Iterable[Sort]) -> Ints:
        """How many elements of some sorts each window has."""
        steps = np.zeros(len(self) + 1, np.int64)
        for sort in sorts:
            rows = self.select(sort)
            first = self.first[rows]
            np.add.at(steps, first, 1)
            np.add.at(steps, np.maximum(self.stops(sort, rows), first), -1)
        return np.cumsum(steps[:-1])

    @cached_property
    def incomplete(self) -> Flags:
        return (self.counts([Nodes(Kind.OUTAGE)]) > 0) | (self.starts < self._known_from)
