"""An image, or a folder of them, as a source."""

from __future__ import annotations

import logging
import re
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from ...extractors.detections import Picture
from ...extractors.observations import SECOND, micros
from ...extractors.pictures import read_picture, resize
from ...extractors.services import SERVICES, Service
from ..errors import InputError
from ..file_kinds import IMAGES
from .pictures import PictureSource


@dataclass(frozen=True)
class _Still:
    time: int
    end: int
    following: int | None
    outages: list[tuple[int, int]]
    pixels: Picture
    key: bool = False

    @property
    def size(self) -> tuple[int, int]:
        return self.pixels.shape[1], self.pixels.shape[0]

    def picture(self) -> Picture:
        return self.pixels

    def grey(self) -> Picture:
        return cv2.cvtColor(self.pixels, cv2.COLOR_BGR2GRAY).view(np.uint8)


class ImageSource(PictureSource[int]):
    """Unrelated stills a second apart, or with `fps` the frames of a video.

    Frames are scaled to the first one's size. So are stills with `one_size`, so that one layout fits all.
    """

    def __init__(
        self,
        path: Path | str,
        *,
        fps: float | None,
        model: str | None,
        lost: int,
        remember: int,
        services: Sequence[Service] = SERVICES,
        one_size: bool = False,
    ) -> None:
        self._files = _list(Path(path))
        self._fps = fps or 1
        self.stills = fps is None or len(self._files) == 1
        self._one_size = one_size or not self.stills
        self.duration = self._time(len(self._files))
        readable = (
            (number, pixels)
            for number, file in enumerate(self._files)
            if (pixels := read_picture(file)) is not None
        )
        number, pixels = next(readable, (0, None))
        if pixels is None:
            what = "none of its images can" if Path(path).is_dir() else "not an image that can"
            raise InputError(f"{path}: {what} be read")
        super().__init__(number, (pixels.shape[1], pixels.shape[0]), model, lost, remember, services)

    def picture(self, time: int) -> Picture | None:
        number = int((time + 0.5) * self._fps / SECOND)
        return self._load(min(max(number, 0), len(self._files) - 1))

    def frames(self, place: int) -> Generator[_Still]:
        outages = self._skip(0, place) if place == self._first else []
        number, pixels = place, self._load(place)
        while pixels is not None:
            following, coming = number + 1, None
            while following < len(self._files) and (coming := self._load(following)) is None:
                following += 1
            outages += self._skip(number + 1, following)
            # An unreadable picture is no frame, so the one before it lasts until the next.
            yield _Still(
                self._time(number),
                self._time(following),
                None if coming is None else following,
                outages,
                pixels,
            )
            number, pixels, outages = following, coming, []

    def _skip(self, first: int, following: int) -> list[tuple[int, int]]:
        for file in self._files[first:following]:
            logging.getLogger("scenewatch").warning("%s: not an image that can be read; skipped", file)
        return [(self._time(first), self._time(following))] if first < following else []

    def _load(self, number: int) -> Picture | None:
        pixels = read_picture(self._files[number])
        if pixels is None or not self._one_size or pixels.shape[1::-1] == self._size:
            return pixels
        return resize(pixels, *self._size)

    def _time(self, number: int) -> int:
        return micros(number / self._fps)


def _list(path: Path) -> list[Path]:
    """In name order, with numbers by their value, so that 2.jpg comes before 10.jpg."""
    try:
        if not path.is_dir():
            if not path.stat().st_size:
                raise InputError(f"{path}: the file is empty")
            return [path]
        files = [file for file in path.iterdir() if file.suffix.lower() in IMAGES and file.name[0] != "."]
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    if not files:
        raise InputError(f"{path}: the folder holds no images")
    return sorted(
        files, key=lambda file: (re.sub(r"\d+", lambda n: n[0].zfill(32), file.name.lower()), file.name)
    )
