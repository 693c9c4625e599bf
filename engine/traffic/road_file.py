"""Reads the roads around some places from an OpenStreetMap file, however much else it holds."""

from __future__ import annotations

import bz2
import gzip
import math
import tempfile
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import groupby, product
from pathlib import Path
from typing import Any
from xml.parsers import expat

import numpy as np
import orjson
import osmium
import shapely
from osmium.filter import EntityFilter, TagFilter
from osmium.io import File
from osmium.osm import NODE, WAY

from ..errors import InputError
from ..scene import Point
from .roads import USUAL_LIMITS, Road, road_of, scale_at

REACH = 2500  # metres around a camera
_LARGEST = {"pbf": 500, "osm": 250, "osm.gz": 30, "osm.bz2": 30, "json": 30}  # MB
_SMALL = 4e6  # bytes of PBF whose nodes are looked at one by one
_MOST_NODES = 4_000_000  # of such a file once unpacked, and of the roads that are kept
_UNIT = 10_000_000  # of OpenStreetMap's coordinates in a degree
_CELL = 50_000  # units: a side of the squares by which the surroundings are known
_SMALLER = "cut out the part around the cameras, as with `osmium extract`"

_Place = tuple[int, int]  # longitude and latitude, in units
_Way = tuple[int, Mapping[str, str], Sequence[tuple[int, _Place | None]]]


class Network:
    def __init__(self, roads: list[Road]) -> None:
        self.roads = roads
        self.tree = shapely.STRtree([shapely.LineString(road.points) for road in roads])

    @cached_property
    def junctions(self) -> dict[int, list[tuple[Road, int]]]:
        """The roads through each node, with its place in each."""
        junctions: dict[int, list[tuple[Road, int]]] = {}
        for road in self.roads:
            for place, node in enumerate(road.nodes):
                junctions.setdefault(node, []).append((road, place))
        return junctions


def read_roads(path: Path, positions: Iterable[Point]) -> Network:
    """`positions` are latitude and longitude. Raises InputError."""
    try:
        status = path.stat()
        # osmium would download a relative name that starts like a URL.
        wanted = path.absolute(), status.st_size, status.st_mtime_ns, _cells(frozenset(positions))
        with _reading(wanted):
            network = _read(*wanted)
    except OSError as error:
        network = (error.strerror or str(error)).lower()
    if isinstance(network, str):
        raise InputError(f"the road file {path.name}: {network}")
    return network


@lru_cache(maxsize=4)
def _reading(wanted: object) -> threading.Lock:
    """Several requests at once read a file only once, and none waits for a reading that it does not need."""
    return threading.Lock()


@lru_cache(maxsize=2)
def _cells(positions: frozenset[Point]) -> frozenset[_Place]:
    cells: set[_Place] = set()
    for latitude, longitude in positions:
        middle = np.array([longitude, latitude])
        reach = REACH / np.maximum(scale_at(middle), REACH)
        low, high = (np.floor((middle + side * reach) * _UNIT / _CELL).astype(int) for side in (-1, 1))
        cells.update(product(range(low[0], high[0] + 1), range(low[1], high[1] + 1)))
    return frozenset(cells)


@lru_cache(maxsize=2)
def _read(path: Path, size: int, modified: int, cells: frozenset[_Place]) -> Network | str:
    """Or what is wrong with it, which is as slow to find out again."""
    try:
        form = _format(path)
        if size > _LARGEST[form] * 1e6:
            raise InputError(f"it has more than the {_LARGEST[form]} MB that .{form} may have; {_SMALLER}")
        ways = _json_ways(path) if form == "json" else _osm_ways(path, form, size, cells)
        return Network(_roads(ways, cells))
    except InputError as error:
        return str(error)
    except (RuntimeError, ValueError, EOFError, expat.ExpatError, osmium.InvalidLocationError) as error:
        return f"it is damaged or cut off, or not OpenStreetMap data ({str(error)[:200]})"


def _format(path: Path) -> str:
    """By its content, as downloads go by names like `map` and `interpreter`."""
    with path.open("rb") as file:
        head = file.read(256)
    first = head.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")[:1]
    signs = {
        "pbf": head[6:15] == b"OSMHeader",
        "osm.gz": head.startswith(b"\x1f\x8b"),
        "osm.bz2": head.startswith(b"BZh"),
        "osm": first == b"<",
        "json": first == b"{",
    }
    if form := next((form for form, is_it in signs.items() if is_it), None):
        return form
    if head.startswith((b"PK", b"\xfd7zXZ", b"7z")):
        raise InputError("it is an archive; unpack it first")
    raise InputError("it is not OpenStreetMap data: XML (plain, gzip or bzip2), PBF or Overpass JSON")


