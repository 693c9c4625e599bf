"""What videos and images share as sources: their services, and analysis that runs ahead of the reader."""

from __future__ import annotations

import threading
from abc import abstractmethod
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from functools import cached_property

from ...extractors.detectors import with_model
from ...extractors.extraction import Extraction
from ...extractors.labels import COLORS
from ...extractors.observations import Observations
from ...extractors.services import Service, choose
from ...extractors.tracker import LIKELY, SURE, Tracker
from ...grammar.vocabulary import Contents
from ..vidwin.chain import Progress, chain
from ..vidwin.following import FollowingState
from ..vidwin.looks import Frame, Gap, Place
from ..vidwin.needs import Needs
from .background import Item, ahead
from .source import Source

_BATCHES_AHEAD = 24  # enough to carry on while the store starts
_PIXELS_AHEAD = 16_000_000


class PictureSource(Source[Progress[Place]]):
    """Durations are in microseconds."""

    light_model: str | None = None  # takes the main model's place under a `light` ration

    def __init__(
        self,
        first: Place,
        size: tuple[int, int],
        model: str | None,
        lost: int,
        remember: int,
        services: Sequence[Service],
    ) -> None:
        self.size = self._size = size
        self._first, self._lost, self._remember = first, lost, remember
        self._model, self._offered = model, tuple(services)

    @abstractmethod
    def frames(self, place: Place) -> Generator[Frame[Place] | Gap]:
        """From `place` on. An error that it raises after its last frame comes after the last batch."""

    @cached_property
    def services(self) -> list[Service]:
        return with_model(self._offered, self._model)

    def contents(self) -> Contents:
        return Contents(
            objects=frozenset(label for service in self.services for label in service.labels),
            attributes=frozenset(name for service in self.services for name in service.attributes)
            - {"color"},
            colors=frozenset(COLORS),
            pictures=frozenset({"shots"}),
        )

    def beginning(self) -> Progress[Place]:
        # A still has no second look that could bear a weak detection out.
        tracker = Tracker(self._lost, self._remember, LIKELY if self.stills else SURE, self._size)
        return Progress(self._first, FollowingState(tracker))

    def extraction(self, needs: Needs) -> Extraction:
        is_light = needs.ration.light and self.light_model
        services = with_model(self._offered, self.light_model) if is_light else self.services
        asked = needs.labels, needs.attributes, needs.named_labels
        return Extraction(services, *asked, coarse=needs.ration.coarse, workload=self.workload(needs))

    def workload(self, needs: Needs) -> str:
        """Looks of one name cost about the same."""
        chosen = choose(self.services, needs.labels, needs.attributes, needs.named_labels)
        names = (service.name for service, labels in chosen.items() if labels and service.detector)
        return " + ".join(names) + needs.ration.ways

    def read(self, position: Progress[Place], needs: Needs) -> Iterator[Observations]:
        if position.place is None:
            return
        extraction = self.extraction(needs)
        stop = threading.Event()

        def run_ahead(items: Generator[Item], depth: int) -> closing[Generator[Item]]:
            return closing(items if self.live else ahead(items, depth, stop))

        # The first of some stills says nothing of the others' sizes.
        depth = 4 if self.stills else min(max(_PIXELS_AHEAD // (self._size[0] * self._size[1]), 4), 64)
        with run_ahead(self.frames(position.place), depth) as frames:
            chained = chain(position, frames, extraction, needs, live=self.live, stills=self.stills)
            with run_ahead(chained, _BATCHES_AHEAD) as batches:
                for batch, progress in batches:
                    vars(position).update(vars(progress))
                    yield batch
