"""Cypher's expressions, in which null is unknown."""

import math
import operator
import re
from itertools import pairwise
from statistics import fmean, stdev

from scenewatch.grammar import model as m

from .things import Thing, Word, fold


class Bag(list):
    """A list whose order is not defined."""


def _divide(a, b):
    return math.trunc(a / b) if isinstance(a, int) and isinstance(b, int) else a / b


OPERATORS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": _divide,
    "%": lambda a, b: type(a + b)(math.fmod(a, b)),
    "^": math.pow,
    "XOR": operator.xor,
    "STARTS WITH": str.startswith,
    "ENDS WITH": str.endswith,
    "CONTAINS": operator.contains,
    "=~": lambda text, pattern: re.fullmatch(pattern, text) is not None,
}
FUNCTIONS = {
    "abs": abs,
    "size": len,
    "floor": lambda x: float(math.floor(x)),
    "ceil": lambda x: float(math.ceil(x)),
    "sqrt": math.sqrt,
    "tointeger": math.trunc,
    "tofloat": float,
    "toupper": str.upper,
    "tolower": str.lower,
    "range": lambda first, last: list(range(first, last + 1)),
}
ALLEN = {
    "before": lambda a, b: a.end < b.start,
    "meets": lambda a, b: a.end == b.start,
    "overlaps": lambda a, b: a.start < b.start < a.end < b.end,
    "starts": lambda a, b: a.start == b.start and a.end < b.end,
    "during": lambda a, b: b.start < a.start and a.end < b.end,
    "finishes": lambda a, b: b.start < a.start and a.end == b.end,
    "equals": lambda a, b: a.start == b.start and a.end == b.end,
}
TEMPORAL = {"seq", "eq", "conj", "disj", "neg", *ALLEN}
OF_VALUES = {
    "count": lambda values: sum(value is not False for value in values),
    "collect": Bag,
    "sum": sum,
    "avg": lambda values: fmean(values) if values else None,
    "min": lambda values: min(values, default=None),
    "max": lambda values: max(values, default=None),
    "stdev": lambda values: stdev(values) if len(values) > 1 else 0.0 if values else None,
}
OF_FRAMES = {"mincount": min, "maxcount": max, "avgcount": fmean}


def is_call(piece, names):
    return isinstance(piece, m.Call) and fold(piece.name) in names


def aggregates(expression):
    return any(is_call(piece, OF_VALUES | OF_FRAMES) for piece in m.walk(expression))


def key(value):
    """Equal for values that DISTINCT and grouping take to be the same."""
    if isinstance(value, list):
        return tuple(map(key, value))
    if isinstance(value, bool):
        return ("boolean", value)
    return round(value, 9) if isinstance(value, float) else value


def any_of(truths):
    return True if True in truths else None if None in truths else False


def negation(truth):
    return None if truth is None else not truth


def all_of(truths):
    return negation(any_of([negation(truth) for truth in truths]))


def equal(a, b):
    if a is None or b is None:
        return None
    if isinstance(a, str) and isinstance(b, str) and Word in (type(a), type(b)):
        return fold(a) == fold(b)
    return a == b


