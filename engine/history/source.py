"""A range of history as a source. It needs no model."""

from __future__ import annotations

import threading
from collections.abc import Collection, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from ...extractors.observations import SECOND, Flags, Observations, micros
from ...grammar.vocabulary import Contents, fold
from ...matcher.elements import OPEN
from ..errors import NotFound
from ..scene import Scene, View
from ..sources.background import ahead
from ..sources.opening import offered
from ..sources.source import Source
from ..vidwin.needs import Needs
from .folder import Folder, headers, merged, overlapping, start_of
from .moments import start_of_clock
from .replay import TrackId, among, lead_in, relabelled, replay, tracks_with
from .rows import Rows
from .segment import Header, together

_MARGIN = 30 * SECOND  # beyond the tolerances: for rules' memories, and a quiet scene's rare looks


@dataclass
class Position:
    time: int | None = None


class HistorySource(Source[Position]):
    """What was there when it was opened. It reads beyond its range, to know how things began and ended."""

    is_analysed = True

    def __init__(self, folder: Folder, name: str, scene: Scene, view: View) -> None:
        self._folder, self._view, self._files = folder, view, folder.files()
        first, last = (next(headers(files), None) for files in (self._files, reversed(self._files)))
        if not (first and last):
            raise NotFound(f"{name!r} has no history")
        self.name, self.last, self.origin = name, last, last.origin
        self.extent = self.span = first.start, last.end
        self.has_frames, self.stills = self.origin.has_frames, self.origin.stills
        self.size, self.start = last.size, start_of_clock(last)
        self._patience = micros(scene.lost + 2 * scene.debounce) + _MARGIN
        self._memory = self._patience + micros(scene.remember)
        self.limit(0, OPEN)

    def limit(self, since: int, until: int) -> None:
        """To as much of a range as it has. If it has none of it, all of the range is an outage."""
        start, end = max(since, self.extent[0]), min(until, self.extent[1])
        self.span = start, end = (start, end) if start < end else (max(since, 0), max(until, 1))
        self.begin, self.duration = start, end - start
        self.end = max(until, end) if self.last.last else end  # nothing follows a whole file

    def stretches(self) -> list[Header]:
        """Of its range."""
        start, end = self.span
        some = merged(headers(self._files[overlapping(self._files, start, end)]))
        return [replace(h, start=max(h.start, start), end=min(h.end, end)) for h in some if h.end > start]

    def assumed(self) -> Contents:
        """Names that are no mistake, as far as its last file tells."""
        return self._vocabulary([self.last])

    def contents(self) -> Contents:
        return self._vocabulary(self._folder.stretches())

    def _vocabulary(self, some: Iterable[Header]) -> Contents:
        """Also what a model could have found, so that a query is told that it was not recorded."""
        usual, parts = offered(self._view), [Contents()]
        for header in some:
            content, seen = header.content, header.names
            parts.append(replace(seen, sound_properties=seen.sound_properties & {"decibel"}))
            if self.has_frames:
                objects = usual.objects if content.given else content.vocabulary
                attributes = (
                    frozenset() if content.given else usual.attributes | content.attributes - {"text"}
                )
                parts.append(Contents(objects, attributes, usual.colors))
            if content.has_sound or (content.given and self.has_frames):
                sounds = usual.sounds | content.sounds
                parts.append(Contents(sounds=sounds, sound_properties=usual.sound_properties))
        return together(*parts)

    def beginning(self) -> Position:
        return Position()

    def read(self, position: Position, needs: Needs) -> Iterator[Observations]:
        since, until = self.span
        end = max(until, min(until + self._patience, self.extent[1]))
        files = self._files[: overlapping(self._files, since, end).stop]
        is_any = needs.labels is None or "secondlabel" in map(fold, needs.attributes)
        labels = None if is_any else needs.labels
        first, lasting = self._lead_in(files, labels, hears=needs.sounds != frozenset())
        files = files[first:]
        mixed = relabelled(files, labels, self._memory) if labels else set[TrackId]()
        if position.time is None:
            position.time = min(since, start_of(files[0])) if files else since

        def choose(header: Header, rows: Rows) -> tuple[bool, Flags | None]:
            is_useful = not header.content.lacks(needs, self.has_frames)
            if header.end <= since - self._patience:
                return is_useful, among(rows.tracks(), lasting)
            if labels is None:
                return is_useful, None
            return is_useful, among(rows.tracks(), mixed | tracks_with(rows, labels))

        files = files[overlapping(files, position.time, end)]
        batches = replay(files, self.origin, (position.time, end), choose)
        with closing(ahead(batches, 2, threading.Event())) as read:
            for batch in read:
                position.time = batch.end
                yield batch

    def _lead_in(
        self, files: list[Path], labels: Collection[str] | None, hears: bool
    ) -> tuple[int, set[TrackId]]:
        since = self.span[0]
        if since <= self.extent[0]:
            return 0, set()
        return lead_in(
            files[: overlapping(files, since, since + 1).stop], since, self._patience, labels, hears
        )
