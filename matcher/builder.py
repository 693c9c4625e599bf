"""One source's observations to nodes and runs of relations, built once for all of its queries."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ..extractors.observations import SECOND, Observations, micros
from ..grammar.checked import Relation
from ..grammar.vocabulary import Kind, fold
from .bodies import MEMORY, Bodies
from .company import SAME_FRAME, same_frame
from .crossings import CROSSES, Crossings
from .elements import OPEN, Growth, Node, first_key
from .episodes import Episodes
from .footage import Footage
from .holding import holding
from .layout import Layout
from .library import RULES
from .makers import SAME_AS, same_as, scores
from .paths import Paths
from .pose_rules import GivenFalls, falls
from .runs import Runs
from .shots import Shots, keyed
from .spans import Spans
from .table import Table, expand, ints, stack

_CONTEXT = micros(MEMORY) + SECOND  # a rule may ask for the speed at the far end of its memory


@dataclass(frozen=True)
class Demand:
    """What the queries on a source need built. Nothing else is."""

    relations: Mapping[Relation, int] = field(default_factory=dict)  # each with its number in the run
    measured: frozenset[Relation] = frozenset()  # those whose speed or distance is read
    attributes: frozenset[str] | None = frozenset()  # folded; None is all
    motion: bool = False
    shots: bool = False
    views: bool = False


@dataclass(frozen=True)
class Tolerances:
    """Microseconds."""

    debounce: int
    lost: int
    remember: int
    causal: bool = False  # `latency = 'low'`: never wait for later frames


class Builder:
    """Holds plain data only, so that a copy can carry on from any batch."""

    def __init__(
        self,
        source: str,
        number: int,
        layout: Layout,
        demand: Demand,
        tolerances: Tolerances,
        decibel_offset: float | None = None,
    ) -> None:
        self.source = source
        self.layout = layout
        self.demand = demand
        self.debounce, self.causal = tolerances.debounce, tolerances.causal
        self.first_keys = {kind: first_key(number, kind) for kind in Kind}
        self.spans = Spans(source, self.first_keys[Kind.READING], self.first_keys[Kind.OUTAGE])
        first_object = self.first_keys[Kind.OBJECT]
        self.paths = Paths(
            source, first_object, tolerances.lost, tolerances.remember, self.causal, demand.attributes
        )
        self.episodes = Episodes(source, self.first_keys[Kind.SOUND], decibel_offset)
        self.shots = Shots(source, self.first_keys[Kind.SHOT]) if demand.shots else None
        self.crossings = Crossings(self.debounce)
        self.runs = {
            relation: Runs(
                first_key(number, variant), self.debounce * (_is_ruled(relation) and not self.causal)
            )
            for relation, variant in demand.relations.items()
        }
        self.falls = _falls(self.runs)
        self.zones = {name: self.first_keys[Kind.ZONE] + i for i, name in enumerate(layout.zones)}
        self.lines = {name: self.first_keys[Kind.LINE] + i for i, name in enumerate(layout.lines)}
        self.shapes = [
            Node(key, kind, source, name, kind.lower(), 0, name=name)
            for kind, shapes in ((Kind.ZONE, self.zones), (Kind.LINE, self.lines))
            for name, key in shapes.items()
        ]
        self.present = {node.key: node for node in self.shapes}  # nodes that reach past `settled`
        self.related = 0  # frames that the rules have been asked about
        self.told = 0  # frames whose values have been given
        self.settled = 0
        self.reach = 0

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        if "falls" not in state:  # working format 1
            self.falls = _falls(self.runs)

    def add(self, batch: Observations, final: bool = False) -> Growth:
        nodes = self.paths.add(batch, final)
        episodes, sounds = self.episodes.add(batch.sounds, OPEN if final else batch.end)
        nodes += episodes + self.spans.add(batch, final)
        nodes += self.shots.add(batch, self.reach, final) if self.shots else []
        self.present.update((node.key, node) for node in nodes)
        views = keyed(batch, self.present.values()) if self.demand.views and batch.views else Table()

        footage, base = self.paths.footage(self.layout), self.paths.base
        fresh, told = self._ready(footage, final)
        known, settled = (int(footage.edges[frames.stop]) for frames in (fresh, told))
        if final or not self.paths.frames:
            known = settled = OPEN if final else batch.end
        runs, measures = self._relate(footage, fresh, told, known, settled)
        values = self._values(footage, told)

        self.related, self.told, self.settled = base + fresh.stop, base + told.stop, settled
        shed, self.reach = [(self.reach, batch.end)] * batch.shed, batch.end
        self.present = {key: node for key, node in self.present.items() if node.end > settled}
        self.paths.forget(min(settled, known - _CONTEXT))
        return Growth(settled, batch.end, batch.times, nodes, runs, values, sounds, measures, views, shed)

    def finish(self, broke: bool = False) -> Growth:
        """If the source `broke` off, nothing is known of the time after it."""
        return self.add(Observations(self.reach, outages=[(self.reach, OPEN)] * broke), final=True)

    def _ready(self, footage: Footage, final: bool) -> tuple[range, range]:
        """The new frames that rules can be asked about, and the new ones that debounce has settled."""
        base, edges = self.paths.base, footage.edges
        related, told = self.related - base, self.told - base
        last_end = max((node.end for node in self.paths.nodes.values()), default=0)
        # A crossing may rest on a track's having ended, which only the next frame tells.
        is_prompt = self.causal and all(relation.name != CROSSES.name for relation in self.runs)
        if final or is_prompt or last_end + 2 * self.debounce < edges[-1]:  # nothing later can reach back
            return range(related, len(edges) - 1), range(told, len(edges) - 1)
        ahead, doubt = (1, 0) if self.causal else (SECOND // 2, 2 * self.debounce)
        complete = edges[max(self.paths.complete - base, 0)]
        fresh = range(related, max(related, int(np.searchsorted(edges, complete - ahead, "right"))))
        beyond_doubt = int(np.searchsorted(edges, edges[fresh.stop] - doubt, "right")) - 1
        return fresh, range(told, max(told, beyond_doubt))

    def _relate(
        self, footage: Footage, fresh: range, told: range, known: int, settled: int
    ) -> tuple[Table, Table]:
        ruled = [relation for relation in self.runs if _is_ruled(relation)]
        rules = [(RULES[fold(relation.name)], dict(relation.parameters)) for relation in ruled]
        found = dict(zip(ruled, holding(rules, footage, fresh, self.zones), strict=True))
        news, measures = [], []
        for relation, runs in self.runs.items():
            if relation.name == CROSSES.name:
                began, current = runs.add(self.crossings.find(footage, fresh, self.lines), known, settled)
            elif relation.name == SAME_FRAME.name:
                shared = same_frame(self.present.values(), self.settled, settled)
                began, current = runs.add(shared, settled, settled)
            elif relation.name == SAME_AS.name:
                began, current = runs.add(same_as(self.present.values(), footage, told), settled, settled)
            else:
                if self.causal:
                    self._linger(found[relation], runs.pending, known)
                began, current = runs.add(found[relation], known, settled)
                if relation in self.falls:
                    began, current = self.falls[relation].sift(began, current, footage)
            began["variant"] = np.full(len(began), self.demand.relations[relation])
            news.append(began)
            if relation in self.demand.measured:
                measures.append(_measure(current, footage, told, relation))
        return stack(news), stack(measures)

    def _linger(self, found: Table, pending: Table, known: int) -> None:
        """Without waiting, debounce can only let a relation outlast itself, while both of its nodes last."""
        found["end"] = found["end"] + self.debounce
        ends = {key: node.end for key, node in self.present.items()}
        for table in (found, pending):
            for side in ("tail", "head"):
                table["end"] = np.minimum(
                    table["end"], ints(ends.get(key, self.settled) for key in table[side])
                )
            if known == OPEN:
                table["end"] = np.minimum(table["end"], self.paths.edges[-1])

    def _values(self, footage: Footage, frames: range) -> Table:
        rows = footage.during(frames)
        values = footage.rows.take(rows)
        values["start"], values["end"] = footage.edges[values["frame"]], footage.edges[values["frame"] + 1]
        values["frame"] = values["frame"] + self.paths.base
        values["id"] = footage.ids[footage.track[rows]]
        if self.demand.motion:
            values["speed"], values["velocity"] = footage.speed[rows], footage.velocity[rows]
        return values


def _falls(relations: Iterable[Relation]) -> dict[Relation, GivenFalls]:
    return {each: GivenFalls() for each in relations if RULES[fold(each.name)].holds is falls}


def _is_ruled(relation: Relation) -> bool:
    return RULES[fold(relation.name)].holds is not None


def _measure(runs: Table, footage: Footage, frames: range, relation: Relation) -> Table:
    """The speed of the first node, and whatever else the relation has, in each frame of each run."""
    runs = runs.take(np.isin(runs["tail"], footage.keys))
    start = np.maximum(footage.frame_at(runs["start"]), frames.start)
    run, frame = expand(start, np.minimum(np.searchsorted(footage.edges, runs["end"]), frames.stop))

    def bodies(side: str) -> Bodies:
        return Bodies(footage, footage.row(np.searchsorted(footage.keys, runs[side])[run], frame))

    first, measures = bodies("tail"), RULES[fold(relation.name)].signature.measures
    values = Table(key=runs["key"][run], speed=first.speed)
    values["start"] = np.maximum(footage.edges[frame], runs["start"][run])
    values["end"] = np.minimum(footage.edges[frame + 1], runs["end"][run])
    if "distance" in measures:
        values["distance"] = first.distance_to(bodies("head"))
    if "score" in measures:
        values["score"] = scores(first.confidence, runs["head"][run], frame)
    return values