class Evaluator:
    """`exists(match, row)` says whether a pattern has a match."""

    def __init__(self, graph, exists):
        self.graph = graph
        self.exists = exists

    def holds(self, condition, row):
        return condition is None or self.value(condition, row) is True

    def value(self, expression, row, group=None):
        """`group` is the rows that aggregates range over."""

        def of(part):
            return None if part is None else self.value(part, row, group)

        match expression:
            case m.Constant(value):
                return value
            case m.Variable(name):
                return row[name]
            case m.Property(subject, name):
                owner = of(subject)
                return (self.graph.properties(owner) if isinstance(owner, Thing) else owner or {}).get(
                    name.text
                )
            case m.HasLabels(subject, labels):
                return of(subject) and self.graph.has_labels(of(subject), labels)
            case m.Unary("NOT", operand):
                return negation(of(operand))
            case m.Unary("-", operand):
                return None if of(operand) is None else -of(operand)
            case m.Unary(test, operand):
                return (of(operand) is None) == (test == "IS NULL")
            case m.Binary(
                "=" | "<>" | "IN" as sign,
                m.Property(node, m.Name("label")),
                m.Constant() | m.ListOf() as given,
            ) if of(node):
                either = any_of(
                    [
                        _binary(sign.replace("<>", "="), Word(guess), of(given))
                        for guess in self.graph.guesses(of(node))
                    ]
                )
                return negation(either) if sign == "<>" else either
            case m.Binary(sign, left, right):
                return _binary(sign, of(left), of(right))
            case m.ListOf(items):
                return [of(item) for item in items]
            case m.MapOf(entries):
                return {entry.key: of(entry.value) for entry in entries}
            case m.Index(subject, index):
                items = of(subject)
                return items[of(index)] if items and -len(items) <= of(index) < len(items) else None
            case m.Slice(subject, start, stop):
                return of(subject) and of(subject)[of(start) : of(stop)]
            case m.Case(branches, otherwise):
                return of(next((value for test, value in branches if of(test) is True), otherwise))
            case m.Comprehension():
                return self._comprehension(expression, of(expression.source), row)
            case m.Exists(match):
                return self.exists(match, row)
            case m.Call() if is_call(expression, OF_VALUES | OF_FRAMES):
                return self._aggregate(expression, group)
            case m.Call(name, arguments):
                return self._call(fold(name), [of(argument) for argument in arguments])
        raise NotImplementedError(expression)

    def _comprehension(self, expression, items, row):
        if items is None:
            return None
        rows = [row | {expression.variable: item} for item in items]
        if expression.quantifier is None:
            value = expression.value or m.Variable(expression.variable)
            return type(items)(
                self.value(value, each) for each in rows if self.holds(expression.condition, each)
            )
        truths = [self.value(expression.condition, each) for each in rows]
        single = False if truths.count(True) > 1 else None if None in truths else truths.count(True) == 1
        answers = {"all": all_of(truths), "any": any_of(truths), "none": negation(any_of(truths))}
        return answers.get(expression.quantifier, single)

    def _aggregate(self, call, group):
        if not call.arguments:
            return len(group)
        values = [value for row in group if (value := self.value(call.arguments[0], row)) is not None]
        if call.distinct or is_call(call, OF_FRAMES):
            values = list({key(value): value for value in values}.values())
        if is_call(call, OF_VALUES):
            return OF_VALUES[fold(call.name)](values)
        counts = [
            sum(thing.start <= time < thing.end for thing in values) for time in self.graph.sample_times()
        ]
        return OF_FRAMES[fold(call.name)](counts)

    def _call(self, name, values):
        bound = [value for value in values if value is not None]
        if name == "clocktime":
            return self.graph.clock
        if name == "coalesce":
            return bound[0] if bound else None
        if name in ("conj", "disj", "neg"):
            return {"conj": len(bound) == len(values), "disj": len(bound) > 0, "neg": not bound}[name]
        if len(bound) < len(values):
            return None
        if name == "seq":
            return all(a.start < b.start for a, b in pairwise(values))
        if name == "eq":
            return max(thing.start for thing in values) < min(thing.end for thing in values)
        if name in ALLEN:  # b's true end is no secret here: if it is cut, it is later than a's
            return values[0].end <= self.graph.window.end and ALLEN[name](*values)
        return FUNCTIONS[name](*values)


def _binary(sign, a, b):
    if sign in ("AND", "OR"):
        return (all_of if sign == "AND" else any_of)([a, b])
    if sign in ("=", "<>"):
        return equal(a, b) if sign == "=" else negation(equal(a, b))
    if sign == "IN" and b is not None:
        return any_of([equal(a, item) for item in b])
    return None if a is None or b is None else OPERATORS[sign](a, b)
