"""Where one source's files are: history/source=NAME/day=DATE/START.parquet."""

from __future__ import annotations

import hashlib
import logging
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from functools import lru_cache
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from ...extractors.home import make_private
from ...extractors.observations import SECOND
from ..errors import Conflict
from .rows import unbroken
from .segment import Header, Unreadable, read_header, together

_DAY = 86_400 * SECOND
_LONGEST = 200  # bytes in a folder's name
_FILES = "[0-9]" * 18 + ".parquet"

_log = logging.getLogger("scenewatch")


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path

    @classmethod
    def of(cls, root: Path, name: str) -> Folder:
        """Names are escaped as in Hive, which pandas and DuckDB undo."""
        escaped = re.sub(r"[^\w.-]", lambda found: "%" + _bytes(found[0]).hex("%").upper(), name)
        if len(escaped.encode()) > _LONGEST:
            beginning = re.sub(r"[^\w.-]", "_", name[:30])
            escaped = f"{beginning}~{hashlib.sha256(_bytes(name)).hexdigest()[:32]}"
        return cls(root / f"source={escaped}")

    @classmethod
    def all(cls, root: Path) -> list[Folder]:
        return [cls(path) for path in sorted(root.glob("source=*"))]

    def lock(self, name: str) -> BaseFileLock:
        """Taken by the one writer. The system lets go of it if its process dies."""
        make_private(self.path.parent)
        lock = FileLock(self.path.parent / ".locks" / self.path.name, thread_local=False)
        try:
            lock.acquire(timeout=0)
        except Timeout:
            raise Conflict(f"the history of {name!r} is being written; stop that first") from None
        return lock

    def file(self, start: int) -> Path:
        day = date(1970, 1, 1) + timedelta(days=start // _DAY)
        return self.path / f"day={day}" / f"{start:018d}.parquet"

    def days(self) -> Iterator[list[Path]]:
        for day in sorted(self.path.glob("day=*")):
            with suppress(FileNotFoundError):
                yield sorted(day.glob(_FILES), key=str)

    def files(self) -> list[Path]:
        """In the order of time."""
        return [path for day in self.days() for path in day]

    def edge(self, last: bool) -> Header | None:
        """Of the first or the last file that can be read."""
        return next(headers(self.files()[:: -1 if last else 1]), None)

    def stretches(self) -> list[Header]:
        """The headers, with neighbours that differ only in their names merged."""
        return merged(header for day in self.days() if day for header in _day(_version(day)))

    def remove(self, files: Iterable[Path]) -> None:
        for path in files:
            path.unlink(missing_ok=True)
            with suppress(OSError):  # unless it is empty
                path.parent.rmdir()

    def clear(self) -> None:
        """The last file goes first, so that what an interruption leaves is known to be unfinished."""
        self.remove([*reversed(self.files()), self.path / ".writing"])


def start_of(file: Path) -> int:
    return int(file.stem)


def overlapping(files: list[Path], start: int, end: int) -> slice:
    """Those that may hold some of a range."""
    return slice(max(bisect_right(files, start, key=start_of) - 1, 0), bisect_left(files, end, key=start_of))


def headers(files: Iterable[Path]) -> Iterator[Header]:
    for path in files:
        try:
            yield read_header(path)
        except Unreadable as error:
            _log.debug("%s", error)  # it is a gap, and whoever reads that range is told why


def merged(some: Iterable[Header]) -> list[Header]:
    stretches: list[Header] = []
    for header in some:
        if stretches and (last := stretches[-1]).end == header.start and _alike(last, header):
            names, outages = together(last.names, header.names), unbroken([*last.outages, *header.outages])
            stretches[-1] = replace(header, start=last.start, names=names, outages=outages)
        else:
            stretches.append(header)
    return stretches


def _alike(one: Header, other: Header) -> bool:
    return (one.origin, one.content, one.size) == (other.origin, other.content, other.size)


def _version(day: list[Path]) -> tuple[Path, int, int, int]:
    """Files are only deleted, added or replaced at the ends."""
    with suppress(FileNotFoundError):
        newest = day[-1].stat()
        return day[0], len(day), newest.st_mtime_ns, newest.st_size
    return day[0], 0, 0, 0


@lru_cache(maxsize=1024)
def _day(version: tuple[Path, int, int, int]) -> list[Header]:
    with suppress(FileNotFoundError):
        return merged(headers(sorted(version[0].parent.glob(_FILES))))
    return []


def _bytes(text: str) -> bytes:
    return text.encode(errors="surrogatepass")
