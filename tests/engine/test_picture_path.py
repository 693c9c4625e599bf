"""The cluster's way from frames to observations, through a real Redis, with its stages in this process."""

import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from itertools import pairwise

import cv2
import numpy as np
import orjson
import pytest
from footage import BIKES, GREEN, RED, Blocks, drawn, sightings, times, write_video
from scenewatch.engine.batches import joined
from scenewatch.engine.cluster import file_sending, following, live_sending
from scenewatch.engine.cluster.edge import run_edge
from scenewatch.engine.cluster.extracting import Begun, extract
from scenewatch.engine.guarded.guard import Guard
from scenewatch.engine.packing import pack, unpack
from scenewatch.engine.scene import Scene, View
from scenewatch.engine.service.crew import Crew
from scenewatch.engine.service.feeds import Feed, frames_log, frames_waiting, observations_log, seen_log
from scenewatch.engine.service.ledger import Change
from scenewatch.engine.service.reading import open_feed
from scenewatch.engine.service.redis_ledger import RedisLedger
from scenewatch.engine.service.settings import Settings
from scenewatch.engine.service.stages import FAULTS, NEWS, WORK
from scenewatch.engine.sources import opening
from scenewatch.engine.vidwin.attention import Attention
from scenewatch.engine.vidwin.needs import Needs
from scenewatch.extractors.observations import SECOND
from sound_media import dial_tone, episodes, silence, write

COLOURED = Needs(attributes=frozenset({"color"}))
TONE = frozenset({"dialtone"})


def until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


class Cluster:
    def __init__(self, url, home):
        self.settings, self.ledger = Settings(home, url, lossless=True), RedisLedger(url)
        self.feed = None

    def order(self, location, needs, **view):
        scene = Scene(sources={"cam": View(str(location), record=False, **view)})
        feed = Feed(str(id(self)), "cam", scene, needs, "loop" in view, None, Guard(named=[str(location)]), 0)
        change, self.feed = Change().append(NEWS, b""), feed
        self.ledger.commit(
            change.put(WORK, f"read/{feed.id}", pack(feed)).put(WORK, f"follow/{feed.id}", pack(feed))
        )

    @contextmanager
    def edge(self, **changes):
        stop = threading.Event()
        thread = threading.Thread(target=run_edge, args=[replace(self.settings, **changes), (), stop])
        thread.start()
        try:
            yield
        finally:
            stop.set()
            thread.join()

    @contextmanager
    def workers(self, task=extract):
        """Tasks run in a shuffled order, and some of them twice."""
        chance = random.Random(0)
        with ThreadPoolExecutor(3) as pool, closing(RedisLedger(self.settings.broker)) as ledger:

            def run(feed, number, delay):
                time.sleep(delay)
                task(ledger, feed, number)

            def ask(feed, number):
                for _ in range(chance.choice([1, 1, 1, 2])):
                    pool.submit(run, feed, number, chance.random() / 100)

            def make(desk, feed):
                return following.FollowStage(desk, feed, lambda number, *_: ask(feed.id, number))

            with Crew(ledger, "worker", {"follow": make}):
                yield

    def logged(self):
        return [unpack(entry) for _, entry in self.ledger.read(observations_log(self.feed.id), 0, 10**6)]

    def batches(self):
        return [entry.batch for entry in self.logged() if entry.batch]

    def reach(self):
        return max((batch.end for batch in self.batches()), default=0)

    def finished(self):
        until(lambda: not self.ledger.table(WORK))
        assert self.logged()[-1].batch is None
        return self.batches()

    def on_one_machine(self):
        source = open_feed(self.feed, self.settings)
        return list(source.read(source.beginning(), self.feed.needs))

    def faults(self):
        return [orjson.loads(entry)["reason"] for _, entry in self.ledger.read(FAULTS, 0, 1000)]


@pytest.fixture
def cluster(redis_url, tmp_path):
    cluster = Cluster(redis_url, tmp_path)
    yield cluster
    cluster.ledger.close()


@pytest.fixture
def blocks(monkeypatch):
    blocks = Blocks()
    monkeypatch.setattr(opening, "services_for", lambda view: blocks.services)
    return blocks


def traffic(frames):
    return [
        drawn(
            (20, 20, 50, 30, RED),
            (5 * n % 420 - 60, 70, 50, 30, RED),
            (330 - 3 * n % 380, 150, 16, 40, GREEN),
        )
        for n in range(frames)
    ]


@pytest.fixture(scope="module")
def street(tmp_path_factory):
    return write_video(tmp_path_factory.mktemp("street") / "street.mp4", traffic(150))


