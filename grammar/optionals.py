"""Spells out what a query leaves implicit in its patterns: names, optional variables and row filters."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import count, pairwise

from .errors import QueryError
from .model import (
    Call,
    Expression,
    Match,
    NodePattern,
    Path,
    RelationPattern,
    Syntax,
    Variable,
    conjunction,
    conjuncts,
    walk,
)

_UNNAMED = "\0"  # starts a name that no user can write
_ABSENCE = frozenset({"DISJ", "NEG"})


def is_named(variable: str) -> bool:
    return not variable.startswith(_UNNAMED)


def mentioned(tree: Syntax | None) -> list[str]:
    parts = walk(tree) if tree else ()
    names = (
        part.name if isinstance(part, Variable) else part.variable
        for part in parts
        if isinstance(part, Variable | NodePattern | RelationPattern)
    )
    return list(dict.fromkeys(name for name in names if name))


def arguments_of(tree: Syntax, operators: frozenset[str]) -> set[str]:
    """The variables that some operators are applied to."""
    calls = (part for part in walk(tree) if isinstance(part, Call) and part.name.upper() in operators)
    return {argument.name for call in calls for argument in call.arguments if isinstance(argument, Variable)}


def in_pieces(match: Match) -> Match:
    """The same pattern with everything named, as single nodes and then single relations between bare ones."""
    numbers = count()

    def pieces(paths: tuple[Path, ...]) -> tuple[Path, ...]:
        nodes, hops = [], []
        for path in paths:
            named = [
                replace(node, variable=node.variable or f"{_UNNAMED}{next(numbers)}") for node in path.nodes
            ]
            nodes += [Path((node,)) for node in named]
            for relation, ends in zip(path.relations, pairwise(named), strict=True):
                relation = replace(relation, variable=relation.variable or f"{_UNNAMED}{next(numbers)}")
                hops.append(Path(tuple(NodePattern(end.variable, at=end.at) for end in ends), (relation,)))
        return (*nodes, *hops)

    return replace(match, alternatives=tuple(map(pieces, match.alternatives)))


def spelled_out(matches: tuple[Match, ...], query: Syntax) -> Iterator[Match | Expression]:
    """A query's matches in pieces, and between them the conditions that filter whole rows."""
    may_be_absent, bound = arguments_of(query, _ABSENCE), set[str]()
    for place, match in enumerate(map(in_pieces, matches)):
        new = [name for name in mentioned(replace(match, where=None)) if is_named(name) and name not in bound]
        bound.update(new)
        optional = [name for name in new if name in may_be_absent]
        if match.optional:
            terms = conjuncts(match.where)
            is_last = not any(later.optional for later in matches[place + 1 :])
            whole_row = is_last and set(new).isdisjoint(mentioned(match.where))
            filters = [term for term in terms if whole_row or arguments_of(term, _ABSENCE)]
            yield replace(match, where=conjunction([term for term in terms if term not in filters]))
            yield from filters
        elif optional:
            yield from _separated(match, optional)
        else:
            yield match


def _separated(match: Match, optional: list[str]) -> Iterator[Match | Expression]:
    """Gives each variable of a DISJ or NEG an OPTIONAL MATCH of its own."""
    pieces, *others = match.alternatives
    if others:
        raise QueryError(f"DISJ and NEG cannot name {optional[0]}, because its pattern has an OR", match.at)
    rest = list(pieces)
    own: dict[str, list[Path]] = {}
    for variable in reversed(optional):  # a relation between two of them goes with the later one
        own[variable], moving = [], {variable}
        while taken := [path for path in rest if not moving.isdisjoint(mentioned(path))]:
            own[variable] += taken
            rest = [path for path in rest if path not in taken]
            moving.update(name for path in taken for name in mentioned(path) if not is_named(name))

    terms: dict[tuple[str, ...], list[Expression]] = {(): [], **{(name,): [] for name in optional}}
    filters = []
    for term in conjuncts(match.where):
        about = tuple(name for name in optional if name in mentioned(term))
        is_presence = arguments_of(term, _ABSENCE | {"CONJ"})
        (filters if is_presence or about not in terms or not (about or rest) else terms[about]).append(term)
    if rest:
        yield Match((tuple(rest),), conjunction(terms[()]), at=match.at)
    for name in optional:
        yield Match((tuple(own[name]),), conjunction(terms[name,]), optional=True, at=match.at)
    yield from filters
