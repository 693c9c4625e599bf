"""The live service, on RTSP cameras: python benchmarks/service.py MEDIA [PART]... [--soak MINUTES]

cameras  whether `scenewatch serve` keeps up, and how soon a settled window has its result
latency  one camera with `latency = 'low'`, timed at the HTTP client
cluster  what each part of a cluster costs, and what one more camera adds

MEDIA/video must hold the clips in MIX. They are coded as cameras of 640x360 at 15 frames/s, and played
through MediaMTX. The CPU that this takes is not counted, though it is spent on the same machine.
`edge.py` compares the events of a file in a cluster with those of `run`.
"""

from __future__ import annotations

import argparse
import json
import os
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import cycle, islice, pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import av
import numpy as np
from service_meter import Running, Use, alone, clustered
from tables import row, table

sys.path.append(str(Path(__file__).resolve().parent.parent / "scripts"))
import local_servers
import publish

ROOM, CAR_PARK, STREET, CAMPUS = (
    "room-one-by-one.mp4",
    "parking-lot.mp4",
    "cctv-idle-street.mp4",
    "pets09-s2l1.avi",
)
MIX = [ROOM, CAR_PARK, STREET, CAMPUS, ROOM, CAR_PARK]
QUERIES = """
REGISTER QUERY Count MATCH (o:Person|Vehicle) FROM * WITHIN WINDOW(5) RETURN count(o) AS objects;
REGISTER QUERY Arrival MATCH (o:Person|Vehicle) FROM * FOR 1 s EMIT ONCE RETURN o.id, o.label"""
PROMPT = """
REGISTER QUERY Now MATCH (p:Person) FROM camera0 WITH_QOS latency = 'low' RETURN p.id, p.bounding_box"""
EMPTY, ENTERED = (0.2, 5.6), (7, 9.6)  # seconds of ROOM: nobody, and then somebody who walks in plain view
WARMING, SETTLING = 15, 60  # seconds


@contextmanager
def cameras(media: Path, folder: Path, clips: Sequence[str]) -> Iterator[list[str]]:
    """Their URLs. Cameras that show one clip are at different places in it."""
    with ExitStack() as stack:
        server = stack.enter_context(local_servers.mediamtx(folder / "mediamtx"))
        urls = [f"{server.urls['rtsp']}/{number}" for number in range(len(clips))]
        for name in dict.fromkeys(clips):
            if not (coded := folder / f"{Path(name).stem}.mp4").exists():
                publish.as_camera(media / "video" / name, coded, spans=[(0, 60)])
            own = [url for url, clip in zip(urls, clips, strict=True) if clip == name]
            stack.enter_context(publish.publisher(coded, own, folder / f"{name}.log"))
        yield urls


def milliseconds(seconds: float | None) -> str:
    return "none" if seconds is None else f"{1000 * seconds:.0f}"


class Spell:
    """What a service does in some seconds."""

    HEADINGS = ("Frames/s", "Looks/s", "Shed", "Outage", "Greatest lag, s", "p50 ms", "p95 ms", "Cores")

    def __init__(self, service: Running, seconds: float) -> None:
        first, before, began = service.status(), service.use(), time.monotonic()
        last, self.lag = first, 0.0
        while (left := began + seconds - time.monotonic()) > 0:
            time.sleep(min(left, 3))
            last = service.status()
            self.lag = max(self.lag, *(source["lag"] for source in last["sources"]))
        after, self.seconds = service.use(), time.monotonic() - began
        self.use = {part: after[part].since(before[part], self.seconds) for part in after}
        self._first, self._last = first, last
        for fault in last["faults"]:
            print(f"Fault: {fault}", file=sys.stderr)

    def cells(self) -> list[str]:
        """The delays are from a window being settled to its result being stored, in the last minute."""
        count, latency = len(self._last["sources"]), self._last["latency"]
        return [
            *(f"{self._rate(name):.1f}" for name in ("frames", "analysed")),
            *(f"{self._rate(name) / count:.1%}" for name in ("shed_seconds", "outage_seconds")),
            f"{self.lag:.1f}",
            *(milliseconds(latency[name]) for name in ("p50", "p95")),
            f"{sum(use.cpu for use in self.use.values()):.2f}",
        ]

    def _rate(self, count: str) -> float:
        first, last = (sum(each[count] for each in status["sources"]) for status in (self._first, self._last))
        return (last - first) / self.seconds


def watching(service: Running, urls: list[str]) -> None:
    service.ask("POST", "/queries", json={"query": QUERIES})
    service.add_cameras(urls)
    settle(service)


def settle(service: Running) -> None:
    """Loading models makes cameras late, and the service then gives their quality back in steps."""
    began = time.monotonic()
    time.sleep(WARMING)
    while any(source["shedding"] for source in service.status()["sources"]):
        if time.monotonic() > began + SETTLING:
            return print(f"\nIt was still shedding {SETTLING} s after the cameras came up.")
        time.sleep(1)
    print(f"\nMeasured from {time.monotonic() - began:.0f} s after the cameras came up, when none was shed.")


def keeping_up(media: Path, folder: Path, clips: list[str], seconds: float) -> None:
    with cameras(media, folder, clips) as urls, alone(folder / "cameras") as service:
        watching(service, urls)
        spell = Spell(service, seconds)
    table("Cameras", *Spell.HEADINGS, "MB, with the store")
    row(len(urls), *spell.cells(), f"{sum(use.memory for use in spell.use.values()) / 1e6:.0f}")


