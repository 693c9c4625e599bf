"""The head's MAPE-K loop: it reads the ledger, has the streams placed and rationed, and gives the orders."""

from __future__ import annotations

import logging
import math
import time
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

import orjson

from ...extractors.detectors import load_detector
from ...extractors.labels import folded
from ...extractors.observations import micros
from ...extractors.services import OBJECTS
from ..cluster.link import has_media
from ..errors import Conflict, InputError
from ..packing import pack
from ..scaling.adapting import Adapter, Decision, Symptoms, ladder
from ..scaling.capacity import Fleet
from ..scaling.placement import Placement, Stream, spread
from ..scaling.report import Scaling, StreamLoad, WorkerLoad
from ..service.feeds import Feed
from ..service.ledger import Change, Ledger
from ..service.orders import stages_of
from ..service.registry import Registry
from ..service.roster import Roster
from ..service.routing import ROUTES, SCALING, SLOW_FILES
from ..service.settings import Settings
from ..service.stages import NEWS, REPORTS, WORK
from ..vidwin.needs import Needs
from .admission import refusal
from .demand import LEVELS, UNASKED, Camera, Gauge, cameras_of

DECISIONS = "decisions"  # a log

_DECISIONS_KEPT = 100
_TOLERANCES = 0.25, 0.4, 2.0  # seconds of lag, for each `latency`
_COMFORT = 0.7  # of the wanted workers' capacity, that the demand would take up
_TRICKLE = 0.1  # looks a second, so that a camera on which nothing moves has a place too
_SLOW_FOR = 10  # seconds, so that files are not held back by a head that has gone

_log = logging.getLogger("scenewatch")


def check_light_model(settings: Settings) -> None:
    """Loads it too, since converting a model in the midst of an overload would make that worse."""
    if settings.light_model:
        main = load_detector(settings.model).labels if settings.model else OBJECTS.labels
        if set(map(folded, load_detector(settings.light_model).labels)) != set(map(folded, main)):
            raise InputError(f"{settings.light_model} cannot stand in: its labels are not the main model's")


