"""From query text to a plan: the jobs, and for each source only what they need of it."""

from __future__ import annotations

import logging
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from typing import Any, NamedTuple

from ..extractors.observations import SECOND
from ..extractors.services import SERVICES
from ..extractors.sound_labels import SPEECH, plain_words
from ..grammar import QueryError, parse
from ..grammar.check import check
from ..grammar.checked import Checked, Edges, Nodes, Read, Relation, Sort, Sorts
from ..grammar.model import Query, Window
from ..grammar.names import Names, SourceFacts
from ..grammar.value_types import OF_EVERY_NODE, OF_KIND
from ..grammar.vocabulary import Contents, Kind, Signature, fold
from ..matcher.builder import Demand
from ..matcher.library import RULES
from .inputs import Input, Inputs
from .scene import Scene, View
from .sources.opening import offered
from .sources.source import Needs, Source

_log = logging.getLogger("scenewatch")


class GraphName(NamedTuple):
    """Jobs that agree in these share one graph."""

    feeds: tuple[str | int, ...]  # the name of a source, or the number of a job whose events it takes
    window: Window
    low_latency: bool


@dataclass(frozen=True)
class Job:
    """A query on its sources. `FROM *` makes one for each."""

    checked: Checked
    sources: tuple[str, ...]  # as results name them
    graph: GraphName
    place: int  # of its query in the text

    @property
    def name(self) -> str:
        return self.checked.query.name


@dataclass
class Plan:
    scene: Scene
    inputs: dict[str, Input] = field(default_factory=dict)
    jobs: list[Job] = field(default_factory=list)  # each after those whose events it takes

    @cached_property
    def variants(self) -> dict[Relation, int]:
        relations = _relations(job.checked for job in self.jobs)
        return {relation: number for number, relation in enumerate(sorted(relations, key=repr))}

    @cached_property
    def graphs(self) -> dict[GraphName, list[int]]:
        """The numbers of the jobs that share each."""
        graphs: dict[GraphName, list[int]] = {}
        for number, job in enumerate(self.jobs):
            graphs.setdefault(job.graph, []).append(number)
        return graphs

    def source(self, name: str) -> Source[Any]:
        source = self.inputs[name].source
        assert source, "a plan that was only checked cannot be run"
        return source

    def on(self, source: str, low_latency: bool | None = None) -> list[Checked]:
        jobs = (job for job in self.jobs if low_latency in (None, job.graph.low_latency))
        return [job.checked for job in jobs if source in job.graph.feeds]

    def demand(self, source: str, low_latency: bool) -> Demand:
        queries = self.on(source, low_latency)
        relations = _relations(queries)
        whole = {sort for query in queries for sort in _whole(query)}
        moving = whole.union(
            *(read.sorts for read in _reads(queries) if read.name in ("speed", "distance", "score"))
        )
        heading = {sort for read in _reads(queries) if read.name == "direction" for sort in read.sorts}
        return Demand(
            relations={
                relation: number for relation, number in self.variants.items() if relation in relations
            },
            measured=frozenset(sort.relation for sort in moving if isinstance(sort, Edges)),
            attributes=None if _has_objects(whole) else _attributes(queries),
            motion=_has_objects(moving | heading),
        )

    def needs(self, sources: Iterable[str], exact: bool = False) -> Needs:
        """Of one file, which may go by several names."""
        inputs = [self.inputs[source] for source in sources]
        queries = [query for each in inputs for query in self.on(each.name)]
        sorts = {sort for query in queries for sort in query.sorts}
        drawn = (
            query.sorts for query in queries if any(name.startswith("K_GRAPH") for name in query.outputs)
        )
        whole = {sort for query in queries for sort in query.shown}.union(*drawn)
        attributes, labels, sounds = (
            set(_attributes(queries)),
            _labels(sorts, Kind.OBJECT),
            _labels(sorts, Kind.SOUND),
        )
        if _has_objects(whole):
            own = offered(inputs[0].view).attributes - offered(View()).attributes
            attributes |= {"color", *map(fold, own)}
        if SPEECH in (_labels(whole, Kind.SOUND) or ()) or any(
            read.name == "text" for read in _reads(queries)
        ):
            attributes.add("text")
        if labels is not None:
            labels = labels.union(*(signature.classes for signature in _signatures(queries)))
        if sounds != frozenset() and not (
            inputs[0].facts.assumed.sounds or inputs[0].facts.contents().sounds
        ):
            sounds = frozenset[str]()  # another source of the query has the sound
        return Needs(
            labels=labels,
            attributes=frozenset(attributes),
            sounds=sounds,
            named_sounds=_labels((s for s in sorts if isinstance(s, Nodes) and s.labels), Kind.SOUND)
            or frozenset(),
            exact=exact or any(query.exact for query in queries),
        )


