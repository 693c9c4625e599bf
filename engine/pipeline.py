"""Chains the stages in one process: sources, builders, graphs, Cypher, results."""

from __future__ import annotations

import hashlib
import logging
import threading
from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, Protocol

from ..extractors.observations import SECOND, Observations
from ..matcher.answers import Answer, answer
from ..matcher.asking import Asker, Clock, TooLarge
from ..matcher.compiler import compile_query
from ..matcher.elements import OPEN, Growth
from ..matcher.graph import Graph
from ..matcher.mirror import Mirror
from ..matcher.store import Store, StoreError, StoreUnavailable
from ..matcher.stretch import Stretch
from . import staging
from .errors import RunError
from .needs import needs_of
from .planning import GraphName, Plan, origins_of
from .results import Result
from .sources.background import ahead
from .state import Reader, State, beginning

if TYPE_CHECKING:
    from .diffusion.diffuser import Hosts
    from .diffusion.joining import Joining

_AHEAD = 3  # batches

_log = logging.getLogger("scenewatch")


class _Built(NamedTuple):
    """One batch, as the builders of its source give it."""

    reader: Reader
    reach: int
    growths: dict[tuple[str, bool], Growth]
    damage: str | None = None


class Watcher(Protocol):
    def see(self, source: str, growth: Growth) -> None:
        """Called with each batch of a source, on the run's clock, before any result that rests on it."""


