"""How a service is doing. Times are Unix seconds, and counts are since the head started."""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, fields
from typing import Any, Literal

import numpy as np
import orjson

from ..scaling.report import Scaling
from ..service.catalogue import Catalogue, QueryEntry, SourceEntry, SourceKind
from ..service.feeds import cursors_table, frames_waiting, observations_log
from ..service.ledger import Ledger
from ..service.listening import Tally
from ..service.roster import Roster
from ..service.stages import FAULTS, REPORTS, TROUBLE, WORK
from ..service.watches import RESULTS, Watch

SourceState = Literal["up", "down", "starting", "unattended", "idle", "reading", "done", "failed"]
QueryState = Literal["running", "waiting", "retrying", "done", "failed"]


@dataclass(frozen=True)
class SourceStatus:
    name: str
    kind: SourceKind
    state: (
        SourceState  # unattended: no edge is reading it; idle: nothing was posted, or no query reads the file
    )
    reason: str | None
    rate: float | None  # frames or readings a second
    size: tuple[float, float] | None
    reach: float | None  # how far its observations go, on its own clock
    lag: float | None  # seconds that those of a live source are behind the present
    frames: int
    analysed: int
    shedding: bool
    shed_seconds: float
    outage_seconds: float
    reconnections: int
    queued: int  # micro-batches that wait for the workers


@dataclass(frozen=True)
class QueryStatus:
    name: str
    state: QueryState  # waiting: it has no source yet, or no worker
    reason: str | None
    sources: list[str]
    results: int  # that are stored
    behind: int  # batches since its last checkpoint


@dataclass(frozen=True)
class JoinStatus:
    """Of SIMILAR_TO between two sources. Counts are since its query last moved or started."""

    query: str
    sources: list[str]
    kind: str  # Shot or Object
    strategy: Literal["SSP", "CSP"]
    master: str  # the source whose views are dealt out; the other's are copied
    segment: float | None  # seconds, under CSP
    hosts: int
    rates: list[float]  # views in a second of each source
    views: int
    sent: int  # to the hosts, with copies
    comparisons: int
    switches: int


@dataclass(frozen=True)
class Member:
    name: str
    role: str  # head, edge or worker
    host: str
    pid: int
    stages: int
    cpu_seconds: float


@dataclass(frozen=True)
class Queues:
    frames: int
    observations: int
    results: int


@dataclass(frozen=True)
class Latency:
    """Seconds from a window being settled to its result being stored, over the last minute or 20 results."""

    count: int
    p50: float | None
    p95: float | None


@dataclass(frozen=True)
class Fault:
    time: float
    subject: str  # a source or a query
    reason: str


@dataclass(frozen=True)
class Status:
    cluster: bool
    sources: list[SourceStatus]
    queries: list[QueryStatus]
    workers: list[Member]
    queues: Queues
    latency: Latency
    faults: list[Fault]  # what was lost or set aside, newest first
    problems: list[str]  # that hold the head up now
    scaling: Scaling
    joins: list[JoinStatus]


def _member(name: str, facts: Mapping[str, Any]) -> Member:
    return Member(name, *(facts[field.name] for field in fields(Member)[1:]))


