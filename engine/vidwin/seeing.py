"""The second stage: a look and its pixels in, detections out. It keeps no state, so any worker can do it."""

from __future__ import annotations

import time
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from ...extractors.detections import Detections, Picture, area, distinct, shared_area
from ...extractors.extraction import Extraction
from ...extractors.models import model_threads
from ...extractors.observations import Ints
from ...extractors.pictures import PADDING, appearance, resize
from .. import lanes
from .looks import Look
from .mosaic import Sheet, Size, lay_out, scaled_sizes

_TOUCHING = 2  # model pixels
_WITHIN = 0.7  # share of a box that must lie in one part of a sheet

WORKERS = model_threads()
_POOL = ThreadPoolExecutor(WORKERS, "scenewatch-model")  # it starts its threads when they are first needed


@dataclass(frozen=True)
class Seen:
    detections: Detections
    appearance: NDArray[np.float32]


def pool(priority: int | None = None) -> Executor:
    """The threads on which all the streams of a process run their models."""
    return _POOL if priority is None else lanes.Lane(_POOL, priority)


def see(extraction: Extraction, look: Look, picture: Picture) -> Seen:
    """Reads only the pixels in the look's regions."""
    began = time.perf_counter()
    whole = look.whole or not extraction.packs
    parts = [extraction.detect(picture, glance=look.glance)] if whole else []
    if extraction.packs:
        regions, scales = look.regions[look.whole :], look.scales[look.whole :]
        sizes = scaled_sizes(regions, scales)
        parts += [_on_sheet(extraction, picture, sheet, regions, sizes) for sheet in lay_out(sizes)]
    found = Detections.join(parts)
    if len(look.regions) > 1:
        found = found[distinct(found.box, found.confidence, found.label)]
    seen = Seen(found, appearance(picture, found.box))
    lanes.note(extraction.workload, (time.perf_counter() - began) / look.cost(extraction.side))
    return seen


def _on_sheet(
    extraction: Extraction, picture: Picture, sheet: Sheet, regions: Ints, sizes: tuple[Size, ...]
) -> Detections:
    pixels = np.full((*sheet.size[::-1], 3), PADDING, np.uint8)
    for part, (x, y) in sheet.places.items():
        (x1, y1, x2, y2), (width, height) = regions[part], sizes[part]
        pixels[y : y + height, x : x + width] = resize(picture[y1:y2, x1:x2], width, height)
    found = extraction.detect(pixels, as_it_is=True)

    places = np.array(
        [(x, y, x + sizes[part][0], y + sizes[part][1]) for part, (x, y) in sheet.places.items()]
    )
    shared = shared_area(found.box, places)
    own = shared.argmax(axis=1)
    place, region = places[own], regions[list(sheet.places)][own]
    scale = np.tile((place[:, 2:] - place[:, :2]) / (region[:, 2:] - region[:, :2]), 2)
    clipped = np.clip(found.box, np.tile(place[:, :2], 2), np.tile(place[:, 2:], 2))
    box = (clipped - np.tile(place[:, :2], 2)) / scale + np.tile(region[:, :2], 2)
    # A thing that a region's own edge cuts is partly elsewhere, so this is not its box.
    cut = (np.abs(clipped - place) < _TOUCHING) & (region != (0, 0, *picture.shape[1::-1]))
    within = shared.max(axis=1) > _WITHIN * area(found.box)
    return replace(found, box=box)[within & ~cut.any(axis=1)]
