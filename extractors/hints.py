"""The tracker's message to the frame picker: how often to look, and where change is accounted for."""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np

from .observations import SECOND, Floats
from .tracks import NEVER, Tracks

LAG = 7 * SECOND // 10  # of stream time, before a hint applies: the looks within it run side by side

_STEP = 0.45  # sizes that an object may move between looks
_SHORTEST, _LONGEST = 0.1, 0.5  # seconds between looks while anything moves
_AT_REST = 0.1  # sizes a second
_LARGE = 0.1  # of the picture's longer side: a glance finds an object of this size
_MARGIN = 0.4  # sizes around an object, for its limbs and shadow


@dataclass(frozen=True)
class Hint:
    """Waits are in microseconds, and boxes in fractions of the picture."""

    glance: int = NEVER  # the longest wait for a glance or a look
    look: int = NEVER  # and for a look
    tracked: Floats = field(default_factory=lambda: np.empty((0, 4)))  # where tracks will be while it applies
    large: Floats = field(default_factory=lambda: np.empty((0, 4)))  # those that a glance can follow


def hint(tracks: Tracks, time: int, size: tuple[int, int], *, glances: bool) -> Hint:
    """From the tracks as they are after the frame at `time`."""
    in_sight = tracks.missed > time - LAG
    speed = tracks.speed
    wait = np.clip(_STEP / np.maximum(speed, _AT_REST), _SHORTEST, _LONGEST)
    wait[(tracks.id == 0) | (tracks.missed != NEVER)] = _LONGEST
    moving = in_sight & (speed > _AT_REST)
    # One that went missing or is on trial needs another look even if no pixel changes.
    urgent = moving | (tracks.id == 0) | ((tracks.missed != NEVER) & tracks.still)
    large = (tracks.size >= _LARGE * max(size)) & (tracks.missed == NEVER) & (tracks.id > 0) & glances

    moved = np.tile(tracks.velocity, 2) * ((time + 2 * LAG - tracks.seen) / SECOND)[:, None]
    reach = np.hstack([np.minimum(moved[:, :2], 0), np.maximum(moved[:, 2:], 0)])
    boxes = (tracks.box + reach + _MARGIN * tracks.size[:, None] * (-1, -1, 1, 1)) / (size * 2)
    return Hint(_least(wait[urgent]), _least(wait[urgent & ~large]), boxes[in_sight], boxes[large])


def _least(waits: Floats) -> int:
    return round(waits.min() * SECOND) if len(waits) else NEVER