class Pipeline:
    def __init__(
        self,
        plan: Plan,
        store: Store,
        exact: bool = False,
        watchers: Sequence[Watcher] = (),
        state: State | None = None,
        salt: str = "",
    ) -> None:
        """A `salt` gives the results other ids."""
        self.plan = plan
        self.offsets = staging.offsets(plan.inputs.values())
        self._epochs = {
            name: staging.epoch((plan.inputs[each] for each in origins_of(plan, name)), self.offsets)
            for name in plan.graphs
        }
        self.state = state or beginning(plan, self.offsets)
        self._exact, self._watchers = exact, watchers
        self._programs = [compile_query(job.checked, plan.variants) for job in plan.jobs]
        self.mirrors = {
            name: Mirror(store, graph.sorts, [self._programs[number] for number in plan.graphs[name]])
            for name, graph in self.state.graphs.items()
        }
        self._digests = [
            hashlib.sha256(f"{(job.checked.query, job.sources)!r}{salt}".encode()) for job in plan.jobs
        ]
        self.joining: Joining | None = None
        if any(graph.likeness for graph in self.state.graphs.values()):
            self.join_on(None)

    def join_on(self, hosts: Hosts | None) -> None:
        """Has SIMILAR_TO worked out by these, or in this process."""
        from .diffusion.joining import Joining

        self.joining = Joining(hosts)

    def join(self) -> bool:
        """Whether the windows that are due have their SIMILAR_TO. If not, other hosts are still at it."""
        joining, graphs = self.joining, self.state.graphs.items()
        return joining is None or all(
            joining.reach(name, graph.likeness, *graph.settled_windows())
            for name, graph in graphs
            if graph.likeness and graph.is_due and self._running(name)
        )

    def _clock(self, graph: GraphName) -> Clock | None:
        epoch = self._epochs[graph]
        return None if epoch is None else staging.clock(epoch, self.plan.scene.timezone)

    @property
    def is_over(self) -> bool:
        is_read = all(reader.reach == OPEN for reader in self.state.readers)
        return not self.state.emissions or (is_read and not self.is_behind)

    @property
    def is_behind(self) -> bool:
        return any(graph.is_due and self._running(name) for name, graph in self.state.graphs.items())

    @property
    def progress(self) -> tuple[float, float | None]:
        """Seconds of the sources that have been read, and how many there are if that is known."""
        names = [reader.names[0] for reader in self.state.readers]
        reached = {name: builder.reach for (name, _), builder in self.state.builders.items()}
        lengths = [self.plan.source(name).duration for name in names]
        done = sum(
            max(reached[name] - self.offsets[name] - self.plan.source(name).begin, 0) for name in names
        )
        return done / SECOND, None if None in lengths else sum(filter(None, lengths)) / SECOND

    def step(self) -> list[Result]:
        """Reads a batch, unless windows are waiting, and evaluates."""
        if not self.is_behind:
            self._absorb(next(self._built))
        return self.evaluate()

    def evaluate(self, *, skip: bool = False) -> list[Result]:
        """Evaluates a stretch of each graph, or skips it. Gives the results whose turn has come."""
        for name, graph in self.state.graphs.items():
            if graph.is_due and self._running(name) and self.join():
                stretch = graph.next_stretch()
                if not skip:
                    self._evaluate(name, graph, stretch)
                    self.mirrors[name].retire(stretch)
                graph.advance(stretch)
            self._pass_on_events(name, graph)
        return self._due()

    def build_ahead(self) -> None:
        """Has the next batches built while the store matches. The state is then no longer a checkpoint."""
        self._built = ahead(self._built, _AHEAD, threading.Event())

    @cached_property
    def _built(self) -> Generator[_Built]:
        """Always from the source that is furthest behind."""
        readers, reaches = self.state.readers, [reader.reach for reader in self.state.readers]
        batches: dict[int, Iterator[Observations]] = {}
        with ExitStack() as stack:
            while min(reaches) < OPEN:
                number = reaches.index(min(reaches))
                reader = readers[number]
                if number not in batches:
                    needs = needs_of(self.plan, reader.names, self._exact)
                    batches[number] = self.plan.source(reader.names[0]).read(reader.position, needs)
                    stack.callback(getattr(batches[number], "close", lambda: None))
                try:
                    batch, damage = next(batches[number], None), None
                except RunError as error:  # what came before the damage still counts
                    batch, damage = None, str(error)
                built = self._build(reader, batch, damage is not None)._replace(damage=damage)
                reaches[number] = built.reach
                yield built

    def take(self, reader: Reader, batch: Observations | None, broke: bool = False) -> None:
        """A source's next batch, or None once it has ended or `broke` off."""
        self._absorb(self._build(reader, batch, broke))

    def _build(self, reader: Reader, batch: Observations | None, broke: bool) -> _Built:
        sizes, growths, reach = self.state.sizes, {}, OPEN
        if batch and batch.size and reader.names[0] not in sizes:
            sizes |= dict.fromkeys(reader.names, batch.size)
            for (name, _), builder in self.state.builders.items():
                builder.layout = staging.layout(self.plan.inputs[name].view, sizes.get(name))
        batch = batch and staging.scaled(batch, sizes.get(reader.names[0]))
        for (name, causal), builder in self.state.builders.items():
            if name not in reader.names:
                continue
            if batch:
                staging.check_scale(self.plan.inputs[name], batch)
                growths[name, causal] = builder.add(staging.shifted(batch, self.offsets[name]))
                reach = builder.reach
            else:
                growths[name, causal] = builder.finish(broke)
        return _Built(reader, reach, growths)

    def _absorb(self, built: _Built) -> None:
        built.reader.reach = built.reach
        if built.damage is not None:
            self.state.failures.append(built.damage)
        for (name, causal), growth in built.growths.items():
            self._feed(name, growth, causal)
            if not causal or (name, False) not in self.state.builders:
                for watcher in self._watchers:
                    watcher.see(name, growth)

    def _feed(self, feed: str | int, growth: Growth, causal: bool | None = None) -> None:
        for name, graph in self.state.graphs.items():
            if feed in name.feeds and causal in (None, name.low_latency) and self._running(name):
                graph.add(feed, growth)
                for number in self.state.feeds.keys() & self._running(name):
                    self.state.feeds[number].see(growth)

    def _running(self, graph: GraphName) -> list[int]:
        return [number for number in self.plan.graphs[graph] if number in self.state.emissions]

    def _evaluate(self, name: GraphName, graph: Graph, stretch: Stretch) -> None:
        state, asker = self.state, Asker(stretch, self.mirrors[name], self._clock(name))
        for number in self._running(name):
            job, emission, feed = self.plan.jobs[number], state.emissions[number], state.feeds.get(number)
            try:
                answers = answer(
                    asker,
                    job.meter.listing if job.meter else job.checked,
                    self._programs[number],
                    emission,
                    spans=feed is not None,
                    evidence=self.plan.keeps_evidence or bool(job.checked.outputs),
                )
            except StoreUnavailable:
                raise
            except (TooLarge, StoreError) as error:
                self._failed(number, stretch, error)
                continue
            if job.meter:
                spans = {s: (self.offsets[s], builder.reach) for (s, _), builder in state.builders.items()}
                answers = job.meter.read(answers, stretch, spans, graph.known_from)
            for each in answers:
                state.held.append(((each.end, job.place, number, each.start), self._result(number, each)))
            if feed:
                feed.add(answers)
            emission.tidy(graph.lasting)

    def _failed(self, number: int, stretch: Stretch, error: Exception) -> None:
        since = stretch.starts[0] / SECOND
        self._stop(number, f"{self.plan.jobs[number].name} was stopped at {since:.10g} s or later: {error}")

    def _pass_on_events(self, name: GraphName, graph: Graph) -> None:
        for number in sorted(self.state.feeds.keys() & self._running(name)):
            settled = min(graph.windows.next_bounds[0], *graph.settled.values())
            if graph.is_over:
                self._feed(number, self.state.feeds.pop(number).growth(OPEN, graph.reach))
            else:
                self._feed(number, self.state.feeds[number].growth(settled, graph.reach))

    def _stop(self, number: int, reason: str) -> None:
        """Other queries go on, but for those that take this one's events."""
        if self.state.emissions.pop(number, None):
            self.state.failures.append(reason)
            if self.state.emissions:
                _log.warning("%s was stopped; the other queries go on", self.plan.jobs[number].name)
            for other, job in enumerate(self.plan.jobs):
                if number in job.graph.feeds:
                    self._stop(other, f"{job.name} was stopped with {self.plan.jobs[number].name}")

    def _result(self, number: int, each: Answer) -> Result:
        job, digest = self.plan.jobs[number], self._digests[number].copy()
        digest.update(b"%d %d" % (each.start, each.end))
        offsets = {name: self.offsets[name] for name in origins_of(self.plan, job.graph)}
        epoch = self._epochs[job.graph]
        return Result(
            digest.hexdigest()[:24],
            job.name,
            job.sources,
            each.start / SECOND,
            each.end / SECOND,
            each.confidence,
            each.rows,
            each.incomplete,
            shed=each.shed,
            epoch=None if epoch is None else epoch / SECOND,
            timezone=self.plan.scene.timezone,
            evidence=each.evidence and replace(each.evidence, sizes=dict(self.state.sizes), offsets=offsets),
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
        for name in self.plan.inputs:
            self.plan.source(name).close()
        self._built.close()
        for mirror in self.mirrors.values() if clear_store else ():
            with suppress(StoreError):  # whatever ended the run is the error to report
                mirror.clear()
