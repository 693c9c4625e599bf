"""The two bearer tokens. Only their hashes are kept."""

from __future__ import annotations

import hashlib
import hmac
import json
import os
import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from ...engine.errors import InputError
from ...engine.whole_files import PRIVATE, replacing

FORMAT = 1
SHORTEST = 16  # characters of a token that other machines can try to guess


class Role(StrEnum):
    ADMIN = "admin"
    READER = "reader"


VARIABLES = {Role.ADMIN: "SCENEWATCH_TOKEN", Role.READER: "SCENEWATCH_READ_TOKEN"}


@dataclass(frozen=True)
class Tokens:
    hashes: Mapping[Role, str]
    new: Mapping[str, str] = field(default_factory=dict, repr=False)  # made just now, by variable

    def role(self, token: str) -> Role | None:
        given = _hash(token)
        return next((role for role, known in self.hashes.items() if hmac.compare_digest(given, known)), None)


def given_tokens(is_exposed: bool) -> dict[Role, str]:
    """Those in the environment."""
    given = {role: token for role, name in VARIABLES.items() if (token := os.environ.get(name, "").strip())}
    for role, token in given.items():
        if not re.fullmatch(r"[!-~]+", token):
            raise InputError(f"{VARIABLES[role]} may hold only ASCII letters, digits and signs")
        if is_exposed and len(token) < SHORTEST:
            raise InputError(f"{VARIABLES[role]} needs {SHORTEST} characters or more to serve other machines")
    if len(set(given.values())) < len(given):
        raise InputError(f"{' and '.join(VARIABLES.values())} must differ")
    return given


def load_tokens(path: Path, given: Mapping[Role, str]) -> Tokens:
    """Given the main token, no other works unless it is given too. Else the file's, made if need be."""
    hashes = {role: _hash(token) for role, token in given.items()}
    if Role.ADMIN in given:
        return Tokens(hashes)
    if path.exists():
        return Tokens(_read(path) | hashes)
    new = {role: secrets.token_urlsafe(32) for role in Role if role not in given}
    made = {role: _hash(token) for role, token in new.items()}
    with replacing(path, PRIVATE) as file:
        file.write(json.dumps({"format": FORMAT, "sha256": made}).encode())
    return Tokens(made | hashes, {VARIABLES[role]: token for role, token in new.items()})


def _read(path: Path) -> dict[Role, str]:
    try:
        stored = json.loads(path.read_bytes())
        if (version := stored["format"]) <= FORMAT:
            return {Role(role): bytes.fromhex(known).hex() for role, known in stored["sha256"].items()}
    except (ValueError, KeyError, TypeError, AttributeError):
        raise InputError(f"{path} is damaged; delete it to get new tokens") from None
    raise InputError(f"{path} has format {version}, from a newer scenewatch; this one reads format {FORMAT}")


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
