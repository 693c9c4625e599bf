"""With real Redis, Neo4j and processes: the results of `run`, whatever is killed on the way."""

import json
import shutil
import subprocess
from itertools import pairwise
from pathlib import Path

import httpx
import pytest
import yaml
from cluster import Cluster
from footage import BIKES, GREEN, RED, drawn, write_video
from services import COUNT, CROSSING, DOOR, ONCE, lines, walkers
from serving import COMMAND, eventually

PLUGIN = ["--plugin", str(Path(__file__).with_name("coloured_blocks.py"))]
MIDDLE = {"lines": {"middle": [[160, 0], [160, 240]]}}
CRATES = """
REGISTER QUERY Passing MATCH (c:Crate)-[x:CROSSES]->(:Line) FROM belt WITHIN WINDOW(4) RETURN c.id, x.start;
REGISTER QUERY Each MATCH (c:Crate) FROM belt FOR 1 s EMIT ONCE RETURN c.id, c.color"""
STREET = """
REGISTER QUERY Traffic MATCH (o:Person|Bicycle|Car) FROM street WITHIN WINDOW(2) RETURN o ORDER BY o.id;
REGISTER QUERY Riders MATCH (p:Person)-[:OVERLAP]-(:Bicycle) FROM street EMIT ONCE RETURN p.id"""


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    arguments = {"api": PLUGIN, "edge": [*PLUGIN, "--lossless"], "worker": PLUGIN}
    folder = tmp_path_factory.mktemp("cluster")
    with Cluster(folder, workers=1, arguments=arguments, environment={"BLOCKS_DELAY": "0.03"}) as running:
        headers = {"Authorization": f"Bearer {running.token}"}
        with httpx.Client(base_url=running.url, headers=headers, timeout=120, trust_env=False) as client:
            running.client = client
            yield running
        print(running.logs())


def ask(cluster, method, path, **request):
    """Again and again while a back end is away, as the API says to."""

    def answer():
        response = cluster.client.request(method, path, **request)
        return response.status_code != 503 and response

    response = eventually(answer)
    assert response.is_success, response.text
    return response.json() if response.content else None


def results(cluster, query):
    return ask(cluster, "GET", f"/queries/{query}/results?limit=1000")["results"]


def status(cluster, kind, name):
    return next(each for each in ask(cluster, "GET", "/status")[kind] if each["name"] == name)


def run(folder, query, name, file, view, store):
    """By the command, since a plug-in would stay in this process."""
    (folder / "scene.yaml").write_text(yaml.safe_dump({"sources": {name: view}}))
    command = [COMMAND, "run", query, f"{name}={file}", "--scene", folder / "scene.yaml", "--store", store]
    printed = subprocess.run([*command, *PLUGIN], capture_output=True, check=True).stdout
    by_query = {}
    for result in map(json.loads, printed.splitlines()):
        by_query.setdefault(result["query"], []).append(result)
    return by_query


def belt(path, seconds):
    """A crate enters every 4 s and takes 3 s to pass."""
    places = (frame % 40 * 11 - 30 for frame in range(seconds * 10))
    return write_video(path, (drawn((x, 100, 30, 40, GREEN)) if x < 310 else drawn() for x in places))


def without_ids(found):
    return [{**result, "id": None} for result in found]


def test_one_worker_or_three_give_what_run_gives(cluster, tmp_path):
    street = shutil.copy(BIKES, cluster.media / "street.mp4")
    expected = run(tmp_path, STREET, "street", street, {}, cluster.store)
    assert len(expected) == 2
    ask(cluster, "POST", "/sources", json={"name": "street", "url": "street.mp4"})
    for workers in (1, 3):
        while len(cluster.workers) < workers:
            cluster.add_worker()
        ask(cluster, "POST", "/queries", json={"query": STREET})
        for query, wanted in expected.items():
            eventually(lambda query=query: status(cluster, "queries", query)["state"] == "done")
            eventually(lambda: not ask(cluster, "GET", "/status")["queues"]["results"])
            found = results(cluster, query)
            assert found == wanted if workers == 1 else without_ids(found) == without_ids(wanted)
        for query in expected:
            ask(cluster, "DELETE", f"/queries/{query}")


def test_celery_sees_the_workers(cluster, monkeypatch):
    monkeypatch.setenv("SCENEWATCH_BROKER", cluster.broker)
    celery = [str(Path(COMMAND).with_name("celery")), "-A", "scenewatch.engine.cluster.tasks"]
    command = [*celery, "inspect", "registered", "--json", "--timeout", "3"]
    tasks = eventually(lambda: json.loads(subprocess.run(command, capture_output=True).stdout or "{}"))
    assert tasks and all({"scenewatch.advance", "scenewatch.extract"} <= set(own) for own in tasks.values())


