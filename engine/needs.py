"""What a plan's queries need of each source: of its extractors, and of its builder."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from ..extractors.sound_labels import SPEECH
from ..grammar.checked import Checked, Edges, Nodes, Read, Relation, Sort, Sorts
from ..grammar.value_types import OF_EVERY_NODE, OF_KIND
from ..grammar.vocabulary import Kind, Signature, fold
from ..matcher.builder import Demand
from ..matcher.library import RULES
from .planning import Plan, relations_of
from .relevance import attention_of
from .scene import View
from .sources.opening import offered
from .vidwin.needs import ANY_OBJECT, WHOLE_SHOT, Needs


def demand_of(plan: Plan, source: str, low_latency: bool) -> Demand:
    queries = plan.on(source, low_latency)
    relations = {each for each in relations_of(queries) if not _is_across(each)}
    sorts = {sort for query in queries for sort in query.sorts}
    whole = {sort for query in queries for sort in _whole(query, plan)}
    moving = whole.union(
        *(read.sorts for read in _reads(queries) if read.name in ("speed", "distance", "score"))
    )
    heading = {sort for read in _reads(queries) if read.name == "direction" for sort in read.sorts}
    return Demand(
        relations={relation: number for relation, number in plan.variants.items() if relation in relations},
        measured=frozenset(sort.relation for sort in moving if isinstance(sort, Edges)),
        attributes=None if _has_objects(whole) else _attributes(queries),
        motion=_has_objects(moving | heading),
        shots=_has_shots(sorts) and bool(plan.inputs[source].facts.contents().pictures),
        views=bool(_viewed(sorts)),
    )


def needs_of(plan: Plan, sources: Iterable[str], exact: bool = False) -> Needs:
    """Of one file, which may go by several names."""
    inputs = [plan.inputs[source] for source in sources]
    queries = [query for each in inputs for query in plan.on(each.name)]
    sorts = {sort for query in queries for sort in query.sorts}
    drawn = (query.sorts for query in queries if any(name.startswith("K_GRAPH") for name in query.outputs))
    whole = {sort for query in queries for sort in query.shown}.union(*drawn)
    attributes, labels, sounds = (
        set(_attributes(queries)),
        _labels(sorts, Kind.OBJECT),
        _labels(sorts, Kind.SOUND),
    )
    if _has_objects(whole):
        own = offered(inputs[0].view).attributes - offered(View()).attributes
        attributes |= {"color", *map(fold, own)}
    if SPEECH in (_labels(whole, Kind.SOUND) or ()) or any(read.name == "text" for read in _reads(queries)):
        attributes.add("text")
    if sounds != frozenset() and not (inputs[0].facts.assumed.sounds or inputs[0].facts.contents().sounds):
        sounds = frozenset[str]()  # another source of the query has the sound
    attention = attention_of(plan, [each.name for each in inputs])
    if exact or plan.keeps_tracks:
        attention = replace(attention, regions=None, vigils=None)
    named = [sort for sort in sorts if isinstance(sort, Nodes) and sort.labels]
    classes = [signature.classes for signature in _signatures(queries)]
    return Needs(
        labels=None if labels is None else labels.union(*classes),
        attributes=frozenset(attributes),
        sounds=sounds,
        named_sounds=_labels(named, Kind.SOUND) or frozenset(),
        exact=exact or any(query.exact for query in queries),
        prompt=any(query.low_latency for query in queries),
        named_labels=frozenset(_labels(named, Kind.OBJECT) or ()).union(*classes),
        attention=attention,
        shots=_has_shots(sorts),
        viewed=_viewed(sorts),
    )


def _is_across(relation: Relation) -> bool:
    return RULES[fold(relation.name)].signature.across


def _has_shots(sorts: Collection[Sort]) -> bool:
    return Nodes(Kind.SHOT) in sorts


def _viewed(sorts: Iterable[Sort]) -> frozenset[str]:
    joined = [sort for sort in sorts if isinstance(sort, Edges) and _is_across(sort.relation)]
    ends = {end for sort in joined for end in sort.tails | sort.heads}
    labels = _labels(ends, Kind.OBJECT)
    return frozenset([WHOLE_SHOT] * _has_shots(ends)).union([ANY_OBJECT] if labels is None else labels)


def _reads(queries: list[Checked]) -> Iterator[Read]:
    return (read for query in queries for read in query.reads)


def _whole(query: Checked, plan: Plan) -> Sorts:
    return query.sorts if query.outputs or plan.keeps_evidence else query.shown


def _signatures(queries: list[Checked]) -> list[Signature]:
    return [RULES[fold(relation.name)].signature for relation in relations_of(queries)]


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
