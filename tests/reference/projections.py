"""WITH and RETURN, and what a row is known by."""

import math
from dataclasses import dataclass, replace
from statistics import fmean

from scenewatch.grammar import model as m

from .expressions import aggregates, key
from .patterns import is_named, names_in
from .things import Thing


@dataclass(frozen=True)
class Row:
    values: dict
    behind: tuple  # the pattern rows that it came from
    origins: dict  # for each variable, the nodes and relations that its value was computed from
    grouping: tuple | None = None  # its keys, once a WITH has grouped rows

    @classmethod
    def of(cls, binding):
        values = {name: thing for name, thing in binding.items() if is_named(name)}
        return cls(values, (binding,), {name: {thing} - {None} for name, thing in values.items()})

    def identity(self):
        """The set of things that it holds, or its grouping keys."""
        if self.grouping is not None:
            return key([value.identity if isinstance(value, Thing) else value for value in self.grouping])
        things = {value for value in self.values.values() if isinstance(value, Thing)}
        if all(thing.is_place for thing in things):
            things = things.union(*self.origins.values())
        return frozenset(thing.identity for thing in things)


def confidence(binding, graph):
    nodes = [thing for thing in binding.values() if thing and thing.kind != "relation"]
    each = [graph.properties(node).get("confidence", 1) for node in nodes]
    return 1 if all(p == 1 for p in each) else fmean(each, [-math.log2(p) for p in each])


def project(projection, rows, evaluator, is_return=False):
    items = _items(projection, rows, is_return)
    keys = [name for name, expression in items.items() if not aggregates(expression)]
    if len(keys) < len(items) or projection.distinct:
        groups = {} if keys else {(): []}
        for row in rows:
            groups.setdefault(key([evaluator.value(items[name], row.values) for name in keys]), []).append(
                row
            )
        pairs = [({}, _merge(items, keys, group, evaluator)) for group in groups.values()]
    else:
        pairs = [(row.values, _map(items, row, evaluator)) for row in rows]

    def rank(pair, expression):
        before, row = pair
        name = next((item.name for item in projection.items if item.expression == expression), None)
        value = row.values[name] if name else evaluator.value(expression, before | row.values)
        return (1, 0) if value is None else (0, key(value))

    for ordering in reversed(projection.order):
        pairs.sort(key=lambda pair, by=ordering.expression: rank(pair, by), reverse=ordering.descending)
    return [row for _, row in pairs if evaluator.holds(projection.where, row.values)]


def _items(projection, rows, is_return):
    variables = rows[0].values if rows else {}
    items = {name: m.Variable(name) for name in variables} if projection.star else {}

    def earlier_item(piece):
        return (
            items.get(piece.name) if isinstance(piece, m.Variable) and piece.name not in variables else None
        )

    for item in projection.items:
        items[item.name] = m.rewrite(item.expression, earlier_item) if is_return else item.expression
    return items


def _map(items, row, evaluator):
    values = {name: evaluator.value(expression, row.values) for name, expression in items.items()}
    origins = {
        name: set().union(*(row.origins.get(used, ()) for used in names_in(expression)))
        for name, expression in items.items()
    }
    return replace(row, values=values, origins=origins)


def _merge(items, keys, group, evaluator):
    members = [row.values for row in group]
    first = members[0] if members else {}
    values = {name: evaluator.value(expression, first, members) for name, expression in items.items()}
    behind = tuple(binding for row in group for binding in row.behind)
    return Row(values, behind, {}, tuple(values[name] for name in keys))
