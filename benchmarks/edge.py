"""What the edge sends, and what that costs in events: python benchmarks/edge.py MEDIA

For each clip a real `scenewatch edge` feeds a real Redis, through a relay that counts every byte that it
sends. The workers' stages run in this process. The query is for people and vehicles in the whole picture.
"""

from __future__ import annotations

import argparse
import socket
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import psutil
from scenewatch.engine.batches import joined
from scenewatch.engine.cluster.extracting import extract
from scenewatch.engine.cluster.following import FollowStage
from scenewatch.engine.guarded.guard import Guard
from scenewatch.engine.needs import needs_of
from scenewatch.engine.packing import pack, unpack
from scenewatch.engine.running import prepare
from scenewatch.engine.scene import Scene, View
from scenewatch.engine.service.crew import Crew
from scenewatch.engine.service.feeds import Feed, observations_log
from scenewatch.engine.service.ledger import Change
from scenewatch.engine.service.redis_ledger import RedisLedger
from scenewatch.engine.service.stages import NEWS, WORK, Desk
from scenewatch.extractors.observations import SECOND, Observations
from tables import row, table
from tracking_runs import ACTIVE, IDLE
from tracking_scores import crossings, event_f1, tracks

sys.path.append(str(Path(__file__).resolve().parent.parent / "scripts"))
import local_servers

QUERY = "REGISTER QUERY Count MATCH (p:Person) OR (v:Vehicle) FROM camera WITHIN WINDOW(10) RETURN count(*)"
LIMIT = 900  # seconds for a clip


@dataclass
class Edge:
    sent: int = 0
    peak: int = 0  # bytes in memory
    cpu: float = 0  # seconds
    has_models: bool = False


@contextmanager
def relay(port: int, edge: Edge) -> Iterator[int]:
    def pump(source: socket.socket, sink: socket.socket, counts: bool) -> None:
        with suppress(OSError), source:
            while data := source.recv(1 << 16):
                edge.sent += len(data) if counts else 0
                sink.sendall(data)
            sink.shutdown(socket.SHUT_RDWR)

    def serve() -> None:
        with suppress(OSError):
            while True:
                near, far = listener.accept()[0], socket.create_connection(("127.0.0.1", port))
                for ends in ((near, far, True), (far, near, False)):
                    ends[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    threading.Thread(target=pump, args=ends, daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=serve, daemon=True).start()
        yield listener.getsockname()[1]


def through_the_edge(feed: Feed, redis: local_servers.Server, lossless: bool) -> tuple[Observations, Edge]:
    edge, program = Edge(), str(Path(sys.executable).with_name("scenewatch"))
    with (
        closing(RedisLedger(redis.url)) as ledger,
        ThreadPoolExecutor(2) as pool,
        relay(redis.port, edge) as port,
    ):

        def follow(desk: Desk, feed: Feed) -> FollowStage:
            return FollowStage(desk, feed, lambda number, *_: pool.submit(extract, ledger, feed.id, number))

        change = Change().append(NEWS, b"")
        ledger.commit(
            change.put(WORK, f"read/{feed.id}", pack(feed)).put(WORK, f"follow/{feed.id}", pack(feed))
        )
        broker = {"SCENEWATCH_BROKER": redis.url.replace(f":{redis.port}/", f":{port}/")}
        command, log = [program, "edge", *["--lossless"] * lossless], redis.log.with_name("edge.log")
        with (
            local_servers.Server(command, log, environment=broker) as server,
            Crew(ledger, "worker", {"follow": follow}),
        ):
            deadline = time.monotonic() + LIMIT
            while ledger.table(WORK):
                if server.pid is None or time.monotonic() > deadline:
                    sys.exit(f"the edge did not finish {feed.view.url}:\n{log.read_text()}")
                edge.peak = max(edge.peak, peak_memory(server.pid))
                time.sleep(0.1)
            process = psutil.Process(server.pid)
            edge.cpu = sum(process.cpu_times()[:2])
            edge.has_models = any(
                name in part.path for part in process.memory_maps() for name in ("torch", "openvino")
            )
        logged = [unpack(entry).batch for _, entry in ledger.read(observations_log(feed.id), 0, 10**6)]
    return joined([batch for batch in logged if batch]), edge


def peak_memory(pid: int) -> int:
    """Linux keeps the true peak. Elsewhere it is sampled."""
    with suppress(OSError, IndexError):
        return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) << 10
    return psutil.Process(pid).memory_info().rss


def measure(clip: Path, redis: local_servers.Server, lossless: bool) -> tuple[np.ndarray, Edge]:
    """The edge, and the sums: bytes of the file, of raw frames and sent, and pairs of twice the crossings
    that agree and all crossings, for the edge against `run`, and for each against `--exact`."""
    plan = prepare(QUERY, clip)
    source, needs = plan.source("camera"), needs_of(plan, ["camera"])
    scene = Scene(sources={"camera": View(str(clip))})
    feed = Feed(clip.stem, "camera", scene, needs, False, None, Guard(named=[str(clip)]), 0)
    plain, exact = (
        joined(list(source.read(source.beginning(), replace(needs, exact=exact)))) for exact in (False, True)
    )
    coded, edge = through_the_edge(feed, redis, lossless)
    assert source.size
    frames, (width, height) = len(exact.times), source.size
    coded, plain, exact = (crossings(tracks(batch), source.size) for batch in (coded, plain, exact))
    slack = 0.7 * SECOND * frames / (source.duration or SECOND)
    sums = [clip.stat().st_size, frames * width * height * 3, edge.sent]
    for one, other in ((plain, coded), (exact, coded), (exact, plain)):
        sums += event_f1(one, other, slack) * (len(one) + len(other)), len(one) + len(other)
    return np.array(sums), edge


def report(name: str, sums: np.ndarray, peak: int, cpu: float) -> None:
    (stored, raw, sent), scores = sums[:3], sums[3:].reshape(-1, 2)
    cells = [f"{stored / 1e6:.2f}", f"{sent / 1e6:.2f}", f"{sent / stored:.0%}", f"{1 - sent / raw:.2%}"]
    cells += [f"{agreeing / count:.3f}" if count else "no events" for agreeing, count in scores]
    row(name, *cells, f"{scores[1, 1] / 2:.0f}", f"{peak / 1e6:.0f}", f"{cpu:.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("media", type=Path)
    parser.add_argument("--lossless", action="store_true")
    options = parser.parse_args()
    table(
        *("Clip", "File MB", "Sent MB", "Of the file", "Saved of raw frames"),
        *("F1 against `run`", "F1 against `--exact`", "`run` against `--exact`", "Crossings"),
        *("Edge peak MB", "Edge CPU s"),
        title="F1 is of crossings of a grid of six lines, within 0.7 s. Raw frames are 3 bytes a pixel.",
    )
    measured = []
    with tempfile.TemporaryDirectory() as folder, local_servers.redis(Path(folder)) as redis:
        for name in [*ACTIVE, IDLE]:
            sums, edge = measure((options.media / "video" / name).resolve(), redis, options.lossless)
            measured.append((sums, edge))
            report(name, sums, edge.peak, edge.cpu)
    totals, edges = zip(*measured, strict=True)
    report("All", sum(totals), max(edge.peak for edge in edges), sum(edge.cpu for edge in edges))
    print(f"\nThe edge loaded {'' if any(edge.has_models for edge in edges) else 'no '}torch or OpenVINO.")


if __name__ == "__main__":
    main()
