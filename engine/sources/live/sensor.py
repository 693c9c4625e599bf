"""An MQTT topic as a sensor: each message is a reading, timed by its arrival."""

from __future__ import annotations

import logging
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

import orjson

from ....extractors.observations import SECOND, UNTIL_NEXT, Observations, Reading
from ....grammar.vocabulary import Contents
from ...errors import InputError
from ...mqtt import Broker
from ...urls import redacted
from ...vidwin.needs import Needs
from .receiver import TICK, Receiver
from .source import LiveSource, Reach

if TYPE_CHECKING:
    from paho.mqtt.client import Client, MQTTMessage

    from ...guarded.guard import Guard

_KEEP_ALIVE = 5  # seconds. A broker that has vanished is missed within twice this
_GATHER = 0.02  # seconds between batches, at least
_LARGEST = 1 << 16  # bytes of a message
_MOST_COLUMNS = 200
_MOST_WAITING = 16 << 20  # bytes
_OVERHEAD = 1000  # bytes for each message

_log = logging.getLogger("scenewatch")


class Subscription(Receiver):
    def __init__(self, url: str, guard: Guard | None) -> None:
        super().__init__(url)
        self._broker, self._guard = Broker.parse(url), guard
        if not self._broker.topic:
            raise InputError(f"{redacted(url)}: name a topic, as in mqtt://host/home/kitchen")
        *levels, last = self._broker.topic.split("/")
        if any(level != "+" and {"+", "#"} & set(level) for level in [*levels, "" if last == "#" else last]):
            raise InputError(f"{redacted(url)}: a wildcard is a whole level of the topic, and # the last one")
        self._waiting: list[tuple[int, str, bytes]] = []
        self._bytes = self._next = 0  # the earliest time of the next reading
        self._connected: list[list[int]] = []  # from when until when
        self._is_shedding = self._has_warned = False

    def take(self, since: int) -> Observations:
        """Waits a little for a message, and gives what has happened up to now."""
        with self.changed:
            self.changed.wait_for(lambda: self._waiting or self.is_closed, TICK)
            end = self._next = max(self.clock.now(), self._next, since + 1)
            came, shed, self._waiting, self._bytes = self._waiting, self._is_shedding, [], 0
            edges = [since, *(min(max(time, since), end) for span in self._connected for time in span), end]
            self._connected, self._is_shedding = [span for span in self._connected if span[1] > end], False
        readings = [Reading(max(time, since), UNTIL_NEXT, columns(topic, text)) for time, topic, text in came]
        outages = [(a, b) for a, b in zip(edges[::2], edges[1::2], strict=True) if a < b]
        return Observations(end, readings=readings, outages=outages, shed=shed)

    def _receive(self) -> None:
        broker, began = self._broker, self.clock.now()
        client = broker.client(None if self._guard and self._guard.trusts(self.location) else self._guard)

        def connected(client: Client, _data: Any, _flags: Any, answer: Any, _properties: Any) -> None:
            if answer.is_failure:
                raise OSError(f"the broker answered '{answer}'; check the user and the password")
            client.subscribe(broker.topic)

        def subscribed(
            _client: Client, _data: Any, _id: int, answers: Sequence[Any], _properties: Any
        ) -> None:
            if answers[0].is_failure:
                raise OSError("the broker does not allow this topic")
            self._subscribed()

        client.on_connect, client.on_subscribe, client.on_message = connected, subscribed, self._keep
        try:
            client.connect(broker.host, broker.port, _KEEP_ALIVE)
            while not self.is_closed:
                if client.loop(TICK):
                    raise OSError("the connection was lost" if self.is_up else "it is not an MQTT broker")
                if not self.is_up and self.clock.now() - began > 2 * _KEEP_ALIVE * SECOND:
                    raise TimeoutError
        finally:
            with self.changed:
                if self._connected:
                    self._connected[-1][1] = min(self._connected[-1][1], max(self.clock.now(), self._next))
            if socket := client.socket():
                client.disconnect()
                socket.close()

    def _subscribed(self) -> None:
        with self.changed:
            if not self.is_up:
                self._next = max(self.clock.now(), self._next)
                self._connected = [*self._connected[-100:], [self._next, UNTIL_NEXT]]
                self._came_up(self._next)

    def _keep(self, _client: Client, _data: Any, message: MQTTMessage) -> None:
        self._subscribed()  # a broker may send before it confirms
        if (size := len(message.payload)) > _LARGEST and not self._has_warned:
            self._has_warned = True
            _log.warning("%s: messages over %d kB are left out", redacted(self.location), _LARGEST >> 10)
        if not 0 < size <= _LARGEST:
            return
        with self.changed:
            self._count()
            if self._bytes > _MOST_WAITING:
                self._is_shedding = True
                return
            time = max(self.clock.now(), self._next)
            self._waiting.append((time, message.topic, bytes(message.payload)))
            self._next, self._bytes = time + 1, self._bytes + size + _OVERHEAD
            self.changed.notify_all()


def columns(topic: str, payload: bytes) -> dict[str, Any]:
    """Nested names are joined by `_`. A bare value is `value`, and is also named as its topic ends."""
    try:
        stated = orjson.loads(payload)
    except orjson.JSONDecodeError:
        stated = _bare(payload.decode(errors="replace").strip())
    if not isinstance(stated, dict):
        stated = {"value": stated, topic.rpartition("/")[2] or "value": stated}
    found: dict[str, Any] = {"topic": topic}
    rest = list(stated.items())
    for name, value in rest:
        if isinstance(value, dict | list):
            parts = value.items() if isinstance(value, dict) else enumerate(value)
            rest += [(f"{name[:200]}_{key}", part) for key, part in parts]
        elif len(found) < _MOST_COLUMNS:
            found[name] = str(value) if isinstance(value, int) and abs(value) >= 2**63 else value
    return found


def _bare(text: str) -> Any:
    """As small devices and Python print them."""
    if text.lower() in ("true", "false", "nan", "none"):
        return {"true": True, "false": False}.get(text.lower())
    try:
        return orjson.loads(text.removeprefix("+"))
    except orjson.JSONDecodeError:
        return text


class LiveSensor(LiveSource[Subscription, Reach]):
    has_frames = False

    def __init__(self, subscription: Subscription, declared: Sequence[str]) -> None:
        super().__init__(subscription)
        self._columns, self.any_column = frozenset({"topic", "value", *declared}), not declared

    def contents(self) -> Contents:
        return Contents(columns=self._columns)

    def beginning(self) -> Reach:
        return Reach()

    def read(self, position: Reach, needs: Needs) -> Iterator[Observations]:
        self._resume(position)
        while position.end is not None and not self.capture.wait(_GATHER):
            batch = self.capture.take(position.end)
            if not self.capture.is_closed:
                position.end = batch.end
                yield batch
