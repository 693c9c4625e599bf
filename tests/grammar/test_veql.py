"""A VEQL query parses to the same model as the MEPL query that means the same."""

import pytest
from scenewatch.grammar import QueryError, parse
from scenewatch.grammar.vocabulary import Kind, Measure, Parameter, Signature, fold

OBJECTS = frozenset({(Kind.OBJECT, Kind.OBJECT)})
RELATIONS = {
    fold(signature.name): signature
    for signature in (
        Signature("LEFT", OBJECTS),
        Signature("PASS_BY", OBJECTS),
        Signature("OVERLAP_TOP", OBJECTS),
        Signature("INSIDE", frozenset({(Kind.OBJECT, Kind.ZONE)})),
        Signature("CONTAINS", OBJECTS | {(Kind.ZONE, Kind.OBJECT), (Kind.OBJECT, Kind.ZONE)}),
        Signature("TAKEN", frozenset({(Kind.ZONE, Kind.ZONE)}), loop=True),
        Signature("SITTING", OBJECTS, parameters={"overlap": Parameter(Measure.SHARE)}),
        Signature("BUSY", OBJECTS, loop=True, parameters={"count": Parameter(Measure.NUMBER)}),
    )
}
A, B = "(a:Object)", "(b:Object)"


@pytest.mark.parametrize(
    ("select", "rest", "clauses", "returns"),
    [
        ("a", "WHERE A.label = car", f"{A} WHERE a.label = 'car'", "a"),
        ("a", "WHERE a = 'Car' OR Bus = a.label", f"{A} WHERE a.label = 'Car' OR a.label = 'Bus'", "a"),
        ("a", "WHERE a IN [car, bus]", f"{A} WHERE a.label IN ['car', 'bus']", "a"),
        ("a", "WHERE a = traffic-light", f"{A} WHERE a.label = 'traffic-light'", "a"),
        ("a", "WHERE a.attrcolour = 'Not Black'", f"{A} WHERE a.color <> 'black'", "a"),
        ("a", "WHERE a = NOT_HAT", f"{A} WHERE a.label = 'NOT_HAT'", "a"),
        ("car", "WHERE car.label = Car", "(car:Object) WHERE car.label = 'Car'", "car"),
        ("a.id, b AS x", "WHERE a <> b", f"{A}, {B} WHERE a <> b", "a.id, b AS x"),
        ("*", "WHERE a.id = 1", f"{A} WHERE a.id = 1", "a"),
        ("*", "", "(Object:Object)", "Object"),
        ("COUNT(*)", "", "(:Object)", "COUNT(*)"),
        ("LEFT(a, b)", "", f"{A}-[:LEFT]->{B}", "a, b"),
        ("PASS-BY(a, b)", "", f"{A}-[:PASS-BY]->{B}", "a, b"),
        ("a", "WHERE LEFT(a, b)", f"{A}-[:LEFT]->{B}", "a"),
        ("a", "WHERE NOT INSIDE(a, road)", f"{A} WHERE NOT {A}-[:INSIDE]->(:Zone {{name: 'road'}})", "a"),
        ("INSIDE(a, z)", "WHERE z = 'road'", f"{A}-[:INSIDE]->(:Zone {{name: 'road'}})", "a"),
        ("z.name", "WHERE INSIDE(a, z)", f"{A}-[:INSIDE]->(z:Zone)", "z.name"),
        ("CONTAINS('road', a)", "", f"(:Zone {{name: 'road'}})-[:CONTAINS]->{A}", "a"),
        ("INSIDE(a)", "", f"{A}-[:INSIDE]->(:Zone)", "a"),
        ("TAKEN(z)", "", "(z:Zone)-[:TAKEN]->(z:Zone)", "z"),
        ("TAKEN('bay')", "", "(bay:Zone {name: 'bay'})-[:TAKEN]->(bay:Zone {name: 'bay'})", "bay"),
        ("SEQ(a, b)", "", f"{A}, {B} WHERE SEQ(a, b)", "a, b"),
        (
            "SEQ(LEFT(a, b), LEFT(b, a))",
            "",
            f"{A}-[`LEFT 1`:LEFT]->{B}, {B}-[`LEFT 2`:LEFT]->{A} WHERE SEQ(`LEFT 1`, `LEFT 2`)",
            "a, b",
        ),
        ("count(LEFT(a, b)) AS n", "WHERE LEFT(a, b)", f"{A}-[`LEFT 1`:LEFT]->{B}", "count(`LEFT 1`) AS n"),
        ("Sitting(a, b, 60%)", "", f"{A}-[:Sitting {{overlap: 60%}}]->{B}", "a, b"),
        ("Sitting(a, b, t)", "WHERE T = 60%", f"{A}-[:Sitting {{overlap: 60%}}]->{B}", "a, b"),
        (
            "OVERLAP_TOP(a, b)",
            "WHERE OVERLAP_TOP = 60%",
            f"{A}-[:OVERLAP_TOP]->{B} WHERE OVERLAP_TOP = 60%",
            "a, b",
        ),
        ("Unheard(a)", "WHERE a = Car", f"{A}-[:Unheard]->{A} WHERE a.label = 'Car'", "a"),
        ("Unheard(a, 5)", "", f"{A}-[:Unheard {{`argument 2`: 5}}]->{A}", "a"),
        (
            "BUSY(a)",
            "WHERE COUNT(a) >= 5 FOR EACH FRAME",
            f"{A}-[:BUSY {{count: 4}}]->{A} "
            "WITH collect(DISTINCT a) AS a, min_count(a) AS `total 1` WHERE `total 1` >= 5",
            "a",
        ),
        ("COUNT(a) AS n", "WITH N > 2, CONFIDENCE > 1%", f"{A} WITH COUNT(a) AS n WHERE n > 2", "n"),
        ("a.speed AS v", "WITH v > 2", f"{A} WHERE a.speed > 2", "a.speed AS v"),
        (
            "AVG(temp) AS t",
            "WHERE door = open WITH t > 50",
            "(Reading:Reading) WHERE Reading.door = 'open' WITH AVG(Reading.temp) AS t WHERE t > 50",
            "t",
        ),
        ("temp", "WHERE temp > 5", "(Reading:Reading) WHERE Reading.temp > 5", "Reading.temp AS temp"),
    ],
)
def test_lowering(select, rest, clauses, returns):
    (veql,) = parse(f"SELECT {select} FROM cam {rest}", RELATIONS)
    (mepl,) = parse(f"REGISTER QUERY Query1 MATCH {clauses} FROM cam RETURN {returns}")
    assert (veql.matches, veql.withs, veql.returns) == (mepl.matches, mepl.withs, mepl.returns)


