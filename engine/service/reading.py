"""The stage that reads a source with `Source.read`, as `run` does, into its feed's log."""

from __future__ import annotations

import time
from collections.abc import Generator
from dataclasses import asdict, dataclass
from typing import Any, cast

from ...extractors.observations import SECOND, Observations
from ..errors import InputError, RunError
from ..sources.opening import Opener
from ..sources.source import Source
from ..vidwin.filter import FilterState
from .feeds import BACKLOG, Feed, FeedWriter, backlog
from .ledger import Change
from .routing import give_way
from .settings import Settings
from .stages import MOST_TRIES, TROUBLE, Desk, Stage, fault

_CHECKPOINT_EVERY = 30  # seconds, on a live source
_RECENT_VIDEO = 3600 * SECOND


def open_feed(feed: Feed, settings: Settings) -> Source[Any]:
    """A live source is not connected to yet, and will keep its recent video."""
    assert feed.view.url
    source: Any = Opener(feed.scene, feed.model, guard=feed.guard, patient=True).open(
        feed.view.url, feed.view
    )
    source.light_model = feed.light_model
    if feed.live and feed.view.record:
        from ..sources.live.recording import Recording

        source.record(Recording(settings.recording(feed.source), _RECENT_VIDEO, feed.recording_bytes))
    return source


def share_room(source: Any, feed: Feed) -> None:
    """A camera's share of the disk changes as others come and go."""
    if source and feed.live and source.capture.recording:
        source.capture.recording.most_bytes = feed.recording_bytes


def report_health(desk: Desk, change: Change, source: Any, seeing: FilterState | None) -> Change:
    """Of a live source, and of its filter if it has pictures."""
    load = {"behind": (seeing.gate.behind or 0) / SECOND, "spent": seeing.gate.spent} if seeing else {}
    return desk.report(change, **asdict(source.state()), **load)


@dataclass
class _Place:
    position: Any
    reach: int | None = None


class Reading(Stage):
    def __init__(self, desk: Desk, feed: Feed, settings: Settings) -> None:
        self._desk, self._feed, self._settings = desk, feed, settings
        self._source: Source[Any] | None = None
        self._batches: Generator[Observations] | None = None
        self._tracks: set[int | str] = set()  # recent ones that the checkpoint knows of
        self._due = 0.0

    def step(self) -> bool:
        desk, feed = self._desk, self._feed
        if feed.live:
            self._log_next()
        elif desk.patiently(backlog, desk.ledger, feed.id) > BACKLOG:
            desk.leaving.wait(0.05)
        else:
            give_way(desk)
            self._read_file()
        return True

    def _read_file(self) -> None:
        desk, feed, failure = self._desk, self._feed, None
        try:
            reach = self._writer().reach
            if self._batches is None and not desk.may_try(f"from {reach}", Change()):
                reason = desk.get(TROUBLE, desk.name) or b"the process was killed"
                raise RunError(
                    f"it failed {MOST_TRIES} times at {(reach or 0) / SECOND:g} s: {reason.decode()}"
                )
            if self._log_next():
                return
        except (InputError, RunError) as error:  # what came before the damage still counts
            failure = str(error)
        change = fault(Change(), feed.source, failure) if failure else Change()
        desk.finish(self._writer().end(desk.report(change, failure=failure), feed.needs, failure))

    def _writer(self) -> FeedWriter:
        has_frames = self._source is None or self._source.has_frames
        return self._desk.patiently(FeedWriter, self._desk.ledger, self._feed.id, has_frames)

    def _log_next(self) -> bool:
        desk, feed = self._desk, self._feed
        if self._source is None:
            self._source = open_feed(feed, self._settings)
            self._place: _Place = desk.resume() or _Place(self._source.beginning())
        source, place = self._source, self._place
        if self._batches is None:
            self._batches = cast(Generator[Observations], source.read(place.position, feed.needs))
        if (batch := next(self._batches, None)) is None:
            return False
        start = source.begin if place.reach is None else place.reach
        change, place.reach = self._writer().add(Change(), start, batch, feed.needs), batch.end
        if feed.live:
            report_health(desk, change, source, getattr(place.position, "filter", None))
        # A live source cannot be read again, so its checkpoint only has to keep ids from being given twice.
        if is_due := time.monotonic() > self._due:
            self._tracks, self._due = set(), time.monotonic() + _CHECKPOINT_EVERY
        if is_due or not feed.live or not self._tracks.issuperset(batch.objects.track.tolist()):
            desk.checkpoint(change, place)
            self._tracks.update(batch.objects.track.tolist())
        desk.commit(change)
        return True

    def update(self, order: Feed) -> None:
        if order.needs != self._feed.needs:
            self._stop_reading()
        self._feed = order
        share_room(self._source, order)

    def interrupt(self) -> None:
        if self._source:
            self._source.close()

    def close(self) -> None:
        self.interrupt()
        self._stop_reading()

    def _stop_reading(self) -> None:
        if self._batches:
            self._batches.close()
        self._batches = None
