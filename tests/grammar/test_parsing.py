from pathlib import Path

import pytest
from scenewatch.grammar import model as m
from scenewatch.grammar import parse

ROOT = Path(__file__).parents[2]
A, B, X = m.Variable("a"), m.Variable("b"), m.Variable("x")
ONE, TWO = m.Constant(1), m.Constant(2)


def query(clauses="", pattern="(a)", sources="cam", returns="a"):
    (parsed,) = parse(f"REGISTER QUERY q MATCH {pattern} FROM {sources} {clauses} RETURN {returns}")
    return parsed


def expression(text):
    return query(returns=text).returns.items[0].expression


def alternatives(pattern):
    sides = query(pattern=pattern).matches[0].alternatives
    return ["".join(path.nodes[0].variable for path in side) for side in sides]


def names(*texts):
    return tuple(map(m.Name, texts))


def test_every_query_of_the_papers_parses():
    queries = parse((ROOT / "tests/queries/papers.txt").read_text())
    assert [each.name for each in queries[3:7]] == ["SafetyComplianceTest", "SomeQuery", "Query6", "Query7"]
    assert len(queries) == 18


def test_the_examples_parse_without_semicolons():
    texts = [path.read_text().replace(";", "") for path in ROOT.glob("examples/*/query.mepl")]
    assert len(parse("\n".join(texts))) == len(texts) == 10


def test_every_clause():
    text = """\ufeff// a comment
        register-query Night-Watch OUTPUT CLIP, k-graph json CONTENT ObjectDetection, ColourDetection
        MATCH (a:Car) WHERE x /* another */ OPTIONAL_MATCH (b)
        WITH DISTINCT *, a AS x WHERE b
        FROM gate, yard WITHIN sliding time window(1 min, 500 ms)
        WITH QOS Accuracy = "high", EDGE-CPU-USAGE < 60% AND latency = low
        FOR 2 Emit On  Change COOLDOWN 1 h
        RETURN DISTINCT a, 1 + 2 ORDER BY a DESC, b ASCENDING LIMIT 3;;"""
    assert parse(text) == [
        m.Query(
            name="Night-Watch",
            matches=(
                m.Match(((m.Path((m.NodePattern("a", (names("Car"),)),)),),), X),
                m.Match(((m.Path((m.NodePattern("b"),)),),), optional=True),
            ),
            withs=(m.Projection((m.Item(A, "x"),), star=True, distinct=True, where=B),),
            returns=m.Projection(
                (m.Item(A, "a"), m.Item(m.Binary("+", ONE, TWO), "1 + 2")),
                distinct=True,
                order=(m.Ordering(A, True), m.Ordering(B)),
                limit=3,
            ),
            sources=names("gate", "yard"),
            window=m.Window("time", 60_000_000, 500_000),
            qos=(
                m.Qos("accuracy", "=", "high"),
                m.Qos("edge_cpu_usage", "<", 0.6),
                m.Qos("latency", "=", "low"),
            ),
            outputs=names("CLIP", "k-graph json"),
            services=names("ObjectDetection", "ColorDetection"),
            lasting=2_000_000,
            emit="on change",
            cooldown=3_600_000_000,
        )
    ]


