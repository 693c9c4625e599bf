"""Query text to the query model. Only syntax and limits are checked here, no names."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from antlr4 import CommonTokenStream, PredictionMode
from antlr4.ListTokenSource import ListTokenSource

from . import clauses
from .errors import QueryError
from .generated.QueryParser import QueryParser
from .limits import MAX_DEPTH, MAX_LENGTH, MAX_PIECES
from .model import Position, Query, Syntax, children
from .syntax_errors import StopAtFirstError
from .tokens import tokenize
from .veql import lower
from .vocabulary import Signature


def parse(text: str, relations: Mapping[str, Signature] | None = None) -> list[Query]:
    """The queries of a text, in either dialect.

    `relations`, keyed by folded name, says what the arguments of a VEQL relation or rule mean.
    """
    try:
        queries: dict[str, Query] = {}
        for query in _queries(text, relations or {}):
            if queries.setdefault(query.name.casefold(), query) is not query:
                raise QueryError(f"there are two queries named {query.name!r}", query.at)
        return list(queries.values())
    except QueryError as error:
        error.text = text
        raise


def _queries(text: str, relations: Mapping[str, Signature]) -> Iterator[Query]:
    if len(text) > MAX_LENGTH:
        raise QueryError(f"a text may hold at most {MAX_LENGTH:,} characters", Position())
    source: Any = ListTokenSource(tokenize(text))
    parser: Any = QueryParser(CommonTokenStream(source))
    parser._interp.predictionMode = PredictionMode.SLL  # no choice in the grammar depends on its caller
    parser._errHandler = StopAtFirstError()
    rules = parser.text().getChildren(lambda part: not hasattr(part, "symbol"))
    allowance = MAX_PIECES
    for place, rule in enumerate(rules, 1):
        if isinstance(rule, QueryParser.MeplContext):
            query = clauses.mepl(rule)
        else:
            selection = clauses.veql(rule, f"Query{place}")
            _measure(selection, allowance)
            query = lower(selection, relations)
        allowance -= _measure(query, allowance)
        yield query


def _measure(tree: Syntax, allowance: int) -> int:
    """The number of pieces in a tree. Refuses one that a recursive walk could not finish."""
    pieces, level = 0, [tree]
    for _ in range(MAX_DEPTH):
        pieces += len(level)
        below: list[Syntax] = []
        for piece in level:
            below += children(piece)
            if pieces + len(below) > allowance:
                raise QueryError(f"written out, the text has more than {MAX_PIECES:,} pieces", tree.at)
        if not below:
            return pieces
        level = below
    reason = f"an expression may be at most {MAX_DEPTH} operators deep; for many values, use IN [...]"
    raise QueryError(reason, level[0].at)
