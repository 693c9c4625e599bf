"""Small random scenes: two cameras with microphones, and a sensor.

Everything lies on a coarse grid of places and times, so that things often touch, stand exactly on a line,
and begin or end exactly with a window, a debounce or the time after which a track is lost.
"""

import json
from datetime import datetime, timedelta
from itertools import accumulate

import yaml

LABELS = ["person", "person", "person", "car", "car", "car", "bus", "dog", "chair"]
COLOURS = ["red", "blue", "grey", "gray"]
SOUNDS = ["drilling", "siren", "dog"]
SHAPES = {
    "zones": {
        "west": [[0, 0], [100, 0], [100, 200], [0, 200]],
        "east": [[80, 40], [200, 40], [200, 200], [120, 200], [120, 120], [80, 120]],
    },
    "lines": {"door": [[100, 60], [100, 160]], "ramp": [[160, 40], [40, 160]]},
}
GROUND = {
    "pixels": [[0, 0], [200, 0], [200, 200], [0, 200]],
    "metres": [[-3, 0], [23, 0], [20, 17], [0, 17]],
}


def write_scene(random, folder):
    """Gives the sources and the scene file. `yard` is calibrated, and its ids repeat those of `gate`."""
    seconds = random.choice([2, 3, 3, 4, 4, 6, 6, 20])
    sources = {"gate": folder / "gate.jsonl", "yard": folder / "yard.jsonl", "probe": folder / "probe.csv"}
    for name in ("gate", "yard"):
        lines = _camera(random, seconds - random.choice([0, 0, 0.5, 1]))
        sources[name].write_text("".join(json.dumps(line) + "\n" for line in lines))
    sources["probe"].write_text(_sensor(random, seconds))

    views = {"gate": dict(SHAPES), "yard": SHAPES | {"ground": GROUND}, "probe": {}}
    for view in views.values():
        view["start"] = datetime(2026, 5, 1, 21, 59, 58) + timedelta(seconds=random.choice([0, 0, 0, 1]))
    scene = {
        "debounce": random.choice([0, 0.25, 0.3, 0.3, 0.5]),
        "lost": random.choice([0.25, 0.5, 1, 2]),
        "remember": random.choice([1.6, 3600, 3600]),
        "timezone": "UTC",
        "sources": json.loads(json.dumps(views, default=str)),  # without YAML's aliases
    }
    for name, view in views.items():
        scene["sources"][name]["start"] = view["start"]
    (folder / "scene.yaml").write_text(yaml.safe_dump(scene, default_flow_style=None))
    return sources, folder / "scene.yaml"


def _times(random, seconds, steps):
    first = random.choice([0, 0, 0, 0.5])
    times = accumulate((random.choice(steps) for _ in range(150)), initial=first)
    return [round(time, 6) for time in times if time < seconds]


def _camera(random, seconds):
    steps = random.choice([[0.125], [0.25], [0.25], [0.2], [0.1], [0.5], [0.125, 0.25, 0.75], [1001 / 7500]])
    lines = [{"t": time, "objects": [], "sounds": []} for time in _times(random, seconds, steps)]
    for track in range(1, random.randint(3, 5) + 1):
        _add_track(random, lines, track)
    for label in SOUNDS:
        for line, heard in zip(lines, _switching(random, len(lines), on=0.15, off=0.3), strict=True):
            levels = {"decibel": random.choice([80, 97, 104]), "loudness": random.choice([-30, -12.5])}
            line["sounds"] += [{"label": label, "confidence": random.choice([0.55, 0.9]), **levels}] * heard
    return [part for line in lines for part in _split(random, line)]


def _switching(random, length, on, off):
    state = random.random() < on / (on + off)
    return [state := random.random() >= off if state else random.random() < on for _ in range(length)]


def _add_track(random, lines, track):
    first = random.choice([0, random.randrange(len(lines))])
    last = random.choice([len(lines), random.randint(first + 1, len(lines))])
    width, height = random.choice([(20, 30), (20, 20), (40, 60), (60, 30), (80, 90)])
    label, colour = random.choice(LABELS), random.choice([*COLOURS, None])
    rival, doubt = random.choice(LABELS), random.choice([0, 0, 0.4])
    jitter = random.choice([0, 0, 0, 3])  # off the grid, as a real detector's boxes are
    confidences = random.choice([[1], [0.9], [0.45, 0.7, 0.95]])
    seen = _switching(random, last - first, on=random.choice([0.15, 0.5]), off=random.choice([0, 0.1, 0.25]))
    for line, (x, y), visible in zip(lines[first:last], _path(random), [True, *seen[1:]], strict=False):
        sighting = {
            "id": track,
            "label": rival if random.random() < doubt else label,
            "box": [
                round(edge + random.uniform(-jitter, jitter), 4)
                for edge in (x - width // 2, y - height, x + width // 2, y)
            ],
            "confidence": random.choice(confidences),
            "second_label": rival,
            "kind": random.choice(["small", "small", "large"]),
        }
        if colour and random.random() < 0.8:
            sighting["color"] = random.choice([colour, colour, random.choice(COLOURS)])
        line["objects"] += [sighting] * visible


def _path(random):
    """Bottom centres: parked, wobbling on the door, pacing across the picture, or wandering."""
    gait = random.choice(["parked", "wobbling", "pacing", "pacing", "wandering", "wandering"])
    x, y = random.randrange(40, 170, 10), random.randrange(50, 190, 10)
    dx, dy = random.choice([-30, -20, -10, 10, 20, 30]), random.choice([0, 0, 10])
    while True:
        yield x, y
        if gait == "wobbling":
            x = random.choice([x, x, 90, 100, 110])
        elif gait != "parked":
            if gait == "wandering" and random.random() < 0.3:
                dx, dy = random.randrange(-30, 40, 10), random.randrange(-20, 30, 10)
            dx, dy = dx if 40 <= x + dx <= 160 else -dx, dy if 40 <= y + dy <= 190 else -dy
            x, y = x + dx, y + dy


def _split(random, line):
    """Now and then two lines have one time, and the second corrects a sighting of the first."""
    if not line["objects"] or random.random() > 0.1:
        return [line]
    wrong = line["objects"][-1] | {"box": [0, 0, 10, 10], "label": "bus"}
    return [
        line | {"objects": [*line["objects"][:-1], wrong]},
        {"t": line["t"], "objects": line["objects"][-1:]},
    ]


def _sensor(random, seconds):
    rows = [
        f"{time},{random.choice([18, 20.5, 23, 51])},{random.choice(['open', 'shut'])}\n"
        for time in _times(random, seconds, random.choice([[1], [0.5], [0, 0.25, 1.5]]))
    ]
    return "time,temp,door\n" + "".join(rows)
