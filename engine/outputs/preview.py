"""`scenewatch preview`: a picture of each source, to measure zones and lines on and to check them by."""

from __future__ import annotations

import time
from collections.abc import Generator, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any, cast

import numpy as np

from ...extractors.detections import Picture
from ...extractors.observations import SECOND, Floats, Observations, micros
from ...grammar.errors import QueryError
from ...grammar.model import Position
from .. import staging
from ..errors import InputError
from ..inputs import Input, Inputs
from ..result_text import time_text
from ..sources.audio import WithSoundtrack
from ..sources.pictures import PictureSource
from ..vidwin.looks import Gap
from ..vidwin.needs import Needs
from .drawing import draw_grid, draw_paths, draw_places, draw_shapes, jpeg
from .files import Folder, safe

_LEAST_PATH = 0.5  # of its object's diagonal: furniture and parked cars would only add blots
_LONGEST = 1e9  # seconds
_PATIENCE = 30 * SECOND  # for a live source's first key frame


def write_previews(inputs: Inputs, folder: Path, at: float, follow: float) -> Iterator[Path]:
    """The frame at `at` seconds, with the paths of the first `follow`. A live source gives its next frame."""
    if not (0 <= at < _LONGEST and 0 <= follow < _LONGEST):
        raise InputError("--at and --paths are seconds, from 0")
    try:
        every = inputs.every(Position(1, 1))
    except QueryError:
        raise InputError("name a video or a stream, or give a scene file that has a `url`") from None
    sources = [
        each.source.video if isinstance(each.source, WithSoundtrack) else each.source for each in every
    ]
    cameras = [(each, s) for each, s in zip(every, sources, strict=True) if isinstance(s, PictureSource)]
    if not cameras:
        raise InputError(f"{every[0].name!r} has no pictures")
    for each, source in cameras:
        yield _write(each, source, folder, at, follow)


def _write(each: Input, source: PictureSource[Any], folder: Path, at: float, follow: float) -> Path:
    if source.duration is not None and micros(at) > source.duration:
        raise InputError(f"{each.name!r} ends at {time_text(source.duration / SECOND)}, before --at {at:g}")
    target = Folder(folder).path / f"{safe(each.name)}-preview.jpg"
    with closing(source):
        paths = [*_paths(source, micros(follow))] if follow else []
        picture = _next_picture(source) if source.live else source.picture(micros(at))
    if picture is None:
        raise InputError(f"{each.name!r} gave no picture")
    size, view = (picture.shape[1], picture.shape[0]), each.view
    layout = staging.layout(view, size)
    picture = draw_paths(draw_grid(picture.copy(), view.size or size), paths)
    picture = draw_shapes(picture, layout.zones, layout.lines)
    if view.ground:
        places = np.array(view.ground.pixels) * np.divide(size, view.size or size)
        picture = draw_places(picture, places, [f"{x:g}, {y:g} m" for x, y in view.ground.metres])
    target.write_bytes(jpeg(picture))
    return target


def _now(source: PictureSource[Any]) -> int:
    return time.time_ns() // 1000 if source.live else 0


def _next_picture(source: PictureSource[Any]) -> Picture | None:
    until = _now(source) + _PATIENCE
    with closing(source.frames(source.beginning().place)) as frames:
        for frame in frames:
            if not isinstance(frame, Gap):
                return frame.picture()
            if frame.end > until:
                break
    return None


def _paths(source: PictureSource[Any], length: int) -> Iterator[Floats]:
    """Of the bottom centres of what moved, which is the point that zones and lines go by."""
    until = _now(source) + length
    boxes: dict[int | str, list[Floats]] = {}
    with closing(cast(Generator[Observations], source.read(source.beginning(), Needs()))) as batches:
        for batch in batches:
            seen = staging.scaled(batch, source.size).objects
            early = batch.times[seen.frame] < until
            for track, box in zip(seen.track[early], seen.box[early], strict=True):
                boxes.setdefault(track, []).append(box)
            if batch.end >= until:
                break
    for left, top, right, bottom in (np.transpose(track) for track in boxes.values()):
        feet = np.column_stack([(left + right) / 2, bottom])
        if np.hypot(*np.ptp(feet, axis=0)) > _LEAST_PATH * np.median(np.hypot(right - left, bottom - top)):
            yield feet
