"""Difference coding of the pictures that the filter picks, with H.264.

The coder paints each look's regions over the last picture, so that the rest costs next to nothing. Each
packet needs the ones before it, back to the last `restart`.
"""

from __future__ import annotations

from fractions import Fraction
from typing import Any

import av
import cv2
import numpy as np
from av.error import FFmpegError

from ...extractors.detections import Picture
from .looks import Look

MOST_SIDE = 16384
MOST_PIXELS = 1 << 27

_QUANTISER = 22
_BLOCK = 16  # regions grow to whole blocks, which are coded anyway
_MOST_SHRINKING = 8


class Undecodable(ValueError):
    """What was received is damaged, too large, or of another version."""


class Coder:
    def __init__(self, *, lossless: bool) -> None:
        self._lossless = lossless
        self._context: Any = None
        self._canvas: Picture = np.empty((0, 0, 3), np.uint8)
        self._size = 0, 0
        self._shrinking = self._allowed = _MOST_SHRINKING  # in use, and the most that the looks since allowed

    def restart(self) -> None:
        """The next packet will need no earlier one."""
        self._context = None

    def code(self, look: Look, picture: Picture) -> bytes:
        allowed = 1 if self._lossless else _shrinking(look)
        self._allowed = min(self._allowed, allowed)
        if self._context is None or look.size != self._size or allowed < self._shrinking:
            self._open(look.size)
            self._allowed = allowed
        if self._shrinking > 1:
            picture = cv2.resize(picture, _shrunk(look.size, self._shrinking), interpolation=cv2.INTER_AREA)  # pyright: ignore
        height, width = picture.shape[:2]
        blocks = look.regions / (self._shrinking * _BLOCK)
        regions = np.hstack([np.floor(blocks[:, :2]), np.ceil(blocks[:, 2:])]).astype(int) * _BLOCK
        for x1, y1, x2, y2 in [(0, 0, width, height)] if self._lossless else regions.tolist():
            self._canvas[y1 : min(y2, height), x1 : min(x2, width)] = picture[y1:y2, x1:x2]
        if self._lossless:
            frame = av.VideoFrame.from_ndarray(self._canvas, "bgr24")
        else:
            frame = av.VideoFrame.from_ndarray(cv2.cvtColor(self._canvas, cv2.COLOR_BGR2YUV_I420), "yuv420p")  # pyright: ignore
        assert self._context
        return bytes([self._shrinking]) + b"".join(map(bytes, self._context.encode(frame)))

    def _open(self, size: tuple[int, int]) -> None:
        self._context = None  # frees the old one first
        self._size, self._shrinking = size, self._allowed
        width, height = (length + length % 2 for length in _shrunk(size, self._shrinking))
        self._canvas = np.zeros((height, width, 3), np.uint8)
        context: Any = av.CodecContext.create("libx264rgb" if self._lossless else "libx264", "w")
        context.width, context.height, context.time_base, context.thread_count = (
            width,
            height,
            Fraction(1, 5),
            1,
        )
        context.pix_fmt = "bgr24" if self._lossless else "yuv420p"
        context.options = {
            "preset": "ultrafast" if self._lossless else "veryfast",
            "tune": "zerolatency",  # a packet for each picture, at once
            "qp": str(0 if self._lossless else _QUANTISER),
            "x264-params": "keyint=infinite:scenecut=0:ref=1:weightp=0:psy=0",
        }
        self._context = context


class Decoder:
    def __init__(self) -> None:
        self._context: Any = av.CodecContext.create("h264", "r")
        self._context.thread_count = 1
        self._context.options = {"max_pixels": str(2 * MOST_PIXELS), "err_detect": "explode"}

    def decode(self, packet: bytes) -> Coded:
        try:
            frames = self._context.decode(av.Packet(packet[1:])) if len(packet) > 1 else []
        except FFmpegError as error:
            raise Undecodable(f"a picture cannot be decoded: {error.strerror}") from error
        if len(frames) != 1 or frames[0].is_corrupt or not 1 <= packet[0] <= _MOST_SHRINKING:
            raise Undecodable("a picture is damaged")
        return Coded(frames[0], packet[0])


class Coded:
    """A decoded picture, which is converted only if it is wanted."""

    def __init__(self, frame: av.VideoFrame, shrinking: int) -> None:
        self._frame, self._shrinking = frame, shrinking

    def picture(self, size: tuple[int, int]) -> Picture:
        frame, (width, height) = self._frame, _shrunk(size, self._shrinking)
        if (frame.width, frame.height) != (width + width % 2, height + height % 2):
            raise Undecodable("a picture is not of its stated size")
        pixels: Any
        if frame.format.name == "yuv420p":
            pixels = cv2.cvtColor(frame.to_ndarray(), cv2.COLOR_YUV2BGR_I420)
        else:
            try:
                pixels = frame.to_ndarray(format="bgr24")
            except FFmpegError as error:
                raise Undecodable(f"a picture's colours cannot be converted: {error.strerror}") from error
        pixels = np.ascontiguousarray(pixels[:height, :width])
        return cv2.resize(pixels, size) if self._shrinking > 1 else pixels  # pyright: ignore


def _shrinking(look: Look) -> int:
    """The largest whole factor that leaves the models as many pixels as they take."""
    return 1 if look.native else int(np.clip(1 / look.scales.max(), 1, _MOST_SHRINKING))


def _shrunk(size: tuple[int, int], factor: int) -> tuple[int, int]:
    return -(-size[0] // factor), -(-size[1] // factor)
