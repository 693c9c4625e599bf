"""Reading a text file by lines, from a place that can be saved."""

from __future__ import annotations

import codecs
import io
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from ..errors import InputError

LONGEST_LINE = 1 << 24
NOT_UTF_8 = "this is not UTF-8 text; save the file as UTF-8"
TOO_LONG = f"the line is longer than {LONGEST_LINE >> 20} MB"


@dataclass(frozen=True)
class Place:
    """The start of a line."""

    offset: int = 0  # bytes
    line: int = 1


class BadLine(Exception):
    """A fault in a file, which its source turns into an InputError or a RunError."""

    def __init__(self, place: Place, reason: object) -> None:
        super().__init__(f"line {place.line}: {reason}")
        self.place = place


def quoted(value: object) -> str:
    text = repr(value)
    return text if len(text) <= 60 else f"{text[:57]}..."


def open_at(path: Path, offset: int) -> BinaryIO:
    """Offset 0 is after the byte-order mark, if there is one."""
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path}: this is not a regular file")
        file = path.open("rb")
    except OSError as error:
        raise InputError(f"{path}: {(error.strerror or 'cannot be read').lower()}") from None
    if offset or file.read(3) != codecs.BOM_UTF8:
        file.seek(offset)
    return file


def text_lines(path: Path, place: Place) -> Iterator[tuple[str, int]]:
    """Each line with its ending, and the offset of the next."""
    with open_at(path, place.offset) as file:
        offset, number = file.tell(), place.line
        # Bad bytes are let through the decoder, which reads ahead, so that their own line is named.
        text = io.TextIOWrapper(file, "utf-8", errors="surrogateescape", newline="")
        while line := text.readline(LONGEST_LINE):
            if len(line) == LONGEST_LINE:
                raise BadLine(Place(offset, number), TOO_LONG)
            try:
                offset += len(line.encode())
            except UnicodeEncodeError:
                raise BadLine(Place(offset, number), NOT_UTF_8) from None
            yield line, offset
            number += 1
