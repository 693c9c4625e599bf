"""The door by which a relation enters the language, whether built in or a user's own."""

from __future__ import annotations

import inspect
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import product
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin

from ..grammar.vocabulary import Kind, Measure, Parameter, Signature, fold
from .bodies import Bodies, Shapes, Zone

# Annotations for a rule's parameters, which say what units a query may give them.
Share = Annotated[float, Measure.SHARE]
Distance = Annotated[float | None, Measure.DISTANCE]
Speed = Annotated[float | None, Measure.SPEED]
Duration = Annotated[float, Measure.DURATION]
ZoneName = Annotated[str | None, Measure.ZONE]

_KINDS = {Bodies: (Kind.OBJECT,), Zone: (Kind.ZONE,), Shapes: (Kind.OBJECT, Kind.ZONE)}

Function = TypeVar("Function", bound=Callable[..., Any])


class RuleError(Exception):
    """A rule is declared wrongly, or failed."""


@dataclass(frozen=True)
class Rule:
    signature: Signature
    holds: Callable[..., Any] | None = None  # None for those that are not decided frame by frame


RULES: dict[str, Rule] = {}  # by folded name, and by each alias


def register(entry: Rule, aliases: Iterable[str] = ()) -> None:
    names = [entry.signature.name, *aliases]
    for name in names:
        if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]*", name) or fold(name) in map(fold, Kind):
            raise RuleError(f"{name!r} cannot be the name of a rule")
        if fold(name) in RULES:
            raise RuleError(f"there is a relation called {name} already")
    RULES.update(dict.fromkeys(map(fold, names), entry))


def rule(
    *,
    aliases: Iterable[str] = (),
    symmetric: bool = False,
    directions: Iterable[str] = (),
    classes: Iterable[str] = (),
    attributes: Iterable[str] = (),
    has_distance: bool = False,
) -> Callable[[Function], Function]:
    """Makes a function a relation of both dialects, under the function's name.

    Its one or two positional arguments are `Bodies` (the default), a `Zone`, or `Shapes` for either. Its
    keyword-only arguments are the relation's parameters. It returns a bool for each row; or, with
    `directions`, 0 where it does not hold and otherwise the direction's number, counted from 1.
    `classes` and `attributes` are what it needs detected beside the labels that the query names.
    With `has_distance`, an edge between two objects has the least `distance` between them.
    """

    def declare(function: Function) -> Function:
        name = function.__name__.upper()
        arguments = inspect.signature(function, eval_str=True).parameters.values()
        ends = [_kinds(name, each) for each in arguments if each.kind != each.KEYWORD_ONLY]
        if len(ends) not in (1, 2):
            raise RuleError(f"rule {name} must take one or two things, and then `*` before its parameters")
        loop = len(ends) == 1
        pairs = {(kind, kind) for kind in ends[0]} if loop else set(product(*ends)) - {(Kind.ZONE, Kind.ZONE)}
        signature = Signature(
            name,
            frozenset((tail, head) for tail, head in pairs),
            loop=loop,
            symmetric=symmetric,
            parameters={each.name: _parameter(each) for each in arguments if each.kind == each.KEYWORD_ONLY},
            directions=tuple(directions),
            classes=frozenset(map(fold, classes)),
            attributes=frozenset(attributes),
            measures=frozenset(
                {"distance"} if has_distance and pairs == {(Kind.OBJECT, Kind.OBJECT)} else ()
            ),
        )
        register(Rule(signature, function), aliases)
        return function

    return declare


def _kinds(name: str, argument: inspect.Parameter) -> tuple[Kind, ...]:
    kinds = _KINDS.get(Bodies if argument.annotation is argument.empty else argument.annotation)
    if kinds is None:
        raise RuleError(f"{argument.name!r} of rule {name} must be Bodies, Zone or Shapes, or follow a `*`")
    return kinds


def _parameter(argument: inspect.Parameter) -> Parameter:
    required = argument.default is argument.empty
    default, annotation = None if required else argument.default, argument.annotation
    if get_origin(annotation) is Literal:
        return Parameter(Measure.TEXT, default, get_args(annotation), required)
    if get_origin(annotation) is Annotated:
        return Parameter(get_args(annotation)[1], default, required=required)
    is_text = annotation is str or isinstance(default, str)
    return Parameter(Measure.TEXT if is_text else Measure.NUMBER, default, required=required)
