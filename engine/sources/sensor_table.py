"""A CSV file with a `time` column, as people and spreadsheets save it."""

from __future__ import annotations

import csv
import math
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ...extractors.observations import SECOND
from ...grammar.literals import UNITS
from ...grammar.vocabulary import fold
from ..errors import InputError
from .text_file import BadLine, Place, quoted, text_lines

Value = bool | int | float | str | None

_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 100  # lines
_MOST_COLUMNS = 2000
_TIME = re.compile(r"(?ai)(?:date[ _/-]*)?time(?:[ _]?stamp)?(?: ?[(\[]([^,;\t|]*)[)\]])?")
_TIME_UNITS = {word: round(factor * SECOND) for word, (unit, factor) in UNITS.items() if unit == "s"}
_TIME_UNITS |= dict.fromkeys(("us", "\u00b5s", "\u03bcs"), 1)
_TIME_OF_DAY = re.compile(r"\d\d?:\d\d")
_DAY_NUMBERS = range(40_179, 54_789)  # a spreadsheet's, for the years 2010 to 2049
# As a spreadsheet shows a cell that is formatted with its unit.
_WITH_UNIT = re.compile(r"(.*\d)\s?(%|°[CF]?)|(.*\d)\s(dBA?|ppm|h?Pa|mbar|lux|k?Wh?|m?[VA]|[mck]?m|m/s|km/h)")
_WORDS: dict[str, Value] = {"true": True, "false": False} | dict.fromkeys(
    ("", "nan", "null", "na", "n/a", "#n/a", "#div/0!", "#value!", "#ref!", "#num!", "#name?")
)
_GAPS = " '\u00a0\u202f\u2019"  # between thousands, under either decimal mark
# By decimal mark. A leading zero, as in 007, makes a code and not a number.
_NUMBER = {
    mark: re.compile(
        rf"[+-]?(?=[{mark}]?\d)(0|[1-9]\d*|[1-9]\d{{0,2}}([{other}{_GAPS}]\d{{3}})+)?([{mark}]\d*)?([eE][+-]?\d+)?",
        re.ASCII,
    )
    for mark, other in (".,", ",.")
}
_TO_PLAIN = {mark: str.maketrans(mark, ".", other + _GAPS) for mark, other in (".,", ",.")}


class Row(NamedTuple):
    place: Place
    cells: list[str]


