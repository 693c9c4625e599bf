"""Signatures as Standard Webhooks specifies them, and the secret that they are made with."""

from __future__ import annotations

import base64
import hmac
import os
import secrets
from contextlib import suppress
from pathlib import Path

from ..errors import InputError
from ..whole_files import PRIVATE, replacing

_PREFIX = "whsec_"
_SHORTEST = 24  # bytes


def signed(secret: str, id: str, time: int, body: bytes) -> dict[str, str]:
    """The headers."""
    digest = hmac.digest(key_of(secret), f"{id}.{time}.".encode() + body, "sha256")
    signature = f"v1,{base64.b64encode(digest).decode()}"
    return {"webhook-id": id, "webhook-timestamp": str(time), "webhook-signature": signature}


def key_of(secret: str) -> bytes:
    with suppress(ValueError):
        if len(key := base64.b64decode(secret.removeprefix(_PREFIX), validate=True)) >= _SHORTEST:
            return key
    raise InputError(f"a webhook's secret must be {_PREFIX} and the Base64 of {_SHORTEST} or more bytes")


def own_secret(home: Path) -> str:
    """`SCENEWATCH_WEBHOOK_SECRET`, else one that is made when it is first needed."""
    path = home / "webhook-secret"
    if not (secret := os.environ.get("SCENEWATCH_WEBHOOK_SECRET")):
        if not path.exists():
            _make(path)
        secret = path.read_text().strip()
    key_of(secret)
    return secret


def _make(path: Path) -> None:
    """It appears whole, for its owner only, and of two processes the first wins."""
    from filelock import FileLock

    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_name(f".{path.name}.lock")):
        if not path.exists():
            with replacing(path, PRIVATE) as file:
                file.write(_PREFIX.encode() + base64.b64encode(secrets.token_bytes(32)) + b"\n")
