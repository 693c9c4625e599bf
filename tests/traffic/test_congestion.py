"""The rows of Traffic_Congestion."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from scenewatch import engine
from scenewatch.engine.running import prepare
from scenewatch.engine.scene_file import scene_from
from scenewatch.engine.traffic.levels import level_of, volume_to_capacity
from scenewatch.grammar import QueryError
from streets import QUERY, STREET, observations, osm, position

LIMITED = STREET | {"traffic": {zone: {"speed_limit": 50} for zone in STREET["zones"]}}


@pytest.fixture
def ask(tmp_path, embedded_store):
    def ask(files, view=LIMITED, query=QUERY, store=embedded_store, **top):
        for name, text in files.items():
            (tmp_path / f"{name}.jsonl").write_text(text)
        views = {name: view | {"url": f"{name}.jsonl"} for name in files}
        scene = scene_from({"sources": views, **top}, tmp_path)
        return list(engine.run(query.format(", ".join(files)), scene=scene, store=store))

    return ask


def table(result, *columns):
    return [tuple(row[column] for column in columns) for row in result.rows]


def test_each_direction_has_its_own_figures_and_parked_cars_are_no_traffic(ask, store):
    [result] = ask({"a": observations(westbound=(36, 25), eastbound=(9, 10), kerb=(0, 6))}, store=store)
    assert table(result, "source", "direction", "count", "speed", "density", "ratio", "level", "note") == [
        ("a", "westbound", 6, 36, 40, 0.7, "C", None),
        ("a", "eastbound", 7, 9, 100, 1.75, "F", None),
    ]


def test_a_standstill_is_a_jam_and_an_empty_road_is_free(ask, store):
    [result] = ask({"a": observations(eastbound=(0, 10))}, store=store)
    assert table(result, "count", "speed", "level") == [(0, None, "A"), (5, 0, "F")]


def test_the_papers_query_runs_as_printed(ask, store):
    printed = (Path(__file__).parents[1] / "queries/papers.txt").read_text()
    query = re.search(r"SELECT Traffic_Congestion[^;]+", printed)[0]
    files = {"BrixtonRoad": observations(label="bus", eastbound=(36, 25))}
    results = ask(files, query=query, store=store)
    assert [(each.end, table(each, "count", "level")) for each in results] == [
        (end, [(0, "A"), (4, "C")]) for end in (5, 10)
    ]
    assert table(ask(files, {}, query, store)[0], "direction", "count") == [("right", 6)]


@pytest.mark.parametrize(
    ("lacking", "rows"),
    [
        ({"ground"}, [("westbound", 0, None, "no ground"), ("eastbound", 6, None, "no ground")]),
        ({"traffic"}, [("right", 8, 36, "no traffic zones")]),
        ({"ground", "traffic", "zones"}, [("right", 8, None, "no ground")]),
        (set(), [("westbound", 0, None, "no speed limit"), ("eastbound", 6, 36, "no speed limit")]),
    ],
)
def test_an_uncalibrated_camera_has_no_level(ask, lacking, rows):
    view = {key: value for key, value in STREET.items() if key not in lacking}
    [result] = ask({"a": observations(eastbound=(36, 25))}, view)
    assert table(result, "direction", "count", "speed", "note") == rows
    assert set(table(result, "ratio", "level")) == {(None, None)}


def test_only_the_time_that_a_camera_looked_counts(ask):
    results = ask({"long": observations(20, eastbound=(0, 10)), "short": observations(2, eastbound=(0, 10))})
    assert [table(each, "source", "density", "level", "note")[1::2] for each in results] == [
        [("long", 100, "F", None), ("short", 100, "F", None)],
        [("long", 100, "F", None), ("short", None, None, "no footage")],
    ]


def test_a_camera_that_broke_off_has_no_level_and_the_others_keep_theirs(tmp_path, embedded_store):
    (tmp_path / "good.jsonl").write_text(observations(eastbound=(0, 10)))
    (tmp_path / "bad.jsonl").write_text(observations(5, eastbound=(0, 10)))
    scene = scene_from(
        {"sources": {name: LIMITED | {"url": f"{name}.jsonl"} for name in ("good", "bad")}}, tmp_path
    )
    plan = prepare(QUERY.format("good, bad"), scene=scene)
    whole = plan.source("bad").read

    def breaking(position, needs):
        yield from whole(position, needs)
        raise engine.RunError("it was cut off")

    plan.source("bad").read = breaking
    result = next(engine.running.execute(plan, store=embedded_store))
    assert table(result, "count", "level", "note")[1::2] == [(5, "F", None), (None, None, "outage")]


def test_a_gap_in_observations_is_no_empty_road(ask):
    results = ask({"a": observations() + observations(start=30, eastbound=(0, 10))})
    assert [each.rows[1]["level"] or each.rows[1]["note"] for each in results] == [
        "A",
        *["no footage"] * 2,
        "F",
    ]


def test_a_gap_in_one_of_two_cameras_is_no_empty_road(ask):
    results = ask({"a": observations() + observations(start=30), "b": observations(40)})
    assert [[row["level"] or row["note"] for row in each.rows[::2]] for each in results] == [
        ["A", "A"],
        *[["no footage", "A"]] * 2,
        ["A", "A"],
    ]


def test_history_gives_the_same_rows(ask, tmp_path, embedded_store, monkeypatch):
    monkeypatch.setenv("SCENEWATCH_HOME", str(tmp_path))
    [result] = ask({"a": observations(westbound=(36, 25), eastbound=(9, 10))})
    engine.index({"a": tmp_path / "a.jsonl"})
    scene = scene_from({"sources": {"a": LIMITED}})
    assert [
        each.rows for each in engine.run(QUERY.format("a"), scene=scene, store=embedded_store, since=0)
    ] == [result.rows]


def test_only_vehicles_count_when_no_label_is_named(ask):
    query = "SELECT Traffic_Congestion(o) FROM {} WITHIN WINDOW(10)"
    assert (
        table(ask({"a": observations(label="person", eastbound=(0, 10))}, query=query)[0], "count")
        == [(0,)] * 2
    )


def test_the_part_of_a_zone_outside_the_picture_is_no_road(ask):
    wide = LIMITED | {
        "zones": STREET["zones"] | {"eastbound": [[-500, 100], [500, 100], [500, 135], [-500, 135]]}
    }
    assert ask({"a": observations(eastbound=(0, 10))}, wide)[0].rows[1]["density"] == 100


@pytest.mark.parametrize(
    ("tags", "own", "figures"),
    [
        ({"maxspeed": "50"}, {}, (40, 0.7)),
        ({"maxspeed": "60 mph"}, {}, (40, 1.352)),
        ({"maxspeed": "60 mph"}, {"speed_limit": "50 km/h"}, (40, 0.7)),
        ({"maxspeed": "50", "lanes": "6"}, {}, (40, 0.7)),  # the zone is too narrow to hold all three
    ],
)
def test_the_road_file_gives_what_the_scene_leaves_out(ask, tmp_path, tags, own, figures):
    (tmp_path / "roads.osm").write_text(osm(([(-200, 0), (200, 0)], tags)))
    view = STREET | {"position": position(0, 5), "traffic": {"eastbound": {"heading": 90, **own}}}
    [result] = ask({"a": observations(eastbound=(36, 25))}, view, roads="roads.osm")
    assert table(result, "density", "ratio") == [figures]


def test_lanes_set_the_width_of_a_lane(ask):
    view = STREET | {"zones": {"both": [[250, 50], [750, 50], [750, 140], [250, 140]]}}
    files = {"a": observations(westbound=(0, 10), eastbound=(0, 10))}
    densities = [
        ask(files, view | {"traffic": {"both": own}})[0].rows[0]["density"] for own in ({"lanes": 2}, {})
    ]
    assert densities == [100, round(10 / (50 * 9 / 3.5) * 1000, 1)]


def test_another_query_raises_the_alarm(ask):
    alarm = "REGISTER QUERY Jam MATCH (e:Event) WHERE e.level >= 'E' FROM Traffic WITHIN WINDOW(10) "
    results = ask(
        {"a": observations(20, westbound=(36, 25), eastbound=(9, 10))},
        query=f"{QUERY}; {alarm} EMIT ON CHANGE RETURN e.source, e.direction",
    )
    assert [each.rows for each in results if each.query == "Jam"] == [
        [{"e.source": "a", "e.direction": "eastbound"}]
    ]


def test_the_levels_are_those_of_the_thesis():
    ratios = (0, 0.599, 0.6, 0.699, 0.7, 0.8, 0.9, 1.0, 1.001)
    assert "".join(map(level_of, ratios)) == "AABBCDEEF"
    assert [volume_to_capacity(56, speed, 110) for speed in (100, 40, None)] == [1, 2, 2]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("MATCH (v:Car) FROM a RETURN Traffic_Congestion(v), count(v)", "all that is returned"),
        ("MATCH (v:Car) FROM a RETURN size(Traffic_Congestion(v))", "all that is returned"),
        ("MATCH (v:Car) FROM a EMIT ONCE RETURN Traffic_Congestion(v)", "query that has FROM Q"),
        ("MATCH (v:Car) FROM a RETURN Traffic_Congestion(v.speed)", "takes one variable"),
        ("MATCH (v:Car) FROM a RETURN Traffic_Congestion(w)", "unknown variable"),
        ("MATCH (v:Siren) FROM a RETURN Traffic_Congestion(v)", "counts vehicles"),
        ("MATCH (v)-[:Traffic_Congestion]->(v) FROM a RETURN v", "is no relation"),
        ("MATCH (v:Car) FROM a RETURN Trafic_Congestion(v)", "did you mean 'Traffic_Congestion'"),
    ],
)
def test_a_mistake_is_named(text, reason):
    with pytest.raises(QueryError, match=reason):
        prepare(f"REGISTER QUERY Q {text}", checking=True)


def test_another_query_loads_none_of_it(tmp_path):
    (tmp_path / "scene.yaml").write_text("roads: missing.osm\nsources: {a: {position: [53, 3]}}")
    script = (
        "import sys, scenewatch.api.cli, scenewatch.engine.pipeline;"
        "from scenewatch.engine.running import prepare;"
        "prepare('SELECT o FROM a', scene='scene.yaml', checking=True);"
        "print(*(name for name in sys.modules if 'osmium' in name or 'engine.traffic.' in name))"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert loaded.split() == ["scenewatch.engine.traffic.units"]