class Survey:
    """One look at the ledger."""

    def __init__(self, ledger: Ledger, roster: Roster, tally: Callable[[str], Tally]) -> None:
        self._ledger, self._roster, self._tally = ledger, roster, tally
        self._members, self._work = ledger.members(), ledger.table(WORK).keys()
        self._held = {name for name, lease in ledger.leases().items() if lease.holder in self._members}
        self._trouble = {name: text.decode() for name, text in ledger.table(TROUBLE).items()}
        self._reports = {name: orjson.loads(facts) for name, facts in ledger.table(REPORTS).items()}
        self._feeds = {feed.source: feed.id for feed in roster.feeds.values()}
        self._behind = {
            (feed, watch): last - int(cursor)
            for feed in roster.feeds
            for last in [ledger.last(observations_log(feed))]
            for watch, cursor in ledger.table(cursors_table(feed)).items()
        }

    def status(
        self,
        catalogue: Catalogue,
        cluster: bool,
        counts: Mapping[str, int],
        delays: Iterable[float],
        problems: list[str],
        scaling: Scaling,
    ) -> Status:
        watches = defaultdict(list)
        for watch in self._roster.watches.values():
            watches[watch.query].append(watch)
        sources = [self._source(entry) for entry in catalogue.sources()]
        queries = [self._query(e, watches[e.name], counts.get(e.name, 0)) for e in catalogue.queries()]
        delays = list(delays)
        p50, p95 = np.percentile(delays, [50, 95]).round(4).tolist() if delays else (None, None)
        return Status(
            cluster,
            sources,
            queries,
            [_member(name, facts) for name, facts in sorted(self._members.items())],
            Queues(
                sum(s.queued for s in sources), sum(q.behind for q in queries), self._ledger.length(RESULTS)
            ),
            Latency(len(delays), p50, p95),
            [Fault(**orjson.loads(entry)) for _, entry in reversed(self._ledger.read(FAULTS, 0, 1000))],
            problems,
            scaling,
            [
                JoinStatus(watch.query, **join)
                for watch in self._roster.watches.values()
                for join in self._reports.get(watch.stage, {}).get("joins", ())
            ],
        )

    def _source(self, entry: SourceEntry) -> SourceStatus:
        feed = self._feeds.get(entry.name, "")
        tally, report = self._tally(feed), self._reports.get(f"read/{feed}", {})
        state, reason = self._state(entry, feed, tally, report)
        is_live = entry.kind == "live" and tally.reach is not None
        return SourceStatus(
            entry.name,
            entry.kind,
            state,
            reason or self._trouble.get(f"follow/{feed}") or tally.problem,
            report.get("rate"),
            tuple(size) if (size := report.get("size")) else tally.latest and tally.latest.size,
            tally.reach,
            round(max(time.time() - (tally.reach or 0), 0), 3) if is_live else None,
            tally.frames,
            tally.analysed,
            tally.is_shedding,
            round(tally.shed_seconds, 3),
            round(tally.outage_seconds, 3),
            report.get("reconnections", 0),
            frames_waiting(self._ledger, feed),
        )

    def _state(
        self, entry: SourceEntry, feed: str, tally: Tally, report: dict[str, Any]
    ) -> tuple[SourceState, str | None]:
        reader, follower = f"read/{feed}", f"follow/{feed}"
        if error := self._roster.unreadable.get(entry.name):
            return "failed", str(error)
        if entry.kind == "pushed" or not feed:
            return "idle" if tally.reach is None else "up", None
        if reader not in self._work and follower not in self._work:
            failure = report.get("failure") or self._reports.get(follower, {}).get("failure")
            return "failed" if failure else "done", failure
        if reader in self._trouble:
            return "down", self._trouble[reader]
        if reader in self._work and reader not in self._held:
            has_edge = any(facts["role"] == "edge" for facts in self._members.values())
            return (
                ("starting", None)
                if has_edge or follower not in self._work
                else ("unattended", "no edge is running")
            )
        if entry.kind == "file":
            return "reading", None
        return "up" if report.get("up") else "down" if report else "starting", report.get("reason")

    def _query(self, entry: QueryEntry, watches: list[Watch], results: int) -> QueryStatus:
        going = [watch for watch in watches if watch.stage in self._work]
        reason = next(filter(None, (self._trouble.get(watch.stage) for watch in going)), None)
        state: QueryState = "retrying" if reason else "running"
        if error := self._roster.problems.get(entry.name):
            state, reason = "failed", str(error).partition("\n")[0]
        elif not watches:
            state, reason = "waiting", "no source has what it asks about"
        elif not going:
            state = "done"
        elif (
            not reason
            and not any(facts["role"] == "worker" for facts in self._members.values())
            and not self._held.intersection(w.stage for w in going)
        ):
            state = "waiting"
        behind = sum(
            self._behind.get((feed, watch.id), 0) for watch in going for feed in watch.feeds.values()
        )
        sources = sorted({name for watch in watches for name in watch.feeds})
        return QueryStatus(entry.name, state, reason, sources, results, behind)