@pytest.mark.parametrize(
    ("text", "value", "unit"),
    [
        ("35%", 0.35, "%"),
        ("35 %", 0.35, "%"),
        ("500 ms", 0.5, "s"),
        ("30s", 30.0, "s"),
        ("5 SEC", 5.0, "s"),
        ("1.5 min", 90.0, "s"),
        ("2 h", 7200.0, "s"),
        ("40 px", 40.0, "px"),
        ("-2 m", -2.0, "m"),
        ("50 km/h", 50.0, "km/h"),
        ("007", 7, None),
        ("0x1F", 31, None),
        (".5e1", 5.0, None),
        ("9223372036854775807", 2**63 - 1, None),
        ("TRUE", True, None),
        ("null", None, None),
        (r"'it\'s\n\u00e9\ud83d\ude00'", "it's\né😀", None),
        (r'"\d+ // \\"', "\\d+ // \\", None),
        ("'}) `; RETURN'", "}) `; RETURN", None),
    ],
)
def test_literals(text, value, unit):
    parsed = expression(text)
    assert parsed == m.Constant(value, unit)
    assert type(parsed.value) is type(value)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a.Colour", m.Property(A, m.Name("color"))),
        ("a.`two ``words```", m.Property(A, m.Name("two `words`"))),
        ("a:Car|traffic-light:Object", m.HasLabels(A, (names("Car", "traffic-light"), names("Object")))),
        ("-a", m.Unary("-", A)),
        ("a is not null", m.Unary("IS NOT NULL", A)),
        ("a starts with b", m.Binary("STARTS WITH", A, B)),
        ("a =~ b", m.Binary("=~", A, B)),
        ("1 % 2", m.Binary("%", ONE, TWO)),
        ("1%a", m.Binary("%", ONE, A)),
        ("count(*)", m.Call("count", ())),
        ("COUNT(DISTINCT a)", m.Call("COUNT", (A,), distinct=True)),
        ("[1, 2]", m.ListOf((ONE, TWO))),
        ("[(x IN a)]", m.ListOf((m.Binary("IN", X, A),))),
        ("{end: 1, not: NOT a}", m.MapOf((m.Entry("end", ONE), m.Entry("not", m.Unary("NOT", A))))),
        ("a[1]", m.Index(A, ONE)),
        ("a[1..2]", m.Slice(A, ONE, TWO)),
        ("a[..2]", m.Slice(A, None, TWO)),
        ("CASE WHEN a THEN 1 ELSE 2 END", m.Case(((A, ONE),), TWO)),
        ("[x IN a WHERE b | 1]", m.Comprehension("x", A, B, ONE)),
        ("[x IN a]", m.Comprehension("x", A, None, None)),
        ("NONE(x IN a WHERE b)", m.Comprehension("x", A, B, None, "none")),
    ],
)
def test_expressions(text, expected):
    assert expression(text) == expected


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("a OR b XOR c AND NOT d = 1", "a OR (b XOR (c AND (NOT (d = 1))))"),
        ("a - b - c * d ^ -e ^ f", "(a - b) - (c * ((d ^ (-e)) ^ f))"),
        ("a = b + 1 IN c IS NULL", "a = (((b + 1) IN c) IS NULL)"),
        ("1 < a <= 2", "1 < a AND a <= 2"),
        ("a == 1 AND b != 2", "a = 1 AND b <> 2"),
        ("a<-1", "a < (-1)"),
        ("a.end-a.start", "(a.end) - (a.start)"),
        ("(a) - [1][0]", "a - ([1][0])"),
        ("60% - a", "(60%) - a"),
        ("a > 60%AND b", "(a > (60%)) AND b"),
        ("10 % -3", "(10) % (-3)"),
        ("6 m/h", "(6 m) / h"),
        ("CASE a WHEN 1 THEN end END", "CASE WHEN a = 1 THEN `end` END"),
        ("[x IN a WHERE x:Car | x.id]", "[x IN a WHERE (x:Car) | (x.id)]"),
        ("NOT (a)-[:NEAR]-(:Person) AND b", "(NOT EXISTS { MATCH (a)-[:NEAR]-(:Person) }) AND b"),
        ("exists((a)-->(b))", "EXISTS { (a)-->(b) }"),
        ("exists(a.color)", "a.color IS NOT NULL"),
        ("count(a) > 5 FOR EACH FRAME", "min_count(a) > 5"),
        ("5 >= count(a) FOR EACH FRAME", "max_count(a) <= 5"),
        ("count(a) = 5 FOR EACH FRAME", "min_count(a) = 5 AND max_count(a) = 5"),
    ],
)
def test_precedence_and_other_spellings(text, meaning):
    assert expression(text) == expression(meaning)


