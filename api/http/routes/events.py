"""The stored results of all queries: lists, charts and export."""

from __future__ import annotations

import time
from typing import Annotated, Any

from fastapi import Depends, Query, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from ....engine.archive import tables
from ....engine.archive.selection import Clock, Selection, Stored
from ....engine.history.moments import Calendar
from ....engine.sources.source import EPOCH
from ..routing import Limit, Served, Time, gives, new_router
from ..streams import MEDIA_TYPE, After, LastEventId
from .results import Result

router = new_router("Events")


class Event(Result):
    cursor: int
    arrived: float = Field(description="Unix seconds, whatever clock the window is on.")


class Events(BaseModel):
    events: list[Event]
    next: int | None = Field(description="Give it as `before` for older ones. Null on the last page.")


class Timeline(BaseModel):
    start: float
    step: float
    counts: dict[str, list[int]] = Field(description="Each query's results in each step.")


class Series(BaseModel):
    query: str
    column: str
    group: dict[str, str] = Field(description="The text columns of its rows.")
    points: list[list[float]]


class Chart(BaseModel):
    series: list[Series]
    truncated: bool


def _selecting(usual: Clock) -> Any:
    def selection(
        service: Served,
        query: str | None = None,
        source: str | None = None,
        since: Time = None,
        until: Time = None,
        clock: Annotated[Clock | None, Query(description="Go by the window's start, or by arrival.")] = None,
    ) -> Selection:
        calendar, now = Calendar(EPOCH, service.catalogue.common.timezone), time.time_ns() // 1000
        start, end = (
            calendar.time(name, given, now) / 1e6 if given else None
            for name, given in (("since", since), ("until", until))
        )
        return Selection(query, source, start, end, clock or ("window" if since or until else usual))

    return Depends(selection)


ByArrival = Annotated[Selection, _selecting("arrival")]
ByWindow = Annotated[Selection, _selecting("window")]


@router.get("/events")
def list_events(
    service: Served, selection: ByArrival, before: int | None = None, limit: Limit = 50
) -> Events:
    """Newest first."""
    found = service.events.latest(selection, limit + 1, before)
    events = [Event(**stored.as_dict()) for stored in found[:limit]]
    return Events(events=events, next=events[-1].cursor if len(found) > limit else None)


@router.get("/events/stream", **gives(MEDIA_TYPE))
async def stream_events(
    request: Request,
    query: str | None = None,
    source: str | None = None,
    after: After = "now",
    last_event_id: LastEventId = None,
) -> Response:
    """Server-sent events. Each one's `id` is a cursor, and its `data` an event."""

    def data(stored: Stored) -> str | None:
        if source is None or source in stored.result.sources:
            return Event(**stored.as_dict()).model_dump_json(exclude_unset=True)
        return None

    start = after if last_event_id is None else last_event_id
    return request.app.state.streams.response(request, query, start, data)


@router.get("/events/timeline")
def get_timeline(service: Served, selection: ByArrival, buckets: Limit = 120) -> Timeline:
    return Timeline(**service.events.timeline(selection, buckets))


@router.get("/events/series")
def get_series(service: Served, selection: ByWindow) -> Chart:
    """The numeric columns of the newest results, over time."""
    return Chart(**tables.series(service.events, selection))


@router.get("/events.csv", **gives("text/csv"))
def export_events(service: Served, selection: ByArrival) -> Response:
    """A line for each row, oldest first."""
    return StreamingResponse(
        tables.csv_lines(service.events, selection, service.catalogue.common.timezone),
        media_type="text/csv",
        headers={"Content-Disposition": 'attachment; filename="events.csv"'},
    )
