"""Writes one source's batches. The newest file is replaced whole as it grows, so none is ever half there."""

from __future__ import annotations

import logging
import threading
import time
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

import numpy as np
import pyarrow as pa

from ...extractors.observations import SECOND, Observations
from ...grammar.vocabulary import Contents
from ..batches import between, joined
from ..errors import Conflict, Unavailable
from ..vidwin.needs import Needs
from . import segment
from .content import Content
from .folder import Folder
from .rows import SCHEMA, Span, to_rows, unbroken
from .segment import Header, Origin

WRITE_EVERY = 5  # seconds
_PERIOD = 300 * SECOND  # a file ends with the batch that reaches a multiple of this
_MOST_ROWS = 200_000  # or with the one that reaches this
_MOST_WAITING = 200  # batches that are not rows yet

_log = logging.getLogger("scenewatch")


class Recorder:
    """`objects` are those that the source's general detector finds; None if its observations are given."""

    def __init__(self, folder: Folder, origin: Origin, objects: Collection[str] | None) -> None:
        self.saved: int | None = None  # the number of the last batch that is on the disk
        self.problem: str | None = None  # why the last write failed
        self.closed = False
        self.folder, self._origin, self._objects = folder, origin, objects
        self._guard = threading.RLock()
        self._header: Header | None = None  # of the file that is growing
        self._rows, self._count = SCHEMA.empty_table(), 0
        self._waiting: list[Observations] = []
        self._shed: list[Span] = []
        self._taken: int | None = None
        self._reach, self._written = 0, time.monotonic()
        self._is_behind = False
        self._lock = folder.lock(origin.source)

    def resume(self) -> None:
        """Carries on after what a live source has recorded before."""
        if last := self.folder.edge(last=True):
            name = self._origin.source
            if not last.origin.live or last.origin.source != name:
                what = f"that of {last.origin.source!r}" if last.origin.live else "an indexed file"
                raise Conflict(f"the history of {name!r} is {what}; delete it, or use another name")
            self._reach = last.end
            self.saved = self._taken = last.number if last.origin.log == self._origin.log else None

    def add(self, number: int, start: int, batch: Observations, needs: Needs) -> None:
        """A batch that it has had is ignored. If it raises Unavailable, the batch has not been taken."""
        with self._guard:
            if self.closed:
                raise Unavailable(f"the history of {self._origin.source!r} has been closed")
            if self._taken is not None and number <= self._taken:
                return
            if start < self._reach:
                if not self._is_behind:
                    _log.warning("%s: time has gone back; the earlier history stands", self._origin.source)
                self._is_behind = True
                if batch.end <= self._reach:
                    self._taken = number
                    self.saved = self.saved if self._header else number
                    return
                start, batch = self._reach, between(batch, self._reach, batch.end)
            content = Content(given=True) if self._objects is None else Content.of(needs, self._objects)
            header = self._room(Header(self._origin, content, start, batch.end, number, batch.size))
            self._header, self._taken, self._reach = header, number, batch.end
            self._waiting.append(batch)
            self._count += len(batch.times) + len(batch.objects) + len(batch.sounds) + len(batch.readings)
            if batch.shed:
                self._shed.append((start, batch.end))
            if len(self._waiting) >= _MOST_WAITING:
                self._digest()

    def _room(self, new: Header) -> Header:
        """The header of the file that takes a batch."""
        if not (old := self._header):
            return new
        is_full = old.end // _PERIOD > old.start // _PERIOD or self._count >= _MOST_ROWS
        is_resized = bool(old.size and new.size and old.size != new.size)
        if old.end > old.start:
            if is_full or is_resized or old.end != new.start or old.content != new.content:
                self.flush()
                self._header, self._rows, self._count = None, SCHEMA.empty_table(), 0
                return replace(new, size=new.size or old.size)
            new = replace(new, start=old.start)
        return replace(new, size=new.size or old.size, names=old.names, outages=old.outages)

    def flush(self, last: bool = False) -> None:
        """Puts all that it has taken on the disk, or raises Unavailable. `last` ends an indexed file."""
        with self._guard:
            self._digest()
            header = self._header
            if not header or header.end == header.start or (header.number == self.saved and not last):
                return
            try:
                segment.write(self.folder.file(header.start), replace(header, last=last), self._rows)
            except OSError as error:
                problem = f"cannot write history in {self.folder.path}: {error.strerror or error}"
                self.problem = problem
                raise Unavailable(problem) from None
            self.saved, self.problem, self._written = header.number, None, time.monotonic()

    def flush_if_due(self) -> None:
        if time.monotonic() >= self._written + WRITE_EVERY:
            self.flush()

    def try_to_flush(self) -> None:
        known = self.problem
        try:
            self.flush()
        except Unavailable as error:
            if not known:
                _log.warning("%s", error)

    def _digest(self) -> None:
        if self._header and self._waiting:
            batch = joined(self._waiting)
            self._rows = pa.concat_tables([self._rows, to_rows(batch, unbroken(self._shed))]).combine_chunks()
            self._header = replace(
                self._header,
                names=segment.together(self._header.names, _names(batch)),
                outages=unbroken([*self._header.outages, *batch.outages]),
            )
            self._waiting, self._shed = [], []

    def clear(self) -> None:
        """Deletes the history so far. The recording goes on."""
        with self._guard:
            self.folder.clear()
            self._header, self._rows, self._count = None, SCHEMA.empty_table(), 0
            self._waiting, self._shed, self.saved = [], [], self._taken

    def close(self) -> None:
        with self._guard:
            if not self.closed:
                self.closed = True
                with suppress(Unavailable):  # `saved` says so
                    self.flush()
                self._header = None
                self._lock.release()


def _names(batch: Observations) -> Contents:
    seen, sounds = batch.objects, batch.sounds
    levels = (name for name in ("loudness", "decibel") if np.isfinite(getattr(sounds, name)).any())
    return Contents(
        objects=frozenset(seen.label),
        attributes=frozenset(seen.attributes),
        colors=frozenset(value for value in seen.attributes.get("color", ()) if isinstance(value, str)),
        sounds=frozenset(sounds.label),
        sound_properties=frozenset(levels),
        columns=frozenset(name for row in batch.readings for name in row.columns),
    )
