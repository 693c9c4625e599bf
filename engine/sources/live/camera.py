"""A live stream of pictures and, when a query needs it, its sound."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from typing import Any, cast

from ....extractors.detections import Picture
from ....extractors.observations import Observations
from ....extractors.services import Service
from ....grammar.vocabulary import Contents
from ...vidwin.chain import Progress
from ...vidwin.filter import FilterState
from ...vidwin.looks import Frame, Gap
from ...vidwin.needs import Needs
from ..audio import Ears
from ..pictures import PictureSource
from .capture import Capture
from .hearing import Hearing
from .source import LiveSource, Reach

_ANY_SIZE = 640, 360  # until the first frame has come


@dataclass
class CameraPosition(Progress[bool]):
    reach: Reach = field(default_factory=Reach)
    unheard: list[Observations] = field(default_factory=list)  # batches that wait for their sound

    def __getstate__(self) -> dict[str, Any]:
        """What the filter has learnt of the picture is large, and of no use after a break."""
        return {**vars(self), "filter": FilterState(end=self.filter.end)}


class LiveCamera(LiveSource[Capture, Any], PictureSource[bool]):
    """Durations are in microseconds."""

    def __init__(
        self,
        capture: Capture,
        ears: Ears,
        *,
        model: str | None,
        lost: int,
        remember: int,
        services: Sequence[Service],
    ) -> None:
        PictureSource.__init__(self, True, capture.size or _ANY_SIZE, model, lost, remember, services)
        LiveSource.__init__(self, capture)
        self.ears = ears
        self._since: int | None = None
        self._is_prompt = False

    def contents(self) -> Contents:
        if self._is_silent:
            return super().contents()
        heard = self.ears.contents()
        return replace(super().contents(), sounds=heard.sounds, sound_properties=heard.sound_properties)

    def beginning(self) -> CameraPosition:
        return CameraPosition(**vars(PictureSource.beginning(self)))

    def picture(self, time: int) -> Picture | None:
        return self.capture.recording.picture(time) if self.capture.recording else None

    def frames(self, place: bool) -> Generator[Frame[bool] | Gap]:
        return self.capture.frames(self._since, self._is_prompt)

    def read(self, position: Progress[bool], needs: Needs) -> Iterator[Observations]:
        assert isinstance(position, CameraPosition)
        listener = None if needs.sounds == frozenset() else self.ears.listener(needs)
        if (given := self._resume(position.reach)) is None:
            return
        self._since, self._is_prompt = position.filter.end or given, needs.prompt
        position.filter.end = self._since
        unheard, hearing = position.unheard, None
        with closing(cast(Generator[Observations], PictureSource.read(self, position, needs))) as batches:
            for seen in batches:
                unheard.append(seen)
                if listener is None or self._is_silent:
                    hearing = None
                elif hearing is None:
                    hearing = Hearing(self.capture, listener, given)
                heard = hearing.listen() if hearing else seen.end
                while unheard and unheard[0].end <= heard:
                    batch = unheard.pop(0)
                    position.reach.end = given = batch.end
                    yield hearing.add_to(batch) if hearing else batch

    @property
    def _is_silent(self) -> bool:
        return self.capture.has_been_up and not self.capture.has_sound
