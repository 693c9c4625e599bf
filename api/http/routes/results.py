"""One query's results, in pages or as a stream."""

from __future__ import annotations

from typing import Annotated, Any

from fastapi import Query, Request, Response
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool

from ....engine.archive.selection import Stored
from ....engine.head.service import Service
from ..limits import MAX_PAGE
from ..routing import Limit, Name, Served, gives, new_router
from ..streams import MEDIA_TYPE, After, LastEventId

router = new_router("Results")


class Window(BaseModel):
    start: float
    end: float


class Result(BaseModel):
    id: str = Field(description="The same whenever this window of this query is evaluated.")
    query: str
    sources: list[str]
    window: Window
    confidence: float
    incomplete: bool = Field(False, description="A source was down for some of the window.")
    shed: bool = Field(False, description="Frames were dropped under load.")
    rows: list[dict[str, Any]]
    files: list[str] = []


class Results(BaseModel):
    results: list[Result]
    next: int = Field(description="Give it as `after` for what follows, now or later.")


@router.get("/queries/{name}/results", response_model=Results, responses={200: {"content": {MEDIA_TYPE: {}}}})
async def list_results(
    name: Name,
    request: Request,
    service: Served,
    after: After = 0,
    limit: Limit = MAX_PAGE,
    last_event_id: LastEventId = None,
    cursor: Annotated[int | None, Query(ge=0, description="The same as `after`.")] = None,
) -> Results | Response:
    """Oldest first. With `Accept: text/event-stream`, it is the stream."""
    after = cursor or after
    if MEDIA_TYPE in request.headers.get("accept", ""):
        return await stream_results(name, request, service, after, last_event_id)
    start = _start(service, name, after)

    def page() -> Results:
        found = service.events.after(name, start, limit)
        return Results(results=list(map(_result, found)), next=found[-1].cursor if found else start)

    return await run_in_threadpool(page)


@router.get("/queries/{name}/results/stream", **gives(MEDIA_TYPE))
async def stream_results(
    name: Name, request: Request, service: Served, after: After = 0, last_event_id: LastEventId = None
) -> Response:
    """Server-sent events. Each one's `id` is a cursor, and its `data` a result."""
    return request.app.state.streams.response(
        request,
        name,
        _start(service, name, after if last_event_id is None else last_event_id),
        lambda stored: _result(stored).model_dump_json(exclude_unset=True),
    )


def _start(service: Service, name: str, after: int | str) -> int:
    """Never among the results of an earlier query of that name."""
    return max(
        service.catalogue.query(name).after, after if isinstance(after, int) else service.events.newest()
    )


def _result(stored: Stored) -> Result:
    return Result(**stored.result.as_dict())
