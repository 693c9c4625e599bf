"""A capture's packets as frames and outages that follow each other without a hole."""

from __future__ import annotations

from collections import deque
from collections.abc import Generator
from dataclasses import dataclass, replace
from statistics import median_low
from time import time_ns
from typing import TYPE_CHECKING

import av
from av.error import FFmpegError

from ....extractors.detections import Picture
from ....extractors.observations import SECOND
from ...vidwin.looks import Gap
from .. import pixels
from .receiver import TICK

if TYPE_CHECKING:
    from .backlog import Buffer, Parcel
    from .links import Link

_USUAL_STEP, _LONGEST_STEP = SECOND // 15, 10 * SECOND
_HOLE = SECOND  # between frames, beyond their usual step, which is an outage and not a frame that lasts
_AMPLE = 640  # pixels along the longer side, which is all that most detectors take
_WARMING = 2 * SECOND  # that the first reader is allowed for its models' first calls
_MOST_BEHIND = 5 * SECOND  # at which a reader skips to the latest key frame


@dataclass(frozen=True, slots=True)
class LiveFrame:
    time: int
    end: int
    arrived: int  # by the machine's clock. For a frame of a burst, when it would have come on its own
    raw: av.VideoFrame
    stored: tuple[int, int]  # the size to which it is scaled, before it is turned upright
    link: Link
    key: bool
    following: bool = True
    outages: tuple[()] = ()

    @property
    def size(self) -> tuple[int, int]:
        return (self.stored[1], self.stored[0]) if self.link.turns % 2 else self.stored

    def picture(self) -> Picture:
        return pixels.picture(self.raw, self.stored, self.link.turns)

    def grey(self) -> Picture:
        return pixels.grey(self.raw, self.stored, self.link.turns)


class Playout:
    """It outlasts its readers, so that the next one goes on where the last one stopped."""

    def __init__(self, capture: Buffer) -> None:
        self._capture = capture
        self._parcel: Parcel | None = None  # the last that was decoded
        self._ready: deque[LiveFrame] = deque()
        self._given: LiveFrame | None = None
        self._steps: deque[int] = deque(maxlen=9)
        self._newest: int | None = None
        self._due = 0
        self._size: tuple[int, int] | None = None

    @property
    def _step(self) -> int:
        return min(median_low(self._steps), _LONGEST_STEP) if self._steps else _USUAL_STEP

    def frames(self, since: int | None, prompt: bool) -> Generator[LiveFrame | Gap]:
        capture, given = self._capture, since
        # What has piled up before this reader came is no overload.
        self._due = capture.clock.now() + (0 if self._parcel else _WARMING)
        while not capture.is_closed:
            if not self._ready:
                self._decode()
            if given is None:
                given = capture.begin
            elif made := self._next(given, prompt):
                if isinstance(made, LiveFrame):
                    self._given = made
                given = made.end
                yield made

    def _next(self, given: int, prompt: bool) -> LiveFrame | Gap | None:
        capture, ready, step = self._capture, self._ready, self._step
        overdue = capture.clock.now() - capture.patience - 2 * step
        if not ready:
            if capture.is_up and not capture.has_video:
                return Gap(max(capture.clock.now(), given), False, given)
            is_late = overdue - given >= TICK * SECOND and not self._is_waiting
            return Gap(overdue if is_late else given, is_late, given)
        head = ready[0]
        if head.time < given - step // 2:  # it came too late
            ready.popleft()
            return None
        showing = self._given if self._given and self._given.end == given else None
        if head.time - given > step // 2:
            if showing and self._follows(showing, head):
                return replace(showing, time=given, end=head.time, arrived=head.arrived, key=False)
            return Gap(head.time, True, given)
        if len(ready) == 1 and not prompt:
            self._decode()
            if len(ready) == 1 and (head.time > overdue or self._is_waiting):
                return None if self._is_waiting else Gap(given, False, given)
        ready.popleft()
        end = ready[0].time if ready and self._follows(head, ready[0]) else head.time + self._step
        return replace(head, time=given, end=max(end, given + 1))

    @property
    def _is_waiting(self) -> bool:
        """Whether packets are, which may well be late only because this reader is."""
        return bool(self._capture.video.parcels)

    def _follows(self, frame: LiveFrame, other: LiveFrame) -> bool:
        return frame.link is other.link and other.time - frame.time <= _HOLE + 2 * self._step

    def _decode(self) -> None:
        """Waits a little for one more packet."""
        capture, last = self._capture, self._parcel
        with capture.changed:
            capture.changed.wait_for(lambda: self._is_waiting or capture.is_closed, TICK)
            if not self._is_waiting:
                return
            self._catch_up()
            parcel = capture.video.pop()
        link = parcel.link
        assert link and link.video_decoder
        if last is None or last.link is not link or last.number + 1 != parcel.number:
            if not parcel.content.is_keyframe:
                return
            link.video_decoder.flush_buffers()
        if last:
            self._due += min(max(parcel.time - max(last.time, self._newest or 0), 0), self._step) * 3 // 4
        self._parcel, self._due = parcel, max(self._due, parcel.arrival)
        arrived = self._due - capture.clock.now() + time_ns() // 1000
        try:
            decoded = link.video_decoder.decode(parcel.content)
        except FFmpegError:
            return
        for raw in decoded:
            time = parcel.time if raw.pts is None else raw.pts
            if self._newest is None or time > self._newest:
                self._steps.extend([] if self._newest is None else [time - self._newest])
                self._newest = time
                self._ready.append(
                    LiveFrame(time, time, arrived, raw, self._stored(raw), link, raw.key_frame)
                )
                capture.size = self._ready[-1].size

    def _catch_up(self) -> None:
        video = self._capture.video
        if max(self._due, video.parcels[0].arrival) < self._capture.clock.now() - _MOST_BEHIND:
            key = next((parcel for parcel in reversed(video.parcels) if parcel.content.is_keyframe), None)
            while key and video.parcels[0] is not key:
                video.pop()

    def _stored(self, raw: av.VideoFrame) -> tuple[int, int]:
        """A new resolution of one view keeps the size, and so the tracks, unless that loses much."""
        width, height = self._size or (0, 1)
        is_same_view = abs(width * raw.height / (height * raw.width) - 1) < 0.02
        if not (self._size and is_same_view and (raw.width <= width or max(width, height) >= _AMPLE)):
            self._size = raw.width, raw.height
        return self._size
