"""What a real `scenewatch serve` records, and jobs over it."""

import json
import signal
import subprocess
import time

import pytest
from caches import share_caches
from footage import BIKES
from little_scenes import thing
from pasts import COUNT, DOOR, MAY_DAY, record
from serving import COMMAND, Served, eventually

QUERIES = {
    "Seen": "MATCH (o:Person) FROM cam WITHIN WINDOW(1) RETURN o ORDER BY o.id",
    "Crossed": "MATCH (o)-[x:CROSSES]->(:Line) FROM cam WITHIN WINDOW(2, 1) RETURN o, x ORDER BY o.id",
}


@pytest.fixture(scope="module")
def served(tmp_path_factory, neo4j_url):
    folder = tmp_path_factory.mktemp("history")
    share_caches(folder / "home")
    with Served(folder, "--store", neo4j_url, "--folder", BIKES.parent) as served:
        yield served


@pytest.fixture(autouse=True)
def home(served, monkeypatch):
    monkeypatch.setenv("SCENEWATCH_HOME", str(served.home))
    yield served.home
    for kind in ("queries", "sources"):
        for each in served.ask("GET", f"/{kind}")[kind]:
            served.ask("DELETE", f"/{kind}/{each['name']}")

    def is_empty():
        served.client.delete("/history/cam")
        time.sleep(0.2)  # for a recording to close
        return not served.ask("GET", "/history")["sources"]

    eventually(is_empty)


def register(served, queries):
    for name, query in queries.items():
        served.ask("POST", "/queries", json={"query": f"REGISTER QUERY {name} {query}"})


def start(served, query, name="Q", **moments):
    return served.ask("POST", "/jobs", json={"query": f"REGISTER QUERY {name} {query}", **moments})["id"]


def job(served, id, is_there=lambda job: job["state"] not in ("waiting", "running")):
    return eventually(lambda: is_there(found := served.ask("GET", f"/jobs/{id}")) and found)


def results_of(served, id):
    assert job(served, id)["state"] == "done"
    return served.ask("GET", f"/jobs/{id}/results")["results"]


def told(results):
    return [[each["window"], each["confidence"], each["rows"], bool(each.get("shed"))] for each in results]


def recorded_until(served, moment):
    eventually(
        lambda: any(each["ranges"][-1][1] >= moment for each in served.ask("GET", "/history")["sources"])
    )


def test_a_live_camera_gives_again_what_it_gave_and_is_narrowed_by_no_query(served):
    served.ask("POST", "/sources", json={"name": "cam", "url": str(BIKES), "loop": True, **DOOR})
    register(served, QUERIES)
    watched = time.time() + 1  # history knows how earlier tracks began, and the queries do not
    for name, query in QUERIES.items():

        def whole(name=name):
            found = served.ask("GET", f"/queries/{name}/results")["results"]
            early = (
                each["window"]["end"] for each in found for row in each["rows"] if row["o"]["start"] < watched
            )
            since = max([watched, *early])
            found = [
                each for each in found if each["window"]["start"] >= since and not each.get("incomplete")
            ]
            return len(found) >= 3 and found

        live = eventually(whole)
        since, until = live[0]["window"]["start"], live[-1]["window"]["end"]
        recorded_until(served, until + 3)
        again = results_of(served, start(served, query, name, since=since, until=until))
        assert told(each for each in again if not each.get("incomplete")) == told(live)
    cars = "MATCH (c:Car) WHERE c.color IS NOT NULL FROM cam EMIT ONCE RETURN c.color"
    eventually(lambda: results_of(served, start(served, cars)))


def test_posted_observations_give_again_what_they_gave_through_kill_9(served):
    queries = QUERIES | {"Stayed": "MATCH (p:Person) FROM cam FOR 3 s EMIT ONCE COOLDOWN 4 s RETURN p.id"}
    people = [thing(t, "person", (t, 100, 200 + t), (t + 8, 500, 200 + t)) for t in range(0, 30, 3)]
    served.ask("POST", "/sources", json={"name": "cam", **DOOR})
    register(served, queries)
    for second in range(0, 50, 5):
        times = (second + frame / 5 for frame in range(25))
        frames = ({"t": MAY_DAY + t, "objects": [seen for each in people for seen in each(t)]} for t in times)
        served.ask("POST", "/sources/cam/observations", content="\n".join(map(json.dumps, frames)))
        if second == 5:
            recorded_until(served, MAY_DAY + 5)  # what follows is not in a file yet
        if second == 15:
            served.stop(signal.SIGKILL)
            served.start()
    recorded_until(served, MAY_DAY + 49)
    for name, query in queries.items():
        again = results_of(served, start(served, query, name))
        assert len(again) > 4 and told(again) == told(served.results(name, len(again)))

    # The command reads the same files meanwhile, and has the service's lines.
    command = [COMMAND, "run", f"REGISTER QUERY Crossed {QUERIES['Crossed']}", "cam"]
    printed = subprocess.check_output(command).splitlines()
    assert told(map(json.loads, printed)) == told(served.results("Crossed", len(printed)))


def test_a_job_shows_progress_warns_and_can_be_cancelled(served):
    record([0, 1, *range(3, 1000)])
    long = start(served, "MATCH (p:Person) FROM cam RETURN p")
    waiting, short = (
        start(served, COUNT),
        start(served, COUNT, since="2026-05-01 00:00Z", until=MAY_DAY + 240),
    )
    assert served.ask("DELETE", f"/jobs/{waiting}")["state"] == "cancelled"
    assert job(served, long, lambda job: job["count"] and job["progress"])["progress"] < 1
    queued = [start(served, COUNT) for _ in range(7)]
    ninth = served.client.post("/jobs", json={"query": f"REGISTER QUERY Q {COUNT}"})
    assert ninth.status_code == 429 and "8 jobs are waiting" in ninth.text
    for each in (*queued, long):
        served.ask("DELETE", f"/jobs/{each}")

    assert [each["rows"][0]["people"] for each in results_of(served, short)] == [1, 1, 0, 1]
    assert "has no history from" in job(served, short)["warnings"][0]
    assert job(served, waiting)["count"] == 0
    assert job(served, long)["state"] == "cancelled" and 0 < job(served, long)["count"] < 999 * 60
    assert served.ask("GET", f"/jobs/{long}/results")["results"][0]["rows"][0]["p"]["start"] == MAY_DAY

    for source, reason in [
        ("(h:Hat) FROM cam", "did not record hat"),
        (f"(h) FROM `{BIKES}`", "has no history"),
    ]:
        refusal = served.client.post("/jobs", json={"query": f"REGISTER QUERY Q MATCH {source} RETURN h"})
        assert refusal.status_code in (400, 422) and reason in refusal.json()["error"]
