"""MOTChallenge text files: `frame, id, left, top, width, height, confidence, ...`, frames from 1."""

from __future__ import annotations

import csv
from array import array
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from ...extractors.observations import SECOND, Floats, Ints, Observations, Sightings, Values, micros
from ...grammar.vocabulary import Contents
from ..errors import InputError, RunError
from ..scene import Scene
from ..vidwin.needs import Needs
from .recorded import BATCH_FRAMES, BATCH_OBJECTS, CROWDED, NO_ID, Identities, bad_boxes, crowded
from .source import Source
from .text_file import BadLine, Place, quoted, text_lines

_MOST_FRAMES = 100_000_000
_FORM = "a MOTChallenge row starts with six numbers: frame, id, left, top, width, height"
_NO_CONFIDENCE = -1.0


@dataclass
class Position:
    frame: int  # how many have been given
    identities: Identities


class MotSource(Source[Position]):
    """People. The rows may come in any order, so all are held, as columns."""

    def __init__(
        self,
        path: Path,
        *,
        fps: float | None,
        lost: int = micros(Scene.lost),
        remember: int = micros(Scene.remember),
        batch_frames: int = BATCH_FRAMES,
    ) -> None:
        try:
            rows = _read_rows(path)
        except BadLine as fault:
            raise InputError(f"{path}, {fault}") from None
        if not len(rows):
            raise InputError(f"{path}: the file has no rows; {_FORM}")
        if fps is None:
            raise InputError(
                f"{path}: a MOTChallenge file has no clock; give its source `fps` in the scene file"
            )
        self._fps, self._lost, self._remember, self._batch_frames = fps, lost, remember, batch_frames
        rows = rows[np.argsort(rows[:, 0], kind="stable")]
        self._frame = rows[:, 0].astype(np.int64) - 1
        self._id = rows[:, 1].astype(np.int64)
        self._box = rows[:, 2:6]
        self._confidence = _confidences(rows[:, 6])
        self._frames = int(self._frame[-1]) + 1
        self.duration = micros(self._frames / fps)

    def contents(self) -> Contents:
        return Contents(objects=frozenset({"person"}))

    def beginning(self) -> Position:
        return Position(0, Identities.new(self._lost, self._remember))

    def read(self, position: Position, needs: Needs) -> Iterator[Observations]:
        while (first := position.frame) < self._frames:
            low = int(np.searchsorted(self._frame, first))
            full_at = int(self._frame[min(low + BATCH_OBJECTS, len(self._frame)) - 1]) + 1
            stop = min(first + self._batch_frames, full_at)
            rows = slice(low, int(np.searchsorted(self._frame, stop)))
            edges = np.rint(np.arange(first, stop + 1) * SECOND / self._fps).astype(np.int64)
            seen = Sightings(
                frame=self._frame[rows] - first,
                track=self._id[rows].astype(object),
                label=np.array(["person"], object).repeat(rows.stop - low),
                box=self._box[rows].copy(),
                confidence=self._confidence[rows].copy(),
            )
            seen = position.identities.settle(seen, edges[:-1], lambda: max(0, int(self._id.max())))
            position.frame = stop
            yield Observations(int(edges[-1]), edges[:-1], np.ones(stop - first, bool), seen)


def _read_rows(path: Path) -> Floats:
    """Frame, id, x1, y1, x2, y2 and the seventh column."""
    numbers, line_numbers = array("d"), array("q")
    for number, (line, _) in enumerate(text_lines(path, Place()), 1):
        cells = _cells(line)
        if not any(cells) or (not numbers and _is_heading(cells)):
            continue
        try:
            row = [*map(float, cells[:6]), float(cells[6]) if cells[6:] and cells[6] else _NO_CONFIDENCE]
        except ValueError:
            row = []
        if len(row) != 7:
            raise BadLine(Place(line=number), f"{_FORM}, not {quoted(line.strip())}")
        numbers.extend(row)
        line_numbers.append(number)
    rows = np.frombuffer(numbers).reshape(-1, 7)
    with np.errstate(all="ignore"):  # such a box is refused below
        rows[:, 4:6] += rows[:, 2:4]
    frame, track = rows[:, 0], rows[:, 1]
    for bad, rule in (
        (
            (frame != np.floor(frame)) | (frame < 1) | (frame > _MOST_FRAMES),
            f"the frame must be a whole number from 1 to {_MOST_FRAMES:,}",
        ),
        (
            (track != np.floor(track)) | (track < NO_ID) | (track >= 2**53),
            "the id must be a whole number, or -1 for none",
        ),
        (bad_boxes(rows[:, 2:6]), "the box must be four finite numbers, with no negative width or height"),
        (crowded(frame, track == NO_ID), CROWDED),
    ):
        if bad.any():
            raise BadLine(Place(line=line_numbers[bad.argmax()]), rule)
    return rows


def _cells(line: str) -> list[str]:
    line = line.strip()
    separator = next((mark for mark in ";\t," if mark in line), None)
    if separator != "," and "." not in line:
        line = line.replace(",", ".")  # a spreadsheet's decimal commas
    if separator and '"' in line:
        with suppress(csv.Error):
            return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    return line.split(separator)


def _is_heading(cells: list[str]) -> bool:
    return not _is_number(cells[0]) and sum(map(_is_number, cells)) < 4


def _is_number(cell: str) -> bool:
    try:
        float(cell)
    except ValueError:
        return False
    return True


def _confidences(seventh: Floats) -> Floats:
    """The column is a probability only in some files: others hold a flag, -1 or an unbounded score."""
    stated = np.isfinite(seventh) & (seventh != _NO_CONFIDENCE)
    values = seventh[stated]
    if ((values < 0) | (values > 1)).any() or np.isin(values, (0, 1)).all():
        return np.ones(len(seventh))
    return np.where(stated, seventh, 1.0)


class TrackWriter:
    """Writes tracks as MOTChallenge rows, whose ids are numbers from 0.

    An id of another kind takes the next number above those written so far, as does a number that
    one of them has already taken.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._renumbered: dict[object, int] = {}
        self._taken: set[int] = set()
        self._highest = 0
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._file = path.open("w", encoding="ascii")
        except OSError as error:
            raise InputError(f"cannot write tracks to {path}: {error.strerror}") from None

    def write(
        self, first_frame_number: int, frame_indexes: Ints, ids: Values, boxes: Floats, confidences: Floats
    ) -> None:
        """`first_frame_number` is the number, counted from 1, of the frame with index 0."""
        rows = zip(frame_indexes.tolist(), ids.tolist(), boxes.tolist(), confidences.tolist(), strict=True)
        text = "".join(
            f"{first_frame_number + frame},{self._number(track)},"
            f"{x1:.2f},{y1:.2f},{x2 - x1:.2f},{y2 - y1:.2f},{confidence:.4g},-1,-1,-1\n"
            for frame, track, (x1, y1, x2, y2), confidence in rows
        )
        try:
            self._file.write(text)
            self._file.flush()
        except OSError as error:
            raise RunError(f"cannot write tracks to {self._path}: {error.strerror}") from None

    def _number(self, track: object) -> int:
        if isinstance(track, int | np.integer) and track >= 0 and track not in self._taken:
            self._highest = max(self._highest, int(track))
            return int(track)
        if track not in self._renumbered:
            self._highest += 1
            self._renumbered[track] = self._highest
            self._taken.add(self._highest)
        return self._renumbered[track]

    def close(self) -> None:
        with suppress(OSError):  # `write` has reported it
            self._file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
