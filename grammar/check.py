"""Checks a whole query against what its sources can give."""

from __future__ import annotations

from dataclasses import replace

from . import traffic
from .check_expressions import Expressions, Scope, Typed, function_name, has_aggregate
from .check_patterns import Patterns
from .checked import PRESENCE, TEMPORAL, Alternative, Checked, Column, Matching, Projecting, Sort
from .errors import QueryError, unknown
from .limits import MAX_DEPTH, MAX_TOKENS
from .model import (
    Call,
    Constant,
    Expression,
    Item,
    Match,
    Position,
    Projection,
    Qos,
    Query,
    Syntax,
    Variable,
    children,
    rewrite,
    walk,
)
from .names import Names
from .optionals import arguments_of, in_pieces, spelled_out
from .value_types import AGGREGATES, SHAPES, Type
from .vocabulary import Kind, fold

OUTPUTS = (
    "ANN_IMAGE_BBOX",
    "ANN_IMAGE_QUERY_OUTPUT",
    "K_GRAPH_IMAGE",
    "K_GRAPH_JSON",
    "CLIP",
    "VIDEO_STREAM",
)
_OUTPUTS = {fold(name): name for name in OUTPUTS} | {fold("K_GRAPH_DICT"): "K_GRAPH_JSON"}
_LEVELS = ("high", "medium", "low")
_WORDS = {"accuracy": (*_LEVELS, "TOP-1", "TOP-2"), "latency": _LEVELS, "priority": _LEVELS}
_SHARES = ("confidence", "edge_cpu_usage", "edge_memory_usage")


def check(query: Query, names: Names) -> Checked:
    _check_services_and_outputs(query, names)
    qos = {term.key: _checked_qos(term) for term in query.qos}
    words = {key: term.value for key, term in qos.items()}

    patterns = Patterns(
        names, words.get("accuracy") == "TOP-2", not query.sources, arguments_of(query, TEMPORAL | PRESENCE)
    )
    expressions = patterns.expressions
    scope: Scope = {}
    steps: list[Matching | Expression] = []
    vehicle = traffic.counted(query)
    for step in spelled_out(query.matches, query):
        if isinstance(step, Match):
            matching, scope = patterns.matching(step, scope)
            steps.append(matching)
        else:
            steps.append(expressions.condition(step, scope))

    returned = query.returns
    if vehicle:
        if Kind.OBJECT not in expressions.typed(vehicle, scope).type.kinds:
            raise QueryError(f"{traffic.CONGESTION} counts vehicles, and {vehicle.name} is none", vehicle.at)
        if has_zones := any(source.zones for source in names.sources):
            matching, scope = patterns.matching(in_pieces(traffic.stays(vehicle)), scope)
            steps.append(matching)
        returned = traffic.listing(vehicle, has_zones)

    identity = _Identity(scope)
    withs = []
    for projection in query.withs:
        projecting, scope = _project(projection, scope, expressions, is_return=False)
        identity.follow(projecting, scope)
        withs.append(projecting)
    returns, columns = _project(returned, scope, expressions, is_return=True)
    return Checked(
        query,
        tuple(steps),
        tuple(withs),
        returns,
        headings=traffic.COLUMNS if vehicle else tuple(columns),
        identity=identity.variables,
        identity_is_keys=identity.is_keys,
        shown=frozenset[Sort]().union(*(column.type.sorts for column in columns.values())),
        confidence=qos.get("confidence"),
        second_guess=expressions.second_guess,
        low_latency=words.get("latency") == "low",
        exact=words.get("accuracy") == "high",
        outputs=frozenset(_OUTPUTS[fold(output.text)] for output in query.outputs),
    )


def _check_services_and_outputs(query: Query, names: Names) -> None:
    for service in query.services:
        if fold(service.text) not in map(fold, names.services):
            raise unknown("service", service.text, names.services, service.at)
    for output in query.outputs:
        if fold(output.text) not in _OUTPUTS:
            raise unknown("output", output.text, OUTPUTS, output.at)


def _checked_qos(term: Qos) -> Qos:
    if term.key in _WORDS:
        spelling = {fold(word): word for word in _WORDS[term.key]}.get(fold(str(term.value)))
        if spelling is None or term.operator != "=":
            raise QueryError(f"{term.key} must be = one of {', '.join(_WORDS[term.key])}", term.at)
        return replace(term, value=spelling)
    if term.key not in _SHARES:
        raise unknown("QoS key", term.key, (*_WORDS, *_SHARES), term.at)
    if isinstance(term.value, str) or not 0 <= term.value <= (1 if term.key == "confidence" else 100):
        raise QueryError(f"{term.key} must be from 0% to 100%, like 50% or 0.5", term.at)
    return term


