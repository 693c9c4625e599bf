"""What each part of the frame filter saves, and what it costs in events: python benchmarks/filters.py MEDIA

The five clips with activity are read once for each row, up to the tracker's output. Parts are switched off
by patching, as users have no switch for them. Crossings are those of tracking.py.
"""

from __future__ import annotations

import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

import numpy as np
import yaml
from scenewatch.engine.batches import joined
from scenewatch.engine.needs import needs_of
from scenewatch.engine.running import prepare
from scenewatch.engine.vidwin import mapper, seeing, steering
from scenewatch.extractors.detectors import default_detector
from scenewatch.extractors.observations import SECOND
from scenewatch.extractors.services import YOLO
from tables import row, table
from tracking_runs import ACTIVE, COUNT, PATTERNS
from tracking_scores import Rows, crossings, event_f1, tracks

SCENE = {"size": [100, 100], "zones": {"corner": [[0, 60], [30, 60], [30, 100], [0, 100]]}}
ALL = PATTERNS["traffic"]


class Setting(NamedTuple):
    query: str = COUNT.format(ALL, "")
    patches: tuple[Any, ...] = ()
    model: str | None = None
    comparable: bool = True  # it follows everything, everywhere


def settings() -> dict[str, Setting]:
    sight = steering.sight
    whole = patch.object(steering, "sight", lambda *given: steering.Sight(sight(*given).side))
    unpacked = patch.object(default_detector(), "packs", False)
    present = f"REGISTER QUERY Any MATCH {ALL} FROM camera WITHIN WINDOW(60) RETURN count(o) > 0"
    return {
        "Every frame": Setting(COUNT.format(ALL, "WITH_QOS accuracy = 'high'")),
        "Motion gate and steered rate": Setting(patches=(whole, unpacked)),
        "and packed regions": Setting(patches=(patch.object(steering, "_COARSEST", 1),)),
        "and resizing: the default": Setting(),
        "The default without the spatial mapper": Setting(patches=(patch.object(mapper, "_MEMORY", 0),)),
        "The default without INT8": Setting(model=YOLO.name),
        "`accuracy = 'low'`": Setting(COUNT.format(ALL, "WITH_QOS accuracy = 'low'")),
        "`edge_cpu_usage = 3%`": Setting(COUNT.format(ALL, "WITH_QOS edge_cpu_usage = 3%")),
        "A query on one zone": Setting(COUNT.format(f"{ALL}-[:INSIDE]->(:Zone)", ""), comparable=False),
        "A query on presence (the cache)": Setting(present, comparable=False),
    }


def read(setting: Setting, clip: Path, scene: Path) -> tuple[Rows, float]:
    """The crossings, and the frames in which two agree."""
    plan = prepare(setting.query, clip, scene=scene, model=setting.model)
    source = plan.source("camera")
    batch = joined(list(source.read(source.beginning(), needs_of(plan, ["camera"]))))
    assert source.size
    return crossings(tracks(batch), source.size), 0.7 * SECOND * len(batch.times) / batch.end


def main() -> None:
    clips, exact = [Path(sys.argv[1]) / "video" / name for name in ACTIVE], []
    table("Filter", "Looks", "Model megapixels", "CPU seconds", "Crossings F1")
    with tempfile.TemporaryDirectory() as folder:
        (scene := Path(folder) / "scene.yaml").write_text(yaml.safe_dump({"sources": {"camera": SCENE}}))
        for name, setting in settings().items():
            with ExitStack() as patches:
                for each in setting.patches:
                    patches.enter_context(each)
                read(Setting(model=setting.model), clips[1], scene)  # compiles the model
                pixels, see, began = [], seeing.see, time.process_time()

                def counted(
                    extraction: Any, look: Any, picture: Any, pixels: Any = pixels, see: Any = see
                ) -> Any:
                    pixels.append(look.pixels)
                    return see(extraction, look, picture)

                patches.enter_context(patch.object(seeing, "see", counted))
                found = [read(setting, clip, scene) for clip in clips]
                spent = time.process_time() - began
            exact = exact or found
            pairs = [(known, got, slack) for (known, slack), (got, _) in zip(exact, found, strict=True)]
            score = np.average(
                [event_f1(*pair) for pair in pairs], weights=[len(a) + len(b) for a, b, _ in pairs]
            )
            cells = (
                len(pixels),
                f"{sum(pixels) / 1e6:.0f}",
                f"{spent:.0f}",
                f"{score:.3f}" * setting.comparable,
            )
            row(name, *cells)


if __name__ == "__main__":
    main()
