"""What the files of someone else's detections have in common, whatever their format."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from ...extractors.detections import Detections
from ...extractors.observations import Flags, Floats, Ints, Sightings
from ...extractors.tracker import Tracker

BATCH_FRAMES = 2000
BATCH_OBJECTS = 20_000  # a batch ends with the frame that reaches this
NO_ID = -1
_FARTHEST = 1e9  # pixels
_MOST_UNTRACKED = 2000  # in a frame. The tracker compares each with every track
CROWDED = f"a frame may have at most {_MOST_UNTRACKED:,} objects without an id"


def bad_boxes(boxes: Floats) -> Flags:
    """Which are inverted, or not made of plausible numbers."""
    x1, y1, x2, y2 = boxes.T
    return ~((x1 <= x2) & (y1 <= y2) & (np.minimum(x1, y1) > -_FARTHEST) & (np.maximum(x2, y2) < _FARTHEST))


def crowded(frame: Ints | Floats, untracked: Flags) -> Flags:
    """Which rows are of a frame with too much to track."""
    frames, counts = np.unique(frame[untracked], return_counts=True)
    return np.isin(frame, frames[counts > _MOST_UNTRACKED])


@dataclass
class Identities:
    """Gives each sighting an id of its own in its frame. Part of a source's position."""

    tracker: Tracker
    highest_given: int | None = None  # known from the first object that needs tracking

    @classmethod
    def new(cls, lost: int, remember: int) -> Identities:
        return cls(Tracker(lost=lost, remember=remember, sure=0.0))

    def settle(self, seen: Sightings, times: Ints, highest_given: Callable[[], int]) -> Sightings:
        """Track the rows with NO_ID, under ids above all given ones. Of one id in a frame, keep the last."""
        unnamed = np.flatnonzero(seen.track == NO_ID)
        if len(unnamed) or self.highest_given is not None:
            first_frame = 0
            if self.highest_given is None:
                self.highest_given, first_frame = highest_given(), seen.frame[unnamed[0]]
            track = seen.track.copy()
            edges = np.searchsorted(seen.frame[unnamed], np.arange(len(times) + 1))
            for frame in range(first_frame, len(times)):
                rows = unnamed[edges[frame] : edges[frame + 1]]
                found = Detections(seen.box[rows], seen.label[rows], seen.confidence[rows])
                ids = self.tracker.update(int(times[frame]), found)
                track[rows] = ids.astype(object) + self.highest_given
            seen = replace(seen, track=track)
        return _last_of_each(seen)


def _last_of_each(seen: Sightings) -> Sightings:
    tracks = seen.track.tolist()
    codes = {track: code for code, track in enumerate(set(tracks))}
    keys = seen.frame * len(codes) + np.fromiter(map(codes.__getitem__, tracks), np.int64, len(tracks))
    if np.diff(np.sort(keys)).all():
        return seen
    rows = np.sort(len(keys) - 1 - np.unique(keys[::-1], return_index=True)[1])
    attributes = {name: values[rows] for name, values in seen.attributes.items()}
    return Sightings(
        seen.frame[rows],
        seen.track[rows],
        seen.label[rows],
        seen.box[rows],
        seen.confidence[rows],
        attributes,
    )