class Governor:
    """One thread calls `tick`, each second."""

    def __init__(self, settings: Settings, ledger: Ledger, registry: Registry) -> None:
        self._settings, self._ledger, self._registry = settings, ledger, registry
        self._role = "worker" if settings.broker else "head"
        self._adapter = Adapter(ladder(settings.light_model is not None))
        self._roster: Roster | None = None
        self._cameras: dict[str, Camera] = {}  # by source, as are the next three
        self._gauges: dict[str, Gauge] = {}
        self._shares: dict[str, dict[str, float]] = {}
        self._placed: dict[str, dict[str, float]] = {}  # the last shares that each had
        self._ordered: dict[
            str, tuple[Feed, Needs]
        ] = {}  # by feed: the roster's order, and its rationed needs
        self._cpu: dict[str, tuple[float, float, float]] = {}  # by worker: when, its CPU seconds, its share
        self._scaling = Scaling()
        self.problems: list[str] = []

    def report(self) -> Scaling:
        entries = reversed(self._ledger.read(DECISIONS, 0, _DECISIONS_KEPT))
        return replace(self._scaling, decisions=[Decision(**orjson.loads(entry)) for _, entry in entries])

    def admit(self, roster: Roster, queries: Collection[str]) -> None:
        """Raises Conflict if the next roster's new `queries` do not fit."""
        if not (queries and self._settings.adapts):
            return
        fleet = Fleet(self._offers(self._ledger.members()), at_best=True)
        before, after = cameras_of(self._registry.roster), cameras_of(roster)
        if reason := refusal(queries, before, after, self._gauges, fleet):
            decision = Decision(time.time(), "refuse", list(queries), "not registered", reason)
            self._ledger.commit(_logged(Change(), [decision]))
            raise Conflict(f"there is no room for {', '.join(queries)}: {reason}")

    def tick(self) -> None:
        roster, members, now = self._registry.roster, self._ledger.members(), time.monotonic()
        if roster is not self._roster:
            kept, self._roster, self._ordered = self._cameras, roster, {}
            self._cameras = {
                s: kept[s] if kept.get(s) == new else new for s, new in cameras_of(roster).items()
            }
        self._monitor(roster, members, now)
        fleet = Fleet(self._offers(members))
        streams = [self._stream(camera, fleet) for camera in self._cameras.values()]
        placement = spread(streams, fleet.nodes(), self._shares)
        decisions = self._moves(placement, fleet)
        if self._settings.adapts:
            decisions += self._adapt(roster, streams, fleet, now)
        shares, placed = placement.shares, self._placed
        self._shares, self._placed = shares, {s: shares.get(s) or placed.get(s, {}) for s in self._cameras}
        self._scaling = self._summary(streams, placement, fleet)
        self.problems = [
            f"{node.name} lacks the service {', '.join(sorted(lacking))}; start it with the plug-in"
            for needed in [frozenset[str]().union(*(stream.services for stream in streams))]
            for node in fleet.nodes()
            if (lacking := needed - node.services)
        ]
        self._execute(roster, _logged(Change(), decisions))

    def _offers(self, members: Mapping[str, dict[str, Any]]) -> dict[str, dict[str, Any]]:
        return {
            name: facts["offer"] | {"cpu_seconds": facts["cpu_seconds"]}
            for name, facts in sorted(members.items())
            if facts["role"] == self._role and facts.get("offer")
        }

    def _needs(self, camera: Camera) -> Needs:
        if not self._settings.adapts:
            return camera.feed.needs
        ration = replace(
            self._adapter.step_of(camera.feed.source).ration,
            priority=1 if camera.priority == UNASKED else camera.priority,
            patience=micros(max(_TOLERANCES[camera.latency] - _TOLERANCES[1], 0)),
        )
        return replace(camera.feed.needs, ration=ration)

    def _monitor(self, roster: Roster, members: Collection[str], now: float) -> None:
        """Any live source's rate of frames is kept, since a new query may want its pictures."""
        reports, leases, gauges = self._ledger.table(REPORTS), self._ledger.leases(), {}
        for feed in (feed for feed in roster.feeds.values() if feed.live):
            gauge, camera = self._gauges.get(feed.source), self._cameras.get(feed.source)
            gauge = gauges[feed.source] = gauge if gauge and gauge.feed == feed.id else Gauge(feed.id)
            reader = leases.get(f"read/{feed.id}")
            report = reports.get(reader.name) if reader and reader.holder in members else None
            gauge.take(now, self._needs(camera) if camera else feed.needs, orjson.loads(report or b"{}"))
        self._gauges = gauges

    def _stream(self, camera: Camera, fleet: Fleet) -> Stream:
        looks = max(self._gauges[camera.feed.source].looks or 0, _TRICKLE)
        demand = looks * fleet.weight(camera.workload + self._needs(camera).ration.ways)
        return Stream(camera.feed.source, demand, camera.services, camera.priority)

    def _moves(self, placement: Placement, fleet: Fleet) -> list[Decision]:
        moved: dict[tuple[str, str], list[str]] = {}
        for source, shares in placement.shares.items() if self._routes else ():
            before = self._placed.get(source, {})
            if shares.keys() != before.keys():
                lost = sorted(before.keys() - fleet.offers.keys())
                reason = "the load is evened out" if before else "it had no worker"
                reason = f"{', '.join(lost)} has gone" if lost else reason
                moved.setdefault((", ".join(sorted(shares)), reason), []).append(source)
        return [Decision(time.time(), "move", sources, *key) for key, sources in moved.items()]

    @property
    def _routes(self) -> bool:
        return self._settings.broker is not None and not self._settings.shared_queue

    def _adapt(self, roster: Roster, streams: list[Stream], fleet: Fleet, now: float) -> list[Decision]:
        symptoms = [
            Symptoms(
                stream.name,
                stream.priority,
                camera.accuracy,
                gauge.lag,
                _TOLERANCES[camera.latency],
                load,
                load * gauge.frames / gauge.looks if camera.feed.needs.exact and gauge.looks else None,
            )
            for stream, camera in zip(streams, self._cameras.values(), strict=True)
            for gauge, load in [(self._gauges[stream.name], stream.demand / (fleet.capacity or math.inf))]
        ]
        use = max(sum(each.load for each in symptoms), self._cpu_share(fleet, now))
        files = (
            feed for feed in roster.feeds.values() if not feed.live and feed.view.url and has_media(feed)
        )
        has_files = any(self._ledger.get(WORK, f"read/{feed.id}") for feed in files)
        is_crowded = bool(fleet.offers) and all(offer["is_crowded"] for offer in fleet.offers.values())
        decisions = self._adapter.decide(now, symptoms, use, has_files, is_crowded)
        return [replace(decision, time=time.time()) for decision in decisions]

    def _cpu_share(self, fleet: Fleet, now: float) -> float:
        """Decoding, tracking and matching take the same cores as the models."""
        cpu = {}
        for name, offer in fleet.offers.items():
            then, spent, _ = cpu[name] = self._cpu.get(name, (now, offer["cpu_seconds"], 0))
            if now - then > 2.5 and offer["cpu_seconds"] != spent:  # heartbeats are not in step with ticks
                cpu[name] = (
                    now,
                    offer["cpu_seconds"],
                    (offer["cpu_seconds"] - spent) / (now - then) / offer["cores"],
                )
        self._cpu = cpu
        return min(sum(share for *_, share in cpu.values()) / max(len(cpu), 1), 1)

    def _execute(self, roster: Roster, change: Change) -> None:
        routes = {
            self._cameras[s].feed.id: orjson.dumps(own) for s, own in self._shares.items() if self._routes
        }
        before = self._ledger.table(ROUTES)
        for feed in {*routes, *before}:
            if routes.get(feed) != before.get(feed):
                change.put(ROUTES, feed, routes.get(feed))
        if self._adapter.slows_files or self._ledger.get(SCALING, SLOW_FILES):
            change.put(
                SCALING, SLOW_FILES, b"%d" % (time.time() + _SLOW_FOR) if self._adapter.slows_files else None
            )
        with self._registry.lock:  # or else an order that was just called off could be given again
            is_current = roster is self._registry.roster
            wanted = {c.feed.id: (c.feed, self._needs(c)) for c in self._cameras.values() if is_current}
            for feed, needs in (order for id, order in wanted.items() if order != self._ordered.get(id)):
                for stage in stages_of(feed, self._settings.broker is not None):
                    change.put(WORK, stage, pack(replace(feed, needs=needs)))
            if any(table == WORK for table, _ in change.puts):
                change.append(NEWS, b"").keep(NEWS, 1)
            self._ordered = {}  # if the commit's fate is unknown, all are given again
            if change.puts or change.appends:
                self._ledger.commit(change)
            self._ordered = wanted

    def _summary(self, streams: list[Stream], placement: Placement, fleet: Fleet) -> Scaling:
        loads, shares, rows, full = Counter[str](), placement.shares, [], 0.0
        for stream, camera in zip(streams, self._cameras.values(), strict=True):
            gauge, own = self._gauges[stream.name], shares.get(stream.name, {})
            loads.update({worker: share * stream.demand for worker, share in own.items()})  # pyright: ignore
            quality = self._adapter.step_of(stream.name).quality
            undiminished = (gauge.usual or 0) * fleet.weight(camera.workload)
            full += stream.demand if quality == "full" else max(stream.demand, undiminished)
            rows.append(
                StreamLoad(
                    stream.name,
                    "history" if camera.priority == UNASKED else LEVELS[camera.priority],
                    quality,
                    round(gauge.lag, 3),
                    None if gauge.looks is None else round(min(gauge.looks / gauge.frames, 1), 3),
                    round(stream.demand, 2),
                    round(placement.missing.get(stream.name, 0), 2) if fleet.capacity else 0,
                    {
                        worker: round(share, 3)
                        for worker, share in own.items()
                        if self._routes or not self._settings.broker
                    },
                )
            )
        wanted = math.ceil(full / (_COMFORT * fleet.average)) if fleet.average else len(fleet.offers)
        workers = [
            WorkerLoad(
                name,
                offer["services"],
                {workload: round(speed[0], 1) for workload, speed in offer["speeds"].items() if speed},
                round(fleet.powers[name], 1) if name in fleet.powers else None,
                round(loads[name], 2),
            )
            for name, offer in fleet.offers.items()
        ]
        return Scaling(
            fleet.unit,
            round(fleet.capacity, 1) or None,
            round(sum(stream.demand for stream in streams), 2),
            max(wanted, len(fleet.offers) + 1 if self._adapter.steps else 1),
            self._adapter.slows_files,
            workers,
            rows,
        )


def _logged(change: Change, decisions: list[Decision]) -> Change:
    for each in decisions:
        level = logging.INFO if each.action == "move" else logging.WARNING
        _log.log(level, "%s %s: %s, as %s", each.action, ", ".join(each.subjects), each.outcome, each.reason)
        change.append(DECISIONS, orjson.dumps(each)).keep(DECISIONS, _DECISIONS_KEPT)
    return change
