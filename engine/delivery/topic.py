"""One MQTT message for each result, at QoS 1."""

from __future__ import annotations

import logging
import queue
import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import TYPE_CHECKING
from urllib.parse import unquote, urlsplit

from paho.mqtt.client import Client
from paho.mqtt.enums import MQTTProtocolVersion as Version
from paho.mqtt.reasoncodes import ReasonCode

from ..errors import InputError, Refused
from ..mqtt import Broker
from ..results import Result
from ..urls import HIDDEN
from .home_assistant import Discovery, Message
from .sender import Rejected, Undelivered, body

if TYPE_CHECKING:
    from ..guarded.guard import Guard

TIMEOUT = 15  # seconds
_TOPIC = re.compile(r"[^$+#][^+#]{0,500}")


class _Denied(Undelivered):
    """The broker has refused a message, and the connection stands."""


class _Misunderstood(Undelivered):
    """As a broker answers a version of MQTT that it does not have."""


class Topic:
    def __init__(self, url: str, guard: Guard | None) -> None:
        self._broker, self._guard = Broker.parse(url), guard
        self._topic, options = self._broker.topic or "scenewatch", urlsplit(url).query
        if options and not re.fullmatch(r"discovery=[^&]+", options):
            raise InputError(
                "an MQTT destination can have only discovery=PREFIX or discovery=off after its ?"
            )
        if self._broker.user == HIDDEN:
            raise InputError(
                "this is a broker's URL as it is shown, without its password; give the whole URL"
            )
        prefix = unquote(options.partition("=")[2]) or "homeassistant"
        if not all(_TOPIC.fullmatch(name) and name.isprintable() for name in (self._topic, prefix)):
            raise InputError("a topic to send to must be short, with no + or #, and no $ at its start")
        self._discovery = None if prefix == "off" else Discovery(prefix, self._topic)
        self._client: Client | None = None
        self._answers: queue.SimpleQueue[ReasonCode | None] = queue.SimpleQueue()  # None is a hang-up
        self._largest: float = 0  # of a message, in bytes
        self._has_warned = False

    def announce(self, queries: Collection[str]) -> None:
        if not (self._client and self._client.is_connected()):
            try:
                self._connect(Version.MQTTv5)  # in which a broker says when it refuses a message
            except _Misunderstood:
                self._connect(Version.MQTTv311)
        if self._discovery:
            self._tell(self._discovery.changes(queries))

    def send(self, result: Result) -> None:
        self._publish(Message(self._topic, body(result.as_dict())))
        if self._discovery:
            with suppress(Undelivered):  # the result itself has arrived
                self._tell(self._discovery.states(result))

    def close(self) -> None:
        if self._discovery:
            with suppress(Undelivered):
                self._publish(Message(self._discovery.availability, b"offline", retain=True))
        self._hang_up()

    def _connect(self, version: Version) -> None:
        self._hang_up()
        client = self._broker.client(self._guard, reconnecting=False, version=version)
        answers = self._answers = queue.SimpleQueue()

        def connected(
            _client: Client, _data: object, _flags: object, code: ReasonCode, limits: object
        ) -> None:
            self._largest = getattr(limits, "MaximumPacketSize", 1 << 28)
            answers.put(code)

        client.on_connect = connected
        client.on_publish = lambda _client, _data, _number, code, _more: answers.put(code)
        client.on_disconnect = lambda *_: answers.put(None)
        if self._discovery:
            client.will_set(self._discovery.availability, b"offline", qos=1, retain=True)
        try:
            client.connect(self._broker.host, self._broker.port)
        except (OSError, ValueError, Refused) as error:
            raise Undelivered(str(error)) from None
        self._client = client
        client.loop_start()
        if (code := self._answer(hang_up=_Misunderstood)).is_failure:
            self._hang_up()
            if self._discovery and code.getName() == "Retain not supported":  # as our last will is
                self._warn("the broker retains no messages")
                self._discovery = None
                return self._connect(version)
            failure = _Misunderstood if code.getName() == "Unsupported protocol version" else Undelivered
            raise failure(f"the broker refused the connection: {code}")
        if self._discovery:
            self._tell(self._discovery.greeting())

    def _tell(self, messages: Iterable[Message]) -> None:
        """A broker that keeps us out of Home Assistant's topics still gets the results."""
        for message in messages:
            try:
                self._publish(message)
            except (_Denied, Rejected) as error:
                self._warn(str(error))

    def _warn(self, reason: str) -> None:
        if not self._has_warned:
            log = logging.getLogger("scenewatch")
            log.warning("Home Assistant's discovery at %s fails: %s", self._broker.host, reason)
        self._has_warned = True

    def _publish(self, message: Message) -> None:
        if not (self._client and self._client.is_connected()):
            raise Undelivered("the broker hung up")
        if len(message.payload) + len(message.topic.encode()) + 16 > self._largest:
            raise Rejected("it is larger than the broker allows")
        self._client.publish(message.topic, message.payload, qos=1, retain=message.retain)
        if (code := self._answer()).is_failure:
            raise _Denied(f"the broker refused the message: {code}")

    def _answer(self, hang_up: type[Undelivered] = Undelivered) -> ReasonCode:
        try:
            if (code := self._answers.get(timeout=TIMEOUT)) is not None:
                return code
            failure = hang_up("the broker hung up")
        except queue.Empty:
            failure = Undelivered("the broker did not answer in time")
        self._hang_up()
        raise failure

    def _hang_up(self) -> None:
        if client := self._client:
            self._client = None
            client.disconnect()
            client.loop_stop()