@pytest.mark.parametrize(
    "word", ["end", "exit", "count", "from", "limit", "output", "order", "s", "in", "über"]
)
def test_keywords_are_names_where_a_name_is_due(word):
    text = "REGISTER QUERY {0} MATCH ({0}:{0} {{{0}: 1}})-[:{0}]-() WHERE {0}.{0} > 1 AND {0} IS NULL "
    text += "WITH {0}, 1 AS {0} FROM {0} RETURN count({0}) AS n, {0} ORDER BY {0}"
    assert parse(text.format(word)) == parse(text.format(f"`{word}`"))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("--", m.RelationPattern()),
        ("-->", m.RelationPattern(arrow="->")),
        ("<-[r]-", m.RelationPattern("r", arrow="<-")),
        ("<-[:CONTAINS|:WITHIN|LEFT]->", m.RelationPattern(None, names("CONTAINS", "WITHIN", "LEFT"))),
        ("-[:on-top-of|left of]-", m.RelationPattern(None, names("on-top-of", "left of"))),
        (
            "-[r:NEAR {distance: 2 m}]->",
            m.RelationPattern("r", names("NEAR"), (m.Entry("distance", m.Constant(2.0, "m")),), "->"),
        ),
    ],
)
def test_relations(text, expected):
    assert query(pattern=f"(a){text}(b)").matches[0].alternatives[0][0].relations == (expected,)
    assert expression(f"(a){text}(b)").match.alternatives[0][0].relations == (expected,)


def test_node_labels_and_properties():
    (path,) = query(pattern="(:Sound:Dog|NOT-HAT|`a)b` {colour: 1})").matches[0].alternatives[0]
    labels = (names("Sound"), names("Dog", "NOT-HAT", "a)b"))
    assert path.nodes == (m.NodePattern(None, labels, (m.Entry("color", ONE),)),)


@pytest.mark.parametrize(
    ("pattern", "sides"),
    [
        ("(a), (b) AND (c)", ["abc"]),
        ("(a)OR(b)", ["a", "b"]),
        ("(a) AND (b) OR (c)", ["ab", "c"]),
        ("(a) AND ((b) OR (c))", ["ab", "ac"]),
        ("((a) OR (b)), ((c) OR (((d))))", ["ac", "ad", "bc", "bd"]),
    ],
)
def test_ors_are_multiplied_out(pattern, sides):
    assert alternatives(pattern) == sides


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("*", ()),
        ("video.mp4,./clips/a-b.mp4 , ../2026/", ("video.mp4", "./clips/a-b.mp4", "../2026/")),
        ("'my clip.mp4', `x y`, /data/01.jsonl", ("my clip.mp4", "x y", "/data/01.jsonl")),
        ("rtsp://camera.example:554/a?b=1", ("rtsp://camera.example:554/a?b=1",)),
        ("// which\n gate// this\n, yard // and this\n", ("gate", "yard")),
    ],
)
def test_sources(text, expected):
    assert query(sources=text).sources == names(*expected)


@pytest.mark.parametrize(
    ("text", "unit", "size", "slide"),
    [
        ("TUMBLING_TIME_WINDOW(15 min)", "time", 900_000_000, 900_000_000),
        ("TIME-WINDOW(0.1)", "time", 100_000, 100_000),
        ("timewindow(5 sec)", "time", 5_000_000, 5_000_000),
        ("TIMEFRAMEWINDOW(1)", "time", 1_000_000, 1_000_000),
        ("WINDOW(10,2)", "time", 10_000_000, 2_000_000),
        ("TUMBLING_COUNT_WINDOW(10)", "frames", 10, 10),
        ("TUMBLING_COUNT_WINDOW(10, 3)", "frames", 10, 3),
        ("SlidingCountWindow(2, 5)", "frames", 2, 5),
    ],
)
def test_windows(text, unit, size, slide):
    assert query(f"WITHIN {text}").window == m.Window(unit, size, slide)


def test_pieces_know_their_place():
    (parsed,) = parse("REGISTER QUERY q\nMATCH (a:Car)\n  WHERE a.speed > 1 FROM gate RETURN a")
    match = parsed.matches[0]
    assert match.alternatives[0][0].nodes[0].labels[0][0].at == m.Position(2, 10)
    assert match.where.left.name.at == m.Position(3, 11)
    assert parsed.sources[0].at == m.Position(3, 26)


def test_no_break_spaces_from_a_web_page_are_spaces():
    text = "REGISTER QUERY Q MATCH (c:Car) FROM cam FOR 5 s EMIT ONCE RETURN c.id AS n ORDER BY n"
    assert parse(text.replace(" ", "\xa0")) == parse(text)
