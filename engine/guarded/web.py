"""HTTP within the guard's rules. Every connection is judged, whatever redirect or playlist led to it."""

from __future__ import annotations

import io
import logging
import socket
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from typing import TYPE_CHECKING, Any

import httpcore
import httpx

from ..errors import InputError, Refused
from .network import place

if TYPE_CHECKING:
    from .guard import Guard


class _Judged(httpcore.SyncBackend):
    def __init__(self, guard: Guard) -> None:
        self._guard = guard

    def connect_tcp(self, host: str, port: int, *arguments: Any, **options: Any) -> httpcore.NetworkStream:
        try:
            *others, last = self._guard.addresses(host, port)
        except socket.gaierror as error:
            raise httpcore.ConnectError(error) from error
        for address in others:
            with suppress(httpcore.ConnectError, httpcore.ConnectTimeout):
                return super().connect_tcp(address, port, *arguments, **options)
        return super().connect_tcp(last, port, *arguments, **options)


class _GuardedTransport(httpx.HTTPTransport):
    """It goes through no proxy, which would look the host up again."""

    def __init__(self, guard: Guard, verify: bool) -> None:
        context = httpx.create_ssl_context(verify)
        super().__init__(verify=context)
        self._pool = httpcore.ConnectionPool(context, keepalive_expiry=30, network_backend=_Judged(guard))


def web_client(guard: Guard | None, timeout: float | None, verify: bool = True) -> httpx.Client:
    # It would log each URL, with whatever secret is in it.
    logging.getLogger("httpx").setLevel(logging.WARNING)
    return httpx.Client(
        transport=_GuardedTransport(guard, verify) if guard else None,
        verify=verify,
        headers={"User-Agent": "scenewatch", "Accept-Encoding": "identity"},
        timeout=timeout,
        max_redirects=8,
        event_hooks={"response": [_drop_unwanted_body]},
    )


def _drop_unwanted_body(response: httpx.Response) -> None:
    """That of a redirect or a challenge would be read into memory, though it may have no end."""
    if not response.is_success and isinstance(response.stream, httpx.SyncByteStream):
        response.stream.close()
        response.stream = httpx.ByteStream(b"")


def web_url(url: str) -> httpx.URL:
    place(url)
    try:
        return httpx.URL(url)
    except (httpx.InvalidURL, ValueError):
        raise InputError("the URL's host is not a valid name or address") from None


def reason(error: Exception) -> str:
    """In words that hold no URL."""
    if isinstance(error, httpx.TimeoutException):
        return "it did not answer in time"
    if isinstance(error, httpx.ProtocolError):
        return "it gave no HTTP answer"  # and what it did give is not for the API's users to read
    return str(error) or type(error).__name__


class Site:
    """Fetches a stream, and whatever its playlists name, for FFmpeg.

    An exception cannot pass through FFmpeg, so what fails reads as empty and leaves its `failure` here.
    """

    def __init__(self, url: str, guard: Guard | None, timeout: float | None, verify: bool = True) -> None:
        self._url = web_url(url)
        self._auth: httpx.Auth = httpx.Auth()
        self._client = web_client(guard, timeout, verify)
        self._client.follow_redirects = True
        self.failure: Exception | None = None

    def open(self, url: str, _flags: int = 0, options: Mapping[str, str] | None = None) -> Download:
        start, end = (int((options or {}).get(key) or 0) for key in ("offset", "end_offset"))
        return Download(self, url, start, end)

    def get(self, url: str, start: int, end: int) -> httpx.Response | None:
        try:
            if not url.lower().startswith(("http://", "https://")):
                raise Refused("the playlist is encrypted, or names something other than an HTTP URL")
            headers = {"Range": f"bytes={start}-{end - 1 if end else ''}"} if start or end else {}
            response = self._signed_in(httpx.URL(url).copy_with(userinfo=b""), headers)
            if response.is_success and (response.status_code == 206 or not start):
                return response
            response.close()
            raise OSError(f"the server answered {response.status_code}")
        except (OSError, Refused, ValueError, httpx.HTTPError, httpx.InvalidURL) as error:
            self.fail(error)
            return None

    def fail(self, error: Exception) -> None:
        self.failure = error if isinstance(error, Refused) else OSError(reason(error))

    def close(self) -> None:
        self._client.close()

    def _signed_in(self, url: httpx.URL, headers: dict[str, str]) -> httpx.Response:
        """The password goes to the source's own host only, and in the form that it asks for."""
        is_own = (url.scheme, url.netloc) == (self._url.scheme, self._url.netloc)
        request = self._client.build_request("GET", url, headers=headers)
        response = self._client.send(request, stream=True, auth=self._auth if is_own else None)
        if response.status_code != 401 or not (is_own and self._url.userinfo):
            return response
        response.close()
        is_digest = "digest" in response.headers.get("WWW-Authenticate", "").lower()
        self._auth = (httpx.DigestAuth if is_digest else httpx.BasicAuth)(
            self._url.username, self._url.password
        )
        return self._client.send(request, stream=True, auth=self._auth)


@contextmanager
def fetch(url: str, guard: Guard | None, timeout: float | None) -> Iterator[httpx.Response]:
    """A streamed response. Raises Refused or OSError, also while it is being read."""
    with closing(Site(url, None if guard and guard.trusts(url) else guard, timeout)) as site:
        if response := site.get(url, 0, 0):
            try:
                yield response
            except httpx.HTTPError as error:
                site.fail(error)
        if site.failure:
            raise site.failure


class Download:
    """A response as a file. Reading gives what has arrived, and does not wait to fill a buffer."""

    def __init__(self, site: Site, url: str, start: int, end: int) -> None:
        self._site, self._position = site, start
        self._response = response = site.get(url, start, end)
        self._chunks: Iterator[bytes] = response.iter_bytes() if response else iter(())
        self._unread = io.BytesIO()
        self.name = str(response.url) if response else ""  # after redirects, for a playlist's relative URLs
        headers = response.headers if response else {}
        self.is_playlist = "mpegurl" in headers.get("Content-Type", "").lower()
        length = headers.get("Content-Length", "")
        is_whole = headers.get("Accept-Ranges") == "bytes" and length.isdecimal() and not (start or end)
        self._length = int(length) if is_whole else 0

    def read(self, size: int) -> bytes:
        if self._response is None and self._position < self._length:
            self._response = self._site.get(self.name, self._position, 0)
            self._chunks = self._response.iter_bytes() if self._response else iter(())
        if not (data := self._unread.read(size)):
            try:
                self._unread = io.BytesIO(next(self._chunks, b""))
            except httpx.HTTPError as error:
                self._site.fail(error)
            data = self._unread.read(size)
        self._position += len(data)
        return data

    def seekable(self) -> bool:
        return self._length > 0

    def seek(self, offset: int, whence: int) -> int:
        self.close()
        self._position = offset + (0, self._position, self._length)[whence & 3]
        return self._position

    def tell(self) -> int:
        return self._position

    def close(self) -> None:
        if self._response:
            self._response.close()
        self._response, self._chunks, self._unread = None, iter(()), io.BytesIO()
