"""VEQL to the query model: the MEPL query that means the same."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from .errors import QueryError
from .model import (
    Binary,
    Call,
    Constant,
    Entry,
    Exists,
    Expression,
    Item,
    Match,
    Name,
    NodePattern,
    Path,
    Projection,
    Qos,
    Query,
    RelationPattern,
    Syntax,
    Unary,
    Variable,
    Window,
    conjunction,
    conjuncts,
    rewrite,
    walk,
)
from .veql_words import AGGREGATES, TEMPORAL, Words, dashed, is_relation, join_dashes
from .vocabulary import Kind, Signature, fold

_QOS_KEYS = {
    fold(key): key
    for key in ("accuracy", "latency", "priority", "confidence", "edge_cpu_usage", "edge_memory_usage")
}


@dataclass(frozen=True)
class Selection(Syntax):
    """A VEQL query as it was written."""

    name: str
    select: Projection
    where: Expression | None
    terms: tuple[Expression, ...]  # of WITH
    sources: tuple[Name, ...]
    window: Window | None
    services: tuple[Name, ...]


def qos_key(spelling: str) -> str | None:
    return _QOS_KEYS.get(fold(spelling))


def lower(selection: Selection, relations: Mapping[str, Signature]) -> Query:
    terms = [(term, _qos(term)) for written in selection.terms for term in conjuncts(written)]
    items, conditions = join_dashes(
        (selection.select.items, (*conjuncts(selection.where), *(term for term, qos in terms if not qos))),
        relations,
    )
    words = Words(items, conditions, relations)
    pattern = _Pattern(words, relations)

    if selection.select.star:
        items = (*(Item(Variable(name), name, at=selection.at) for name in words.everything()), *items)
    columns, tests = _columns(items, words, pattern)
    for condition in words.conditions:
        tests += pattern.require(words.resolve(condition))

    totals = [test for test in tests if _aggregates(test)]
    where = conjunction([test for test in tests if not _aggregates(test)])
    returns = replace(selection.select, items=tuple(columns.values()), star=False)
    withs: tuple[Projection, ...] = ()
    if totals:
        withs, returns = _filter_window(returns, totals)
    return Query(
        name=selection.name,
        matches=(Match((pattern.paths(totals, selection),), where, at=selection.at),),
        withs=withs,
        returns=returns,
        sources=selection.sources,
        window=selection.window,
        qos=tuple(qos for _, qos in terms if qos),
        services=selection.services,
        at=selection.at,
    )


def _columns(
    items: Iterable[Item], words: Words, pattern: _Pattern
) -> tuple[dict[str, Item], list[Expression]]:
    """What is selected, by name, and the tests that selecting it implies."""
    columns: dict[str, Item] = {}
    tests: list[Expression] = []
    for item in items:
        value = words.resolve(item.expression)
        if pattern.is_pattern(value):  # it holds in every row, and the row shows its variables
            tests += pattern.require(value)
            columns |= {
                name: Item(Variable(name, at=item.at), name, at=item.at) for name in words.named(value)
            }
        else:
            name = (
                value.name
                if isinstance(value, Variable) and item.name.lower() == value.name.lower()
                else item.name
            )
            if columns.setdefault(name, Item(pattern.value(value), name, at=item.at)).at != item.at:
                raise QueryError(f"{name!r} is selected twice", item.at)
    return columns, tests


def _qos(term: Expression) -> Qos | None:
    if not isinstance(term, Binary) or not (key := qos_key(dashed(term.left) or "")):
        return None
    value = term.right.value if isinstance(term.right, Constant) else dashed(term.right)
    if key == "priority" and (term.operator != "=" or fold(str(value)) not in ("high", "medium", "low")):
        return None  # it filters by a column of that name
    if term.operator not in ("=", "<", "<=", ">", ">=") or value is None or isinstance(value, bool):
        raise QueryError(f"{key} is compared to a number or a word by =, <, <=, > or >=", term.at)
    return Qos(key, term.operator, value if isinstance(value, str) else float(value), at=term.at)


def _is_aggregate(piece: Syntax) -> bool:
    return isinstance(piece, Call) and fold(piece.name) in AGGREGATES


def _aggregates(tree: Syntax) -> bool:
    return any(map(_is_aggregate, walk(tree)))


def _filter_window(returns: Projection, totals: list[Expression]) -> tuple[tuple[Projection], Projection]:
    """A WITH that keeps the windows or groups whose aggregates pass, and the RETURN that follows it."""
    items = list(returns.items)
    if not _aggregates(returns):  # the window passes or fails as a whole, so its things share one row
        items = [
            replace(item, expression=Call("collect", (item.expression,), True, at=item.at)) for item in items
        ]

    def column(piece: Syntax) -> Syntax | None:
        if not _is_aggregate(piece):
            return None
        assert isinstance(piece, Expression)
        item = next((item for item in items if item.expression == piece), None)
        if item is None:
            items.append(item := Item(piece, f"total {len(items)}", at=piece.at))
        return Variable(item.name, at=piece.at)

    passing = rewrite(conjunction(totals), column)
    shown = tuple(replace(item, expression=Variable(item.name, at=item.at)) for item in returns.items)
    return (Projection(tuple(items), where=passing, at=returns.at),), replace(returns, items=shown)


class _Pattern:
    """Gathers the relations and rules that are written as functions."""

    def __init__(self, words: Words, relations: Mapping[str, Signature]) -> None:
        self._words = words
        self._relations = relations
        self._paths: list[Path] = []

    def is_pattern(self, piece: Syntax) -> bool:
        match piece:
            case Binary("AND" | "OR" | "XOR", left, right):
                return self.is_pattern(left) and self.is_pattern(right)
            case Unary("NOT", operand):
                return self.is_pattern(operand)
        return isinstance(piece, Call) and (fold(piece.name) in TEMPORAL or self._is_relation(piece))

    def require(self, condition: Expression) -> list[Expression]:
        """Adds the relations that must hold to the pattern, and gives the rest of the condition."""
        rest = []
        for term in conjuncts(condition):
            if isinstance(term, Call) and self._is_relation(term):
                self._add(term, named=False)
            else:
                rest.append(self.value(term))
        return rest

    def value(self, tree: Expression) -> Expression:
        """To an aggregate or a temporal operator a relation is an edge; elsewhere, whether there is one."""

        def change(piece: Syntax) -> Syntax | None:
            if not isinstance(piece, Call):
                return None
            if fold(piece.name) in TEMPORAL | AGGREGATES:
                return replace(piece, arguments=tuple(map(edge, piece.arguments)))
            if self._is_relation(piece):
                return Exists(Match(((self._path(piece, None),),), at=piece.at), at=piece.at)
            return None

        def edge(argument: Expression) -> Expression:
            if isinstance(argument, Call) and self._is_relation(argument):
                return Variable(self._add(argument, named=True) or "", at=argument.at)
            return self.value(argument)

        return rewrite(tree, change)

    def paths(self, totals: list[Expression], selection: Selection) -> tuple[Path, ...]:
        joined = {node.variable for path in self._paths for node in path.nodes}
        alone = [Path((node,), at=node.at) for name, node in self._words.nodes.items() if name not in joined]
        anything = NodePattern(None, ((Name(Kind.OBJECT.value, at=selection.at),),), at=selection.at)
        return (*(self._counted(path, totals) for path in self._paths), *alone) or (Path((anything,)),)

    def _is_relation(self, call: Call) -> bool:
        return is_relation(call, self._relations)

    def _add(self, call: Call, named: bool) -> str | None:
        """Written twice, a relation is still one edge."""
        plain = self._path(call, None)
        known = [
            replace(path, relations=(replace(path.relations[0], variable=None),)) for path in self._paths
        ]
        index = known.index(plain) if plain in known else len(known)
        if named or index == len(known):
            self._paths[index : index + 1] = [self._path(call, f"{call.name} {index + 1}" if named else None)]
        return self._paths[index].relations[0].variable

    def _path(self, call: Call, variable: str | None) -> Path:
        signature = self._relations.get(fold(call.name))
        count = self._words.count_ends(call)
        extras = call.arguments[count:]
        keys = (
            list(signature.parameters)
            if signature
            else [f"argument {i + 1}" for i in range(count, count + len(extras))]
        )
        if len(extras) > len(keys):
            wanted = ", then ".join(("one variable" if count == 1 else "two variables", *keys))
            raise QueryError(f"{call.name} takes {wanted}", call.at)
        properties = tuple(Entry(key, value, at=value.at) for key, value in zip(keys, extras, strict=False))
        relation = RelationPattern(variable, (Name(call.name, at=call.at),), properties, "->", at=call.at)
        nodes = (self._words.end(call, 0), self._words.end(call, count - 1))
        return Path(nodes, (relation,), at=call.at)

    def _counted(self, path: Path, totals: list[Expression]) -> Path:
        """`COUNT(o) > 5 FOR EACH FRAME` also gives a rule its `count`, if it has none yet."""
        relation: Any = path.relations[0]
        signature = self._relations.get(fold(relation.types[0].text))
        if (
            not signature
            or "count" not in signature.parameters
            or any(e.key == "count" for e in relation.properties)
        ):
            return path
        for total in totals:
            match total:
                case Binary(sign, Call("min_count" | "max_count"), Constant(int(bound))) if sign != "=":
                    strict = Constant(bound + {">=": -1, "<=": 1}.get(sign, 0), at=total.at)
                    properties = (*relation.properties, Entry("count", strict, at=total.at))
                    return replace(path, relations=(replace(relation, properties=properties),))
        return path
