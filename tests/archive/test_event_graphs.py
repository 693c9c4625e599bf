"""Event graphs, as the console gets them and in a real Neo4j."""

import re
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from uuid import uuid4

import pytest
from little_scenes import rectangle, thing, write
from scenewatch.engine import Result, run
from scenewatch.engine.archive import neo4j_graphs
from scenewatch.engine.archive.event_graph import STYLE_SHEET, event_graph
from scenewatch.engine.archive.event_store import EventStore
from scenewatch.engine.archive.neo4j_graphs import EventGraphs
from scenewatch.engine.archive.selection import Stored
from scenewatch.matcher.evidence import Evidence
from scenewatch.matcher.store import open_store
from serving import eventually

MANUAL = Path(__file__).parents[2] / "docs" / "events.md"
ARRIVAL = """REGISTER QUERY {} OUTPUT K_GRAPH_JSON
MATCH (c:Car)-[a:INSIDE]->(:Zone {{name: 'street'}}), (c)-[b:INSIDE]->(:Zone {{name: 'drive'}})
WHERE SEQ(a, b) WITH c FROM cam EMIT ONCE RETURN c.id"""


@pytest.fixture
def name():
    """Of a query, which no other test that shares the Neo4j has."""
    return f"Q{uuid4().hex}"


@pytest.fixture
def events(tmp_path):
    with closing(EventStore(tmp_path / "events.sqlite")) as store:
        yield store


@pytest.fixture
def follow(events):
    with ExitStack() as stack:
        yield lambda url, **options: stack.enter_context(closing(EventGraphs(events, url, **options)))


def seen(number, query, *nodes, **properties):
    car = {"key": 1, "kind": "Object", "source": "cam", "id": number, "label": "car", **properties}
    return Result(
        f"{query}{number}", query, ("cam",), number, number + 1, 1, [], evidence=Evidence([car, *nodes])
    )


def written(store, query):
    text = "MATCH (:Event {query: $query})-[:MATCHED]->(c:Object) RETURN c.id ORDER BY c.id"
    return [number for (number,) in store.read(text, {"query": query})]


def captioned(graph, type):
    captions = {node["id"]: node["caption"] for node in graph["nodes"]}
    return {(captions[e["source"]], captions[e["target"]]) for e in graph["edges"] if e["type"] == type}


def test_the_manuals_cypher_reads_a_real_match(tmp_path, events, follow, neo4j_url, neo4j_store, name):
    car = thing(name, "car", (0, 20, 50), (10, 220, 50), color="red")
    zones = {"street": rectangle(0, 0, 99, 99), "drive": rectangle(119, 0, 299, 99)}
    [result] = run(ARRIVAL.format(name), scene=write(tmp_path, [car], zones=zones), store=neo4j_store)
    events.add([result])
    graphs = follow(neo4j_url)
    eventually(lambda: not graphs.behind)

    drawn, order, track, hours = (
        neo4j_store.read(text.replace("Arrival", name).replace("'gate', id: 7", f"'cam', id: '{name}'"), {})
        for text in re.findall(r"```cypher\n(.*?)```", MANUAL.read_text(), re.DOTALL)
    )
    steps = [f"red car {name} INSIDE {zone}" for zone in zones]
    assert order == [[*steps, 5.0]]
    assert track == [[name, 5.0]]
    assert [count for _, count in hours] == [1]

    graph = event_graph(events.get(result.id))
    assert captioned(graph, "BEFORE") == {tuple(steps)}
    assert captioned(graph, "TARGET") == set(zip(steps, zones, strict=True))
    for rows in (drawn, neo4j_store.read(graph["cypher"], {})):
        nodes = {node for e, _, n, _ in rows for node in (e, n)}
        edges = {edge for _, m, _, r in rows for edge in (m, r) if edge is not None}
        assert {(node["caption"], node.labels) for node in nodes} == {
            (node["caption"], frozenset(node["labels"])) for node in graph["nodes"]
        }
        assert sorted(edge.type for edge in edges) == sorted(edge["type"] for edge in graph["edges"])
    assert ["Object", "Car"] in [node["labels"] for node in graph["nodes"]]
    assert all(f"node.{node['kind']} {{" in STYLE_SHEET.read_text() for node in graph["nodes"])


@pytest.mark.parametrize(
    ("condition", "pairs"),
    [
        ("SEQ(c, p, d)", {("car 1", "person 2"), ("person 2", "dog 3")}),
        ("BEFORE(c, d)", {("car 1", "dog 3")}),
        ("SEQ(d, c) OR SEQ(c, p)", {("car 1", "person 2")}),
        ("EQ(c, p)", set()),
    ],
)
def test_only_steps_that_were_asked_for_and_hold_are_ordered(tmp_path, neo4j_store, condition, pairs):
    spans = {"car": (0, 3), "person": (2, 6), "dog": (5, 9)}
    things = [thing(n, label, (a, 50, 50), (b, 50, 50)) for n, (label, (a, b)) in enumerate(spans.items(), 1)]
    query = (
        f"REGISTER QUERY Q OUTPUT K_GRAPH_JSON MATCH (d:Dog), (c:Car), (p:Person) WHERE {condition} "
        "FROM cam WITHIN WINDOW(10) RETURN count(*)"
    )
    [result] = run(query, scene=write(tmp_path, things), store=neo4j_store)
    assert captioned(event_graph(Stored(1, 0, result)), "BEFORE") == pairs


