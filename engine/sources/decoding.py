"""A video file's frames in order, timed by their presentation timestamps, with what could not be read."""

from __future__ import annotations

import logging
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import chain, pairwise
from pathlib import Path

import av
from av.container import InputContainer
from av.error import FFmpegError
from av.stream import Disposition
from av.video.stream import VideoStream

from ...extractors.detections import Picture
from ...extractors.models import cores
from ...extractors.observations import SECOND, micros
from ..errors import InputError, RunError
from . import pixels
from .media import open_media, packets_of

_TEXT_FORMATS = {"tty", "bin", "xbin", "adf", "idf"}  # FFmpeg would draw a text file as a video
_DECODE_ORDER_ONLY = {"avi", "asf"}
_STATES_DURATION = {"mov", "matroska", "avi", "flv"}
_SKIPS_SILENTLY = {"matroska", "flv", "mpegts"}

_OUT_OF_ORDER = SECOND // 2  # a timestamp further back than this is a clock that was reset
_MISSING_END = SECOND // 2
_SKIPPED_BYTES = 2048
_AFTERMATH = 24  # frames within which damage shows as a gap, given reordering and decoder threads
_MOST_WARNINGS = 10

_Stamped = tuple[av.VideoFrame, int | None]  # with the container's time

_log = logging.getLogger("scenewatch")


class NoVideo(InputError):
    """The file has sound, but no moving picture."""


@dataclass(frozen=True, slots=True)
class Mark:
    """A frame's place, from which decoding can go on. Times are microseconds."""

    time: int
    step: int  # since the frame before
    origin: int  # the container's time at time 0
    regular: bool  # every frame so far was at its timestamp, so seeking finds it


@dataclass(slots=True)
class Decoded:
    mark: Mark
    raw: av.VideoFrame
    video: Video
    outages: list[tuple[int, int]]  # that follow it, or lead up to the first
    following: Mark | None = None
    broken: str | None = None  # why it is the last, if the file should go on

    @property
    def time(self) -> int:
        return self.mark.time

    @property
    def end(self) -> int:
        return self.following.time if self.following else self.time + self.mark.step

    @property
    def size(self) -> tuple[int, int]:
        return self.video.size

    @property
    def key(self) -> bool:
        return self.raw.key_frame

    def picture(self) -> Picture:
        """At the first frame's size, so that boxes and zones keep their meaning if the size changes."""
        return pixels.picture(self.raw, self.video.stored_size, self.video.turns)

    def grey(self) -> Picture:
        return pixels.grey(self.raw, self.video.stored_size, self.video.turns)


