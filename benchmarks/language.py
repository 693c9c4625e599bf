"""The matcher's speed and the graph's size: python benchmarks/language.py MEDIA

MEDIA holds video/pets09-s2l1.gt.txt.
"""

from __future__ import annotations

import re
import sys
import time
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from meter import by_command
from scenewatch.engine import run
from scenewatch.engine.pipeline import Pipeline
from scenewatch.engine.running import prepare
from scenewatch.engine.scene import Scene, View
from scenewatch.extractors.home import home
from scenewatch.matcher.store import Store, open_store
from street import frames, write_lines, write_scene
from tables import row, table

HOUR = 3600
JOBS = {
    path.parent.name: re.sub(r"FROM \w+(, \w+)*", "FROM street", path.read_text())
    for path in sorted((Path(__file__).parent.parent / "examples").glob("*/query.mepl"))
    if (path.parent / "scene.yaml").exists() and "gallery" not in (path.parent / "scene.yaml").read_text()
}
JOBS = {name: re.sub(r"OUTPUT \w+", "", text) for name, text in JOBS.items()}  # observations have no pixels


def hundred_queries() -> str:
    """Ten patterns, each under ten windows and clauses."""
    patterns = [
        "(p:Person)-[:INSIDE]->(:Zone {name: 'drive'})",
        "(p:Vehicle)-[x:CROSSES]->(:Line {name: 'door'}) WHERE x.direction = 'in'",
        "(p:Car {color: 'red'})",
        "(p:Car)-[:LEFT_OF]->(:Person)",
        "(p:Person)-[:CLOSE_TO {distance: 2 m}]-(v:Vehicle) WHERE v.speed > 5 km/h",
        "(p:Person) WHERE NOT (p)-[:OVERLAP_TOP]-(:Hat)",
        "(p:Car), (t:Truck) WHERE SEQ(t, p)",
        "(p:Person)-[a:CROSSES]->(:Line {name: 'west'}), (p)-[b:CROSSES]->(:Line {name: 'east'}) "
        "WHERE SEQ(a, b)",
        "(p:Vehicle)-[:PASS_BY]->(:Person)",
        "(p:Suitcase) WHERE NOT (p)-[:NEAR]-(:Person)",
    ]
    endings = [
        "EMIT ONCE RETURN p.id",
        "FOR 5 s EMIT ONCE RETURN p.id, p.color",
        "EMIT ON CHANGE RETURN count(DISTINCT p) AS n",
        "COOLDOWN 1 min RETURN p.id",
        "WITHIN TUMBLING_TIME_WINDOW(1) RETURN count(p) AS n",
        "WITHIN TUMBLING_TIME_WINDOW(10) RETURN DISTINCT p.id, p.speed",
        "WITHIN TUMBLING_TIME_WINDOW(15 min) RETURN max_count(p) AS most",
        "WITHIN SLIDING_TIME_WINDOW(30, 1) EMIT ONCE RETURN p",
        "WITHIN SLIDING_TIME_WINDOW(60, 10) RETURN p.color, count(DISTINCT p) AS n",
        "WITHIN TUMBLING_COUNT_WINDOW(50) WITH_QOS confidence > 70% RETURN collect(DISTINCT p.id) AS ids",
    ]
    pairs = enumerate(product(patterns, endings))
    return "\n".join(
        f"REGISTER QUERY Q{n} MATCH {pattern} FROM street {ending};" for n, (pattern, ending) in pairs
    )


def speed(name: str, query: str, file: Path, seconds: int, scene: Path, store: Store) -> None:
    began = time.perf_counter()
    results = sum(1 for _ in run(query, {"street": file}, scene=scene, store=store))
    taken = time.perf_counter() - began
    row(name, f"{results:,}", f"{taken:.2f}", f"{seconds / taken:,.0f}")


def graph_size(truth: Path, store: Store) -> None:
    query = "REGISTER QUERY Size MATCH (a:Person)-[r:LEFT_OF]->(b:Person) FROM pets RETURN count(r)"
    pipeline = Pipeline(prepare(query, {"pets": truth}, scene=Scene(sources={"pets": View(fps=10)})), store)
    while not pipeline.is_over:
        pipeline.step()
    (mirror,) = pipeline.mirrors.values()
    rows = np.loadtxt(truth, delimiter=",")
    centres = [
        rows[rows[:, 0] == frame, 2] + rows[rows[:, 0] == frame, 4] / 2 for frame in np.unique(rows[:, 0])
    ]
    edges = sum(int((x[:, None] < x).sum()) for x in centres)
    table(truth.name, "One graph per frame", "Ours", "Saved")
    for name, each, ours in (
        ("Nodes", len(rows), mirror.nodes_written),
        ("LEFT_OF edges", edges, mirror.edges_written),
    ):
        row(name, f"{each:,}", f"{ours:,}", f"{1 - ours / each:.2%}")


def main(media: Path) -> None:
    with TemporaryDirectory() as name, open_store(None, home() / "store") as store:
        scene, minute, hour, ten, crowd = (
            Path(name, file)
            for file in ("scene.yaml", "minute.jsonl", "hour.jsonl", "ten.jsonl", "crowd.jsonl")
        )
        write_scene(scene, ["street"])
        for file, seconds, at_once in (
            (minute, 60, 8),
            (hour, HOUR, 8),
            (ten, 10 * HOUR, 8),
            (crowd, 60, 200),
        ):
            write_lines(file, frames(seconds, at_once))
        list(run(JOBS["footfall"], {"street": minute}, scene=scene, store=store))  # start-up

        table("Observations at 10 frames/s", "Results", "Seconds", "Times real time")
        for job, query in JOBS.items():
            speed(f"{job}: an hour, 8 objects", query, hour, HOUR, scene, store)
        speed("100 queries together: an hour, 8 objects", hundred_queries(), hour, HOUR, scene, store)
        speed(
            "The ten jobs together: a minute, 200 objects", "\n".join(JOBS.values()), crowd, 60, scene, store
        )
        everyone = (
            "REGISTER QUERY All MATCH (a)-[r:LEFT_OF]->(b) FROM street WITHIN WINDOW(10) RETURN count(r)"
        )
        speed(
            "LEFT_OF between all, in 10 s windows: a minute, 200 objects", everyone, crowd, 60, scene, store
        )
        graph_size(media / "video" / "pets09-s2l1.gt.txt", store)
        store.close()

        table("The ten jobs together, by the command", "Seconds", "Peak MB")
        for length, file in (("1 hour", hour), ("10 hours", ten)):
            cost, _ = by_command(["run", "\n".join(JOBS.values()), f"street={file}", "--scene", scene])
            row(length, f"{cost.seconds:.1f}", f"{cost.megabytes:.0f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
