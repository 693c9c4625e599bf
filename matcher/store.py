"""The graph store: one Bolt client for the embedded ArcadeDB and for Neo4j."""

from __future__ import annotations

import logging
import threading
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from .embedded import EmbeddedServer
from .store_address import Address, parse_address
from .store_errors import StoreError, StoreTimeout, StoreUnavailable

if TYPE_CHECKING:
    from neo4j import Driver, ManagedTransaction, Session

__all__ = ["TIME_LIMIT", "Statement", "Store", "StoreError", "StoreTimeout", "StoreUnavailable", "open_store"]

TIME_LIMIT = 10.0  # seconds that a read or a write may take
_CONNECT_LIMIT = 5.0

Statement = tuple[str, Mapping[str, Any]]

# The driver logs the failures that it also raises, and Python would print those on standard error.
logging.getLogger("neo4j").addHandler(logging.NullHandler())


def open_store(url: str | None, cache: Path) -> Store:
    """The store at `url`, or a private embedded one. Returns at once; the first statement waits."""
    return Store(EmbeddedServer(cache, TIME_LIMIT) if url is None else parse_address(url))


class Store:
    """May be used from several threads."""

    def __init__(self, server: EmbeddedServer | Address) -> None:
        self._server, self.is_shared = server, isinstance(server, Address)
        self._name = f"the store at {server.uri}" if isinstance(server, Address) else "the embedded store"
        self._connection: Future[tuple[Driver, str | None]] = Future()
        self._closed, self._declaring = False, threading.Lock()
        threading.Thread(target=self._connect, name="store", daemon=True).start()

    def read(self, cypher: str, parameters: Mapping[str, Any]) -> list[list[Any]]:
        """The rows of a statement that changes nothing."""
        text: Any = cypher  # the driver's types ask for a literal
        with self._session() as session:
            transaction = session.begin_transaction(timeout=TIME_LIMIT)
            # A record is a tuple whose own iterator checks each value in Python.
            rows = [list(tuple.__iter__(record)) for record in transaction.run(text, dict(parameters))]
            transaction.rollback()  # ArcadeDB would let a read transaction write
            return rows

    def write(self, statements: Sequence[Statement]) -> None:
        """Run all the statements, or none of them."""
        with self._session() as session:
            from neo4j import unit_of_work

            @unit_of_work(timeout=TIME_LIMIT)
            def run(transaction: ManagedTransaction) -> None:
                text: Any
                for text, parameters in statements:
                    transaction.run(text, dict(parameters))

            session.execute_write(run)  # which tries again after a conflict with another writer

    def index(self, label: str, property: str) -> None:
        """Index a property of the nodes with a label. Call it before writing any."""
        self.declare(f"CREATE INDEX IF NOT EXISTS FOR (n:{_quoted(label)}) ON (n.{_quoted(property)})")

    def declare(self, rule: str) -> None:
        """Creates an index or a constraint `IF NOT EXISTS`, which alone fails if another does so too."""
        with self._declaring:
            try:
                self.write([(rule, {})])
            except StoreError as error:
                if "already exists" not in str(error):
                    raise

    def close(self) -> None:
        self._close(finished=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        self._close(finished=failure is None)

    def _close(self, *, finished: bool) -> None:
        if self._closed:
            return
        self._closed = True
        if isinstance(self._server, EmbeddedServer):
            self._server.stop(finished=finished)
        self._connection.add_done_callback(lambda done: done.exception() or done.result()[0].close())

    def _connect(self) -> None:
        try:
            with self._translated_errors():
                import neo4j  # while Java starts

                address = self._server if isinstance(self._server, Address) else self._server.address()
                driver = neo4j.GraphDatabase.driver(
                    address.uri,
                    auth=(address.user, address.password) if address.password else None,
                    connection_timeout=_CONNECT_LIMIT,
                    connection_acquisition_timeout=_CONNECT_LIMIT,
                    initial_retry_delay=0.01,
                    max_transaction_retry_time=2,
                    notifications_min_severity="OFF",
                    warn_notification_severity="OFF",
                    telemetry_disabled=True,
                )
                try:
                    driver.verify_connectivity()
                except BaseException:
                    driver.close()
                    raise
            self._connection.set_result((driver, address.database))
        except Exception as error:
            self._connection.set_exception(error)

    @contextmanager
    def _session(self) -> Iterator[Session]:
        if self._closed:
            raise StoreUnavailable(f"{self._name} has been closed")
        driver, database = self._connection.result()
        # In a cluster, a read must wait for earlier writes to reach the member that it asks.
        routed = isinstance(self._server, Address) and self._server.uri.startswith("neo4j")
        try:
            with self._translated_errors():
                session = driver.session(
                    database=database,
                    default_access_mode="READ",
                    fetch_size=-1,
                    bookmark_manager=driver.execute_query_bookmark_manager if routed else None,
                )
                # Closing waits for the statement to end, so Ctrl-C leaves it to `close`.
                try:
                    yield session
                except Exception:
                    session.close()
                    raise
                session.close()
        except StoreUnavailable:
            # When its heap is full, ArcadeDB drops the connection without a word and lives on.
            if isinstance(self._server, EmbeddedServer) and self._answers():
                raise _out_of_memory(self._name) from None
            raise

    def _answers(self) -> bool:
        with suppress(Exception):
            self._connection.result()[0].verify_connectivity()
            return True
        return False

    @contextmanager
    def _translated_errors(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            raise _translate(error, self._name) from None


def _translate(error: Exception, store: str) -> Exception:
    from neo4j.exceptions import AuthError, DriverError, Neo4jError

    if isinstance(error, AuthError):
        return StoreUnavailable(
            f"{store} refused the user or password; give them in the URL, "
            "or in NEO4J_USERNAME and NEO4J_PASSWORD"
        )
    if isinstance(error, Neo4jError):
        code, reason = error.code or "", _first_line(error.message or "")
        if "TimedOut" in code:
            return StoreTimeout(
                f"{store} ran out of time; a statement may not take more than {TIME_LIMIT:g} s"
            )
        if "OutOfMemory" in code or "heap" in reason.lower():  # ArcadeDB has no code for it
            return _out_of_memory(store)
        is_stopping = code.endswith(("DatabaseUnavailable", "Transaction.Terminated"))
        if is_stopping or code.endswith("DatabaseNotFound") or ".Security." in code:
            return StoreUnavailable(f"cannot use {store}: {reason}")
        return StoreError(f"{store} refused a statement: {reason}")
    if isinstance(error, OverflowError):
        return StoreError("a whole number is too large for the store, which has 64 bits")
    if isinstance(error, DriverError | OSError):
        return StoreUnavailable(f"cannot reach {store}: {_first_line(str(error))}")
    return error


def _out_of_memory(store: str) -> StoreTimeout:
    return StoreTimeout(f"a statement needed more memory than {store} has")


def _first_line(text: str) -> str:
    return text.strip().partition("\n")[0][:300]


def _quoted(name: str) -> str:
    return "`" + name.replace("`", "``") + "`"
