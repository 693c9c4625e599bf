"""The work that a catalogue calls for: a feed for each source, and a watch for each query on its sources."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, reduce
from operator import or_

from ...grammar.checked import Nodes
from ...grammar.errors import QueryError
from ...grammar.model import Query
from ...grammar.traffic import counted
from ...grammar.vocabulary import Contents, Kind
from ..errors import InputError
from ..history.content import standing_needs
from ..needs import needs_of
from ..planning import Plan, parse_queries
from ..scene import Scene, View
from ..sources.opening import Opener
from ..vidwin.needs import Needs
from .catalogue import Catalogue, SourceEntry
from .feeds import Feed
from .registered import Traits, plain_start, plan_on, traits_of
from .watches import Watch


@dataclass(frozen=True)
class Tap:
    """A source as it is being read."""

    reading: tuple[Scene, View, str | None]  # what decides its observations
    traits: Traits
    id: str = field(default_factory=lambda: secrets.token_hex(6))  # its feed's too, unless it is a file


@dataclass(frozen=True)
class Roster:
    taps: dict[str, Tap] = field(default_factory=dict)
    feeds: dict[str, Feed] = field(default_factory=dict)  # by id
    watches: dict[str, Watch] = field(default_factory=dict)  # by query, and source under `FROM *`
    problems: dict[str, InputError | QueryError] = field(
        default_factory=dict
    )  # of the queries that cannot run
    unreadable: dict[str, InputError] = field(default_factory=dict)  # by source


@lru_cache(maxsize=4096)
def query_of(name: str, text: str) -> Query:
    return replace(parse_queries(text)[0], name=name)


def with_upstream(queries: list[Query], catalogue: Catalogue) -> list[Query]:
    """And the registered ones whose events they take."""
    found = {query.name: query for query in queries}
    waiting = list(queries)
    while waiting:
        for name in (source.text for source in waiting.pop().sources):
            if name in catalogue.by_query and name not in found and name not in catalogue.by_source:
                found[name] = query_of(name, catalogue.by_query[name].text)
                waiting.append(found[name])
    return list(found.values())


class Revision:
    """Makes the next roster. Whatever a change does not touch goes on as it was."""

    def __init__(
        self,
        before: Roster | None,
        catalogue: Catalogue,
        opener: Opener,
        posted: Callable[[str], Contents],
        recording_bytes: int,
        light_model: str | None = None,
    ) -> None:
        """`before` is None if it was lost. `posted` gives the names that a pushed feed has had."""
        self._before, self._is_rebuilt = before or Roster(), before is None
        self._catalogue, self._opener, self._recording_bytes = catalogue, opener, recording_bytes
        self._light_model = light_model
        self.roster, self.runs = Roster(), dict(catalogue.runs)
        self._mapped = replace(
            catalogue.common,
            sources={e.name: replace(e.view, start=plain_start(e.view.start)) for e in catalogue.sources()},
            defaults=replace(catalogue.common.defaults, start=None),
        )
        self._scene = _off_the_map(self._mapped, keeps_traffic=False)
        self.traits: dict[str, Traits] = {}
        for entry in catalogue.sources():
            try:
                tap = self.roster.taps[entry.name] = self._tap(entry)
            except InputError as error:
                self.roster.unreadable[entry.name] = error
                continue
            more = posted(tap.id) if entry.kind == "pushed" else Contents()
            self.traits[entry.name] = replace(tap.traits, contents=tap.traits.contents | more)
        self._file_feeds = {name: secrets.token_hex(6) for name in self.traits}  # shared by the new watches

    def plan(self, queries: list[Query]) -> Plan:
        return plan_on(with_upstream(queries, self._catalogue), self._mapped, self.traits)

    @cached_property
    def _surveyed(self) -> Scene:
        """For a watch that measures traffic, so that no worker needs the road file."""
        from ..traffic.stations import surveyed

        return _off_the_map(surveyed(self._mapped), keeps_traffic=True)

    def complete(self) -> Roster:
        for entry in self._catalogue.queries():
            try:
                self.roster.watches.update(self._watches(query_of(entry.name, entry.text)))
            except (InputError, QueryError) as error:
                self.roster.problems[entry.name] = error
        wanted: dict[str, list[Needs]] = {}
        names = {tap.id: name for name, tap in self.roster.taps.items() if tap.traits.kind != "file"}
        for watch in self.roster.watches.values():
            for name, feed in watch.feeds.items():
                wanted.setdefault(feed, []).append(watch.needs[name])
                names[feed] = name
        self.roster.feeds.update(
            (feed, self._feed(feed, name, wanted.get(feed, []))) for feed, name in names.items()
        )
        return self.roster

    def _tap(self, entry: SourceEntry) -> Tap:
        view = replace(
            self._scene.sources[entry.name], zones={}, lines={}, ground=None, size=None, start=None
        )
        if entry.kind == "pushed":  # its clock and its tracks go on, whatever is declared of it
            reading = Scene(), View(record=view.record), None
        else:
            reading = replace(self._scene, sources={}, debounce=0, defaults=View()), view, self._opener.model
        kept = self._before.taps.get(entry.name)
        if kept and kept.reading == reading and entry.kind != "pushed":
            return kept
        tap = Tap(reading, traits_of(entry.kind, entry.view, replace(self._opener, scene=self._scene)))
        return replace(tap, id=kept.id) if kept and kept.reading == reading else tap

    def _watches(self, query: Query) -> Iterator[tuple[str, Watch]]:
        if query.sources:
            queries = with_upstream([query], self._catalogue)
            named = {source.text for each in queries for source in each.sources}
            everywhere = any(not each.sources for each in queries)
            names = [name for name in self.traits if everywhere or name in named]
            if names or not everywhere:
                yield query.name, self._watch(query.name, queries, names)
            return
        for name in self.traits:
            try:
                yield f"{query.name}/{name}", self._watch(f"{query.name}/{name}", [query], [name])
            except QueryError:
                continue  # it lacks what the query asks about

    def _watch(self, key: str, queries: list[Query], names: list[str]) -> Watch:
        whole = self._surveyed if any(map(counted, queries)) else self._scene
        views = {name: replace(whole.sources[name], url=None) for name in names}
        scene, traits = replace(self._scene, sources=views), {name: self.traits[name] for name in names}
        taps, kept = {name: self.roster.taps[name].id for name in names}, self._before.watches.get(key)
        if kept and (kept.queries, kept.scene, kept.traits, kept.taps) == (queries, scene, traits, taps):
            return kept
        plan = plan_on(queries, scene, traits)
        used = replace(scene, sources={name: _with_shapes_used(view, plan) for name, view in views.items()})
        if kept and (kept.queries, kept.used, kept.taps) == (queries, used, taps):
            return replace(kept, scene=scene, traits=traits)

        # A run on other data must not give the ids of the last, which the event store would take for repeats.
        is_again = self._is_rebuilt and all(each.kind == "file" for each in traits.values())
        run = self.runs[key] = max(self.runs.get(key, 0) + (not is_again), 1)
        return Watch(
            id=secrets.token_hex(6),
            queries=queries,
            scene=scene,
            used=used,
            traits=traits,
            taps=taps,
            feeds={
                name: self._file_feeds[name] if traits[name].kind == "file" else taps[name] for name in names
            },
            needs={name: needs_of(plan, [name]) for name in names},
            headings=list(next(job for job in plan.jobs if job.name == queries[0].name).checked.headings),
            salt=str(run) if run > 1 else "",
        )

    def _feed(self, feed: str, name: str, wanted: list[Needs]) -> Feed:
        traits, view, kept = self.traits[name], self._scene.sources[name], self._before.feeds.get(feed)
        if kept and traits.kind == "file":
            return kept
        if view.record and traits.kind != "file":
            wanted = [*wanted, standing_needs(traits.has_frames, bool(traits.contents.sounds))]
        assert self._opener.guard
        cameras = sum(each.kind == "live" for each in self.traits.values())
        return Feed(
            feed,
            name,
            replace(self._scene, sources={name: view}),
            reduce(or_, wanted) if wanted else Needs(labels=frozenset()),
            traits.kind == "live",
            self._opener.model,
            self._opener.guard,
            self._recording_bytes // max(cameras, 1),
            self._light_model,
        )


def _off_the_map(scene: Scene, keeps_traffic: bool) -> Scene:
    """So that placing a camera starts no reading and no other query again."""
    views = {
        name: replace(view, position=None, traffic=view.traffic if keeps_traffic else {})
        if view.position or view.traffic
        else view
        for name, view in scene.sources.items()
    }
    return replace(scene, sources=views, roads=None, drives_on=Scene.drives_on)


def _with_shapes_used(view: View, plan: Plan) -> View:
    """So that drawing another zone does not start a query again."""
    sorts = [sort for job in plan.jobs for sort in job.checked.sorts if isinstance(sort, Nodes)]

    def used(kind: Kind, shapes: Mapping[str, tuple]) -> dict[str, tuple]:
        names = {sort.name for sort in sorts if sort.kind == kind}
        return {name: shape for name, shape in shapes.items() if names & {None, name}}

    zones, lines = used(Kind.ZONE, view.zones), used(Kind.LINE, view.lines)
    size = view.size if zones or lines or view.ground else None
    return replace(view, zones=zones, lines=lines, size=size, labels=(), properties=())
