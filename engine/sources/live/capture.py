"""Receives a stream into its buffer and its recording."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from contextlib import ExitStack
from functools import partial
from typing import TYPE_CHECKING

import av

from ....extractors.observations import SECOND
from ...urls import WEB, scheme
from ...vidwin.looks import Gap
from ..audio_decoding import Block
from .backlog import Buffer, Parcel
from .links import Finite, Link, open_link
from .playout import LiveFrame, Playout
from .recorder import Recorder
from .sound import blocks

if TYPE_CHECKING:
    from ...guarded.guard import Guard
    from .recording import Recording


class Capture(Buffer):
    """A stream, a camera or a looping file. It loads no model."""

    def __init__(
        self,
        location: str,
        lateness: int,
        loop: bool = False,
        guard: Guard | None = None,
        verify: bool = True,
    ) -> None:
        super().__init__(location, lateness)
        self._loop, self._guard, self._verify = loop, guard, verify
        self._unrecorded: list[tuple[Parcel, bool]] = []  # from before there was a recording
        self._playout = Playout(self)

    def frames(self, since: int | None, prompt: bool = False) -> Generator[LiveFrame | Gap]:
        """Everything from `since`, or from its beginning, until it is closed. One reader at a time.

        A frame waits for the next, which says where it ends, unless the reader is `prompt`.
        """
        self._resume(since)
        return self._playout.frames(since, prompt)

    def blocks(self, since: int) -> Iterator[Block | None]:
        """The sound from `since` on, without gaps. It never waits, but gives None when no more has come."""
        self._resume(since)
        return blocks(self, since)

    def record(self, recording: Recording) -> None:
        with self.changed:
            kept = [
                (parcel, each is self.video) for each in (self.video, self.audio) for parcel in each.parcels
            ]
            self._unrecorded = sorted(kept, key=lambda pair: (pair[0].arrival, not pair[1]))
            super().record(recording)

    def _resume(self, since: int | None) -> None:
        self.clock.not_before(since or 0)
        self.start()

    def _receive(self) -> None:
        connect = partial(open_link, self.location, self._guard, self._verify)
        with ExitStack() as stack:
            stack.callback(lambda: self.recording and self.recording.tidy())  # also while it is down
            link = Link(stack.enter_context(connect()), self.clock)
            is_file = link.is_finite and scheme(self.location) in WEB
            if self._loop and (is_file or not scheme(self.location)):
                packets = link.looped(connect, self.wait)
            elif is_file:
                raise Finite(Finite.ADVICE)
            else:
                packets = link.received(pause=max(self._lateness * 3 // 4, SECOND // 2))
            recorder = Recorder(link)
            stack.callback(recorder.close)
            for packet, is_video, arrival in packets:
                if self.is_closed:
                    return
                time = packet.pts or 0
                if not self.is_up:
                    self._connected(link, time)
                for parcel, is_picture in self._keep(time, arrival, packet, is_video, link):
                    if self.recording and parcel.link is link:
                        recorder.add(self.recording, parcel.content, is_picture)

    def _connected(self, link: Link, time: int) -> None:
        self.has_video, self.has_sound, self._burst = bool(link.video), bool(link.audio), link.burst
        if link.video and link.video.width and self.size is None:
            size = link.video.width, link.video.height
            self.size = (size[1], size[0]) if link.turns % 2 else size
        self._came_up(time)

    def _keep(
        self, time: int, arrival: int, packet: av.Packet, is_video: bool, link: Link
    ) -> list[tuple[Parcel, bool]]:
        """Gives what there is to record."""
        backlog = self.video if is_video else self.audio
        with self.changed:
            backlog.add(time, arrival, packet, packet.size, link)
            if is_video:
                self._count()
                self.changed.notify_all()
            unrecorded, self._unrecorded = self._unrecorded, []
            return [*unrecorded, (backlog.parcels[-1], is_video)] if self.recording else []
