"""The service's destinations. Each has a thread and cursors of its own, so that none waits for another."""

from __future__ import annotations

import threading
import time
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from ..errors import InputError
from .courier import Courier, DeliveryStatus
from .cursors import Cursors
from .destinations import identity, sender_for
from .signing import own_secret

if TYPE_CHECKING:
    from ..archive.event_store import EventStore
    from ..guarded.guard import Guard

MOST_FOR_A_QUERY, MOST_IN_ALL = 16, 256
_GRACE = 3  # seconds for the deliveries under way, when closing


class Routed(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def to(self) -> Sequence[str]: ...


class Deliveries:
    """`everywhere` is where the operator sends all results. The guard applies to any other destination."""

    def __init__(
        self, events: EventStore, home: Path, everywhere: Sequence[str] = (), guard: Guard | None = None
    ) -> None:
        self.secret = own_secret(home)
        self._events, self._everywhere, self._guard = events, everywhere, guard
        for url in everywhere:
            sender_for(url, lambda: self.secret)
        self._cursors = Cursors(home / "deliveries.sqlite", events.identity)
        self._couriers: dict[str, Courier] = {}
        self._lock = threading.Lock()

    def check(self, to: Sequence[str]) -> None:
        if len(to) > MOST_FOR_A_QUERY:
            raise InputError(f"a query may have at most {MOST_FOR_A_QUERY} destinations")
        if len({*self._couriers, *to}) > MOST_IN_ALL:
            raise InputError(f"the service may have at most {MOST_IN_ALL} destinations")
        for url in to:
            sender_for(url, lambda: self.secret)
            if self._guard and url not in self._everywhere:
                self._guard.url(url)

    def route(self, queries: Iterable[Routed]) -> None:
        """Takes all the queries. A destination that is new to one gets the results that come from now on."""
        urls: dict[tuple[str, str], str] = {}
        for query in queries:
            for url in (*self._everywhere, *query.to):
                urls.setdefault((identity(url), query.name), url)
        with self._lock:
            loads: dict[str, dict[str, int]] = {url: {} for url in (*self._everywhere, *urls.values())}
            for route, cursor in self._cursors.keep(dict.fromkeys(urls, self._events.newest())).items():
                loads[urls[route]][route[1]] = cursor
            for url in self._couriers.keys() - loads:
                self._couriers[url].carry({})
                self._couriers[url].stop()
            self._couriers = {url: self._couriers.get(url) or self._courier(url) for url in loads}
            for url, load in loads.items():
                self._couriers[url].carry(load)

    def delivered(self) -> dict[str, int]:
        """For each query that has destinations, the cursor up to which none is waiting."""
        return self._cursors.slowest()

    def status(self) -> list[DeliveryStatus]:
        return [courier.status() for courier in self._couriers.values()]

    def close(self) -> None:
        with self._lock:
            for courier in self._couriers.values():
                courier.stop()
            deadline = time.monotonic() + _GRACE
            for courier in self._couriers.values():
                courier.join(deadline - time.monotonic())
            self._cursors.close()

    def _courier(self, url: str) -> Courier:
        sender = sender_for(url, lambda: self.secret, None if url in self._everywhere else self._guard)
        return Courier(url, sender, self._events, self._cursors)
