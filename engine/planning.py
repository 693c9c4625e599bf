"""From query text to a plan: the jobs, their sources, and the graphs that they share."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from typing import TYPE_CHECKING, Any, NamedTuple

from ..extractors.observations import SECOND
from ..extractors.services import SERVICES
from ..extractors.sound_labels import plain_words
from ..grammar import QueryError, parse
from ..grammar.check import check
from ..grammar.checked import Checked, Edges, Relation
from ..grammar.model import Query, Window
from ..grammar.names import Names, SourceFacts
from ..grammar.traffic import counted
from ..grammar.vocabulary import Contents, Signature
from ..matcher.library import RULES
from .inputs import Input, Inputs
from .scene import Scene, View
from .sources.opening import offered
from .sources.source import Source
from .staging import check_clocks

if TYPE_CHECKING:
    from .traffic.metering import Meter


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
    meter: Meter | None = None  # makes the rows of Traffic_Congestion

    @property
    def name(self) -> str:
        return self.checked.query.name


@dataclass
class Plan:
    scene: Scene
    inputs: dict[str, Input] = field(default_factory=dict)
    jobs: list[Job] = field(default_factory=list)  # each after those whose events it takes
    keeps_tracks: bool = False  # all of them are wanted, and not only those that bear on an answer
    keeps_evidence: bool = False  # every result has it, as if its query had an OUTPUT

    @cached_property
    def variants(self) -> dict[Relation, int]:
        relations = relations_of(job.checked for job in self.jobs)
        return {relation: number for number, relation in enumerate(sorted(relations, key=repr))}

    @cached_property
    def graphs(self) -> dict[GraphName, list[int]]:
        """The numbers of the jobs that share each."""
        graphs: dict[GraphName, list[int]] = {}
        for number, job in enumerate(self.jobs):
            graphs.setdefault(job.graph, []).append(number)
        return graphs

    @property
    def headings(self) -> dict[str, Sequence[str]]:
        """The columns of each query, in the order of the text."""
        return {job.name: job.checked.headings for job in sorted(self.jobs, key=lambda job: job.place)}

    def source(self, name: str) -> Source[Any]:
        source = self.inputs[name].source
        assert source, "a plan that was only checked cannot be run"
        return source

    def on(self, source: str, low_latency: bool | None = None) -> list[Checked]:
        jobs = (job for job in self.jobs if low_latency in (None, job.graph.low_latency))
        return [job.checked for job in jobs if source in job.graph.feeds]


def plan(text: str, inputs: Inputs) -> Plan:
    with quoting(text):
        return plan_queries(parse_queries(text), inputs)


def parse_queries(text: str) -> list[Query]:
    return parse(text, _signatures())


def plan_queries(queries: Iterable[Query], inputs: Inputs) -> Plan:
    services = [name for service in SERVICES for name in (service.name, *service.aliases)]
    names = Names((), _signatures(), offered(View()), services, plain_words)
    result, by_name = Plan(inputs.scene), {query.name: query for query in queries}
    places = {name: place for place, name in enumerate(by_name)}
    for query in _in_order(by_name, inputs):
        _add(result, query, places, inputs, names)
    for graph in result.graphs:
        check_clocks(result.inputs[name] for name in origins_of(result, graph))
    return result


@contextmanager
def quoting(text: str) -> Iterator[None]:
    """Lets a mistake show its line of the text."""
    try:
        yield
    except QueryError as error:
        error.text = text
        raise


def _signatures() -> dict[str, Signature]:
    return {name: entry.signature for name, entry in RULES.items()}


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
        meter = None
        if counted(query):
            from .traffic.metering import Meter

            meter = Meter(checked, {name: found[name] for name in sources if name in found}, inputs.scene)
        result.jobs.append(Job(checked, sources, graph, places[query.name], meter))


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


def relations_of(queries: Iterable[Checked]) -> set[Relation]:
    return {sort.relation for query in queries for sort in query.sorts if isinstance(sort, Edges)}
