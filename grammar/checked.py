"""A query once its names are resolved. Variables have names of our own, so no user's text is code."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from .model import Expression, Qos, Query, Syntax, walk
from .vocabulary import Kind

FRAME_AGGREGATES = frozenset({"min_count", "max_count", "avg_count"})
ALLEN = frozenset({"BEFORE", "MEETS", "OVERLAPS", "STARTS", "DURING", "FINISHES", "EQUALS"})
TEMPORAL = ALLEN | {"SEQ", "EQ"}
PRESENCE = frozenset({"CONJ", "DISJ", "NEG"})


@dataclass(frozen=True)
class Relation:
    """A relation with its parameters filled in. Two that differ in a parameter have different edges."""

    name: str
    parameters: tuple[tuple[str, float | str | None], ...] = ()


@dataclass(frozen=True)
class Nodes:
    """A sort of node."""

    kind: Kind
    labels: frozenset[str] | None = None  # folded; None is any
    name: str | None = None  # of a zone, a line or an event's query


@dataclass(frozen=True)
class Edges:
    """A sort of edge."""

    relation: Relation
    tails: frozenset[Nodes]
    heads: frozenset[Nodes]
    either_way: bool
    looks_back: bool = False  # it still counts after its end, for as long as its track lasts


Sort = Nodes | Edges
Sorts = frozenset[Sort]


@dataclass(frozen=True)
class Read(Expression):
    """A property of a node or relation, as it is in the window."""

    subject: Expression
    name: str
    sorts: Sorts  # what the subject may be


@dataclass(frozen=True)
class IsA(Expression):
    subject: Expression
    wanted: frozenset[Nodes]
    sorts: Sorts
    second_guess: bool = False  # the detector's second best label will do


@dataclass(frozen=True)
class Slot(Syntax):
    """A node that a pattern binds."""

    variable: str
    sorts: frozenset[Nodes]


@dataclass(frozen=True)
class Hop(Syntax):
    """A relation that a pattern binds."""

    variable: str
    tail: str
    head: str
    sorts: tuple[Edges, ...]  # one for each type that it may have
    simultaneous: bool


@dataclass(frozen=True)
class Alternative(Syntax):
    slots: tuple[Slot, ...]
    hops: tuple[Hop, ...]
    conditions: tuple[Expression, ...]
    different: tuple[tuple[str, str], ...]
    bound: tuple[str, ...]  # the nodes in it that an earlier clause has bound

    @property
    def variables(self) -> list[str]:
        return [element.variable for element in (*self.slots, *self.hops)]


@dataclass(frozen=True)
class Matching(Syntax):
    alternatives: tuple[Alternative, ...]
    where: Expression | None
    optional: bool = False

    @property
    def variables(self) -> list[str]:
        return list(dict.fromkeys(name for side in self.alternatives for name in side.variables))


@dataclass(frozen=True)
class Found(Expression):
    """`EXISTS`."""

    matching: Matching


@dataclass(frozen=True)
class Column(Syntax):
    variable: str
    expression: Expression


@dataclass(frozen=True)
class Projecting(Syntax):
    """A `WITH` or the `RETURN`. If it is grouped, `columns` are made of `keys` and `aggregates` alone."""

    columns: tuple[Column, ...]
    grouped: bool = False
    keys: tuple[Column, ...] = ()
    aggregates: tuple[Column, ...] = ()
    where: Expression | None = None
    order: tuple[Column, ...] = ()
    descending: tuple[bool, ...] = ()

    @property
    def is_total(self) -> bool:
        """Whether it gives a row even over nothing."""
        return self.grouped and not self.keys


@dataclass(frozen=True)
class Checked:
    query: Query
    patterns: tuple[Matching | Expression, ...]  # an expression filters the rows so far
    withs: tuple[Projecting, ...]
    returns: Projecting
    headings: tuple[str, ...]
    identity: tuple[str, ...]  # the variables that a match is known by
    identity_is_keys: bool  # they are grouping keys, and not a set of nodes and relations
    shown: Sorts  # what rows hold whole
    confidence: Qos | None
    second_guess: bool
    low_latency: bool
    exact: bool
    outputs: frozenset[str]

    def _parts(self) -> Iterator[Syntax]:
        return (part for clause in (*self.patterns, *self.withs, self.returns) for part in walk(clause))

    @cached_property
    def sorts(self) -> Sorts:
        """Everything that its patterns can bind."""
        return frozenset(
            sort for part in self._parts() if isinstance(part, Slot | Hop) for sort in part.sorts
        )

    @cached_property
    def reads(self) -> list[Read]:
        return [part for part in self._parts() if isinstance(part, Read)]