def test_no_kill_loses_or_repeats_a_result(cluster, tmp_path):
    while len(cluster.workers) < 2:
        cluster.add_worker()
    for extra in cluster.workers[2:]:
        extra.kill(grace=20)
    del cluster.workers[2:]
    video, people = belt(cluster.media / "belt.mp4", 240), walkers(120)
    (posted := tmp_path / "cam.jsonl").write_bytes(lines(people, 0, 130))
    expected = run(tmp_path, CRATES, "belt", video, MIDDLE, cluster.store)
    expected |= run(tmp_path, f"{COUNT}; {ONCE}; {CROSSING}", "cam", posted, DOOR, cluster.store)
    assert (len(expected["Each"]), len(expected["Once"])) == (60, len(people))

    ask(cluster, "POST", "/sources", json={"name": "belt", "url": "belt.mp4", **MIDDLE})
    ask(cluster, "POST", "/sources", json={"name": "cam", **DOOR})
    ask(cluster, "POST", "/queries", json={"query": f"{CRATES}; {COUNT}; {ONCE}; {CROSSING}"})
    victims = [cluster.edge, *cluster.workers, cluster.redis, cluster.api, cluster.neo4j]
    for number, victim in enumerate([*victims, None]):
        seen = len(results(cluster, "Each"))
        if victim is cluster.edge or victim is cluster.workers[0]:
            eventually(lambda seen=seen: len(results(cluster, "Each")) > seen)
            assert status(cluster, "queries", "Each")["state"] != "done"
        for since in range(20 * number, 20 * number + 20, 4):
            ask(cluster, "POST", "/sources/cam/observations", content=lines(people, since, since + 4))
        if victim:
            victim.restart()

    for query, wanted in expected.items():
        eventually(lambda query=query, wanted=wanted: len(results(cluster, query)) >= len(wanted))
        assert results(cluster, query) == wanted
    assert ask(cluster, "GET", "/status")["faults"] == []


def test_a_batch_that_always_fails_is_set_aside_and_its_source_goes_on(cluster):
    colours = (RED if 90 <= frame < 110 else GREEN for frame in range(240))
    blocks = (drawn((frame % 40 * 7, 100, 30, 40, colour)) for frame, colour in enumerate(colours))
    write_video(cluster.media / "spoilt.mp4", blocks)
    ask(cluster, "POST", "/sources", json={"name": "spoilt", "url": "spoilt.mp4"})
    query = "REGISTER QUERY Any MATCH (c:Crate) FROM spoilt WITHIN WINDOW(4) RETURN count(c) > 0 AS some"
    ask(cluster, "POST", "/queries", json={"query": query})
    found = eventually(lambda: len(found := results(cluster, "Any")) == 6 and found)
    assert [each["window"]["start"] for each in found if each.get("incomplete")] == [8]
    assert all(each["rows"] == [{"some": True}] for each in found if not each.get("incomplete"))
    (fault,) = ask(cluster, "GET", "/status")["faults"]
    assert fault["subject"] == "spoilt" and "set aside" in fault["reason"] and "too much" in fault["reason"]
    assert any(fault["reason"] in worker.log.read_text() for worker in cluster.workers)


def test_frames_that_no_edge_captured_are_one_outage(cluster):
    belt(cluster.media / "loop.mp4", 4)
    ask(cluster, "POST", "/sources", json={"name": "live", "url": "loop.mp4", "loop": True, "record": False})
    queries = """
    REGISTER QUERY Beat MATCH (c:Crate) FROM live WITHIN WINDOW(1) RETURN count(c) AS crates;
    REGISTER QUERY New MATCH (c:Crate) FROM live EMIT ONCE RETURN c.id;
    REGISTER QUERY Down MATCH (o:Outage) WHERE o.ended FROM live WITHIN WINDOW(1) RETURN o.start, o.end"""
    ask(cluster, "POST", "/queries", json={"query": queries})
    eventually(lambda: len(results(cluster, "New")) >= 2)
    cluster.edge.kill()
    eventually(lambda: status(cluster, "sources", "live")["state"] == "unattended")
    cluster.edge.start()
    outage = eventually(
        lambda: [r for r in results(cluster, "Down") if r["rows"][0]["o.end"] - r["rows"][0]["o.start"] > 5]
    )
    start, end = outage[0]["rows"][0].values()
    eventually(lambda: results(cluster, "New")[-1]["window"]["start"] > end + 2)

    beats, ids = results(cluster, "Beat"), [each["rows"][0]["c.id"] for each in results(cluster, "New")]
    assert all(a["window"]["end"] == b["window"]["start"] for a, b in pairwise(beats))
    during = [each for each in beats if start < each["window"]["end"] and each["window"]["start"] < end]
    assert len(during) > 5 and all(each["incomplete"] for each in during)
    assert len(set(ids)) == len(ids)
