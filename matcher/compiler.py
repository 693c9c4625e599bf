"""A checked query to Cypher statements that match once for a stretch of windows.

Beside the user's variables, each row carries `w`, its window; `_o`, the keys of everything in its pattern,
which puts rows in a fixed order; and `_e`, the `_o` of each pattern row that went into it.
"""

from __future__ import annotations

from collections.abc import Mapping, Set
from dataclasses import dataclass
from textwrap import indent
from typing import Any

from ..grammar.checked import (
    FRAME_AGGREGATES,
    Alternative,
    Checked,
    Column,
    Found,
    Matching,
    Projecting,
    Relation,
    Sorts,
)
from ..grammar.model import Call, Index, Syntax, Variable, rewrite, walk
from ..grammar.vocabulary import Kind
from .cypher import Watch, Writer, all_of, in_every_window, part_of
from .elements import KEY_DIGITS
from .properties import DIGITS, WEIGHT, WEIGHTED

NO_KEY = "z" * KEY_DIGITS  # stands in `_o` for a variable that is null
_EVERY_WINDOW = "UNWIND range(0, size($k) - 1) AS w"
_ANY_ORDER = frozenset({"count", "min", "max"}) | FRAME_AGGREGATES


@dataclass(frozen=True)
class Statement:
    """It returns one list, of rows in order of `w`."""

    text: str
    constants: Mapping[str, Any]
    reads: Mapping[str, tuple[str, Sorts]]
    watches: Set[Watch]
    anchors: Set[Kind]
    unsplit: Set[Kind]

    def uses(self, parameter: str) -> bool:
        return f"${parameter}[" in self.text


@dataclass(frozen=True)
class Program:
    rows: Statement  # [w, _e, column, ...]
    matches: (
        Statement | None
    )  # [w, _o, identity, ...]; FOR and EMIT ONCE pick from these the `$kept` of `rows`


def compile_query(checked: Checked, variants: Mapping[Relation, int]) -> Program:
    query, returns, matches = checked.query, checked.returns, None
    if is_filtered := bool(query.lasting or query.emit == "once"):
        script = _Script(checked, variants)
        known_by = (name if checked.identity_is_keys else f"{name}.key" for name in checked.identity)
        matches = script.finish([], ["_o", *known_by])

    script = _Script(checked, variants)
    if is_filtered:
        script.lines.append("WITH * WHERE $kept[w][_o] IS NOT NULL")
    script.project(returns)
    order = [
        each.variable + " DESC" * down for each, down in zip(returns.order, returns.descending, strict=True)
    ]
    rows = script.finish(order, [script.evidence, *(column.variable for column in returns.columns)])
    return Program(rows, matches)


