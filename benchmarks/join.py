"""SIMILAR_TO on copied clips, on real workers, and on simulated hosts: python benchmarks/join.py MEDIA

The clips are none of those on which the default score was chosen. The views that the workers join are made
up. Each worker is held to one core. `--trial` makes a short trial.
"""

from __future__ import annotations

import argparse
import os
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ["OPENBLAS_NUM_THREADS"] = "1"
ROOT = Path(__file__).resolve().parent.parent
sys.path[:0] = [str(ROOT / folder) for folder in ("scripts", "tests/engine", "tests/join")]

import local_servers  # noqa: E402
import neo4j_server  # noqa: E402
import numpy as np  # noqa: E402
from clips import montage  # noqa: E402
from scenewatch import engine  # noqa: E402
from scenewatch.engine.diffusion.choosing import SENDING, Meter, choose, overhead  # noqa: E402
from scenewatch.engine.diffusion.diffuser import Answers, Chooser, Diffuser, Here, Hosts  # noqa: E402
from scenewatch.engine.diffusion.host import Found, Parcel  # noqa: E402
from scenewatch.engine.diffusion.joining import MOST_VIEWS  # noqa: E402
from scenewatch.engine.diffusion.routing import Strategy, Streams, Windows  # noqa: E402
from scenewatch.extractors.observations import SECOND, Ints  # noqa: E402
from scenewatch.matcher.likeness import UNIT, no_pairs  # noqa: E402
from scenewatch.matcher.similarity import DEFAULT_SCORES  # noqa: E402
from tables import row, table  # noqa: E402
from trial_join import joined, made_up, workers_of  # noqa: E402

CLIPS = ("highway.mp4", "pets09-s2l1.avi", "cctv-idle-street.mp4", "hardhat-advert.mp4")
CLIP = 4  # seconds of each
COPIES = """REGISTER QUERY Copies MATCH (a:Shot)-[r:SIMILAR_TO {score: 0}]-(b:Shot) WHERE a.source = 'first'
FROM first, second WITHIN WINDOW(60)
RETURN (a.start + a.end) / 2 AS a, (b.start + b.end) / 2 AS b, r.score AS score"""

RATES, WINDOW, ROUND = (600, 300), 60, 4  # of the real workers' join

SIMULATED_RATES, SIMULATED_WINDOWS = (2000, 1000), (600 * SECOND, 300 * SECOND)
SEGMENT = 60 * SECOND
STANDS_FOR = 100  # views, each one that is simulated


def copies(media: Path, folder: Path, store: str, count: int) -> None:
    """The second video has the first one's clips in reverse, half a second on, smaller and in MPEG-4."""
    clips = [media / "video" / name for name in CLIPS[:count]]
    first = montage(folder / "first.mp4", [(clip, 1, 1 + CLIP) for clip in clips], (640, 360))
    late = [(clip, 1.5, 1.5 + CLIP) for clip in reversed(clips)]
    second = montage(folder / "second.avi", late, (320, 240), "mpeg4")
    scores = np.zeros((count, count))
    for result in engine.run(COPIES, {"first": first, "second": second}, store=store):
        for pair in result.rows:
            place = int(pair["a"] / CLIP), count - 1 - int(pair["b"] / CLIP)
            scores[place] = max(scores[place], pair["score"])
    least = min(DEFAULT_SCORES.values())
    title = f"Copies; a shot's default score is {least}."
    table(
        "Clip", "Score with its copy", "Best score with another clip", "Found, and nothing else", title=title
    )
    for n, (clip, own) in enumerate(zip(clips, scores, strict=True)):
        other = np.delete(own, n).max()
        row(clip.name, f"{own[n]:.2f}", f"{other:.2f}", "yes" if other < least <= own[n] else "NO")


