"""One Parquet file: a stretch of a source, with a header that says what it holds."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, fields
from datetime import datetime
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from ...grammar.vocabulary import Contents
from ..errors import InputError
from ..whole_files import replacing, sync_folder
from .content import Content
from .rows import BOX, TEXTS, Rows, Span, packed

FORMAT = 1
_KEY = b"scenewatch"


class Unreadable(Exception):
    """A file has gone, or something else has damaged it."""


@dataclass(frozen=True)
class Origin:
    """What was recorded."""

    source: str
    log: str  # what its batches are numbered in; for an indexed file, a fingerprint
    has_frames: bool
    live: bool = True  # on Unix time; otherwise an indexed file, on its own clock
    stills: bool = False
    start: datetime | None = None  # of an indexed file
    settings: str = ""  # a digest of all else that an indexed file's observations depend on


@dataclass(frozen=True)
class Header:
    origin: Origin
    content: Content
    start: int
    end: int
    number: int  # of its last batch
    size: tuple[int, int] | None = None
    names: Contents = Contents()  # noqa: RUF009 - those that occur in it
    outages: Sequence[Span] = ()
    last: bool = False  # an indexed file ends here


def write(path: Path, header: Header, rows: pa.Table) -> None:
    """All or nothing, and on the disk when it returns. One writer at a time may use a source's folder."""
    table = packed(rows)
    text = json.dumps({"format": FORMAT, **asdict(header)}, default=_plain, separators=(",", ":"))
    draft = path.parent.parent / ".writing"  # which no reader takes for data
    is_new_day = not path.parent.is_dir()
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path, draft=draft) as file:
        file.write(_encoded(table, text))
    for folder in path.parents[1:3] if is_new_day else ():
        sync_folder(folder)


def _encoded(table: pa.Table, header: str) -> pa.Buffer:
    sink = pa.BufferOutputStream()
    with pq.ParquetWriter(
        sink,
        table.schema,
        compression="zstd",
        compression_level=6,
        use_dictionary=[*TEXTS, "confidence"],  # pyright: ignore[reportArgumentType]
        column_encoding=dict.fromkeys((*BOX, "loudness", "decibel"), "BYTE_STREAM_SPLIT"),
        write_statistics=["kind", "time"],  # pyright: ignore[reportArgumentType]
        write_page_checksum=True,
        store_schema=False,
    ) as writer:
        writer.write_table(table)
        writer.add_key_value_metadata({_KEY: header})
    return sink.getvalue()


def read_header(path: Path) -> Header:
    with _opened(path) as (header, _):
        return header


def read(path: Path, columns: Sequence[str] | None = None) -> tuple[Header, Rows]:
    """Both are of one version of the file, even if it is being replaced."""
    with _opened(path) as (header, file):
        return header, Rows(file.read(columns and ["kind", *columns], use_threads=False))


@contextmanager
def _opened(path: Path) -> Iterator[tuple[Header, pq.ParquetFile]]:
    try:
        with (
            pa.OSFile(os.fsencode(path)) as data,  # which need not be UTF-8
            pq.ParquetFile(
                data, read_dictionary=TEXTS, page_checksum_verification=True, pre_buffer=False
            ) as file,
        ):
            yield _header(path, json.loads((file.metadata.metadata or {})[_KEY])), file
    except InputError:
        raise
    except FileNotFoundError:
        raise Unreadable(f"{path} has been deleted") from None
    except (OSError, ValueError, LookupError, TypeError, pa.ArrowException) as error:
        raise Unreadable(f"cannot read {path}: {error}") from None


def _header(path: Path, stated: dict[str, Any]) -> Header:
    if (version := stated.pop("format")) != FORMAT:
        raise InputError(
            f"{path} is history of format {version}, and this scenewatch reads format {FORMAT}; upgrade it"
        )
    origin, size = stated["origin"], stated["size"]
    start = origin["start"] and datetime.fromisoformat(origin["start"])
    parts = {
        "origin": Origin(**origin | {"start": start}),
        "content": Content(**_sets(stated["content"])),
        "names": Contents(**_sets(stated["names"])),
        "outages": [(start, end) for start, end in stated["outages"]],
        "size": size and tuple(size),
    }
    return Header(**stated | parts)


def _plain(value: frozenset[str] | datetime) -> Any:
    return value.isoformat() if isinstance(value, datetime) else sorted(value)


def _sets(stated: dict[str, Any]) -> dict[str, Any]:
    return {name: frozenset(value) if isinstance(value, list) else value for name, value in stated.items()}


def together(*some: Contents) -> Contents:
    return Contents(
        *(frozenset().union(*(getattr(each, part.name) for each in some)) for part in fields(Contents))
    )
