"""The stage that runs a watch: the pipeline of `run`, fed from the logs of its sources."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass

import orjson

from ...extractors.observations import SECOND, Observations, micros
from ...matcher.asking import TooManyRows
from ...matcher.store import StoreUnavailable
from ...matcher.stretch import Stretch
from .. import staging
from ..batches import continuing, joined, outage
from ..errors import InputError
from ..pipeline import Pipeline
from ..state import State
from .feeds import cursors_table
from .intake import AT_ONCE, Intake, Mark
from .ledger import Change
from .registered import plan_on
from .stages import MOST_TRIES, TROUBLE, Desk, Stage, fault
from .stores import Stores
from .watches import MIRRORS, RESULTS, Watch, answering, pairs_log, parcels_log

_CHECKPOINT_EVERY = 5  # seconds, or AT_ONCE entries
_CAREFUL = 2 * AT_ONCE + 1  # entries after a checkpoint, among which is any that made the stage fail
_MOST_UNCOLLECTED = 10_000  # entries of RESULTS
_EARLY = 1.0  # seconds by which a camera's time may be ahead of this machine's
_AHEAD = 30 * SECOND  # that one source may be taken beyond another
_SAME_CLOCK = 86_400 * SECOND


@dataclass
class _Checkpoint:
    marks: dict[str, Mark]
    state: State | None = None  # until the sources have begun


class _Tireless(Pipeline):
    """A service must not stop a query for good."""

    too_large: Callable[[str], None]

    def _failed(self, number: int, stretch: Stretch, error: Exception) -> None:
        if not isinstance(error, TooManyRows):
            raise error
        self.too_large(f"{_span(stretch.starts[0], stretch.ends[-1])} was not evaluated: {error}")


class Watching(Stage):
    """Results follow from the logs alone, so those after the last checkpoint can simply be made again."""

    def __init__(
        self,
        desk: Desk,
        watch: Watch,
        stores: Stores,
        ask_to_join: Callable[[str, str, int], None] | None = None,
    ) -> None:
        """With `ask_to_join`, its joins are spread over the workers."""
        self._ask_to_join = ask_to_join
        self._desk, self._watch, self._stores, self._store = desk, watch, stores, stores.get()
        self._plan = plan_on(watch.queries, watch.scene, watch.traits)
        self._offsets = staging.offsets(self._plan.inputs.values())
        resumed: _Checkpoint | None = desk.resume()
        self._kept = resumed or _Checkpoint(
            {
                name: Mark(int(desk.get(cursors_table(feed), watch.id) or 0))
                for name, feed in watch.feeds.items()
            }
        )
        self._intakes = [Intake(desk, watch, name, mark) for name, mark in self._kept.marks.items()]
        self._logs = {pairs_log(desk.name), *(intake.log for intake in self._intakes)}
        self._is_live = all(each.kind == "live" for each in watch.traits.values())
        self._due = 0  # the end of the next window
        unread = sum(desk.patiently(desk.ledger.last, each.log) - each.mark.cursor for each in self._intakes)
        self._careful = min(unread + 1, _CAREFUL) if resumed else 0
        self._change, self._unsaved, self._save_at, self._settled = Change(), 0, 0.0, time.time()
        self._is_blocked = False
        self._sized: set[str] = set()  # the sources whose shapes have been held against their pictures
        self._arrivals: deque[tuple[float, int]] = deque()  # when live input was seen, and how far it went
        self._overdue: int | None = None  # how far it went `lateness` ago
        self._pipeline = self._start() if self._kept.state else None

    @property
    def logs(self) -> Collection[str]:  # pyright: ignore[reportIncompatibleVariableOverride]
        """While no live window can end, batches gather, since several cost little more than one."""
        return () if self._is_live and time.time() < self._due / SECOND - _EARLY else self._logs

    def step(self) -> bool:
        desk = self._desk
        if self._is_blocked and self._results_pile_up():
            return False
        try:
            more = self._advance()
        except StoreUnavailable:
            self._stores.discard(self._store)
            desk.excuse()
            raise
        if self._pipeline and self._pipeline.is_over:
            self._change.drops += [parcels_log(desk.name), pairs_log(desk.name)]
            desk.finish(self._save())
            return False
        if self._unsaved >= AT_ONCE or (self._unsaved and time.monotonic() > self._save_at):
            desk.commit(self._save())
            self._results_pile_up()
        elif self._change.appends:
            desk.commit(self._changed())
        return more

    def _advance(self) -> bool:
        if self._pipeline and self._pipeline.is_behind:
            return self._evaluate(self._pipeline)
        self._fetch()
        if not (pipeline := self._pipeline or self._begin()):
            return False
        going = sorted((each for each in self._intakes if not each.mark.is_over), key=self._reach)
        ready = [
            each for each in going if each.waiting and self._reach(each) <= self._reach(going[0]) + _AHEAD
        ]
        if ready:
            self._take(pipeline, ready[0])
        elif not any(self._give_up_on(pipeline, each) for each in going if not each.waiting):
            return False
        return self._evaluate(pipeline)

    def _fetch(self) -> None:
        now = time.monotonic()
        for intake in self._intakes:
            cursor = intake.mark.cursor
            if (new := intake.fetch()) and intake.traits.kind != "file" and (batch := new[-1].batch):
                self._arrivals.append((now, batch.end + self._offsets[intake.source]))
            self._unsaved += intake.mark.cursor - cursor
        while self._arrivals and self._arrivals[0][0] < now - self._watch.scene.lateness:
            self._overdue = max(self._arrivals.popleft()[1], self._overdue or 0)

    def _reach(self, intake: Intake) -> int:
        return (intake.mark.reach or 0) + self._offsets[intake.source]

    def _begin(self) -> Pipeline | None:
        silent = [each for each in self._intakes if not each.waiting]
        if silent and (self._overdue is None or not all(each.may_be_late for each in silent)):
            return None
        begins = {
            e.source: e.waiting[0][1].start + self._offsets[e.source] for e in self._intakes if e.waiting
        }
        if max(begins.values()) - min(begins.values()) > _SAME_CLOCK and any(
            each.traits.kind != "file" for each in self._intakes
        ):
            first, last = (pick(begins, key=begins.__getitem__) for pick in (min, max))
            raise InputError(f"{first!r} and {last!r} are not on one clock: they begin over a day apart")
        for each in self._intakes:
            begin = max(begins.get(each.source, min(begins.values())) - self._offsets[each.source], 0)
            each.mark.reach = self._plan.source(each.source).begin = begin
        self._pipeline = self._start()
        self._desk.commit(self._save())
        return self._pipeline

    def _start(self) -> Pipeline:
        pipeline = _Tireless(self._plan, self._store, state=self._kept.state, salt=self._watch.salt)
        pipeline.too_large = self._fault
        if pipeline.joining and self._ask_to_join:
            from .join_hosts import Workers

            pipeline.join_on(Workers(self._desk, self._ask_to_join))
        self._kept.state, change, lease = pipeline.state, Change(), self._desk.lease
        for mirror in pipeline.mirrors.values():  # the head clears it once the lease has gone
            change.put(MIRRORS, mirror.name, orjson.dumps([lease.name, lease.token]))
        self._desk.commit(change)
        return pipeline

    def _take(self, pipeline: Pipeline, intake: Intake) -> None:
        is_poison = self._is_poison(f"{intake.feed} {intake.waiting[0][0]}")
        entries = intake.take(1 if self._careful else AT_ONCE)
        self._careful, self._unsaved = max(self._careful - 1, 0), self._unsaved + len(entries)
        due = self._due - self._offsets[intake.source]
        self._settled = next((e for e in entries if e.batch and e.batch.end > due), entries[-1]).at
        if not (batches := [entry.batch for entry in entries if entry.batch]):
            intake.mark.is_over = True
            self._give(pipeline, intake, None, broke=entries[0].failure is not None)
            return
        start, batch, has_frames = entries[0].start, joined(batches), intake.traits.has_frames
        if is_poison:
            self._set_aside(f"{_span(start, batch.end)} of {intake.source!r}")
            batch = outage(start, batch.end, has_frames)
        for part in continuing(intake.mark.reach or 0, start, batch, has_frames):
            self._give(pipeline, intake, part)

    def _give_up_on(self, pipeline: Pipeline, intake: Intake) -> bool:
        """A source that has stayed more than `lateness` behind another is down for that time."""
        until = (self._overdue or 0) - micros(self._watch.scene.lateness) - self._offsets[intake.source]
        if until <= (reach := intake.mark.reach or 0) or not intake.may_be_late or intake.fetch():
            return bool(intake.waiting)
        self._give(pipeline, intake, outage(reach, until, intake.traits.has_frames))
        self._unsaved, self._settled = AT_ONCE, time.time()  # the logs would not say so again
        return True

    def _give(
        self, pipeline: Pipeline, intake: Intake, batch: Observations | None, broke: bool = False
    ) -> None:
        reader = next(reader for reader in pipeline.state.readers if intake.source in reader.names)
        pipeline.take(reader, batch, broke)
        intake.mark.reach = batch.end if batch else intake.mark.reach
        if intake.source not in self._sized and (size := pipeline.state.sizes.get(intake.source)):
            self._sized.add(intake.source)
            try:  # only now is a camera's size known, and the query's other shapes still count
                staging.check_shapes(self._plan.inputs[intake.source], size)
            except InputError as error:
                self._fault(str(error))

    def _evaluate(self, pipeline: Pipeline) -> bool:
        """False while workers are joining."""
        if not pipeline.join():
            return False
        due = min(graph.windows.next_bounds[0] for graph in pipeline.state.graphs.values())
        if skip := pipeline.is_behind and self._is_poison(f"windows {due}"):
            self._set_aside(f"a stretch of windows from {due / SECOND:.13g} s")
        if results := [each for each in pipeline.evaluate(skip=skip) if each.query == self._watch.query]:
            self._change.append(RESULTS, answering(self._settled, results))
        self._due = min(graph.windows.next_bounds[1] for graph in pipeline.state.graphs.values())
        return True

    def _is_poison(self, piece: str) -> bool:
        return bool(self._careful) and not self._desk.may_try(piece, self._save())

    def _set_aside(self, what: str) -> None:
        reason = self._desk.get(TROUBLE, self._desk.name) or b"the process was killed"
        self._fault(f"{what} was set aside after {MOST_TRIES} failures: {reason.decode()}")

    def _fault(self, reason: str) -> None:
        fault(self._change, self._watch.query, reason)
        self._unsaved = AT_ONCE

    def _results_pile_up(self) -> bool:
        self._is_blocked = self._desk.patiently(self._desk.ledger.length, RESULTS) > _MOST_UNCOLLECTED
        return self._is_blocked

    def _changed(self) -> Change:
        change, self._change = self._change, Change()
        return change

    def _save(self) -> Change:
        change = self._desk.checkpoint(self._changed(), self._kept)
        if self._pipeline and self._pipeline.joining:
            self._desk.report(change, joins=list(self._pipeline.joining.report()))
        for intake in self._intakes:
            change.put(cursors_table(intake.feed), self._watch.id, b"%d" % intake.mark.cursor)
        self._unsaved, self._save_at = 0, time.monotonic() + _CHECKPOINT_EVERY
        return change


def _span(start: int, end: int) -> str:
    return f"{start / SECOND:.13g} s to {end / SECOND:.13g} s"
