"""Plans queries over history: which history each name stands for, the range, and what is missing in it."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from ...grammar.errors import QueryError
from ...grammar.model import Name, Position
from ...matcher.elements import OPEN
from .. import staging
from ..errors import InputError, NotFound
from ..inputs import Input, Inputs, Sources, locations, zoned
from ..needs import needs_of
from ..planning import Plan, plan
from ..scene import Scene, View
from ..sources.opening import Opener
from ..sources.source import EPOCH
from .content import EVERY_FRAME
from .folder import Folder
from .moments import Calendar, Moment
from .rows import Span, unbroken
from .source import HistorySource
from .store import History

PREFIX = "history:"
_MOST_TOLD = 3  # gaps of one source


def named_history(history: History, location: str, only: bool) -> str | None:
    """A file comes before a history of the same name, unless `only` history is wanted."""
    if only or location.startswith(PREFIX):
        return location.removeprefix(PREFIX)
    is_known = not os.path.exists(location) and Folder.of(history.root, location).files()  # noqa: PTH110
    return location if is_known else None


class Past(Inputs):
    """If `only`, every name stands for a history. If the scene is the `service`'s, views go by histories."""

    def __init__(
        self,
        history: History,
        sources: Sources,
        opener: Opener,
        *,
        only: bool,
        service: bool,
        checking: bool = False,
    ) -> None:
        self._history, self._only, self._is_service, self._views = (
            history,
            only,
            service,
            opener.scene.sources,
        )
        scene = replace(opener.scene, sources={}) if service else opener.scene
        super().__init__(sources, replace(opener, scene=scene), True, checking)
        for name, location in list(self._given.items()):
            if (own := self._named(location)) and name == Path(location).stem:  # it was given no name
                self._given[own] = self._given.pop(name)

    def _named(self, location: str | None) -> str | None:
        return location and named_history(self._history, location, self._only)

    def every(self, at: Position) -> list[Input]:
        if own := self._named(self._standing_in):
            names = [*self._given, own]
        elif self._only and not self._given:
            if not (names := self._history.names()):
                raise QueryError("no source has any history", at)
        else:
            return super().every(at)
        return [self._input(Name(name, at=at), ()) for name in names]

    def _input(self, name: Name, queries: Iterable[str]) -> Input:
        location = self._given.get(name.text, self._standing_in)
        own = name.text if location is None and self._only else self._named(location)
        if own is None:
            return super()._input(name, queries)
        if name.text not in self._inputs:
            keys = [own] if self._is_service else [name.text, own]
            view = next((self._views[key] for key in keys if key in self._views), self.scene.defaults)
            try:
                self._inputs[name.text] = self._open_history(name.text, own, view)
            except NotFound as error:
                raise (QueryError(str(error), name.at) if location is None else error) from None
        return self._inputs[name.text]

    def _open_history(self, name: str, own: str, view: View) -> Input:
        source = HistorySource(self._history.folder(own), own, self.scene, view)
        start = source.start if source.start == EPOCH else view.start or source.start
        facts = replace(
            self._facts(name, None, view),
            contents=cache(source.contents),
            assumed=source.assumed(),
            clock=start is not None,
            has_frames=source.has_frames,
            any_label=False,
            any_column=False,
        )
        return Input(name, PREFIX + own, view, source, start and zoned(start, self.scene), facts)


def past_inputs(
    sources: Sources,
    opener: Opener,
    service_scene: Callable[[Path], Scene | None] | None,
    checking: bool,
    only: bool,
) -> Past | None:
    """None if no source is a history. A run with no scene gives the way to find the service's."""
    history = History()
    if not (only or any(named_history(history, each, only) for each in locations(sources))):
        return None
    if service_scene:
        opener = replace(opener, scene=service_scene(history.root.parent) or opener.scene)
    return Past(history, sources, opener, only=only, service=bool(service_scene), checking=checking)


@dataclass(frozen=True)
class Question:
    plan: Plan
    span: Span  # on the run's clock
    warnings: list[str]


def ask(text: str, inputs: Past, since: Moment, until: Moment, exact: bool = False) -> Question:
    """Raises InputError if the range is empty, or if none of it has some content that is needed."""
    planned = plan(text, inputs)
    sources = {
        name: each.source for name, each in planned.inputs.items() if isinstance(each.source, HistorySource)
    }
    if not sources:
        return Question(planned, (0, 0), [])
    offsets = staging.offsets(planned.inputs.values())
    starts = [each.start for each in planned.inputs.values() if each.start]
    calendar = Calendar(min(starts) if len(starts) == len(planned.inputs) else None, planned.scene.timezone)
    edges = [offsets[name] + edge for name, source in sources.items() for edge in source.extent]
    asked = calendar.span(since, until, (min(edges), max(edges)), ", ".join(map(repr, sources)))
    start, end = max(asked[0], min(edges)), min(asked[1], max(edges))
    warnings = []
    for name, source in sources.items():
        offset = offsets[name]
        is_cut = end < max(edges) or start >= offset + source.extent[1]
        source.limit(start - offset, end - offset if is_cut else OPEN)
        own = (
            source.extent[0] if since is None else max(asked[0] - offset, 0),
            source.extent[1] if until is None else asked[1] - offset,
        )
        warnings += _missing(planned, name, source, own, exact)
    return Question(planned, (start, end), warnings)


def _missing(planned: Plan, name: str, source: HistorySource, asked: Span, exact: bool) -> Iterator[str]:
    needs, stretches = needs_of(planned, [name], exact), source.stretches()
    told = Calendar(source.start, planned.scene.timezone).told
    lacks = [header.content.lacks(needs, source.has_frames) for header in stretches]
    if lacks and all(lacks):
        raise InputError(_unrecorded(source, lacks[-1]))
    if partly := [(header.start, header.end) for header, lack in zip(stretches, lacks, strict=True) if lack]:
        what = ", ".join(dict.fromkeys(name for lack in lacks for name in lack))
        yield f"{source.name!r} did not record {what} {_listed(partly, told)}; that counts as an outage"
    if not (source.origin.live or source.last.last) and asked[1] >= source.extent[1]:
        yield f"{source.name!r} has been indexed only {told(source.extent)}; index it again for the rest"
    end = min(asked[1], source.extent[1]) if source.last.last and stretches else asked[1]
    edges = [asked[0], *(edge for header in stretches for edge in (header.start, header.end)), end]
    gaps = [(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True) if start < end]
    if gaps:
        yield f"{source.name!r} has no history {_listed(gaps, told)}; windows there are incomplete"
    if down := [
        (max(a, asked[0]), min(b, asked[1]))
        for h in stretches
        for a, b in h.outages
        if a < asked[1] and b > asked[0]
    ]:
        yield f"{source.name!r} was down {_listed(down, told)}; windows there are incomplete"


def _unrecorded(source: HistorySource, lacking: list[str]) -> str:
    options = " ".join("--exact" if name == EVERY_FRAME else f"--content {name}" for name in lacking)
    remedy = (
        "it is recorded while a registered query needs it"
        if source.origin.live
        else f"index it again with {options}"
    )
    return f"the history of {source.name!r} did not record {', '.join(lacking)}; {remedy}"


def _listed(spans: list[Span], told: Callable[[Span], str]) -> str:
    spans = unbroken(spans)
    more = f" and {len(spans) - _MOST_TOLD:,} more times" * (len(spans) > _MOST_TOLD)
    return ", ".join(map(told, spans[:_MOST_TOLD])) + more