def plan(text: str, inputs: Inputs) -> Plan:
    relations = {name: entry.signature for name, entry in RULES.items()}
    services = [name for service in SERVICES for name in (service.name, *service.aliases)]
    names = Names((), relations, offered(View()), services, plain_words)
    result = Plan(inputs.scene)
    try:
        queries = {query.name: query for query in parse(text, relations)}
        places = {name: place for place, name in enumerate(queries)}
        for query in _in_order(queries, inputs):
            _add(result, query, places, inputs, names)
    except QueryError as error:
        error.text = text
        raise
    if limits := sorted(
        {term.key for query in queries.values() for term in query.qos if term.key.startswith("edge")}
    ):
        _log.warning("%s: no frames are shed, because a file is read at its own pace", ", ".join(limits))
    return result


def _in_order(queries: dict[str, Query], inputs: Inputs) -> Iterator[Query]:
    takes = {
        name: [
            source.text
            for source in query.sources
            if source.text in queries and not inputs.is_source(source.text)
        ]
        for name, query in queries.items()
    }
    try:
        return map(queries.__getitem__, list(TopologicalSorter(takes).static_order()))
    except CycleError as error:
        cycle = error.args[1][::-1]
        at = next(source.at for source in queries[cycle[0]].sources if source.text == cycle[1])
        raise QueryError(
            f"queries cannot take each other's events in a cycle: {' FROM '.join(cycle)}", at
        ) from None


def _add(result: Plan, query: Query, places: dict[str, int], inputs: Inputs, names: Names) -> None:
    files = [name for name in query.sources if name.text not in places or inputs.is_source(name.text)]
    found = (
        inputs.named(files, places.keys() - {query.name})
        if query.sources
        else {each.name: each for each in inputs.every(query.at)}
    )
    result.inputs.update(found)

    feeds: dict[str, tuple[SourceFacts, list[str | int]]] = {}
    for name in [name.text for name in query.sources] or found:
        if name in found:
            feeds[name] = found[name].facts, [name]
        elif name not in (file.text for file in files):
            numbers = [number for number, job in enumerate(result.jobs) if job.name == name]
            feeds[name] = _event_facts(result, numbers), [*numbers]

    checked = check(query, replace(names, sources=[facts for facts, _ in feeds.values()]))
    for sources in [tuple(feeds)] if query.sources else [(name,) for name in feeds]:
        has_frames = feeds[sources[0]][0].has_frames
        if query.window and query.window.unit == "frames" and not has_frames:
            raise QueryError(f"{sources[0]!r} has no frames to count; use a time window", query.window.at)
        window = query.window or (Window("frames", 1, 1) if has_frames else Window("time", SECOND, SECOND))
        graph = GraphName(
            tuple(feed for name in sources for feed in feeds[name][1]), window, checked.low_latency
        )
        result.jobs.append(Job(checked, sources, graph, places[query.name]))


def _event_facts(result: Plan, numbers: list[int]) -> SourceFacts:
    job = result.jobs[numbers[0]]
    columns = Contents(columns=frozenset(job.checked.headings))
    origins = [result.inputs[name].facts for name in origins_of(result, job.graph)]
    clock = any(facts.clock or not facts.described for facts in origins)
    return SourceFacts(job.name, lambda: columns, clock=clock, has_frames=False, is_query=True)


def origins_of(result: Plan, graph: GraphName) -> list[str]:
    """The sources behind a graph, through any queries whose events it takes."""
    behind = (
        [feed] if isinstance(feed, str) else origins_of(result, result.jobs[feed].graph)
        for feed in graph.feeds
    )
    return list(dict.fromkeys(name for names in behind for name in names))


def _reads(queries: list[Checked]) -> Iterator[Read]:
    return (read for query in queries for read in query.reads)


def _whole(query: Checked) -> Sorts:
    return query.sorts if query.outputs else query.shown


def _relations(queries: Iterable[Checked]) -> set[Relation]:
    return {sort.relation for query in queries for sort in query.sorts if isinstance(sort, Edges)}


def _signatures(queries: list[Checked]) -> list[Signature]:
    return [RULES[fold(relation.name)].signature for relation in _relations(queries)]


def _has_objects(sorts: Iterable[Sort]) -> bool:
    return any(isinstance(sort, Nodes) and sort.kind == Kind.OBJECT for sort in sorts)


def _labels(sorts: Iterable[Sort], kind: Kind) -> frozenset[str] | None:
    """None if any will do."""
    wanted = [sort.labels for sort in sorts if isinstance(sort, Nodes) and sort.kind == kind]
    return None if None in wanted else frozenset(fold(label) for labels in wanted for label in labels or ())


def _attributes(queries: list[Checked]) -> frozenset[str]:
    computed = {*OF_EVERY_NODE, *OF_KIND[Kind.OBJECT], "labels"} - {"color"}
    read = {each.name for each in _reads(queries) if _has_objects(each.sorts)} - computed
    guesses = {"second_label" for query in queries if query.second_guess}
    return frozenset(
        map(fold, read.union(guesses, *(signature.attributes for signature in _signatures(queries))))
    )
