"""The map of a running service, from the results that it has stored."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from ...extractors.observations import SECOND
from ...grammar.traffic import COLUMNS, counted
from ..archive.selection import Selection
from ..errors import InputError
from ..service.roster import query_of
from ..traffic.mapping import GRACE, Atlas, Feature, Reading
from ..traffic.stations import network_of

if TYPE_CHECKING:
    from ..archive.event_store import EventStore
    from ..service.catalogue import Catalogue, QueryEntry, SourceEntry

_last: tuple[Catalogue, Atlas] | None = None


def atlas_of(catalogue: Catalogue) -> Atlas:
    """Made again when the catalogue or the road file has changed."""
    global _last
    last = _last
    if not last or last[0] is not catalogue or last[1].network is not network_of(last[1].scene):
        last = _last = catalogue, Atlas(catalogue.scene())
    return last[1]


def served_map(
    catalogue: Catalogue, events: EventStore, query: str | None, moment: float | None, roads: bool
) -> Feature:
    """At a moment, or now. Without a `query`, each camera shows the first one that has a result for it."""
    entries = [entry for entry in catalogue.queries() if _is_traffic(entry)]
    if query is not None and catalogue.query(query) not in entries:
        raise InputError(f"{query} does not return Traffic_Congestion")
    readings: dict[str, Reading] = {}
    for entry in (entry for entry in entries if query in (None, entry.name)):
        for source in catalogue.sources():
            is_open = source.view.position and source.name not in readings
            if is_open and (reading := _reading(events, entry, source, moment)):
                readings[source.name] = reading
    return atlas_of(catalogue).geojson(readings, roads) | {"queries": [entry.name for entry in entries]}


def _is_traffic(entry: QueryEntry) -> bool:
    return tuple(entry.headings) == COLUMNS and counted(query_of(entry.name, entry.text)) is not None


def _reading(
    events: EventStore, query: QueryEntry, source: SourceEntry, moment: float | None
) -> Reading | None:
    if moment is None:
        selection = Selection(query.name, source.name, clock="arrival")
    else:
        selection = Selection(query.name, source.name, until=moment + 1 / SECOND)
    found = events.latest(selection, 1)
    if not found or found[0].cursor <= query.after:
        return None
    result, window = found[0].result, query_of(query.name, query.text).window
    if moment is not None:
        return Reading(result, moment > result.end + GRACE)
    if found[0].arrived < source.since:  # it is of another camera that had the name
        return None
    # A file's last window stands, and whoever posts observations has a clock of their own.
    age = {"file": 0, "live": time.time() - result.end, "pushed": time.time() - found[0].arrived}[source.kind]
    slide = (result.end - result.start) * (window.slide / window.size if window else 1)
    return Reading(result, age > slide + GRACE)
