"""Chains the stages in one process: sources, builders, graphs, Cypher, results."""

from __future__ import annotations

import hashlib
import logging
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from typing import Any, Protocol

from ..extractors.observations import SECOND, Observations, micros
from ..grammar.vocabulary import Kind
from ..matcher.answers import Answer, answer
from ..matcher.asking import Asker, Clock, TooLarge
from ..matcher.builder import Builder, Tolerances
from ..matcher.compiler import compile_query
from ..matcher.elements import OPEN, Growth
from ..matcher.emission import Emission
from ..matcher.graph import Graph
from ..matcher.mirror import Mirror
from ..matcher.store import Store, StoreError, StoreUnavailable
from . import staging
from .errors import RunError
from .events import EventFeed
from .planning import GraphName, Job, Plan, origins_of
from .results import Result
from .sources.source import Source

_log = logging.getLogger("scenewatch")


class Watcher(Protocol):
    def see(self, source: str, growth: Growth) -> None:
        """Called with each batch of a source, on the run's clock, before any result that rests on it."""


@dataclass
class Reader:
    """One file, which may go by several names."""

    names: list[str]
    position: Any
    reach: int  # on the run's clock; OPEN once it is over


@dataclass
class State:
    """Everything that a run remembers, as plain data. A copy taken between steps carries on exactly."""

    readers: list[Reader] = field(default_factory=list)
    builders: dict[tuple[str, bool], Builder] = field(default_factory=dict)  # by source and low latency
    graphs: dict[GraphName, Graph] = field(default_factory=dict)
    emissions: dict[int, Emission] = field(default_factory=dict)  # by job, while it runs
    feeds: dict[int, EventFeed] = field(default_factory=dict)
    outages: dict[GraphName, list[tuple[int, int]]] = field(default_factory=dict)  # not yet passed on
    held: list[tuple[tuple[int, ...], Result]] = field(default_factory=list)  # until their turn
    failures: list[str] = field(default_factory=list)


