"""Expressions and patterns as Cypher. Whatever a user wrote travels as a parameter.

`w` counts the windows that a statement is asked about. Whatever can differ between windows is looked up in
a parameter, as `$speed_1[w][car.key]`, so a result never depends on how far ahead the store can see.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import combinations, pairwise
from typing import Any, NamedTuple

from ..grammar.checked import (
    ALLEN,
    Alternative,
    Found,
    Hop,
    IsA,
    Matching,
    Nodes,
    Read,
    Relation,
    Slot,
    Sort,
    Sorts,
)
from ..grammar.model import (
    Binary,
    Call,
    Case,
    Comprehension,
    Constant,
    Expression,
    Index,
    ListOf,
    MapOf,
    Slice,
    Unary,
    Variable,
)
from ..grammar.value_types import SHAPES
from ..grammar.vocabulary import SEPARATORS, Kind, fold
from .properties import CLASS

_ALLEN = {
    "BEFORE": "{a}.end < {b}.start",
    "MEETS": "{a}.end = {b}.start",
    "OVERLAPS": "{a}.start < {b}.start AND {b}.start < {a}.end AND {a}.end < {b}.end",
    "STARTS": "{a}.start = {b}.start AND {a}.end < {b}.end",
    "DURING": "{b}.start < {a}.start AND {a}.end < {b}.end",
    "FINISHES": "{b}.start < {a}.start AND {a}.end = {b}.end",
    "EQUALS": "{a}.start = {b}.start AND {a}.end = {b}.end",
}

# Written out, because ArcadeDB can take a quantifier deep inside a WHERE for the whole condition.
_QUANTIFIERS = {
    "any": "(true IN {})",
    "none": "(NOT (true IN {}))",
    "all": "(NOT (false IN {}))",
    "single": "([ts IN [{}] | CASE WHEN size([t IN ts WHERE t]) > 1 THEN false"
    " WHEN size([t IN ts WHERE t IS NULL]) > 0 THEN null ELSE true IN ts END][0])",
}
_MEASURED = frozenset({"confidence", "decibel", "distance", "duration", "end", "loudness", "score", "speed"})

Condition = tuple[set[str], str]  # the variables that it needs, and its text


class Watch(NamedTuple):
    """A property whose change from one window to the next can change the answer."""

    name: str
    sort: Sort
    threshold: float | None  # if it is only compared with this, only its side of it matters


class Writer:
    """Gathers the parameters of one statement as its text is written."""

    def __init__(self, variants: Mapping[Relation, int]) -> None:
        self._variants = variants
        self.constants: dict[str, Any] = {}
        self.reads: dict[str, tuple[str, Sorts]] = {}  # by property: its parameter, and whose values it holds
        self.watches: set[Watch] = set()
        self.anchors: set[Kind] = set()  # of the nodes that patterns start from
        self.unsplit: set[Kind] = set()  # those of them that are looked up by `$graph` alone

    def constant(self, value: Any) -> str:
        name = f"c{len(self.constants) + 1}"
        self.constants[name] = value
        return f"${name}"

    def read(self, subject: str, name: str, sorts: Sorts, threshold: float | None = None) -> str:
        self.watches.update(Watch(name, sort, None if _has_columns(sort) else threshold) for sort in sorts)
        fresh = f"{re.sub('[^a-z]', '', name)[:16] or 'x'}_{len(self.reads) + 1}"
        parameter, earlier = self.reads.get(name, (fresh, frozenset()))
        self.reads[name] = parameter, earlier | sorts
        value = f"${parameter}[w][{subject}.key]"
        return f"coalesce({value}, {subject}.label)" if name == CLASS else value

    def text(self, expression: Expression) -> str:
        text = self.text
        match expression:
            case Constant(None | bool() as value):
                return {None: "null", True: "true", False: "false"}[value]
            case Constant(value):
                return self.constant(value)
            case Variable(name):
                return name
            case Read(subject, "start"):
                return f"({text(subject)}.start / 1000000.0)"
            case Read(subject, name, sorts):
                return self.read(text(subject), name, sorts)
            case IsA(subject, wanted, sorts, second_guess):
                return self._is_a(text(subject), wanted, sorts, second_guess)
            case Found(matching):
                return _unless_unknown(self.exists(matching))
            case Unary(operator, operand):
                return (
                    f"({text(operand)} {operator})" if "NULL" in operator else f"({operator} {text(operand)})"
                )
            case Binary(
                "<" | "<=" | ">" | ">=" as operator,
                Read(subject, name, sorts),
                Constant(int() | float() as limit),
            ) if name in _MEASURED:
                return f"({self.read(text(subject), name, sorts, limit)} {operator} {self.constant(limit)})"
            case Binary(operator, left, right):
                return f"({text(left)} {operator} {text(right)})"
            case Call():
                return self._call(expression)
            case ListOf(items):
                return f"[{', '.join(map(text, items))}]"
            case MapOf(entries):
                return f"{{{', '.join(f'`{entry.key}`: {text(entry.value)}' for entry in entries)}}}"
            case Index(subject, index):
                return f"({text(subject)}[{text(index)}])"
            case Slice(subject, start, stop):
                return f"({text(subject)}[{text(start) if start else ''}..{text(stop) if stop else ''}])"
            case Case(branches, otherwise):
                whens = " ".join(f"WHEN {text(test)} THEN {text(value)}" for test, value in branches)
                return f"(CASE {whens} ELSE {text(otherwise or Constant(None))} END)"
            case Comprehension(variable, source, condition, value, None):
                body = f"{variable} IN {text(source)} WHERE {text(condition or Constant(True))}"
                return f"[{body} | {text(value or Variable(variable))}]"
            case Comprehension(variable, source, condition, _, str(quantifier)):
                truths = f"[{variable} IN {text(source)} | {text(condition or Constant(True))}]"
                return _QUANTIFIERS[quantifier].format(truths)
        raise AssertionError(expression)

    def _call(self, call: Call) -> str:
        match call:
            case Call("fold", (Read(subject, "label", sorts),)) if all(map(_has_class, sorts)):
                return self.read(self.text(subject), CLASS, sorts)
        values = [self.text(argument) for argument in call.arguments]
        match call.name:
            case "SEQ":
                return all_of(f"{a}.start < {b}.start" for a, b in pairwise(values))
            case "EQ":
                return all_of(_share_a_moment(a, b) for a, b in combinations(values, 2))
            case name if name in ALLEN:
                return f"({_ALLEN[name].format(a=values[0], b=values[1])})"
            case "CONJ":
                return all_of(f"{value} IS NOT NULL" for value in values)
            case "DISJ" | "NEG":
                found = _unless_unknown(_any_of(f"{value} IS NOT NULL" for value in values))
                return found if call.name == "DISJ" else f"(NOT {found})"
            case "clock_time":
                return "$clock[w]"
            case "key":
                return f"{values[0]}.key"
            case "micros":
                return f"(round({values[0]} * 1000000) / 1000000.0)"
            case "unless_false":
                return f"(CASE WHEN {values[0]} = false THEN null ELSE {values[0]} END)"
            case "fold":
                folded = f"toLower(toString({values[0]}))"
                for separator in SEPARATORS:
                    folded = f"replace({folded}, '{separator}', '')"
                return folded
        return f"{call.name}({', '.join(values)})"

    def _is_a(self, subject: str, wanted: frozenset[Nodes], sorts: Sorts, second_guess: bool = False) -> str:
        def has_label(labels: str) -> str:
            tests = [f"{self.read(subject, CLASS, sorts)} IN {labels}"]
            if second_guess:
                second = self.text(Call("fold", (Read(Variable(subject), "second_label", sorts),)))
                tests.append(f"coalesce({second}, '') IN {labels}")
            return _any_of(tests)

        return _any_of(
            all_of([f"{subject}.kind = '{sort.kind}'", *self._sort_tests(subject, sort, has_label)])
            for sort in _in_order(wanted)
        )

    def _sort_tests(self, subject: str, sort: Nodes, has_label: Callable[[str], str]) -> Iterator[str]:
        if sort.labels is not None:
            yield has_label(self.constant(sorted(map(fold, sort.labels))))
        if sort.name is not None:
            yield f"{subject}.name = {self.constant(sort.name)}"

    def label_tests(self, slot: Slot) -> list[str]:
        """What is left to test of a node once its window is known."""
        has_labels = any(sort.labels is not None for sort in slot.sorts)
        return [self._is_a(slot.variable, slot.sorts, slot.sorts)] if has_labels else []

    def steps(self, side: Alternative, *, unwinding: bool = False) -> Iterator[tuple[str, list[str]]]:
        """A pattern, one relation or lone node at a time, each with what the store alone can test by then.

        If the caller is `unwinding`, a step may name `part_of(node)`, which must be each of `$parts` in turn.
        """
        slots = {slot.variable: slot for slot in side.slots}
        unbound, hops = set(side.variables), list(side.hops)
        conditions = list(self._stored_conditions(side))

        def node(variable: str, anchor: bool) -> str:
            if variable not in unbound:
                return f"({variable})"
            unbound.remove(variable)
            kinds = {sort.kind for sort in slots[variable].sorts}
            is_split = unwinding and len(kinds) == 1 and kinds.isdisjoint(SHAPES)
            self.anchors.update(kinds if anchor else ())
            self.unsplit.update(kinds if anchor and not is_split else ())
            graph = f" {{graph: {part_of(variable) if is_split else '$graph'}}}" * anchor
            return f"({variable}{f':{kinds.pop()}' if len(kinds) == 1 else ''}{graph})"

        def remoteness(variable: str) -> int:
            """Start from what is bound, or else from a zone or line, of which there are few."""
            return (
                0
                if variable not in unbound
                else 1
                if {s.kind for s in slots[variable].sorts} <= SHAPES
                else 2
            )

        while unbound:
            if hops:
                hop = min(hops, key=lambda hop: min(remoteness(hop.tail), remoteness(hop.head)))
                hops.remove(hop)
                unbound.remove(hop.variable)
                backwards = remoteness(hop.head) < remoteness(hop.tail)
                start, end = (hop.head, hop.tail) if backwards else (hop.tail, hop.head)
                types = "|".join(f"`{sort.relation.name}`" for sort in hop.sorts)
                arrow = "-{}-" if any(s.either_way for s in hop.sorts) else "<-{}-" if backwards else "-{}->"
                if side.bound and end != start and end not in unbound:
                    # Given two bound ends of which one is null, ArcadeDB binds that one afresh.
                    conditions.append((set(), f"{hop.variable}_end.key = {end}.key"))
                    end = f"{hop.variable}_end"
                pattern = node(start, True) + arrow.format(f"[{hop.variable}:{types}]") + node(end, False)
            else:
                pattern = node(next(variable for variable in slots if variable in unbound), True)
            yield pattern, [text for needs, text in conditions if unbound.isdisjoint(needs)]
            conditions = [(needs, text) for needs, text in conditions if not unbound.isdisjoint(needs)]

    def _stored_conditions(self, side: Alternative) -> Iterator[Condition]:
        for slot in side.slots:
            own, several = slot.variable, len({sort.kind for sort in slot.sorts}) > 1
            tests = [
                [f"{own}.kind = '{sort.kind}'"] * several
                + [
                    *self._sort_tests(
                        own, sort, lambda labels, own=own: f"({own}.mixed OR {own}.label IN {labels})"
                    )
                ]
                for sort in _in_order(slot.sorts)
            ]
            if all(tests):
                yield {own}, _any_of(map(all_of, tests))
        for hop in side.hops:
            own, undirected = hop.variable, any(sort.either_way for sort in hop.sorts)
            tests = (
                [f"{own}.variant = {self.constant(self._variants[sort.relation])}"]
                + [f"{own}.tail = {hop.tail}.key"] * (undirected and not sort.either_way)
                for sort in hop.sorts
            )
            yield {own}, _any_of(map(all_of, tests))
        for a, b in side.different:
            yield {a, b}, f"coalesce({a}.key <> {b}.key, true)"
        for a, b in combinations((hop.variable for hop in side.hops if hop.simultaneous), 2):
            yield {a, b}, _share_a_moment(a, b)

    def in_window(self, side: Alternative, matching: Matching) -> str:
        """A pattern that is matched for each row, after the word MATCH. It binds all of `matching`."""
        steps = list(self.steps(side))
        tests = [test for _, some in steps for test in some]
        tests += [f"{name}.first <= $k[w] AND {name}.last >= $k[w]" for name in in_every_window(side)]
        tests += [test for slot in side.slots for test in self.label_tests(slot)]
        pattern = ", ".join(pattern for pattern, _ in steps) or f"({side.bound[0]})"
        last = [self.text(term) for term in (*side.conditions, matching.where) if term]
        if last:
            # ArcadeDB tests a term once the variables that it can see in it are bound, and it sees none
            # inside [ ]. So name them all, in a way that is never true.
            last = [_any_of([all_of(last), *(f"{name}.key = ''" for name in side.variables)])]
        if nulls := _nulls_for(side, matching):
            return f"{pattern} WHERE {all_of(tests)} WITH *, {', '.join(nulls)} WHERE {all_of(last)}"
        return f"{pattern} WHERE {all_of(tests + last)}"

    def exists(self, matching: Matching) -> str:
        return _any_of(
            f"EXISTS {{ MATCH {self.in_window(side, matching)} }}" for side in matching.alternatives
        )


def part_of(variable: str) -> str:
    return f"_in_{variable}"


def _nulls_for(side: Alternative, matching: Matching) -> list[str]:
    """One side of an OR leaves the variables of the others null."""
    return [f"null AS {name}" for name in matching.variables if name not in side.variables]


def in_every_window(side: Alternative) -> list[str]:
    """The variables whose presence in a window implies that of the whole pattern."""
    hops = [hop for hop in side.hops if not _looks_back(hop)]
    ends = {end for hop in hops for end in (hop.tail, hop.head)}
    return [hop.variable for hop in hops] + [
        slot.variable for slot in side.slots if slot.variable not in ends
    ]


def _has_class(sort: Sort) -> bool:
    return isinstance(sort, Nodes) and sort.kind in (Kind.OBJECT, Kind.SOUND)


def _has_columns(sort: Sort) -> bool:
    return isinstance(sort, Nodes) and sort.kind in (Kind.READING, Kind.EVENT)


def _unless_unknown(found: str) -> str:
    """Finding nothing during an outage says nothing."""
    return f"(CASE WHEN {found} THEN true WHEN $incomplete[w] THEN null ELSE false END)"


def _looks_back(hop: Hop) -> bool:
    return hop.sorts[0].looks_back


def _in_order(sorts: Iterable[Nodes]) -> list[Nodes]:
    return sorted(sorts, key=lambda sort: (sort.kind, sorted(sort.labels or ()), sort.name or ""))


def _share_a_moment(a: str, b: str) -> str:
    """Intervals that overlap in pairs, and each overlap the window, share a moment of the window."""
    return f"{a}.start < {b}.end AND {b}.start < {a}.end"


def all_of(tests: Iterable[str]) -> str:
    return _joined(" AND ", list(tests) or ["true"])


def _any_of(tests: Iterable[str]) -> str:
    return _joined(" OR ", list(tests))


def _joined(word: str, tests: list[str]) -> str:
    return f"({word.join(tests)})"
