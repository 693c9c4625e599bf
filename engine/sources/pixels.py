"""A decoded frame as an array."""

from __future__ import annotations

import threading
from typing import Any

import av
import cv2
import numpy as np
from av.video.reformatter import VideoReformatter

from ...extractors.detections import Picture

_GREY_FIRST = {"yuv420p", "yuvj420p", "yuv422p", "yuvj422p", "yuv444p", "yuvj444p", "nv12", "gray"}
# FFmpeg's numbers of the colour matrices that it can convert. It refuses the others, and cameras' nonsense.
_MATRICES = {0, 1, 2, 4, 5, 6, 7, 9}
_TURNS = {1: cv2.ROTATE_90_COUNTERCLOCKWISE, 2: cv2.ROTATE_180, 3: cv2.ROTATE_90_CLOCKWISE}

_local = threading.local()


def picture(raw: av.VideoFrame, size: tuple[int, int], turns: int = 0) -> Picture:
    """BGR, scaled to `size` and then given so many quarter turns to the left."""
    return _turned(_converted(raw, size, "bgr24"), turns)


def grey(raw: av.VideoFrame, size: tuple[int, int], turns: int = 0) -> Picture:
    if raw.format.name not in _GREY_FIRST or (raw.width, raw.height) != size:
        return _turned(_converted(raw, size, "gray"), turns)
    plane: Any = raw.planes[0]
    return _turned(
        np.frombuffer(plane, np.uint8).reshape(-1, plane.line_size)[: raw.height, : raw.width], turns
    )


def _converted(raw: av.VideoFrame, size: tuple[int, int], pixel_format: str) -> Any:
    reformatter = vars(_local).setdefault(pixel_format, VideoReformatter())  # costly to set up
    matrix = None if raw.colorspace in _MATRICES else "ITU709"
    return reformatter.reformat(raw, *size, pixel_format, matrix, matrix, threads=1).to_ndarray()


def _turned(pixels: Any, turns: int) -> Any:
    return cv2.rotate(pixels, _TURNS[turns]) if turns else pixels