class Pipeline:
    def __init__(
        self,
        plan: Plan,
        store: Store,
        exact: bool = False,
        watchers: Sequence[Watcher] = (),
        state: State | None = None,
    ) -> None:
        self.plan = plan
        self.offsets = staging.offsets(plan.inputs.values())
        self.state = state or self._beginning()
        self.mirrors = {name: Mirror(store, graph.sorts) for name, graph in self.state.graphs.items()}
        self._exact, self._watchers = exact, watchers
        self._programs = [compile_query(job.checked, plan.variants) for job in plan.jobs]
        self._digests = [hashlib.sha256(repr((job.checked.query, job.sources)).encode()) for job in plan.jobs]
        self._batches: dict[int, Iterator[Observations]] = {}
        self._open = ExitStack()

    def _beginning(self) -> State:
        plan, state = self.plan, State()
        names = sorted(plan.inputs)
        readers: dict[Source[Any], Reader] = {}
        for number, name in enumerate(names):
            each, source = plan.inputs[name], self._source(name)
            readers.setdefault(source, Reader([], source.beginning(), self.offsets[name])).names.append(name)
            debounce, lost = (
                (0, 0) if source.stills else (micros(plan.scene.debounce), micros(plan.scene.lost))
            )
            for causal in (low for low in (False, True) if plan.on(name, low)):
                tolerances = Tolerances(debounce, lost, micros(plan.scene.remember), causal)
                state.builders[name, causal] = Builder(
                    name,
                    number,
                    staging.layout(each),
                    plan.demand(name, causal),
                    tolerances,
                    each.view.decibel_offset,
                )
        state.readers = list(readers.values())

        for number, job in enumerate(plan.jobs):
            state.emissions[number] = Emission.of(job.checked.query)
            if job.graph not in state.graphs:
                sorts = frozenset().union(
                    *(other.checked.sorts for other in plan.jobs if other.graph == job.graph)
                )
                begins = {feed: self._begin(feed) for feed in job.graph.feeds}
                state.graphs[job.graph] = Graph(
                    begins, job.graph.window, sorts, plan.variants, micros(plan.scene.remember)
                )
                for feed, begin in begins.items():
                    if isinstance(feed, int):
                        state.feeds[feed] = EventFeed(plan.jobs[feed].name, len(names) + feed)
                    else:  # zones and lines are there even before their source begins
                        shapes = state.builders[feed, job.graph.low_latency].shapes
                        state.graphs[job.graph].add(feed, Growth(begin, 0, nodes=shapes))
        return state

    def _source(self, name: str) -> Source[Any]:
        source = self.plan.inputs[name].source
        assert source
        return source

    def _begin(self, feed: str | int) -> int:
        names = [feed] if isinstance(feed, str) else origins_of(self.plan, self.plan.jobs[feed].graph)
        return min(self.offsets[name] for name in names)

    def _clock(self, graph: GraphName) -> Clock | None:
        for name in origins_of(self.plan, graph):
            if start := self.plan.inputs[name].start:
                return staging.clock(start, self.offsets[name], self.plan.scene.timezone)
        return None

    @property
    def is_over(self) -> bool:
        return not self.state.emissions or all(reader.reach == OPEN for reader in self.state.readers)

    @property
    def progress(self) -> tuple[float, float | None]:
        """Seconds of the sources that have been read, and how many there are if that is known."""
        names = [reader.names[0] for reader in self.state.readers]
        reached = {name: builder.reach for (name, _), builder in self.state.builders.items()}
        lengths = [self._source(name).duration for name in names]
        done = sum(max(reached[name] - self.offsets[name], 0) for name in names)
        return done / SECOND, None if None in lengths else sum(filter(None, lengths)) / SECOND

    def step(self) -> list[Result]:
        """Reads one batch, of the source that is furthest behind, and gives the results that are now due."""
        readers = self.state.readers
        number = min(range(len(readers)), key=lambda number: readers[number].reach)
        reader, batch = readers[number], self._next_batch(number)
        for (name, causal), builder in self.state.builders.items():
            if name in reader.names:
                if batch:
                    staging.check_scale(self.plan.inputs[name], batch)
                growth = (
                    builder.add(staging.shifted(batch, self.offsets[name])) if batch else builder.finish()
                )
                reader.reach = growth.reach if batch else OPEN
                self._feed(name, growth, causal)
                for watcher in (
                    self._watchers if not causal or (name, False) not in self.state.builders else ()
                ):
                    watcher.see(name, growth)
        for name in self.state.graphs:
            self._evaluate(name)
        return self._due()

    def _next_batch(self, number: int) -> Observations | None:
        reader = self.state.readers[number]
        if number not in self._batches:
            needs = self.plan.needs(reader.names, self._exact)
            self._batches[number] = self._source(reader.names[0]).read(reader.position, needs)
            self._open.callback(getattr(self._batches[number], "close", lambda: None))
        try:
            return next(self._batches[number], None)
        except RunError as error:  # what came before the damage still counts
            self.state.failures.append(str(error))
            return None

    def _feed(self, feed: str | int, growth: Growth, causal: bool | None = None) -> None:
        for name, graph in self.state.graphs.items():
            if feed in name.feeds and causal in (None, name.low_latency) and self._running(name):
                graph.add(feed, growth)
                if any(number in self.state.feeds for number in self._running(name)):
                    outages = [(node.start, node.end) for node in growth.nodes if node.kind == Kind.OUTAGE]
                    self.state.outages.setdefault(name, []).extend(outages)

    def _running(self, graph: GraphName) -> list[int]:
        return [number for number in self.state.emissions if self.plan.jobs[number].graph == graph]

    def _evaluate(self, name: GraphName) -> None:
        state, graph = self.state, self.state.graphs[name]
        events: dict[int, list[Answer]] = {
            number: [] for number in self._running(name) if number in state.feeds
        }
        if graph.is_over:
            return
        while self._running(name) and (stretch := graph.next_stretch()):
            asker = Asker(stretch, self.mirrors[name], self._clock(name))
            for number in self._running(name):
                job, emission = self.plan.jobs[number], state.emissions[number]
                try:
                    answers = answer(asker, job.checked, self._programs[number], emission, number in events)
                except StoreUnavailable:
                    raise
                except (TooLarge, StoreError) as error:
                    self._stop(
                        number,
                        f"{job.name} was stopped at {stretch.starts[0] / SECOND:g} s or later: {error}",
                    )
                    continue
                state.held += [
                    ((each.end, job.place, number, each.start), self._result(number, job, each))
                    for each in answers
                ]
                events.get(number, []).extend(answers)
                emission.tidy(graph.lasting)
            graph.advance(stretch)
        outages = state.outages.pop(name, [])
        for number, answers in events.items():
            settled = OPEN if graph.is_over else min(graph.windows.next_bounds[0], *graph.settled.values())
            self._feed(number, state.feeds[number].growth(answers, outages, settled, graph.reach))

    def _stop(self, number: int, reason: str) -> None:
        """Other queries go on, but for those that take this one's events."""
        if self.state.emissions.pop(number, None):
            self.state.failures.append(reason)
            if self.state.emissions:
                _log.warning("%s was stopped; the other queries go on", self.plan.jobs[number].name)
            for other, job in enumerate(self.plan.jobs):
                if number in job.graph.feeds:
                    self._stop(other, f"{job.name} was stopped with {self.plan.jobs[number].name}")

    def _result(self, number: int, job: Job, each: Answer) -> Result:
        digest = self._digests[number].copy()
        digest.update(b"%d %d" % (each.start, each.end))
        return Result(
            digest.hexdigest()[:24],
            job.name,
            job.sources,
            each.start / SECOND,
            each.end / SECOND,
            each.confidence,
            each.rows,
            each.incomplete,
            evidence=each.evidence,
        )

    def _due(self) -> list[Result]:
        """Results go out by the end of their window, then in the order of the queries."""
        graphs = (
            graph for name, graph in self.state.graphs.items() if self._running(name) and not graph.is_over
        )
        until = min((graph.windows.next_bounds[1] for graph in graphs), default=OPEN)
        held = sorted(self.state.held, key=lambda pair: pair[0])
        self.state.held = [pair for pair in held if pair[0][0] >= until]
        return [result for (end, *_), result in held if end < until]

    def close(self, clear_store: bool) -> None:
        self._open.close()
        for mirror in self.mirrors.values() if clear_store else ():
            with suppress(StoreError):  # whatever ended the run is the error to report
                mirror.clear()
