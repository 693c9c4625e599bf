"""A Neo4j outlives its runs: what a killed one leaves is cleared, and a living one loses nothing."""

import subprocess
import sys
import time
from types import SimpleNamespace

import pytest
from little_scenes import standing, write
from scenewatch.engine import RunError, run
from scenewatch.matcher import claims

QUERY = "REGISTER QUERY Q MATCH (c:Car) FROM cam WITHIN WINDOW(2) RETURN count(c) AS n"
KILLED = """
import os, sys
from scenewatch.engine import run
results = run(sys.argv[1], scene=sys.argv[2], store=os.environ["STORE"], batch_frames=10)
next(results)
os.kill(os.getpid(), 9)
"""


@pytest.fixture
def cars(tmp_path):
    return write(tmp_path, [standing(n, "car", 0, 0) for n in range(3)])


def graphs(store):
    """The number of nodes of each that has a claim."""
    counting = "MATCH (c:GraphClaim) RETURN c.name, COUNT { (n:Object) WHERE n.uid STARTS WITH c.name }"
    return dict(store.read(counting, {}))


def age(store, name, seconds):
    aging = "MATCH (c:GraphClaim {name: $name}) SET c.renewed = c.renewed - $by"
    store.write([(aging, {"name": name, "by": seconds * 1000})])


def counts(results):
    return [result.rows[0]["n"] for result in results]


def test_a_killed_runs_graph_is_cleared_after_a_day(cars, neo4j_url, neo4j_store, monkeypatch):
    before = graphs(neo4j_store)
    monkeypatch.setenv("STORE", neo4j_url)
    monkeypatch.setattr(claims, "_NODES", 2)
    assert subprocess.run([sys.executable, "-c", KILLED, QUERY, cars]).returncode == -9
    (name,) = (name for name, nodes in graphs(neo4j_store).items() if name not in before and nodes == 3)
    for seconds, left in ((86_000, 3), (500, 0)):
        age(neo4j_store, name, seconds)
        assert counts(run(QUERY, scene=cars, store=neo4j_store)) == [3] * 5
        nodes = "MATCH (n:Object) WHERE n.uid STARTS WITH $name RETURN count(n)"
        assert neo4j_store.read(nodes, {"name": name}) == [[left]]
    assert name not in graphs(neo4j_store)


@pytest.fixture
def sleep_a_day(neo4j_store, monkeypatch):
    """Meanwhile another run clears this one's graph."""
    names, begin = [], claims.Claim.__init__
    monkeypatch.setattr(claims.Claim, "__init__", lambda *given: names.append(given[2]) or begin(*given))

    def sleep():
        claims.clear_graph(neo4j_store, names[0])
        monkeypatch.setattr(claims, "time", SimpleNamespace(time=lambda: time.time() + claims.LIFE))

    yield sleep
    assert not graphs(neo4j_store).keys() & names


def test_a_run_that_waited_a_day_writes_its_graph_again(cars, neo4j_store, sleep_a_day):
    results = run(QUERY, scene=cars, store=neo4j_store, batch_frames=10)
    first = next(results)
    sleep_a_day()
    assert counts([first, *results]) == [3] * 5


def test_a_run_that_slept_while_it_asked_gives_no_wrong_count(cars, neo4j_store, sleep_a_day, monkeypatch):
    def read_late(text, parameters):
        if "graph" in parameters:
            sleep_a_day()
        return read(text, parameters)

    read = neo4j_store.read
    monkeypatch.setattr(neo4j_store, "read", read_late)
    with pytest.raises(RunError, match="suspended for a day"):
        next(run(QUERY, scene=cars, store=neo4j_store))
