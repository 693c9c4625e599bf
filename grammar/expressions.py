"""Parse trees of expressions and patterns to the query model. Each function is named for its rule."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from typing import Any

from .errors import QueryError
from .generated.QueryParser import QueryParser as T
from .limits import MAX_ALTERNATIVES
from .literals import number, unquote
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
    NodePattern,
    Path,
    Position,
    Property,
    RelationPattern,
    Slice,
    Unary,
    Variable,
    conjunction,
)
from .tokens import KEYWORDS, position
from .vocabulary import fold

Rule = Any  # a node of ANTLR's parse tree

MIRRORED = {"=": "=", "<>": "<>", "<": ">", "<=": ">=", ">": "<", ">=": "<="}
_OPERATORS = {**KEYWORDS, T.EQUAL: "=", T.UNEQUAL: "<>"}
_LITERALS = {T.TRUE: True, T.FALSE: False, T.NULL: None}
_COLOUR = re.compile("colour", re.IGNORECASE)


def at(rule: Rule) -> Position:
    return position(rule.start)


def spelling(rule: Rule) -> str:
    return rule.start.getInputStream().getText(rule.start.start, rule.stop.stop)


def name(rule: Rule) -> Name:
    """Also a `dashed` or a `phrase`."""
    if rule.start is rule.stop:
        return Name(unquote(rule.start.text, at(rule)), at=at(rule))
    words: Rule = rule.children if isinstance(rule, T.PhraseContext) else [rule]
    return Name(" ".join(word.getText() for word in words), at=at(rule))


def american(spelt: Name) -> Name:
    """`colour` is `color`, also in `attrcolour` and `ColourDetection`."""
    if fold(spelt.text) in ("colour", "color"):
        return replace(spelt, text="color")
    if fold(spelt.text) in ("attrcolour", "colourdetection", "colourdetector"):
        return replace(spelt, text=_COLOUR.sub(lambda word: word[0][:4] + word[0][5], spelt.text))
    return spelt


def operator(token: Any) -> str:
    return _OPERATORS.get(token.type) or token.text


def quantity(rule: Rule) -> Constant:
    unit = rule.stop.text if rule.stop.type == T.UNIT else None
    return number(rule.start.text, unit, at(rule))


def where(rule: Rule | None) -> Expression | None:
    return expression(rule.expression()) if rule else None


def matching(rule: Rule, optional: bool = False) -> Match:
    return Match(tuple(_pattern(rule.pattern())), where(rule.where()), optional, at=at(rule))


def expression(rule: Rule) -> Expression:
    """Any rule from `expression` down to `atom`."""
    while len(rule.children) == 1 and type(rule) not in _ATOMS:
        rule = rule.children[0]
    return (_ATOMS.get(type(rule)) or _COMPOUNDS.get(type(rule), _chain))(rule)


def _pattern(rule: Rule) -> list[tuple[Path, ...]]:
    alternatives: list[tuple[Path, ...]] = []
    for alternative in rule.alternative():
        sides: list[tuple[Path, ...]] = [()]
        for part in alternative.part():
            choices = _pattern(part.pattern()) if part.pattern() else [(_path(part),)]
            if len(alternatives) + len(sides) * len(choices) > MAX_ALTERNATIVES:
                reason = (
                    f"a pattern may have at most {MAX_ALTERNATIVES} alternatives, with its ORs multiplied out"
                )
                raise QueryError(reason, at(part))
            sides = [side + choice for side in sides for choice in choices]
        alternatives += sides
    return alternatives


def _path(rule: Rule) -> Path:
    return Path(
        tuple(map(_node, rule.children[::2])), tuple(map(_relation, rule.children[1::2])), at=at(rule)
    )


def _node(rule: Rule) -> NodePattern:
    labels = tuple(tuple(map(name, choice.phrase())) for choice in rule.choice())
    return NodePattern(_variable(rule), labels, _entries(rule.entries()), at=at(rule))


def _relation(rule: Rule) -> RelationPattern:
    types = tuple(map(name, rule.choice().phrase())) if rule.choice() else ()
    left, right = rule.start.type == T.LESS, rule.stop.type == T.GREATER
    arrow = "-" if left == right else "<-" if left else "->"
    return RelationPattern(_variable(rule), types, _entries(rule.entries()), arrow, at=at(rule))


def _variable(rule: Rule) -> str | None:
    return name(rule.name()).text if rule.name() else None


def _entries(rule: Rule | None) -> tuple[Entry, ...]:
    entries: dict[str, Entry] = {}
    for entry in rule.entry() if rule else ():
        key = american(name(entry.name())).text
        if key in entries:
            raise QueryError(f"{key!r} is given twice", at(entry))
        entries[key] = Entry(key, expression(entry.expression()), at=at(entry))
    return tuple(entries.values())


def _chain(rule: Rule) -> Expression:
    """Operators of one precedence, applied from the left."""
    parts = iter(rule.children)
    result = expression(next(parts))
    for sign in parts:
        if sign.symbol.type in (T.IS_NULL, T.IS_NOT_NULL):
            result = Unary("IS NULL" if sign.symbol.type == T.IS_NULL else "IS NOT NULL", result, at=at(rule))
        else:
            result = Binary(operator(sign.symbol), result, expression(next(parts)), at=at(rule))
    return result


def _negation(rule: Rule) -> Expression:
    result = expression(rule.children[-1])
    for sign in reversed(rule.children[:-1]):
        result = Unary("NOT", result, at=position(sign.symbol))
    return result


def _comparison(rule: Rule) -> Expression:
    """`a < b < c` is `a < b AND b < c`."""
    operands = pairwise(map(expression, rule.children[::2]))
    links = [
        Binary(operator(sign.symbol), left, right, at=left.at)
        for (left, right), sign in zip(operands, rule.children[1::2], strict=False)
    ]
    terms: list[Expression] = [*links]
    if rule.FOR_EACH_FRAME():
        terms = [term for link in links for term in _in_each_frame(link)]
    result = conjunction(terms)
    if result is None:
        raise QueryError("FOR EACH FRAME follows a comparison, such as COUNT(Object) > 5", at(rule))
    return result


def _in_each_frame(test: Binary) -> list[Expression]:
    """A count is above n in each frame if its least is, and below n if its greatest is."""
    for count, sign, bound in (
        (test.left, test.operator, test.right),
        (test.right, MIRRORED[test.operator], test.left),
    ):
        if isinstance(count, Call) and fold(count.name) == "count" and count.arguments and sign != "<>":
            extremes = {">": ["min_count"], "<": ["max_count"], "=": ["min_count", "max_count"]}[sign[0]]
            return [
                Binary(sign, Call(each, count.arguments, at=count.at), bound, at=test.at) for each in extremes
            ]
    raise QueryError("FOR EACH FRAME needs COUNT(variable) compared by <, <=, =, >= or >", test.at)


def _operand(rule: Rule) -> Expression:
    result, start = expression(rule.atom()), at(rule.atom())
    for lookup in rule.lookup():
        if lookup.name():
            result = Property(result, american(name(lookup.name())), at=start)
        elif lookup.RANGE():
            first, last = (expression(end) if end else None for end in (lookup.first, lookup.last))
            result = Slice(result, first, last, at=start)
        else:
            result = Index(result, expression(lookup.first), at=start)
    if tests := rule.labelTest():
        result = HasLabels(result, tuple(tuple(map(name, test.dashed())) for test in tests), at=start)
    for sign in reversed(rule.MINUS()):
        if isinstance(result, Constant) and type(result.value) in (int, float):
            result = Constant(-result.value, result.unit, at=position(sign.symbol))  # type: ignore[operator]
        else:
            result = Unary("-", result, at=position(sign.symbol))
    return result


def _literal(rule: Rule) -> Expression:
    token = rule.start
    value = unquote(token.text, at(rule)) if token.type == T.STRING else _LITERALS[token.type]
    return Constant(value, at=at(rule))


def _reference(rule: Rule) -> Expression:
    word = name(rule.name()).text
    if len(rule.children) == 1:
        return Variable(word, at=at(rule))
    arguments = tuple(map(expression, rule.expression()))
    quantifier = word.lower()
    if quantifier in ("all", "any", "none", "single"):
        if not rule.where():
            raise QueryError(f"{word} is written {word}(x IN list WHERE condition)", at(rule))
        return replace(
            _comprehension(arguments[0], where(rule.where()), None), quantifier=quantifier, at=at(rule)
        )
    if rule.where():
        raise QueryError("only all, any, none and single take a WHERE", at(rule.where()))
    if quantifier == "count" and not (arguments or rule.STAR()):
        raise QueryError("count takes a value or *", at(rule))
    if rule.STAR() and quantifier != "count":
        raise QueryError("only count takes *", at(rule))
    return Call(word, arguments, rule.DISTINCT() is not None, at=at(rule))


def _listing(rule: Rule) -> Expression:
    items = tuple(map(expression, rule.expression()))
    if rule.where() or rule.BAR():
        return _comprehension(items[0], where(rule.where()), items[1] if rule.BAR() else None)
    if len(items) == 1 and rule.expression(0).start.type != T.OPEN and _ranges(items[0]):
        return _comprehension(items[0], None, None)
    return ListOf(items, at=at(rule))


def _ranges(head: Expression) -> tuple[str, Expression] | None:
    """The two sides of `x IN list`."""
    match head:
        case Binary("IN", Variable(variable), source):
            return variable, source
    return None


def _comprehension(head: Expression, condition: Expression | None, value: Expression | None) -> Comprehension:
    if isinstance(head, Exists):
        raise QueryError("pattern comprehensions are not supported; use OPTIONAL MATCH and collect", head.at)
    sides = _ranges(head)
    if sides is None:
        raise QueryError("expected a name, IN and a list", head.at)
    return Comprehension(*sides, condition, value, at=head.at)


def _conditional(rule: Rule) -> Expression:
    subject = expression(rule.subject) if rule.subject else None
    branches = []
    for branch in rule.branch():
        test, value = map(expression, branch.expression())
        branches.append((Binary("=", subject, test, at=test.at) if subject else test, value))
    return Case(tuple(branches), expression(rule.otherwise) if rule.otherwise else None, at=at(rule))


def _existence(rule: Rule) -> Expression:
    if rule.matching():
        return Exists(matching(rule.matching()), at=at(rule))
    inner = expression(rule.expression())
    if not isinstance(inner, Exists | Property):
        raise QueryError(
            "exists(...) takes a pattern with a relation, or a property; use EXISTS { ... }", at(rule)
        )
    return inner if isinstance(inner, Exists) else Unary("IS NOT NULL", inner, at=at(rule))


_ATOMS: dict[type, Callable[[Rule], Expression]] = {
    T.QuantityContext: quantity,
    T.LiteralContext: _literal,
    T.ReferenceContext: _reference,
    T.ListingContext: _listing,
    T.EntriesContext: lambda rule: MapOf(_entries(rule), at=at(rule)),
    T.ConditionalContext: _conditional,
    T.ExistenceContext: _existence,
    T.PatternTestContext: lambda rule: Exists(Match(((_path(rule),),), at=at(rule)), at=at(rule)),
}
_COMPOUNDS: dict[type, Callable[[Rule], Expression]] = {
    T.NegationContext: _negation,
    T.ComparisonContext: _comparison,
    T.OperandContext: _operand,
    T.AtomContext: lambda rule: expression(rule.expression()),
}
