"""Speed and accuracy of tracking, beside Ultralytics: python benchmarks/tracking.py MEDIA [PART...]

The peer is `YOLO.track` with ByteTrack and the same weights. Each contender is a whole process, timed from
its start; models are converted and caches filled beforehand. MEDIA/video holds the clips that
tracking_runs.py names, and pets09-s2l1.gt.txt. All parts together take about 50 minutes on two cores.
"""

from __future__ import annotations

import argparse
import statistics
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path

import av
import matplotlib.pyplot as plt
import tracking_runs as runs
import yaml
from scenewatch import engine
from scenewatch.engine.batches import joined
from scenewatch.engine.needs import needs_of
from scenewatch.engine.running import prepare
from scenewatch.extractors.services import YOLO
from tables import row, table
from tracking_peer import exported
from tracking_runs import ACTIVE, DASHCAM, IDLE, PETS, Run
from tracking_scores import Rows, crossings, event_f1, filled, idf1, read_mot

CLIPS = [*ACTIVE, IDLE, DASHCAM]
OURS, PEER, STRIDED, DECODING = "scenewatch", "Peer, INT8", "Peer, INT8, `vid_stride`", "Decoding alone"

SCENE = {
    "size": [768, 576],
    "fps": 10,
    "lines": {f"x{x}": [[x, 0], [x, 576]] for x in (192, 384, 576)} | {"y288": [[0, 288], [768, 288]]},
    "zones": {"crossroads": [[250, 200], [600, 200], [600, 400], [250, 400]]},
}
COUNTS = """
REGISTER QUERY Lines MATCH (p:Person)-[x:CROSSES]->(l:Line) FROM camera WITHIN WINDOW(1000)
RETURN l.name AS place, count(x) AS n;
REGISTER QUERY Zones MATCH (p:Person)-[x:INSIDE]->(z:Zone) FROM camera WITHIN WINDOW(1000)
RETURN z.name AS place, count(x) AS n"""
TEN = [
    "(o:Person|Vehicle) FROM camera WITHIN WINDOW(10) RETURN count(o)",
    "(c:Car) FROM camera EMIT ONCE RETURN c.id",
    "(c:Car) FROM camera FOR 2 s EMIT ONCE RETURN c.id",
    "(t:Truck) FROM camera WITHIN WINDOW(60) RETURN count(t)",
    "(v:Vehicle) FROM camera WITHIN WINDOW(10) RETURN max_count(v)",
    "(a:Car)-[:LEFT_OF]->(b:Car) FROM camera WITHIN WINDOW(10) RETURN count(*)",
    "(a:Vehicle)-[:OVERLAP]-(b:Vehicle) FROM camera WITHIN WINDOW(10) RETURN count(*)",
    "(p:Person) WHERE NOT (p)-[:OVERLAP]-(:Bicycle) FROM camera WITHIN WINDOW(10) RETURN p.id",
    "(v:Vehicle) FROM camera WITHIN SLIDING_TIME_WINDOW(30, 5) RETURN avg(v.duration)",
    "(v:Vehicle) FROM camera WITHIN WINDOW(10) RETURN v.label, count(v)",
]


@cache
def our_stride(clip: Path) -> int:
    """Frames for each that our detector looks at, or holds."""
    plan = prepare(runs.COUNT.format(runs.PATTERNS["traffic"], ""), clip)
    source = plan.source("camera")
    return round(
        1 / joined(list(source.read(source.beginning(), needs_of(plan, ["camera"])))).analysed.mean()
    )


def contenders(original: Path, clip: Path, scratch: Path) -> dict[str, Callable[[], Run]]:
    model, stride = exported(original), our_stride(original)
    return {
        OURS: lambda: runs.ours(clip, scratch),
        "`--exact`": lambda: runs.ours(clip, scratch, "--exact"),
        "Peer, as installed": lambda: runs.peer(clip, scratch, YOLO.fetch()),
        PEER: lambda: runs.peer(clip, scratch, model),
        STRIDED: lambda: runs.peer(clip, scratch, model, stride),
        DECODING: lambda: runs.decoding(clip, scratch),
    }


def speed(videos: Path, scratch: Path, seconds: float, names: list[str] | None = None) -> None:
    ratios = []
    for clip in CLIPS:
        frames = runs.loop(videos / clip, seconds, looped := scratch / clip)
        chosen = contenders(videos / clip, looped, scratch)
        measured = {name: chosen[name]() for name in names or chosen}
        if not ratios:
            title = f"Clips of {seconds:g} s: frames/s (seconds, CPU seconds, peak MB)"
            table("Clip", *measured, "Times the peer", "Share of decoding's speed", title=title)
        ratios.append(measured[PEER].seconds / measured[OURS].seconds)
        cells = (
            f"{frames / run.seconds:.0f} ({run.seconds:.1f}, {run.cpu:.1f}, {run.megabytes:.0f})"
            for run in measured.values()
        )
        row(clip, *cells, f"{ratios[-1]:.1f}", f"{measured[DECODING].seconds / measured[OURS].seconds:.0%}")
    mean = statistics.geometric_mean(ratios[: len(ACTIVE)])
    print(f"\nGeometric mean over the clips with activity: {mean:.2f}")


