"""Cameras on roads, and the estimates between them."""

import json
import subprocess
import sys
from itertools import pairwise

import pytest
from PIL import Image, ImageColor
from scenewatch import engine
from scenewatch.engine.scene_file import scene_from
from scenewatch.engine.traffic.levels import COLOURS, level_of
from streets import EXAMPLE, QUERY, STREET, features, observations, osm, position

MAIN = {"name": "Main", "maxspeed": "50"}
STRAIGHT = ([(-700, 0), (0, 0), (700, 0)], MAIN)
RING = [(20, 0), (14, 14), (0, 20), (-14, 14), (-20, 0), (-14, -14), (0, -20), (14, -14), (20, 0)]


def result(source, ratio, start=0):
    level = None if ratio is None else level_of(ratio)
    figures = {"count": 3, "speed": ratio and 50 - 30 * ratio, "density": 1, "ratio": ratio, "level": level}
    rows = [{"source": source, "direction": way, **figures, "note": None} for way in STREET["traffic"]]
    return engine.Result("", "Traffic", (source,), start, start + 10, 1, rows)


@pytest.fixture
def drawn(tmp_path):
    def drawn(ways, results=None, **places):
        (tmp_path / "roads.osm").write_text(osm(*ways))
        places = places or {"a": (-500, 0), "b": (500, 0)}
        views = {name: STREET | {"position": position(*place)} for name, place in places.items()}
        scene = scene_from({"roads": "roads.osm", "sources": views}, tmp_path)
        return engine.traffic_map(results or [result(name, 0.5) for name in places], scene)

    return drawn


def links(geojson):
    """The pieces from each camera to the next."""
    found = {}
    for each in features(geojson, "traffic", estimated=True):
        found.setdefault("".join(camera["source"] for camera in each["properties"]["cameras"]), []).append(
            each
        )
    return found


def test_values_change_evenly_from_camera_to_camera_and_leave_no_gap(drawn):
    geojson = drawn([STRAIGHT], [result("a", 0.2), result("b", 1.2)])
    pieces = links(geojson)["ab"]
    assert [each["properties"]["ratio"] for each in pieces] == pytest.approx(
        [0.2 + (50 + 900 * (k + 0.5) / len(pieces)) / 1000 for k in range(len(pieces))], abs=0.001
    )
    assert set("ABCDEF") == {each["properties"]["level"] for each in pieces}
    for each in (piece["properties"] for piece in pieces):
        assert each["speed"] == pytest.approx(50 - 30 * each["ratio"], abs=0.1)
    first, last = (
        features(geojson, "traffic", cameras=[{"source": s, "direction": "eastbound"}])[0] for s in "ab"
    )
    assert [each["properties"]["estimated"] for each in (first, last)] == [False, False]
    for one, other in pairwise(each["geometry"]["coordinates"] for each in (first, *pieces, last)):
        assert one[-1] == pytest.approx(other[0], abs=2e-7) and one[0][0] < one[-1][0]
    assert "OpenStreetMap contributors" in geojson["attribution"]


def test_estimates_follow_the_road_and_not_a_short_cut(drawn):
    bend = ([(-700, 0), (-300, 0), (0, 400), (300, 0), (700, 0)], MAIN)
    pieces = links(drawn([bend, ([(-300, 0), (300, 0)], {"highway": "residential"})]))["ab"]
    assert position(0, 400)[::-1] in [point for each in pieces for point in each["geometry"]["coordinates"]]


def test_each_direction_keeps_to_its_carriageway(drawn):
    east, west = ([(-700, -15), (700, -15)], MAIN), ([(700, 15), (-700, 15)], MAIN)
    geojson = drawn(
        [(points, tags | {"oneway": "yes"}) for points, tags in (east, west)], a=(-500, 14), b=(500, 14)
    )
    latitudes = {
        name: {each["geometry"]["coordinates"][0][1] for each in own} for name, own in links(geojson).items()
    }
    assert latitudes == {"ab": {position(0, -15)[0]}, "ba": {position(0, 15)[0]}}