def real(folder: Path, store: str, rounds: int) -> float:
    """Gives the comparisons a second of one worker."""
    seconds, windows = range(WINDOW, WINDOW + ROUND * (rounds + 1), ROUND), (WINDOW * SECOND,) * 2
    first, second = (made_up(rate, seconds.stop, side, looks=20_000) for side, rate in enumerate(RATES))
    rows, speeds, expected = [], [], []

    def measure(name: str, hosts: Hosts, chooser: Chooser = choose) -> None:
        diffuser = Diffuser(hosts, UNIT * 3 // 4, chooser)
        joined(diffuser, (first, second), seconds[:1], windows)  # which fills the windows
        before, began = (diffuser.arrived, diffuser.sent, diffuser.comparisons), time.perf_counter()
        pairs = joined(diffuser, (first, second), seconds[1:], windows)
        took = time.perf_counter() - began
        views, sent, compared = np.subtract((diffuser.arrived, diffuser.sent, diffuser.comparisons), before)
        expected.append((pairs["tail"].tolist(), pairs["head"].tolist()))
        assert expected[-1] == expected[0], "the pairs differ from those of one process"
        speeds.append(compared / took)
        figures = f"{views / took:,.0f}", f"{compared / took / 1e6:.1f}", f"{sent / views:.2f}", len(pairs)
        rows.append([name, named(diffuser.strategy), *figures])

    measure("this process", Here())
    with ExitStack() as stack:
        broker = stack.enter_context(local_servers.redis(folder)).url
        workers = stack.enter_context(workers_of(broker))
        for count, core in enumerate(sorted(os.sched_getaffinity(0))[:2], 1):
            command = [
                "taskset",
                "-c",
                str(core),
                str(Path(sys.executable).with_name("scenewatch")),
                "worker",
            ]
            stack.enter_context(
                local_servers.Server(
                    [*command, "--broker", broker, "--store", store],
                    folder / f"worker-{count}.log",
                    lambda count=count: sum(name.startswith("worker") for name in workers.names()) == count,
                )
            )
            measure(f"{count} worker{'s' * (count > 1)}", workers)
        measure(f"{len(workers.names())} workers, held to CSP", workers, always(SEGMENT * 4))
    title = f"Real: {RATES[0]} and {RATES[1]} views a second, windows of {WINDOW} s, rounds of {ROUND} s."
    headings = "Hosts", "Strategy", "Views/s", "Million comparisons/s", "Sent for each view", "Pairs"
    table(*headings, title=title, rows=rows)
    return speeds[1]


def always(segment: int | None) -> Chooser:
    return lambda *_: Strategy(0, segment)


def named(strategy: Strategy | None) -> str:
    assert strategy
    return strategy.name + (f", {strategy.segment / SECOND:.0f} s" if strategy.segment else "")


def comparisons(times: Sequence[Ints], since: int, windows: Windows) -> int:
    count = 0
    for side, (own, other) in enumerate((times, times[::-1])):
        new = own[own >= since]
        count += (
            np.searchsorted(other, new + side) - np.searchsorted(other, new - windows[1 - side], "right")
        ).sum()
    return int(count)


class Simulated:
    """Hosts that only count. A round lasts for all its sending, and then for its busiest host."""

    def __init__(self, count: int) -> None:
        self._held = {str(number): [np.empty(0, np.int64)] * 2 for number in range(count)}
        self.busy = 0  # in the time of one comparison

    def names(self) -> Sequence[str]:
        return list(self._held)

    def send(self, parcels: Mapping[str, Parcel]) -> Answers:
        found = []
        for name, parcel in parcels.items():
            held = [
                np.append(old, new["time"]) for old, new in zip(self._held[name], parcel.views, strict=True)
            ]
            found.append(Found(no_pairs(), comparisons(held, parcel.since, parcel.windows)))
            self._held[name] = [
                own[own > parcel.until - w] for own, w in zip(held, parcel.windows, strict=True)
            ]
        self.busy += sum(len(part) for each in parcels.values() for part in each.views) * STANDS_FOR * SENDING
        self.busy += max(each.comparisons for each in found) * STANDS_FOR**2
        return lambda: found


def chosen(meter: Meter, *rest: object) -> Strategy:
    return choose(replace(meter, counts=tuple(count * STANDS_FOR for count in meter.counts)), *rest)


def simulate(views: Streams, hosts: int, seconds: range, chooser: Chooser) -> tuple[Diffuser, float, float]:
    """Also the extra views, and the time of so many comparisons, for each second of the streams."""
    diffuser = Diffuser(simulated := Simulated(hosts), 0, chooser)
    joined(diffuser, views, range(seconds.start - 60, seconds.start, 60), SIMULATED_WINDOWS)
    diffuser.sent = diffuser.arrived = diffuser.comparisons = simulated.busy = 0
    joined(diffuser, views, seconds, SIMULATED_WINDOWS)
    length = seconds.stop - seconds.start
    return diffuser, (diffuser.sent - diffuser.arrived) * STANDS_FOR / length, simulated.busy / length


def simulation(speed: float, sizes: Sequence[int]) -> None:
    """Rounds are the longest that the engine makes, as they are when a join has fallen behind."""
    overheads, speeds = [], []
    first, second = (made_up(rate / STANDS_FOR, 4000, side) for side, rate in enumerate(SIMULATED_RATES))

    def needed(seconds: range) -> int:
        times = [each["time"][each["time"] < seconds.stop * SECOND] for each in (first, second)]
        return comparisons(times, seconds.start * SECOND, SIMULATED_WINDOWS)

    for hosts in sizes:
        span = MOST_VIEWS * hosts // SIMULATED_RATES[0]
        seconds = range(1200, 1200 + 2400 // span * span, span)
        choosers = always(None), always(SEGMENT), chosen
        runs = [simulate((first, second), hosts, seconds, chooser) for chooser in choosers]
        ssp, csp = (
            overhead(Strategy(0, t), SIMULATED_RATES, SIMULATED_WINDOWS, hosts) for t in (None, SEGMENT)
        )
        overheads.append([hosts, *(f"{figure:,.0f}" for figure in (runs[0][1], ssp, runs[1][1], csp))])
        assert {run[0].comparisons for run in runs} == {needed(seconds)}, "a pair is missing or doubled"
        paces, last = [f"{speed / busy:.2f}" for _, _, busy in runs], runs[2][0]
        share = f"{last.comparisons / needed(seconds):.0%}"
        speeds.append([hosts, f"{span} s", *paces, named(last.strategy), share])

    # Keeping a share of each stream at random leaves its square of the comparisons.
    seconds, generator = range(1200, 3600, 10), np.random.default_rng(2)
    kept = min(speed / (needed(seconds) * STANDS_FOR**2 / 2400), 1) ** 0.5
    one, other = (each.take(generator.random(len(each)) < kept) for each in (first, second))
    shedder, _, busy = simulate((one, other), 1, seconds, always(None))
    figures = f"{speed / busy:.2f}", f"sheds {1 - kept:.0%}", f"{shedder.comparisons / needed(seconds):.1%}"
    speeds.append([1, "10 s", "", "", *figures])

    rates, windows = SIMULATED_RATES, [window // SECOND for window in SIMULATED_WINDOWS]
    title = (
        f"Simulated: {rates[0]} and {rates[1]} views a second, windows of {windows[0]} and {windows[1]} s.\n"
        f"Extra views a second. Segments last {SEGMENT // SECOND} s; CSP's theory is capped by SSP's."
    )
    table("Hosts", "SSP", "(k-1)r", "CSP", "r(W1+W2)/T", title=title, rows=overheads)
    title = "Simulated: seconds of the streams joined in a second, by hosts as quick as one real worker."
    table("Hosts", "Rounds", "SSP", "CSP", "As chosen", "Choice", "Pairs compared", title=title, rows=speeds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("media", type=Path)
    parser.add_argument("--trial", action="store_true")
    given = parser.parse_args()
    with TemporaryDirectory() as folder, ExitStack() as stack:
        store = os.environ.get("SCENEWATCH_TEST_NEO4J") or stack.enter_context(neo4j_server.running())
        copies(given.media, Path(folder), store, 2 if given.trial else len(CLIPS))
        speed = real(Path(folder), store, 2 if given.trial else 20)
    simulation(speed, (4, 64) if given.trial else (4, 16, 64, 256))


if __name__ == "__main__":
    main()
