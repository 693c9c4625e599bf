"""What the edge and the workers agree on about a feed's logs."""

from __future__ import annotations

from typing import NamedTuple

from ..file_kinds import needs_no_model
from ..packing import unpack
from ..service.feeds import Feed, followed, frames_log, hints_log
from ..service.ledger import Change
from ..service.stages import Desk
from ..urls import is_sensor_url
from ..vidwin import messages
from ..vidwin.hints import Hint
from ..vidwin.messages import Header, Message

_AT_ONCE = 256


class Answer(NamedTuple):
    """An entry of the hints' log."""

    followed: int  # the number of the last message that it answers
    hints: list[Hint]


def has_media(feed: Feed) -> bool:
    """If not, the edge writes its observations, and workers have nothing to do for it."""
    url = feed.view.url or ""
    return not (is_sensor_url(url) or (not feed.live and needs_no_model(url.partition("?")[0])))


class Uplink:
    """The edge's end."""

    def __init__(self, desk: Desk, feed: str, *, lossless: bool) -> None:
        self._ledger, self._feed, self._lossless = desk.ledger, feed, lossless
        self.sent = desk.patiently(self._ledger.last, frames_log(feed))
        self.followed = desk.patiently(followed, self._ledger, feed)
        self.heard = 0  # the last entry of the hints' log that has been read
        newest = desk.read(frames_log(feed), self.sent - 1, 1) if self.sent else []
        self.before: Header | None = (
            messages.read(newest[0][1]).header if newest else None
        )  # an earlier edge's

    def add(self, change: Change, message: Message) -> int:
        """The change must be committed. Gives the message's size."""
        data = messages.write(message, lossless=self._lossless)
        change.append(frames_log(self._feed), data)
        self.sent += 1
        return len(data)

    def hints(self) -> list[Hint]:
        """Those that have come since the last call. May raise Unavailable."""
        hints = []
        for self.heard, entry in self._ledger.read(hints_log(self._feed), self.heard, _AT_ONCE):  # noqa: B020
            answer: Answer = unpack(entry)
            self.followed = max(self.followed, answer.followed)
            hints += answer.hints
        return hints

    def forget_hints(self, change: Change) -> Change:
        return change.trim(hints_log(self._feed), self.heard)
