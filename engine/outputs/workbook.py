"""`run --report`: the results as a spreadsheet, with a sheet for each query and its pictures in place."""

from __future__ import annotations

import os
from collections.abc import Generator, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from datetime import timedelta
from io import BytesIO
from itertools import chain, count
from pathlib import Path
from typing import Any, BinaryIO
from zipfile import BadZipFile, ZipFile

from PIL import Image
from xlsxwriter import Workbook

from ..errors import InputError, RunError
from ..result_text import dates, shortened, value_text
from ..results import Result
from ..whole_files import replacing
from .files import safe

_AUTHOR = "scenewatch"
_MOST_ROWS, _LONGEST_NAME, _LONGEST_TEXT = 1_048_576, 31, 32_000  # Excel's
_MOST_SHOWN = 1000  # results with their pictures and links, which are held in memory until the end
_PICTURES = (".jpg", ".png")
_THUMBNAIL = 320, 240
_LINE, _MARGIN = 20, 4  # pixels, for the link above a picture and the space below it


def written(
    results: Generator[Result], path: Path, headings: Mapping[str, Sequence[str]]
) -> Generator[Result]:
    """The same results. The file appears when they end, fail or are interrupted."""
    with closing(results), ExitStack() as saving:
        if os.path.lexists(path) and not _is_ours(path):
            raise InputError(f"--report would overwrite {path}, which is not as an earlier run left it")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            book = _Book(saving.enter_context(replacing(path)), path.parent, headings)
        except OSError as error:
            raise InputError(f"cannot write the report {path}: {error.strerror}") from error
        saving.enter_context(closing(book))
        try:
            with ThreadPoolExecutor(1) as writer:  # where Ctrl-C cannot leave half a row
                for result in results:
                    writer.submit(book.add, result).result()
                    yield result
        finally:
            if any(book.rows.values()):  # or else a failure leaves an earlier report as it was
                saving.close()


def _is_ours(path: Path) -> bool:
    """A spreadsheet program that saves it again puts its user's name there."""
    with suppress(OSError, BadZipFile, KeyError), ZipFile(path) as parts:
        return f"lastModifiedBy>{_AUTHOR}<".encode() in parts.read("docProps/core.xml")
    return False


class _Book:
    def __init__(self, file: BinaryIO, folder: Path, headings: Mapping[str, Sequence[str]]) -> None:
        self._book = Workbook(file, {"constant_memory": True, "nan_inf_to_errors": True})
        self._book.set_properties({"author": _AUTHOR})
        self._book.formats[0].set_align("top")
        self._folder, self._shown = folder, 0
        self._date, self._offset, bold = (
            self._book.add_format({"valign": "top", **style})
            for style in ({"num_format": "yyyy-mm-dd hh:mm:ss"}, {"num_format": "[h]:mm:ss"}, {"bold": True})
        )
        self.rows = dict.fromkeys(headings, 0)
        self._headings = headings
        self._sheets: dict[str, Any] = dict(
            zip(headings, map(self._book.add_worksheet, _names(headings)), strict=True)
        )
        for query, sheet in self._sheets.items():
            titles = ["from", "to", "source", *headings[query], "note", "files"]
            for column, title in enumerate(titles):
                sheet.set_column(column, column, 19 if column < 2 else min(max(len(title) + 4, 12), 40))
                sheet.write_string(0, column, shortened(title, _LONGEST_TEXT), bold)
            sheet.set_column_pixels(len(titles) - 1, len(titles) + 8, _THUMBNAIL[0] + _MARGIN)
            sheet.freeze_panes(1, 0)

    def add(self, result: Result) -> None:
        sheet, names = self._sheets[result.query], self._headings[result.query]
        note = ", ".join(["incomplete"] * result.incomplete + ["shed"] * result.shed) or None
        calendar = dates(result)
        times = calendar or [timedelta(seconds=seconds) for seconds in (result.start, result.end)]
        for number, cells in enumerate(result.rows or [{}]):
            if (row := self.rows[result.query] + 1) == _MOST_ROWS:
                raise RunError(f"{result.query} has more rows than a sheet can hold; use --format csv")
            self.rows[result.query] = row
            for column, time in enumerate(times):
                sheet.write_datetime(row, column, time, self._date if calendar else self._offset)
            for column, value in enumerate([", ".join(result.sources), *map(cells.get, names), note], 2):
                if isinstance(value, int | float):
                    sheet.write(row, column, value)
                elif value is not None:
                    sheet.write_string(row, column, shortened(value_text(value), _LONGEST_TEXT))
            if number == 0 and result.files:
                self._attach(sheet, row, len(names) + 4, result.files)

    def _attach(self, sheet: Any, row: int, first: int, files: Sequence[str]) -> None:
        self._shown += 1
        height = 0
        for column, file in enumerate(files, first):
            link = os.path.relpath(file, self._folder)
            if self._shown > _MOST_SHOWN:
                sheet.write_string(row, column, link)
                continue
            sheet.write_url(row, column, f"external:{link}", string=link)
            if file.endswith(_PICTURES):
                with Image.open(file) as picture:
                    picture.thumbnail(_THUMBNAIL)
                    picture.convert("RGB").save(small := BytesIO(), "JPEG", quality=85)
                height = max(height, picture.height)
                options = {"image_data": small, "object_position": 1, "description": link, "y_offset": _LINE}
                sheet.insert_image(row, column, "picture.jpg", options)
        if height:
            sheet.set_row_pixels(row, height + _LINE + _MARGIN)

    def close(self) -> None:
        for query, sheet in self._sheets.items():
            sheet.autofilter(0, 0, self.rows[query], len(self._headings[query]) + 3)
        self._book.close()


def _names(queries: Mapping[str, Any]) -> Iterator[str]:
    """Those of sheets are short, and must differ in more than letter case."""
    taken = {"history"}  # Excel keeps it for itself
    for query in queries:
        endings = chain([""], (f" {number}" for number in count(2)))
        names = (safe(query)[: _LONGEST_NAME - len(ending)] + ending for ending in endings)
        yield (name := next(name for name in names if name.lower() not in taken))
        taken.add(name.lower())
