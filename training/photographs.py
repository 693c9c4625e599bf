"""Labelled photographs from a zip in YOLO layout, and the random crops that training sees."""

from __future__ import annotations

import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from .decoys import add_decoys
from .hair import dye_hair

CROP = 224
VALIDATION_EVERY = 10


@dataclass(frozen=True)
class Photograph:
    picture: NDArray[Any]  # BGR
    boxes: NDArray[np.float32]  # x1, y1, x2, y2 in pixels
    classes: NDArray[np.int64]  # 0 is hat, 1 is not_hat


def read_photographs(path: Path) -> list[Photograph]:
    photographs = []
    with zipfile.ZipFile(path) as archive:
        for name in sorted(name for name in archive.namelist() if name.endswith(".jpg")):
            picture = cv2.imdecode(np.frombuffer(archive.read(name), np.uint8), cv2.IMREAD_COLOR)
            assert picture is not None, f"{name} is not a picture"
            text = archive.read(f"labels/{PurePosixPath(name).stem}.txt")
            rows = np.array(text.split(), np.float32).reshape(-1, 5)
            size = np.array(picture.shape[1::-1], np.float32)
            centre, half = rows[:, 1:3] * size, rows[:, 3:] * size / 2
            boxes = np.hstack([centre - half, centre + half]).astype(np.float32)
            photographs.append(Photograph(picture, boxes, rows[:, 0].astype(np.int64)))
    return photographs


def split(photographs: list[Photograph]) -> tuple[list[Photograph], list[Photograph]]:
    """Those to train on, and those kept back for choosing thresholds."""
    training = [photo for index, photo in enumerate(photographs) if index % VALIDATION_EVERY]
    return training, photographs[::VALIDATION_EVERY]


def random_crops(photographs: list[Photograph], random: np.random.Generator) -> Iterator[Photograph]:
    """The photographs' heads are small and a camera's often are not, so some crops are close-ups."""
    heights = [photo.boxes[:, 3] - photo.boxes[:, 1] for photo in photographs]
    heads = [(index, head) for index, each in enumerate(heights) for head in range(len(each))]
    # Large heads make sharp close-ups. Most of them wear hats, so each class gets half.
    sharpness = np.concatenate(heights).astype(float) ** 2
    classes = np.concatenate([photo.classes for photo in photographs])
    chances = np.cumsum(sharpness / np.bincount(classes, sharpness)[classes])
    while True:
        if close_up := random.random() < 0.22:
            index, head = heads[np.searchsorted(chances, random.uniform(0, chances[-1]))]
            # A head larger than the crop teaches that an ear or a chin is not a head.
            wanted = random.uniform(60, 180) if random.random() < 0.8 else random.uniform(260, 480)
            scale = min(wanted / heights[index][head], 5)
        else:
            index = random.integers(len(photographs))
            head = random.integers(len(heights[index]))
            scale = max(np.exp(random.uniform(-0.45, 0.6)), 12 / heights[index][head])
        photo = photographs[index]
        around = photo.boxes[head] if close_up or random.random() < 0.5 else None
        yield _crop(photo, scale, around, random)


def _crop(
    photo: Photograph, scale: float, head: NDArray[np.float32] | None, random: np.random.Generator
) -> Photograph:
    """A tilted square of CROP pixels, near `head` or anywhere. Its boxes may lie outside it."""
    size = np.array(photo.picture.shape[1::-1])
    reach = CROP / 2 / scale
    if head is not None:
        centre = (head[:2] + head[2:]) / 2 + random.uniform(-0.8, 0.8, 2) * reach
    else:
        centre = random.uniform(0, size)
    margin = np.minimum(0.85 * reach, size / 2)
    centre = np.clip(centre, margin, size - margin)

    stretch = np.exp(random.normal(0, 0.07))
    scales = scale * np.array([stretch * random.choice([-1, 1]), 1 / stretch])
    linear = cv2.getRotationMatrix2D((0, 0), random.normal(0, 6), 1)[:, :2] * scales
    shift = CROP / 2 - linear @ centre
    # OpenCV addresses pixels by their centres, and boxes by their edges.
    warp = np.column_stack([linear, shift + linear.sum(1) / 2 - 0.5])
    picture = cv2.warpAffine(photo.picture, warp, (CROP, CROP), borderValue=(114,) * 3)
    centres = (photo.boxes[:, :2] + photo.boxes[:, 2:]) / 2 @ linear.T + shift
    halves = (photo.boxes[:, 2:] - photo.boxes[:, :2]) / 2 * np.abs(scales)
    boxes = np.hstack([centres - halves, centres + halves]).astype(np.float32)
    for bare in boxes[(photo.classes == 1) & (random.random(len(boxes)) < 0.45)]:
        dye_hair(picture, bare, random)
    if random.random() < 0.2:  # a plain band, as in letterboxed or overexposed video
        depth, side = random.integers(10, CROP * 2 // 3), int(random.integers(4))
        np.rot90(picture, side)[:depth] = random.choice([0, 255, int(random.integers(256))])
        axis, far = [(1, False), (0, True), (1, True), (0, False)][side]
        edges = boxes[:, axis::2]
        left = np.clip(edges, None, CROP - depth) if far else np.clip(edges, depth, None)
        hidden = np.ptp(left, axis=1) < 0.4 * np.ptp(edges, axis=1)
        boxes[:, axis::2] = np.where(hidden[:, None], edges + 100 * CROP, left)
    add_decoys(picture, boxes, random.choice([0, 0, 2, 4, 8]), random)
    return Photograph(_degrade(picture, random), boxes, photo.classes)


def _degrade(picture: NDArray[Any], random: np.random.Generator) -> NDArray[Any]:
    """Other light and a worse camera."""
    saturation = 0 if random.random() < 0.06 else random.uniform(0.5, 1.4)
    mix = saturation * np.eye(3) + (1 - saturation) * np.array([[0.114, 0.587, 0.299]])
    if random.random() < 0.1:
        mix = mix[random.permutation(3)]  # hats come in more colours than the photographs show
    gain = np.exp(random.normal(0, 0.06, (3, 1)) + random.uniform(-0.5, 0.3))
    offset = np.full((3, 1), random.uniform(-25, 25))
    picture = cv2.transform(picture, np.hstack([mix * gain, offset]))
    if random.random() < 0.15:
        picture = cv2.GaussianBlur(picture, (5, 5), random.uniform(0.5, 1.5))
    return picture
