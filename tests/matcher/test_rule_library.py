"""Each rule holds where it should, and not in the scenes that only look like it."""

import pytest
from little_scenes import rectangle, rows, standing, thing, write
from scenewatch.engine import InputError, RunError
from scenewatch.matcher.rules import RULES

LANES = {"slow": rectangle(0, 100, 2000, 200), "fast": rectangle(0, 200, 2000, 300)}
LANES |= {"ramp": rectangle(-500, 100, 0, 200)}


def drive(number, x, speed, y=150, label="car"):
    return thing(number, label, (0, x, y), (10, x + 10 * speed, y))


# pattern, things, the scene's zones, and the edges as (first id, second id, start, end)
CASES = {
    "sitting": (
        "(a)-[r:SITTING]->(b)",
        [
            standing(1, "person", 100, 100),
            standing(2, "chair", 100, 100),
            standing(3, "person", 122, 100),
            standing(4, "dog", 100, 100),
        ],
        {},
        [(1, 2, 0, 10)],
    ),
    "sitting, with a share": (
        "(a)-[r:SITTING {overlap: 5%}]->(b)",
        [standing(2, "chair", 100, 100), standing(3, "person", 122, 100)],
        {},
        [(3, 2, 0, 10)],
    ),
    "riding": (
        "(a)-[r:RIDING]->(b)",
        [
            drive(1, 0, 80, 140, "person"),
            drive(2, 0, 80, 150, "bicycle"),
            standing(3, "person", 400, 140),
            standing(4, "horse", 900, 150),
            standing(5, "person", 900, 140),
        ],
        {},
        [(1, 2, 0, 10)],
    ),
    "walking": (
        "(a)-[r:WALKING]->(a) WITH a, r, a AS b",
        [
            drive(1, 0, 45, label="person"),
            drive(2, 0, 150, label="person"),
            drive(3, 0, 45),
            standing(4, "person", 0, 0),
        ],
        {},
        [(1, 1, 0, 10)],
    ),
    "pass by": (
        "(a)-[r:PASS_BY]->(b)",
        [drive(1, 0, 100, 250), drive(2, 250, 50), drive(3, 1000, -100, 100), drive(4, 250, 50, 900)],
        {},
        [(1, 2, 5, 6)],
    ),
    "follows": (
        "(a)-[r:FOLLOWS]->(b)",
        [drive(1, 0, 100), drive(2, 150, 100), drive(3, 100, 100, 250), drive(4, 900, 100)],
        {},
        [(1, 2, 0, 10)],
    ),
    "lane change": (
        "(a)-[r:LANE_CHANGE]->(b)",
        [thing(1, "car", (0, 0, 150), (4, 400, 155), (6, 600, 255), (10, 1000, 250)), drive(2, -400, 100)],
        LANES,
        [(1, "fast", 5, 5.9)],
    ),
    "high traffic": (
        "(a)-[r:HIGH_VOLUME_TRAFFIC {count: 1}]->(a) WITH a, r, a AS b",
        [standing(1, "car", 0, 0), standing(2, "bus", 99, 0, until=4), standing(3, "person", 0, 0)],
        {},
        [(1, 1, 0, 4), (2, 2, 0, 4)],
    ),
    "low traffic in a zone": (
        "(a)-[r:LOW_VOLUME_TRAFFIC {count: 1, zone: 'slow'}]->(a) WITH a, r, a AS b",
        [standing(1, "car", 50, 150), standing(2, "bus", 99, 150, until=4), standing(3, "car", 50, 250)],
        LANES,
        [(1, 1, 4, 10)],
    ),
    "parked in": (
        "(a)-[r:PARKED_IN]->(b)",
        [standing(1, "car", 50, 180), drive(2, 0, 100, 280)],
        LANES,
        [(1, "slow", 0, 10)],
    ),
    "slot taken": (
        "(a)-[r:SLOT_TAKEN]->(a) WITH a, r, a AS b",
        [standing(1, "car", 50, 180, until=6), standing(2, "person", 50, 280)],
        LANES,
        [("slow", "slow", 0, 6)],
    ),
    "slot free": (
        "(a {name: 'slow'})-[r:SLOT_FREE]->(a) WITH a, r, a AS b",
        [standing(1, "car", 50, 180, until=6)],
        LANES,
        [("slow", "slow", 6, 10)],
    ),
    "jaywalking": (
        "(a)-[r:JAYWALKING {crossing: 'zebra'}]->(b:Zone {name: 'road'})",
        [thing(n, "person", (0, x, 0), (10, x, 500)) for n, x in ((1, 300), (2, 50))] + [drive(3, 0, 50)],
        {"road": rectangle(0, 100, 900, 200), "zebra": rectangle(0, 100, 100, 200)},
        [(1, "road", 2, 4.1)],
    ),
    "direction": (
        "(a)-[r:VEHICLE_DIRECTION {direction: 'left'}]->(a) WITH a, r, a AS b",
        [drive(1, 0, 100), drive(2, 900, -100), standing(3, "car", 0, 0)],
        {},
        [(2, 2, 0, 10)],
    ),
    "speed": (
        "(a)-[r:SPEEDING {speed: 90}]->(a) WITH a, r, a AS b",
        [drive(1, 0, 100), drive(2, 0, 90), drive(3, 0, 100, label="person")],
        {},
        [(1, 1, 0, 10)],
    ),
    "stopped": (
        "(a)-[r:STOPPED]->(a) WITH a, r, a AS b",
        [thing(1, "car", (0, 0, 0), (3, 300, 0), (7, 300, 0), (10, 600, 0)), standing(2, "person", 0, 0)],
        {},
        [(1, 1, 3.5, 6.6)],
    ),
    "across is not the wrong way": (
        "(a)-[r:WRONG_WAY {allowed: 'right'}]->(a) WITH a, r, a AS b",
        [thing(1, "car", (0, 900, 0), (10, 600, 1000)), drive(2, 1500, -100)],
        {},
        [(2, 2, 0, 10)],
    ),
    "wrong way": (
        "(a)-[r:WRONG_WAY {allowed: 'right', zone: 'slow'}]->(a) WITH a, r, a AS b",
        [drive(1, 0, 100), drive(2, 1500, -100), drive(3, 1500, -100, 250), standing(4, "car", 50, 150)],
        LANES,
        [(2, 2, 0, 10)],
    ),
}


