"""Accuracy and speed of hard hats, falls and faces: python benchmarks/vision.py MEDIA [--faces FOLDER]

MEDIA holds hardhats/test.zip (YOLO layout), and video/ with falls.csv (`file,falls,start_s,end_s`), the clips
that it lists and those in ORDINARY. FOLDER holds a sub-folder of at least four portraits for each person.
"""

from __future__ import annotations

import argparse
import csv
import shutil
import tempfile
import time
import zipfile
from collections.abc import Iterator
from pathlib import Path

import av
import numpy as np
from PIL import Image
from scenewatch.engine import Result, run
from scenewatch.engine.scene import Scene, View
from scenewatch.extractors.detections import iou
from scenewatch.extractors.gallery import examples
from scenewatch.extractors.home import home
from scenewatch.matcher.store import Store, open_store
from tables import row, table

ORDINARY = ("pets09-s2l1.avi", "room-one-by-one.mp4", "hardhat-advert.mp4")  # nobody falls, fights or greets
EXAMPLES = 3  # gallery pictures for each name

HATS = """
REGISTER QUERY Boxes MATCH (h:Hat) OR (n:Not_Hat) FROM camera RETURN h.bounding_box, n.bounding_box;
REGISTER QUERY Compliance MATCH (h:Hat) OR (n:Not_Hat) FROM camera
RETURN count(DISTINCT h) > 0 AND count(DISTINCT n) = 0 AS compliant
"""
FALLS = "REGISTER QUERY FALLS MATCH (p:Person)-[r:FALLS]->(p) FROM camera EMIT ONCE RETURN r.start AS at"
GESTURES = """
REGISTER QUERY HANDSHAKE MATCH (a:Person)-[r:HANDSHAKE]-(b:Person) FROM camera EMIT ONCE RETURN r.start;
REGISTER QUERY PUNCH MATCH (a:Person)-[r:PUNCH]->(b:Person) FROM camera EMIT ONCE RETURN r.start
"""
FACES = "REGISTER QUERY Faces MATCH (f:Face) FROM camera RETURN {}"
Row = tuple[str, str]


def f_score(right: int, found: int, true: int) -> str:
    precision, recall = right / max(found, 1), right / true
    return f"{2 * right / (found + true):.3f} (precision {precision:.3f}, recall {recall:.3f})"


def rows_of(results: list[Result], query: str) -> list[tuple[int, dict]]:
    """Each with the second in which its window starts, which in a folder is the picture's number."""
    return [(int(result.start), row) for result in results if result.query == query for row in result.rows]


def hats(archive: Path, scratch: Path, store: Store) -> Iterator[Row]:
    with zipfile.ZipFile(archive) as packed:
        packed.extractall(scratch)
    pictures = sorted((scratch / "images").iterdir())
    results = list(run(HATS, [scratch / "images"], store=store))
    unmatched, compliant = [], []
    for picture in pictures:
        labels = np.loadtxt(scratch / "labels" / f"{picture.stem}.txt", ndmin=2)
        with Image.open(picture) as opened:
            size = np.array(opened.size)
        centre, half = labels[:, 1:3] * size, labels[:, 3:] * size / 2
        unmatched.append([np.hstack([centre - half, centre + half])[labels[:, 0] == kind] for kind in (0, 1)])
        compliant.append(not labels[:, 0].any())
    true = sum(len(boxes) for kinds in unmatched for boxes in kinds)

    found, right = rows_of(results, "Boxes"), 0
    for number, boxes in found:
        [(kind, box)] = [(kind, box) for kind, box in enumerate(boxes.values()) if box]
        overlap = iou(np.array([box]), unmatched[number][kind])[0]
        if overlap.max(initial=0) >= 0.5:
            unmatched[number][kind] = np.delete(unmatched[number][kind], overlap.argmax(), axis=0)
            right += 1
    yield f"Hats: box F1 at IoU 0.5, {true} heads", f_score(right, len(found), true)
    agreed = sum(row["compliant"] == compliant[number] for number, row in rows_of(results, "Compliance"))
    yield f"Hats: compliance answer right, {len(pictures)} pictures", f"{agreed / len(pictures):.1%}"