def low_latency(media: Path, folder: Path, seconds: float) -> None:
    clip = publish.as_camera(media / "video" / ROOM, folder / "entries.mp4", spans=[EMPTY, ENTERED])
    with av.open(clip) as coded:
        empty, period = EMPTY[1] - EMPTY[0], coded.streams.video[0].frames / 15
    with local_servers.mediamtx(folder / "mediamtx") as server:
        url = f"{server.urls['rtsp']}/0"
        with (
            publish.publisher(clip, [url], folder / "entries.log") as publisher,
            alone(folder / "latency") as service,
        ):
            service.add_cameras([url])
            service.ask("POST", "/queries", json={"query": PROMPT})
            time.sleep(WARMING)
            came, until = [], time.time() + seconds
            with service.client.stream("GET", "/queries/Now/results/stream?after=now") as stream:
                for line in stream.iter_lines():
                    if (now := time.time()) > until:
                        break
                    if line.startswith("data:"):
                        came.append((now, json.loads(line[5:])))
            stored, first = service.status()["latency"], publish.began(publisher) + empty
    # Between two looks a box stays where it was, so a frame whose box has moved was analysed.
    pairs = list(pairwise(came))
    looked = [now - new["window"]["start"] for (_, old), (now, new) in pairs if new["rows"] != old["rows"]]
    entered = [
        (now - first) % period
        for (_, old), (now, new) in pairs
        if new["window"]["start"] - old["window"]["end"] > 0.2
    ]
    table("`latency = 'low'`, from", "To", "Count", "p50 ms", "p95 ms")
    times = (milliseconds(stored[name]) for name in ("p50", "p95"))
    row("a frame having been analysed", "its result being stored", stored["count"], *times)
    for since, delays in (
        ("an analysed frame's arrival", looked),
        ("a person's first frame being sent", entered),
    ):
        times = map(milliseconds, np.percentile(delays, [50, 95]) if delays else (None, None))
        row(since, "its result at an HTTP client", len(delays), *times)


def costs(media: Path, folder: Path, clips: list[str], seconds: float) -> None:
    """One camera makes each part load what it needs. The others' cost is the difference."""
    with cameras(media, folder, [STREET, *clips]) as urls, clustered(folder / "cluster") as service:
        watching(service, urls[:1])
        base = Spell(service, seconds / 3)
        service.add_cameras(urls)
        settle(service)
        full = Spell(service, seconds)
    table("Cameras in a cluster", *Spell.HEADINGS)
    row(1, *base.cells())
    row(len(urls), *full.cells())
    added = ("Cores", "MB of memory", "kB/s in", "kB/s out", "kB/s written")
    table("Part", "With one idle camera: cores", "MB of memory", f"Each camera more: {added[0]}", *added[1:])
    for part, one in base.use.items():
        more = Use(*((a - b) / len(clips) for a, b in zip(full.use[part], one, strict=True)))
        flows = (f"{flow / 1e3:.1f}" for flow in (more.received, more.sent, more.written))
        row(
            part,
            f"{one.cpu:.3f}",
            f"{one.memory / 1e6:.0f}",
            f"{more.cpu:.3f}",
            f"{more.memory / 1e6:.1f}",
            *flows,
        )


def soak(media: Path, folder: Path, clips: list[str], minutes: float, in_cluster: bool) -> None:
    """Results and history are kept for a fifth of the time, and each kind of data may take 20 MB."""
    keeping = {"SCENEWATCH_KEEP_DAYS": str(minutes / 5 / 1440), "SCENEWATCH_KEEP_GB": "0.02"}
    start = clustered if in_cluster else alone
    with cameras(media, folder, clips) as urls, start(folder / "soak", keeping) as service:
        watching(service, urls)
        names = [*(f"{part} MB" for part in service.parts), *(f"{kind}, disk MB" for kind in service.disk())]
        table("Minute", *Spell.HEADINGS, *names)
        for number in range(1, 11):
            spell = Spell(service, 6 * minutes)
            memory = (f"{use.memory / 1e6:.0f}" for use in spell.use.values())
            disk = (f"{size / 1e6:.1f}" for size in service.disk().values())
            row(f"{number * minutes / 10:g}", *spell.cells(), *memory, *disk)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("media", type=Path)
    parser.add_argument("parts", nargs="*", metavar="PART", help="left out: all three")
    parser.add_argument("--cameras", type=int, help="default: 12, and 6 in a cluster")
    parser.add_argument("--clip", help="for every camera, in place of the mix")
    parser.add_argument("--seconds", type=float, default=60, help="for which each part measures")
    parser.add_argument("--soak", type=float, metavar="MINUTES", help="of `serve`, or with `cluster` of one")
    given = parser.parse_args()
    known = ("cameras", "latency", "cluster")
    if unknown := set(given.parts).difference(known):
        parser.error(f"there is no part {unknown.pop()!r}")

    def clips(usual: int) -> list[str]:
        return list(islice(cycle([given.clip] if given.clip else MIX), given.cameras or usual))

    if models := os.environ.get("SCENEWATCH_MODELS"):
        os.environ["SCENEWATCH_MODELS"] = str(Path(models).absolute())
    with TemporaryDirectory() as name:
        media, folder, parts = given.media, Path(name), given.parts or known
        if given.soak:
            in_cluster = "cluster" in given.parts
            return soak(media, folder, clips(6 if in_cluster else 12), given.soak, in_cluster)
        if "cameras" in parts:
            keeping_up(media, folder, clips(12), given.seconds)
        if "latency" in parts:
            low_latency(media, folder, given.seconds)
        if "cluster" in parts:
            costs(media, folder, clips(6), given.seconds)


if __name__ == "__main__":
    main()
