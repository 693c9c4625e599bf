"""Sounds from a capture, and a live source that has nothing else."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ....extractors.hearing import Listener
from ....extractors.observations import SECOND, Observations
from ....grammar.vocabulary import Contents
from ...vidwin.needs import Needs
from ..audio import Ears, SoundPosition
from ..audio_decoding import Cutter
from .capture import Capture
from .receiver import TICK
from .source import LiveSource, Reach

_FARTHEST = 40 * SECOND  # back. A capture keeps less, so what is older need not be listened to


class Hearing:
    """Listens from `since` on. A listener needs a few seconds of what follows, so it trails the capture."""

    def __init__(self, capture: Capture, listener: Listener, since: int) -> None:
        self._capture, self._listener, self._given = capture, listener, since
        self._begin(since)

    def listen(self) -> int:
        """Takes in what has come, and gives the time up to which all has been heard."""
        while True:
            now = self._capture.clock.now()
            if now - self._origin - self._heard.pieces * SECOND > _FARTHEST + self._capture.patience:
                self._begin(now - _FARTHEST // 2)
            if (block := next(self._blocks, None)) is None:
                return self._origin + self._heard.memory.time
            for piece in self._cutter.add(block):
                self._heard.hear(piece, self._listener)

    def take(self, end: int) -> Observations:
        """The sounds and outages from the last `end` up to this one, which must have been heard."""
        start, origin, self._given = self._given, self._origin, end
        skipped = [(start, min(origin, end))] * (start < origin)
        batch = self._heard.take(max(end - origin, 0))
        return Observations(
            end,
            sounds=replace(batch.sounds, start=batch.sounds.start + origin, end=batch.sounds.end + origin),
            outages=merged(skipped, [(a + origin, b + origin) for a, b in batch.outages]),
        )

    def add_to(self, batch: Observations) -> Observations:
        """A batch of pictures with its sounds."""
        heard = self.take(batch.end)
        return replace(batch, sounds=heard.sounds, outages=merged(batch.outages, heard.outages))

    def _begin(self, origin: int) -> None:
        self._origin, self._heard, self._cutter = origin, SoundPosition(), Cutter(1)
        self._blocks = self._capture.blocks(origin)


def merged(some: list[tuple[int, int]], more: list[tuple[int, int]]) -> list[tuple[int, int]]:
    spans: list[tuple[int, int]] = []
    for start, end in sorted(some + more):
        if spans and start <= spans[-1][1]:
            spans[-1] = spans[-1][0], max(spans[-1][1], end)
        elif start < end:
            spans.append((start, end))
    return spans


class LiveSound(LiveSource[Capture, Reach]):
    """A microphone, or a stream without pictures."""

    has_frames = False

    def __init__(self, capture: Capture, ears: Ears) -> None:
        super().__init__(capture)
        self.ears = ears

    def contents(self) -> Contents:
        return self.ears.contents()

    def beginning(self) -> Reach:
        return Reach()

    def read(self, position: Reach, needs: Needs) -> Iterator[Observations]:
        listener = self.ears.listener(needs)
        if (since := self._resume(position)) is None:
            return
        hearing = Hearing(self.capture, listener, since)
        while not self.capture.wait(TICK):
            if (heard := hearing.listen()) > since:
                position.end = since = heard
                yield hearing.take(heard)
