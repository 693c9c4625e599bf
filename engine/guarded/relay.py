"""Stands between FFmpeg and an RTSP or RTMP server.

Left to itself, FFmpeg would look the host up again, obey any redirect and take any certificate.
"""

from __future__ import annotations

import re
import selectors
import socket
import ssl
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from ..errors import InputError, Refused
from .network import place

if TYPE_CHECKING:
    from .guard import Guard

_REDIRECT = re.compile(rb"(?im)^location:[ \t]*(rtsps?://[!-~]{1,1000})\r?\n")  # FFmpeg cuts long ones short
_MOST_SOCKETS = 24  # a stream takes three, and as many for each redirect


class Relay:
    """Gives a loopback URL in the place of a real one. What goes wrong leaves its `failure` here."""

    def __init__(self, guard: Guard | None, timeout: float | None, verify: bool) -> None:
        self._connect = guard.connect if guard else _connect
        self._timeout, self._verify = timeout, verify
        self._sockets: list[socket.socket] = []
        self._is_closed = False
        self.failure: Exception | None = None

    def through(self, url: str) -> str:
        server, parts = place(url), urlsplit(url)
        listener = self._keep(socket.create_server(("127.0.0.1", 0)))
        self._spawn(self._accept, listener, parts.scheme, *server)
        account = parts.netloc[: parts.netloc.rfind("@") + 1]
        rest = url.partition("://")[2].removeprefix(parts.netloc)
        return f"{parts.scheme.removesuffix('s')}://{account}127.0.0.1:{listener.getsockname()[1]}{rest}"

    def close(self) -> None:
        self._is_closed = True
        for each in self._sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)  # which wakes the thread that waits on it, to close it

    def _accept(self, listener: socket.socket, scheme: str, host: str, port: int) -> None:
        with selectors.DefaultSelector() as selector:
            selector.register(listener, selectors.EVENT_READ)
            while not self._is_closed:
                if selector.select(1) and not self._is_closed:  # not every system wakes a listener
                    self._spawn(self._join, self._keep(listener.accept()[0]), scheme, host, port)

    def _join(self, near: socket.socket, scheme: str, host: str, port: int) -> None:
        far = self._connect(host, port, self._timeout)
        if scheme.endswith("s"):
            context = ssl.create_default_context()
            if not self._verify:
                context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
            far = context.wrap_socket(far, server_hostname=host)
        with self._keep(far), suppress(OSError):
            far.setblocking(False)  # TLS may have read something, and yet have nothing to give
            self._pass_on(near, far, may_redirect=scheme.startswith("rtsp"))

    def _pass_on(self, near: socket.socket, far: socket.socket, may_redirect: bool) -> None:
        seen = b""
        with selectors.DefaultSelector() as selector:
            selector.register(near, selectors.EVENT_READ, far)
            selector.register(far, selectors.EVENT_READ, near)
            while True:
                for ready, _ in selector.select():
                    try:
                        data = (near if ready.data is far else far).recv(1 << 16)
                    except (ssl.SSLWantReadError, BlockingIOError):
                        continue
                    if not data:
                        return
                    if ready.data is far:
                        may_redirect &= not data.startswith(b"PLAY ")
                    elif may_redirect:
                        data, seen = self._redirected(data, seen)
                    ready.data.sendall(data)

    def _redirected(self, answer: bytes, seen: bytes) -> tuple[bytes, bytes]:
        """A plain redirect is sent through the relay too. Nothing else that could be one gets by."""
        answer = re.sub(rb"(?i)(content-)location:", rb"\1position:", answer)  # which FFmpeg ignores
        # FFmpeg drops a carriage return anywhere, and a header may come in pieces.
        seen = seen[-16:] + _REDIRECT.sub(rb"\1\n", answer).replace(b"\r", b"").lower()
        if b"location:" in seen:
            raise Refused("the server redirects to something other than a plain RTSP URL")
        return _REDIRECT.sub(
            lambda to: f"Location: {self.through(to[1].decode())}\r\n".encode(), answer
        ), seen

    def _keep(self, connection: socket.socket) -> socket.socket:
        self._sockets.append(connection)
        if self._is_closed or len(self._sockets) > _MOST_SOCKETS:
            connection.close()
            raise Refused("the server redirects too often")
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return connection

    def _spawn(self, work: Callable[..., None], own: socket.socket, *arguments: object) -> None:
        def run() -> None:
            with own:
                try:
                    work(own, *arguments)
                except (OSError, InputError, Refused) as error:
                    self.failure = error

        threading.Thread(target=run, name="relay", daemon=True).start()


def _connect(host: str, port: int, timeout: float | None) -> socket.socket:
    return socket.create_connection((host, port), timeout)