class _Script:
    """The lines of a statement, as far as the query's RETURN."""

    def __init__(self, checked: Checked, variants: Mapping[Relation, int]) -> None:
        self.writer = Writer(variants)
        self.lines: list[str] = []
        bound: list[str] = []
        for step in checked.patterns:
            if not isinstance(step, Matching):
                self.lines.append(f"WITH * WHERE {self.writer.text(step)}")
                continue
            if self.lines or step.optional:
                self.lines = self.lines or [_EVERY_WINDOW]
                self._for_each_row(step, bound)
            else:
                self._leading(step)
            bound += step.variables
        keys = " + ".join(f"coalesce({name}.key, '{NO_KEY}')" for name in bound)
        self.lines.append(f"WITH *, {keys} AS _o")
        self.evidence = "_o"  # until rows are grouped
        if checked.confidence:
            self._confident(checked)
        for projecting in checked.withs:
            self.project(projecting)

    def finish(self, order: list[str], values: list[str]) -> Statement:
        self.lines.append(f"WITH * ORDER BY {', '.join(['w', *order, '_o'])}")
        self.lines.append(f"RETURN collect([{', '.join(['w', *values])}])")
        writer = self.writer
        text = "\n".join(self.lines)
        return Statement(text, writer.constants, writer.reads, writer.watches, writer.anchors, writer.unsplit)

    def _leading(self, matching: Matching) -> None:
        where = matching.where and rewrite(matching.where, self._once_for_each_window)
        if len(matching.alternatives) == 1:
            self.lines += self._expanded(matching.alternatives[0])
        else:
            sides = [
                [*self._expanded(side), _returned(side, matching, "w")] for side in matching.alternatives
            ]
            self.lines.append(_union(sides, matching))
        if where:
            self.lines.append(f"WITH * WHERE {self.writer.text(where)}")

    def _once_for_each_window(self, part: Syntax) -> Syntax | None:
        """An EXISTS that names nothing of the row is matched beforehand, and not again for every row."""
        if not isinstance(part, Found):
            return None
        if not _stands_alone(part.matching):
            return part
        name = f"_found{len(self.lines) + 1}"
        found = f"WITH w, {self.writer.text(part)} AS _f ORDER BY w"
        self.lines.append(_union([[_EVERY_WINDOW, found, f"RETURN collect([_f]) AS {name}"]]))  # keeps nulls
        return Call("head", (Index(Variable(name), Variable("w")),))

    def _expanded(self, side: Alternative) -> list[str]:
        """Matches once, then gives a row for each window in which all parts of the match are present."""
        lines, parts, placed = [], in_every_window(side), list[str]()
        for pattern, tests in self.writer.steps(side, unwinding=True):
            for name in [name for name in parts if name not in placed and _names(pattern, name)]:
                tests.append(f"{name}.first <= $k1 AND {name}.last >= $k0")
                tests += [
                    f"{name}.first <= {other}.last AND {other}.first <= {name}.last" for other in placed
                ]
                placed.append(name)
            split = (part_of(name) for name in side.variables if f"{part_of(name)}}}" in pattern)
            before = ["WITH *"] * bool(lines) + [f"UNWIND $parts AS {part}" for part in split]
            lines.append(" ".join([*before, f"MATCH {pattern} WHERE {all_of(tests)}"]))
        first, last = (
            _extreme(sign, bound, f"[{', '.join(f'{name}.{end}' for name in parts)}]")
            for bound, end, sign in (("$k0", "first", ">"), ("$k1", "last", "<"))
        )
        lines.append(f"UNWIND range($rank[{first} - $k0], $rank[{last} + 1 - $k0] - 1) AS w")
        tests = [test for slot in side.slots for test in self.writer.label_tests(slot)]
        if tests := tests + [self.writer.text(condition) for condition in side.conditions]:
            lines.append(f"WITH * WHERE {all_of(tests)}")
        return lines

    def _for_each_row(self, matching: Matching, bound: list[str]) -> None:
        if len(matching.alternatives) == 1:
            pattern = self.writer.in_window(matching.alternatives[0], matching)
            self.lines.append(f"WITH * {'OPTIONAL ' * matching.optional}MATCH {pattern}")
            return
        imports, results = (
            f"WITH {', '.join(['w', *bound])}",
            f"RETURN {', '.join([*matching.variables, '1 AS _s'])}",
        )
        sides = [
            [imports, f"MATCH {self.writer.in_window(side, matching)}", results]
            for side in matching.alternatives
        ]
        if matching.optional:
            nulls = ", ".join([*(f"null AS {name}" for name in matching.variables), "1 AS _s"])
            sides.append([imports, f"WITH * WHERE NOT {self.writer.exists(matching)}", f"RETURN {nulls}"])
        self.lines += [_union(sides, matching), f"WITH {', '.join(['w', *bound, *matching.variables])}"]

    def _confident(self, checked: Checked) -> None:
        assert checked.confidence
        matchings = (step for step in checked.patterns if isinstance(step, Matching))
        nodes: dict[str, Sorts] = {}
        for slot in (slot for matching in matchings for side in matching.alternatives for slot in side.slots):
            nodes[slot.variable] = nodes.get(slot.variable, frozenset()) | slot.sorts
        weighted, weight = (
            " + ".join(
                f"coalesce({self.writer.read(name, part, sorts)}, 0.0)" for name, sorts in nodes.items()
            )
            for part in (WEIGHTED, WEIGHT)
        )
        mean = f"CASE WHEN _weight = 0 THEN 1.0 ELSE round(({weighted}) / _weight, {DIGITS}) END"
        operator = {"=": ">="}.get(checked.confidence.operator, checked.confidence.operator)
        self.lines.append(f"WITH *, {weight} AS _weight")
        self.lines.append(f"WITH * WHERE {mean} {operator} {self.writer.constant(checked.confidence.value)}")

    def project(self, projecting: Projecting) -> None:
        if projecting.grouped:
            self._group(projecting)
        columns = [
            each
            for each in (*projecting.columns, *projecting.order)
            if each.expression != Variable(each.variable)
        ]
        if columns:
            self.lines.append(f"WITH *, {self._named(columns)}")
        if projecting.where:
            self.lines.append(f"WITH * WHERE {self.writer.text(projecting.where)}")

    def _named(self, columns: list[Column]) -> str:
        return ", ".join(f"{self.writer.text(each.expression)} AS {each.variable}" for each in columns)

    def _group(self, projecting: Projecting) -> None:
        """Aggregates stand alone in a WITH of their own: ArcadeDB gets them wrong under AND, OR and NOT."""
        calls = {
            each.variable: each.expression
            for each in projecting.aggregates
            if isinstance(each.expression, Call)
        }
        inputs = [Column(f"in_{name}", (*call.arguments, Variable("_o"))[0]) for name, call in calls.items()]
        keys = list({key.variable: key for key in projecting.keys}.values())
        fed = f"w, _o, {self.evidence} AS _e, {self._named(keys + inputs)}"
        if projecting.is_total:  # a row of nulls gives every window a group
            nulls = ", ".join(f"null AS {name}" for name in ("_o", "_e", *(each.variable for each in inputs)))
            self.lines = [_union([[*self.lines, f"RETURN {fed}"], [_EVERY_WINDOW, f"RETURN w, {nulls}"]])]
        else:
            self.lines.append(f"WITH {fed}")
        if any(call.name not in _ANY_ORDER for call in calls.values()):
            self.lines.append("WITH * ORDER BY _o")

        groups = ["w", *(key.variable for key in keys), "min(_o) AS _first", "collect(_e) AS _all"]
        counted = []
        for name, call in calls.items():
            if call.name in FRAME_AGGREGATES:
                groups.append(f"collect(DISTINCT in_{name}) AS all_{name}")
                counted.append(f"{_over_frames(call.name, f'all_{name}')} AS {name}")
            else:
                arguments = ", ".join([f"in_{name}", *map(self.writer.text, call.arguments[1:])])
                groups.append(f"{call.name}({'DISTINCT ' * call.distinct}{arguments}) AS {name}")
        self.lines.append(f"WITH {', '.join(groups)}")
        self.lines.append(f"WITH {', '.join(['*', *counted])}, coalesce(_first, '') AS _o, _all AS _e")
        self.evidence = "_e"


