"""Home Assistant's MQTT discovery: a device for each query, with an event, and a sensor for each number.

No template is sent, so a user's text can never be run as one.
"""

from __future__ import annotations

import hashlib
import re
import time
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from ..results import Result
from .sender import body

_MOST_SENSORS = 200  # of one query
_SUBSCRIBING = 1.0  # seconds that Home Assistant gets to listen to a new device. It ignores a retained event


class Message(NamedTuple):
    topic: str
    payload: bytes
    retain: bool = False


class Discovery:
    def __init__(self, prefix: str, topic: str) -> None:
        self._prefix, self._topic = prefix, topic
        self.availability = f"{prefix}/device/{_id(topic)}/availability"
        # For each query that has been announced, the sources and the column of each sensor's id.
        self._sensors: dict[str, dict[str, tuple[str, str]]] = {}
        self._heard_from = 0.0

    def greeting(self) -> list[Message]:
        """For a new connection, as the broker may have forgotten what it retained."""
        return [*map(self._device, self._sensors), Message(self.availability, b"online", retain=True)]

    def changes(self, queries: Collection[str]) -> Iterator[Message]:
        """Each counts as made once the next is asked for."""
        for query in self._sensors.keys() - queries:
            for part in ("config", *self._sensors[query]):
                yield Message(f"{self._base(query)}/{part}", b"", retain=True)
            del self._sensors[query]
        for query in set(queries) - self._sensors.keys():
            yield self._device(query)
            self._sensors[query], self._heard_from = {}, time.monotonic() + _SUBSCRIBING

    def states(self, result: Result) -> Iterator[Message]:
        base, known = self._base(result.query), self._sensors.setdefault(result.query, {})
        row = result.rows[0] if len(result.rows) == 1 else {}
        # With any other column, the numbers are of one thing or group among several.
        is_measure = all(value is None or type(value) in (int, float) for value in row.values())
        row, sources = row if is_measure else {}, ", ".join(result.sources)
        sensors = {_id(f"{sources} {column}"): (sources, column) for column in row}
        if sensors.keys() - known and len(known) < _MOST_SENSORS:
            known |= sensors
            yield self._device(result.query)
        for sensor, (owner, column) in known.items():
            if owner == sources:
                # `None` is its unknown. Retained, as Home Assistant may not have subscribed yet.
                yield Message(f"{base}/{sensor}", str(row.get(column)).encode(), retain=True)
        time.sleep(max(self._heard_from - time.monotonic(), 0))
        kind = "result" if result.rows else "cleared"
        yield Message(f"{base}/event", body({"event_type": kind, **result.as_dict()}))

    def _base(self, query: str) -> str:
        return f"{self._prefix}/device/{_id(self._topic, query)}"

    def _device(self, query: str) -> Message:
        base, device = self._base(query), _id(self._topic, query)
        parts: dict[str, dict[str, Any]] = {
            "event": {"platform": "event", "name": None, "event_types": ["result", "cleared"]}
        }
        for sensor, name in self._sensors.get(query, {}).items():
            parts[sensor] = {"platform": "sensor", "name": " ".join(name), "state_class": "measurement"}
        settings = {
            "device": {
                "identifiers": [device],
                "name": query,
                "manufacturer": "scenewatch",
                "model": "Query",
            },
            "origin": {"name": "scenewatch"},
            "availability_topic": self.availability,
            "components": {
                key: part | {"unique_id": f"{device}_{key}", "state_topic": f"{base}/{key}", "qos": 1}
                for key, part in parts.items()
            },
        }
        return Message(f"{base}/config", body(settings), retain=True)


def _id(*names: str) -> str:
    """Only these characters may be in one. The hash keeps apart the names that differ in others."""
    words = re.sub(r"[^A-Za-z0-9]+", "_", "_".join(names))[:60]
    return f"{words}_{hashlib.sha256(ascii(names).encode()).hexdigest()[:8]}"
