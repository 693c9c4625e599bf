"""A query that could only match nothing is refused, at the place of its mistake."""

import pytest
from little_scenes import rectangle, standing, write
from scenewatch.engine.needs import demand_of, needs_of
from scenewatch.engine.running import prepare
from scenewatch.engine.scene import CustomModel, Scene, View
from scenewatch.grammar import QueryError


@pytest.fixture(scope="module")
def scene(tmp_path_factory):
    things = [standing(1, "Fork-Lift", 0, 0, color="mauve", load=3)]
    shapes = {"zones": {"drive": rectangle(0, 0, 9, 9)}, "lines": {"door": [[0, 0], [0, 9]]}}
    return write(tmp_path_factory.mktemp("scene"), things, seconds=1, **shapes)


# The ^ stands just before the mistake.
@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("MATCH (c:^Crr) FROM cam RETURN c", "unknown label 'Crr'; did you mean 'car'?"),
        ("MATCH (c) WHERE c.label = ^'forklif' FROM cam RETURN c", "did you mean 'Fork-Lift'?"),
        ("MATCH (c:Car) FROM ^cab RETURN c", "unknown source 'cab'; did you mean 'cam'?"),
        ("MATCH (c:Car) FROM cam RETURN c.^colr", "unknown property 'colr'; did you mean 'color'?"),
        ("MATCH (c:Car) FROM cam RETURN c.^type", "unknown property 'type'; a classifier among"),
        ("MATCH (c:Car) FROM cam RETURN c.^loudness", "unknown property 'loudness'"),
        ("MATCH (c:Car {color: ^'purpel'}) FROM cam RETURN c", "did you mean 'purple'?"),
        ("MATCH (c:Car) WHERE c.direction = ^'north' FROM cam RETURN c", "unknown direction 'north'"),
        ("MATCH (c)-[:INSIDE]->(:Zone {name: ^'driv'}) FROM cam RETURN c", "did you mean 'drive'?"),
        ("MATCH (c)-[:CROSSES]->(l) WHERE l.name = ^'drive' FROM cam RETURN c", "unknown line 'drive'"),
        ("MATCH (c)-[:CROSSES {direction: ^'left'}]->() FROM cam RETURN c", "known: in, out"),
        ("MATCH (c)-[:^INSID]->(:Zone) FROM cam RETURN c", "did you mean 'INSIDE'?"),
        ("MATCH (c:Car)^<-[:INSIDE]-(:Zone) FROM cam RETURN c", "INSIDE goes from Object to Zone"),
        ("MATCH (a)-[:NEAR {^distanc: 3}]-(b) FROM cam RETURN a", "did you mean 'distance'?"),
        ("MATCH (a)-[:NEAR {distance: ^2 m}]-(b) FROM cam RETURN a", "m needs `ground` points for 'cam'"),
        ("MATCH (a)-[:OVERLAP {overlap: ^60}]-(b) FROM cam RETURN a", "from 0% to 100%"),
        ("MATCH (a)^-[:WALKING]->(b) FROM cam RETURN a", "WALKING is about one thing"),
        ("MATCH (a)^-[:SPEEDING]->(a) FROM cam RETURN a", "SPEEDING needs {speed: ...}"),
        ("MATCH (a)-[:JAYWALKING {crossing: ^'zebra'}]->(z) FROM cam RETURN a", "unknown zone 'zebra'"),
        ("MATCH (c:Car) WHERE c.speed > ^3 s FROM cam RETURN c", "expected a speed, not a duration"),
        ("MATCH (c:Car) WHERE c.speed > ^'fast' FROM cam RETURN c", "cannot compare a number with a text"),
        ("MATCH (c:Car) WHERE ^clock_time() > '22:00' FROM cam RETURN c", "needs `start` for 'cam'"),
        ("MATCH (c:Car) WHERE ^count(c) > 3 FROM cam RETURN c", "WHERE cannot aggregate"),
        ("MATCH (c:Car) FROM cam RETURN ^c.id + count(c)", "neither aggregated nor a column"),
        ("MATCH (c:Car) WITH c.id AS n FROM cam RETURN ^c", "unknown variable 'c'"),
        ("MATCH (c:Car) WHERE c.color =~ ^'(red' FROM cam RETURN c", "regular expression is broken"),
        ("MATCH (c:Car) FROM cam RETURN ^rand()", "unknown function 'rand'"),
        ("MATCH (c:Car) WHERE SEQ(c, ^1) FROM cam RETURN c", "SEQ takes a node or relation"),
        ("MATCH (r:^Reading) FROM cam RETURN r", "'cam' has no sensor readings"),
        ("MATCH (c:Car:^Person) FROM cam RETURN c", "nothing can be Person"),
        ("CONTENT ^ObjectDetecton MATCH (c:Car) FROM cam RETURN c", "did you mean 'ObjectDetection'?"),
        ("OUTPUT ^CLIPS MATCH (c:Car) FROM cam RETURN c", "did you mean 'CLIP'?"),
        ("MATCH (c:Car) FROM cam WITH_QOS ^confidence > 50 RETURN c", "from 0% to 100%"),
        ("MATCH (s:^Shot) FROM cam RETURN s", "not recorded in history or in observations"),
        ("MATCH (a)^-[:SIMILAR_TO]-(b) FROM cam RETURN a", "'cam' has no pictures"),
        (
            "MATCH (e:Event) FROM ^R RETURN e; REGISTER QUERY R MATCH (e:Event) FROM Q RETURN e",
            "Q FROM R FROM Q",
        ),
    ],
)
def test_mistake(query, message, scene):
    text = f"REGISTER QUERY Q\n{query}"
    with pytest.raises(QueryError) as raised:
        prepare(text.replace("^", ""), scene=scene)
    assert message in raised.value.reason
    assert (raised.value.line, raised.value.column) == (2, query.index("^") + 1)


