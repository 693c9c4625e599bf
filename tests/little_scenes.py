"""Observation files for tests, written from things that move evenly between a few places."""

import json

import numpy as np
import yaml
from scenewatch import engine

SIZES = {"person": (20, 60), "chair": (30, 40), "bicycle": (50, 35), "horse": (70, 50), "dog": (30, 20)}


def thing(number, label, *places, **extra):
    """`places` are (time, x, y) of its bottom centre. It is there from the first to before the last."""
    times, xs, ys = zip(*places, strict=True)
    width, height = SIZES.get(label, (60, 40))

    def at(t):
        x, y = float(np.interp(t, times, xs)), float(np.interp(t, times, ys))
        box = [x - width / 2, y - height, x + width / 2, y]
        return [{"id": number, "label": label, "box": box, **extra}] * (times[0] <= t < times[-1])

    return at


def standing(number, label, x, y, until=10, **extra):
    return thing(number, label, (0, x, y), (until, x, y), **extra)


def rectangle(x1, y1, x2, y2):
    return [[x1, y1], [x2, y1], [x2, y2], [x1, y2]]


def write(folder, things, seconds=10, sounds=(), **view):
    """Ten frames a second of a source called `cam`. `sounds` are (label, start, end)."""
    lines = (
        {
            "t": t,
            "objects": [seen for each in things for seen in each(t)],
            "sounds": [{"label": label} for label, start, end in sounds if start <= t < end],
        }
        for t in (frame / 10 for frame in range(seconds * 10))
    )
    (folder / "cam.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
    (folder / "scene.yaml").write_text(yaml.safe_dump({"sources": {"cam": {"url": "cam.jsonl", **view}}}))
    return folder / "scene.yaml"


def rows(query, scene, store, **options):
    """The values of all rows of all results."""
    text = query if query.startswith("SELECT") else f"REGISTER QUERY Q {query}"
    results = engine.run(text, scene=scene, store=store, **options)
    return [tuple(row.values()) for result in results for row in result.rows]
