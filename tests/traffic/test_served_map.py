"""The map of a running service, over HTTP and in the console."""

import json
import os
import subprocess
import time
from dataclasses import replace

import pytest
from browsing import PHONE, button, chromium, follow, sign_in, too_wide, visit
from playwright.sync_api import expect
from scenewatch.engine import Result
from scenewatch.engine.archive.event_store import EventStore
from scenewatch.engine.head.served_map import served_map
from scenewatch.engine.scene_file import view_from
from scenewatch.engine.service.catalogue import Catalogue, QueryEntry, SourceEntry
from scenewatch.grammar.traffic import COLUMNS
from serving import COMMAND, Served, eventually
from streets import EXAMPLE, QUERY, STREET, features, observations, position

EAST = "<i>east & co"
TRAFFIC = {"west": {"westbound": (36, 25), "eastbound": (45, 50)}, EAST: {"eastbound": (9, 10)}}


def levels(geojson):
    cameras = (each["properties"] for each in features(geojson, "camera"))
    return [row["level"] or row["note"] for camera in cameras for row in camera["directions"]]


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def served(tmp_path_factory, browser):
    """Set up in the console, as a user would."""
    with Served(tmp_path_factory.mktemp("map")) as served, visit(browser, served) as page:
        served.ask("POST", "/sources", json=STREET | {"name": "west", "position": position(-600, -40)})
        served.ask("POST", "/sources", json=STREET | {"name": EAST, "traffic": {}})
        sign_in(page, served.token)
        follow(page, "Map")
        button(page, "Place a camera").click()
        page.get_by_label("Position").fill("{}, {}".format(*position(560, 112)))
        for way in ("west", "east"):
            page.get_by_label(f"Traffic in {way}bound heads").fill(way)
        button(page, "Save").click()
        button(page, "Roads").click()
        page.get_by_label("OpenStreetMap file").set_input_files(EXAMPLE / "roads.osm")
        button(page, "Use these roads").click()
        button(page, "Measure traffic").click()
        expect(button(page, "Measure traffic")).to_be_hidden()
        for name, lanes in TRAFFIC.items():
            served.ask("POST", f"/sources/{name}/observations", content=observations(65, **lanes))
        served.results("Traffic", 2)
        yield served


def test_the_map_comes_as_geojson(served):
    answer = served.client_with(served.read_token).get("/map")
    assert answer.headers["content-type"] == "application/geo+json"
    assert levels(answer.json()) == ["C", "A", "A", "F"]
    assert features(answer.json(), "traffic", estimated=True, level="D")
    assert features(answer.json(), "road") == served.ask("GET", "/map/roads")["features"] != []
    printed = subprocess.check_output([COMMAND, "map", "Traffic"], env=os.environ | served.variables)
    assert json.loads(printed) == answer.json()
    assert levels(served.ask("GET", "/map?time=30")) == ["C", "A", "A", "F"]
    assert levels(served.ask("GET", "/map?time=500")) == ["out of date"] * 4


def test_a_road_file_passes_the_guard(served, tmp_path):
    outside = tmp_path / "roads.osm"
    outside.write_bytes((EXAMPLE / "roads.osm").read_bytes())
    (served.home / "uploads" / "link.osm").symlink_to(outside)
    for name in (str(outside), "link.osm"):
        assert served.client.put("/map/roads", json={"url": name}).status_code == 403
        assert served.client.put("/scene", content=f"roads: {name}").status_code == 403
    served.ask("PUT", "/uploads/notes.osm", content="some notes")
    refusal = served.client.put("/map/roads", json={"url": "notes.osm"})
    assert refusal.status_code == 422 and "not OpenStreetMap data" in refusal.text
    assert served.client.delete("/uploads/roads.osm").status_code == 409
    assert served.ask("GET", "/map")["road_file"] == "roads.osm"


def test_placing_a_camera_starts_no_other_query_again(served):
    served.ask("POST", "/sources", json={"name": "yard"})
    served.ask("POST", "/queries", json={"query": "REGISTER QUERY Cars MATCH (c:Car) FROM yard RETURN c.id"})
    runs = json.loads((served.home / "catalogue.json").read_text())["runs"]
    served.ask("PUT", "/sources/yard", json={"position": position(0, 300)})
    assert json.loads((served.home / "catalogue.json").read_text())["runs"] == runs
    for path in ("/queries/Cars", "/sources/yard"):
        served.ask("DELETE", path)


@pytest.mark.parametrize("device", [{}, {"device": PHONE}], ids=["desktop", "phone"])
def test_the_console_draws_it_with_no_outside_request(served, browser, device):
    with visit(browser, served, **device) as page:
        sign_in(page, served.read_token)
        follow(page, "Map")
        chart = page.get_by_role("group", name="Map")
        expect(chart.locator(".measured")).to_have_count(4)
        expect(chart.locator(".estimated[data-level=D]").first).to_be_attached()
        expect(chart.locator(".camera")).to_have_text(["west", EAST])
        expect(page.get_by_role("link", name="OpenStreetMap")).to_be_visible()
        eventually(lambda: chart.locator(".roads .main").get_attribute("d"))
        chart.locator(".measured[data-level=F] .arrow").click()
        expect(page.locator(".picked")).to_contain_text("Harbour Road")
        assert too_wide(page) == []
        assert button(page, "Roads").count() == 0
        home = chart.locator(".roads").get_attribute("transform")
        chart.press("ArrowLeft")
        expect(chart.locator(".roads")).not_to_have_attribute("transform", home)
        button(page, "Show all cameras").click()
        expect(chart.locator(".roads")).to_have_attribute("transform", home)


@pytest.mark.parametrize(
    ("url", "ended", "arrived", "shown"),
    [
        ("rtsp://camera.example/1", 30, 0, "A"),
        ("rtsp://camera.example/1", 300, 0, "out of date"),
        (None, 9000, 30, "A"),
        (None, 0, 300, "out of date"),
        ("clip.mp4", 9000, 9000, "A"),
    ],
)
def test_a_silent_camera_loses_its_level(tmp_path, url, ended, arrived, shown):
    now = time.time()
    view = replace(view_from(STREET | {"position": [53, 3], "traffic": {"eastbound": 90}}), url=url)
    query = QueryEntry("Traffic", QUERY.format("a"), [], 0, 0, ["a"], list(COLUMNS))
    catalogue = Catalogue(by_source={"a": SourceEntry("a", view, 0)}, by_query={"Traffic": query})
    events = EventStore(tmp_path / "events.sqlite", lambda: now - arrived)
    row = dict(zip(COLUMNS, ("a", "eastbound", 0, None, 0, 0, "A", None), strict=True))
    events.add([Result("1", "Traffic", ("a",), now - ended - 10, now - ended, 1, [row])])
    assert levels(served_map(catalogue, events, None, None, False)) == [shown]
    events.close()