@pytest.mark.parametrize(("pattern", "things", "zones", "expected"), CASES.values(), ids=CASES)
def test_rule(pattern, things, zones, expected, tmp_path, embedded_store):
    scene = write(tmp_path, things, zones=zones)
    query = f"MATCH {pattern} FROM cam WITHIN WINDOW(10) RETURN a.id, b.id, r.start, r.end"
    assert rows(query, scene, embedded_store) == expected
    assert rows(query, scene, embedded_store, batch_frames=7) == expected


def test_rules_work_in_veql(tmp_path, store):
    scene = write(tmp_path, [drive(1, 0, 100, 250), drive(2, 250, 50)])
    ((a, b),) = rows("SELECT Pass_By(a, b) FROM cam WITHIN WINDOW(10)", scene, store)
    assert (a["id"], b["id"]) == (1, 2)
    ((fast,),) = rows("SELECT Speeding(v, 60) FROM cam WITHIN WINDOW(10)", scene, store)
    assert (fast["id"], fast["speed"]) == (1, 100)


def test_a_sound_is_shared_by_what_can_make_it(tmp_path, store):
    dogs = [standing(1, "dog", 0, 0, confidence=0.9), standing(2, "dog", 99, 0, until=3, confidence=0.3)]
    scene = write(tmp_path, [*dogs, standing(3, "car", 0, 0)], sounds=[("bark", 2, 4), ("rain", 0, 9)])
    query = "MATCH (s:Sound)-[r:SAME_AS]->(o) FROM cam WITHIN WINDOW(10) RETURN s.label, o.id, r.end, r.score"
    for frames in (1, 1000):
        assert rows(query, scene, store, batch_frames=frames) == [("bark", 1, 4, 0.875), ("bark", 2, 3, 0.25)]


def test_a_parked_car_may_hoot_but_does_not_skid(tmp_path, embedded_store):
    cars = [drive(1, 0, 100), drive(2, 500, 0, 400)]
    scene = write(tmp_path, cars, sounds=[("skidding", 2, 4), ("car horn", 6, 7)])
    query = "MATCH (s:Sound)-[r:SAME_AS]->(o) FROM cam WITHIN WINDOW(10) RETURN s.start, o.id, r.score"
    for frames in (1, 1000):
        found = rows(query, scene, embedded_store, batch_frames=frames)
        assert sorted(found) == [(2, 1, 1), (6, 1, 0.5), (6, 2, 0.5)]


@pytest.fixture
def plugin(tmp_path):
    known = dict(RULES)

    def saved(text):
        (tmp_path / "mine.py").write_text(f"from scenewatch.matcher import *\n{text}")
        return [tmp_path / "mine.py"]

    yield saved
    RULES.clear()
    RULES.update(known)


def test_a_plugin_adds_a_rule_to_both_dialects(plugin, tmp_path, embedded_store):
    plugins = plugin("@rule()\ndef outruns(a, b, *, by: Speed = 0):\n    return a.speed > b.speed + by\n")
    scene = write(tmp_path, [drive(1, 0, 100), drive(2, 0, 50), drive(3, 0, 90)])
    query = "MATCH (a)-[:OUTRUNS {by: 45}]->(b) FROM cam WITHIN WINDOW(10) RETURN a.id, b.id"
    assert rows(query, scene, embedded_store, plugins=plugins) == [(1, 2)]
    found = rows(
        "SELECT Outruns(a, b, 20) FROM cam WITHIN WINDOW(10)", scene, embedded_store, plugins=plugins
    )
    assert [(a["id"], b["id"]) for a, b in found] == [(1, 2), (3, 2)]


@pytest.mark.parametrize(
    ("text", "error", "message"),
    [
        ("@rule()\ndef odd(a): return a.nothing", RunError, "rule ODD failed: AttributeError"),
        ("@rule()\ndef odd(a): return a.speed", RunError, "must return a bool for each row"),
        ("@rule()\ndef odd(a): return a.ago(9).pace > 0", RunError, "looks back from 0 to 3 seconds"),
        ("@rule()\ndef odd(a, b, c): pass", InputError, r"mine.py, line 2: .*one or two things"),
        ("@rule()\ndef near(a, b): pass", InputError, "NEAR already"),
        ("def odd(", InputError, "SyntaxError"),
    ],
)
def test_a_faulty_plugin_is_named(text, error, message, plugin, tmp_path, embedded_store):
    scene = write(tmp_path, [drive(1, 0, 100)])
    with pytest.raises(error, match=message):
        rows("MATCH (a)-[:ODD]->(a) FROM cam RETURN a", scene, embedded_store, plugins=plugin(text))
