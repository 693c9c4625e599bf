"""Cameras, microphones, sensors and files."""

from __future__ import annotations

from typing import Annotated, Any

from fastapi import Query, Response
from pydantic import BaseModel, ConfigDict, Field

from ....engine.errors import InputError, NotFound
from ....engine.head.service import Service
from ....engine.scene_file import view_keys
from ....engine.service.catalogue import SourceEntry, SourceKind
from ....engine.service.listening import Latest
from ..passwords import with_password, without_password
from ..routing import Name, RawBody, Served, gives, new_router, takes

router = new_router("Sources")

_EXAMPLE = {"name": "gate", "size": [768, 576], "lines": {"door": [[400, 0], [400, 576]]}}
_LINE = '{"t": 0.04, "objects": [{"id": 1, "label": "car", "box": [10, 20, 90, 70]}]}'


class SourceKeys(BaseModel):
    """It takes every key that a source has in a scene file."""

    model_config = ConfigDict(extra="allow", json_schema_extra={"examples": [_EXAMPLE]})

    name: str | None = None
    url: str | None = Field(None, description="A stream, a file or an upload. Left out: it is pushed to.")

    def stated(self) -> dict[str, Any]:
        """Without what an answer adds, so that one can be sent back."""
        return self.model_dump(exclude={"name", "kind", "added"}, exclude_none=True)


class NewSource(SourceKeys):
    name: str  # pyright: ignore


class Source(NewSource):
    kind: SourceKind
    added: float


class Sources(BaseModel):
    sources: list[Source]


class Accepted(BaseModel):
    accepted: int = Field(description="Lines, all of which are now on disk.")


@router.get("/sources")
def list_sources(service: Served) -> Sources:
    return Sources(sources=[_source(entry, service) for entry in service.catalogue.sources()])


@router.post("/sources", status_code=201)
def add_source(source: NewSource, service: Served) -> Source:
    service.add_source(source.name, with_password(source.stated(), None))
    return get_source(source.name, service)


@router.get("/sources/{name}")
def get_source(name: Name, service: Served) -> Source:
    return _source(service.catalogue.source(name), service)


@router.put("/sources/{name}")
def replace_source(name: Name, source: SourceKeys, service: Served) -> Source:
    """A `url` that comes back with `***` in it keeps its password."""
    kept = service.catalogue.source(name).view.url
    if source.name not in (None, name):
        raise InputError("name: a source cannot be renamed; add another")
    service.replace_source(name, with_password(source.stated(), kept))
    return get_source(name, service)


@router.delete("/sources/{name}", status_code=204)
def delete_source(name: Name, service: Served) -> None:
    service.remove_source(name)


@router.post("/sources/{name}/observations", **takes("text/plain", _LINE))
def push_observations(name: Name, lines: RawBody, service: Served) -> Accepted:
    """JSON lines for a source without a `url`, on the clock of their `t`. All are taken, or none."""
    return Accepted(accepted=service.push(name, lines))


@router.get("/sources/{name}/frame", **gives("image/jpeg"))
def get_frame(
    name: Name,
    service: Served,
    time: Annotated[float | None, Query(ge=0, le=1e11, description="Seconds.")] = None,
    width: Annotated[int | None, Query(ge=16, le=16384, description="Shrinks it.")] = None,
) -> Response:
    """A live source's newest picture, a file's first, or the one at `time`. `X-Frame-Time` has its time."""
    taken, picture = service.media.frame(name, time, width)
    return Response(picture, media_type="image/jpeg", headers={"X-Frame-Time": str(taken)})


@router.get("/sources/{name}/latest")
def get_latest(name: Name, service: Served) -> Latest:
    """What was found in the newest frame that has been analysed."""
    if (latest := service.latest(name)) is None:
        raise NotFound(f"no frame of {name!r} has been analysed yet")
    return latest


def _source(entry: SourceEntry, service: Service) -> Source:
    keys = without_password(view_keys(entry.view, service.catalogue.common.defaults))
    return Source(name=entry.name, kind=entry.kind, added=entry.since, **keys)
