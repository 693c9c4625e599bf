"""What is sent: FOR, EMIT ONCE, EMIT ON CHANGE and COOLDOWN."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..grammar.model import Query

_FEW = 1000  # used matches are not worth sorting out below this


class Identity(NamedTuple):
    things: frozenset[int]  # keys of nodes and relations, but not of zones and lines
    rest: Hashable


Match = tuple[str, Identity]  # a row's `_o`, and what it is known by


@dataclass
class Emission:
    """One query's memory of what it has found and sent. Windows must come in order."""

    lasting: int
    once: bool
    on_change: bool
    cooldown: int
    ordered: bool  # the same rows in another order are a change
    since: dict[Identity, int] = field(default_factory=dict)  # the matches of the last window
    used: set[Identity] = field(default_factory=set)
    used_for_now: set[Identity] = field(default_factory=set)  # until a window is without them
    last_rows: list[dict[str, Any]] = field(default_factory=list)
    quiet_until: int = 0
    tidy_at: int = 0

    @classmethod
    def of(cls, query: Query) -> Emission:
        once, on_change = query.emit == "once", query.emit == "on change"
        return cls(query.lasting or 0, once, on_change, query.cooldown or 0, bool(query.returns.order))

    def keep(
        self,
        runs: Iterable[tuple[int, int, list[Match]]],
        starts: list[int],
        ends: list[int],
        always_a_row: bool,
    ) -> dict[int, tuple[str, ...]]:
        """The matches that reach RETURN, for each window that has any."""
        kept, quiet_until = {}, self.quiet_until
        for first, stop, matches in runs:
            self.since = {identity: self.since.get(identity, starts[first]) for _, identity in matches}
            self.used_for_now.intersection_update(self.since)
            if self.once:
                rows = {identity: row for row, identity in reversed(matches)}
                matches = [
                    (rows[i], i) for i in self.since if i not in self.used and i not in self.used_for_now
                ]
            waiting = sorted(
                (self.since[identity] + self.lasting, row, identity) for row, identity in matches
            )
            ripe: tuple[str, ...] = ()
            for k in range(first, stop if waiting or (always_a_row and self.cooldown) else first):
                if self.once and ends[k] < quiet_until:
                    continue
                if waiting and waiting[0][0] <= ends[k]:
                    now = [match for match in waiting if match[0] <= ends[k]]
                    waiting, ripe = waiting[len(now) :], (*ripe, *(row for _, row, _ in now))
                    for _, _, identity in now if self.once else ():
                        (self.used if identity.things else self.used_for_now).add(identity)
                if ripe:
                    kept[k] = ripe
                if self.once and (ripe or always_a_row):
                    ripe, quiet_until = (), ends[k] + self.cooldown
        return kept

    def sends(self, end: int, rows: list[dict[str, Any]]) -> bool:
        if end < self.quiet_until or (self._is_unchanged(rows) if self.on_change else not rows):
            return False
        self.quiet_until = end + self.cooldown
        self.last_rows = rows if self.on_change else []
        return True

    def _is_unchanged(self, rows: list[dict[str, Any]]) -> bool:
        if rows == self.last_rows or self.ordered or len(rows) != len(self.last_rows):
            return rows == self.last_rows
        return sorted(rows, key=repr) == sorted(self.last_rows, key=repr)

    def tidy(self, lasting: Callable[[], set[int]]) -> None:
        """Forgets the used matches that can never be found again."""
        if len(self.used) > self.tidy_at:
            keys = lasting()
            self.used = {identity for identity in self.used if identity.things <= keys}
            self.tidy_at = max(_FEW, 2 * len(self.used))