def _project(
    projection: Projection, scope: Scope, expressions: Expressions, is_return: bool
) -> tuple[Projecting, Scope]:
    starred = [Item(Variable(name), name, at=projection.at) for name in scope if projection.star]
    values: dict[str, Typed] = {}
    places: dict[str, Position] = {}
    for item in (*starred, *projection.items):
        if item.name in values:
            raise QueryError(f"two columns are called {item.name!r}", item.at)
        values[item.name] = expressions.typed(item.expression, {**values, **scope} if is_return else scope)
        places[item.name] = item.at
        _refuse_if_huge(values[item.name].expression, item.at)
    if not values:
        raise QueryError("* needs a named variable", projection.at)

    def column(expression: Expression, hint: str, at: Position) -> Column:
        own = expression.name if isinstance(expression, Variable) else expressions.new_variable(hint)
        return Column(own, expression, at=at)

    columns = [column(value.expression, name, places[name]) for name, value in values.items()]
    order = []
    for ordering in projection.order:
        value = expressions.typed(ordering.expression, {**scope, **values})
        if value.type.base in ("list", "map"):
            raise QueryError(f"cannot order by a {value.type.base}", ordering.at)
        by = Call("key", (value.expression,)) if value.type.is_element else value.expression
        order.append(column(by, "order", ordering.at))

    result = Projecting(
        tuple(columns), order=tuple(order), descending=tuple(o.descending for o in projection.order)
    )
    if projection.distinct or any(has_aggregate(each.expression) for each in columns):
        result = _grouped(result, scope, expressions)
    elif misplaced := [each for each in order if has_aggregate(each.expression)]:
        raise QueryError("ORDER BY can aggregate only if RETURN does", misplaced[0].at)
    after = {
        name: Typed(Variable(each.variable), values[name].type)
        for name, each in zip(values, columns, strict=True)
    }
    if projection.where:
        where = expressions.condition(projection.where, after if result.grouped else {**scope, **after})
        result = replace(result, where=where)
    return result, after


def _grouped(plain: Projecting, scope: Scope, expressions: Expressions) -> Projecting:
    keys = tuple(column for column in plain.columns if not has_aggregate(column.expression))
    aggregates: list[Column] = []
    gone = {_variables(value.expression).pop() for value in scope.values()} - {key.variable for key in keys}

    def named(part: Syntax) -> Syntax | None:
        if isinstance(part, Call) and function_name(part) in AGGREGATES:
            if not any(each.expression == part for each in aggregates):
                aggregates.append(Column(expressions.new_variable(part.name), part))
        elif isinstance(part, Constant):
            return None
        return next(
            (Variable(each.variable) for each in (*keys, *aggregates) if each.expression == part), None
        )

    def regrouped(column: Column) -> Column:
        expression = Variable(column.variable) if column in keys else rewrite(column.expression, named)
        if gone & _variables(expression):
            raise QueryError(
                "this uses a variable that is neither aggregated nor a column of its own", column.at
            )
        return replace(column, expression=expression)

    columns, order = tuple(map(regrouped, plain.columns)), tuple(map(regrouped, plain.order))
    return replace(plain, columns=columns, order=order, grouped=True, keys=keys, aggregates=tuple(aggregates))


def _variables(expression: Expression) -> set[str]:
    parts = list(walk(expression))
    bound = {name for part in parts if isinstance(part, Alternative) for name in part.bound}
    return bound | {part.name for part in parts if isinstance(part, Variable)}


def _refuse_if_huge(expression: Expression, at: Position) -> None:
    """Columns that use earlier columns can double in size at each step."""
    level: list[Syntax] = [expression]
    size = 0
    for _ in range(3 * MAX_DEPTH):
        size += len(level)
        if size > 4 * MAX_TOKENS:
            break
        if not (level := [child for part in level for child in children(part)]):
            return
    raise QueryError("this column is too large once the columns that it uses are written out", at)


class _Identity:
    """What a match is known by, for FOR and EMIT ONCE."""

    def __init__(self, scope: Scope) -> None:
        self._origins = {name: {name} for value in scope.values() for name in _variables(value.expression)}
        self.variables = tuple(self._origins)
        self.is_keys = False

    def follow(self, projecting: Projecting, scope: Scope) -> None:
        if projecting.grouped:
            self.variables, self.is_keys = tuple(key.variable for key in projecting.keys), True
        if self.is_keys:
            return
        held: dict[str, Type] = {}
        for column, value in zip(projecting.columns, scope.values(), strict=True):
            used = [self._origins.get(name, set()) for name in _variables(column.expression)]
            self._origins[column.variable] = (
                {column.variable} if value.type.is_element else set().union(*used)
            )
            if value.type.is_element:
                held[column.variable] = value.type
        if any(each.base == "relation" or not each.kinds <= SHAPES for each in held.values()):
            self.variables = tuple(held)
        else:  # `WITH c.speed AS speed` is still about c
            self.variables = tuple(
                sorted({name for each in projecting.columns for name in self._origins[each.variable]})
            )
