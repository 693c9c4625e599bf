"""Stops the parser at its first mistake, and says in the user's terms what is wrong."""

from __future__ import annotations

from difflib import SequenceMatcher
from typing import Any, NoReturn

from antlr4.error.ErrorStrategy import DefaultErrorStrategy

from .errors import QueryError
from .generated.QueryParser import QueryParser as T
from .literals import UNITS
from .model import Position
from .tokens import KEYWORDS, Token, position, spells_keyword
from .vocabulary import fold

_WRITING = ("CREATE", "SET", "DELETE", "DETACH DELETE", "MERGE", "REMOVE", "FOREACH", "DROP", "INSERT")
_FOREIGN = ("CALL", "LOAD CSV", "UNWIND", "UNION", "SKIP", "USE", "SHOW", "GROUP BY", "HAVING", "JOIN")
_REFUSED = {
    **{clause.split()[0]: f"{clause} is not supported: a query only reads" for clause in _WRITING},
    **{clause.split()[0]: f"{clause} is not supported" for clause in _FOREIGN},
    "SHORTESTPATH": "shortestPath is not supported",
    "ALLSHORTESTPATHS": "allShortestPaths is not supported",
}
_STRAYS = {
    "$": "parameters ($name) are not supported; write the value in the query",
    "/*": "this comment is never closed",
    "`": "this name's backtick is not closed on its line",
    **dict.fromkeys("'\"", "this string is not closed on its line"),
    **dict.fromkeys("\u2018\u2019\u201c\u201d", "a string takes straight quotes, ' or \""),
}
_COMPARISONS = {T.EQUAL, T.UNEQUAL, T.LESS, T.AT_MOST, T.GREATER, T.AT_LEAST}
_OPERATORS = (
    _COMPARISONS
    | {T.OR, T.XOR, T.AND, T.IN, T.STARTS_WITH, T.ENDS_WITH, T.CONTAINS, T.IS_NULL, T.IS_NOT_NULL, T.LIKE}
    | {T.PLUS, T.MINUS, T.STAR, T.SLASH, T.MODULO, T.CARET, T.FOR_EACH_FRAME}
    | {T.DOT, T.COLON, T.OPEN, T.OPEN_BRACKET, T.UNIT}
)
_OPERANDS = {T.NAME, T.QUOTED, T.NUMBER, T.STRING, T.TRUE, T.FALSE, T.NULL, T.CASE, T.EXISTS, T.NOT} | {
    *(T.OPEN, T.OPEN_BRACKET, T.OPEN_BRACE, T.PLUS, T.MINUS, T.DISTINCT, T.STAR)
}
# If the first token is expected, the words stand for all of the set.
_SUMMARIES = (
    (T.EXISTS, _OPERANDS, "an expression"),
    (T.XOR, _OPERATORS, "an operator"),
    (T.SOURCE, {T.SOURCE, T.STRING, T.QUOTED}, "a source"),
    (T.NAME, {T.NAME, T.QUOTED, T.NOT, T.CASE, T.MINUS}, "a name"),
    (T.NUMBER, {T.NUMBER, T.MINUS}, "a number"),
    (T.STRING, {T.STRING}, "a string"),
    (T.UNIT, {T.UNIT}, "a unit"),
    (T.EQUAL, _COMPARISONS, "a comparison"),
    (T.LESS, {T.LESS, T.MINUS}, "a relation"),
    (T.EOF, {T.EOF, T.SEMICOLON, T.REGISTER_QUERY, T.SELECT}, "the end of the query"),
)


class StopAtFirstError(DefaultErrorStrategy):
    """ANTLR knows only what its last choice wanted, so this notes every choice made at the same token."""

    def __init__(self) -> None:
        super().__init__()
        self._index = -1
        self._choices: list[int] = []
        self._earlier_choices: list[int] = []

    def sync(self, recognizer: Any) -> None:
        index = recognizer._input.index
        if index != self._index:
            self._earlier_choices = self._choices if index == self._index + 1 else []
            self._index, self._choices = index, []
        self._choices.append(recognizer.state)

    def recoverInline(self, recognizer: Any) -> NoReturn:
        self.reportError(recognizer, None)

    def reportError(self, recognizer: Any, e: Any) -> NoReturn:
        self.sync(recognizer)
        found = e.offendingToken if e else recognizer.getCurrentToken()
        expected, earlier = (
            {kind for state in states for kind in recognizer.atn.nextTokens(recognizer.atn.states[state])}
            for states in (self._choices, self._earlier_choices)
        )
        if found.tokenIndex != self._index:  # it failed while looking ahead
            edges = (edge for config in e.deadEndConfigs for edge in config.state.transitions)
            expected, earlier = {kind for edge in edges for kind in edge.label or ()}, set()
        raise _explain(recognizer._input.tokenSource.tokens, found, expected, earlier, recognizer._ctx)


