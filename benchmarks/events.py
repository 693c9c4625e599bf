"""How fast a service with a million stored results answers over HTTP: python benchmarks/events.py

It takes about two minutes, and 1 GB of temporary disk. `--results 20000` makes a short trial.
"""

from __future__ import annotations

import argparse
import random
import statistics
import sys
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from scenewatch.engine import Result
from scenewatch.engine.archive.event_store import EventStore
from scenewatch.matcher.evidence import Evidence
from tables import row, table

ROOT = Path(__file__).resolve().parent.parent
sys.path += [str(ROOT / "scripts"), str(ROOT / "tests")]

from serving import Served  # noqa: E402

DAY, DAYS = 86_400, 29
BEGIN = round(time.time()) - DAYS * DAY  # so that retention takes none
QUERIES, SOURCES = 20, 12


def result(number: int, start: float, chance: random.Random) -> Result:
    """Each query is half as frequent as the one before. The evidence is a person who crosses a line."""
    query = min(int(chance.expovariate(0.693)), QUERIES - 1)
    source = f"camera{chance.randrange(SOURCES)}"
    span = {"start": start, "end": start + 1, "duration": 1.0, "started": True, "ended": True}
    person = {"id": number, "label": "person", "bounding_box": [chance.uniform(0, 640) for _ in range(4)]}
    evidence = Evidence(
        [
            {"key": number, "kind": "Object", "source": source, **person, **span},
            {"key": 1 << 38, "kind": "Line", "source": source, "name": "door", **span},
        ],
        [{"key": 1 << 39, "tail": number, "head": 1 << 38, "type": "CROSSES", **span}],
    )
    rows = [{"way": chance.choice(["in", "out"]), "people": chance.randrange(1, 9)}]
    name = f"{chance.getrandbits(96):024x}"
    return Result(name, f"Query{query}", (source,), start, start + 1, 0.8, rows, evidence=evidence)


def fill(path: Path, total: int) -> int:
    """Gives the bytes that they take."""
    chance, now = random.Random(0), float(BEGIN)
    with closing(EventStore(path, lambda: now)) as events:
        for first in range(0, total, 5000):
            numbers = range(first, min(first + 5000, total))
            now = BEGIN + DAYS * DAY * numbers.stop / total
            events.add(result(n, BEGIN + DAYS * DAY * n / total, chance) for n in numbers)
        return events.size


def timed(served: Served, name: str, path: str, **params: object) -> None:
    taken = []
    for _ in range(7):
        began = time.perf_counter()
        answer = served.ask("GET", path, params=params)
        taken.append(1000 * (time.perf_counter() - began))
    found = len(answer["events"]) if "events" in answer else ""
    row(name, found, f"{statistics.median(taken):.1f}", f"{max(taken):.1f}")


def main(total: int) -> None:
    selections = {
        "all": {},
        "all, by window": {"clock": "window"},
        "the commonest query": {"query": "Query0"},
        "a rare query": {"query": "Query13"},
        "one source": {"source": "camera3"},
        "one source on the first day": {"source": "camera3", "since": BEGIN, "until": BEGIN + DAY},
    }
    with TemporaryDirectory() as folder:
        Path(folder, "home").mkdir()
        size = fill(Path(folder, "home", "events.sqlite"), total)
        table(f"{total:,} results, {size / 1e6:.0f} MB", "Listed", "Median ms", "Slowest ms")
        with Served(Path(folder)) as served:
            for name, selection in selections.items():
                timed(served, f"The list: {name}", "/events", limit=100, **selection)
            timed(served, "The list: from the middle", "/events", limit=100, before=total // 2)
            for name, selection in selections.items():
                timed(served, f"Timeline: {name}", "/events/timeline", **selection)
            timed(served, "Chart of the commonest query", "/events/series", query="Query0")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("media", nargs="?", help="not used")
    parser.add_argument("--results", type=int, default=1_000_000)
    main(parser.parse_args().results)
