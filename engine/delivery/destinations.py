"""A destination's URL: whether it is one, how it is shown, and its sender."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from ..errors import InputError
from ..guarded.network import place
from ..urls import HIDDEN, SENSORS, WEB, scheme

if TYPE_CHECKING:
    from ..guarded.guard import Guard
    from .sender import Sender

_LONGEST = 2000


def sender_for(url: str, secret: Callable[[], str], guard: Guard | None = None) -> Sender:
    """`secret` gives the one for a webhook that has none of its own. Raises InputError."""
    if scheme(url) not in (*WEB, *SENSORS):
        raise InputError("a destination is a webhook's http(s):// URL, or mqtt(s)://host/topic")
    if len(url) > _LONGEST:
        raise InputError(f"a destination's URL may have at most {_LONGEST} characters")
    if scheme(url) in WEB:
        from .webhook import Webhook

        return Webhook(url, secret, guard)
    from .topic import Topic

    return Topic(url, guard)


def identity(url: str) -> str:
    """The same after a password or a signing secret has been changed."""
    parts = urlsplit(url)
    return hashlib.sha256(repr((parts.scheme, place(url), parts.path, parts.query)).encode()).hexdigest()[:32]


def shown(url: str) -> str:
    """A webhook's path is often all that guards it, so a mark that tells paths apart stands for it."""
    parts = urlsplit(url)
    account, _, server = parts.netloc.rpartition("@")
    rest = url.partition("://")[2].removeprefix(parts.netloc)
    if parts.scheme in WEB and rest.strip("/"):
        rest = f"/{HIDDEN}{identity(url)[:4]}"
    return f"{parts.scheme}://{f'{HIDDEN}@' if account else ''}{server}{rest}"


def restored(given: Iterable[str], kept: Iterable[str]) -> list[str]:
    """`given`, with the secrets back in those that are shown forms of the `kept`."""
    known = {shown(url): url for url in kept}
    return [known.get(url, url) for url in given]