def _explain(
    tokens: list[Token], found: Token, expected: set[int], earlier: set[int], rule: Any
) -> QueryError:
    index = found.tokenIndex
    before = tokens[max(index - 1, 0)]
    if reason := _unsupported(tokens, index, expected, rule):
        return QueryError(reason, position(found))
    if keyword := _misspelt(tokens, index, expected):
        return QueryError(f"unexpected {_shown(found)}; did you mean {keyword}?", position(found))
    if index and before.type in (T.NAME, T.SOURCE):  # the mistake may be a word that passed for a name
        clauses = earlier | ({T.MATCH} & expected)  # CONTENT's last name takes in the words that follow it
        if before.text.upper() in _REFUSED and clauses & KEYWORDS.keys():
            return QueryError(_REFUSED[before.text.upper()], position(before))
        if spells_keyword(before.text) and (found.type == T.NAME or before.text.isupper()) and earlier:
            return QueryError(f"expected {_listed(earlier)} before {before.text}", position(before))
        if keyword := _misspelt(tokens, index - 1, clauses):
            return QueryError(f"unexpected {_shown(before)}; did you mean {keyword}?", position(before))
    place = position(found)
    if found.type == T.EOF and index:  # just after the last word, not on a later, empty line
        place = Position(before.line, before.column + len(before.text) + 1)
    return QueryError(f"expected {_listed(expected)}, but found {_shown(found)}", place)


def _unsupported(tokens: list[Token], index: int, expected: set[int], rule: Any) -> str | None:
    """Why Cypher that these languages leave out is refused, if that is what stands at `index`."""
    found = tokens[index]
    earlier = [token.type for token in tokens[max(index - 2, 0) : index]]
    following = [token.type for token in tokens[index + 1 : index + 2]]
    if found.type == T.STRAY and found.text not in ",;":
        return _STRAYS.get(found.text, f"unexpected character {found.text!r}")
    if found.type == T.NAME and found.text.upper() in _REFUSED:
        return _REFUSED[found.text.upper()]
    in_relation = {T.CLOSE_BRACKET, T.OPEN_BRACE} <= expected
    if (found.type == T.STAR and in_relation) or (found.type == T.RANGE and T.STAR in earlier):
        return "variable-length paths are not supported; write out each relation"
    if found.type == T.NAME and following == [T.EQUAL] and expected == {T.OPEN}:
        return "path variables are not supported; name the nodes and relations"
    if found.type == T.OPEN and earlier == [T.DOT, T.NAME]:
        return "functions with a namespace are not supported"
    if found.type == T.OPEN_BRACE and earlier[-1:] == [T.NAME] and T.XOR in expected:
        word = tokens[index - 1].text.upper()
        subquery = word in ("COUNT", "COLLECT")
        return f"{word} {{ ... }} is not supported" if subquery else "map projections are not supported"
    if found.type == T.BAR and isinstance(rule, T.ReferenceContext):
        return "reduce(... | ...) is not supported; use a list comprehension"
    after_with = {T.FROM, T.WITH} <= expected and T.MATCH not in expected
    if after_with and found.type in (T.MATCH, T.OPTIONAL_MATCH, T.ORDER_BY, T.LIMIT):
        return f"{KEYWORDS[found.type]} after WITH is not supported"
    return None


def _misspelt(tokens: list[Token], index: int, expected: set[int]) -> str | None:
    """The expected keyword or unit that the words from `index` on nearly spell."""
    if tokens[index].type != T.NAME:
        return None
    known = [KEYWORDS[kind] for kind in sorted(expected) if kind in KEYWORDS]
    known += UNITS if T.UNIT in expected else ()

    def likeness(keyword: str) -> float:
        begun = keyword.startswith(f"{tokens[index].text.upper()} ")
        words = tokens[index : index + keyword.count(" ") + 1]
        spellings = {fold(words[0].text[:40]), fold("".join(word.text[:40] for word in words))}
        wanted = fold(keyword)
        return begun + max(
            0.9 if sorted(spelt) == sorted(wanted) else SequenceMatcher(None, spelt, wanted).ratio()
            for spelt in spellings
        )

    nearest = max(known, key=likeness, default=None)
    return nearest if nearest and likeness(nearest) >= 0.72 else None


def _listed(expected: set[int]) -> str:
    left = {kind for kind in expected if kind >= T.EOF}
    summaries = []
    for sign, covered, words in _SUMMARIES:
        if sign in left:
            left -= covered
            summaries.append(words)
    choices = [KEYWORDS.get(kind) or T.literalNames[kind] for kind in sorted(left)]
    choices = summaries[:1] + choices + summaries[1:]
    return " or ".join(filter(None, (", ".join(choices[:-1]), choices[-1])))


def _shown(token: Token) -> str:
    if token.type == T.EOF:
        return "the end of the text"
    return KEYWORDS.get(token.type) or repr(token.text[:40])
