"""Placement and adaptation: python benchmarks/scaling.py MEDIA [PART]... [--trial]

planning  how long it takes to place 1,000 cameras on 200 workers
workers   real Celery workers of unequal speed, placed and on one shared queue; then one is killed.
          Their detector sleeps, so that two cores can play three machines
overload  one `scenewatch serve` with the real detector, asked for three times what it can do

MEDIA/video must hold CAMPUS. --trial only shows that it works.
"""

from __future__ import annotations

import argparse
import math
import os
import random
import statistics
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from scenewatch.engine.scaling.placement import Node, Stream, spread
from scenewatch.engine.vidwin.seeing import WORKERS
from service import CAMPUS
from service_meter import Running, alone
from tables import row, table

ROOT = Path(__file__).resolve().parent.parent
sys.path += [str(ROOT / "scripts"), str(ROOT / "tests" / "engine")]
import neo4j_server  # noqa: E402
import publish  # noqa: E402
from cluster import Cluster  # noqa: E402
from footage import GREEN, drawn, write_video  # noqa: E402

SPEEDS = 16, 8, 4  # looks a second
BELT_RATE, CAMERA_RATE = 5, 15  # frames a second
BOUND = 0.5  # seconds of lag, for latency = 'low'
PLUGIN = ["--plugin", str(ROOT / "tests" / "service" / "coloured_blocks.py")]


def until(happened: Callable[[], Any], patience: float = 120) -> float:
    """Seconds; infinity if it does not happen."""
    began = time.monotonic()
    while not happened():
        if time.monotonic() > began + patience:
            return math.inf
        time.sleep(0.25)
    return time.monotonic() - began


def planning() -> None:
    chance, names = random.Random(0), [f"service{number}" for number in range(8)]
    nodes = [
        Node(f"worker{n}", chance.uniform(10, 60), frozenset(chance.sample(names, 6))) for n in range(200)
    ]
    capacity = sum(node.capacity for node in nodes)
    spread([Stream("warming", 1)], nodes, {})
    table("1,000 cameras on 200 workers", "From nothing, ms", "A worker lost, ms", "Cameras moved", "Split")
    for load in (0.4, 0.9, 1.5):
        streams = [
            Stream(
                f"camera{n}",
                chance.uniform(0, 2) * load * capacity / 1000,
                frozenset(chance.sample(names, chance.randint(1, 2))),
                chance.randrange(3),
            )
            for n in range(1000)
        ]
        began = time.perf_counter()
        first = spread(streams, nodes, {}).shares
        between, lost = time.perf_counter(), max(nodes, key=lambda node: node.capacity).name
        second = spread(streams, [node for node in nodes if node.name != lost], first).shares
        taken = (f"{1000 * seconds:.0f}" for seconds in (between - began, time.perf_counter() - between))
        moved = sum(own.keys() != second.get(name, {}).keys() for name, own in first.items())
        row(f"At {load:.0%} of their capacity", *taken, moved, sum(len(own) > 1 for own in first.values()))


@contextmanager
def unequal(folder: Path, store: str, *options: str) -> Iterator[tuple[Cluster, Running]]:
    arguments = {"api": [*PLUGIN, "--no-adapt", *options], "edge": PLUGIN, "worker": PLUGIN}
    with Cluster(folder, workers=0, store=store, arguments=arguments) as cluster:
        for speed in SPEEDS:
            cluster.add_worker({"BLOCKS_DELAY": str(WORKERS / speed)})
        places = (frame * 20 - 30 for frame in range(4 * BELT_RATE))
        write_video(
            cluster.media / "belt.mp4", (drawn((x, 100, 30, 40, GREEN)) for x in places), fps=BELT_RATE
        )
        service = Running(cluster.url, cluster.token, {}, {})
        query = "MATCH (c:Crate) FROM * WITHIN WINDOW(5) WITH_QOS accuracy = 'high' RETURN count(c) AS crates"
        service.ask("POST", "/queries", json={"query": f"REGISTER QUERY Crates {query}"})
        yield cluster, service


def belts(service: Running, count: int) -> None:
    for number in range(len(service.status()["sources"]), count):
        source = {"name": f"belt{number}", "url": "belt.mp4", "loop": True, "record": False}
        service.ask("POST", "/sources", json=source)
    until(lambda: all(source["analysed"] for source in service.status()["sources"]))


def sustained(service: Running, seconds: float) -> tuple[float, list[float]]:
    """Looks a second, and the sources' lags meanwhile."""
    times, looks, lags, began = [], [], [], time.monotonic()
    while time.monotonic() < began + seconds:
        sources = service.status()["sources"]
        times.append(time.monotonic())
        looks.append(sum(source["analysed"] for source in sources))
        lags += [source["lag"] for source in sources]
        time.sleep(0.5)
    return np.polyfit(times, looks, 1)[0], lags


def workers(folder: Path, store: str, seconds: float) -> None:
    light, heavy, capacity = 2, math.ceil(1.05 * sum(SPEEDS) / BELT_RATE), sum(SPEEDS)
    table(
        f"Workers of {', '.join(map(str, SPEEDS))} looks/s",
        f"Lag at {light * BELT_RATE / capacity:.0%}: p50, p95 s",
        "The fastest is killed: streams moved, s",
        "All flowing again, s",
        f"Looks/s at {heavy * BELT_RATE / capacity:.0%}",
        "Of the capacity",
    )
    for name, options in ("Placed", ()), ("Shared queue", ("--shared-queue",)):
        with unequal(folder / name, store, *options) as (cluster, service):
            belts(service, light)
            time.sleep(6)
            delay = "{:.2f}, {:.2f}".format(*np.percentile(sustained(service, seconds / 2)[1], [50, 95]))
            moved, flowing = losing(cluster, service)
            cluster.workers[0].start()
            belts(service, heavy)
            time.sleep(12)
            looks = sustained(service, seconds)[0]
            moved = "none is placed" if options else f"{moved:.1f}"
            row(name, delay, moved, f"{flowing:.1f}", f"{looks:.1f}", f"{looks / capacity:.0%}")


