"""The head of a service. Without a broker it does the work of the edge and the workers too."""

from __future__ import annotations

import logging
import shutil
import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, closing
from functools import partial
from typing import Any, Self, TypeVar

import orjson
from filelock import FileLock, Timeout

from ...grammar.model import Query
from ...matcher.claims import clear_graph
from ..archive.event_store import EventStore
from ..archive.media import Media
from ..archive.neo4j_graphs import EventGraphs
from ..delivery.deliveries import Deliveries
from ..errors import Conflict, InputError
from ..guarded.guard import Guard, reached_at
from ..history.jobs import Jobs
from ..history.store import History
from ..planning import Plan, quoting
from ..plugins import load_plugins
from ..scaling.capacity import offer
from ..scene import Scene
from ..scene_file import load_scene, view_from, view_keys
from ..service import editing, pushing
from ..service.catalogue import Catalogue, QueryEntry, load_catalogue
from ..service.crew import Crew, Maker
from ..service.feeds import Feed
from ..service.ledger import Change, Ledger
from ..service.listening import Latest, Listener
from ..service.local_ledger import LocalLedger
from ..service.reading import Reading
from ..service.registry import Registry
from ..service.settings import Settings
from ..service.stores import Stores
from ..service.watches import MIRRORS, RESULTS
from ..service.watching import Watching
from ..sources.live.recording import Recording
from ..sources.opening import Opener
from ..urls import redacted
from .chores import Chore
from .collecting import Collector
from .governor import Governor, check_light_model
from .retention import retention_of
from .status import Status, Survey

_log = logging.getLogger("scenewatch")

_Closable = TypeVar("_Closable", bound=Any)


