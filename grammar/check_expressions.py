"""Resolves the names in an expression, and works out its type."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from itertools import count, islice

from .checked import ALLEN, PRESENCE, TEMPORAL, Found, IsA, Matching, Read
from .errors import QueryError, unknown
from .model import (
    Binary,
    Call,
    Case,
    Comprehension,
    Constant,
    Entry,
    Exists,
    Expression,
    HasLabels,
    Index,
    ListOf,
    MapOf,
    Match,
    Name,
    Position,
    Property,
    Slice,
    Unary,
    Variable,
    conjunction,
    walk,
)
from .names import Names
from .traffic import CONGESTION
from .value_types import (
    AGGREGATES,
    ANY,
    CONDITION,
    FUNCTIONS,
    NULL,
    NUMBER,
    TEXT,
    UNITS,
    Type,
    either,
    list_of,
)
from .vocabulary import GROUPS, fold

_TEXT_TESTS = ("STARTS WITH", "ENDS WITH", "CONTAINS", "=~")
_COMPARISONS = ("=", "<>", "<", "<=", ">", ">=")
_FOLDED = ("label", "color")
_MEASURES = ("duration", "distance", "speed", "share")
_SHORT = 12  # pieces of syntax
_SPECIAL = ("coalesce", "clock_time", "id", "labels", "properties", CONGESTION)
SPELLINGS = {fold(name): name for name in (*FUNCTIONS, *AGGREGATES, *TEMPORAL, *PRESENCE, *_SPECIAL)}


@dataclass(frozen=True)
class Typed:
    expression: Expression
    type: Type


Scope = Mapping[str, Typed]


def function_name(call: Call) -> str | None:
    return SPELLINGS.get(fold(call.name))


def has_aggregate(expression: Expression) -> bool:
    return any(isinstance(part, Call) and function_name(part) in AGGREGATES for part in walk(expression))


class Expressions:
    def __init__(
        self, names: Names, second_guess: bool, apart: bool, exists: Callable[[Match, Scope], Matching]
    ) -> None:
        self.names = names
        self.second_guess = second_guess
        self._apart = apart  # each source is evaluated by itself
        self._exists = exists
        self._numbers = count(1)

    def new_variable(self, hint: str) -> str:
        return f"{re.sub('[^A-Za-z]', '', hint)[:16] or 'x'}_{next(self._numbers)}"

    def condition(self, expression: Expression, scope: Scope) -> Expression:
        if has_aggregate(expression):
            raise QueryError(
                "WHERE cannot aggregate; give the aggregate a name in a WITH first", expression.at
            )
        return self._expect(expression, scope, "condition").expression

    def _expect(self, expression: Expression, scope: Scope, *bases: str) -> Typed:
        return _of_base(self.typed(expression, scope), bases, expression.at)

    def typed(self, expression: Expression, scope: Scope) -> Typed:
        match expression:
            case Constant():
                return self.constant(expression)
            case Variable(name):
                if name not in scope:
                    raise unknown("variable", name, scope, expression.at)
                return scope[name]
            case Property(subject, name):
                return self.property(self.typed(subject, scope), name)
            case HasLabels(subject, labels):
                return self.has_labels(self._expect(subject, scope, "node"), labels)
            case Unary(operator, operand):
                takes = {"NOT": ["condition"], "-": ["number"]}.get(operator)
                inner = self._expect(operand, scope, *takes) if takes else self.typed(operand, scope)
                return Typed(Unary(operator, inner.expression), inner.type if operator == "-" else CONDITION)
            case Binary(operator, left, right):
                return self._binary(operator, left, right, scope)
            case Call():
                return self._call(expression, scope)
            case Exists(match):
                return Typed(Found(self._exists(match, scope)), CONDITION)
            case Case(branches, otherwise):
                tests = [self._expect(test, scope, "condition").expression for test, _ in branches]
                values = [self.typed(value, scope) for _, value in branches]
                last = self.typed(otherwise or Constant(None), scope)
                pairs = tuple(zip(tests, (value.expression for value in values), strict=True))
                return Typed(Case(pairs, last.expression), either(value.type for value in (*values, last)))
            case _:
                return self._collection(expression, scope)

    def _collection(self, expression: Expression, scope: Scope) -> Typed:
        match expression:
            case ListOf(items):
                values = [self.typed(item, scope) for item in items]
                joined = ListOf(tuple(value.expression for value in values), at=expression.at)
                return Typed(joined, list_of(either(value.type for value in values)))
            case MapOf(entries):
                for entry in entries:
                    if not re.fullmatch("[A-Za-z_][A-Za-z0-9_]*", entry.key):
                        raise QueryError("a key of a map may hold only letters, digits and _", entry.at)
                fields = {entry.key: self.typed(entry.value, scope) for entry in entries}
                types = tuple((key, value.type) for key, value in fields.items())
                return Typed(
                    MapOf(tuple(Entry(key, value.expression) for key, value in fields.items())),
                    Type("map", sorts=either(each for _, each in types).sorts, fields=types),
                )
            case Index(subject, Constant(str(key)) as index):
                return self.property(self.typed(subject, scope), Name(key, at=index.at))
            case Index(subject, index):
                whole, place = self._expect(subject, scope, "list"), self._expect(index, scope, "number")
                return Typed(Index(whole.expression, place.expression), _item(whole.type))
            case Slice(subject, start, stop):
                whole = self._expect(subject, scope, "list")
                ends = (end and self._expect(end, scope, "number").expression for end in (start, stop))
                return Typed(Slice(whole.expression, *ends), whole.type)
            case Comprehension(variable, source, condition, value, quantifier):
                whole, own = self._expect(source, scope, "list"), self.new_variable(variable)
                inner = {**scope, variable: Typed(Variable(own), _item(whole.type))}
                if value and has_aggregate(value):
                    raise QueryError("a list's items cannot be aggregates", value.at)
                test = condition and self.condition(condition, inner)
                item = self.typed(value or Variable(variable), inner)
                result = Comprehension(own, whole.expression, test, item.expression, quantifier)
                return Typed(result, CONDITION if quantifier else list_of(item.type))
        raise AssertionError(expression)

    def constant(self, constant: Constant) -> Typed:
        if constant.unit in ("m", "km/h"):
            self.names.require_ground(constant.unit, constant.at)
        if isinstance(constant.value, bool | str | None):
            return Typed(constant, {bool: CONDITION, str: TEXT}.get(type(constant.value), NULL))
        return Typed(constant, Type("number", UNITS.get(constant.unit or "")))

    def property(self, subject: Typed, name: Name) -> Typed:
        if subject.type.is_element:
            own, value = self.names.property(subject.type, name)
            return Typed(Read(subject.expression, own, subject.type.sorts), value)
        value = ANY
        if subject.type.fields is not None:
            if not (value := dict(subject.type.fields).get(name.text)):
                raise unknown("key", name.text, dict(subject.type.fields), name.at)
        elif subject.type.sorts or not subject.type.may_be("map"):
            raise QueryError(f"only a node, a relation or a map has a property like {name.text!r}", name.at)
        return Typed(Index(subject.expression, Constant(name.text)), value)

    def has_labels(self, subject: Typed, labels: tuple[tuple[Name, ...], ...]) -> Typed:
        if not _is_short(subject):
            raise QueryError("give this node a name in a WITH, to test its label", labels[0][0].at)
        wanted = self.names.labels(labels, subject.type.kinds)
        return Typed(IsA(subject.expression, wanted, subject.type.sorts, self.second_guess), CONDITION)

    def _binary(self, operator: str, left: Expression, right: Expression, scope: Scope) -> Typed:
        if operator in ("AND", "OR", "XOR"):
            sides = (self._expect(side, scope, "condition").expression for side in (left, right))
            return Typed(Binary(operator, *sides), CONDITION)
        a = self.typed(left, scope)
        if operator == "IN" and isinstance(right, ListOf) and a.type.meaning and right.items and _is_short(a):
            tests = [self.compare("=", a, self.typed(item, scope), item.at) for item in right.items]
            negated = conjunction([Unary("NOT", test.expression) for test in tests])
            return Typed(Unary("NOT", negated or Constant(True)), CONDITION)
        b = self.typed(right, scope)
        if operator == "IN":
            sides = [a.expression, _of_base(b, ["list"], right.at).expression]
            if a.type.meaning in _FOLDED or _item(b.type).meaning in _FOLDED:
                each = Variable(self.new_variable("name"))
                sides = [_folded(sides[0]), Comprehension(each.name, sides[1], None, _folded(each))]
            return Typed(Binary("IN", *sides), CONDITION)
        if operator in _COMPARISONS:
            return self.compare(operator, a, b, right.at)
        if operator in _TEXT_TESTS:
            return self._text_test(operator, _of_base(a, ["text"], left.at), _of_base(b, ["text"], right.at))
        takes = ["number", "text", "list"] if operator == "+" else ["number"]
        bases = {a.type.base, b.type.base}
        result: Expression = Binary(operator, a.expression, b.expression)
        if operator == "+" and "list" in bases:
            items = (side.item or ANY if side.base == "list" else side for side in (a.type, b.type))
            return Typed(result, list_of(either(items)))
        _of_base(a, takes, left.at)
        _of_base(b, takes, right.at)
        if operator == "+" and not bases <= {"number", "null"}:
            return Typed(result, TEXT if "text" in bases else ANY)
        meaning = (a.type.meaning or b.type.meaning) if operator in "+-" else None
        # Times are whole microseconds, so that 0.1 + 0.2 is 0.3.
        return Typed(Call("micros", (result,)) if meaning == "duration" else result, Type("number", meaning))

    def compare(self, operator: str, a: Typed, b: Typed, at: Position) -> Typed:
        bases = {a.type.base, b.type.base} - {"any", "null"}
        if len(bases) > 1:
            raise QueryError(f"cannot compare a {a.type.base} with a {b.type.base}", at)
        if operator not in ("=", "<>") and not bases <= {"number", "text", "condition"}:
            raise QueryError(f"{operator} cannot put a {bases.pop()} in order", at)
        self.check_measures(a.type.meaning, b.type.meaning, at)
        sides = [a.expression, b.expression]
        for place, (known, other) in enumerate([(b, a), (a, b)]):
            if not (isinstance(other.expression, Constant) and isinstance(other.expression.value, str)):
                continue
            text, read, meaning = other.expression.value, known.expression, known.type.meaning
            if meaning == "clock":
                text = _clock(text, other.expression.at)
            elif meaning == "words" and operator in ("=", "<>"):
                test = self._text_test("=", known, other)
                return test if operator == "=" else Typed(Unary("NOT", test.expression), CONDITION)
            elif isinstance(read, Read) and operator in ("=", "<>"):
                subject = Type("node", sorts=read.sorts)
                if meaning == "label" and (self.second_guess or fold(text) in map(fold, GROUPS)):
                    test = self.has_labels(Typed(read.subject, subject), ((Name(text, at=at),),))
                    return test if operator == "=" else Typed(Unary("NOT", test.expression), CONDITION)
                text = self.names.value(text, meaning, subject, other.expression.at)
            sides[place] = Constant(text)
        if a.type.meaning in _FOLDED or b.type.meaning in _FOLDED:
            sides = [_folded(side) for side in sides]
        return Typed(Binary(operator, *sides), CONDITION)

    def _text_test(self, operator: str, a: Typed, b: Typed) -> Typed:
        text = b.expression.value if isinstance(b.expression, Constant) else None
        if operator == "=~" and isinstance(text, str):
            _check_regex(text, b.expression.at)
        if operator != "=~" and a.type.meaning in _FOLDED:
            return Typed(Binary(operator, _folded(a.expression), _folded(b.expression)), CONDITION)
        if operator != "=~" and a.type.meaning == "words" and isinstance(text, str):
            # Nobody speaks in capitals or commas, but a file of observations may have them.
            said = Call("toLower", (a.expression,))
            forms = (text.lower(), self.names.plain_words(text) or text)
            return Typed(Binary("OR", *(Binary(operator, said, Constant(form)) for form in forms)), CONDITION)
        return Typed(Binary(operator, a.expression, b.expression), CONDITION)

    def check_measures(self, a: str | None, b: str | None, at: Position) -> None:
        if a != b and a in _MEASURES and b in _MEASURES:
            raise QueryError(f"expected a {a}, not a {b}", at)
        if "pixels" in (a, b) and not {a, b}.isdisjoint(("distance", "speed")):
            self.names.refuse_ground(at)

    def _call(self, call: Call, scope: Scope) -> Typed:
        name = function_name(call)
        if name is None:
            if fold(call.name) in self.names.relations:
                raise QueryError(f"{call.name} is a relation; write (a)-[:{call.name}]->(b)", call.at)
            raise unknown("function", call.name, SPELLINGS.values(), call.at)
        if call.distinct and name not in AGGREGATES:
            raise QueryError(f"DISTINCT belongs in an aggregate, and {name} is none", call.at)
        values = [self.typed(argument, scope) for argument in call.arguments]
        arguments = tuple(value.expression for value in values)
        if name in AGGREGATES and any(map(has_aggregate, arguments)):
            raise QueryError("an aggregate cannot hold another; name the inner one in a WITH", call.at)

        takes = partial(_check_arguments, name, call, values)
        if name in TEMPORAL or name in PRESENCE:
            return _operator(name, call, values)
        if name == "coalesce" and values:
            return Typed(Call(name, arguments), either(value.type for value in values))
        if name == "clock_time":
            takes()
            self.names.require_clock(self._apart, call.at)
            return Typed(Call(name, ()), Type("text", "clock"))
        if name in _SPECIAL:
            takes("node relation" if name == "properties" else "node")
            if name == "labels":
                return Typed(Read(arguments[0], name, values[0].type.sorts), list_of(TEXT))
            return self.property(values[0], Name("id", at=call.at)) if name == "id" else values[0]

        function = FUNCTIONS.get(name) or AGGREGATES[name]
        takes(*function.takes)
        first = values[0].type if values else NUMBER
        if name == "count" and first.may_be("condition"):
            arguments = (Call("unless_false", arguments),)
        gives = function.gives
        if isinstance(gives, str):
            gives = {"same": first, "item": _item(first), "list": list_of(first)}[gives]
        return Typed(replace(call, name=name, arguments=arguments), gives)


def _of_base(value: Typed, bases: tuple[str, ...] | list[str], at: Position) -> Typed:
    if not value.type.may_be(*bases):
        raise QueryError(f"expected a {' or '.join(bases)}, not a {value.type.base}", at)
    return value


def _is_short(value: Typed) -> bool:
    """Whether it may be written out several times. Longer ones, nested, would grow exponentially."""
    return len(list(islice(walk(value.expression), _SHORT))) < _SHORT


def _item(whole: Type) -> Type:
    return whole.item or Type("any", sorts=whole.sorts)


def _check_arguments(name: str, call: Call, values: list[Typed], *bases: str) -> None:
    least = sum(not each.startswith("?") for each in bases)
    if not least <= len(values) <= len(bases):
        wanted = least if len(values) < least else len(bases)
        raise QueryError(f"{name} takes {wanted} argument{'s' * (wanted != 1)}", call.at)
    for value, allowed, argument in zip(values, bases, call.arguments, strict=False):
        if allowed in ("node", "relation", "node relation") and not value.type.is_element:
            raise QueryError(f"{name} takes a {allowed.replace(' ', ' or ')}", argument.at)
        _of_base(value, allowed.removeprefix("? ").split(), argument.at)


def _operator(name: str, call: Call, values: list[Typed]) -> Typed:
    """Of time, such as SEQ, or of presence, such as NEG."""
    arguments = tuple(value.expression for value in values)
    least = 2 if name in TEMPORAL else 1
    _check_arguments(
        name, call, values, *["node relation"] * (2 if name in ALLEN else max(len(values), least))
    )
    if not all(map(_is_short, values)):
        raise QueryError(f"give the arguments of {name} names in a WITH", call.at)
    test = Call(name, arguments)
    if name in ALLEN:  # if the first has really ended, an end that is cut is later
        test = Binary("AND", Read(arguments[0], "ended", values[0].type.sorts), test)
    return Typed(test if name in PRESENCE else Case(((Call("CONJ", arguments), test),), None), CONDITION)


def _folded(side: Expression) -> Expression:
    if isinstance(side, Constant) and isinstance(side.value, str):
        return Constant(fold(side.value))
    return Call("fold", (side,))


def _check_regex(pattern: str, at: Position) -> None:
    """ArcadeDB takes a broken one to match nothing. Java's escapes and groups differ, so they go."""
    try:
        re.compile(re.sub(r"\\[pP]\{\w+\}|\\.|(?<=\()\?[^:()]*:?", "x", pattern))
    except re.error as error:
        raise QueryError(f"this regular expression is broken: {error.msg}", at) from None


def _clock(text: str, at: Position) -> str:
    """`'6:00'` would sort after `'22:00'`."""
    time = re.fullmatch(r"([01]?\d|2[0-4]):([0-5]\d)(:00)?", text.strip())
    if not time:
        raise QueryError(f"{text!r} is not a time of day; write it as 'HH:MM', from 00:00 to 24:00", at)
    return f"{time[1]:0>2}:{time[2]}"
