"""Drawn things that are not heads.

Nearly every small, round, bright thing in the photographs is a hard hat. Trained on them alone, the model
takes lamps, buttons, logos and lettering for hats.
"""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import Any

import cv2
import matplotlib
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

_SIDE = 64
_HAT_COLOURS = np.array([(30, 30, 220), (30, 210, 240), (240, 240, 240), (210, 110, 30), (20, 120, 245)])
_Y, _X = np.mgrid[-1 : 1 : _SIDE * 1j, -1 : 1 : _SIDE * 1j].astype(np.float32)


def add_decoys(picture: NDArray[Any], heads: NDArray[Any], count: int, random: np.random.Generator) -> None:
    """Draws up to `count` of them into the picture, clear of the heads."""
    for _ in range(count):
        size = np.exp(random.uniform(np.log(12), np.log(90)) + random.normal(0, 0.15, 2)).astype(int)
        size = np.minimum(size, min(picture.shape[:2]) - 1)
        corner = random.integers(0, picture.shape[1::-1] - size)
        if ((corner < heads[:, 2:]) & (corner + size > heads[:, :2])).all(axis=1).any():
            continue
        patch = picture[corner[1] : corner[1] + size[1], corner[0] : corner[0] + size[0]]
        for layer in range(random.integers(1, 4)):
            shrink = 1 if layer == 0 else random.uniform(0.5, 0.9)
            paint, cover = (cv2.resize(part, size.tolist()) for part in _layer(shrink, random))
            patch[:] = cv2.blendLinear(paint, patch, cover, 1 - cover)


def _layer(shrink: float, random: np.random.Generator) -> tuple[NDArray[Any], NDArray[Any]]:
    """Colours, and how much of each pixel they cover."""
    if random.random() < 0.5:
        glyphs = _glyphs()
        turn = cv2.getRotationMatrix2D((_SIDE / 2, _SIDE / 2), random.normal(0, 10), shrink)
        cover = cv2.warpAffine(glyphs[random.integers(len(glyphs))], turn, (_SIDE, _SIDE))
    else:
        power = random.choice([2, 2, 2, 3, 8])  # from a disc to a square
        radius = (np.abs(_X) ** power + np.abs(_Y) ** power) ** (1 / power)
        cover = np.clip((shrink - radius) * random.choice([3, 10, 30]), 0, 1)
    kind = random.random()
    if kind < 0.5:
        colour = random.choice(_HAT_COLOURS) + random.normal(0, 25, 3)
    else:
        colour = random.uniform(0, 255 if kind < 0.8 else 60, 3)
    light = random.uniform(-0.6, 0.6, 2)
    distance = (_X - light[0]) ** 2 + (_Y - light[1]) ** 2
    shade = 1 - random.uniform(0, 0.4) * distance
    shine = random.choice([0, 200]) * np.exp(-distance * random.uniform(3, 30))
    paint = np.clip(colour * shade[..., None] + shine[..., None], 0, 255)
    return paint.astype(np.uint8), cover.astype(np.float32)


@cache
def _glyphs() -> list[NDArray[np.float32]]:
    """Letters, digits, geometric shapes, symbols and dingbats."""
    font = ImageFont.truetype(Path(matplotlib.get_data_path(), "fonts/ttf/DejaVuSans-Bold.ttf"), _SIDE)
    glyphs = []
    for code in (*range(0x30, 0x7B), *range(0x41, 0x5B), *range(0x25A0, 0x27BF)):
        sheet = Image.new("L", (2 * _SIDE, 2 * _SIDE))
        ImageDraw.Draw(sheet).text((_SIDE // 4, _SIDE // 4), chr(code), 255, font)
        if ink := sheet.getbbox():
            glyphs.append(np.asarray(sheet.crop(ink).resize((_SIDE, _SIDE)), np.float32) / 255)
    return glyphs
