"""Joins the sound that the edge sends to the batches of pictures, which wait until it has been heard."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ...extractors.hearing import Listener
from ...extractors.observations import Observations
from ..sources.audio import SoundPosition
from ..sources.live.hearing import merged
from ..vidwin.messages import Message
from ..vidwin.needs import Needs


class Observed(NamedTuple):
    start: int
    batch: Observations
    needs: Needs


@dataclass
class Earshot:
    """Plain data."""

    waiting: list[Observed] = field(default_factory=list)
    expected: tuple[int, int] | None = None  # the next piece's origin and number; None while no sound comes
    origin: int = 0  # of `sound`
    sound: SoundPosition = field(default_factory=SoundPosition)

    @property
    def heard(self) -> int:
        return self.origin + self.sound.memory.time

    def hear(self, message: Message, listener: Listener | None, piece: int) -> None:
        """Each piece lasts `piece`. If they do not follow on from the last, listening begins anew."""
        header = message.header
        if header.sound_origin is None or listener is None:
            self.expected = None
            self.sound.memory.samples = self.sound.memory.samples[:0]  # or it would be most of a checkpoint
            return
        first = header.pieces - len(message.sound)
        if self.expected != (header.sound_origin, first):
            self.origin, self.sound = header.sound_origin + first * piece, SoundPosition()
        self.expected = header.sound_origin, header.pieces
        for each in message.sound:
            self.sound.hear(each, listener)

    def ready(self, *, unheard_too: bool) -> Iterator[Observed]:
        while self.waiting:
            if (
                self.expected
                and not (self.sound.finished or unheard_too)
                and self.heard < self.waiting[0].batch.end
            ):
                return
            observed = self.waiting.pop(0)
            yield self._with_sounds(observed) if self.expected else observed

    def _with_sounds(self, observed: Observed) -> Observed:
        """What has not been heard is an outage."""
        (start, batch, needs), origin = observed, self.origin
        self.sound.take(max(start - origin, 0))  # was given already, if listening began anew
        part = self.sound.take(max(batch.end - origin, 0))
        outages = [(start, min(origin, batch.end)), *((a + origin, b + origin) for a, b in part.outages)]
        outages += [] if self.sound.finished else [(max(self.heard, start), batch.end)]
        sounds = replace(part.sounds, start=part.sounds.start + origin, end=part.sounds.end + origin)
        return Observed(start, replace(batch, sounds=sounds, outages=merged(batch.outages, outages)), needs)