def falls(videos: Path, store: Store) -> Iterator[Row]:
    with (videos / "falls.csv").open() as file:
        clips = list(csv.DictReader(file))
    right = found = 0
    for clip in clips:
        times = [
            row["at"] for _, row in rows_of(list(run(FALLS, [videos / clip["file"]], store=store)), "FALLS")
        ]
        found += len(times)
        right += clip["falls"] == "1" and any(
            float(clip["start_s"]) <= t <= float(clip["end_s"]) for t in times
        )
    true = sum(int(clip["falls"]) for clip in clips)
    yield f"Falls: F-score, {true} falls in {len(clips)} clips", f_score(right, found, true)
    results = [
        result for name in ORDINARY for result in run(f"{FALLS};{GESTURES}", [videos / name], store=store)
    ]
    counts = ", ".join(f"{len(rows_of(results, rule))} {rule}" for rule in ("FALLS", "HANDSHAKE", "PUNCH"))
    yield f"Pose: false alarms in {len(ORDINARY)} ordinary videos", counts


def faces(folder: Path, scratch: Path, store: Store) -> Iterator[Row]:
    """Every other person is in the gallery, and the rest are strangers."""
    gallery, visitors = scratch / "gallery", scratch / "visitors"
    visitors.mkdir()
    truth: list[str | None] = []
    for number, (name, paths) in enumerate(examples(folder).items()):
        known = number % 2 == 0
        for index, path in enumerate(paths):
            if known and index < EXAMPLES:
                (gallery / name).mkdir(parents=True, exist_ok=True)
                shutil.copy(path, gallery / name)
            else:
                shutil.copy(path, visitors / f"{len(truth)}{path.suffix}")
                truth.append(name if known else None)
    scene = Scene(defaults=View(gallery=gallery))
    rows = rows_of(list(run(FACES.format("f.name AS name"), [visitors], scene=scene, store=store)), "Faces")
    named = [(truth[number], row["name"]) for number, row in rows if row["name"]]
    strangers = truth.count(None)
    members = len(truth) - strangers
    yield "Faces: portraits in which one is found", f"{len(dict(rows))} of {len(truth)}"
    yield "Names: known people named rightly", f"{sum(who == name for who, name in named)} of {members}"
    yield (
        "Names: known people misnamed",
        f"{sum(who not in (name, None) for who, name in named)} of {members}",
    )
    yield "Names: strangers given a name", f"{sum(who is None for who, _ in named)} of {strangers}"


def speeds(videos: Path, store: Store) -> Iterator[Row]:
    for service, query, name in (
        ("Hats", HATS, "hardhat-advert.mp4"),
        ("Pose", FALLS, "room-one-by-one.mp4"),
        ("Faces", FACES.format("f.id"), "hardhat-advert.mp4"),
    ):
        with av.open(videos / name) as container:
            frames = container.streams.video[0].frames
        seconds = []
        for _ in range(2):  # the first run may have a model to convert
            began = time.perf_counter()
            list(run(query, [videos / name], store=store))
            seconds.append(time.perf_counter() - began)
        yield f"{service}: frames a second on {name}, store already open", f"{frames / seconds[-1]:.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("media", type=Path)
    parser.add_argument("--faces", type=Path, metavar="FOLDER")
    arguments = parser.parse_args()
    videos = arguments.media / "video"
    table("Measure", "Result")
    with tempfile.TemporaryDirectory() as scratch, open_store(None, home()) as store:
        for part in (
            hats(arguments.media / "hardhats" / "test.zip", Path(scratch), store),
            falls(videos, store),
            faces(arguments.faces, Path(scratch), store) if arguments.faces else (),
            speeds(videos, store),
        ):
            for measure, result in part:
                row(measure, result)


if __name__ == "__main__":
    main()
