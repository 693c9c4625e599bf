"""A capture's sound as one unbroken stream of samples."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

import av
import numpy as np
from av.error import FFmpegError

from ....extractors.observations import SECOND
from ..audio_decoding import Block

if TYPE_CHECKING:
    from .backlog import Buffer, Parcel

RATE = 48_000  # whatever the stream's is, as that may change with any connection

_JITTER = RATE // 10  # samples by which a timestamp may stray before it means a gap or an overlap
_LOST = RATE // 2  # samples of a gap that is an outage


def blocks(capture: Buffer, since: int) -> Iterator[Block | None]:
    decoder, number, given, is_down = _Decoder(), -1, 0, False
    while not capture.is_closed:
        with capture.changed:
            parcel = capture.audio.after(number)
        if parcel is None:
            missing = (capture.clock.now() - capture.patience - since) * RATE // SECOND - given
            if missing > _JITTER:
                yield from _silence(missing, lost=True)
                given, is_down = given + missing, True
            yield None
            continue
        number = parcel.number
        missing = (parcel.time - since) * RATE // SECOND - given
        if missing < -RATE:
            continue
        for channels in decoder.samples(parcel):
            missing = missing if abs(missing) > _JITTER or not given else 0
            yield from _silence(missing, lost=is_down or missing > _LOST)
            kept = channels[:, max(0, -missing) :]
            given += max(0, missing) + kept.shape[1]
            missing = min(0, missing + channels.shape[1])
            is_down &= not kept.size
            yield Block(kept, RATE)


def _silence(samples: int, lost: bool) -> Iterator[Block]:
    for done in range(0, samples, RATE):
        yield Block(np.zeros((2, min(RATE, samples - done)), np.float32), RATE, lost)


class _Decoder:
    def __init__(self) -> None:
        self._form: object = None
        self._converter = av.AudioResampler()

    def samples(self, parcel: Parcel) -> Iterator[np.ndarray]:
        """In two channels. What is damaged gives nothing."""
        with suppress(FFmpegError):
            decoder = parcel.link and parcel.link.audio_decoder
            for frame in decoder.decode(parcel.content) if decoder else [parcel.content]:
                if self._form != (form := (frame.format.name, frame.layout.name, frame.rate)):
                    # FFmpeg would make one channel into two quieter ones.
                    layout = "mono" if frame.layout.nb_channels == 1 else "stereo"
                    self._form, self._converter = form, av.AudioResampler("fltp", layout, RATE)
                frame.pts = None
                for plain in self._converter.resample(frame):
                    yield np.broadcast_to(plain.to_ndarray(), (2, plain.samples))
