"""A live source's recent packets on disk, addressed by Unix time. One process writes, and any may read.

It is a folder of segments, each named by the time of the key frame that it begins with.
"""

from __future__ import annotations

import os
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import chain, pairwise
from pathlib import Path
from time import time_ns
from typing import Any, NamedTuple

import av
from av.error import FFmpegError

from ....extractors.detections import Picture
from ....extractors.observations import SECOND
from .. import pixels
from .segments import SegmentWriter, packets_of, read_segment

_SUFFIX = ".nut"
_ROUNDING = 1000  # microseconds by which the time of an analysed frame may precede its packet's
_HOLD = SECOND  # for which a frame lasts without a successor, beyond twice the step before it
_SLACK = 50  # the limits are applied whenever one part in this many has been added
_SEGMENT_ROOM = 64 << 20  # bytes that are left for the segment which is being written
_FOR_EVER = 1 << 62


class _Shown(NamedTuple):
    time: int
    raw: av.VideoFrame
    turns: int

    def picture(self) -> Picture:
        return pixels.picture(self.raw, (self.raw.width, self.raw.height), self.turns)


class Recording:
    """Times, and `keep`, are microseconds. The limits matter only to the writer and to `trim`."""

    def __init__(self, folder: Path, keep: int = 600 * SECOND, most_bytes: int = 1 << 30) -> None:
        self.folder, self.keep, self.most_bytes = folder, keep, most_bytes
        self._trimmed = self._added = 0

    def span(self) -> tuple[int, int] | None:
        """From its first packet to just after its last."""
        starts = self._starts()
        for start in reversed(starts):
            with read_segment(self._path(start)) as segment:
                if segment and (end := max((time for time, _ in packets_of(segment)), default=None)):
                    return starts[0], end + 1
        return None

    def picture(self, time: int) -> Picture | None:
        """The upright BGR frame that shows at `time`."""
        return next((picture for _, picture in self.pictures(time, time + _ROUNDING)), None)

    def pictures(self, start: int, end: int) -> Iterator[tuple[int, Picture]]:
        """The frames that show from `start` up to `end`, each with its time."""
        start, step = min(start + _ROUNDING, end - 1), 0
        for frame, following in pairwise(chain(self._frames(start), [None])):
            if frame is None or frame.time >= end:
                return
            longest = frame.time + _HOLD + 2 * step
            if min(following.time if following else longest, longest) > start:
                yield frame.time, frame.picture()
            step = following.time - frame.time if following else step

    def newest(self) -> tuple[int, Picture] | None:
        for start in reversed(self._starts()[-3:]):  # the very last may hold nothing yet
            last = None
            for frame in self._decoded(start, _FOR_EVER):
                last = frame
            if last:
                return last.time, last.picture()
        return None

    def export(self, start: int, end: int, path: Path) -> int | None:
        """Copies the packets from the key frame before `start` into one NUT file. Gives the time of its 0.

        It stops early where the codec or its settings change.
        """
        origin = form = None
        streams: list[Any] = []
        with closing(writer := SegmentWriter(path, 0)):
            for first in self._starts_from(start):
                if first >= end:
                    break
                with read_segment(self._path(first)) as segment:
                    packets = _from_key_frame(segment, start) if segment else []
                    if not segment or max((time for time, _ in packets), default=0) < start - _HOLD:
                        continue
                    if origin is None:
                        origin, form = packets[0][0], _form(segment)
                        writer.container.metadata["turns"] = segment.metadata.get("turns", "0")
                        copy = writer.container.add_stream_from_template
                        streams = [copy(stream, opaque=True) for stream in segment.streams]
                    elif _form(segment) != form:
                        break
                    last = max((n for n, (time, _) in enumerate(packets) if time < end), default=-1)
                    for time, packet in packets[: last + 1]:
                        if time >= origin:
                            writer.write(packet, streams[packet.stream_index], time - origin)
        return origin

    def new_segment(self, time: int) -> Path:
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        return self._path(time)

    def tidy(self, added: int = 0) -> None:
        """For the writer: trims now and then, as that reads the whole folder."""
        self._added += added
        if self._added * _SLACK >= self.most_bytes or abs(_now() - self._trimmed) * _SLACK >= self.keep:
            self._trimmed, self._added = _now(), 0
            self.trim(room=min(self.most_bytes // _SLACK + _SEGMENT_ROOM, self.most_bytes // 4))

    def trim(self, room: int = 0) -> None:
        """Deletes the segments that are too old, and the oldest until `room` bytes are free of the limit."""
        oldest = _now() - self.keep
        for start in reversed(self._starts()):
            with suppress(OSError):
                facts = (path := self._path(start)).stat()
                room += facts.st_size
                if room > self.most_bytes or facts.st_mtime_ns // 1000 < oldest:
                    path.unlink()

    def delete(self) -> None:
        """Only its segments, as the home may be a folder in which the user has recordings too."""
        if starts := self._starts():
            with suppress(OSError):
                for start in starts:
                    self._path(start).unlink(missing_ok=True)
                self.folder.rmdir()

    def _path(self, start: int) -> Path:
        return self.folder / f"{start}{_SUFFIX}"

    def _starts(self) -> list[int]:
        try:
            names = os.listdir(self.folder)  # noqa: PTH208 - which is much quicker
        except OSError:
            return []
        return sorted(int(stem) for name in names if (stem := name.removesuffix(_SUFFIX)).isdecimal())

    def _starts_from(self, time: int) -> list[int]:
        starts = self._starts()
        return starts[max(bisect_right(starts, time) - 1, 0) :]

    def _frames(self, since: int) -> Iterator[_Shown]:
        for start in self._starts_from(since):
            yield from self._decoded(start, since)

    def _decoded(self, start: int, since: int) -> Iterator[_Shown]:
        with read_segment(self._path(start)) as segment:
            if not (segment and segment.streams.video):
                return
            stream, turns = segment.streams.video[0], int(segment.metadata.get("turns", 0))
            stream.thread_count = 1
            for time, packet in [*_from_key_frame(segment, since, stream), (0, None)]:
                if packet:
                    packet.pts = packet.dts = time
                try:
                    frames = stream.codec_context.decode(packet)
                except FFmpegError:
                    continue
                yield from (_Shown(raw.pts, raw, turns) for raw in frames if raw.pts is not None)


def _from_key_frame(segment: Any, since: int, *streams: Any) -> list[tuple[int, av.Packet]]:
    """The packets from the last key frame that is not after `since`."""
    packets: list[tuple[int, av.Packet]] = []
    for time, packet in packets_of(segment, *streams):
        if packet.stream_index == 0 and packet.is_keyframe and time <= since:
            packets.clear()
        packets.append((time, packet))
    return packets


def _form(segment: Any) -> list[tuple[str, bytes | None]]:
    return [(stream.codec_context.name, stream.codec_context.extradata) for stream in segment.streams]


def _now() -> int:
    return time_ns() // 1000
