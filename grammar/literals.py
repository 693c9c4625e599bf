"""The values of numbers, units, strings and quoted names."""

from __future__ import annotations

import math
import re
from decimal import Decimal

from .errors import QueryError
from .model import Constant, Position, Unit

_SPELLINGS: tuple[tuple[str, Unit, str], ...] = (
    ("%", "%", "0.01"),
    ("ms millisecond milliseconds", "s", "0.001"),
    ("s sec secs second seconds", "s", "1"),
    ("min mins minute minutes", "s", "60"),
    ("h hour hours", "s", "3600"),
    ("px pixel pixels", "px", "1"),
    ("m metre metres meter meters", "m", "1"),
    ("km/h", "km/h", "1"),
)
UNITS: dict[str, tuple[Unit, Decimal]] = {
    word: (unit, Decimal(factor)) for words, unit, factor in _SPELLINGS for word in words.split()
}
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)", re.DOTALL)
_ESCAPED = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", "f": "\f", "\\": "\\", "'": "'", '"': '"'}


def number(digits: str, unit: str | None, at: Position) -> Constant:
    value: int | float
    if digits.startswith("0x"):
        value = int(digits, 16)
    else:
        value = int(Decimal(digits)) if digits.isdigit() and len(digits) < 100 else float(digits)
    if value >= (2**63 if isinstance(value, int) or unit else math.inf):
        raise QueryError("this number is too large", at)
    if unit is None:
        return Constant(value, at=at)
    base, factor = UNITS[unit.lower()]
    return Constant(float(Decimal(repr(value)) * factor), base, at=at)  # in decimal, 35% is exactly 0.35


def unquote(text: str, at: Position) -> str:
    """What a string or a name in backticks stands for. Other text stands for itself."""
    if text[0] == "`":
        return text[1:-1].replace("``", "`")
    if text[0] not in "'\"":
        return text
    try:
        return _ESCAPE.sub(_unescape, text[1:-1]).encode("utf-16", "surrogatepass").decode("utf-16")
    except UnicodeDecodeError:
        raise QueryError("this string holds half of a surrogate pair, which is no character", at) from None


def _unescape(escape: re.Match[str]) -> str:
    # Any other backslash stays, for the sake of regular expressions.
    return chr(int(escape[1][1:], 16)) if len(escape[1]) > 1 else _ESCAPED.get(escape[1], escape[0])
