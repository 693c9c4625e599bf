"""What kind of value an expression has, and the properties and functions that give each kind."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from .checked import Nodes, Sorts
from .vocabulary import Kind

Base = Literal["any", "null", "condition", "number", "text", "list", "map", "node", "relation"]


@dataclass(frozen=True)
class Type:
    base: Base
    meaning: str | None = None  # what a number measures, or what a text names
    sorts: Sorts = frozenset()  # the nodes and relations that it is, or holds
    item: Type | None = None
    fields: tuple[tuple[str, Type], ...] | None = None

    @property
    def is_element(self) -> bool:
        return self.base in ("node", "relation")

    @property
    def kinds(self) -> frozenset[Kind]:
        return frozenset(sort.kind for sort in self.sorts if isinstance(sort, Nodes))

    def may_be(self, *bases: str) -> bool:
        return self.base in ("any", "null", *bases)


ANY, NULL, CONDITION = Type("any"), Type("null"), Type("condition")
NUMBER, TEXT = Type("number"), Type("text")
TIME, SPEED = Type("number", "duration"), Type("number", "speed")
SHAPES = frozenset({Kind.ZONE, Kind.LINE})


def list_of(item: Type) -> Type:
    return Type("list", sorts=item.sorts, item=item)


def either(types: Iterable[Type]) -> Type:
    """The type of a value that has one of several."""
    known = [each for each in types if each != NULL]
    if len(set(known)) < 2:
        return known[0] if known else NULL
    sorts, bases = frozenset(sort for each in known for sort in each.sorts), {each.base for each in known}
    if bases == {"list"}:
        return list_of(either(each.item or ANY for each in known))
    return Type(known[0].base if len(bases) == 1 else "any", sorts=sorts)


INTERVAL = {"start": TIME, "end": TIME, "duration": TIME, "started": CONDITION, "ended": CONDITION}
OF_EVERY_NODE = {
    "id": ANY,
    "source": Type("text", "source"),
    "label": Type("text", "label"),
    "confidence": Type("number", "share"),
    **INTERVAL,
}
_NAMED = {"name": Type("text", "name")}
OF_KIND = {
    Kind.OBJECT: {
        "color": Type("text", "color"),
        "bounding_box": list_of(Type("number", "pixels")),
        "speed": SPEED,
        "direction": Type("text", "direction"),
    },
    Kind.SOUND: {"loudness": NUMBER, "decibel": NUMBER, "text": Type("text", "words")},
    Kind.ZONE: _NAMED,
    Kind.LINE: _NAMED,
    Kind.EVENT: _NAMED,
}

UNITS = {"%": "share", "s": "duration", "px": "pixels", "m": "distance", "km/h": "speed"}


@dataclass(frozen=True)
class Function:
    takes: tuple[str, ...]  # the bases that each argument may have; `?` marks one that may be left out
    gives: Type | Literal["same", "item", "list"]  # or its first argument's type, an item of it, a list of it


def _all(names: str, function: Function) -> dict[str, Function]:
    return dict.fromkeys(names.split(), function)


_SCALAR = "number text condition"
FUNCTIONS = {
    **_all("abs ceil floor", Function(("number",), "same")),
    **_all(
        "sign sqrt exp log log10 sin cos tan asin acos atan degrees radians", Function(("number",), NUMBER)
    ),
    **_all("pi e", Function((), NUMBER)),
    "round": Function(("number", "? number"), "same"),
    "atan2": Function(("number", "number"), NUMBER),
    "toInteger": Function((_SCALAR,), NUMBER),
    "toFloat": Function(("number text",), NUMBER),
    "toString": Function((_SCALAR,), TEXT),
    "toBoolean": Function((_SCALAR,), CONDITION),
    **_all("toLower toUpper trim ltrim rtrim", Function(("text",), TEXT)),
    **_all("left right", Function(("text", "number"), TEXT)),
    "replace": Function(("text", "text", "text"), TEXT),
    "substring": Function(("text", "number", "? number"), TEXT),
    "split": Function(("text", "text"), list_of(TEXT)),
    "size": Function(("text list",), NUMBER),
    "isEmpty": Function(("text list",), CONDITION),
    "reverse": Function(("text list",), "same"),
    "tail": Function(("list",), "same"),
    **_all("head last", Function(("list",), "item")),
    "type": Function(("relation",), TEXT),
}
_ANYTHING = f"{_SCALAR} list map node relation"
AGGREGATES = {
    "count": Function((f"? {_ANYTHING}",), NUMBER),
    "collect": Function((_ANYTHING,), "list"),
    **_all("sum avg stDev stDevP", Function(("number",), "same")),
    **_all("min max", Function((_SCALAR,), "same")),
    **_all("percentileCont percentileDisc", Function(("number", "number"), "same")),
    **_all("min_count max_count avg_count", Function(("node relation",), NUMBER)),
}
