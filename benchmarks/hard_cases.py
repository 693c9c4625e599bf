"""What looking at few frames is most likely to miss: python benchmarks/hard_cases.py MEDIA

Real people and a real car are cut out of pets09-s2l1.avi and highway.mp4, and put into the empty campus
with sensor noise. A case is kept if it gives one track, for most of the time that the object is there.
"""

from __future__ import annotations

import argparse
import tempfile
from collections.abc import Iterable, Iterator
from itertools import islice, product
from pathlib import Path
from typing import NamedTuple

import av
import cv2
import numpy as np
from scenewatch import engine
from scenewatch.extractors.detections import Picture, area
from scenewatch.extractors.detectors import default_detector
from tables import row, table
from tracking_scores import read_mot

QUERY = "REGISTER QUERY Found MATCH {} FROM camera WITHIN WINDOW(1000) RETURN o.duration AS seconds"
PERSON, CAR = "(o:Person)", "(o:Vehicle) WHERE o.start > 0"  # two are parked on the campus
WALKERS = 2, 11, 17  # in the ground truth
WALK = 50  # frames


class Case(NamedTuple):
    kind: str
    pattern: str
    seconds: float  # for which the object is there
    fps: int
    pictures: Iterable[Picture]


class Cuttings:
    def __init__(self, videos: Path) -> None:
        self.frames = list(pictures_of(videos / "pets09-s2l1.avi"))
        self.truth = read_mot(videos / "pets09-s2l1.gt.txt", truth=True)
        self.campus = np.median(self.frames[::40], axis=0).astype(np.uint8)
        cars = []
        for picture in islice(pictures_of(videos / "highway.mp4"), 0, None, 15):
            found = default_detector()(picture)
            cars += [(area(box), cut(picture, box)) for box in found.box[found.confidence > 0.8]]
        self.car = max(cars, key=lambda pair: pair[0])[1]

    def cases(self) -> Iterator[Case]:
        for size, walker in product([(640, 360), (1280, 720), (1920, 1080)], WALKERS):
            kind = f"A person 30 pixels tall enters {size[0]}x{size[1]}"
            yield Case(kind, PERSON, WALK / 10, 10, self.small_person(size, walker))
        for fps, width, wait in product([15, 30], [100, 200], [3.0, 3.2, 4.35]):
            kind = f"A car crosses in half a second, at {fps} frames/s"
            yield Case(kind, CAR, 0.25, fps, self.fast_car(fps, width, wait))
        yield Case("A person stands still for ten minutes", PERSON, 600, 5, self.standing_person())

    def walk(self, walker: int) -> Iterator[Picture]:
        for number, _, *box in self.truth[self.truth[:, 1] == walker][:WALK]:
            picture, around = self.campus.copy(), np.add(box, (-5, -5, 5, 5))
            cut(picture, around)[:] = cut(self.frames[int(number) - 1], around)
            yield picture

    def small_person(self, size: tuple[int, int], walker: int) -> Iterator[Picture]:
        own = self.truth[self.truth[:, 1] == walker][:WALK]
        scale = 30 / np.mean(own[:, 5] - own[:, 3])
        empty = cv2.resize(self.campus, size)
        for picture in [*[self.campus] * (30 + walker), *self.walk(walker)]:
            small, whole = (
                cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA),
                empty.copy(),
            )
            whole[-len(small) :, -small.shape[1] :] = small
            yield whole

    def fast_car(self, fps: int, width: int, wait: float) -> Iterator[Picture]:
        car = cv2.resize(self.car, None, fx=width / self.car.shape[1], fy=width / self.car.shape[1])
        for frame in range(round((wait + 2) * fps)):
            wide = np.pad(self.campus, ((0, 0), (width, width), (0, 0)))
            if 0 <= (way := (frame / fps - wait) / 0.5) <= 1:
                left = round(way * (self.campus.shape[1] + width))
                wide[250 : 250 + len(car), left : left + width] = car
            yield wide[:, width:-width]

    def standing_person(self) -> Iterator[Picture]:
        *walk, last = self.walk(WALKERS[0])
        yield from walk[::2]
        for frame in range(3000):  # as clouds pass
            yield cv2.convertScaleAbs(last, alpha=1 + 0.15 * np.sin(frame / 150))


def cut(picture: Picture, box: np.ndarray) -> Picture:
    x1, y1, x2, y2 = np.maximum(box, 0).astype(int)
    return picture[y1:y2, x1:x2]


def pictures_of(clip: Path) -> Iterator[Picture]:
    with av.open(clip) as container:
        yield from (frame.to_ndarray(format="bgr24") for frame in container.decode(video=0))


def film(case: Case, path: Path) -> None:
    with av.open(path, "w") as container:
        stream, noise = container.add_stream("libx264", case.fps, options={"preset": "ultrafast"}), None
        for number, picture in enumerate(case.pictures):
            if noise is None:
                stream.height, stream.width = picture.shape[:2]
                noise = np.random.default_rng(0).integers(0, 6, (3, *picture.shape), np.uint8)
            container.mux(
                stream.encode(av.VideoFrame.from_ndarray(cv2.add(picture, noise[number % 3]), "bgr24"))
            )
        container.mux(stream.encode())


def durations(case: Case, clip: Path, exact: bool) -> list[float]:
    results = engine.run(QUERY.format(case.pattern), clip, exact=exact)
    return [row["seconds"] for result in results for row in result.rows]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("media", type=Path)
    parser.add_argument("--exact", action="store_true", help="analyse every frame, for comparison")
    options, tallies = parser.parse_args(), {}
    with tempfile.TemporaryDirectory() as folder:
        for case in Cuttings(options.media / "video").cases():
            film(case, clip := Path(folder) / "case.mp4")
            found = durations(case, clip, options.exact)
            is_kept = len(found) == 1 and found[0] >= 0.7 * case.seconds
            tallies.setdefault(case.kind, []).append((bool(found), is_kept))
    table("Case", "Scenes", "Found", "Kept")
    for kind, tally in tallies.items():
        row(kind, len(tally), *np.sum(tally, axis=0))


if __name__ == "__main__":
    main()
