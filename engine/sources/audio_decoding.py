"""From a file's sound track, or a device's blocks, to mono samples at the listener's rate."""

from __future__ import annotations

from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import av
import numpy as np
import soxr
from av.container import InputContainer
from av.error import FFmpegError

from ...extractors.hearing import RATE, TICKS, Samples
from ...extractors.observations import SECOND
from ..errors import InputError
from ..sound_pieces import Piece
from .media import open_media, packets_of

_JITTER = 0.1  # seconds by which a timestamp may stray before it means a gap or an overlap
_RUN_UP = 2 * SECOND  # decoded before a place that is sought
_CUT_SHORT = 1  # second of the length in an MP4's index that is not in the file
_RESET = (-1, 3600)  # a jump beyond these many seconds is a new clock, and the sound just goes on


@dataclass(frozen=True)
class Block:
    """Sound as it was recorded. Blocks follow each other without gaps."""

    channels: Samples  # channels by samples
    rate: int
    lost: bool = False  # silence that stands for sound which could not be read


def sound_track(container: InputContainer) -> av.AudioStream | None:
    """The track that a player would choose, if there is one that can be decoded."""
    stream = container.streams.best("audio")
    return stream if isinstance(stream, av.AudioStream) and stream.codec_context else None


def read_blocks(path: Path, origin: int | None, *, seek: bool = False) -> Iterator[Block]:
    """The sound track from container time `origin` in microseconds, or else from its own beginning."""
    zero = None if origin is None else origin / SECOND
    given, lost = 0, False
    for time, block in _decode(path, origin if seek else None):
        if block is None:
            lost = True
            continue
        late = 0.0
        if time is not None:
            zero = time if zero is None else zero
            late = time - zero - given / block.rate
            if given and not _RESET[0] < late < _RESET[1]:
                zero, late = zero + late, 0.0
        missing = round(late * block.rate) if not given or lost or abs(late) > _JITTER else 0
        for done in range(0, missing, block.rate):
            silence = np.zeros((len(block.channels), min(block.rate, missing - done)), np.float32)
            yield Block(silence, block.rate, lost)
        kept = block.channels[:, max(0, -missing) :]
        yield Block(kept, block.rate)
        given, lost = given + max(0, missing) + kept.shape[1], False
    if lost and not given:
        raise InputError(f"cannot decode the sound of {path}")


def first_sample(path: Path) -> int:
    """The container time, in microseconds, at which the sound track begins."""
    return round((next((time for time, block in _decode(path, None) if block), 0) or 0) * SECOND)


def _decode(path: Path, near: int | None) -> Iterator[tuple[float | None, Block | None]]:
    """Timed frames in the first one's rate and layout, and None for each that is damaged."""
    with open_media(path) as container:
        stream = sound_track(container)
        assert stream
        first = form = converter = None
        reached = 0.0
        try:
            if near and near > (container.start_time or 0) + _RUN_UP:
                container.seek(near - _RUN_UP)
            for packet in packets_of(container, stream):
                try:
                    frames = packet.decode()
                except FFmpegError:
                    yield None, None
                    continue
                for frame in frames:
                    assert isinstance(frame, av.AudioFrame)
                    first, reached = first or frame, frame.time or reached
                    if form != (own := (frame.format.name, frame.layout.name, frame.rate)):
                        form, converter = own, _converter(frame, first)
                    if converter is None:
                        yield frame.time, Block(np.asarray(frame.to_ndarray(), np.float32), first.rate)
                        continue
                    for plain in converter.resample(frame):
                        channels = plain.to_ndarray().reshape(plain.samples, -1).T
                        yield frame.time, Block(np.asarray(channels, np.float32), first.rate)
        except FFmpegError:
            yield None, None
        if first and stream.duration and stream.time_base and "mp4" in container.format.name:
            end = float(((stream.start_time or 0) + stream.duration) * stream.time_base)
            if end > reached + _CUT_SHORT:
                yield None, None
                yield end, Block(np.zeros((first.layout.nb_channels, 0), np.float32), first.rate)


def _converter(frame: av.AudioFrame, first: av.AudioFrame) -> av.AudioResampler | None:
    """None for what most codecs give, mono or stereo floats: converting those costs more than decoding."""
    is_plain = frame.format.name == "fltp" and frame.layout.nb_channels <= 2
    if is_plain and (frame.layout.name, frame.rate) == (first.layout.name, first.rate):
        return None
    return av.AudioResampler("flt", first.layout, first.rate)


def pieces(blocks: Iterable[Block], seconds: int) -> Generator[Piece]:
    """Pieces of that length, and then a last one with the rest."""
    cutter = Cutter(seconds)
    for block in blocks:
        yield from cutter.add(block)
    yield from cutter.finish()


class Cutter:
    """Makes pieces of so many seconds out of blocks."""

    def __init__(self, seconds: int) -> None:
        self._seconds = seconds
        self._held: list[Samples] = []
        self._outages: list[tuple[int, int]] = []
        self._done = self._total = self._rate = 0
        self._resampler: soxr.ResampleStream | None = None

    def add(self, block: Block) -> Iterator[Piece]:
        rate, count = block.rate, block.channels.shape[1]
        self._rate, self._resampler = rate, self._resampler or soxr.ResampleStream(rate, RATE, 1)
        if block.lost:
            self._outages.append((self._total * SECOND // rate, (self._total + count) * SECOND // rate))
        self._held.append(block.channels)
        self._total += count
        while self._total - self._done >= self._seconds * rate:
            whole, rest = np.split(np.concatenate(self._held, axis=1), [self._seconds * rate], axis=1)
            self._held, self._done = [rest], self._done + self._seconds * rate
            yield self._piece(whole, last=False)

    def finish(self) -> Iterator[Piece]:
        if self._held:
            yield self._piece(np.concatenate(self._held, axis=1), last=True)

    def _piece(self, channels: Samples, last: bool) -> Piece:
        assert self._resampler
        channels = np.nan_to_num(np.ascontiguousarray(channels), posinf=0, neginf=0)
        edges = np.arange(channels.shape[1] * TICKS // self._rate) * self._rate // TICKS
        peaks = np.maximum.reduceat(np.abs(channels).max(axis=0), edges)
        outages, self._outages = self._outages, []
        return Piece(self._resampler.resample_chunk(mono(channels), last=last), peaks, outages, last)


def mono(channels: Samples) -> Samples:
    """The mean, unless that loses the sound: one live channel of six, or two wired against each other."""
    mean = channels.mean(axis=0)
    power = np.einsum("cs,cs->c", channels, channels)
    return mean if 10 * (mean @ mean) >= power.max() else channels[power.argmax()]
