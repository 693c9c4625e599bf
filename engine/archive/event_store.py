"""Every result that the service has made, in order of arrival."""

from __future__ import annotations

import json
import math
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain, count
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from ..errors import NotFound
from ..results import Result
from .database import Database
from .records import packed, unpacked
from .selection import Selection, Stored

_TIMES = {"window": "start", "arrival": "arrived"}
_LAST_CURSOR = (1 << 63) - 1
_OVERHEAD = 170  # bytes of indexes and columns for each result
_CHUNK = 2000  # results that are read or deleted at once
_DAY = 86_400
_STEPS = (0.125, 0.25, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21600, 43200)


class EventStore:
    """May be used from several threads of one process."""

    def __init__(self, path: Path, now: Callable[[], float] = time.time) -> None:
        self._database, self._now = Database(path), now
        self._read = self._database.read
        self.identity: str = self._read("SELECT name FROM identity")[0][0]  # whose cursors these are
        self.crowded = frozenset[str]()  # the queries that have lost results early, for lack of room
        self._news = threading.Condition()
        self._listeners: list[Callable[[], object]] = []
        last = "SELECT max(cursor) FROM results WHERE query = queries.query"
        self._newest: dict[str | None, int] = dict(
            self._read(
                f"SELECT name, coalesce(({last}), 0) FROM queries "
                "UNION ALL SELECT NULL, seq FROM sqlite_sequence"
            )
        )

    def add(self, results: Iterable[Result]) -> int:
        """Stores those that it does not have yet, and says how many they were."""
        records = [(result, *packed(result)) for result in results]
        if not records:
            return 0
        added, newest, watches = 0, {}, {}
        with self._database.writing() as writer:
            arrived = self._now()
            for result, line, evidence in records:
                watch = result.query, result.sources, tuple(result.rows[0] if result.rows else ())
                if watch not in watches:
                    watches[watch] = _enter(writer, *watch)
                size = len(line) + len(evidence or b"") + _OVERHEAD
                inserted = writer.execute(
                    "INSERT INTO results SELECT NULL, ?1, ?, ?, ?, ?, ?, ?, ? "
                    "WHERE NOT EXISTS (SELECT 1 FROM results WHERE id = ?1)",
                    (result.id, *watches[watch], result.start, arrived, size, line, evidence),
                )
                if inserted.rowcount:
                    added += 1
                    newest[result.query] = newest[None] = inserted.lastrowid
        with self._news:
            self._newest |= {name: max(cursor, self.newest(name)) for name, cursor in newest.items()}
            self._news.notify_all()
        for listener in self._listeners[:] if added else ():
            listener()
        return added

    def listen(self, listener: Callable[[], object]) -> Callable[[], None]:
        """It is called by whichever thread has added results, until the function that this returns is."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def newest(self, query: str | None = None) -> int:
        """The latest cursor given out. It costs no reading."""
        return self._newest.get(query, 0)

    def after(
        self, query: str | None, cursor: int = 0, limit: int = 1000, wait: float = 0, evidence: bool = False
    ) -> list[Stored]:
        """Oldest first. If there are none, it waits for up to `wait` seconds."""
        of_query = (
            "query = (SELECT query FROM queries WHERE name = ?1)" if query is not None else "?1 IS NULL"
        )
        where, cursor = f"{of_query} AND cursor > ? ORDER BY cursor LIMIT ?", _in_range(cursor)
        seen = max(self.newest(query), cursor)
        if (found := self._select(where, query, cursor, limit, evidence=evidence)) or wait <= 0:
            return found
        with self._news:
            self._news.wait_for(lambda: self.newest(query) > seen or self._database.closed, wait)
        return [] if self._database.closed else self._select(where, query, cursor, limit, evidence=evidence)

    def get(self, id: str) -> Stored:
        if id.isascii() and (found := self._select("id = ?", id, evidence=True)):
            return found[0]
        raise NotFound(f"there is no event {id[:40]!r}")

    def latest(self, selection: Selection, limit: int = 50, before: int | None = None) -> list[Stored]:
        """Newest first, by the selection's clock. `before` is the last cursor of the previous page."""
        past = None
        if before is not None:
            found = self._select("cursor = ?", _in_range(before))
            if not found:  # retention has taken it
                return []
            past = selection.time_of(found[0]), before
        return self._page(selection, limit, past, descending=True)

    def every(self, selection: Selection) -> Iterator[Stored]:
        """Oldest first. No transaction stays open between pages."""
        past = None
        while page := self._page(selection, _CHUNK, past, descending=False):
            yield from page
            past = selection.time_of(page[-1]), page[-1].cursor

    def timeline(self, selection: Selection, buckets: int = 120) -> dict[str, Any]:
        """Each query's results in steps of a round length. An open range ends where the results do."""
        lane, names = self._lanes(selection)
        column, lanes, (since, until) = _TIMES[selection.clock], json.dumps(list(names)), selection.bounds
        within = f"FROM results WHERE {lane} = lane.value AND {column} >= ?1 AND {column} < ?2"
        [(first, last)] = self._read(
            f"SELECT min((SELECT min({column}) {within})), max((SELECT max({column}) {within})) "
            "FROM json_each(?3) AS lane",
            *(since, until, lanes),
        )
        first = first if selection.since is None else since
        last = last if selection.until is None else math.nextafter(until, -math.inf)
        if first is None or last is None or last < first:
            return {"start": first or 0, "step": 1, "counts": {}}
        step, edges = _edges(first, last, buckets)
        cut = [min(max(edge, since), until) for edge in edges]
        counting = f"SELECT count(*) FROM results WHERE {lane} = ?1 AND {column} >= low AND {column} < high"
        pairs = "SELECT json_extract(value, '$[0]') AS low, json_extract(value, '$[1]') AS high"
        spans, counts = json.dumps([cut[k : k + 2] for k in range(len(cut) - 1)]), {}
        for number, name in names.items():
            rows = self._read(f"SELECT ({counting}) FROM ({pairs} FROM json_each(?2))", number, spans)
            counts[name] = [a + b for a, (b,) in zip(counts.get(name, [0] * len(rows)), rows, strict=True)]
        return {"start": edges[0], "step": step, "counts": {k: v for k, v in counts.items() if any(v)}}

    def count_after(self, query: str, cursor: int) -> int:
        of_query = "query = (SELECT query FROM queries WHERE name = ?)"
        return self._read(f"SELECT count(*) FROM results WHERE {of_query} AND cursor > ?", query, cursor)[0][
            0
        ]

    def counts(self) -> dict[str, int]:
        return dict(self._read("SELECT name, count FROM queries WHERE count > 0 ORDER BY name"))

    def columns(self, selection: Selection) -> list[list[str]]:
        """All that the rows of each selected query have ever had."""
        names = set(self._lanes(selection)[1].values())
        rows = self._read("SELECT name, columns FROM queries ORDER BY query")
        return [json.loads(columns) for name, columns in rows if name in names]

    @property
    def size(self) -> int:
        return self._database.size

    def remove(self, query: str) -> None:
        for (number,) in self._read("SELECT query FROM queries WHERE name = ?", query):
            while self._delete(number):
                pass
            with self._database.writing() as writer:
                writer.execute("UPDATE queries SET columns = '[]' WHERE query = ? AND count = 0", (number,))
        self._database.shrink()

    def trim(self, keep_days: float, keep_bytes: float, delivered: Mapping[str, int] = {}) -> int:
        """The biggest query gives way first, so that a noisy one cannot push a rare one's results out.

        A query's results after its cursor in `delivered` do not expire.
        """
        deleted, oldest = 0, self._now() - keep_days * _DAY
        for number, name in self._read("SELECT query, name FROM queries WHERE count > 0"):
            while some := self._delete(number, oldest, delivered.get(name, _LAST_CURSOR)):
                deleted += some
        biggest = "SELECT query, name, count, bytes FROM queries WHERE count > 0 ORDER BY bytes DESC LIMIT 1"
        while (excess := self.size - keep_bytes) > 0 and (found := self._read(biggest)):
            [(number, name, results, size)] = found
            self.crowded |= {name}
            deleted += self._delete(number, most=math.ceil(results * min(excess / size, 0.1)))
        if deleted:
            self._database.shrink()
        return deleted

    def close(self) -> None:
        self._database.close()
        with self._news:
            self._news.notify_all()

    def _select(self, where: str, *parameters: Any, evidence: bool = False) -> list[Stored]:
        sql = (
            f"SELECT cursor, arrived, result, {'evidence' if evidence else 'NULL'} FROM results WHERE {where}"
        )
        return [unpacked(*row) for row in self._read(sql, *parameters)]

    def _lanes(self, selection: Selection) -> tuple[str, dict[int, str]]:
        """The indexed column that a selection goes by, and its values, each with the name of its query."""
        named = "count > 0 AND name = coalesce(?, name)"
        if selection.source is None:
            return "query", dict(
                self._read(f"SELECT query, name FROM queries WHERE {named}", selection.query)
            )
        watches = self._read(
            f"SELECT watch, name FROM watches JOIN queries USING (query), json_each(sources) "
            f"WHERE {named} AND value = ?",
            *(selection.query, selection.source),
        )
        return "watch", dict(watches)

    def _page(
        self, selection: Selection, limit: int, past: tuple[float, int] | None, descending: bool
    ) -> list[Stored]:
        lane, names = self._lanes(selection)
        column, (since, until) = _TIMES[selection.clock], selection.bounds
        way, sign = ("DESC", "<") if descending else ("ASC", ">")
        moment, cursor = past or ((until, 0) if descending else (since, 0))
        if descending:
            until = min(until, math.nextafter(moment, math.inf))
        else:
            since = max(since, moment)
        order = f"ORDER BY {column} {way}, cursor {way}"
        # SQLite leaves each lane's index as soon as a row of it would miss the page.
        cursors = (
            f"SELECT cursor FROM results INDEXED BY {lane}_{column} "
            f"WHERE {lane} IN (SELECT value FROM json_each(?)) AND {column} >= ? AND {column} < ? "
            f"AND ({column} != ? OR cursor {sign} ?) {order} LIMIT ?"
        )
        lanes = json.dumps(list(names))
        return self._select(f"cursor IN ({cursors}) {order}", lanes, since, until, moment, cursor, limit)

    def _delete(
        self, query: int, before: float = math.inf, up_to: int = _LAST_CURSOR, most: int = _CHUNK
    ) -> int:
        # The `+` keeps SQLite to the index of arrivals.
        which = "query = ? AND arrived < ? AND +cursor <= ?"
        oldest = f"SELECT cursor FROM results WHERE {which} ORDER BY arrived LIMIT ?"
        with self._database.writing() as writer:
            sql = f"DELETE FROM results WHERE cursor IN ({oldest})"
            return writer.execute(sql, (query, before, up_to, min(most, _CHUNK))).rowcount


