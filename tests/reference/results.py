"""Whole queries over whole files: the windows, and what is sent from each."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from itertools import count, product
from pathlib import Path
from statistics import fmean

import yaml
from scenewatch.grammar import parse
from scenewatch.grammar.vocabulary import Kind, Measure, Parameter, Signature

from . import recordings
from .expressions import OPERATORS, key
from .graph import Graph
from .patterns import Matcher
from .projections import Row, confidence, project
from .things import SECOND, Span, Thing, fold

OBJECTS = frozenset({(Kind.OBJECT, Kind.OBJECT)})
SIGNATURES = {
    "inside": Signature("INSIDE", frozenset({(Kind.OBJECT, Kind.ZONE)})),
    "crosses": Signature("CROSSES", frozenset({(Kind.OBJECT, Kind.LINE)})),
    "sitting": Signature("SITTING", OBJECTS, parameters={"overlap": Parameter(Measure.SHARE)}),
    "highvolumetraffic": Signature(
        "HIGH_VOLUME_TRAFFIC", OBJECTS, loop=True, parameters={"count": Parameter(Measure.NUMBER)}
    ),
}


@dataclass
class Answer:
    rows: list
    confidence: float | None  # none where a LIMIT leaves open which pattern rows are behind it


@dataclass
class Result:
    query: str
    sources: list
    window: dict
    ordered: bool
    # EMIT ONCE keeps any one row of each match, so more than one answer can be right.
    answers: Callable
    candidates: list  # the rows that it would return if it kept them all

    @property
    def rows(self):
        return next(self.answers()).rows


def evaluate(text, sources, scene=None):
    """The results of each query in turn."""
    run = Run(parse(text, SIGNATURES), sources, yaml.safe_load(Path(scene).read_text()) if scene else {})
    return [
        result
        for query in run.queries.values()
        for names in run.groups(query)
        for result, _ in run.results(query, names)
    ]


class Run:
    def __init__(self, queries, paths, scene):
        self.queries = {query.name: query for query in queries}
        self.paths = paths
        self.scene = scene
        self.views = {name: scene.get("sources", {}).get(name, {}) for name in paths}
        starts = [view.get("start") for view in self.views.values()]
        self.origin = min(starts) if all(starts) else None  # the calendar time of the run's time 0

    def groups(self, query):
        return [[name.text for name in query.sources]] if query.sources else [[name] for name in self.paths]

    def results(self, query, names):
        """Each result, with its rows as events."""
        qos = {term.key: term for term in query.qos}
        seconds = (
            self.scene.get(name, default)
            for name, default in (("debounce", 0.3), ("lost", 2), ("remember", 3600))
        )
        causal = "latency" in qos and qos["latency"].value == "low"
        settings = recordings.Settings(*(round(each * SECOND) for each in seconds), causal)
        top_two = "accuracy" in qos and fold(str(qos["accuracy"].value)) == "top2"
        sources = [self._recording(name, settings) for name in names]
        origin = self.origin or self.views.get(names[0], {}).get("start")

        sender, edges = Sender(query), {}
        for window in _windows(query.window, sources):
            clock = origin and f"{origin + timedelta(microseconds=window.start):%H:%M}"
            matcher = Matcher(query, Graph(sources, window, settings, clock, top_two, edges))
            rows = [
                Row.of(each)
                for each in matcher.rows()
                if _is_sure(each, matcher.graph, qos.get("confidence"))
            ]
            for projection in query.withs:
                rows = project(projection, rows, matcher.evaluator)
            if sent := sender.send(rows, matcher):
                span = {"start": window.start / SECOND, "end": window.end / SECOND}
                answers, candidates, events = sent
                yield Result(query.name, names, span, bool(query.returns.order), answers, candidates), events

    def _recording(self, name, settings):
        if name in self.paths:
            offset = (
                (self.views[name]["start"] - self.origin) // timedelta(microseconds=1) if self.origin else 0
            )
            return recordings.read(name, self.paths[name], self.views[name], offset, settings)
        query = self.queries[name]
        events = [
            event for names in self.groups(query) for _, each in self.results(query, names) for event in each
        ]
        inputs = [self._recording(source, settings) for names in self.groups(query) for source in names]
        return recordings.Recording(
            name, min(each.start for each in inputs), max(each.end for each in inputs), events
        )


def _is_sure(binding, graph, term):
    return term is None or OPERATORS[">=" if term.operator == "=" else term.operator](
        confidence(binding, graph), term.value
    )


def _windows(window, sources):
    frames = sources[0].frames
    default = ("frames", 1, 1) if frames else ("time", SECOND, SECOND)
    unit, size, slide = (window.unit, window.size, window.slide) if window else default
    end = len(frames) if unit == "frames" else max(source.end for source in sources)
    for start in count(0, slide):
        if start >= end:
            return
        covered = frames[start : start + size]
        span = Span(covered[0].start, covered[-1].end) if unit == "frames" else Span(start, start + size)
        if span.end > min(source.start for source in sources):
            yield span
        if start + size >= end:
            return


class Sender:
    """FOR, EMIT and COOLDOWN."""

    def __init__(self, query):
        self.query = query
        self.since = {}  # when each match's unbroken run of windows began
        self.used = set()
        self.last_rows = Counter()
        self.last_end = None

    def send(self, rows, matcher):
        query, window = self.query, matcher.graph.window
        self.since = {row.identity(): self.since.get(row.identity(), window.start) for row in rows}
        self.used = {known for known in self.used if known in self.since or any(map(_comes_and_goes, known))}
        rows = [row for row in rows if window.end - self.since[row.identity()] >= (query.lasting or 0)]
        choices = [[row] for row in rows]
        if query.emit == "once":
            new = dict.fromkeys(row.identity() for row in rows if row.identity() not in self.used)
            choices = [[row for row in rows if row.identity() == known] for known in new]

        def returned(choice):
            return project(query.returns, list(choice), matcher.evaluator, is_return=True)

        def answers():
            return (
                _answer(returned(choice), query.returns.limit, matcher.graph) for choice in product(*choices)
            )

        shown = Counter(_comparable(row) for row in next(answers()).rows)
        if shown == self.last_rows if query.emit == "on change" else not shown:
            return None
        if self.last_end is not None and window.end - self.last_end < (query.cooldown or 0):
            return None
        self.last_rows, self.last_end = shown, window.end
        if query.emit == "once":
            self.used |= {row.identity() for row in rows}
        kept = returned(choice[0] for choice in choices)[: query.returns.limit]
        every = returned(row for choice in choices for row in choice)
        candidates = [_shown(row.values, matcher.graph) for row in every]
        return answers, candidates, [_event(query.name, row, window) for row in kept]


def _comes_and_goes(value):
    return isinstance(value, Thing) and not value.is_place


def _answer(rows, limit, graph):
    kept = rows[:limit]
    each = [confidence(binding, graph) for row in kept for binding in row.behind]
    tied = any(
        key(list(row.values.values())) == key(list(kept[-1].values.values()))
        for row in rows[len(kept) :]
        if kept
    )
    return Answer([_shown(row.values, graph) for row in kept], None if tied else fmean(each or [1]))


class Properties(dict):
    """A node or a relation in a row. The engine may show more of it."""


def _shown(value, graph):
    if isinstance(value, Thing):
        return Properties(graph.properties(value))
    if isinstance(value, dict):
        return {name: _shown(item, graph) for name, item in value.items()}
    return type(value)(_shown(item, graph) for item in value) if isinstance(value, list) else value


def _comparable(value):
    if isinstance(value, dict | list):
        return tuple(map(_comparable, value.values() if isinstance(value, dict) else value))
    return round(value, 6) if isinstance(value, float) else value


def _event(name, row, window):
    things = [thing for binding in row.behind for thing in binding.values() if _comes_and_goes(thing)]
    spans = [thing for thing in things if thing.kind == "relation"] or things or [window]
    start = max(min(span.start for span in spans), window.start)
    end = min(max(span.end for span in spans), window.end)
    return Thing("event", name, start, end, {"name": name, **row.values})
