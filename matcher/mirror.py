"""Keeps the store's copy of a graph. It can be made again at any time, so it is no part of the state."""

from __future__ import annotations

import secrets
from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any

import numpy as np

from ..extractors.observations import Flags, Ints
from ..grammar.checked import Nodes, Sorts
from ..grammar.vocabulary import Kind, fold
from .claims import Claim, clear_graph
from .compiler import Program
from .elements import key_text, kind_of
from .store import Store, StoreError, StoreUnavailable
from .stretch import NO_VARIANT, Stretch
from .table import Table, changes, ints

_CHUNK = 5000  # rows in one transaction
# ArcadeDB's index keeps a mark of every node that has had a value, and goes through them all at each
# deletion and look-up. So only this many nodes ever share a `graph`, and a pattern unwinds all the values.
_PART = 128
# Where a pattern cannot, its nodes share one, and take a new one after this many deletions or their number.
_DELETIONS = 200
_INTERVAL = ("start", "end", "first", "last")
_SHARED = ", ".join(f"{name}: row.{name}" for name in ("key", *_INTERVAL))


class Mirror:
    """An element is written once, and updated once when it ends. Only what some query can match is."""

    def __init__(self, store: Store, sorts: Sorts, programs: Sequence[Program]) -> None:
        self.store = store
        self._sorts = sorts
        # Only these kinds are looked up by `graph`. Other nodes are reached by an edge, or are not needed.
        self._anchors = {kind for program in programs for kind in program.rows.anchors}
        self._unsplit = {kind for program in programs for kind in program.rows.unsplit}
        self._indexed: list[Kind] = []
        self._retiring: Future[None] | None = None
        self.nodes_written = self.edges_written = 0
        self._begin()

    def _begin(self) -> None:
        self.name = secrets.token_hex(8)  # keeps runs apart in a store that has one database
        self.graph, self._deleted = self.name, 0  # what its nodes have as `graph`, and how many have gone
        self.parts: list[str] = []  # every value of `graph` that its nodes have
        self._claim = Claim(self.store, self.name)
        self._written = Table(key=ints(), tail=ints(), end=ints(), mixed=ints())
        self._stretch: int | None = None

    def _check_claim(self, stretch: Stretch) -> None:
        """What has been read of a graph that may have been cleared cannot be trusted."""
        if self._stretch == stretch.base and self._claim.has_lapsed:
            raise StoreUnavailable("the run was suspended for a day, so the store may have dropped its graph")

    def show(self, stretch: Stretch) -> None:
        self._check_claim(stretch)
        if self._stretch == stretch.base:
            return
        if self._claim.has_lapsed:
            self.clear()
            self._begin()
        self._claim.renew()
        if not self._indexed:
            self._indexed = sorted({sort.kind for sort in self._sorts if isinstance(sort, Nodes)})
            for kind in self._indexed:
                self.store.index(kind, "graph")
                self.store.index(kind, "uid")
        wanted = stretch.elements.take(stretch.select_any(self._sorts))
        is_edge = wanted["variant"] != NO_VARIANT
        is_reached = np.isin(wanted["key"], [wanted["tail"][is_edge], wanted["head"][is_edge]])
        wanted = wanted.take(is_edge | is_reached | _is_of(self._anchors, wanted))
        nodes = map(stretch.nodes.get, wanted["key"].tolist())
        wanted["mixed"] = ints(bool(node and node.later_labels) for node in nodes)
        _, kept, before = np.intersect1d(wanted["key"], self._written["key"], True, return_indices=True)
        changed = np.any(
            [wanted[name][kept] != self._written[name][before] for name in ("end", "mixed")], axis=0
        )
        gone = self._written.take(np.delete(np.arange(len(self._written)), before))
        statements = [
            *self._revised(gone, wanted.take(kept[changed])),
            *self._renamed(gone, wanted.take(kept)),
            *self._created(wanted.take(np.delete(np.arange(len(wanted)), kept)), stretch),
        ]
        self._wait()
        self._write(statements)
        self._written, self._stretch = wanted, stretch.base
        split = wanted["key"][_is_of(self._anchors - self._unsplit, wanted)]
        self.parts = [*map(self._part, split[changes(split // _PART)].tolist())]
        self.parts += [self.graph] * bool(self._unsplit)

    def retire(self, stretch: Stretch) -> None:
        """If a stretch leaves much behind, the store deletes it while the next one is being built."""
        self._check_claim(stretch)
        past = stretch.elements["key"][stretch.elements["until"] < stretch.base + len(stretch)]
        if len(past) >= _DELETIONS and (is_past := np.isin(self._written["key"], past)).any():
            self._wait()
            gone, self._written = self._written.take(is_past), self._written.take(~is_past)
            self._deleted += int(_is_of(self._unsplit, gone).sum())
            pool = ThreadPoolExecutor(1, "scenewatch-mirror")
            self._retiring = pool.submit(self._write, [*self._revised(gone, gone.take(ints()))])
            pool.shutdown(wait=False)

    def _wait(self) -> None:
        retiring, self._retiring = self._retiring, None
        if retiring:
            retiring.result()

    def _write(self, statements: list[tuple[str, list[Any]]]) -> None:
        transaction, size = [], 0
        for text, rows in statements:
            for start in range(0, len(rows), _CHUNK):
                if size >= _CHUNK:
                    self.store.write(transaction)
                    transaction, size = [], 0
                chunk = rows[start : start + _CHUNK]
                transaction.append((text, {"graph": self.graph, "rows": chunk}))
                size += len(chunk)
        if transaction:
            self.store.write(transaction)

    def clear(self) -> None:
        with suppress(StoreError):
            self._wait()
        clear_graph(self.store, self.name, self._indexed)

    def _revised(self, gone: Table, changed: Table) -> Iterator[tuple[str, list[Any]]]:
        """Edges are reached through their first node, which is visited once for all of them."""
        edges: dict[int, dict[str, list[int]]] = defaultdict(dict)
        nodes: dict[int, list[int]] = {}
        for table, values in ((gone, ()), (changed, ("end", "last", "mixed"))):
            for key, tail, *change in zip(
                *(table[n].tolist() for n in ("key", "tail", *values)), strict=True
            ):
                if key == tail:
                    nodes[key] = change
                else:
                    edges[tail][key_text(key)] = change
        for kind, tails in _by_kind(ints(edges)):
            for wanted, action in ((True, "SET r.end = change[0], r.last = change[1]"), (False, "DELETE r")):
                rows = [
                    {"uid": self._uid(tail), "edges": some}
                    for tail in tails
                    if (
                        some := {key: change for key, change in edges[tail].items() if bool(change) == wanted}
                    )
                    and nodes.get(tail) != []
                ]
                yield (
                    f"UNWIND $rows AS row MATCH (:{kind} {{uid: row.uid}})-[r]->() "
                    f"WITH r, row.edges[r.key] AS change WHERE change IS NOT NULL {action}",
                    rows,
                )
        for kind, keys in _by_kind(ints(nodes)):
            find = f"UNWIND $rows AS row MATCH (n:{kind} {{uid: row[0]}})"
            # ArcadeDB looks for each edge in its line's or zone's list, from the newest.
            yield f"{find} DETACH DELETE n", [[self._uid(key)] for key in keys[::-1] if not nodes[key]]
            yield (
                f"{find} SET n.end = row[1], n.last = row[2], n.mixed = row[3] = 1",
                [[self._uid(key), *nodes[key]] for key in keys if nodes[key]],
            )

    def _renamed(self, gone: Table, kept: Table) -> Iterator[tuple[str, list[Any]]]:
        staying = kept["key"][_is_of(self._unsplit, kept)]
        self._deleted += int(_is_of(self._unsplit, gone).sum())
        if self._deleted >= max(_DELETIONS, len(staying)):
            self.graph, self._deleted = secrets.token_hex(8), 0
            for kind, keys in _by_kind(staying):
                find = f"UNWIND $rows AS uid MATCH (n:{kind} {{uid: uid}})"
                yield f"{find} SET n.graph = $graph", [*map(self._uid, keys)]

    def _created(self, new: Table, stretch: Stretch) -> Iterator[tuple[str, list[Any]]]:
        names = {variant: relation.name for relation, variant in stretch.variants.items()}
        nodes, edges = defaultdict(list), defaultdict(list)
        columns = (new[name].tolist() for name in ("key", "variant", "tail", "head", *_INTERVAL))
        for key, variant, tail, head, start, end, first, last in zip(*columns, strict=True):
            row = {"key": key_text(key), "start": start, "end": end, "first": first, "last": last}
            if variant == NO_VARIANT:
                node = stretch.nodes[key]
                row |= {"uid": self._uid(key), "label": fold(node.label), "mixed": bool(node.later_labels)}
                if node.kind in self._anchors:
                    row["graph"] = self.graph if node.kind in self._unsplit else self._part(key)
                nodes[node.kind].append(row | {"name": node.name or ""})
            else:
                ends = stretch.nodes[tail].kind, stretch.nodes[head].kind
                edges[variant, *ends].append(row | {"tail": self._uid(tail), "head": self._uid(head)})
        self.nodes_written += sum(map(len, nodes.values()))
        self.edges_written += sum(map(len, edges.values()))
        for kind, rows in nodes.items():
            own = "uid: row.uid, label: row.label, mixed: row.mixed, name: row.name"
            own += ", graph: row.graph" * (kind in self._anchors)
            yield (
                f"UNWIND $rows AS row CREATE (:{kind} {{kind: '{kind}', {_SHARED}, {own}}})",
                rows,
            )
        for (variant, tail_kind, head_kind), rows in edges.items():
            yield (
                f"UNWIND $rows AS row MATCH (a:{tail_kind} {{uid: row.tail}}) "
                f"MATCH (b:{head_kind} {{uid: row.head}}) "
                f"CREATE (a)-[:`{names[variant]}` {{variant: {variant}, tail: a.key, {_SHARED}}}]->(b)",
                rows,
            )

    def _uid(self, key: int) -> str:
        return self.name + key_text(key)

    def _part(self, key: int) -> str:
        return self._uid(key // _PART)


def _is_of(kinds: Set[Kind], elements: Table) -> Flags:
    return np.array([*(kind in kinds for kind in Kind), False])[kind_of(elements["key"])]


def _by_kind(keys: Ints) -> Iterator[tuple[Kind, list[int]]]:
    kinds = kind_of(keys)
    return ((list(Kind)[code], keys[kinds == code].tolist()) for code in np.unique(kinds).tolist())
