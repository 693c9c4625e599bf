"""A shared store outlives its writers, so each graph in it has a claim, and goes when that has run out."""

from __future__ import annotations

import time
from collections.abc import Iterable
from contextlib import suppress

from ..grammar.vocabulary import Kind
from .store import Store, StoreError

LIFE = 86_400  # seconds, by the store's clock
_RENEWAL = 3600  # seconds
_NODES = 1000  # deleted in one transaction, with their edges


class Claim:
    """On the graph whose nodes' `uid` begin with `name`."""

    def __init__(self, store: Store, name: str) -> None:
        self._store, self._name = store, name
        self._renewed: float | None = None

    @property
    def has_lapsed(self) -> bool:
        """It says so well before anyone else may take the graph away."""
        return self._age > LIFE - _RENEWAL

    def renew(self) -> None:
        """Call it before writing. Now and then it also clears the graphs that others have left."""
        if not self._store.is_shared or (self._renewed is not None and self._age < _RENEWAL):
            return
        now, renewal = time.time(), "MERGE (c:GraphClaim {name: $name}) SET c.renewed = timestamp()"
        self._store.write([(renewal, {"name": self._name})])
        self._renewed = now
        with suppress(StoreError):  # whoever comes next will try again
            left = "MATCH (c:GraphClaim) WHERE c.renewed < timestamp() - $life RETURN c.name"
            for (name,) in self._store.read(left, {"life": LIFE * 1000}):
                clear_graph(self._store, name)

    @property
    def _age(self) -> float:
        # The monotonic clock would stand still while the machine is asleep.
        return 0 if self._renewed is None else abs(time.time() - self._renewed)


def clear_graph(store: Store, name: str, kinds: Iterable[Kind] = Kind) -> None:
    """In pieces, as a large one would take longer than a transaction may. Its claim goes last."""
    for kind in kinds:
        rows = store.read(f"MATCH (n:{kind}) WHERE n.uid STARTS WITH $name RETURN n.uid", {"name": name})
        deletion = f"UNWIND $rows AS row MATCH (n:{kind} {{uid: row[0]}}) DETACH DELETE n"
        for start in range(0, len(rows), _NODES):
            store.write([(deletion, {"rows": rows[start : start + _NODES]})])
    if store.is_shared:
        store.write([("MATCH (c:GraphClaim {name: $name}) DELETE c", {"name": name})])