def test_window_qos_and_services():
    veql = """SELECT a FROM cam WITHIN WINDOW(10,2)
        WITH Accuracy=TOP-2, EDGE-CPU-USAGE<50% AND CONFIDENCE > 40%
        USING YOLO-ObjectDetector(Tracker), ColourDetector(), DeepSORT"""
    mepl = """REGISTER QUERY Query1 CONTENT YOLO-ObjectDetector, Tracker, ColorDetector, DeepSORT
        MATCH (a:Object) FROM cam WITHIN SLIDING_TIME_WINDOW(10, 2)
        WITH_QOS accuracy = 'TOP-2', edge_cpu_usage < 0.5, confidence > 0.4 RETURN a"""
    assert parse(veql) == parse(mepl)


@pytest.mark.parametrize(
    ("select", "reason"),
    [
        ("LEFT(a)", "LEFT takes two variables"),
        ("SITTING(a, b, 1, 2)", "SITTING takes two variables, then overlap"),
        ("LEFT(a, 'road')", "LEFT takes a variable here"),
        ("(a)--(b)", "written as a function"),
        ("a.id AS x, b.id AS x", "'x' is selected twice"),
    ],
)
def test_mistakes(select, reason):
    with pytest.raises(QueryError, match=reason):
        parse(f"SELECT {select} FROM cam", RELATIONS)
