"""Files in the output folder. No name leads out of it, and no file is ever changed."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import count
from pathlib import Path
from uuid import uuid4

from ...extractors.models import digest
from ..errors import InputError

_LONGEST_PART = 80  # bytes


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            path.mkdir(parents=True, exist_ok=True)
            self.reserve(f".{uuid4().hex}", "").unlink()
        except OSError as error:
            raise InputError(f"cannot write to the output folder {path}: {error.strerror}") from error

    def put(self, stem: str, suffix: str, fill: Callable[[Path], object]) -> Path:
        """The file appears whole. Its name ends in a digest of its content, so a rerun adds no copies."""
        partial = self.path / f".{uuid4().hex}.partial"
        try:
            fill(partial)
            return partial.replace(self.path / f"{stem}-{digest(partial)[:12]}{suffix}")
        finally:
            partial.unlink(missing_ok=True)

    def reserve(self, stem: str, suffix: str) -> Path:
        """A new, empty file, for content that must be named before it is known."""
        for number in count(1):
            path = self.path / f"{stem}{f'-{number}' if number > 1 else ''}{suffix}"
            try:
                path.touch(exist_ok=False)
            except FileExistsError:
                continue
            return path
        raise AssertionError


def safe(name: str) -> str:
    """A user's name as a part of a file's."""
    return re.sub(r"\W+", "_", name).encode()[:_LONGEST_PART].decode(errors="ignore")
