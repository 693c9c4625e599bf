"""Write the synthetic observations of every example, beside its query or under a given folder."""

import json
import sys
from itertools import pairwise
from pathlib import Path
from typing import Any

FRAMES_PER_SECOND = 2
SIZES = {"person": (30, 90), "hat": (20, 16), "suitcase": (30, 40), "chair": (40, 60)}
VEHICLE_SIZE = (90, 50)

Stop = tuple[float, float, float]  # a time, and where the bottom centre of a box is then
Actor = dict[str, Any]


def moves(track: int, label: str, *stops: Stop, **more: Any) -> Actor:
    """Seen from its first stop to just before its last, and moving straight between them."""
    return {"id": track, "label": label, "stops": stops, **more}


def stands(track: int, label: str, start: float, end: float, x: float, y: float, **more: Any) -> Actor:
    return moves(track, label, (start, x, y), (end, x, y), **more)


def sounds(label: str, start: float, end: float, **more: Any) -> Actor:
    return {"label": label, "heard": (start, end), **more}


# Each file's length in seconds, and what happens in it.
EXAMPLES: dict[str, tuple[int, list[Actor]]] = {
    "arrival/gate": (60, [
        moves(1, "car", (0, 20, 320), (10, 500, 320), (14, 500, 200), (60, 500, 200), color="red"),
        moves(2, "car", (5, 20, 340), (15, 620, 340), color="blue"),  # drives past
        stands(3, "car", 0, 60, 590, 160, color="grey"),  # was parked already
    ]),
    "footfall/shop": (1000, [
        moves(1, "person", (10, 200, 200), (20, 450, 200)),
        moves(2, "person", (100, 200, 250), (104, 315, 250), (104.5, 325, 250), (105, 315, 250),
              (105.5, 325, 250), (110, 450, 250)),  # hesitates on the line
        moves(3, "person", (500, 450, 200), (510, 200, 200)),
        moves(4, "person", (600, 200, 340), (610, 450, 340)),  # passes beyond the end of the line
        moves(5, "person", (950, 200, 200), (960, 450, 200)),
    ]),
    "turns/junction": (920, [
        moves(1, "car", (10, 50, 200), (20, 600, 200)),
        moves(2, "truck", (40, 50, 200), (50, 600, 200)),
        moves(3, "bus", (100, 50, 200), (105, 320, 200), (110, 320, 50)),
        moves(4, "person", (200, 50, 280), (260, 600, 280)),
        moves(5, "car", (895, 600, 250), (905, 50, 250)),  # enters in one window and leaves in the next
    ]),
    "dwell/shop": (200, [
        moves(1, "person", (0, 150, 200), (59.5, 150, 200), (60, 500, 200), (80, 500, 200)),
        stands(2, "person", 30, 60, 100, 300),
        stands(3, "person", 100, 140, 550, 300),
        stands(2, "person", 150, 180, 200, 300),  # comes back
    ]),
    "lingering/yard": (450, [
        stands(1, "person", 5, 50, 500, 300),  # before ten o'clock
        stands(2, "person", 70, 150, 500, 300),
        stands(3, "person", 160, 200, 500, 300),  # during the cooldown
        stands(4, "person", 380, 450, 500, 300),
    ]),
    "no-helmet/site": (30, [
        stands(1, "person", 0, 30, 100, 300),
        stands(11, "hat", 0, 30, 100, 226),
        stands(2, "person", 0, 30, 300, 300),
        stands(12, "hat", 0, 10, 300, 226),  # taken off for good
        stands(3, "person", 0, 30, 500, 300),
        stands(13, "hat", 0, 10, 500, 226),
        stands(13, "hat", 13, 30, 500, 226),  # put back after three seconds
    ]),
    "break-in/hall_mic": (60, [sounds("glass", 20, 21, loudness=-8.5), sounds("siren", 45, 50)]),
    "break-in/yard": (60, [moves(1, "person", (25, 100, 300), (35, 500, 300))]),
    "break-in/gate": (60, [moves(1, "person", (5, 100, 300), (15, 500, 300))]),  # left earlier
    "unattended-bag/hall": (150, [
        stands(1, "suitcase", 0, 150, 100, 300, color="black"),
        stands(2, "person", 0, 20, 130, 300),
        stands(3, "suitcase", 0, 150, 500, 300, color="red"),
        stands(4, "person", 0, 150, 530, 300),
    ]),
    "near-miss/bay": (10, [
        moves(1, "truck", (0, 0, 200), (10, 640, 200)),  # at 7.2 km/h
        stands(2, "person", 0, 10, 320, 232),
        stands(3, "car", 0, 10, 100, 310),
        stands(4, "person", 0, 10, 130, 310),  # beside the parked car
    ]),
    "unserved-queue/shop": (120, [
        *(stands(place, "person", 0, 120, 60 * place, 300) for place in range(1, 7)),
        stands(7, "person", 0, 30, 570, 300),  # serves, and leaves
    ]),
}  # fmt: skip


def frame(actors: list[Actor], time: float) -> dict[str, Any]:
    line: dict[str, Any] = {"t": time, "objects": [], "sounds": []}
    for actor in actors:
        shown = {key: value for key, value in actor.items() if key not in ("stops", "heard")}
        if "heard" in actor and actor["heard"][0] <= time < actor["heard"][1]:
            line["sounds"].append(shown)
        for (t0, x0, y0), (t1, x1, y1) in pairwise(actor.get("stops", ())):
            if t0 <= time < t1:
                share = (time - t0) / (t1 - t0)
                x, y = round(x0 + (x1 - x0) * share), round(y0 + (y1 - y0) * share)
                width, height = SIZES.get(actor["label"], VEHICLE_SIZE)
                line["objects"].append(shown | {"box": [x - width // 2, y - height, x + width // 2, y]})
    return line


def write(path: Path, seconds: int, actors: list[Actor]) -> None:
    lines = (frame(actors, index / FRAMES_PER_SECOND) for index in range(seconds * FRAMES_PER_SECOND))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))


def write_all(folder: Path) -> None:
    for name, (seconds, actors) in EXAMPLES.items():
        write(folder / f"{name}.jsonl", seconds, actors)


if __name__ == "__main__":
    write_all(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent)
