"""What the service must not delete, expose or hold up, with its default settings."""

import stat
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import redis
import tzlocal
from mock_servers import web
from scenewatch import engine
from scenewatch.engine.errors import InputError
from scenewatch.engine.head.retention import retention_of
from scenewatch.engine.service.settings import Settings
from scenewatch.engine.traffic import road_file
from services import COUNT, lines, results, service_on, stored, walkers
from serving import eventually
from streets import EXAMPLE, QUERY, STREET, observations, position


def test_a_start_that_forgets_a_limit_keeps_as_much_as_before(tmp_path):
    def start(**limits):
        return retention_of(Settings(home=tmp_path, **limits))

    assert start() == (30, 10)
    assert start(keep_days=365, keep_gb=0.5) == (365, 0.5)
    assert start() == start() == (365, 10)
    assert start(keep_days=7) == (7, 10)
    assert start() == (30, 10)


def test_retention_spares_what_is_undelivered_or_the_users_and_tells_of_early_losses(tmp_path, neo4j_url):
    recordings, status = tmp_path / "home" / "recordings", [503]
    for file in ("holiday/2026", "gone/1800000000000000.nut"):
        (recordings / file).parent.mkdir(parents=True)
        (recordings / file).touch()
    with web(lambda _: (status[0], {}, b"")) as hook, service_on(tmp_path, neo4j_url) as service:
        service.add_source("cam", {})
        service.register(COUNT, [hook.url])
        service.register(COUNT.replace("Count", "Unsent"))
        service.push("cam", lines(walkers(20), 0, 25))
        results(service, "Count", 2), results(service, "Unsent", 2)
        service.retention = service.retention._replace(days=0)
        service._retain()
        assert (len(stored(service, "Count")), stored(service, "Unsent")) == (2, [])
        assert sorted(each.name for each in recordings.rglob("*")) == ["2026", "holiday"]
        status[0] = 204
        eventually(lambda: service._retain() or not stored(service, "Count"))
        assert service.status().problems == []

        service.retention = service.retention._replace(days=30, gb=0)
        service.push("cam", lines([], 25, 35))
        eventually(lambda: service._retain() or len(service.events.crowded) == 2)
        assert "results of Count, Unsent are deleted early" in service.status().problems[0]


def test_a_redis_that_could_lose_results_is_refused(tmp_path, neo4j_url, redis_url):
    with redis.from_url(redis_url) as client:
        client.config_set("appendonly", "no")
    with (
        pytest.raises(InputError, match="set appendonly yes"),
        service_on(tmp_path, neo4j_url, broker=redis_url),
    ):
        pass


@pytest.mark.parametrize(("local", "told"), [("Asia/Tokyo", "Asia/Tokyo"), ("ODD-1:23", None)])
def test_workers_are_told_the_heads_time_zone(tmp_path, neo4j_url, redis_url, local, told):
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("TZ", local)
            patch.setattr(tzlocal.unix, "_cache_tz_name", None)
            time.tzset()
            with service_on(tmp_path, neo4j_url, broker=redis_url) as service:
                service.add_source("cam", {})
                service.register(COUNT)
                assert service._registry.roster.watches["Count"].scene.timezone == told
                assert service.catalogue.common.timezone is None
    finally:
        time.tzset()


def test_others_cannot_read_what_was_seen_or_a_password_in_an_open_home(tmp_path, neo4j_url, monkeypatch):
    home = tmp_path / "home"
    for folder in (home, home / "history"):
        folder.mkdir()
        folder.chmod(0o755)
    monkeypatch.setenv("SCENEWATCH_HOME", str(home))
    (tmp_path / "old.jsonl").write_bytes(lines(walkers(20), 0, 5))
    engine.index(tmp_path / "old.jsonl")
    with service_on(tmp_path, neo4j_url) as service:
        service.add_source("cam", {})
        service.register(COUNT)
        service.push("cam", lines(walkers(20), 0, 15))
        results(service, "Count", 1)
        exposed = {
            each.name for each in home.iterdir() if each.stat().st_mode & (stat.S_IRGRP | stat.S_IROTH)
        }
    # Those hold only cursors, a lock, and files that are private themselves.
    assert {name for name in exposed if not name.startswith("deliveries.sqlite")} <= {
        "service.lock",
        ".webhook-secret.lock",
        "uploads",
    }


def test_posts_and_changes_go_on_while_a_road_file_is_read(tmp_path, neo4j_url, monkeypatch):
    (tmp_path / "roads.osm").write_bytes((EXAMPLE / "roads.osm").read_bytes())
    reading, done, roads = threading.Event(), threading.Event(), road_file._roads

    def slowly(*arguments):
        reading.set()
        done.wait(60)
        return roads(*arguments)

    with service_on(tmp_path, neo4j_url) as service, ThreadPoolExecutor() as pool:
        service.add_source("west", STREET | {"position": position(-600, -40)})
        service.import_scene("roads: roads.osm")
        service.register(QUERY.format("*"))
        monkeypatch.setattr(road_file, "_roads", slowly)
        placing = pool.submit(service.add_source, "far", STREET | {"position": position(9000, 0)})
        try:
            assert reading.wait(60)
            service.push("west", observations(1).encode())
            service.add_source("cam", {})
            service.register(COUNT)
            assert not placing.done()
        finally:
            done.set()
        placing.result()
        assert list(service.catalogue.by_source) == ["west", "cam", "far"]