class Video:
    """A file whose first frame can be decoded."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with open_media(self.path) as container:
            stream = self._stream(container)
            decoder = _Decoder(container, stream)
            first, stamp = next(decoder.frames(), (None, None))
            if first is None:
                raise InputError(f"{path}: no frame of its video can be decoded")
            self.stored_size = first.width, first.height
            self.turns = round(first.rotation / 90) % 4
            self.size = (first.height, first.width) if self.turns % 2 else self.stored_size
            self.duration = decoder.micros(stream.duration) or container.duration
            stamp = stamp or 0
            start = decoder.micros(stream.start_time)
            self.origin = min(stamp, start) if decoder.faults and start is not None else stamp
            step = micros(1 / float(stream.guessed_rate or stream.average_rate or 1))
            self.first = Mark(stamp - self.origin, max(step, 1), self.origin, regular=True)
        self.regular = True  # as far as it has been read

    def frames(self, start: Mark, *, warn: bool = False) -> Generator[Decoded]:
        """From the marked frame on."""
        if start != self.first and start.regular:
            with closing(self._frames(start.time, warn_from=start.time if warn else None)) as sought:
                found = next((frame for frame in sought if frame.time >= start.time), None)
                if found and found.time == start.time:
                    found.mark = start
                    yield from chain([found], sought)
                    return
        frames = self._frames(None, warn_from=start.time if warn else None)
        yield from (frame for frame in frames if frame.time >= start.time)

    def frames_from(self, time: int) -> Generator[Decoded]:
        """From the frame that is showing at `time` on."""
        # Some containers land after the time that was asked for.
        for back in (0, 2 * SECOND, 20 * SECOND) if self.regular else ():
            if time > back:
                with closing(self._frames(time - back, warn_from=None)) as sought:
                    found = next((frame for frame in sought if frame.end > time or not frame.following), None)
                    if found and found.time <= time:
                        yield from chain([found], sought)
                        return
        yield from (frame for frame in self._frames(None, None) if frame.end > time or not frame.following)

    def _frames(self, seek: int | None, warn_from: int | None) -> Generator[Decoded]:
        with open_media(self.path) as container:
            decoder = _Decoder(container, self._stream(container))
            if seek is not None and not decoder.seek(seek + self.origin):
                return
            report = _Report(self.path, warn_from)
            last: Decoded | None = None
            suspect = trouble = 0
            for raw, stamp in _without_spikes(decoder.frames()):
                suspect = _AFTERMATH if decoder.faults + decoder.skips > trouble else max(0, suspect - 1)
                trouble = decoder.faults + decoder.skips
                if last is None:
                    last = self._opening(raw, stamp, sought=seek is not None)
                    continue
                mark = last.following = _next_mark(last.mark, stamp)
                self.regular &= mark.regular
                usual = min(last.mark.step, max(self.first.step, SECOND // 10))
                if suspect and mark.step > 1.5 * max(usual, self.first.step):
                    last.outages.append((last.time + usual, mark.time))
                report.see(last, decoder.faults)
                yield last
                last = Decoded(mark, raw, self, [])
            if last:
                last.broken = decoder.why_unfinished(last.end + last.mark.origin)
                yield last

    def _opening(self, raw: av.VideoFrame, stamp: int | None, *, sought: bool) -> Decoded | None:
        if not sought:
            return Decoded(self.first, raw, self, [(0, self.first.time)] if self.first.time else [])
        if stamp is None or not raw.key_frame:
            return None
        return Decoded(replace(self.first, time=stamp - self.origin), raw, self, [])

    def _stream(self, container: InputContainer) -> VideoStream:
        streams = [s for s in container.streams.video if not s.disposition & Disposition.attached_pic]
        if not streams and container.streams.audio:
            raise NoVideo(f"{self.path}: it has sound but no video")
        if not streams or container.format.name in _TEXT_FORMATS:
            raise InputError(f"{self.path}: not a media file")
        best = container.streams.best("video")
        stream = next((s for s in streams if s is best), streams[0])
        if stream.codec_context is None:
            raise InputError(f"{self.path}: there is no decoder for its video")
        return stream

    def broke(self, frame: Decoded) -> RunError:
        return RunError(f"{self.path}: the video breaks off at {frame.end / SECOND:.2f} s ({frame.broken})")


def _next_mark(last: Mark, stamp: int | None) -> Mark:
    time = None if stamp is None else stamp - last.origin
    if time is not None and time > last.time:
        return Mark(time, time - last.time, last.origin, last.regular)
    if time is not None and time > last.time - _OUT_OF_ORDER:
        return Mark(last.time + 1, last.step, last.origin, regular=False)
    time = last.time + last.step
    return Mark(time, last.step, last.origin if stamp is None else stamp - time, regular=False)


def _without_spikes(frames: Iterator[_Stamped]) -> Iterator[_Stamped]:
    """One damaged timestamp, hours from both its neighbours, must not move all that follows."""
    before: int | None = None
    for (raw, stamp), (_, after) in pairwise(chain(frames, [(None, None)])):
        if before is not None and after is not None and stamp is not None and before < after:
            stamp = stamp if before - _OUT_OF_ORDER < stamp < after + _OUT_OF_ORDER else None
        before = before if stamp is None else stamp
        if raw is not None:
            yield raw, stamp


class _Report:
    """Warns of damage from `start` on (None is never), without flooding the log."""

    def __init__(self, path: Path, start: int | None) -> None:
        self._path, self._start = path, start
        self._faults = self._warnings = self._quiet_until = 0

    def see(self, frame: Decoded, faults: int) -> None:
        for start, end in frame.outages:
            self._warn(
                frame, f"damaged; nothing can be read from {start / SECOND:.2f} s to {end / SECOND:.2f} s"
            )
        if faults > self._faults and frame.time >= self._quiet_until:
            self._warn(frame, f"damaged near {frame.time / SECOND:.2f} s")
        self._faults = faults

    def _warn(self, frame: Decoded, message: str) -> None:
        self._quiet_until = frame.end + 5 * SECOND
        if self._start is not None and frame.time >= self._start and self._warnings < _MOST_WARNINGS:
            self._warnings += 1
            more = "; further damage is not reported" if self._warnings == _MOST_WARNINGS else ""
            _log.warning("%s: %s%s", self._path, message, more)


class _Decoder:
    """Decodes what it can of one stream, and counts what it cannot."""

    def __init__(self, container: InputContainer, stream: VideoStream) -> None:
        self._container, self._stream = container, stream
        self._format = container.format.name.partition(",")[0]
        tick = stream.time_base or 1
        self._tick = SECOND * tick.numerator, tick.denominator
        stream.thread_type = "AUTO"
        # Threads cost a sixth more work, which pays only if decoding would hold up the other cores.
        stream.thread_count = min(cores(), 4) if cores() > 2 or stream.width * stream.height > 1.5e6 else 1
        self.faults = self.skips = 0
        self._stopped: str | None = None
        self._last: dict[int, av.Packet] = {}  # of each stream

    def micros(self, ticks: int | None) -> int | None:
        return None if ticks is None else (2 * ticks * self._tick[0] + self._tick[1]) // (2 * self._tick[1])

    def seek(self, stamp: int) -> bool:
        try:
            self._container.seek((stamp + 1) * self._tick[1] // self._tick[0], stream=self._stream)
        except FFmpegError:
            return False
        return True

    def frames(self) -> Iterator[_Stamped]:
        for packet in chain(self._packets(), [None]):
            try:
                frames = self._stream.decode(packet)
            except FFmpegError:
                self.faults += 1
                continue
            for frame in frames:
                self.faults += frame.is_corrupt
                yield frame, self.micros(frame.dts if self._format in _DECODE_ORDER_ONLY else frame.pts)

    def _packets(self) -> Iterator[av.Packet]:
        index, watch, expected = self._stream.index, self._format in _SKIPS_SILENTLY, None
        try:
            for packet in packets_of(self._container):
                if not packet.size:
                    continue
                if watch and packet.pos is not None:
                    self.skips += expected is not None and packet.pos > expected + _SKIPPED_BYTES
                    expected = max(
                        expected or 0, packet.pos + packet.size * 9 // 8
                    )  # with the container's own bytes
                self._last[packet.stream_index] = packet
                if packet.stream_index == index:
                    self.faults += packet.is_corrupt
                    yield packet
        except FFmpegError as error:
            self._stopped = error.strerror

    def why_unfinished(self, end: int) -> str | None:
        """Why the video should have gone on after the container's time `end`, if it should."""
        container, stream = self._container, self._stream
        ends = {
            index: micros(
                float(((packet.pts or packet.dts or 0) + (packet.duration or 0)) * packet.time_base)
            )
            for index, packet in self._last.items()
        }
        if self._stopped:
            return self._stopped
        if self.faults and ends[stream.index] - end > _MISSING_END:
            return "the rest is damaged"
        if self._format not in _STATES_DURATION:
            return None
        stated = (self.micros(stream.frames) if self._format == "avi" else container.duration) or 0
        if stated - max(end, *ends.values()) > _MISSING_END or self._last[stream.index].is_corrupt:
            return f"the file is cut short, and should last {stated / SECOND:.2f} s"
        return None
