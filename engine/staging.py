"""Puts each source on the run's clock, and its zones, lines and ground into its own pixels."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import numpy as np

from ..extractors.observations import SECOND, UNTIL_NEXT, Ints, Observations
from ..matcher.asking import Clock
from ..matcher.layout import Layout, homography
from .errors import InputError
from .inputs import Input
from .scene import View
from .scene_shapes import in_sight
from .sources.source import EPOCH

_MINUTE = 60 * SECOND


def offsets(inputs: Iterable[Input]) -> dict[str, int]:
    """Where each source's time 0 is: at 0, unless all have a `start`."""
    starts = {each.name: each.start and _unix(each.start) for each in inputs}
    known = [start for start in starts.values() if start is not None]
    if len(known) < len(starts):
        return dict.fromkeys(starts, 0)
    return {name: start - min(known) for name, start in zip(starts, known, strict=True)}


def check_clocks(inputs: Iterable[Input]) -> None:
    """Of the sources of one query. A file that starts at 0 would meet a camera's 1 January 1970."""
    by_start = {each.start: each.name for each in inputs if each.source}
    if None in by_start and EPOCH in by_start:
        raise InputError(
            f"{by_start[EPOCH]!r} is on Unix time and {by_start[None]!r} starts at 0; "
            f"give {by_start[None]!r} a `start` in the scene, or query them apart"
        )


def check_shapes(each: Input, size: tuple[int, int] | None) -> None:
    """A shape that nothing can enter or cross would count 0 without a word."""
    view = each.view
    if view.size or not size or (each.source and each.source.stills):
        return
    for name, points in [*view.zones.items(), *view.lines.items()]:
        if not in_sight(points, size) or np.abs(points).max() <= 1:
            raise InputError(
                f"{name!r} takes up none of the {size[0]} by {size[1]} pixels of {each.name!r}; give "
                "the scene the `size` of the picture that it was measured on, which is [1, 1] for fractions"
            )


def epoch(inputs: Iterable[Input], offsets: Mapping[str, int]) -> int | None:
    """The Unix time of the run's time 0, by the first of these that has a `start`."""
    return next((_unix(each.start) - offsets[each.name] for each in inputs if each.start), None)


def clock(origin: int, zone: str | None) -> Clock:
    timezone = ZoneInfo(zone) if zone else None

    def times_of_day(times: Ints) -> list[str]:
        minutes, place = np.unique((origin + times) // _MINUTE, return_inverse=True)
        texts = [f"{datetime.fromtimestamp(minute * 60, timezone):%H:%M}" for minute in minutes.tolist()]
        return [texts[index] for index in place.tolist()]

    return times_of_day


def _unix(moment: datetime) -> int:
    return (moment - EPOCH) // timedelta(microseconds=1)


def shifted(batch: Observations, offset: int) -> Observations:
    if not offset:
        return batch
    return replace(
        batch,
        end=batch.end + offset,
        times=batch.times + offset,
        sounds=replace(batch.sounds, start=batch.sounds.start + offset, end=batch.sounds.end + offset),
        readings=[
            replace(row, start=row.start + offset, end=min(row.end + offset, UNTIL_NEXT))
            for row in batch.readings
        ],
        outages=[(start + offset, end + offset) for start, end in batch.outages],
    )


def scaled(batch: Observations, size: tuple[int, int] | None) -> Observations:
    """With its boxes in a picture of `size`, so that a change of resolution moves nothing."""
    if not size or not batch.size or batch.size == size:
        return batch
    box = batch.objects.box * np.tile(np.divide(size, batch.size), 2)
    return replace(batch, objects=replace(batch.objects, box=box), size=size)


def layout(view: View, size: tuple[int, int] | None) -> Layout:
    scale = np.divide(size, view.size) if size and view.size else np.ones(2)
    return Layout(
        {name: np.array(points) * scale for name, points in view.zones.items()},
        {name: np.array(points) * scale for name, points in view.lines.items()},
        view.ground and homography(np.array(view.ground.pixels) * scale, view.ground.metres),
    )


def check_scale(each: Input, batch: Observations) -> None:
    """A file of observations has no picture to scale fractions by."""
    view, size = each.view, batch.size or (each.source and each.source.size)
    if not size and view.size and max(view.size) <= 1 and batch.objects.box.max(initial=0) > 2:
        raise InputError(
            f"{each.name!r} has its boxes in pixels and its scene in fractions; "
            "give the scene's points and `size` in pixels"
        )