class Service:
    """Any thread may call it."""

    def __init__(self, settings: Settings) -> None:
        self.settings, self._parts = settings, ExitStack()

    def __enter__(self) -> Self:
        with ExitStack() as self._parts:
            self._open()
            self._start()
            self._parts = self._parts.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._parts.close()

    @property
    def catalogue(self) -> Catalogue:
        return self._registry.catalogue

    def add_source(self, name: str, keys: Mapping[str, Any]) -> None:
        def added(catalogue: Catalogue) -> Catalogue:
            if name in catalogue.by_source and name not in catalogue.placeholders:
                raise Conflict(f"there is a source {name!r} already")
            described = catalogue.by_source.get(name)
            stated = view_keys(described.view, catalogue.common.defaults) if described else {}
            return self._with_source(catalogue, name, {**stated, **keys})

        self._registry.edit(added, [name])

    def replace_source(self, name: str, keys: Mapping[str, Any]) -> None:
        self._registry.edit(lambda now: self._with_source(now, now.source(name).name, keys), [name])

    def _with_source(self, catalogue: Catalogue, name: str, keys: Mapping[str, Any]) -> Catalogue:
        view = view_from(self.guard.admit(keys), defaults=catalogue.common.defaults)
        return editing.with_sources(catalogue, {name: view})

    def remove_source(self, name: str) -> None:
        self._registry.edit(lambda now: editing.without_source(now, name))

    def import_scene(self, text: str | bytes, amend: editing.Amend = lambda name, keys: keys) -> None:
        scene = editing.admitted_scene(text, self.guard, amend)
        self._registry.edit(lambda now: editing.with_scene(now, scene), scene.sources)

    def check(self, text: str) -> Plan:
        with quoting(text):
            return self._registry.plan(
                [query for query, _ in editing.named_queries(text, self.catalogue.by_query)]
            )

    def register(self, text: str, to: Sequence[str] = ()) -> list[QueryEntry]:
        self.deliveries.check(to)
        with self._registry.revising(), quoting(text):
            queries = editing.named_queries(text, self.catalogue.by_query)
            plan = self._registry.plan([query for query, _ in queries])
            taken = {name.casefold() for name in self.catalogue.by_query}
            for name in (query.name for query, _ in queries if query.name.casefold() in taken):
                raise Conflict(f"there is a query {name} already")
            return self._put_queries(queries, plan, to)

    def replace_query(self, name: str, text: str, to: Sequence[str] = ()) -> None:
        self.deliveries.check(to)
        with self._registry.revising(), quoting(text):
            queries = editing.named_queries(text, (), self.catalogue.query(name).name)
            if [query.name for query, _ in queries] != [name]:
                raise InputError(f"the text must be one query, named {name}")
            self._put_queries(queries, self._registry.plan([queries[0][0]]), to)

    def _put_queries(
        self, queries: list[tuple[Query, str]], plan: Plan, to: Sequence[str]
    ) -> list[QueryEntry]:
        while self._collector.collect():  # what a removed namesake left behind is not the new query's
            pass
        now, after, headings = (
            time.time(),
            self.events.newest(),
            {job.name: job.checked.headings for job in plan.jobs},
        )
        entries = [
            QueryEntry(
                q.name,
                text,
                list(dict.fromkeys(to)),
                now,
                after,
                [s.text for s in q.sources],
                list(headings[q.name]),
            )
            for q, text in queries
        ]
        names = [entry.name for entry in entries]
        self._registry.change(editing.with_queries(self.catalogue, entries), queries=names)
        return list(map(self.catalogue.query, names))

    def remove_query(self, name: str) -> None:
        self._registry.edit(lambda now: editing.without_query(now, name))

    def push(self, name: str, lines: bytes) -> int:
        """Once it returns, the lines are on disk."""
        pushing.wait_for_room(self._ledger, self._pushed_feed(name))
        with self._registry.lock:
            self._registry.catch_up()
            return pushing.push(self._ledger, self._pushed_feed(name), lines)

    def _pushed_feed(self, name: str) -> Feed:
        with self._registry.lock:
            if self.catalogue.source(name).kind != "pushed":
                raise Conflict(f"{name!r} has a URL; only a source without one takes observations")
            roster = self._registry.roster
            return roster.feeds[roster.taps[name].id]

    def latest(self, name: str) -> Latest | None:
        name = self.catalogue.source(name).name
        feeds = [feed.id for feed in self._registry.roster.feeds.values() if feed.source == name]
        return self._listener.tally(feeds[-1]).latest if feeds else None

    def status(self) -> Status:
        survey = Survey(self._ledger, self._registry.roster, self._listener.tally)
        problems = [f"{chore.name}: {chore.problem}" for chore in self._chores if chore.problem]
        problems += filter(None, [self.media.error, self._graphs and self._graphs.error])
        problems += self._governor.problems
        if shutil.disk_usage(self.settings.home).free < 1 << 20:  # the ledger cannot record this itself
            problems.append(f"the disk of {self.settings.home} is full; work waits until there is room")
        if crowded := sorted(self.events.crowded):
            problems.append(f"the oldest results of {', '.join(crowded)} are deleted early; raise --keep-gb")
        is_cluster, scaling = self.settings.broker is not None, self._governor.report()
        return survey.status(
            self.catalogue, is_cluster, self.events.counts(), self._collector.delays(), problems, scaling
        )

    def _own(self, part: _Closable) -> _Closable:
        return self._parts.enter_context(closing(part))

    def _open(self) -> None:
        settings, home = self.settings, self.settings.home
        load_plugins(settings.plugins)
        check_light_model(settings)
        scene = settings.scene and load_scene(settings.scene)
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        settings.uploads.mkdir(exist_ok=True)
        try:
            self._parts.enter_context(FileLock(home / "service.lock", blocking=False, thread_local=False))
        except Timeout:
            raise InputError(f"a service is already running on {home}; set another SCENEWATCH_HOME") from None
        self.retention = retention_of(settings)
        catalogue = load_catalogue(home) or Catalogue()
        catalogue = editing.seeded(catalogue, scene) if scene else catalogue
        back_ends = (
            settings.broker,
            settings.store,
            *(reached_at(settings.address) if settings.address else ()),
        )
        folders = tuple(str(folder.absolute()) for folder in (*settings.folders, settings.uploads))
        self.guard = Guard(folders, tuple(map(redacted, filter(None, back_ends))), catalogue.trusted)

        self._stores = self._own(Stores(settings.store))
        self._stores.check()
        self._member = f"head-{catalogue.id}"
        self._ledger = self._own(self._open_ledger())
        self.events = self._own(EventStore(home / "events.sqlite"))
        self.history = self._own(History(home, *self.retention))
        self.jobs = self._own(Jobs(self.history, self._stores.get))
        self.deliveries = self._own(Deliveries(self.events, home, settings.to, self.guard))
        self._registry = Registry(
            settings,
            self._ledger,
            self.guard,
            catalogue,
            lambda new: self.deliveries.route(new.queries()),
            self.retention.bytes,
        )
        self._registry.catch_up()
        for name, error in (self._registry.roster.unreadable | self._registry.roster.problems).items():
            _log.warning("%s cannot be used: %s", name, error)
        self._graphs = self._own(EventGraphs(self.events, settings.store)) if settings.store else None
        self.media = self._own(
            Media(
                home / "media",
                self.events,
                source=lambda name: self.catalogue.source(name),
                recording=lambda name: Recording(settings.recording(name)),
                opener=Opener(Scene(), guard=self.guard),
                history=self.history,
                blur=settings.blur,
            )
        )

    def _open_ledger(self) -> Ledger:
        if self.settings.broker is None:
            return LocalLedger(self.settings.home / "ledger.sqlite")
        from ..service.redis_ledger import RedisLedger

        ledger = RedisLedger(self.settings.broker)
        if any(facts["role"] == "head" and name != self._member for name, facts in ledger.members().items()):
            raise InputError("another service is using this broker; give each its own database number")
        if lossy := ledger.lossy_settings():
            raise InputError(f"this Redis could lose results; set {', '.join(lossy)} in its configuration")
        return ledger

    def _start(self) -> None:
        self._collector = Collector(self._ledger, self.events)
        self._listener = Listener(self._ledger, self.history, lambda: self._registry.roster)
        self._governor = Governor(self.settings, self._ledger, self._registry)
        self._registry.admit = self._governor.admit
        collecting = Chore("collecting results", self._collector.collect, 1)
        self._chores = [
            collecting,
            Chore("writing history", self._listener.listen, 0.1),
            Chore("keeping the roster", self._registry.catch_up, 2),
            Chore("scaling", self._governor.tick, 1),
            Chore("clearing old graphs", self._clear_graphs, 5),
            Chore("retention", self._retain, 60),
        ]
        self._ledger.listen(lambda log: collecting.wake() if log == RESULTS else self._listener.hear(log))
        for chore in self._chores:
            self._parts.enter_context(chore)
        makers: dict[str, Maker] = {}
        if self.settings.broker is None:
            makers = {
                "read": partial(Reading, settings=self.settings),
                "watch": partial(Watching, stores=self._stores),
            }
        crew = Crew(self._ledger, "head", makers, member=self._member, offer=offer if makers else dict)
        self._parts.enter_context(crew)

    def _clear_graphs(self) -> None:
        """Those whose watch has ended, moved or been killed."""
        mirrors, leases = self._ledger.table(MIRRORS), self._ledger.leases()
        for name, written_under in mirrors.items():
            stage, token = orjson.loads(written_under)
            if stage not in leases or leases[stage].token != token:
                with self._stores.using() as store:
                    clear_graph(store, name)
                self._ledger.commit(Change().put(MIRRORS, name, None))

    def _retain(self) -> None:
        settings, kept = self.settings, self.retention
        if self.events.trim(kept.days, kept.bytes, self.deliveries.delivered()) and self._graphs:
            self._graphs.tidy_soon()
        self.media.trim(kept.bytes)
        if all(job.is_over for job in self.jobs.all()):
            self._stores.renew()
        with self._registry.lock:
            wanted = {
                settings.recording(e.name)
                for e in self.catalogue.sources()
                if e.kind == "live" and e.view.record
            }
            for folder in set(settings.recordings.glob("*")) - wanted:
                Recording(folder).delete()