def whole(batches):
    """All that they say, wherever they were cut."""
    batch = joined(batches)
    shed = [time for each in batches if each.shed for time in each.times.tolist()]
    return (
        batch.end,
        times(batches),
        batch.analysed.tolist(),
        batch.outages,
        sightings([batch]),
        episodes(batches),
        shed,
    )


def outages(batches):
    spans = []
    for start, end in (span for batch in batches for span in batch.outages):
        spans.append((spans.pop()[0] if spans and spans[-1][1] == start else start, end))
    return spans


def test_a_real_clip_gives_exactly_what_one_machine_sees(cluster):
    cluster.order(BIKES, COLOURED)
    with cluster.edge(), cluster.workers():
        batches = cluster.finished()
    assert sightings(batches) and whole(batches) == whole(cluster.on_one_machine())
    assert not cluster.ledger.length(frames_log(cluster.feed.id)) and not cluster.faults()


@pytest.mark.parametrize(
    "needs", [Needs(exact=True), Needs(attention=Attention(cpu=0.1)), Needs(labels=frozenset())]
)
def test_so_do_other_needs(cluster, blocks, tmp_path, needs):
    cluster.order(write_video(tmp_path / "short.mp4", traffic(60)), needs)
    with cluster.edge(), cluster.workers():
        assert whole(cluster.finished()) == whole(cluster.on_one_machine())


def test_so_do_stills_of_odd_sizes(cluster, blocks, tmp_path):
    (folder := tmp_path / "stills").mkdir()
    for number, size in enumerate([(321, 241), (200, 333), (200, 333), (7, 5)]):
        cv2.imwrite(str(folder / f"{number}.png"), drawn((20, 30, 50, 30, RED), size=size))
    cluster.order(folder, COLOURED)
    with cluster.edge(), cluster.workers():
        batches = cluster.finished()
    assert len(sightings(batches)) == 3 and whole(batches) == whole(cluster.on_one_machine())


@pytest.mark.parametrize("frames", [0, 130])
def test_so_does_sound_that_outlasts_the_pictures(cluster, blocks, tmp_path, frames):
    sound = np.concatenate([silence(8), dial_tone(6), silence(8), dial_tone(4)])
    cluster.order(write(tmp_path / "tone.mkv", sound, pictures=traffic(frames)), Needs(sounds=TONE))
    with cluster.edge(), cluster.workers():
        batches = cluster.finished()
    assert len(episodes(batches)) == 2 and repr(whole(batches)) == repr(whole(cluster.on_one_machine()))


def test_a_file_of_observations_goes_straight_to_the_log(cluster, tmp_path):
    (path := tmp_path / "seen.jsonl").write_text(
        '{"t": 0, "objects": [{"id": 1, "label": "car", "box": [1, 2, 3, 4]}]}'
    )
    cluster.order(path, Needs())
    with cluster.edge(), cluster.workers():
        assert len(sightings(cluster.finished())) == 1
    assert not cluster.ledger.last(frames_log(cluster.feed.id))


def test_the_codec_keeps_the_tracks(cluster, blocks, street):
    cluster.order(street, COLOURED)
    with cluster.edge(lossless=False), cluster.workers():
        coded = sightings(cluster.finished())
    plain = sightings(cluster.on_one_machine())
    assert {(*row[1:3], row[5]["color"]) for row in coded} == {(*row[1:3], row[5]["color"]) for row in plain}


def test_new_edges_new_workers_and_a_restarted_redis_change_nothing(
    cluster, blocks, street, redis_server, monkeypatch
):
    monkeypatch.setattr(file_sending, "_CHECKPOINT_EVERY", 4 * SECOND)
    monkeypatch.setattr(following, "_PATIENCE", 0.5)
    cluster.order(street, COLOURED)
    for messages in (3, 8, 13):
        with cluster.edge(), cluster.workers():
            until(lambda: cluster.ledger.last(frames_log(cluster.feed.id)) >= messages)  # noqa: B023
    with cluster.edge(), cluster.workers():
        until(lambda: cluster.ledger.last(frames_log(cluster.feed.id)) >= 16)
        redis_server.restart()
        assert whole(cluster.finished()) == whole(cluster.on_one_machine())
    assert not cluster.faults()


def test_a_broken_file_gives_what_came_before_the_damage(cluster, blocks, tmp_path):
    path = write_video(tmp_path / "cut.mkv", traffic(100))
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 6 // 10])
    cluster.order(path, Needs())
    with cluster.edge(), cluster.workers():
        assert sightings(cluster.finished())
    assert "breaks off" in cluster.logged()[-1].failure and len(cluster.faults()) == 1