def _stands_alone(matching: Matching) -> bool:
    named: set[str] = set()
    for part in walk(matching):
        if isinstance(part, Variable):
            named.add(part.name)
        elif isinstance(part, Alternative):
            named.update(part.bound, *part.different)
    return named <= set(matching.variables)


def _names(pattern: str, variable: str) -> bool:
    return any(f"{before}{variable}{after}" in pattern for before in "([" for after in ":) ")


def _returned(side: Alternative, matching: Matching, *others: str) -> str:
    columns = (name if name in side.variables else f"null AS {name}" for name in matching.variables)
    return f"RETURN {', '.join([*others, *columns])}"


def _union(sides: list[list[str]], matching: Matching | None = None) -> str:
    """Sides of an OR can give the same row only if they have the same variables."""
    kinds = [frozenset(side.variables) for side in matching.alternatives] if matching else []
    word = "UNION" if len(set(kinds)) < len(kinds) else "UNION ALL"
    return "CALL {\n" + indent(f"\n{word}\n".join("\n".join(side) for side in sides), "  ") + "\n}"


def _over_frames(aggregate: str, elements: str) -> str:
    """`$moments[w]` has a time and a number of frames for each stretch in which nothing starts or ends."""
    count = f"size([x IN {elements} WHERE x.start <= t[0] AND t[0] < x.end])"
    if aggregate == "avg_count":
        total = f"reduce(m = 0.0, t IN $moments[w] | m + t[1] * {count})"
        return f"{total} / reduce(m = 0, t IN $moments[w] | m + t[1])"
    start, sign = (f"size({elements})", "<") if aggregate == "min_count" else ("0", ">")
    return _extreme(sign, start, f"[t IN $moments[w] | {count}]")


def _extreme(sign: str, start: str, numbers: str) -> str:
    return f"reduce(m = {start}, n IN {numbers} | CASE WHEN n {sign} m THEN n ELSE m END)"
