"""The traffic map. Its code is imported on first use, so a service without one does not load it."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal

import orjson
from fastapi import Query, Response
from pydantic import Field

from ....engine.scene_file import scene_text
from ..routing import Served, Strict, gives, new_router

router = new_router("Traffic")

_GEOJSON = "application/geo+json"


class RoadFile(Strict):
    url: str | None = Field(description="An OpenStreetMap file or upload. Null takes the roads away.")
    drives_on: Literal["left", "right"] | None = None


@router.get("/map", **gives(_GEOJSON))
def get_map(
    service: Served,
    query: Annotated[str | None, Query(description="One that returns `Traffic_Congestion`.")] = None,
    time: Annotated[float | None, Query(ge=0, le=1e11, description="Seconds. Left out: now.")] = None,
    roads: Annotated[bool, Query(description="Also the plain roads around the cameras.")] = True,
) -> Response:
    """The traffic at each camera that has a `position`, and estimates along the roads between them."""
    from ....engine.head.served_map import served_map

    return _geojson(served_map(service.catalogue, service.events, query, time, roads))


@router.get("/map/roads", **gives(_GEOJSON))
def get_roads(service: Served) -> Response:
    """The plain roads around the cameras."""
    from ....engine.head.served_map import atlas_of

    atlas = atlas_of(service.catalogue)
    return _geojson(atlas.collection(atlas.roads()))


@router.put("/map/roads", status_code=204)
def set_roads(file: RoadFile, service: Served) -> None:
    """Sets the scene's `roads`, once the file has been read."""
    from ....engine.traffic.stations import network_of

    path = None if file.url is None else Path(service.guard.admit({"roads": file.url})["roads"])
    network_of(replace(service.catalogue.scene(), roads=path))
    common = service.catalogue.common
    service.import_scene(
        scene_text(replace(common, roads=path, drives_on=file.drives_on or common.drives_on))
    )


def _geojson(collection: dict[str, Any]) -> Response:
    return Response(orjson.dumps(collection), media_type=_GEOJSON)
