"""How far each query's results have been delivered to each destination."""

from __future__ import annotations

import sqlite3
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from ..errors import InputError, Unavailable

FORMAT = 1
_SCHEMA = f"""
PRAGMA journal_mode = WAL;
CREATE TABLE IF NOT EXISTS cursors (
    store TEXT, destination TEXT, query TEXT, cursor INTEGER NOT NULL, PRIMARY KEY (store, destination, query)
);
PRAGMA user_version = {FORMAT};
"""

Route = tuple[str, str]  # a destination's identity, which holds no secret, and a query


class Cursors:
    """`store` is the identity of the event store; cursors into any other mean nothing."""

    def __init__(self, path: Path, store: str) -> None:
        self._store, self._lock = store, threading.Lock()
        try:
            self._database = sqlite3.connect(path, check_same_thread=False)
            if (version := self._database.execute("PRAGMA user_version").fetchone()[0]) > FORMAT:
                self._database.close()
                raise InputError(
                    f"{path} has format {version}, and this scenewatch reads only format {FORMAT}; upgrade it"
                )
            self._database.executescript(_SCHEMA)
        except sqlite3.Error as error:
            raise InputError(f"cannot open the record of deliveries {path}: {error}") from error

    def keep(self, starts: Mapping[Route, int]) -> dict[Route, int]:
        """Drops all other routes. One that is new begins at its start."""
        with self._writing("FULL") as database:
            rows = database.execute(
                "SELECT destination, query, cursor FROM cursors WHERE store = ?", [self._store]
            )
            known = {(destination, query): cursor for destination, query, cursor in rows}
            cursors = {route: known.get(route, start) for route, start in starts.items()}
            database.execute("DELETE FROM cursors")
            rows = [(self._store, *route, cursor) for route, cursor in cursors.items()]
            database.executemany("INSERT INTO cursors VALUES (?, ?, ?, ?)", rows)
        return cursors

    def advance(self, route: Route, cursor: int) -> None:
        # It waits for no disk: at worst a power cut has some results sent again.
        with self._writing("NORMAL") as database:
            where = "store = ? AND destination = ? AND query = ?"
            database.execute(
                f"UPDATE cursors SET cursor = max(cursor, ?) WHERE {where}", (cursor, self._store, *route)
            )

    def slowest(self) -> dict[str, int]:
        """For each query, the last result that all of its destinations have had."""
        with self._writing("NORMAL") as database:
            sql = "SELECT query, min(cursor) FROM cursors WHERE store = ? GROUP BY query"
            return dict(database.execute(sql, [self._store]))

    def close(self) -> None:
        with self._lock:
            self._database.close()

    @contextmanager
    def _writing(self, synchronous: str) -> Iterator[sqlite3.Connection]:
        try:
            with self._lock, self._database:
                self._database.execute(f"PRAGMA synchronous = {synchronous}")
                yield self._database
        except sqlite3.Error as error:
            raise Unavailable(f"cannot record what has been delivered: {error}") from error