def test_a_big_graph_is_cut_short_and_keeps_its_zone():
    cars = [{"key": n, "kind": "Object", "label": "car", "id": n} for n in range(9)]
    inside = [{"key": 100 + n, "tail": n, "head": 99, "type": "INSIDE"} for n in range(9)]
    evidence = Evidence([*cars, {"key": 99, "kind": "Zone", "name": "road"}], inside, order=[(100, 108)])
    graph = event_graph(Stored(1, 0, replace(seen(0, "Q"), evidence=evidence)), most_nodes=3)
    assert graph["truncated"] and not captioned(graph, "BEFORE")
    assert captioned(graph, "INSIDE") == {("car 0", "road"), ("car 1", "road")}


def test_any_names_and_values_stay_data(events, follow, neo4j_url, neo4j_store, name):
    columns = {
        "": 1,
        "a\0`b": {"x": [1, None]},
        "uid": 10**30,
        "odd": "\ud800",
        "mixed": [1, "a"],
        "no": None,
    }
    reading = {"key": 2, "kind": "Reading", "source": "oven", "graph": "g", **columns}
    labels = ["event", "traffic light", "a`) DETACH DELETE e //\\u0060", "`"]
    events.add(seen(n, name, reading, label=label) for n, label in enumerate(labels))
    graphs = follow(neo4j_url)
    eventually(lambda: not graphs.behind)
    text = "MATCH (r:Reading)<--(:Event {query: $query})-->(c:Object) RETURN c, r ORDER BY c.id"
    rows = neo4j_store.read(text, {"query": name})
    assert [car["label"] for car, _ in rows] == labels
    assert [car.labels - {"Object"} for car, _ in rows] == [
        set(),
        {"TrafficLight"},
        {"ADETACHDELETEEU0060"},
        set(),
    ]
    assert dict(rows[0][1]) == {
        **{"source": "oven", "caption": "oven reading", "graph_": "g", "uid_": str(10**30)},
        **{"a`b": '{"x": [1, null]}', "odd": "?", "mixed": '[1, "a"]'},
    }


def test_a_graph_that_is_refused_holds_up_no_other(events, follow, neo4j_url, neo4j_store, name, caplog):
    events.add([seen(0, name), replace(seen(1, name), id="too long for an index" * 999), seen(2, name)])
    graphs = follow(neo4j_url)
    eventually(lambda: not graphs.behind)
    assert written(neo4j_store, name) == [0, 2]
    assert "has no graph in Neo4j" in caplog.text


def test_graphs_go_with_their_events_and_stay_within_a_size(events, follow, neo4j_url, neo4j_store, name):
    rare, gone = f"{name}rare", f"{name}gone"
    events.add(
        [seen(0, rare, tag=name), seen(0, gone, tag=name), *(seen(n, name, tag=name) for n in range(30))]
    )
    graphs = follow(neo4j_url, most=11 * 3)
    eventually(lambda: not graphs.behind)
    events.remove(gone)
    eventually(lambda: graphs.tidy_soon() or written(neo4j_store, name) == list(range(20, 30)))
    assert (written(neo4j_store, rare), written(neo4j_store, gone)) == ([0], [])
    assert neo4j_store.read("MATCH (c:Car {tag: $tag}) RETURN count(c)", {"tag": name}) == [[11]]
    events.trim(keep_days=-1, keep_bytes=1e9)
    eventually(lambda: graphs.tidy_soon() or not written(neo4j_store, name) + written(neo4j_store, rare))


def test_restarts_of_either_side_lose_and_repeat_nothing(events, follow, neo4j_server, tmp_path, monkeypatch):
    monkeypatch.setattr(neo4j_graphs, "_BATCH", 5)
    events.add(seen(n, "Q") for n in range(300))
    graphs = follow(neo4j_server.url)
    eventually(lambda: graphs.behind < 300)
    neo4j_server.kill()
    events.add(seen(n, "Q") for n in range(300, 310))
    eventually(lambda: graphs.error)
    neo4j_server.start()
    eventually(lambda: not graphs.behind and not graphs.error)
    graphs.close()
    events.add([seen(310, "Q")])
    graphs = follow(neo4j_server.url)
    eventually(lambda: not graphs.behind)
    with open_store(neo4j_server.url, tmp_path) as store:
        assert written(store, "Q") == list(range(311))
        assert store.read("MATCH (c:Car) RETURN count(c)", {}) == [[311]]