def _roads(ways: Iterable[_Way], cells: frozenset[_Place]) -> list[Road]:
    """A way is cut where it leaves the surroundings, or the file lacks its nodes."""
    roads: dict[int, list[Road]] = {}
    kept = 0
    for way, tags, nodes in ways:
        if tags.get("area") == "yes":
            continue
        roads.pop(way, None)  # Overpass may list it twice
        for is_near, run in groupby(nodes, lambda node: _is_in(cells, node[1])):
            if is_near and len(near := [node for node, _ in groupby(run)]) > 1:
                ids, places = zip(*near, strict=True)
                roads.setdefault(way, []).append(road_of(way, list(ids), np.array(places) / _UNIT, tags))
                kept += len(ids)
        if kept > _MOST_NODES:
            raise InputError(f"its roads around the cameras have more than {_MOST_NODES:,} points")
    return [road for way in sorted(roads) for road in roads[way]]


def _is_in(cells: frozenset[_Place], place: _Place | None) -> bool:
    return place is not None and (place[0] // _CELL, place[1] // _CELL) in cells


def _osm_ways(path: Path, form: str, size: int, cells: frozenset[_Place]) -> Iterator[_Way]:
    file, near = File(path, form), dict[int, _Place]()
    ways = osmium.FileProcessor(file, NODE | WAY)
    ways.with_filter(EntityFilter(WAY))
    ways.with_filter(TagFilter(*(("highway", kind) for kind in USUAL_LIMITS)))
    deleted = _deleted(path, form) if form != "pbf" and "JOSM" in ways.header.get("generator") else ()
    with tempfile.TemporaryDirectory() as folder:
        if form == "pbf" and size > _SMALL:  # an extract, whose nodes come first: index them on disk
            ways.with_locations(f"sparse_file_array,{folder}/nodes")
        else:  # that index takes no negative ids, which editors give, and no ways before their nodes
            near = _near_nodes(file, cells)
        way: Any
        for way in ways:
            if way.visible and way.id not in deleted:
                nodes = [(node.ref, node.location) for node in way.nodes]
                places = [(node, (at.x, at.y) if at.valid() else near.get(node)) for node, at in nodes]
                if any(_is_in(cells, place) for _, place in places):
                    yield way.id, dict(way.tags), places


def _near_nodes(file: File, cells: frozenset[_Place]) -> dict[int, _Place]:
    near = {}
    node: Any
    for count, node in enumerate(osmium.FileProcessor(file, NODE)):
        at = node.location
        if _is_in(cells, place := (at.x, at.y)):
            near[node.id] = place
        if count == _MOST_NODES:
            raise InputError(f"it has more than {_MOST_NODES:,} nodes; {_SMALLER}")
    return near


def _deleted(path: Path, form: str) -> set[int]:
    """JOSM saves the ways that were deleted too, with a mark that osmium passes over."""
    deleted, parser = set[int](), expat.ParserCreate()

    def see(name: str, attributes: dict[str, str]) -> None:
        if name == "way" and attributes.get("action") == "delete":
            deleted.add(int(attributes.get("id", 0)))

    parser.StartElementHandler = see
    with {"osm.gz": gzip.open, "osm.bz2": bz2.open}.get(form, open)(path, "rb") as file:
        parser.ParseFile(file)
    return deleted


def _json_ways(path: Path) -> Iterator[_Way]:
    def place(point: Any) -> _Place | None:
        has_place = point and "lon" in point and math.isfinite(point["lon"] + point["lat"])
        return (round(point["lon"] * _UNIT), round(point["lat"] * _UNIT)) if has_place else None

    content = orjson.loads(path.read_text(encoding="utf-8-sig"))
    if "elements" not in content:
        raise InputError("it is not Overpass JSON; from Overpass Turbo, export the raw data and not GeoJSON")
    try:
        elements = content["elements"]
        places = {each["id"]: place(each) for each in elements if each["type"] == "node" and "lon" in each}
        for way in elements:
            if way["type"] == "way" and way.get("tags", {}).get("highway") in USUAL_LIMITS:
                nodes = [int(node) for node in way.get("nodes", ())]
                own = map(place, way["geometry"]) if "geometry" in way else map(places.get, nodes)
                tags = {key: str(value) for key, value in way["tags"].items()}
                yield int(way["id"]), tags, list(zip(nodes, own, strict=False))
    except (KeyError, TypeError, AttributeError, OverflowError) as error:
        raise ValueError(f"an element is malformed: {error}") from None
