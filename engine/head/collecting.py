"""Moves results from the ledger into the event store, which drops any that come twice."""

from __future__ import annotations

import threading
import time
from collections import deque

from ..archive.event_store import EventStore
from ..service.ledger import Change, Ledger
from ..service.watches import RESULTS, answered

_AT_ONCE = 200  # entries
_RECENT = 60  # seconds
_FEWEST, _MOST = 20, 5000  # delays


class Collector:
    def __init__(self, ledger: Ledger, events: EventStore) -> None:
        self._ledger, self._events, self._lock = ledger, events, threading.Lock()
        self._delays: deque[tuple[float, float]] = deque(maxlen=_MOST)  # when stored, and after how long

    def delays(self) -> list[float]:
        """Seconds from being settled to being stored, of the latest results."""
        kept, since = list(self._delays.copy()), time.time() - _RECENT
        return [delay for _, delay in max([d for d in kept if d[0] > since], kept[-_FEWEST:], key=len)]

    def collect(self) -> bool:
        """Says whether there may be more."""
        with self._lock:
            if not (entries := self._ledger.read(RESULTS, 0, _AT_ONCE)):
                return False
            found = [answered(entry) for _, entry in entries]
            if self._events.add(result for _, results in found for result in results):
                now = time.time()
                self._delays += [(now, max(now - settled, 0)) for settled, _ in found]
            self._ledger.commit(Change().trim(RESULTS, entries[-1][0]))
            return len(entries) == _AT_ONCE
