"""Other hair.

Nearly every bare head in the photographs has black hair. Trained on them alone, the model takes grey, fair
and bald heads for hats.
"""

from __future__ import annotations

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

_DYES = np.array([(125, 125, 128), (175, 178, 182), (105, 155, 190), (55, 85, 125), (50, 90, 165)])  # BGR


def dye_hair(picture: NDArray[Any], head: NDArray[Any], random: np.random.Generator) -> None:
    """Makes the dark parts of a bare head grey, fair, brown, red or bald."""
    left, top, right, bottom = np.clip(head, 0, picture.shape[1::-1] * 2).astype(int)
    patch = picture[top:bottom, left:right]
    height, width = patch.shape[:2]
    if min(height, width) < 6:
        return
    x = (np.arange(left, right) + 0.5 - (head[0] + head[2]) / 2) / (head[2] - head[0]) * 2
    y = (np.arange(top, bottom)[:, None] + 0.5 - (head[1] + head[3]) / 2) / (head[3] - head[1]) * 2
    light = cv2.GaussianBlur(patch.max(axis=2), (3, 3), 0).astype(np.float32)
    dark = np.clip((random.uniform(90, 125) - light) / 45, 0, 1)
    dark = cv2.blur(
        cv2.dilate(dark, np.ones((3, 3)), iterations=1 + width // 60), (3, 3)
    )  # leave no dark rim
    oval = np.clip((1.25 - (np.abs(x) ** 2.4 + np.abs(y) ** 2.4)) * 5, 0, 1)
    eyes = np.clip((y + 0.2) * 5, 0, 1) * np.clip((0.65 - np.abs(x)) * 5, 0, 1)
    cover = dark * oval * (1 - eyes * (dark[height // 2 :].mean() < 0.6))  # all is hair from behind

    if random.random() < 0.35:
        face = patch[height // 2 :].reshape(-1, 3)
        colour = face[face[:, 2] >= np.quantile(face[:, 2], 0.6)].mean(axis=0) * random.uniform(0.85, 1.2)
        texture = 1.15 - 0.3 * ((x - random.uniform(-0.4, 0.4)) ** 2 + (y + 0.6) ** 2)
        cover = cover * np.clip((random.uniform(-0.4, 0.3) - y) * 5 + 1, 0, 1)
    else:
        colour = random.choice(_DYES) * random.uniform(0.7, 1.15) + random.normal(0, 6, 3)
        strands = cv2.resize(random.normal(0, 0.12, (random.integers(5, 16), 24)), (width, height))
        texture = 0.7 + np.minimum(light, 70) / 160 + strands
    paint = np.clip(colour * texture[..., None], 0, 255)
    patch[:] = patch + (paint - patch) * cover[..., None]