@pytest.mark.parametrize(
    ("ways", "joined"),
    [
        ([([(-700, 0), (0, 0)], MAIN), ([(700, 0), (0, 0)], {"name": "Hill"})], {"ab", "ba"}),
        (
            [([(-700, 0), (-20, 0)], MAIN), (RING, {"junction": "roundabout"}), ([(20, 0), (700, 0)], MAIN)],
            {"ab", "ba"},
        ),
        (
            [
                ([(-700, 0), (0, 0)], MAIN),
                ([(0, 0), (99, 0)], MAIN | {"oneway": "-1"}),
                ([(99, 0), (700, 0)], MAIN),
            ],
            {"ba"},
        ),
        ([([(-700, 0), (-9, 0)], MAIN), ([(9, 0), (700, 0)], MAIN)], set()),
    ],
    ids=["renamed", "roundabout", "one-way", "unconnected"],
)
def test_which_cameras_are_joined(drawn, ways, joined):
    assert links(drawn(ways)).keys() == joined


def test_only_neighbours_on_one_road_are_joined(drawn):
    side = ([(0, 0), (0, 300), (700, 300)], {"name": "Side"})
    geojson = drawn([STRAIGHT, side], a=(-500, 0), b=(-200, 0), c=(500, 0), d=(400, 300))
    assert links(geojson).keys() == {"ab", "ba", "bc", "cb"}


@pytest.mark.parametrize("other", [result("b", None), result("b", 0.5, start=600), result("c", 0.5)])
def test_nothing_is_estimated_from_a_camera_without_a_level_for_that_time(drawn, other):
    geojson = drawn([STRAIGHT], [result("a", 0.5), other])
    assert links(geojson) == {}
    assert len(features(geojson, "traffic", estimated=False)) == 4


def test_a_direction_without_a_road_is_reported(drawn):
    geojson = drawn([(STRAIGHT[0], {"oneway": "yes"})], a=(0, 0), far=(0, 300))
    assert [problem.partition(";")[0] for problem in geojson["problems"]] == [
        "no road within 60 m of 'a' runs at 270°, as 'westbound' does",
        "no road within 60 m of 'far' runs at 270°, as 'westbound' does",
        "no road within 60 m of 'far' runs at 90°, as 'eastbound' does",
    ]


@pytest.mark.parametrize(
    ("query", "view", "name", "reason"),
    [
        (QUERY, {"position": [53, 3]}, "map.txt", "must end in"),
        (QUERY, {}, "map.png", "needs a `position`"),
        ("SELECT o FROM {}", {"position": [53, 3]}, "map.png", "needs a query"),
    ],
)
def test_a_map_that_cannot_be_made_is_refused_at_once(tmp_path, query, view, name, reason):
    (tmp_path / "a.jsonl").write_text(observations(1, eastbound=(0, 10)))
    scene = scene_from({"sources": {"a": view | {"url": "a.jsonl"}}}, tmp_path)
    with pytest.raises(engine.InputError, match=reason):
        engine.run(query.format("a"), scene=scene, maps=tmp_path / name)


@pytest.mark.parametrize("name", ["map.json", "map.png", "map.svg", "map.pdf"])
def test_a_map_replaces_an_earlier_one_and_no_other_file(tmp_path, embedded_store, name):
    (tmp_path / "a.jsonl").write_text(observations(1, eastbound=(0, 10)))
    scene = scene_from({"sources": {"a": {"position": [53, 3], "url": "a.jsonl"}}}, tmp_path)
    options = {"scene": scene, "maps": tmp_path / name, "store": embedded_store}
    assert list(engine.run(QUERY.format("a"), **options))
    assert (tmp_path / name).stat().st_size
    engine.run(QUERY.format("a"), **options).close()
    (tmp_path / name).write_text('{"elements": []}')
    with pytest.raises(engine.InputError, match="would overwrite"):
        engine.run(QUERY.format("a"), **options)


def test_the_example_goes_from_two_clips_to_a_coloured_map(tmp_path):
    subprocess.run([sys.executable, EXAMPLE / "run.py", "--out", tmp_path], check=True)
    geojson = json.loads((tmp_path / "traffic.geojson").read_text())
    rows = [row for each in features(geojson, "camera") for row in each["properties"]["directions"]]
    assert [row["speed"] for row in rows] == pytest.approx([30, 45, 48, 8], rel=0.05)
    assert [row["level"] for row in rows] == ["C", "A", "A", "F"]
    assert links(geojson).keys() == {"westeast", "eastwest"}
    painted = {colour for _, colour in Image.open(tmp_path / "traffic.png").convert("RGB").getcolors(1 << 24)}
    assert painted >= set(map(ImageColor.getrgb, COLOURS.values()))
