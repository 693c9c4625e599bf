"""How the stages follow the head's plan: which worker gets a message, and when a file gives way."""

from __future__ import annotations

import time
from contextlib import suppress

import orjson

from ..errors import Unavailable
from .ledger import Ledger
from .stages import Desk

ROUTES = "routes"  # a table: for each placed feed, each worker's share of it
SCALING, SLOW_FILES = "scaling", "slow files"  # a table, and its key: until when, in Unix seconds

_FRESH = 0.5  # seconds
_PAUSE = 3.0  # seconds between a file's batches, while it gives way


class Router:
    """Of one feed. It goes round its workers in their shares. None is the queue that all of them share."""

    def __init__(self, ledger: Ledger, feed: str) -> None:
        self._ledger, self._feed, self._read_at = ledger, feed, -_FRESH
        self._shares: dict[str, float] = {}
        self._owed: dict[str, float] = {}
        self._members: set[str] | None = None

    def worker_for(self, looks: float) -> str | None:
        self._refresh()
        if not (total := sum(self._shares.values())):
            return None
        self._owed = {w: self._owed.get(w, 0) + looks * share / total for w, share in self._shares.items()}
        worker = max(self._owed, key=self._owed.__getitem__)
        self._owed[worker] -= looks
        return worker

    def is_lost(self, worker: str | None) -> bool:
        if worker is None:
            return False
        self._refresh()
        return self._members is not None and worker not in self._members

    def _refresh(self) -> None:
        """It looks for itself who is there, as the head may be down too."""
        if time.monotonic() > self._read_at + _FRESH:
            self._read_at = time.monotonic()
            with suppress(Unavailable):
                shares = orjson.loads(self._ledger.get(ROUTES, self._feed) or b"{}")
                self._members = members = set(self._ledger.members())
                self._shares = {worker: share for worker, share in shares.items() if worker in members}


def give_way(desk: Desk) -> None:
    """For a file's reader, between batches."""
    if time.time() < float(desk.get(SCALING, SLOW_FILES) or 0):
        desk.leaving.wait(_PAUSE)