def _enter(
    writer: Connection, name: str, sources: tuple[str, ...], columns: tuple[str, ...]
) -> tuple[int, int]:
    """The numbers of a query and of its watch on these sources."""
    writer.execute("INSERT OR IGNORE INTO queries (name) VALUES (?)", (name,))
    query, known = writer.execute("SELECT query, columns FROM queries WHERE name = ?", (name,)).fetchone()
    columns = tuple(dict.fromkeys([*json.loads(known), *columns]))
    writer.execute("UPDATE queries SET columns = ? WHERE query = ?", (json.dumps(columns), query))
    key = query, json.dumps(sources)
    writer.execute("INSERT OR IGNORE INTO watches (query, sources) VALUES (?, ?)", key)
    return query, writer.execute("SELECT watch FROM watches WHERE query = ? AND sources = ?", key).fetchone()[
        0
    ]


def _in_range(cursor: int) -> int:
    return min(max(cursor, 0), _LAST_CURSOR)


def _edges(first: float, last: float, buckets: int) -> tuple[float, list[float]]:
    """The shortest round step with which so many buckets hold both times. Across 0 it takes two."""
    days = (_DAY << doubling for doubling in count())
    step = next(s for s in chain(_STEPS, days) if last // s - first // s < max(buckets, 2))
    return step, [k * step for k in range(int(first // step), int(last // step) + 2)]
