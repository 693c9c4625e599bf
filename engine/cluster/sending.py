"""From frames to messages: the filter, and the coding of what it picks. It loads no model."""

from __future__ import annotations

from typing import Any

from ..sources.source import Source
from ..vidwin.coding import Coder
from ..vidwin.filter import Filter, FilterState
from ..vidwin.looks import Frame, Gap, Look, MicroBatch
from ..vidwin.messages import Header, Message, Nature
from ..vidwin.needs import Needs

# A worker may have to decode this much to get at one message.
_MOST_PICTURES, _MOST_MESSAGES, _MOST_BYTES = 32, 64, 16 << 20
_FULL = 4 << 20  # bytes, at which a message is cut


class Sender:
    """Its messages follow each other from `start`, and must all be sent, in order."""

    def __init__(
        self, source: Source[Any], state: FilterState, needs: Needs, start: int, *, lossless: bool
    ) -> None:
        self.filter = Filter(state, needs, live=source.live, stills=source.stills)
        self.end = start  # of the last message
        self._nature, self._needs = Nature(source.size, source.has_frames, source.stills), needs
        self._coder = Coder(lossless=lossless)
        self._packets: list[bytes] = []
        self._messages = self._pictures = self._bytes = 0  # since the coder's restart

    def take(self, frame: Frame[Any] | Gap) -> list[Message]:
        messages = []
        for made in self.filter.take(frame):
            if not isinstance(made, Look):
                messages.append(self.message(made))
            elif not made.holds and not isinstance(frame, Gap):
                self._packets.append(self._coder.code(made, frame.picture()))
        return messages + self.flush() if sum(map(len, self._packets)) >= _FULL else messages

    def flush(self) -> list[Message]:
        batch = self.filter.flush()
        return [self.message(batch)] if batch else []

    def message(self, batch: MicroBatch | None = None, **ending: Any) -> Message:
        header = Header(self._nature, self._needs, self.end, batch, self._messages, **ending)
        packets, self._packets, self.end = self._packets, [], header.end
        self._pictures += len(packets)
        self._bytes += sum(map(len, packets))
        self._messages += self._pictures > 0
        if self._pictures >= _MOST_PICTURES or self._messages >= _MOST_MESSAGES or self._bytes >= _MOST_BYTES:
            self._coder.restart()
            self._messages = self._pictures = self._bytes = 0
        return Message(header, packets)