@pytest.mark.parametrize("way", ["detector", "describer", "death"])
def test_a_message_that_always_fails_is_set_aside(cluster, blocks, street, monkeypatch, way):
    monkeypatch.setattr(following, "_PATIENCE", 0.1)
    cluster.order(street, COLOURED)
    take = following.Observing.take

    def task(ledger, feed, number):
        if number == 9 and way == "death":
            for life in "ab":
                ledger.commit(Change().append(seen_log(feed), pack(Begun(9, ("gone", 1), life))))
        with ExitStack() as stack:
            stack.enter_context(lock)
            if number == 9 and way == "detector":
                stack.enter_context(monkeypatch.context()).setattr(Blocks, "__call__", lambda *_: 1 / 0)
            extract(ledger, feed, number)

    def failing(self, message, seen, pictures):
        return 1 / 0 if way == "describer" and pictures.args[0] == 9 else take(self, message, seen, pictures)

    lock = threading.Lock()
    monkeypatch.setattr(following.Observing, "take", failing)
    with cluster.edge(), cluster.workers(task):
        batches = cluster.finished()
    ((start, end),), (reason,) = outages(batches), cluster.faults()
    assert 0 < end - start < 2 * SECOND and "set aside" in reason
    assert ("died" if way == "death" else "division by zero") in reason
    assert sightings(batches)[-1][0] > 14 * SECOND


def is_unbroken(logged):
    return all(a.batch.end == b.start for a, b in pairwise(logged))


def test_a_live_source_outlasts_redis_and_has_an_outage_while_no_edge_runs(
    cluster, blocks, street, redis_server
):
    cluster.order(street, COLOURED, loop=True)
    with cluster.workers():
        with cluster.edge(lossless=False):
            until(lambda: sightings(cluster.batches()))
            redis_server.kill()
            down = time.time_ns() // 1000
            time.sleep(1)
            redis_server.start()
            until(lambda: cluster.reach() > down + 2 * SECOND)
            assert not outages(cluster.batches())
        stopped = time.time_ns() // 1000
        time.sleep(1)
        with cluster.edge(lossless=False):
            until(lambda: sightings(cluster.batches())[-1][0] > stopped + SECOND)
    assert any(start < stopped + SECOND // 2 < end for start, end in outages(cluster.batches()))
    assert is_unbroken(cluster.logged()) and not cluster.faults()


def test_without_workers_a_live_queue_stays_bounded_and_the_rest_is_an_outage(
    cluster, blocks, street, monkeypatch
):
    monkeypatch.setattr(live_sending, "MOST_MESSAGES", 3)
    dropped, drop = [], live_sending.LiveSending._stop_sending
    monkeypatch.setattr(live_sending.LiveSending, "_stop_sending", lambda stage: dropped.append(drop(stage)))
    cluster.order(street, Needs(), loop=True)
    with cluster.edge(lossless=False):
        until(lambda: frames_waiting(cluster.ledger, cluster.feed.id) >= 3)
        until(lambda: len(dropped) >= 15)  # frames
        assert frames_waiting(cluster.ledger, cluster.feed.id) <= 5
        back = time.time_ns() // 1000
        with cluster.workers():
            until(lambda: any(row[0] > back for row in sightings(cluster.batches())))
    assert outages(cluster.batches()) and is_unbroken(cluster.logged())


def test_a_live_source_is_heard_once_a_query_needs_it(cluster, blocks, tmp_path):
    path = write(tmp_path / "tone.mkv", dial_tone(20), pictures=traffic(200))
    cluster.order(path, Needs(), loop=True)
    with cluster.edge(lossless=False), cluster.workers():
        until(lambda: sightings(cluster.batches()))
        cluster.order(path, Needs(sounds=TONE), loop=True)
        until(lambda: episodes(cluster.batches()))
    logged = cluster.logged()
    assert is_unbroken(logged) and all(
        bool(entry.needs.sounds) >= bool(len(entry.batch.sounds)) for entry in logged
    )
    assert (
        episodes(cluster.batches())[0].start * SECOND >= next(e.start for e in logged if e.needs.sounds) - 1
    )


def test_a_standing_delay_counts_and_a_stall_does_not(monkeypatch):
    clock = [100.0]
    monkeypatch.setattr(live_sending, "monotonic", lambda: clock[0])
    transit, delays = live_sending.Transit(0), []
    # Prompt answers, six seconds of none, and then ever later ones.
    for waiting in [1] * 5 + [None] * 15 + [8, 1, 1] + [1] * 20 + list(range(1, 12)):
        transit.add(1)
        if waiting is not None:
            transit.keep(waiting)
        clock[0] += 0.4
        delays.append(transit.delay)
    assert max(delays[:43]) < 0.5 and delays[-1] < 5
    for _ in range(10):
        transit.add(1)
        transit.keep(11)
        clock[0] += 0.4
    assert transit.delay > 3