class SensorTable:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._marks: dict[str | None, str | None] = {}
        self._separator, header, self.body = self._find_header()
        self._header = header.cells
        self.columns = {name: index for index, name in enumerate(header.cells) if name}
        if len(self.columns) > _MOST_COLUMNS:
            raise BadLine(header.place, f"there are more than {_MOST_COLUMNS:,} columns")
        folded = Counter(map(fold, header.cells))
        for name in self.columns:
            if folded[fold(name)] > 1:
                raise BadLine(header.place, f"there are two columns named {quoted(name)}")
        self.time_column = min(filter(_TIME.fullmatch, self.columns), key=lambda name: name.lower() != "time")
        self._date = next((index for name, index in self.columns.items() if name.lower() == "date"), None)
        unit = re.split(r"[(\[]", self._skip_units() or self.time_column)[-1].rstrip(")]")
        if (
            self.time_column.endswith((")", "]")) and unit.lower() not in _TIME_UNITS
        ):  # perhaps days, or a zone
            raise BadLine(header.place, f"{quoted(unit)} is no unit of time; name the column `time`")
        self.time_unit = _TIME_UNITS.get(unit.lower())  # in microseconds

    def rows(self, place: Place) -> Iterator[Row]:
        """The rows that hold something, each with a cell for every column."""
        width = len(self._header)
        for row, _ in self._split(place, self._separator):
            if any(row.cells[width:]):
                raise BadLine(row.place, f"the row has {len(row.cells)} cells, but the header has {width}")
            if any(row.cells) and row.cells != self._header:
                yield Row(row.place, row.cells + [""] * (width - len(row.cells)))

    def times(self) -> Iterator[str]:
        """As they are written, up to the first bad row."""
        with suppress(BadLine):
            for _, cells in self.rows(self.body):
                yield self.dated(cells) or cells[self.columns[self.time_column]]

    def dated(self, cells: list[str]) -> str | None:
        """Of a file with the date in one column and the time of day in another."""
        time = cells[self.columns[self.time_column]]
        has_date = self._date is not None and cells[self._date] and _TIME_OF_DAY.match(time)
        return f"{cells[self._date or 0]} {time}" if has_date else None

    def refuse_day_numbers(self) -> None:
        """Read as seconds, a day would pass in one."""
        for time in islice(self.times(), 0 if self.time_unit else 10):
            if (parts := re.fullmatch(r"(\d{5})[.,]\d{4,}", time)) and int(parts[1]) in _DAY_NUMBERS:
                raise ValueError(
                    f"{quoted(time)} may be seconds or a spreadsheet's day number; "
                    "format the column as dates, or name it `time (s)`"
                )

    def _cells(self, column: str | None = None) -> Iterator[str]:
        """Of one column or of all, up to the first bad row."""
        with suppress(BadLine):
            for row in self.rows(self.body):
                yield from row.cells if column is None else [row.cells[self.columns[column]]]

    def value(self, cells: list[str], column: str) -> Value:
        cell = cells[self.columns[column]]
        if (word := cell.lower()) in _WORDS:
            return _WORDS[word]
        signed, unit = _without_unit(cell)
        marks = _possible_marks(signed)
        if not marks:
            return cell
        mark = marks[0]
        if len(marks) == 2 and ("." in cell or "," in cell):
            mark = self._decimal_mark(column) or ("." if "." in cell and self._separator != ";" else None)
            if mark is None:
                raise ValueError(
                    f"{quoted(cell)} may have decimals or thousands; "
                    "save the file with commas between cells, decimal points and no thousands marks"
                )
        plain = signed.translate(_TO_PLAIN[mark])
        if plain.lstrip("+-").isdigit() and unit != "%":
            return int(plain) if len(plain) < 19 else cell  # the store's integers have 64 bits
        if not math.isfinite(number := float(plain)):
            return cell
        return float(Decimal(repr(number)) / 100) if unit == "%" else number  # exactly as in a query

    def _decimal_mark(self, column: str | None) -> str | None:
        """As the first number shows that can be read only one way: in the column, or else in the file."""
        if column not in self._marks:
            numbers = (_without_unit(cell)[0] for cell in self._cells(column))
            shown = (marks[0] for marks in map(_possible_marks, numbers) if len(marks) == 1)
            self._marks[column] = next(shown, None) or (column and self._decimal_mark(None))
        return self._marks[column]

    def _skip_units(self) -> str | None:
        """Loggers put a row like `s,°C,m/s2` under the header. Gives the time's."""
        for row, following in islice(self._split(self.body, self._separator), 1):
            if not any(cell[:1].isdigit() or _possible_marks(cell) for cell in row.cells):
                time = "".join(row.cells[self.columns[self.time_column] :][:1])
                if not any(map(str.isdigit, time)):
                    self.body = following
                    return time
        return None

    def _find_header(self) -> tuple[str, Row, Place]:
        """The first row with `time`. Failing that, another name for it, which a title may also have."""
        place, others = Place(), []
        for line, offset in islice(text_lines(self._path, place), _HEADER_WITHIN):
            for separator in _SEPARATORS if "time" in line.lower() else ():
                with suppress(BadLine):
                    header, body = next(self._split(place, separator))
                    if "time" in map(str.lower, header.cells):
                        return separator, header, body
                    if any(map(_TIME.fullmatch, header.cells)):
                        others.append((separator, header, body))
            place = Place(offset, place.line + 1)
        if others:
            return max(others, key=lambda other: sum(map(bool, other[1].cells)))
        problem = "no row names a `time` column" if place.offset else "the file is empty"
        raise InputError(f"{self._path}: {problem}; a sensor file starts like `time,temperature`")

    def _split(self, place: Place, separator: str) -> Iterator[tuple[Row, Place]]:
        """Each row, and the place after it. A quoted cell may span lines."""
        start, offset = place, place.offset

        def lines() -> Iterator[str]:
            nonlocal offset
            for line, after in text_lines(self._path, start):
                offset = after
                yield line.removeprefix("\ufeff")  # of each of several files that were joined

        reader = csv.reader(lines(), delimiter=separator, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                following = Place(offset, start.line + reader.line_num)
                yield Row(place, [cell.strip() for cell in cells]), following
                place = following
        except csv.Error as reason:
            raise BadLine(place, f"a cell is too long, or its quotes are wrong ({reason})") from None


def _without_unit(cell: str) -> tuple[str, str | None]:
    signed = cell.replace("\u2212", "-")
    parts = None if signed[-1:].isdigit() else _WITH_UNIT.fullmatch(signed)
    return (parts[1] or parts[3], parts[2]) if parts else (signed, None)


def _possible_marks(cell: str) -> list[str]:
    return [mark for mark, number in _NUMBER.items() if number.fullmatch(cell)]
