"""What the edge sends: a micro-batch with its coded pictures, and sound. Each is checked when it is read."""

from __future__ import annotations

import struct
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from ..errors import RunError
from ..sound_pieces import Piece
from . import plain
from .coding import MOST_PIXELS, MOST_SIDE, Undecodable
from .looks import Look, MicroBatch
from .needs import Needs

MOST_BYTES = 256 << 20

_VERSION = 1
_LEAD = struct.Struct("<2sBI")  # the mark, the version, and the length of the header
_MARK = b"SW"
_MOST_SAMPLES = 1 << 20  # of one piece
_MOST_PIECES = 64
_MOST_BACK = 256
_MOST_LOOKS = 256
_MOST_REGIONS = 1024
_FULL_SCALE = 2**15 - 1


class Nature(NamedTuple):
    """What a worker must know of a source that it does not open."""

    size: tuple[int, int] | None
    has_frames: bool
    stills: bool


@dataclass(frozen=True)
class Header:
    nature: Nature
    needs: Needs  # that it was filtered for
    start: int
    batch: MicroBatch | None = None  # None after a file's last frame
    back: int = 0  # how many messages before it must be decoded first
    sound_origin: int | None = None  # where the first piece of sound began, if sound is being sent
    pieces: int = 0  # since then, with this message's
    last: bool = False  # of a file
    failure: str | None = None  # why the file ends early

    @property
    def end(self) -> int:
        return self.batch.end if self.batch else self.start

    @property
    def looks(self) -> list[Look]:
        """Those that have a packet."""
        return [look for look in self.batch.looks if not look.holds] if self.batch else []


@dataclass(frozen=True)
class Message:
    header: Header
    packets: Sequence[bytes] = ()
    sound: Sequence[Piece] = ()

    def with_sound(self, origin: int, before: int, pieces: Sequence[Piece]) -> Message:
        """`before` pieces have been sent since `origin`."""
        header = replace(self.header, sound_origin=origin, pieces=before + len(pieces))
        return Message(header, self.packets, pieces)


@dataclass(frozen=True)
class _Sound:
    outages: list[tuple[int, int]]
    last: bool
    exact: bool  # 32-bit floats, and not the differences of 16-bit integers


@dataclass(frozen=True)
class _Contents:
    header: Header
    sound: list[_Sound]
    lengths: list[int]  # of the packets, and then of each piece's samples and peaks


def write(message: Message, *, lossless: bool) -> bytes:
    parts = list(message.packets)
    for piece in message.sound:
        parts += _deflated(piece.samples, exact=lossless), _deflated(piece.peaks, exact=True)
    sound = [_Sound(piece.outages, piece.last, lossless) for piece in message.sound]
    lengths = list(map(len, parts))
    contents = plain.dumps(_Contents(message.header, sound, lengths))
    return b"".join([_LEAD.pack(_MARK, _VERSION, len(contents)), contents, *parts])


def read(data: bytes) -> Message:
    """Raises Undecodable for a bad message, and RunError for one that another release could read."""
    _require(_LEAD.size <= len(data) <= MOST_BYTES and data.startswith(_MARK), "is no micro-batch")
    _, version, length = _LEAD.unpack_from(data)
    if version != _VERSION:
        raise RunError(
            f"the edge sends format {version}, and this is {_VERSION}; run one release on all parts"
        )
    contents = plain.loads(_Contents, data[_LEAD.size : _LEAD.size + length])
    header, edges = contents.header, list(accumulate(contents.lengths, initial=_LEAD.size + length))
    _require(min(contents.lengths, default=0) >= 0 and edges[-1] == len(data), "is not of its stated length")
    count = len(header.looks)
    _require(len(contents.lengths) == count + 2 * len(contents.sound), "has not one picture for each look")
    _require(len(contents.sound) <= _MOST_PIECES and 0 <= header.back <= _MOST_BACK, "has too many parts")
    if header.batch:
        _check(header.batch)
    parts = [data[start:end] for start, end in pairwise(edges)]
    sound = [
        Piece(_samples(samples, exact=each.exact), _samples(peaks, exact=True), each.outages, each.last)
        for each, samples, peaks in zip(contents.sound, parts[count::2], parts[count + 1 :: 2], strict=True)
    ]
    return Message(header, parts[:count], sound)


def _check(batch: MicroBatch) -> None:
    times = batch.times
    _require(
        times.ndim == 1 and bool((np.diff(times, append=batch.end) > 0).all()), "has frames out of order"
    )
    looked = [look.time for look in batch.looks]
    in_order = len(looked) <= _MOST_LOOKS and looked == sorted(set(looked).intersection(times.tolist()))
    _require(in_order, "has looks that are not of its frames")
    for look in batch.looks:
        (width, height), regions, scales = look.size, look.regions, look.scales
        is_modest = 0 < min(look.size) <= max(look.size) <= MOST_SIDE and width * height <= MOST_PIXELS
        _require(is_modest, f"has a picture of {width}x{height}, over the limit")
        _require(
            scales.ndim == 1
            and regions.shape == (len(scales), 4)
            and len(scales) <= _MOST_REGIONS
            and bool(((regions[:, :2] >= 0) & (regions[:, :2] < regions[:, 2:])).all())
            and bool((regions[:, 2:] <= look.size).all() and ((scales > 0) & (scales <= MOST_SIDE)).all()),
            "has regions that are not in its picture",
        )
        _require(look.pixels <= MOST_PIXELS, "asks too much of the models")


def _require(condition: bool, fault: str) -> None:
    if not condition:
        raise Undecodable(f"a message {fault}")


def _deflated(samples: np.ndarray, *, exact: bool) -> bytes:
    if exact:
        return zlib.compress(samples.astype("<f4").tobytes(), 1)
    whole = np.round(np.clip(samples, -1, 1) * _FULL_SCALE).astype("<i2")
    steps = np.diff(whole, prepend=np.int16(0))  # wraps round, and so does the sum
    return zlib.compress(steps.view(np.uint8).reshape(-1, 2).T.tobytes())  # the high bytes are mostly alike


def _samples(data: bytes, *, exact: bool) -> np.ndarray:
    raw = np.frombuffer(plain.inflated(data, 4 * _MOST_SAMPLES), np.uint8)
    _require(len(raw) % (4 if exact else 2) == 0, "has damaged sound")
    if exact:
        return np.nan_to_num(raw.view("<f4"), posinf=0, neginf=0)
    steps = np.ascontiguousarray(raw.reshape(2, -1).T).view("<i2").ravel()
    return steps.cumsum(dtype=np.int16).astype(np.float32) / _FULL_SCALE
