"""Ultralytics weights as a detector: run by OpenVINO on a CPU, and by torch on CUDA."""

from __future__ import annotations

import json
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from . import quantising
from .detections import Detections, Picture, column, distinct, ranked
from .models import ModelError, converted, digest
from .pictures import PADDING, resize
from .runtime import STRIDE, Network, canvas, export, has_cuda, on_cpu, on_cuda
from .tracker import WEAKEST

_MOST_CANDIDATES = 2000


class Yolo:
    """Loads without torch once the weights have been converted."""

    def __init__(self, weights: Path, *, quantised: bool = False) -> None:
        if weights.suffix != ".pt":
            raise ModelError(f"{weights} is not a .pt file of Ultralytics weights")
        folder = converted(f"{weights.stem}-{digest(weights)[:16]}-v2", partial(_convert, weights))
        facts = json.loads((folder / "facts.json").read_text())
        self.finds_boxes: bool = facts["finds_boxes"]
        self.labels: tuple[str, ...] = tuple(facts["labels"])
        self.attributes = ("second_label", "keypoints") if facts["keypoints"] else ("second_label",)
        self._keypoints: list[int] | None = facts["keypoints"]
        self.side: int = facts["side"]
        self._queries: bool = facts["queries"]
        self._names = column(self.labels)
        self.packs = not self._queries and not self._keypoints
        if quantised and quantising.GAINS and not has_cuda():
            folder = converted(f"{folder.name}-int8-v1", partial(quantising.quantise, folder))
        self._network: Network = on_cuda(lambda: _load(weights)[0]) if has_cuda() else on_cpu(folder)

    def __call__(self, picture: Picture) -> Detections:
        return self._detect(picture, self.side)

    def glance(self, picture: Picture) -> Detections:
        """At half the resolution, for a quarter of the work."""
        return self._detect(picture, self.side if self._queries else self.side // 2)

    def as_it_is(self, sheet: Picture) -> Detections:
        """On a picture whose sides are multiples of the stride, at its own scale."""
        return self._read(sheet, (0, 0), 1, sheet.shape[1::-1])

    def classify(self, crop: Picture) -> str:
        return self.labels[int(self._network(resize(crop, self.side, self.side))[0].argmax())]

    def _detect(self, picture: Picture, side: int) -> Detections:
        height, width = picture.shape[:2]
        scale = side / max(height, width)
        across = side if self._queries else canvas(min(height, width) * scale, side)
        scale = min(scale, across / min(height, width))
        fitted = resize(picture, max(1, round(width * scale)), max(1, round(height * scale)))
        spare_y, spare_x = np.subtract(
            (across, side) if width > height else (side, across), fitted.shape[:2]
        ).tolist()
        left, top = spare_x // 2, spare_y // 2
        padded = cv2.copyMakeBorder(
            fitted, top, spare_y - top, left, spare_x - left, cv2.BORDER_CONSTANT, value=(PADDING,) * 3
        )
        return self._read(padded.view(np.uint8), (left, top), scale, (width, height))

    def _read(
        self, padded: Picture, corner: tuple[int, int], scale: float, size: tuple[int, ...]
    ) -> Detections:
        # One column for each candidate: centre and size, a score for each class, then any keypoints.
        output = self._network(padded)[0][0]
        classes = slice(4, 4 + len(self.labels))
        best = output[classes].max(axis=0)
        chosen = np.flatnonzero(best >= WEAKEST)
        chosen = chosen[np.argsort(-best[chosen], kind="stable")[:_MOST_CANDIDATES]]
        rows = output[:, chosen].T.astype(np.float64)
        centre, half = rows[:, :2] - corner, rows[:, 2:4] / 2
        box = np.clip(np.hstack([centre - half, centre + half]) / scale, 0, size * 2)

        kept = distinct(box, best[chosen], self._names[rows[:, classes].argmax(axis=1)])
        rows, box = rows[kept], box[kept]
        found = ranked(box, rows[:, classes], self._names)
        if self._keypoints:
            points = rows[:, classes.stop :].reshape(len(rows), *self._keypoints)
            points[..., :2] = (points[..., :2] - corner) / scale
            found.attributes["keypoints"] = column(list(points))
        return found


@cache
def load_yolo(weights: Path, *, quantised: bool = False) -> Yolo:
    return Yolo(weights, quantised=quantised)


def _load(weights: Path) -> tuple[Any, dict[str, Any]]:
    """A torch module from RGB in 0..1 to one column for each candidate, and the facts needed to read it."""
    import torch
    from ultralytics import YOLO

    try:
        with _plainly_named(weights) as link:
            loaded = YOLO(link)
    except Exception as error:  # unpickling fails in any number of ways
        raise ModelError(
            f"{weights} is not a file of Ultralytics weights ({type(error).__name__})"
        ) from error
    if loaded.task not in ("detect", "segment", "pose", "classify"):
        raise ModelError(f"{weights} is for the task {loaded.task!r}; give weights that find upright boxes")
    module: Any = loaded.model
    head = module.model[-1]
    side = int(np.max(loaded.overrides.get("imgsz", 640)))
    facts = {
        "finds_boxes": loaded.task != "classify",
        "labels": list(loaded.names.values()),
        "keypoints": list(head.kpt_shape) if loaded.task == "pose" else None,
        "side": side if loaded.task == "classify" else side + -side % (2 * STRIDE),
        "queries": hasattr(head, "num_queries"),
    }
    module.end2end = False  # the one-to-many head is the more accurate, and scores every class
    module = module.float().eval().fuse(verbose=False)
    head.export, head.dynamic = True, not facts["queries"]
    head.format = "openvino"
    if facts["queries"]:  # RT-DETR gives rows, in fractions of the picture
        head.postprocess = lambda box, scores: torch.cat([box * facts["side"], scores], 2).transpose(1, 2)
        module(torch.zeros(1, 3, facts["side"], facts["side"]))  # it keeps its anchors from a first run
    return module, facts


@contextmanager
def _plainly_named(weights: Path) -> Iterator[Path]:
    """Ultralytics drops a path's apostrophes and renames YOLOv5's files, and then tries to download them."""
    with tempfile.TemporaryDirectory(dir="/tmp" if "'" in tempfile.gettempdir() else None) as folder:
        link = Path(folder, "weights.pt")
        link.symlink_to(weights.absolute())
        yield link


def _convert(weights: Path, folder: Path) -> None:
    module, facts = _load(weights)
    export(
        module, (facts["side"], facts["side"]), folder, any_size=facts["finds_boxes"] and not facts["queries"]
    )
    (folder / "facts.json").write_text(json.dumps(facts))
