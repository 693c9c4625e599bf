"""In each case, `§` marks the place that the error must point at."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scenewatch.grammar import QueryError, limits, parse

START = "REGISTER QUERY q "
RETURN = START + "MATCH (a) FROM c RETURN "
PAPERS = (Path(__file__).parents[1] / "queries/papers.txt").read_text()


def error_of(text):
    with pytest.raises(QueryError) as caught:
        parse(text)
    return caught.value


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("§", "expected REGISTER QUERY, SELECT"),
        ("§REGISTER QUERRY q", "did you mean REGISTER QUERY?"),
        ("§SELCT a FROM c", "did you mean SELECT?"),
        (START + "CONTENT ObjectDetection §MACH (a) FROM c RETURN a", "did you mean MATCH?"),
        (START + "MATCH (a) WHERE a.x > 5 §FORM c RETURN a", "did you mean FROM?"),
        (START + "MATCH (a) WHERE a.x §IS NUL", "did you mean IS NULL?"),
        (START + "MATCH (a) FROM c §EMIT ONSE RETURN a", "did you mean EMIT ONCE?"),
        (START + "MATCH (a) FROM c FOR 5 §secnds RETURN a", "did you mean seconds?"),
        (START + "MATCH (a) FROM c WITHIN §TUMBLNG_TIME_WINDOW(1) RETURN a", "'TUMBLING_TIME_WINDOW'?"),
        (START + "MATCH (a) where §from c return a", "expected an expression before from"),
        (START + "MATCH (a) FROM §RETURN a", "expected a source or '*' before RETURN"),
        (START + "MATCH (a) FROM c§\n\n", "RETURN or ',', but found the end of the text"),
        (START + "MATCH (a) FROM c EMIT ONCE §FOR 5 RETURN a", "expected COOLDOWN or RETURN, but found FOR"),
        (START + "MATCH (a §FROM c RETURN a", "expected ')', '{' or ':', but found FROM"),
        (START + "MATCH (a)-§>(b)", "expected '[' or '-', but found '>'"),
        (RETURN + "a,§", "expected an expression"),
        (RETURN + "§'abc", "string is not closed"),
        (RETURN + "§“a”", "straight quotes"),
        (RETURN + "a §/* b", "comment is never closed"),
        (RETURN + "a §& b", "unexpected character '&'"),
        (RETURN + r"§'\ud83d'", "surrogate"),
        (RETURN + "§9223372036854775808", "too large"),
        (RETURN + "§1e999", "too large"),
        (RETURN + "{a: 1, §a: 2}", "'a' is given twice"),
        (RETURN + "§sum(*)", "only count takes *"),
        (RETURN + "§any(x IN a)", "any(x IN list WHERE condition)"),
        (RETURN + "§a FOR EACH FRAME", "follows a comparison"),
        (RETURN + "a LIMIT §1.5", "whole number"),
        (RETURN + "a REGISTER QUERY §Q MATCH (a) FROM c RETURN a", "two queries named 'Q'"),
        (START + "MATCH (a) FROM c WITHIN WINDOW(§0) RETURN a", "from 1 ms to 366 days"),
        (START + "MATCH (a) FROM c WITHIN WINDOW(1, §-1) RETURN a", "from 1 ms to 366 days"),
        (START + "MATCH (a) FROM c WITHIN WINDOW(§1e300) RETURN a", "from 1 ms to 366 days"),
        (START + "MATCH (a) FROM c WITHIN WINDOW(§15 m) RETURN a", "ms, s, min or h, not 15 m"),
        (START + "MATCH (a) FROM c WITHIN TUMBLING_COUNT_WINDOW(§2.5) RETURN a", "whole number of frames"),
        (START + "MATCH (a) FROM c WITHIN TUMBLING_COUNT_WINDOW(§2 s) RETURN a", "whole number of frames"),
        (START + "MATCH (a) FROM c WITHIN §SLIDING_TIME_WINDOW(2) RETURN a", "a length and a slide"),
        (START + "MATCH (a) FROM c COOLDOWN §-1 RETURN a", "COOLDOWN takes a duration"),
        (START + "§CREATE (a)", "CREATE is not supported"),
        (START + "CONTENT x §MERGE (a)", "MERGE is not supported"),
        (START + "MATCH (a) §SET a.x = 1", "SET is not supported"),
        (START + "MATCH (a) WHERE a.x > 1 §detach delete a", "DETACH DELETE is not supported"),
        (START + "MATCH (a) §CALL db.labels()", "CALL is not supported"),
        ("§LOAD CSV FROM 'a.csv' AS row", "LOAD CSV is not supported"),
        (START + "MATCH (a) WITH a §UNWIND a AS b", "UNWIND is not supported"),
        (START + "MATCH (a) WITH a §ORDER BY a", "ORDER BY after WITH is not supported"),
        (START + "MATCH (a)-[:NEAR§*2]-(b)", "variable-length paths"),
        (RETURN + "(a)-[r*1§..2]-(b)", "variable-length paths"),
        (START + "MATCH §p = (a)--(b)", "path variables"),
        (RETURN + "§$name", "parameters"),
        (RETURN + "a §UNION MATCH (b)", "UNION is not supported"),
        (RETURN + "a §SKIP 1", "SKIP is not supported"),
        (RETURN + "apoc.sleep§(1)", "functions with a namespace"),
        (RETURN + "a §{.id}", "map projections"),
        (RETURN + "COUNT §{ (a)--() }", "COUNT { ... } is not supported"),
        (RETURN + "[§(a)--(b) | b.id]", "pattern comprehensions"),
        (RETURN + "reduce(n = 0, x IN a §| n + x)", "reduce"),
    ],
)
def test_mistakes(text, reason):
    error = error_of(text.replace("§", ""))
    assert reason in error.reason
    assert (error.line, error.column) == (1, text.index("§") + 1)


def test_the_message_quotes_the_line_with_a_caret():
    assert str(error_of("REGISTER QUERY q\r\nMATCH (a)\r\nFROM c RETRUN a")) == (
        "line 3, column 8: unexpected 'RETRUN'; did you mean RETURN?\n  FROM c RETRUN a\n         ^"
    )


PAST_LIMITS = {
    "characters": RETURN + "a" + " " * limits.MAX_LENGTH,
    "queries": "SELECT a FROM c;" * (limits.MAX_QUERIES + 1),
    "words and signs": RETURN + "a, " * limits.MAX_TOKENS,
    "nest at most": RETURN + "(" * 3000,
    "CASEs may nest": RETURN + "CASE WHEN a THEN " * 500,
    "operators deep": RETURN + "a OR " * 1900 + "a",
    "at most 64 operators": RETURN + "NOT " * 3000 + "a",
    "64 operators deep": "SELECT a FROM c WHERE " + "a.b AND " * 900 + "a" + ".b" * 100,
    "alternatives": START + "MATCH " + "((a) OR (b)), " * 300 + "(c) FROM c RETURN a",
    "pieces": RETURN + "1 < (" * 23 + "a" + ") < 2" * 23,
    "written out": RETURN + "CASE " * 23 + "a" + " WHEN 1 THEN 1 WHEN 2 THEN 2 END" * 23,
}


@pytest.mark.parametrize("reason", PAST_LIMITS)
def test_limits(reason):
    assert reason in error_of(PAST_LIMITS[reason]).reason


def test_queries_just_inside_the_limits_parse():
    depth = limits.MAX_NESTING
    assert parse(RETURN + "[" * depth + "a" + "]" * depth)
    assert parse(RETURN + "a OR " * 50 + "a")
    assert (
        len(parse(START + "MATCH " + "((a) OR (b)), " * 5 + "(c) FROM c RETURN a")[0].matches[0].alternatives)
        == 32
    )


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.sampled_from(PAPERS.split(";")[:-1]), st.data())
def test_a_mangled_query_parses_or_is_refused(text, data):
    for _ in range(data.draw(st.integers(1, 3))):
        cut, start = data.draw(st.integers(0, len(text))), data.draw(st.integers(0, len(PAPERS)))
        inserted = data.draw(st.text(max_size=2) | st.just(PAPERS[start : start + 8]))
        text = text[:cut] + inserted + text[cut + data.draw(st.integers(0, 8)) :]
    try:
        assert parse(text)
    except QueryError as error:
        assert str(error).endswith("^") or not text
        assert "<INVALID>" not in error.reason
