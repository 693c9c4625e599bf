"""Mends the sightings of a look from the looks before and after it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from ...extractors.detections import Detections
from ...extractors.observations import SECOND, Floats, Ints

SPAN = SECOND  # on each side of a look

_ODD = 1.08  # times a box's usual side, or a part of it
_COURSE = 2  # sightings over which a track's velocity is measured


@dataclass
class Shown:
    """The objects of a frame."""

    time: int = 0
    found: Detections = field(default_factory=Detections)
    ids: Ints = field(default_factory=lambda: np.empty(0, np.int64))
    halfway: int | None = None  # from the look before, if tracks may have begun or ended in between
    guessed: bool = False  # nobody looked at it

    def only(self, rows: Ints) -> Shown:
        return replace(self, found=self.found[rows], ids=self.ids[rows])


def steadied(shown: Shown, before: Sequence[Shown], after: Sequence[Shown]) -> Floats:
    """Its boxes, with the edges of one that is briefly too large or too small put where its others have them.

    A box that takes in a neighbour, or loses its legs, would move its feet over a line and back. Only a
    change of size counts, so an object that really turns back keeps its path.
    """
    earlier, later = _boxes(shown.ids, before[::-1]), _boxes(shown.ids, after)
    depth = min(earlier.shape[1], later.shape[1])
    if not depth:
        return shown.found.box
    # As many from each side, so that the median of a steady motion or growth is the box itself.
    pairs = np.stack([earlier[:, :depth], later[:, :depth]], axis=2)
    pairs[np.isnan(pairs).any(axis=(2, 3))] = [[-np.inf], [np.inf]]  # which leave the median alone
    boxes = np.concatenate([shown.found.box[:, None], pairs.reshape(len(pairs), -1, 4)], axis=1)
    with np.errstate(invalid="ignore"):
        sides = np.where(np.isinf(boxes[..., 2:]), boxes[..., 2:], boxes[..., 2:] - boxes[..., :2])
    ratio = sides[:, 0] / np.sort(sides, axis=1)[:, depth]
    odd = np.tile((ratio > _ODD) | (ratio < 1 / _ODD), 2)
    return np.where(odd, np.sort(boxes, axis=1)[:, depth], shown.found.box)


def _carried_on(shown: Shown, others: Sequence[Shown], time: int, size: tuple[int, int]) -> Shown:
    """Its objects at `time`, if they keep the course on which the `others`, nearest first, have them."""
    rows, boxes = [], []
    for row, (track, box) in enumerate(zip(shown.ids, shown.found.box, strict=True)):
        if course := [other for other in others if track in other.ids][:_COURSE]:
            far = course[-1]
            drift = (box - far.found.box[far.ids == track][0]) / (shown.time - far.time)
            box = np.clip(box + drift * (time - shown.time), 0, size * 2)
            if (box[2:] - box[:2]).min() >= 1:
                rows.append(row)
                boxes.append(box)
    kept = shown.only(np.array(rows, np.int64))
    return Shown(time, replace(kept.found, box=np.reshape(boxes, (-1, 4))), kept.ids)


def ends(before: Sequence[Shown], after: Sequence[Shown], time: int, size: tuple[int, int]) -> list[Shown]:
    """At `time`, between two looks: the tracks that are last seen in one or first seen in the other.

    On average an object comes half a wait before it is seen, and goes half a wait after. Without this,
    stays would be too short, and lines near the picture's edge crossed too seldom.
    """
    parts = []
    for (nearest, *others), opposite in ((before[::-1], after), (after, before)):
        going_on = set(np.concatenate([other.ids for other in opposite]).tolist())
        if rows := [row for row, id in enumerate(nearest.ids.tolist()) if id > 0 and id not in going_on]:
            parts.append(_carried_on(nearest.only(np.array(rows)), others, time, size))
    if not any(len(part.ids) for part in parts):
        return []
    found, ids = Detections.join([part.found for part in parts]), np.concatenate([part.ids for part in parts])
    return [Shown(time, found, ids, guessed=True)]


def _boxes(ids: Ints, looks: Sequence[Shown]) -> Floats:
    """For each id, its boxes in the order of the looks, and then NaN."""
    if not looks:
        return np.empty((len(ids), 0, 4))
    own = ids[:, None] == np.concatenate([look.ids for look in looks])
    rows, columns = np.nonzero(own)
    places = own.cumsum(axis=1)[rows, columns] - 1
    boxes = np.full((len(ids), places.max(initial=-1) + 1, 4), np.nan)
    boxes[rows, places] = np.concatenate([look.found.box for look in looks])[columns]
    return boxes