def short(videos: Path, scratch: Path) -> None:
    speed(videos, scratch, 10)


def long(videos: Path, scratch: Path) -> None:
    speed(videos, scratch, 300, [OURS, PEER, STRIDED, DECODING])


def truth(videos: Path, scratch: Path) -> None:
    """Also draws out/speed.png."""
    clip, model = videos / PETS, exported(videos / PETS)
    known, stride = read_mot(clip.with_suffix(".gt.txt"), truth=True), our_stride(clip)
    measured = {
        "scenewatch": {
            "--exact": runs.ours(clip, scratch, "--exact", wanted="people"),
            "default": runs.ours(clip, scratch, wanted="people"),
            "accuracy = 'low'": runs.ours(clip, scratch, wanted="people", qos="accuracy = 'low'"),
        },
        "YOLO.track, OpenVINO INT8": {
            f"vid_stride {each}": runs.peer(clip, scratch, model, each, wanted="people")
            for each in sorted({1, stride, 2 * stride, 4 * stride})
        },
    }
    table("", "Frames/s", "IDF1", "Ids", "Crossings F1", title=f"{PETS}, whole. Our mean stride is {stride}")
    figure, plot = plt.subplots(figsize=(6.4, 3.6), layout="constrained")
    for family, members in measured.items():
        points = []
        for name, run in members.items():
            found = filled(run.tracks, 4 * stride)  # or the peer would have no boxes between its looks
            points.append((known[:, 0].max() / run.seconds, idf1(known, found)))
            scores = f"{points[-1][0]:.0f}", f"{points[-1][1]:.3f}", len(set(found[:, 1]))
            row(f"{family}, {name}", *scores, f"{agreement(clip, known, found)[0]:.3f}")
            plot.annotate(name, points[-1], (0, 6), textcoords="offset points", fontsize=8, ha="center")
        plot.plot(*zip(*points, strict=True), "o-", label=family)
    plot.set(xlabel="Frames/s, start-up included", ylabel="IDF1 on PETS 2009", ylim=(0, 1))
    plot.margins(x=0.1)
    plot.legend(loc="lower left")
    Path("out").mkdir(exist_ok=True)
    figure.savefig("out/speed.png", dpi=110)


def counts(videos: Path, scratch: Path) -> None:
    (scene := scratch / "scene.yaml").write_text(yaml.safe_dump({"sources": {"camera": SCENE}}))
    known, found = (
        {
            each["place"]: each["n"]
            for result in engine.run(COUNTS, source, scene=scene)
            for each in result.rows
        }
        for source in ((videos / PETS).with_suffix(".gt.txt"), videos / PETS)
    )
    table("From", *sorted(known), "All", title=f"Crossings and visits in {PETS}")
    for name, counted in (("Ground truth", known), ("Video", found)):
        row(name, *(counted.get(place, 0) for place in sorted(known)), sum(counted.values()))


def events(videos: Path, scratch: Path) -> None:
    """The last column is how well the detector agrees with itself, which a filter can hardly better."""
    headings = "Clip", "IDF1", "Crossings F1", "Crossings with `--exact`", "F1 of `--exact` in floating point"
    table(*headings, title="The default against `--exact`")
    ways = ["--exact"], [], ["--exact", "--model", str(YOLO.fetch())]
    for clip in (videos / name for name in CLIPS):
        exact, sparse, floating = (runs.ours(clip, scratch, *options).tracks for options in ways)
        score, count = agreement(clip, exact, sparse)
        row(
            clip.name,
            f"{idf1(exact, sparse):.3f}",
            f"{score:.3f}",
            count,
            f"{agreement(clip, exact, floating)[0]:.3f}",
        )


def queries(videos: Path, scratch: Path) -> None:
    table("Clip", "One query", "Ten", "Ratio", title="Clips of 60 s, in seconds")
    texts = [f"REGISTER QUERY Q{number} MATCH {text}" for number, text in enumerate(TEN)]
    for name in ACTIVE[:2]:
        runs.loop(videos / name, 60, clip := scratch / name)
        one, ten = (
            min(runs.run_query(";".join(some), clip, scratch).seconds for _ in range(2))
            for some in (texts[:1], texts)
        )
        row(name, f"{one:.1f}", f"{ten:.1f}", f"{ten / one:.2f}")


def agreement(clip: Path, known: Rows, found: Rows) -> tuple[float, int]:
    """The F1 of line crossings, to within 0.7 s, and how many are known."""
    with av.open(clip) as container:
        video = container.streams.video[0]
        size, rate = (video.width, video.height), float(video.average_rate or 1)
    expected = crossings(known, size)
    return event_f1(expected, crossings(found, size), 0.7 * rate), len(expected)


def main() -> None:
    parts = {part.__name__: part for part in (short, long, truth, counts, events, queries)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("media", type=Path)
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(parts)}; by default all")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        runs.ours(options.media / "video" / IDLE, Path(folder))
        for name in options.parts or parts:
            parts[name](options.media / "video", Path(folder))


if __name__ == "__main__":
    main()