def test_columns_that_double_at_each_step_are_refused(scene):
    columns = ", ".join(f"x{n} + x{n} AS x{n + 1}" for n in range(60))
    with pytest.raises(QueryError, match="too large"):
        prepare(f"REGISTER QUERY Q MATCH (c:Car) FROM cam RETURN c.speed AS x0, {columns}", scene=scene)


def test_what_the_file_holds_is_known(scene):
    query = "REGISTER QUERY Q MATCH (f:ForkLift {colour: 'MAUVE'}) WHERE f.Load > 2 FROM cam RETURN f.id"
    assert needs_of(prepare(query, scene=scene), ["cam"]).labels == {"forklift"}


def test_decibels_need_a_calibration_if_the_file_has_only_loudness(tmp_path):
    (file := tmp_path / "mic.jsonl").write_text('{"t": 0, "sounds": [{"label": "glass", "loudness": -9}]}')
    query = "REGISTER QUERY Q MATCH (s:Sound) WHERE s.decibel > 80 FROM mic RETURN s"
    with pytest.raises(QueryError, match="no `decibel_offset`"):
        prepare(query, file)
    assert prepare(query, file, scene=Scene(sources={"mic": View(decibel_offset=100)})).jobs


def test_check_passes_labels_that_a_model_of_the_users_own_may_have():
    query = "REGISTER QUERY Q MATCH (f:Forklift) FROM cam RETURN f"
    scene = Scene(sources={"cam": View(models=(CustomModel("forklifts.pt"),))})
    assert needs_of(prepare(query, scene=scene, checking=True), ["cam"]).labels == {"forklift"}
    with pytest.raises(QueryError, match="unknown label"):
        prepare(query, scene=Scene(sources={"cam": View()}), checking=True)


def test_only_what_a_query_needs_is_built(scene):
    plan = prepare(
        "SELECT LEFT(a, b) FROM cam WHERE a = 'Car' AND (b = 'Bus' OR b = 'Truck') AND a.attrcolor = red;"
        "REGISTER QUERY B MATCH (:Dog)-[:LEFT_OF]->(:Car)-[:NEAR]-(:Dog) FROM cam RETURN count(*)",
        scene=scene,
    )
    needs = needs_of(plan, ["cam"])
    assert (needs.labels, needs.attributes, needs.sounds) == (
        {"car", "bus", "truck", "dog"},
        {"color"},
        set(),
    )
    assert sorted(relation.name for relation in demand_of(plan, "cam", False).relations) == [
        "CLOSE_TO",
        "LEFT_OF",
    ]
    assert len({job.graph for job in plan.jobs}) == 1
