"""Joins on real Celery workers, one of which is killed."""

import json
from contextlib import closing

import httpx
import numpy as np
import pytest
from clips import COPIES, montage
from cluster import Cluster
from footage import BIKES
from scenewatch import engine
from scenewatch.engine.diffusion.diffuser import Diffuser, Here
from scenewatch.engine.diffusion.routing import Strategy
from scenewatch.engine.service import join_hosts as on_workers
from scenewatch.engine.service.ledger import Change
from scenewatch.engine.service.redis_ledger import RedisLedger
from scenewatch.engine.service.stages import WORK, Desk
from scenewatch.engine.service.watches import parcels_log
from scenewatch.extractors.observations import SECOND
from serving import eventually
from trial_join import joined, made_up, workers_of

WINDOWS = 10 * SECOND, 5 * SECOND


@pytest.fixture
def cluster(tmp_path, neo4j_url):
    with Cluster(tmp_path, workers=2, store=neo4j_url, arguments={"edge": ["--lossless"]}) as running:
        headers = {"Authorization": f"Bearer {running.token}"}
        with httpx.Client(base_url=running.url, headers=headers, timeout=120, trust_env=False) as client:
            running.ask = lambda *request, **body: client.request(*request, **body).raise_for_status().json()
            yield running
        print(running.logs())


def test_a_killed_worker_costs_no_pair_and_doubles_none(cluster, neo4j_store):
    """Made-up views show every pair, and a query on videos shows what a user gets."""
    videos = {
        "first": montage(cluster.media / "first.mp4", [(BIKES, 0, 5.4)] * 4, (320, 136)),
        "second": montage(cluster.media / "second.mp4", [(BIKES, 3.1, 9.6)] * 3, (240, 136)),
    }
    expected = [
        json.loads(json.dumps(each.as_dict())) for each in engine.run(COPIES, videos, store=neo4j_store)
    ]
    views = made_up(200, 40, 0, looks=300), made_up(100, 40, 1, looks=300)
    alone = Diffuser(Here(), 750_000)

    with workers_of(cluster.broker) as workers, closing(RedisLedger(cluster.broker)) as ledger:

        def join_both_ways(seconds):
            found, wanted = (joined(each, views, seconds, WINDOWS) for each in (diffuser, alone))
            assert len(found) == len(wanted) > 1000
            assert all(np.array_equal(found[name], wanted[name]) for name in wanted.columns)

        diffuser = Diffuser(workers, 750_000)
        join_both_ways(range(0, 20, 2))
        assert (diffuser.strategy.name, len(diffuser.names)) == ("SSP", 2)

        for name in videos:
            cluster.ask("POST", "/sources", json={"name": name, "url": f"{name}.mp4"})
        cluster.ask("POST", "/queries", json={"query": COPIES})
        watch = eventually(lambda: next((n for n in ledger.leases() if n.startswith("watch/")), None))
        eventually(lambda: ledger.last(parcels_log(watch)))
        cluster.workers[0].kill()
        assert cluster.ask("GET", "/status")["queries"][0]["state"] == "running"

        join_both_ways(range(20, 40, 2))  # its first round goes to a worker that still seems to be there
        assert len(diffuser.names) == 1
        eventually(lambda: cluster.ask("GET", "/status")["queries"][0]["state"] == "done")
        assert not ledger.length(parcels_log(watch))

    eventually(lambda: not cluster.ask("GET", "/status")["queues"]["results"])
    assert cluster.ask("GET", "/queries/Copies/results")["results"] == expected
    assert len(expected) > 3
    (join,) = cluster.ask("GET", "/status")["joins"]
    assert (join["query"], join["sources"], join["kind"], join["hosts"]) == ("Copies", [*videos], "Shot", 1)
    assert join["comparisons"] > 0


def test_a_lost_task_is_sent_again_and_a_worker_that_never_answers_is_left_out(redis_url, monkeypatch):
    monkeypatch.setattr(on_workers, "_PATIENCE", 0)
    monkeypatch.setattr(on_workers, "_STUCK", 0.2)
    views, asked = (made_up(50, 6, 0, looks=20), made_up(50, 6, 1, looks=20)), set()

    def ask(worker, stage, number):
        if worker == "sound" and number in asked:
            on_workers.join(ledger, stage, number)
        asked.add(number)

    with closing(RedisLedger(redis_url)) as ledger:
        monkeypatch.setattr(
            ledger, "members", lambda: {name: {"role": "worker"} for name in ("sound", "stuck")}
        )
        ledger.commit(Change().put(WORK, "watch/1", b"-"))
        hosts = on_workers.Workers(Desk(ledger, ledger.acquire("watch/1", "sound")), ask)
        diffuser = Diffuser(hosts, 750_000, lambda *_: Strategy(0))
        found, wanted = (
            joined(each, views, range(0, 6, 3), WINDOWS) for each in (diffuser, Diffuser(Here(), 750_000))
        )
    assert diffuser.names == ["sound"] and len(wanted) > 100
    assert all(np.array_equal(found[name], wanted[name]) for name in wanted.columns)
