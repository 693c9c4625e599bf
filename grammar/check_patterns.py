"""Works out what each variable of a pattern can bind."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import reduce
from itertools import combinations, product

from .check_expressions import Expressions, Scope, Typed
from .checked import Alternative, Edges, Hop, IsA, Matching, Nodes, Read, Relation, Slot
from .errors import QueryError, unknown
from .model import (
    Binary,
    Call,
    Constant,
    Entry,
    Expression,
    HasLabels,
    ListOf,
    Match,
    Name,
    NodePattern,
    Path,
    Property,
    RelationPattern,
    Variable,
    conjunction,
    conjuncts,
)
from .names import EVERY_NODE, Names, common
from .optionals import arguments_of, in_pieces, is_named, mentioned
from .value_types import SHAPES, Type, either
from .vocabulary import Kind, Measure, Parameter, Signature, fold

MAX_ELEMENTS = 24  # nodes and relations in one side of a pattern

_NAMED_KINDS = SHAPES | {Kind.EVENT}


@dataclass
class _Link:
    """A relation of a pattern, while its ends are being narrowed."""

    pattern: RelationPattern
    variable: str
    tail: str
    head: str
    signatures: list[Signature]

    def either_way(self, signature: Signature) -> bool:
        return not signature.loop and (signature.symmetric or self.pattern.arrow == "-")

    def ends(self, signature: Signature) -> set[tuple[Kind, Kind]]:
        return {*signature.ends, *((b, a) for a, b in signature.ends if self.either_way(signature))}


class Patterns:
    def __init__(self, names: Names, second_guess: bool, apart: bool, in_temporal: set[str]) -> None:
        self.names = names
        self.expressions = Expressions(names, second_guess, apart, self._exists)
        self._apart, self._in_temporal = apart, in_temporal

    def _exists(self, match: Match, scope: Scope) -> Matching:
        if own := arguments_of(match, frozenset({"DISJ", "NEG"})) - set(scope):
            raise QueryError(f"DISJ and NEG cannot name {min(own)} inside EXISTS; use NOT EXISTS", match.at)
        return self.matching(in_pieces(match), scope)[0]

    def matching(self, match: Match, outer: Scope) -> tuple[Matching, Scope]:
        """Checks a match that is in pieces. Also gives the variables that are known after it."""
        match, shares = self._without_shares(match, outer)
        variables = {
            name: self.expressions.new_variable(name)
            for name in mentioned(replace(match, where=None))
            if name not in outer
        }
        sides = [
            self._alternative(paths, match.where, shares, outer, variables) for paths in match.alternatives
        ]
        scope = dict(outer)
        for name in filter(is_named, variables):
            if types := [own[name].type for _, own in sides if name in own]:
                if len({each.base for each in types}) > 1:
                    raise QueryError(f"{name} cannot be both a node and a relation", match.at)
                scope[name] = Typed(Variable(variables[name]), either(types))
        where = match.where and self.expressions.condition(match.where, scope)
        return Matching(tuple(side for side, _ in sides), where, match.optional), scope

    def _without_shares(self, match: Match, outer: Scope) -> tuple[Match, dict[str, Entry]]:
        """Takes each `OVERLAP_TOP = 60%` out of the WHERE."""
        shares, rest = {}, []
        variables = {*outer, *mentioned(replace(match, where=None))}
        relations = (
            relation for paths in match.alternatives for path in paths for relation in path.relations
        )
        used = {self.names.relation(name).name for relation in relations for name in relation.types}
        for term in conjuncts(match.where):
            match term:
                case Binary("=" | ">=", Variable(name), Constant() as share) if name not in variables and (
                    signature := self.names.relations.get(fold(name))
                ):
                    if signature.name not in used or "overlap" not in signature.parameters:
                        raise QueryError(f"the pattern has no {name} with an `overlap` to set", term.at)
                    shares[signature.name] = Entry("overlap", share, at=term.at)
                case _:
                    rest.append(term)
        return replace(match, where=conjunction(rest)), shares

    def _alternative(
        self,
        paths: tuple[Path, ...],
        where: Expression | None,
        shares: Mapping[str, Entry],
        outer: Scope,
        variables: Mapping[str, str],
    ) -> tuple[Alternative, Scope]:
        links = [self._link(path) for path in paths if path.relations]
        nodes = _with_loops_closed([node for path in paths for node in path.nodes], links)
        sorts = self._node_sorts(nodes, links, where, outer)
        if len(sorts) + len(links) > MAX_ELEMENTS:
            raise QueryError(f"a pattern may have {MAX_ELEMENTS} nodes and relations at most", nodes[-1].at)

        scope = dict(outer)
        slots, conditions = self._new_nodes(sorts, variables, scope)

        earlier, latest = _look_backs(links, sorts, where)
        hops, tests = [], [(node.variable, entry) for node in nodes for entry in node.properties]
        for link in links:
            if link.variable in scope:
                raise QueryError(f"{link.variable} already names something else", link.pattern.at)
            edges = tuple(
                Edges(
                    self._relation(signature, link.pattern, shares),
                    sorts[link.tail],
                    sorts[link.head],
                    link.either_way(signature),
                    link.variable in earlier,
                )
                for signature in link.signatures
            )
            own = Variable(variables[link.variable])
            scope[link.variable] = Typed(own, Type("relation", sorts=frozenset(edges)))
            tail, head = (_own_name(scope[end]) for end in (link.tail, link.head))
            is_timeless = link.variable in self._in_temporal or any(each.across for each in link.signatures)
            hops.append(Hop(own.name, tail, head, edges, not is_timeless))
            conditions += [Read(own, "started", frozenset(edges))] * (link.variable in latest)
            parameters = {fold(name) for signature in link.signatures for name in signature.parameters}
            tests += [(link.variable, e) for e in link.pattern.properties if fold(e.key) not in parameters]

        for node in nodes:
            if node.labels and (known := outer.get(node.variable or "")):
                conditions.append(self.expressions.has_labels(known, node.labels).expression)
        conditions += [self._equals(scope[name or ""], entry, scope) for name, entry in tests]
        here = [*sorts, *(link.variable for link in links)]
        different = _different(here, scope, outer)
        bound = tuple(_own_name(outer[name]) for name in sorts if name in outer)
        return Alternative(tuple(slots), tuple(hops), tuple(conditions), different, bound), scope

    def _new_nodes(
        self, sorts: dict[str, frozenset[Nodes]], variables: Mapping[str, str], scope: dict[str, Typed]
    ) -> tuple[list[Slot], list[Expression]]:
        """Puts them in `scope`. Under TOP-2 their `sorts` widen to any object, and conditions narrow them."""
        slots, conditions = [], list[Expression]()
        for name in [name for name in sorts if name not in scope]:
            exact, own = sorts[name], Variable(variables[name])
            if self.expressions.second_guess:
                sorts[name] = frozenset(Nodes(Kind.OBJECT) if s.kind == Kind.OBJECT else s for s in exact)
                conditions += [IsA(own, exact, sorts[name], second_guess=True)] * (exact != sorts[name])
            scope[name] = Typed(own, Type("node", sorts=sorts[name]))
            slots.append(Slot(own.name, sorts[name]))
        return slots, conditions

    def _link(self, path: Path) -> _Link:
        (pattern,), ends = path.relations, [node.variable or "" for node in path.nodes]
        types = pattern.types or (Name("SAME_FRAME", at=pattern.at),)
        signatures = {signature.name: signature for signature in map(self.names.relation, types)}
        for signature in (each for each in signatures.values() if each.across):
            if self._apart:
                raise QueryError(f"{signature.name} needs its sources named; * takes each apart", pattern.at)
            self.names.require_pictures(signature.name, 2, pattern.at)
        tail, head = ends[::-1] if pattern.arrow == "<-" else ends
        return _Link(pattern, pattern.variable or "", tail, head, list(signatures.values()))

    def _node_sorts(
        self, nodes: list[NodePattern], links: list[_Link], where: Expression | None, outer: Scope
    ) -> dict[str, frozenset[Nodes]]:
        sorts: dict[str, frozenset[Nodes]] = {}
        for node in nodes:
            name = node.variable or ""
            if name in outer:
                if outer[name].type.base != "node":
                    raise QueryError(f"{name} is a {outer[name].type.base}, not a node", node.at)
                sorts[name] = frozenset(sort for sort in outer[name].type.sorts if isinstance(sort, Nodes))
            else:
                before = sorts.get(name, EVERY_NODE)
                sorts[name] = common(before, self.names.labels(node.labels, _kinds(before)))
                if not sorts[name]:
                    raise QueryError(f"nothing has all the labels that {name} is given", node.at)
        for link in links * 2:
            _narrow(link, sorts)
        for node in nodes:
            name = node.variable or ""
            if name not in outer:
                subject = Variable(name)
                inline = [Binary("=", Property(subject, Name(e.key)), e.value) for e in node.properties]
                for term in inline + conjuncts(where):
                    sorts[name] = (
                        common(sorts[name], self._implied(term, subject, sorts[name])) or sorts[name]
                    )
                if sorts[name] >= EVERY_NODE:  # shots are found only for a query that asks for them
                    sorts[name] -= {Nodes(Kind.SHOT)}
                self.names.require(_kinds(sorts[name]), node.at)
        return sorts

    def _implied(self, term: Expression, node: Variable, sorts: frozenset[Nodes]) -> frozenset[Nodes]:
        """What a node must be for a condition to be true, so that nothing else is detected or stored."""
        kinds = _kinds(sorts)
        has_classes = not self.expressions.second_guess and not kinds.isdisjoint({Kind.OBJECT, Kind.SOUND})
        match term:
            case HasLabels(subject, labels) if subject == node and not self.expressions.second_guess:
                return self.names.labels(labels, kinds)
            case Binary("AND" | "OR" as operator, left, right):
                a, b = self._implied(left, node, sorts), self._implied(right, node, sorts)
                return common(a, b) if operator == "AND" else a | b
            case Binary("IN", left, ListOf(items)) if items:
                return reduce(
                    frozenset.union, (self._implied(Binary("=", left, i), node, sorts) for i in items)
                )
            case Binary("=", Constant() as value, Property() as read):
                return self._implied(Binary("=", read, value), node, sorts)
            case Binary("=", Property(subject, Name(key)), Constant(str(text)) as value) if subject == node:
                if fold(key) == "label" and has_classes:
                    return self.names.labels(((Name(text, at=value.at),),), kinds)
                if fold(key) == "name" and kinds <= _NAMED_KINDS:
                    return frozenset(Nodes(kind, name=text) for kind in kinds)
        return EVERY_NODE

    def _equals(self, subject: Typed, entry: Entry, scope: Scope) -> Expression:
        signatures = self.names.signatures(subject.type)
        parameters = [name for signature in signatures for name in signature.parameters]
        if parameters and fold(entry.key) not in (
            "direction",
            "duration",
            "ended",
            "speed",
            "start",
            "started",
        ):
            raise unknown(f"parameter of {signatures[0].name}", entry.key, parameters, entry.at)
        read = self.expressions.property(subject, Name(entry.key, at=entry.at))
        value = self.expressions.typed(entry.value, scope)
        return self.expressions.compare("=", read, value, entry.value.at).expression

    def _relation(
        self, signature: Signature, pattern: RelationPattern, shares: Mapping[str, Entry]
    ) -> Relation:
        entries = (*pattern.properties, *filter(None, [shares.get(signature.name)]))
        given = {fold(entry.key): entry for entry in entries}
        for attribute in sorted(signature.attributes):
            self.names.attribute(attribute, signature.name, pattern.at)
        values = []
        for name, parameter in signature.parameters.items():
            entry = given.get(fold(name))
            if parameter.required and not entry:
                raise QueryError(f"{signature.name} needs {{{name}: ...}}", pattern.at)
            values.append((name, self._parameter(parameter, entry) if entry else parameter.default))
        return Relation(signature.name, tuple(values))

    def _parameter(self, parameter: Parameter, entry: Entry) -> float | str:
        given, at = entry.value, entry.value.at
        if parameter.measure in (Measure.TEXT, Measure.ZONE):
            if not (isinstance(given, Constant) and isinstance(given.value, str)):
                raise QueryError(f"{entry.key} must be a text in quotes", at)
            if parameter.measure == Measure.ZONE:
                self.names.name(given.value, frozenset({Kind.ZONE}), at)
            choices = {fold(choice): choice for choice in parameter.choices or [given.value]}
            if fold(given.value) not in choices:
                raise unknown(f"value of {entry.key}", given.value, parameter.choices, at)
            return choices[fold(given.value)]
        if not isinstance(given, Constant) or isinstance(given.value, bool | str | None):
            raise QueryError(f"{entry.key} must be a number", at)
        self.expressions.check_measures(parameter.measure, self.expressions.constant(given).type.meaning, at)
        if parameter.measure == Measure.SHARE and not 0 <= given.value <= 1:
            raise QueryError(f"{entry.key} must be from 0% to 100%, like 60% or 0.6", at)
        if parameter.measure != Measure.NUMBER and given.value < 0:
            raise QueryError(f"{entry.key} cannot be negative", at)
        return given.value


def _kinds(sorts: frozenset[Nodes]) -> frozenset[Kind]:
    return frozenset(sort.kind for sort in sorts)


def _own_name(variable: Typed) -> str:
    assert isinstance(variable.expression, Variable)
    return variable.expression.name


def _with_loops_closed(nodes: list[NodePattern], links: list[_Link]) -> list[NodePattern]:
    """`(p)-[:WALKING]->()` can only mean `(p)-[:WALKING]->(p)`."""
    for link in links:
        loops = [signature.name for signature in link.signatures if signature.loop]
        if loops and link.tail != link.head:
            kept, dropped = (link.head, link.tail) if is_named(link.head) else (link.tail, link.head)
            if is_named(dropped):
                raise QueryError(
                    f"{loops[0]} is about one thing; write (a)-[:{loops[0]}]->(a)", link.pattern.at
                )
            nodes = [replace(node, variable=kept) if node.variable == dropped else node for node in nodes]
            for other in links:
                other.tail, other.head = (kept if end == dropped else end for end in (other.tail, other.head))
        for signature in link.signatures:
            if link.tail == link.head and not signature.loop:
                raise QueryError(f"{signature.name} joins two different things", link.pattern.at)
    return nodes


def _narrow(link: _Link, sorts: dict[str, frozenset[Nodes]]) -> None:
    possible = set(product(_kinds(sorts[link.tail]), _kinds(sorts[link.head])))
    for signature in link.signatures:
        if possible.isdisjoint(link.ends(signature)) and len(link.signatures) == 1:
            tails, heads = (" or ".join(sorted(set(kinds))) for kinds in zip(*signature.ends, strict=True))
            raise QueryError(f"{signature.name} goes from {tails} to {heads}", link.pattern.at)
    fitting = {ends for signature in link.signatures for ends in link.ends(signature) & possible}
    if not fitting:
        raise QueryError("none of these relations can join these nodes", link.pattern.at)
    for end, kinds in zip((link.tail, link.head), zip(*fitting, strict=True), strict=True):
        sorts[end] = frozenset(sort for sort in sorts[end] if sort.kind in kinds)


def _look_backs(
    links: list[_Link], sorts: Mapping[str, frozenset[Nodes]], where: Expression | None
) -> tuple[set[str], set[str]]:
    """The earlier and the last steps of each SEQ that follows one track through zones and lines."""
    tracks = {
        link.variable: track
        for link in links
        for track, shape in ((link.tail, link.head), (link.head, link.tail))
        if _kinds(sorts[shape]) <= SHAPES and _kinds(sorts[track]) == {Kind.OBJECT}
    }
    earlier, latest = set[str](), set[str]()
    for term in conjuncts(where):
        if isinstance(term, Call) and term.name.upper() == "SEQ":
            steps = [
                step.name for step in term.arguments if isinstance(step, Variable) and step.name in tracks
            ]
            if len(steps) == len(term.arguments) and len({tracks[step] for step in steps}) == 1:
                earlier.update(steps[:-1])
                latest.add(steps[-1])
    return earlier, latest


def _different(here: list[str], scope: Scope, outer: Scope) -> tuple[tuple[str, str], ...]:
    """The pairs of variables that could bind one thing, and must not."""
    new = [name for name in here if name not in outer]
    pairs = [
        *(pair for pair in combinations(here, 2) if pair[0] in new or pair[1] in new),
        *product(filter(is_named, new), (name for name in outer if name not in here)),
    ]
    return tuple(
        (_own_name(scope[a]), _own_name(scope[b])) for a, b in pairs if _could_be_one(scope[a], scope[b])
    )


def _could_be_one(a: Typed, b: Typed) -> bool:
    if not (a.type.is_element and a.type.base == b.type.base and isinstance(b.expression, Variable)):
        return False
    return any(
        x.relation == y.relation if isinstance(x, Edges) and isinstance(y, Edges) else _overlap(x, y)
        for x, y in product(a.type.sorts, b.type.sorts)
    )


def _overlap(a: Nodes | Edges, b: Nodes | Edges) -> bool:
    assert isinstance(a, Nodes) and isinstance(b, Nodes)
    return a.kind not in SHAPES and bool(common(frozenset({a}), frozenset({b})))
