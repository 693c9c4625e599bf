"""All the history of one home: its recorders, what it holds, and how long that is kept."""

from __future__ import annotations

import logging
import threading
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from ...extractors.home import data_home
from ...extractors.observations import SECOND, Observations
from ...grammar.errors import suggest
from ..batches import joined
from ..errors import InputError, NotFound
from .content import detectable
from .folder import Folder, overlapping
from .moments import start_of_clock
from .recorder import WRITE_EVERY, Recorder
from .replay import replay
from .rows import Span, unbroken
from .segment import Origin

_PRUNE_EVERY = 60  # seconds
_LONGEST = 3600 * SECOND  # that `observations` gives at once

_log = logging.getLogger("scenewatch")


@dataclass(frozen=True)
class Recorded:
    name: str
    live: bool  # recorded by the service, and not indexed
    start: datetime | None  # the date of time 0
    ranges: list[Span]
    size: tuple[int, int] | None
    bytes: int
    content: list[str]  # of its latest part
    unfinished: bool  # its indexing has not reached the end of the file

    def as_dict(self) -> dict[str, Any]:
        ranges = [[time / SECOND for time in span] for span in self.ranges]
        return vars(self) | {"start": self.start and self.start.isoformat(), "ranges": ranges}


class History:
    """The limits are for what the service records. Indexed files stay until they are deleted."""

    def __init__(
        self, home: Path | None = None, keep_days: float | None = None, keep_gb: float | None = None
    ) -> None:
        self.root = (home or data_home()) / "history"
        self._keep_days, self._keep_gb = keep_days, keep_gb
        self._recorders: dict[str, Recorder] = {}
        self._guard, self._closing = threading.Lock(), threading.Event()
        self._keeper = threading.Thread(target=self._keep, name="scenewatch-history", daemon=True)
        if keep_days is not None or keep_gb is not None:
            self._keeper.start()

    def recorder(
        self,
        name: str,
        log: str,
        has_frames: bool,
        *,
        pushed: bool = False,
        objects: Collection[str] | None = None,
    ) -> Recorder:
        """Batches are numbered within a `log`. `objects` are the labels of a detector of the user's own."""
        objects = None if pushed else objects or detectable(general=True)
        with self._guard:
            if earlier := self._recorders.get(name):
                earlier.close()
            recorder = Recorder(Folder.of(self.root, name), Origin(name, log, has_frames), objects)
            try:
                recorder.resume()
            except BaseException:
                recorder.close()
                raise
            self._recorders[name] = recorder
            if self._keeper.ident is None:
                self._keeper.start()
        return recorder

    def folder(self, name: str) -> Folder:
        """With all that has been recorded up to now."""
        if recorder := self._recorders.get(name):
            recorder.try_to_flush()
        folder = Folder.of(self.root, name)
        if not any(folder.days()):
            raise NotFound(f"{name!r} has no history{suggest(name, self.names())}")
        return folder

    def names(self) -> list[str]:
        for recorder in list(self._recorders.values()):
            if recorder.saved is None:
                recorder.try_to_flush()
        names = []
        for folder in Folder.all(self.root):
            with _passing_over():
                names += [last.origin.source] if (last := folder.edge(last=True)) else []
        return sorted(names)

    def sources(self) -> list[Recorded]:
        found = []
        for name in self.names():
            with _passing_over(), suppress(NotFound):  # it has just been deleted
                found.append(self.recorded(name))
        return found

    def recorded(self, name: str) -> Recorded:
        folder = self.folder(name)
        if not (stretches := folder.stretches()):
            raise NotFound(f"{name!r} has no history that can be read")
        last = stretches[-1]
        return Recorded(
            name,
            last.origin.live,
            start_of_clock(last),
            unbroken((each.start, each.end) for each in stretches),
            last.size,
            sum(size for _, size, _ in _stats(folder.files())),
            last.content.words(),
            not (last.origin.live or last.last),
        )

    def observations(self, name: str, start: int, end: int) -> Observations:
        if not 0 < end - start <= _LONGEST:
            raise InputError("a range of observations must be longer than nothing, and at most an hour")
        folder = self.folder(name)
        if not (last := folder.edge(last=True)):
            raise NotFound(f"{name!r} has no history that can be read")
        files = folder.files()
        return joined(list(replay(files[overlapping(files, start, end)], last.origin, (start, end))))

    def delete(self, name: str) -> None:
        folder = self.folder(name)
        with self._guard:
            if (recorder := self._recorders.get(name)) and not recorder.closed:
                recorder.clear()
                return
            lock = folder.lock(name)
            try:
                folder.clear()
                with suppress(OSError):  # the user has put something else there
                    folder.path.rmdir()
            finally:
                lock.release()

    def prune(self) -> None:
        """Deletes what was written too long ago, and then the oldest, until the rest is small enough."""
        files = []
        for folder in Folder.all(self.root):
            with suppress(InputError):  # of a newer format, and so not ours to delete
                if (last := folder.edge(last=True)) and last.origin.live:
                    files += [(*stats, folder) for stats in _stats(folder.files())]
        excess = 0 if self._keep_gb is None else sum(size for _, size, *_ in files) - self._keep_gb * 1e9
        oldest = 0 if self._keep_days is None else time.time() - self._keep_days * 86_400
        for written, size, path, folder in sorted(files, key=lambda each: each[:3]):
            if written >= oldest and excess <= 0:
                break
            folder.remove([path])
            excess -= size

    def _keep(self) -> None:
        pruned = -float("inf")
        while not self._closing.wait(WRITE_EVERY):
            try:
                if time.monotonic() >= pruned + _PRUNE_EVERY and (self._keep_days, self._keep_gb) != (
                    None,
                    None,
                ):
                    pruned = time.monotonic()
                    self.prune()
                for recorder in list(self._recorders.values()):
                    recorder.try_to_flush()
            except Exception as error:  # the next round may do better
                _log.warning("history: %s", error)

    def close(self) -> None:
        self._closing.set()
        if self._keeper.is_alive():
            self._keeper.join()
        for recorder in list(self._recorders.values()):
            recorder.close()


@contextmanager
def _passing_over() -> Iterator[None]:
    """One source of a newer format must not hide the others."""
    try:
        yield
    except InputError as error:
        _log.warning("%s", error)


def _stats(files: list[Path]) -> list[tuple[float, int, Path]]:
    """When each was written, and its size."""
    found = []
    for path in files:
        with suppress(FileNotFoundError):
            stat = path.stat()
            found.append((stat.st_mtime, stat.st_size, path))
    return found
