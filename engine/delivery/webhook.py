"""One signed POST for each result."""

from __future__ import annotations

import time
from collections.abc import Callable, Collection
from contextlib import suppress
from itertools import islice
from typing import TYPE_CHECKING
from urllib.parse import unquote

import httpx

from ..errors import InputError, Refused
from ..guarded.web import reason, web_client, web_url
from ..results import Result
from ..urls import HIDDEN
from .sender import Rejected, Undelivered, body
from .signing import key_of, signed

if TYPE_CHECKING:
    from ..guarded.guard import Guard

TIMEOUT = 15  # seconds
# These are about one result. Any other failure may be the receiver's set-up, which can be put right.
_NEVER = (413, 422)


class Webhook:
    def __init__(self, url: str, secret: Callable[[], str], guard: Guard | None) -> None:
        address, _, fragment = url.partition("#")
        self._url, self._guard = web_url(address), guard
        if self._url.path.startswith(f"/{HIDDEN}") or self._url.username == HIDDEN:
            raise InputError(
                "this is a webhook's URL as it is shown, without its secrets; give the whole URL"
            )
        if fragment and not fragment.startswith("secret="):
            raise InputError("a webhook's URL can have only secret=whsec_... after its #")
        self._secret = unquote(fragment.removeprefix("secret=")) if fragment else secret()
        key_of(self._secret)
        self._client: httpx.Client | None = None

    def announce(self, queries: Collection[str]) -> None:
        pass

    def send(self, result: Result) -> None:
        self._client = self._client or web_client(self._guard, TIMEOUT)
        content = body(result.as_dict())
        headers = {"Content-Type": "application/json"} | signed(
            self._secret, result.id, int(time.time()), content
        )
        try:
            with (
                self._client.stream("POST", self._url, content=content, headers=headers) as response,
                suppress(httpx.HTTPError),
            ):
                list(islice(response.iter_raw(), 4))  # a short answer is read, to keep the connection
        except (httpx.HTTPError, httpx.InvalidURL, Refused) as error:
            raise Undelivered(reason(error)) from None
        if not response.is_success:
            wait = response.headers.get("Retry-After", "")[:9]
            failure = Rejected if response.status_code in _NEVER else Undelivered
            hint = ", and redirects are not followed" if response.is_redirect else ""
            raise failure(f"it answered {response.status_code}{hint}", int(wait) if wait.isdecimal() else 0)

    def close(self) -> None:
        if self._client:
            self._client.close()
