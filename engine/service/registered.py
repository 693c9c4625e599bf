"""Plans queries from what is known of the service's sources, so that planning opens nothing."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Any

from ...extractors.observations import Observations
from ...grammar.errors import QueryError, unknown
from ...grammar.model import Name, Query
from ...grammar.vocabulary import Contents
from ..inputs import Input, Inputs
from ..planning import Plan, plan_queries
from ..scene import Scene, View
from ..sources.opening import Opener, always_known
from ..sources.source import EPOCH, Source
from ..vidwin.needs import Needs
from .catalogue import SourceKind


@dataclass(frozen=True)
class Traits:
    kind: SourceKind
    contents: Contents
    assumed: Contents = field(default_factory=Contents)
    any_column: bool = False
    has_frames: bool = True
    stills: bool = False
    size: tuple[int, int] | None = None
    start: datetime | None = EPOCH


def traits_of(kind: SourceKind, view: View, opener: Opener) -> Traits:
    """Opens a file, and so finds out whether it can be read."""
    if view.url is None:
        labels = frozenset(view.labels)
        declared = Contents(objects=labels, sounds=labels, attributes=frozenset(view.properties))
        return Traits(kind, declared, always_known(".jsonl", view))
    source = opener.open(view.url, view)
    try:
        return Traits(
            kind,
            source.contents(),
            always_known(view.url, view),
            source.any_column,
            source.has_frames,
            source.stills,
            None if source.live else source.size,
            plain_start(source.start),
        )
    finally:
        source.close()


def plain_start(start: datetime | None) -> datetime | None:
    """Without a time zone object of some library's, which could not be unpacked."""
    return start.astimezone(UTC) if start and start.tzinfo else start


class StandIn(Source[None]):
    """For a source that somebody else reads."""

    def __init__(self, traits: Traits) -> None:
        self._contents, self.any_column = traits.contents, traits.any_column
        self.has_frames, self.stills, self.live = traits.has_frames, traits.stills, traits.kind != "file"
        self.size, self.start = traits.size, traits.start

    def contents(self) -> Contents:
        return self._contents

    def beginning(self) -> None:
        return None

    def read(self, position: None, needs: Needs) -> Iterator[Observations]:
        raise TypeError("a stand-in's batches come from its feed's log")


def plan_on(queries: Iterable[Query], scene: Scene, traits: Mapping[str, Traits]) -> Plan:
    """With no sources at all, `FROM *` is only checked."""
    return replace(plan_queries(queries, _Registered(scene, traits)), keeps_evidence=True)


@dataclass(frozen=True)
class _StandIns(Opener):
    traits: Mapping[str, Traits] = field(default_factory=dict)

    def open(self, location: str, view: View) -> Source[Any]:
        return StandIn(self.traits[location])


class _Registered(Inputs):
    """FROM can name only what is registered, and never a file or a URL."""

    def __init__(self, scene: Scene, traits: Mapping[str, Traits]) -> None:
        scene = replace(scene, sources={name: scene.sources[name] for name in traits})
        names = {name: name for name in traits}
        super().__init__(names, _StandIns(scene, traits=traits), has_scene=bool(traits), checking=not traits)
        self._traits = traits

    def _location(self, name: Name, view: View, queries: Iterable[str]) -> str | None:
        if name.text in self._traits:
            return name.text
        if name.text == "*" and not self._traits:
            return None
        error = unknown("source", name.text, [*self._traits, *queries], name.at)
        raise error if self._traits else QueryError(f"{error.reason}; no source has been added yet", name.at)

    def _open(self, name: str, location: str | None, view: View) -> Input:
        each = super()._open(name, location, view)
        if name not in self._traits:
            return each
        return replace(each, facts=replace(each.facts, assumed=self._traits[name].assumed))
