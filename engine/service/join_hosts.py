"""Celery workers as the hosts of a watch's joins. Parcels and pairs go through the ledger."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from ..diffusion.diffuser import Answers, HostLost, complete
from ..diffusion.host import Found, Host, Parcel
from ..errors import Unavailable
from ..packing import pack, unpack
from .ledger import Change, Ledger
from .stages import WORK, Desk
from .watches import pairs_log, parcels_log

# Seconds.
_PATIENCE = 4.0  # before a task is sent again
_STUCK = 30.0  # after which another worker that is there but does not answer is left out,
_SHUNNED = 300.0  # for this long

_ALL = 100_000
_HOST = Host()


def join(ledger: Ledger, stage: str, number: int) -> None:
    """The task. It does no harm if it comes twice, late, or to another worker."""
    with suppress(Unavailable):
        entries = ledger.read(parcels_log(stage), number - 1, 1)
        if entries and entries[0][0] == number:
            found = _HOST.take(unpack(entries[0][1]))
            if ledger.get(WORK, stage):  # nobody would clear the log of a watch that has gone
                ledger.commit(Change().append(pairs_log(stage), pack((number, found))))


@dataclass
class _Errand:
    worker: str
    since: float
    due: float = 0  # when to send its task
    is_done: bool = False
    found: Found | None = None


class Workers:
    """It never waits: the stage is woken when its log of pairs grows."""

    def __init__(self, desk: Desk, ask: Callable[[str, str, int], None]) -> None:
        """`ask(worker, stage, number)` has that worker run `join`."""
        self._desk, self._ask = desk, ask
        self._parcels, self._pairs = parcels_log(desk.name), pairs_log(desk.name)
        self._sent = desk.patiently(desk.ledger.last, self._parcels)
        self._heard = desk.patiently(desk.ledger.last, self._pairs)
        self._errands: dict[int, _Errand] = {}
        self._shunned: dict[str, float] = {}

    def names(self) -> Sequence[str]:
        now, members = time.monotonic(), self._desk.patiently(self._desk.ledger.members)
        self._shunned = {name: until for name, until in self._shunned.items() if now < until}
        workers = {name for name, facts in members.items() if facts["role"] == "worker"}
        return sorted(workers - self._shunned.keys()) or [self._desk.lease.holder]

    def send(self, parcels: Mapping[str, Parcel]) -> Answers:
        if not parcels:
            return list
        change = Change().trim(self._parcels, min(self._errands, default=self._sent + 1) - 1)
        for parcel in parcels.values():
            change.append(self._parcels, pack(parcel))
        self._desk.commit(change.trim(self._pairs, self._heard))
        errands = {self._sent + n: _Errand(name, time.monotonic()) for n, name in enumerate(parcels, 1)}
        self._errands |= errands
        self._sent += len(errands)
        return lambda: self._answers(errands)

    def _answers(self, errands: dict[int, _Errand]) -> list[Found] | None:
        for self._heard, entry in self._desk.read(self._pairs, self._heard, _ALL):  # noqa: B020
            number, found = unpack(entry)
            if (errand := self._errands.get(number)) and not errand.is_done:
                errand.is_done, errand.found = True, found
        waiting = {number: errand for number, errand in errands.items() if not errand.is_done}
        if waiting and self._pursue(waiting):
            return None
        for number in errands:
            del self._errands[number]
        if waiting:
            raise HostLost
        return complete([errand.found for errand in errands.values()])

    def _pursue(self, waiting: dict[int, _Errand]) -> bool:
        """False if one will not be answered."""
        now, names = time.monotonic(), self.names()
        for number, errand in waiting.items():
            if errand.worker not in names:
                return False
            if now > errand.since + _STUCK and errand.worker != self._desk.lease.holder:
                self._shunned[errand.worker] = now + _SHUNNED
                return False
            if now >= errand.due:
                self._ask(errand.worker, self._desk.name, number)
                errand.due = now + min(max(_PATIENCE, now - errand.since), _STUCK)
        return True
