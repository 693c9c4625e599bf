"""The query model. Both dialects parse to it; names are still as the user spelled them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, fields, replace
from typing import Any, Literal, TypeVar


@dataclass(frozen=True)
class Position:
    """A place in the query text, counted from 1."""

    line: int = 1
    column: int = 1


@dataclass(frozen=True)
class Syntax:
    at: Position = field(default=Position(), compare=False, repr=False, kw_only=True)


@dataclass(frozen=True)
class Name(Syntax):
    text: str


@dataclass(frozen=True)
class Expression(Syntax):
    pass


Unit = Literal["%", "s", "px", "m", "km/h"]


@dataclass(frozen=True)
class Constant(Expression):
    """`60%` is 0.6 with the unit `%`, and every duration is in seconds with the unit `s`."""

    value: bool | int | float | str | None
    unit: Unit | None = None


@dataclass(frozen=True)
class Variable(Expression):
    name: str


@dataclass(frozen=True)
class Property(Expression):
    subject: Expression
    name: Name


@dataclass(frozen=True)
class HasLabels(Expression):
    """`c:Car`. All of `labels` must hold, and each is a choice: `c:Car|Bus` is one choice of two."""

    subject: Expression
    labels: tuple[tuple[Name, ...], ...]


@dataclass(frozen=True)
class Unary(Expression):
    operator: Literal["NOT", "-", "IS NULL", "IS NOT NULL"]
    operand: Expression


@dataclass(frozen=True)
class Binary(Expression):
    # OR XOR AND = <> < <= > >= + - * / % ^ IN =~, STARTS WITH, ENDS WITH or CONTAINS
    operator: str
    left: Expression
    right: Expression


@dataclass(frozen=True)
class Call(Expression):
    """A function, aggregate or temporal operator. `count(*)` has no arguments."""

    name: str
    arguments: tuple[Expression, ...]
    distinct: bool = False


@dataclass(frozen=True)
class ListOf(Expression):
    items: tuple[Expression, ...]


@dataclass(frozen=True)
class Entry(Syntax):
    key: str
    value: Expression


@dataclass(frozen=True)
class MapOf(Expression):
    entries: tuple[Entry, ...]


@dataclass(frozen=True)
class Index(Expression):
    subject: Expression
    index: Expression


@dataclass(frozen=True)
class Slice(Expression):
    subject: Expression
    start: Expression | None
    stop: Expression | None


@dataclass(frozen=True)
class Case(Expression):
    """`CASE x WHEN 1 ...` is parsed as `CASE WHEN x = 1 ...`."""

    branches: tuple[tuple[Expression, Expression], ...]
    otherwise: Expression | None


@dataclass(frozen=True)
class Comprehension(Expression):
    """`[x IN source WHERE condition | value]`, or with a quantifier `any(x IN source WHERE condition)`."""

    variable: str
    source: Expression
    condition: Expression | None
    value: Expression | None
    quantifier: Literal["all", "any", "none", "single"] | None = None


@dataclass(frozen=True)
class Exists(Expression):
    """`EXISTS { ... }`, `exists(pattern)`, or a pattern used as a condition."""

    match: Match


@dataclass(frozen=True)
class NodePattern(Syntax):
    variable: str | None = None
    labels: tuple[tuple[Name, ...], ...] = ()  # as in HasLabels
    properties: tuple[Entry, ...] = ()


@dataclass(frozen=True)
class RelationPattern(Syntax):
    variable: str | None = None
    types: tuple[Name, ...] = ()  # any one of them; none is SAME_FRAME
    properties: tuple[Entry, ...] = ()
    arrow: Literal["->", "<-", "-"] = "-"


@dataclass(frozen=True)
class Path(Syntax):
    """`relations[i]` stands between `nodes[i]` and `nodes[i + 1]`."""

    nodes: tuple[NodePattern, ...]
    relations: tuple[RelationPattern, ...] = ()


@dataclass(frozen=True)
class Match(Syntax):
    """A pattern multiplied out into the sides of its `OR`s: `a AND (b OR c)` is `((a, b), (a, c))`."""

    alternatives: tuple[tuple[Path, ...], ...]
    where: Expression | None = None
    optional: bool = False


@dataclass(frozen=True)
class Item(Syntax):
    expression: Expression
    name: str  # what follows AS, or else the expression's own text


@dataclass(frozen=True)
class Ordering(Syntax):
    expression: Expression
    descending: bool = False


@dataclass(frozen=True)
class Projection(Syntax):
    """A `WITH`, which may have `where`, or the `RETURN`, which may have `order` and `limit`."""

    items: tuple[Item, ...]
    star: bool = False  # `*`: every variable, then `items`
    distinct: bool = False
    where: Expression | None = None
    order: tuple[Ordering, ...] = ()
    limit: int | None = None


@dataclass(frozen=True)
class Window(Syntax):
    """Window k covers `[k * slide, k * slide + size)`, in microseconds or in frames."""

    unit: Literal["time", "frames"]
    size: int
    slide: int


@dataclass(frozen=True)
class Qos(Syntax):
    """`confidence > 50%` has the key `confidence`, the operator `>` and the value 0.5."""

    key: str
    operator: Literal["=", "<", "<=", ">", ">="]
    value: float | str  # words as text: "high", "TOP-2"


@dataclass(frozen=True)
class Query(Syntax):
    name: str  # a VEQL query has none, and is called Query1, Query2, ... by its place in the text
    matches: tuple[Match, ...]
    withs: tuple[Projection, ...]
    returns: Projection
    sources: tuple[Name, ...]  # none is `FROM *`
    window: Window | None = None
    qos: tuple[Qos, ...] = ()
    outputs: tuple[Name, ...] = ()
    services: tuple[Name, ...] = ()  # CONTENT or USING, with the latter's arguments listed too
    lasting: int | None = None  # FOR, in microseconds
    emit: Literal["once", "on change"] | None = None
    cooldown: int | None = None  # microseconds


Tree = TypeVar("Tree")


def children(tree: Any) -> Iterator[Syntax]:
    """The pieces of syntax directly inside a piece, or inside tuples of them."""
    parts = tree if isinstance(tree, tuple) else (getattr(tree, part.name) for part in fields(tree))
    for part in parts:
        if isinstance(part, Syntax):
            yield part
        elif isinstance(part, tuple):
            yield from children(part)


def walk(tree: Syntax) -> Iterator[Syntax]:
    yield tree
    for child in children(tree):
        yield from walk(child)


def rewrite(tree: Tree, change: Callable[[Syntax], Syntax | None]) -> Tree:
    """A copy in which every outermost piece for which `change` gives a replacement is replaced."""
    copy: Any = tree
    if isinstance(tree, tuple):
        copy = tuple(rewrite(part, change) for part in tree)
    elif isinstance(tree, Syntax):
        copy = change(tree) or replace(
            tree, **{part.name: rewrite(getattr(tree, part.name), change) for part in fields(tree)}
        )
    return copy


def conjuncts(condition: Expression | None) -> list[Expression]:
    """The terms that `AND` joins at the top of a condition."""
    if isinstance(condition, Binary) and condition.operator == "AND":
        return conjuncts(condition.left) + conjuncts(condition.right)
    return [] if condition is None else [condition]


def conjunction(terms: list[Expression]) -> Expression | None:
    if len(terms) < 2:
        return terms[0] if terms else None
    half = len(terms) // 2  # balanced, so that a long list does not nest deeply
    left, right = conjunction(terms[:half]), conjunction(terms[half:])
    assert left and right
    return Binary("AND", left, right, at=terms[0].at)
