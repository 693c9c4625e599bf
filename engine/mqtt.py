"""An MQTT broker's URL, and a client for it."""

from __future__ import annotations

import socket
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Self
from urllib.parse import unquote, urlsplit

from .guarded.network import place

if TYPE_CHECKING:
    from paho.mqtt.client import Client

    from .guarded.guard import Guard


@dataclass(frozen=True)
class Broker:
    host: str
    port: int
    topic: str
    is_secure: bool
    user: str | None
    password: str | None = field(repr=False)

    @classmethod
    def parse(cls, url: str) -> Self:
        """Of `mqtt[s]://user:password@host:port/topic`. A `#` is the topic's wildcard."""
        host, port = place(url)
        parts = urlsplit(url, allow_fragments=False)
        user, password = (part and unquote(part) for part in (parts.username, parts.password))
        return cls(host, port, unquote(parts.path.removeprefix("/")), parts.scheme == "mqtts", user, password)

    def client(self, guard: Guard | None = None, *, reconnecting: bool = True, version: int = 4) -> Client:
        """Not yet connected. Version 4 is MQTT 3.1.1."""
        from paho.mqtt.client import Client
        from paho.mqtt.enums import CallbackAPIVersion, MQTTProtocolVersion

        class Guarded(Client):
            def _create_socket_connection(self) -> socket.socket:
                if guard is None:
                    return super()._create_socket_connection()
                return guard.connect(self.host, self.port, self.connect_timeout)

        client = Guarded(
            CallbackAPIVersion.VERSION2,
            protocol=MQTTProtocolVersion(version),
            reconnect_on_failure=reconnecting,
        )
        if self.user:
            client.username_pw_set(self.user, self.password)
        if self.is_secure:
            client.tls_set()
        return client
