"""The changes that users make to a catalogue. Each gives a new one."""

from __future__ import annotations

import re
import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from itertools import compress, count, pairwise
from typing import Any

from ...grammar.model import Query
from ...grammar.tokens import query_starts
from ..errors import Conflict, InputError
from ..guarded.guard import Guard, named_in
from ..planning import parse_queries
from ..scene import Scene, View
from ..scene_file import parse_scene, raw_scene, scene_from, scene_keys
from .catalogue import Catalogue, QueryEntry, SourceEntry

Amend = Callable[[str, dict[str, Any]], dict[str, Any]]  # changes the keys of a source that is imported

MOST_SOURCES = MOST_QUERIES = 2000
_LONGEST_NAME = 64  # bytes, so that it can name a folder even when each is escaped
_COMMENTS_ABOVE = re.compile(r"(?:^[ \t]*//.*\n)*[ \t]*\Z", re.MULTILINE)


def with_sources(catalogue: Catalogue, views: Mapping[str, View]) -> Catalogue:
    entries = dict(catalogue.by_source)
    for name, view in views.items():
        _check_name(name, "source")
        kept = entries.get(name)
        entries[name] = SourceEntry(
            name, view, kept.since if kept and kept.view.url == view.url else time.time()
        )
    if len(entries) > MOST_SOURCES:
        raise InputError(f"a service may have at most {MOST_SOURCES:,} sources")
    placeholders = tuple(name for name in catalogue.placeholders if name not in views)
    return replace(catalogue, by_source=entries, placeholders=placeholders)


def without_source(catalogue: Catalogue, name: str) -> Catalogue:
    gone = catalogue.source(name)
    if users := [entry.name for entry in catalogue.queries() if name in entry.sources]:
        raise Conflict(f"{name!r} is in the FROM of {', '.join(users)}; remove or replace that first")
    return replace(
        catalogue, by_source={n: entry for n, entry in catalogue.by_source.items() if entry is not gone}
    )


def with_scene(catalogue: Catalogue, scene: Scene) -> Catalogue:
    """Adds or replaces the sources that it names."""
    return with_sources(replace(catalogue, common=replace(scene, sources={})), scene.sources)


def admitted_scene(text: str | bytes, guard: Guard, amend: Amend) -> Scene:
    """One that came through the API. The guard sees it first, as the schema would tell which files exist."""
    stated = raw_scene(text)
    if not isinstance(stated, dict):
        return parse_scene(text)
    admitted = guard.admit(stated)
    if isinstance(sources := stated.get("sources"), dict):
        admitted["sources"] = {
            name: guard.admit(amend(name, keys)) if isinstance(keys, dict) else keys
            for name, keys in sources.items()
        }
    return parse_scene(text) if admitted == stated else scene_from(admitted)


def seeded(catalogue: Catalogue, scene: Scene) -> Catalogue:
    """Takes only what has changed in the operator's file, so that a restart undoes nobody's edits."""
    keys, before = scene_keys(scene), catalogue.seeded
    same = {name for name, own in before.get("sources", {}).items() if keys["sources"].get(name) == own}
    if before and {**keys, "sources": None} == {**before, "sources": None}:
        scene = replace(catalogue.common, sources=scene.sources)
    views = {name: view for name, view in scene.sources.items() if name not in same}
    for name, view in views.items():  # a URL that a POST gave to a mere description stays
        if (
            not (view.url or before.get("sources", {}).get(name, {}).get("url"))
            and name in catalogue.by_source
        ):
            kept = catalogue.by_source[name].view
            views[name] = replace(view, url=kept.url, loop=kept.loop)
    changed = with_scene(catalogue, replace(scene, sources=views))
    described = [name for name, view in views.items() if not view.url]
    trusted = {*catalogue.trusted, *named_in(scene)} & {*named_in(changed.scene()), *named_in(scene)}
    return replace(
        changed, seeded=keys, placeholders=(*changed.placeholders, *described), trusted=tuple(sorted(trusted))
    )


def named_queries(text: str, taken: Iterable[str], name: str | None = None) -> list[tuple[Query, str]]:
    """Each query with its own part of the text. One in VEQL gets `name`, or the first that is free."""
    queries = parse_queries(text)
    starts, has_name = zip(*query_starts(text), strict=True)
    cuts = [0]
    for before, start in pairwise(starts):
        above = _COMMENTS_ABOVE.search(text, max(before, start - 2000), start)
        cuts.append(above.start() if above else start)
    used = {each.casefold() for each in (*taken, *(query.name for query in compress(queries, has_name)))}
    free = (f"Query{number}" for number in count(1) if f"query{number}" not in used)
    return [
        (query if is_named else replace(query, name=name or next(free)), text[start:end].strip())
        for query, is_named, (start, end) in zip(queries, has_name, pairwise([*cuts, len(text)]), strict=True)
    ]


def with_queries(catalogue: Catalogue, new: Iterable[QueryEntry]) -> Catalogue:
    """One that is replaced keeps its results."""
    entries = dict(catalogue.by_query)
    for entry in new:
        _check_name(entry.name, "query")
        kept = entries.get(entry.name, entry)
        entries[entry.name] = replace(entry, since=kept.since, after=kept.after)
    if len(entries) > MOST_QUERIES:
        raise InputError(f"a service may have at most {MOST_QUERIES:,} queries")
    return replace(catalogue, by_query=entries)


def without_query(catalogue: Catalogue, name: str) -> Catalogue:
    gone = catalogue.query(name)
    takers = [entry.name for entry in catalogue.queries() if name in entry.sources and entry is not gone]
    if takers and name not in catalogue.by_source:
        raise Conflict(f"{name} is in the FROM of {', '.join(takers)}; remove or replace that first")
    return replace(
        catalogue, by_query={n: entry for n, entry in catalogue.by_query.items() if entry is not gone}
    )


def _check_name(name: str, what: str) -> None:
    if not (name.isprintable() and name == name.strip() and name.strip(".*")) or "/" in name:
        raise InputError(f"a {what}'s name must be printable text without a / or spaces around it")
    if len(name.encode()) > _LONGEST_NAME:
        raise InputError(f"a {what}'s name may have at most {_LONGEST_NAME} bytes")
