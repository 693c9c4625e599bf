"""A result as the event store holds it: its line of JSON, and its evidence as compressed JSON."""

from __future__ import annotations

import json
import zlib

from ...matcher.evidence import Evidence
from ..results import Result
from .selection import Stored

# Not orjson, which refuses some text and numbers that a sensor can send.
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def packed(result: Result) -> tuple[str, bytes | None]:
    evidence = result.evidence and zlib.compress(_encode(vars(result.evidence)).encode())
    return _encode(result.as_dict()), evidence


def unpacked(cursor: int, arrived: float, line: str, evidence: bytes | None) -> Stored:
    fields = json.loads(line)
    fields |= fields.pop("window")
    fields |= {name: tuple(fields.get(name, ())) for name in ("sources", "files")}
    return Stored(cursor, arrived, Result(**fields, evidence=_evidence(evidence) if evidence else None))


def _evidence(data: bytes) -> Evidence:
    fields = json.loads(zlib.decompress(data))
    fields["sizes"] = {name: tuple(size) for name, size in fields["sizes"].items()}
    fields["order"] = list(map(tuple, fields.get("order", ())))
    fields["outputs"] = tuple(fields.get("outputs", ()))
    return Evidence(**fields)
