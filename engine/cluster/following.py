"""The workers' ordered stage of a feed: has its messages extracted, follows them, and sends hints back."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from ...extractors.observations import SECOND
from ..errors import Unavailable
from ..packing import pack, unpack
from ..service.feeds import Feed, FeedWriter, frames_log, hints_log, seen_log
from ..service.ledger import Change
from ..service.routing import Router
from ..service.stages import MOST_TRIES, TROUBLE, Desk, Stage, fault
from ..vidwin import messages
from ..vidwin.coding import Undecodable
from ..vidwin.hints import Hint
from ..vidwin.messages import Message
from ..vidwin.seeing import Seen
from .extracting import Extracted, Failed, Overdue, priority_of
from .link import Answer, has_media
from .observing import Observing, ObservingState
from .receiving import Pictures

_AHEAD = 16  # messages that are being extracted at once
_PATIENCE, _MOST_PATIENCE = 4.0, 30.0  # seconds before a task is sent again
_ALL = 100_000


@dataclass
class _Place:
    followed: int = 0
    observing: ObservingState | None = None
    trouble: str | None = None  # why the last message was set aside


@dataclass
class _Coming:
    """A message that has not been followed yet."""

    message: Message | None
    seen: list[Seen] | None = None
    failure: str | None = None  # for which it is set aside
    failures: int = 0
    due: float = 0  # when to ask for it, in monotonic seconds
    asked: int = 0
    worker: str | None = None  # who was asked last, if it was not just any
    is_suspect: bool = False  # somebody may have died of it


class FollowStage(Stage):
    def __init__(self, desk: Desk, feed: Feed, extract: Callable[[int, str | None, int], None]) -> None:
        """`extract` has `extracting.extract` run for a message: by a worker or by any, at a priority."""
        self._router = Router(desk.ledger, feed.id)
        self._frames, self._seen = self.logs = frames_log(feed.id), seen_log(feed.id)
        self._desk, self._feed, self._extract = desk, feed, extract
        self._place: _Place = desk.resume() or _Place()
        self._observing, self._pictures = Observing(feed, self._place.observing), Pictures()
        self._inherited = desk.patiently(desk.ledger.last, self._frames)  # an earlier stage may have had them
        self._coming: dict[int, _Coming] = {}
        self._outcomes: deque[tuple[int, int]] = (
            deque()
        )  # entries of the log of what was seen, and their messages
        self._read = 0  # the last of those

    def step(self) -> bool:
        if not has_media(self._feed):
            self._desk.finish(Change())
            return False
        self._read_messages()
        self._read_outcomes()
        self._ask()
        return self._follow_ready()

    def _read_messages(self) -> None:
        after, room = self._place.followed + len(self._coming), _AHEAD - len(self._coming)
        for number, data in self._desk.read(self._frames, after, room) if room else ():
            try:
                message = messages.read(data)
                seen = None if message.packets else []
                self._coming[number] = _Coming(message, seen, is_suspect=number <= self._inherited)
            except Undecodable as error:
                self._coming[number] = _Coming(None, failure=str(error))

    def _read_outcomes(self) -> None:
        for place, data in self._desk.read(self._seen, self._read, _ALL):
            outcome = unpack(data)
            self._read = place
            self._outcomes.append((place, outcome.number))
            if (coming := self._coming.get(outcome.number)) is None or coming.seen is not None:
                continue
            if isinstance(outcome, Extracted):
                coming.seen, coming.failure = outcome.seen, None
                self._be_patient(outcome.number)
            elif isinstance(outcome, Failed):
                coming.failures, coming.due = coming.failures + 1, 0
                if outcome.for_good or coming.failures >= MOST_TRIES:
                    coming.failure = outcome.reason

    def _be_patient(self, answered: int) -> None:
        """Those behind a message that was answered are only queued. Asking again would double the work."""
        due = time.monotonic() + _PATIENCE
        for number, coming in self._coming.items():
            if number > answered and coming.asked and not coming.failures:
                coming.due = max(coming.due, due)

    def _ask(self) -> None:
        now = time.monotonic()
        for number, coming in self._coming.items():
            is_open = coming.seen is None and not coming.failure
            if coming.message and is_open and (now >= coming.due or self._router.is_lost(coming.worker)):
                self._observing.prepare(coming.message.header)  # so that a missing model costs no message
                if coming.is_suspect:
                    self._desk.commit(Change().append(self._seen, pack(Overdue(number))))
                # A second try is for whoever is free, since the placed worker may be stuck.
                coming.worker = None if coming.asked else self._router.worker_for(len(coming.message.packets))
                with suppress(Unavailable):
                    self._extract(number, coming.worker, priority_of(self._feed, coming.message))
                coming.due = time.monotonic() + min(_PATIENCE * 2 ** min(coming.asked, 8), _MOST_PATIENCE)
                coming.asked, coming.is_suspect = coming.asked + 1, True

    def _follow_ready(self) -> bool:
        desk, place, change, hints = self._desk, self._place, Change(), []
        first, last = place.followed + 1, None
        while (coming := self._coming.get(place.followed + 1)) and (
            coming.seen is not None or coming.failure
        ):
            place.followed += 1
            del self._coming[place.followed]
            hints += self._follow(place.followed, coming, change)
            if coming.message:
                last = coming.message.header
                change.trim(self._frames, place.followed - last.back - 1)
            if place.followed <= self._inherited:
                break
        if place.followed < first:
            return False
        state = place.observing = self._observing.state
        writer = desk.patiently(FeedWriter, desk.ledger, self._feed.id, not state or state.nature.has_frames)
        for observed in self._observing.out:
            writer.add(change, *observed)
        self._observing.out.clear()
        desk.report(change, followed=place.followed)
        if last and last.last:
            change.trim(self._frames, place.followed)
            change.drops += [self._seen, hints_log(self._feed.id)]
            if last.failure:
                fault(change, self._feed.source, last.failure)
            desk.finish(writer.end(change, last.needs, last.failure))
            return False
        while self._outcomes and self._outcomes[0][1] <= place.followed:
            change.trim(self._seen, self._outcomes.popleft()[0])
        change.append(hints_log(self._feed.id), pack(Answer(place.followed, hints)))
        desk.commit(desk.checkpoint(change, place))
        return True

    def _follow(self, number: int, coming: _Coming, change: Change) -> list[Hint]:
        desk, place, message, failure = self._desk, self._place, coming.message, coming.failure
        if message:
            self._observing.prepare(message.header)
        # The stage may have been started again because of this message.
        if not failure and number <= self._inherited and not desk.may_try(f"message {number}", Change()):
            failure = (desk.get(TROUBLE, desk.name) or b"each worker that tried it died").decode()
        if failure and failure != place.trouble:
            when = f" from {message.header.start / SECOND:.1f} s" if message else ""
            fault(change, self._feed.source, f"frames{when} were set aside as an outage: {failure}")
        if failure or (message and message.packets):
            place.trouble = failure
        if message is None:
            return []
        if failure:
            self._observing.set_aside(message)
            return []
        pictures = partial(self._pictures.of, number, message, partial(desk.read, self._frames))
        return self._observing.take(message, coming.seen or [], pictures)
