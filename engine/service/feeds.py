"""A feed is a source that is being read. Its observations go into a log, which queries and history follow."""

from __future__ import annotations

import time
from dataclasses import dataclass

import orjson

from ...extractors.observations import Observations
from ..batches import continuing
from ..guarded.guard import Guard
from ..packing import pack
from ..scene import Scene, View
from ..vidwin.needs import Needs
from .ledger import Change, Ledger
from .stages import REPORTS

REACH = "reach"  # a table: how far each feed's log goes, in microseconds
PUSHED = "pushed"  # a table: the state of each feed that is posted to
BACKLOG = 256  # entries that a query may be behind, before a file or whoever posts has to wait
_LONGEST_LOG = 20_000  # a camera cannot wait; a query that is hours behind gets an outage


@dataclass(frozen=True)
class Feed:
    """The order for its stages: read/ID, and in a cluster follow/ID too. Its `needs` may change."""

    id: str
    source: str
    scene: Scene  # with this source alone
    needs: Needs
    live: bool
    model: str | None
    guard: Guard
    recording_bytes: int  # the most recent video that it may keep
    light_model: str | None = None

    @property
    def view(self) -> View:
        return self.scene.sources[self.source]


@dataclass(frozen=True)
class Logged:
    """An entry of a feed's log. Each starts where the one before it ended."""

    start: int
    batch: Observations | None  # None ends a file
    needs: Needs  # what was looked for
    at: float  # when it was logged, in Unix seconds
    failure: str | None = None  # that ended the file early


def observations_log(feed: str) -> str:
    return f"observations/{feed}"


def frames_log(feed: str) -> str:
    """In a cluster, what the edge sends."""
    return f"frames/{feed}"


def seen_log(feed: str) -> str:
    """In a cluster, what the extractors made of the frames."""
    return f"seen/{feed}"


def hints_log(feed: str) -> str:
    return f"hints/{feed}"


def cursors_table(feed: str) -> str:
    """The last entry that each watch on it no longer needs."""
    return f"cursors/{feed}"


def followed(ledger: Ledger, feed: str) -> int:
    return orjson.loads(ledger.get(REPORTS, f"follow/{feed}") or b"{}").get("followed", 0)


def frames_waiting(ledger: Ledger, feed: str) -> int:
    """How many messages have not been followed. The log also keeps the earlier ones that they refer to."""
    return ledger.last(frames_log(feed)) - followed(ledger, feed)


def backlog(ledger: Ledger, feed: str) -> int:
    """How many entries the slowest query is behind."""
    cursors = [int(cursor) for cursor in ledger.table(cursors_table(feed)).values()]
    return ledger.last(observations_log(feed)) - min(cursors) if cursors else 0


class FeedWriter:
    """Adds batches to changes, each of which must be committed. No time is logged twice or left out."""

    def __init__(self, ledger: Ledger, feed: str, has_frames: bool) -> None:
        self._feed, self._has_frames = feed, has_frames
        self.reach = None if (kept := ledger.get(REACH, feed)) is None else int(kept)

    def add(self, change: Change, start: int, batch: Observations, needs: Needs) -> Change:
        reach = start if self.reach is None else self.reach
        for part in continuing(reach, start, batch, self._has_frames):
            change.append(observations_log(self._feed), pack(Logged(reach, part, needs, time.time())))
            reach = part.end
        self.reach = reach
        return change.put(REACH, self._feed, b"%d" % reach).keep(observations_log(self._feed), _LONGEST_LOG)

    def end(self, change: Change, needs: Needs, failure: str | None = None) -> Change:
        entry = Logged(self.reach or 0, None, needs, time.time(), failure)
        return change.append(observations_log(self._feed), pack(entry))