def losing(cluster: Cluster, service: Running) -> tuple[float, float]:
    """Seconds until no stream is placed on it, and until each has a frame analysed from after its death."""
    victim = next(w["name"] for w in service.status()["workers"] if w["pid"] == cluster.workers[0].pid)
    cluster.workers[0].kill()
    died, moved, flowing = time.time(), math.inf, math.inf
    while math.inf in (moved, flowing) and time.time() < died + 60:
        status = service.status()
        if not any(victim in stream["workers"] for stream in status["scaling"]["streams"]):
            moved = min(moved, time.time() - died)
        if all(source["reach"] > died + 0.5 for source in status["sources"]):
            flowing = min(flowing, time.time() - died)
        time.sleep(0.2)
    return moved, flowing


URGENT = """REGISTER QUERY Urgent MATCH (p:Person) FROM door WITHIN WINDOW(1)
WITH_QOS priority = 'high', latency = 'low' RETURN count(p) AS people"""
BULK = """REGISTER QUERY Bulk MATCH (p:Person)-[:INSIDE]->(:Zone {name: 'yard'}) FROM * WITHIN WINDOW(2)
WITH_QOS priority = 'low', accuracy = 'high' RETURN count(p) AS people"""
YARD = {"zones": {"yard": [[0, 0], [640, 0], [640, 360], [0, 360]]}}


def overload(clip: Path, folder: Path, seconds: float) -> None:
    """The load is cameras that join a query of `FROM *`, as a new query of that size would be refused."""
    table(
        "Overload",
        "Looks/s: can do, asked for",
        "Urgent lag: p50, p95, most s",
        f"Within {BOUND} s",
        "Its results: p50, p95 s",
        "Of them shed",
        "Decisions",
        "Accuracy back, s",
    )
    capacity = 0.0
    for name, adapts in ("Adapting", "1"), ("--no-adapt", "0"):
        environment = {"SCENEWATCH_FOLDERS": str(clip.parent), "SCENEWATCH_ADAPT": adapts}
        with alone(folder / f"overload{adapts}", environment) as service:
            capacity = rush(service, name, clip.name, seconds, capacity)


def rush(service: Running, name: str, clip: str, seconds: float, capacity: float) -> float:
    def scaling() -> dict[str, Any]:
        return service.status()["scaling"]

    def add(source: str, **keys: Any) -> None:
        service.ask(
            "POST", "/sources", json={"name": source, "url": clip, "loop": True, "record": False, **keys}
        )

    def results(query: str, since: float) -> list[dict[str, Any]]:
        found = service.ask("GET", f"/queries/{query}/results?limit=1000")["results"]
        return [each for each in found if each["window"]["start"] >= since]

    add("door")
    add("yard0", **YARD)
    service.ask("POST", "/queries", json={"query": f"{URGENT}; {BULK}"})
    until(lambda: scaling()["capacity"])
    time.sleep(12)
    capacity, calm = capacity or scaling()["capacity"], scaling()["demand"]
    more = range(1, 1 + math.ceil((3 * capacity - calm) / CAMERA_RATE))
    began, lags, delays = time.time(), [], {}
    adding = threading.Thread(target=lambda: [add(f"yard{number}", **YARD) for number in more])
    adding.start()
    while time.time() < began + seconds:
        lags += [stream["lag"] for stream in scaling()["streams"] if stream["name"] == "door"]
        for each in results("Urgent", began):
            delays.setdefault(each["id"], time.time() - each["window"]["end"])
        time.sleep(0.2)
    adding.join()
    urgent, decisions = results("Urgent", began), scaling()["decisions"]
    ended = time.time()
    for number in more:
        service.client.delete(f"/sources/yard{number}").raise_for_status()
    until(lambda: any(not each.get("shed") for each in results("Bulk", ended)[-1:]), 60)
    is_back = all(stream["quality"] == "full" for stream in scaling()["streams"])
    row(
        name,
        f"{capacity:.0f}, {calm + len(more) * CAMERA_RATE:.0f}",
        "{:.2f}, {:.2f}, {:.2f}".format(*np.percentile(lags, [50, 95, 100])),
        f"{statistics.fmean(lag <= BOUND for lag in lags):.0%}",
        "{:.2f}, {:.2f}".format(*np.percentile([*delays.values()] or [math.inf], [50, 95])),
        f"{sum(bool(each.get('shed')) for each in urgent)} of {len(urgent)}",
        len(decisions),
        f"{time.time() - ended:.1f}"
        if is_back and decisions
        else "never"
        if decisions
        else "none was lowered",
    )
    return capacity


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("media", type=Path)
    parser.add_argument("parts", nargs="*", default=["planning", "workers", "overload"])
    parser.add_argument("--trial", action="store_true")
    given = parser.parse_args()
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        if "planning" in given.parts:
            planning()
        if "workers" in given.parts:
            shared = os.environ.get("SCENEWATCH_TEST_NEO4J")
            with nullcontext(shared) if shared else neo4j_server.running() as store:
                workers(folder, store, 10 if given.trial else 20)
        if "overload" in given.parts:
            (folder / "media").mkdir()
            clip = folder / "media" / "campus.mp4"
            publish.as_camera(given.media / "video" / CAMPUS, clip, fps=CAMERA_RATE, spans=[(0, 20)])
            overload(clip, folder, 20 if given.trial else 45)


if __name__ == "__main__":
    main()
