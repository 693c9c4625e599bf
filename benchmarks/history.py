"""The size of a day of history, and the time that Footfall takes over it: python benchmarks/history.py MEDIA

MEDIA holds video/pets09-s2l1.avi and video/highway.mp4. Each is tracked once, as a recording source would be,
and then repeated for a day. No two repeats share a number: each has its own ids, mirroring, zoom and shift,
and every box, confidence and timestamp has noise of its own. `--hours 1` makes a short trial.
"""

from __future__ import annotations

import argparse
import json
import os
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import yaml
from meter import Cost, by_command
from scenewatch.engine.batches import joined
from scenewatch.engine.history.content import standing_needs
from scenewatch.engine.history.store import History
from scenewatch.engine.scene import Scene, View
from scenewatch.engine.sources.opening import Opener
from scenewatch.extractors.home import home
from scenewatch.extractors.observations import SECOND, Floats, Observations
from tables import row, table

DAY = 86_400 * SECOND
MIDNIGHT = 20_574 * DAY
FOOTFALL = (Path(__file__).parent.parent / "examples" / "footfall" / "query.mepl").read_text()
NEEDS = standing_needs(has_frames=True, has_sound=False)
# Each clip with what is counted in it, and the line, in fractions.
CLIPS = {
    "pets09-s2l1.avi": ("Person", [[0.6, 0], [0.6, 1]]),
    "highway.mp4": ("Vehicle", [[0, 0.7], [1, 0.7]]),
}


def tracked(path: Path) -> Observations:
    source = Opener(Scene()).open(str(path), View())
    return replace(joined(list(source.read(source.beginning(), NEEDS))), size=source.size)


def rounded_like(values: Floats, model: Floats, steps: list[int]) -> Floats:
    """To as few digits as the tracker gave, and no fewer."""
    fitting = (step for step in steps if (np.round(model * step) / step == model).all())
    return np.round(values * step) / step if (step := next(fitting, 0)) else values


def repeats(clip: Observations, hours: float) -> Iterator[tuple[int, Observations]]:
    assert clip.size
    random, seen, (width, height) = np.random.default_rng(0), clip.objects, clip.size
    # A box that is held, because nothing moved, stays equal to the one before.
    _, same = np.unique(np.column_stack([seen.track.astype(int), seen.box]), axis=0, return_inverse=True)
    for number, start in enumerate(range(MIDNIGHT, MIDNIGHT + round(hours / 24 * DAY), clip.end)):
        box = seen.box
        if random.random() < 0.5:
            box = np.column_stack([width - box[:, 2], box[:, 1], width - box[:, 0], box[:, 3]])
        shift = np.tile(random.uniform(-0.03, 0.03, 2) * (width, height), 2)
        box = box * random.uniform(0.95, 1.05) + shift + random.normal(0, 0.3, box.shape)[same]
        confidence = np.clip(seen.confidence + random.normal(0, 0.02, len(seen))[same], 0.01, 1)
        objects = replace(
            seen,
            track=seen.track + number * (seen.track.max() + 1),
            box=rounded_like(box, seen.box, [1, 2, 4, 8, 16, 32]),
            confidence=rounded_like(confidence, seen.confidence, [100, 1000]),
        )
        times = start + clip.times + random.integers(0, 2000, len(clip.times))
        yield start, replace(clip, end=start + clip.end, times=times, objects=objects)


def footfall(folder: Path, label: str, line: list[list[float]]) -> tuple[Cost, int]:
    """What the whole command costs, and the crossings that it counts."""
    scene = folder / "scene.yaml"
    scene.write_text(yaml.safe_dump({"sources": {"shop": {"size": [1, 1], "lines": {"door": line}}}}))
    arguments = ["run", FOOTFALL.replace("Person", label), "shop", "--scene", scene]
    cost, results = by_command(arguments, os.environ | {"SCENEWATCH_HOME": str(folder)})
    return cost, sum(way["people"] for result in results for way in json.loads(result)["rows"])


def main(media: Path, hours: float) -> None:
    table(
        f"{hours:g} h of",
        "Objects at once",
        "Tracks",
        "Sightings",
        "MB",
        "Crossings",
        "Footfall: s / CPU s / MB",
    )
    for name, (label, line) in CLIPS.items():
        clip = tracked(media / "video" / name)
        with TemporaryDirectory() as temporary:
            folder, number = Path(temporary), 0
            (home() / "store").mkdir(parents=True, exist_ok=True)
            (folder / "store").symlink_to(home() / "store")  # what the embedded store caches to start quickly
            with closing(History(folder)) as history:
                recorder = history.recorder("shop", "benchmark", has_frames=True)
                for number, (start, batch) in enumerate(repeats(clip, hours), 1):
                    recorder.add(number, start, batch, NEEDS)
            megabytes = History(folder).recorded("shop").bytes / 1e6
            cost, crossings = footfall(folder, label, line)
        seen = clip.objects
        counts = (f"{count * number:,}" for count in (len(set(seen.track)), len(seen)))
        at_once = len(seen) / clip.analysed.sum()
        row(name, f"{at_once:.1f}", *counts, f"{megabytes:.1f}", f"{crossings:,}", cost)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("media", type=Path)
    parser.add_argument("--hours", type=float, default=24)
    main(**vars(parser.parse_args()))
