"""Where a store listens and how to sign in to it."""

from __future__ import annotations

import os
from dataclasses import dataclass, field
from urllib.parse import unquote, urlsplit

from .store_errors import StoreUnavailable

_SCHEMES = [scheme + security for scheme in ("bolt", "neo4j") for security in ("", "+s", "+ssc")]


@dataclass(frozen=True)
class Address:
    uri: str  # without the user and password
    user: str
    password: str | None = field(repr=False)
    database: str | None  # none is the server's default


def parse_address(url: str) -> Address:
    # Never quote a URL that does not parse: there is no telling which part of it is the password.
    refusal = StoreUnavailable("a store's URL must look like bolt://user:password@host:7687[/database]")
    scheme, _, rest = url.partition("://")
    # The last @ ends the password, so that one with /, # or ? in it works unescaped too.
    account, _, place = rest.rpartition("@")
    try:
        parts = urlsplit(f"//{place}")
        _ = parts.port
    except ValueError:
        raise refusal from None
    if scheme.lower() not in _SCHEMES or not parts.hostname or parts.query or parts.fragment:
        raise refusal
    user, _, password = account.partition(":")
    return Address(
        uri=f"{scheme.lower()}://{parts.netloc}",
        user=unquote(user) or os.environ.get("NEO4J_USERNAME", "neo4j"),
        password=unquote(password) or os.environ.get("NEO4J_PASSWORD"),
        database=unquote(parts.path.strip("/")) or None,
    )
