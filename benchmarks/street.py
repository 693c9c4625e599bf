"""A synthetic street, as a file of observations, with a scene that fits the ten example jobs."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import orjson
import yaml

FPS = 10
WIDTH, HEIGHT = 1280, 720
# label: share of the objects, width, height, pixels per second
_KINDS = {"person": (0.6, 30, 80, 45), "car": (0.3, 130, 70, 110), "truck": (0.05, 200, 110, 80)}
_KINDS |= {"suitcase": (0.05, 25, 25, 0)}
_COLOURS = ["black", "blue", "grey", "red", "white"]


def _rectangle(x1: int, y1: int, x2: int, y2: int) -> list[list[int]]:
    return [[x1, y1], [x2, y1], [x2, y2], [x1, y2]]


def view() -> dict[str, Any]:
    return {
        "size": [WIDTH, HEIGHT],
        "start": "2026-05-01 22:30:00",
        "zones": {
            "street": _rectangle(0, 0, 600, 720),
            "drive": _rectangle(680, 0, 1280, 720),
            "back_door": _rectangle(0, 400, 1280, 720),
            "queue": _rectangle(0, 150, 1280, 720),
            "counter": _rectangle(600, 0, 700, 150),
        },
        "lines": {
            "door": [[640, 0], [640, 720]],
            "west": [[200, 0], [200, 720]],
            "east": [[1080, 0], [1080, 720]],
        },
        "ground": {"pixels": _rectangle(0, 0, WIDTH, HEIGHT), "metres": _rectangle(0, 0, 32, 18)},
    }


def write_scene(path: Path, sources: list[str]) -> None:
    path.write_text(yaml.safe_dump({"timezone": "UTC", "sources": dict.fromkeys(sources, view())}))


def _track(random: np.random.Generator, number: int) -> list[list[dict[str, Any]]]:
    """Frame by frame, one thing that crosses the picture, with a detector's jitter and misses."""
    label = str(random.choice(list(_KINDS), p=[kind[0] for kind in _KINDS.values()]))
    _, width, height, speed = _KINDS[label]
    frames = int(FPS * (WIDTH / (speed * random.uniform(0.7, 1.3)) if speed else random.uniform(20, 200)))
    xs = random.permutation([0, WIDTH]) if speed else [random.uniform(0, WIDTH)] * 2
    ys = random.uniform(height, HEIGHT, 2) if speed else [random.uniform(height, HEIGHT)] * 2
    x, y = (np.linspace(*ends, frames) + random.normal(0, 1, frames) for ends in (xs, ys))
    boxes = np.column_stack([x - width / 2, y - height, x + width / 2, y]).round(1).tolist()
    confidences = random.uniform(0.5, 0.95, frames).round(2).tolist()
    colour = str(random.choice(_COLOURS))
    return [
        [{"id": number, "label": label, "box": box, "confidence": confidence, "color": colour}] * seen
        for box, confidence, seen in zip(
            boxes, confidences, (random.random(frames) > 0.02).tolist(), strict=True
        )
    ]


def _lane(random: np.random.Generator, lane: int, lanes: int) -> Iterator[list[dict[str, Any]]]:
    """One track after another, a third of them people in a hard hat, which counts as an object."""
    for number in range(2 * lane, 1 << 40, 2 * lanes):
        track = _track(random, number)[random.integers(100) if number < 2 * lanes else 0 :]
        for sightings in track:
            for seen in sightings[: number // (2 * lanes) % 3 == 0]:
                x1, y1, x2, _ = seen["box"]
                if seen["label"] == "person":
                    sightings.append(
                        seen | {"id": number + 1, "label": "hat", "box": [x1 + 5, y1, x2 - 5, y1 + 12]}
                    )
            yield sightings


def frames(seconds: int, at_once: int, seed: int = 0) -> Iterator[dict[str, Any]]:
    """At least `at_once` objects are there at any time, and glass breaks every few minutes."""
    lanes = [_lane(np.random.default_rng(seed + lane), lane, at_once) for lane in range(at_once)]
    for frame, sightings in zip(range(seconds * FPS), zip(*lanes, strict=False), strict=False):
        sounds = [{"label": "glass", "loudness": -12}] * (frame % 2000 in range(300, 308))
        yield {"t": frame / FPS, "objects": [seen for lane in sightings for seen in lane], "sounds": sounds}


def write_lines(path: Path, lines: Iterable[dict[str, Any]]) -> Path:
    with path.open("wb") as file:
        file.writelines(orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE) for line in lines)
    return path
