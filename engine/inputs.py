"""Finds the source that each name in FROM stands for."""

from __future__ import annotations

import logging
import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from ..grammar.errors import QueryError, suggest
from ..grammar.model import Name, Position
from ..grammar.names import SourceFacts
from .errors import InputError
from .file_kinds import is_sensor, needs_no_model
from .scene import Scene, View
from .sources.opening import Opener, always_known, offered, scales_shapes
from .sources.source import Source
from .urls import redacted

Location = str | os.PathLike[str]
Sources = Location | Mapping[str, Location] | Iterable[Location] | None

_log = logging.getLogger("scenewatch")


@dataclass(frozen=True)
class Input:
    name: str
    location: str | None
    view: View
    source: Source[Any] | None  # None if the query is only being checked
    start: datetime | None  # with its time zone
    facts: SourceFacts


class Inputs:
    def __init__(self, sources: Sources, opener: Opener, has_scene: bool, checking: bool) -> None:
        self.scene = opener.scene
        self._opener, self._has_scene, self._checking = opener, has_scene, checking
        self._given, self._standing_in = by_name(sources)
        self._inputs: dict[str, Input] = {}
        self._opened: dict[tuple[Any, ...], Source[Any]] = {}

    def is_source(self, name: str) -> bool:
        return name in self._given or name in self.scene.sources

    def every(self, at: Position) -> list[Input]:
        """What `FROM *` means."""
        names = list(self._given)
        if self._standing_in is not None:
            only = list(self.scene.sources) if len(self.scene.sources) == 1 and not names else []
            names += only or [_stem(self._standing_in)]
        names = names or [name for name, view in self.scene.sources.items() if view.url or self._checking]
        if not (names or self._checking):
            raise QueryError(
                "FROM * needs sources: name files after the query, or give `url`s in the scene", at
            )
        return [self._input(Name(name, at=at), ()) for name in names or ["*"]]

    def named(self, names: list[Name], queries: Iterable[str]) -> dict[str, Input]:
        """The sources of one FROM. A lone file stands for all the names that have none, and counts once."""
        unbound = [
            name.text for name in names if self._standing_in is not None and name.text not in self._given
        ]
        spare = sorted(unbound, key=lambda name: name not in self.scene.sources)[1:]
        return {name.text: self._input(name, queries) for name in names if name.text not in spare}

    def _input(self, name: Name, queries: Iterable[str]) -> Input:
        if name.text not in self._inputs:
            view = self.scene.sources.get(name.text, self.scene.defaults)
            location = self._location(name, view, queries)
            if self.scene.sources and name.text not in self.scene.sources and len(self._given) < 2:
                _log.warning(
                    "the scene file says nothing about %r%s",
                    name.text,
                    suggest(name.text, self.scene.sources),
                )
            self._inputs[name.text] = self._open(name.text, location, view)
        return self._inputs[name.text]

    def _location(self, name: Name, view: View, queries: Iterable[str]) -> str | None:
        by_file = [
            location for location in self._given.values() if name.text in (location, Path(location).name)
        ]
        for location in (self._given.get(name.text), *by_file, self._standing_in, view.url):
            if location is not None:
                return location
        if os.path.exists(name.text) or name.text.startswith("mic:") or "://" in name.text:  # noqa: PTH110
            return name.text
        if self._checking and (name.text in self.scene.sources or not self.scene.sources):
            return None
        if name.text in self.scene.sources:
            raise QueryError(
                f"{name.text!r} has no `url` in the scene file; give it as {name.text}=FILE", name.at
            )
        hint = suggest(name.text, [*self._given, *self.scene.sources, *queries])
        raise QueryError(f"unknown source {name.text!r}{hint or f'; give it as {name.text}=FILE'}", name.at)

    def _facts(self, name: str, location: str | None, view: View) -> SourceFacts:
        """As far as they are known without opening it."""
        return SourceFacts(
            name,
            cache(lambda: offered(view if self._has_scene else replace(view, decibel_offset=0))),
            zones=frozenset(view.zones),
            lines=frozenset(view.lines),
            ground=view.ground is not None,
            clock=view.start is not None,
            described=self._has_scene or not self._checking,
            any_label=any(model.task != "classify" for model in view.models),
            any_column=location is None or is_sensor(location),
        )

    def _open(self, name: str, location: str | None, view: View) -> Input:
        facts = self._facts(name, location, view)
        if location is None or (
            self._checking and not (needs_no_model(location) and Path(location).is_file())
        ):
            return Input(name, location, view, None, None, facts)
        reading = (location, view.fps, scales_shapes(view), view.decibel_offset, view.gallery, view.models)
        reading += (view.loop, view.properties)
        if reading not in self._opened:
            self._opened[reading] = self._opener.open(location, view)
        source = self._opened[reading]
        location, start = source.copy or location, source.start if source.live else view.start or source.start
        facts = replace(
            facts,
            contents=cache(source.contents),
            assumed=always_known(location, view),
            clock=start is not None,
            has_frames=source.has_frames,
            any_label=False,
            any_column=source.any_column,
        )
        return Input(name, location, view, source, start and zoned(start, self.scene), facts)


def zoned(moment: datetime, scene: Scene) -> datetime:
    if moment.tzinfo or not scene.timezone:
        return moment.astimezone()
    return moment.replace(tzinfo=ZoneInfo(scene.timezone))


def _stem(location: str) -> str:
    """A file's name may be in any encoding, and a source's must be text, without a camera's password."""
    return os.fsencode(Path(redacted(location)).stem).decode(errors="replace")


def locations(sources: Sources) -> list[str]:
    given, lone = by_name(sources)
    return [*given.values(), *filter(None, [lone])]


def by_name(sources: Sources) -> tuple[dict[str, str], str | None]:
    """The sources that have a name, and the one without if it is alone. Several are named by their files."""
    if isinstance(sources, Mapping):
        return {str(name): os.fspath(location) for name, location in sources.items()}, None  # pyright: ignore
    pairs: list[tuple[str | None, str]] = []
    for source in [sources] if isinstance(sources, str | os.PathLike) else sources or ():
        text = str(os.fspath(source))
        name, is_named, location = text.partition("=")
        is_named = is_named and name and "://" not in name and not os.path.exists(text)  # noqa: PTH110
        pairs.append((name, location) if is_named else (None, text))
    unnamed = [location for name, location in pairs if name is None]
    given: dict[str, str] = {}
    for name, location in pairs:
        if name is not None or len(unnamed) > 1:
            name = name or _stem(location)
            if name in given:
                raise InputError(f"two sources are called {name!r}; name each as NAME=FILE")
            given[name] = location
    return given, unnamed[0] if len(unnamed) == 1 else None
