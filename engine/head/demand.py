"""What each camera asks of the workers: by its queries, and by how much is seen to pass its filter."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ...extractors.services import SERVICES
from ..cluster.receiving import remote_source
from ..scaling.capacity import detectors_in
from ..service.feeds import Feed
from ..service.roster import Roster
from ..service.watches import Watch
from ..vidwin.messages import Nature
from ..vidwin.needs import Needs

LEVELS = "low", "medium", "high"
UNASKED = -1  # the priority of a camera that only history looks at

_RECENT, _KEPT = 4, 60  # samples, a second apart


def level_of(watch: Watch, key: str) -> int:
    """Of `priority`, `accuracy` or `latency`: from 0 for low to 2 for high."""
    words = (str(term.value).lower() for term in watch.queries[0].qos if term.key == key)
    return next((LEVELS.index(word) for word in reversed(list(words)) if word in LEVELS), 1)


@dataclass(frozen=True)
class Camera:
    """A live feed whose pictures are looked at. The most demanding of its queries gives each level."""

    feed: Feed
    queries: list[str]
    priority: int
    accuracy: int
    latency: int

    @cached_property
    def workload(self) -> str:
        """When nothing is given up."""
        return remote_source(self.feed, Nature(None, has_frames=True, stills=False)).workload(self.feed.needs)

    @cached_property
    def services(self) -> frozenset[str]:
        """Those that a worker must have registered. Any worker can load a scene file's own models."""
        return frozenset(detectors_in(self.workload)) & {service.name for service in SERVICES}


def cameras_of(roster: Roster) -> dict[str, Camera]:
    """By source."""
    watches: dict[str, list[Watch]] = defaultdict(list)
    for watch in roster.watches.values():
        for source, feed in watch.feeds.items():
            watches[feed] += [watch] * (watch.needs[source].labels != frozenset())
    return {
        feed.source: Camera(
            feed,
            [watch.query for watch in own],
            max((level_of(watch, "priority") for watch in own), default=UNASKED),
            max((level_of(watch, "accuracy") for watch in own), default=1),
            min((level_of(watch, "latency") for watch in own), default=1),
        )
        for feed in roster.feeds.values()
        if feed.live and feed.needs.labels != frozenset() and roster.taps[feed.source].traits.has_frames
        for own in [watches[feed.id]]
    }


@dataclass
class Gauge:
    """Of one camera, from its reader's reports. Looks are counted in whole pictures."""

    feed: str
    frames: float = 0  # a second
    lag: float = 0
    looks: float | None = None  # a second, of late
    usual: float | None = None  # the same over up to a minute, when nothing was given up
    _needs: Needs | None = None
    _samples: deque[tuple[float, float]] = field(default_factory=lambda: deque(maxlen=_KEPT + 1))

    def take(self, now: float, needs: Needs, report: Mapping[str, Any]) -> None:
        """`report` is empty if nobody reads the camera."""
        samples, spent = self._samples, report.get("spent", 0)
        self.frames = (report.get("rate") or 0) if report.get("up") else 0
        # A frame waits for the next, unless its reader is prompt; that is no lateness.
        waited = 0 if needs.prompt or not self.frames else 1 / self.frames
        self.lag = max(report.get("behind", 0) - waited, 0) if self.frames else 0
        if needs != self._needs or not self.frames or (samples and spent < samples[-1][1]):
            if self._needs and self._needs.exact != needs.exact:
                self.usual = None
            samples.clear()
        self._needs = needs
        samples.append((now, spent))
        if not self.frames:
            self.looks = self.usual = None
        elif needs.exact and not needs.ration.wait:
            self.looks = self.usual = self.frames
        elif len(samples) > 1:
            self.looks = self._since(max(-_RECENT - 1, -len(samples)))
            if len(samples) > _RECENT and not needs.ration.lowers:
                self.usual = self._since(0)

    def _since(self, place: int) -> float:
        (then, before), (now, spent) = self._samples[place], self._samples[-1]
        return (spent - before) / max(now - then, 0.5)
