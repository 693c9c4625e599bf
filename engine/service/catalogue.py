"""The sources and queries that users have registered, and the JSON file that keeps them."""

from __future__ import annotations

import secrets
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

import orjson

from ...grammar.errors import suggest
from ..errors import InputError, NotFound, Unavailable
from ..scene import Scene, View
from ..scene_file import scene_from, scene_keys
from ..urls import is_live
from ..whole_files import PRIVATE, replacing

FORMAT = 1
_FILE = "catalogue.json"

SourceKind = Literal["live", "file", "pushed"]


@dataclass(frozen=True)
class SourceEntry:
    name: str
    view: View
    since: float  # when it was added or its URL changed, in Unix seconds

    @property
    def kind(self) -> SourceKind:
        url = self.view.url
        return "pushed" if url is None else "live" if is_live(url, self.view) else "file"


@dataclass(frozen=True)
class QueryEntry:
    name: str
    text: str
    to: list[str]
    since: float
    after: int  # the event store's cursor when it was registered; earlier results are a namesake's
    sources: list[str] = field(default_factory=list)  # as FROM has them; none is `*`
    headings: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Catalogue:
    """A change makes a new one, so whoever holds one sees it whole."""

    id: str = field(default_factory=lambda: secrets.token_hex(4))
    common: Scene = field(default_factory=Scene)  # without sources
    by_source: Mapping[str, SourceEntry] = field(default_factory=dict)
    by_query: Mapping[str, QueryEntry] = field(default_factory=dict)
    seeded: Mapping[str, Any] = field(default_factory=dict)  # the operator's scene file, as last applied
    placeholders: tuple[str, ...] = ()  # sources that it only describes, which a POST may complete
    trusted: tuple[str, ...] = ()  # what it has named, and some source still uses
    runs: Mapping[str, int] = field(default_factory=dict)  # how often each query has begun on a source

    def sources(self) -> list[SourceEntry]:
        return list(self.by_source.values())

    def source(self, name: str) -> SourceEntry:
        if name not in self.by_source:
            raise NotFound(f"there is no source {name!r}{suggest(name, self.by_source)}")
        return self.by_source[name]

    def queries(self) -> list[QueryEntry]:
        return list(self.by_query.values())

    def query(self, name: str) -> QueryEntry:
        if name not in self.by_query:
            raise NotFound(f"there is no query {name!r}{suggest(name, self.by_query)}")
        return self.by_query[name]

    def scene(self) -> Scene:
        return replace(self.common, sources={name: entry.view for name, entry in self.by_source.items()})

    def save(self, home: Path) -> None:
        stored = {
            "format": FORMAT,
            "id": self.id,
            "scene": scene_keys(self.scene()),
            "since": {name: entry.since for name, entry in self.by_source.items()},
            "queries": [asdict(entry) for entry in self.queries()],
            "seeded": self.seeded,
            "placeholders": self.placeholders,
            "trusted": self.trusted,
            "runs": self.runs,
        }
        try:
            with replacing(home / _FILE, PRIVATE) as file:  # it holds the cameras' passwords
                file.write(orjson.dumps(stored, option=orjson.OPT_INDENT_2))
        except OSError as error:
            raise Unavailable(f"cannot write {home / _FILE}: {error.strerror}") from None


def load_catalogue(home: Path) -> Catalogue | None:
    path = home / _FILE
    if not path.exists():
        return None
    try:
        stored = orjson.loads(path.read_bytes())
        if stored["format"] > FORMAT:
            raise InputError(
                f"it has format {stored['format']}, from a later release; this one reads {FORMAT}"
            )
        scene = scene_from(stored["scene"])
        return Catalogue(
            stored["id"],
            replace(scene, sources={}),
            {name: SourceEntry(name, view, stored["since"][name]) for name, view in scene.sources.items()},
            {entry["name"]: QueryEntry(**entry) for entry in stored["queries"]},
            stored["seeded"],
            tuple(stored["placeholders"]),
            tuple(stored["trusted"]),
            stored["runs"],
        )
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(f"cannot use {path}: {error}") from None


def stored_scene(home: Path) -> Scene | None:
    """That of the service which has this home, whether or not it is running."""
    catalogue = load_catalogue(home)
    return catalogue and catalogue.scene()
