"""Makes a change of the catalogue take effect: whole, or not at all."""

from __future__ import annotations

import secrets
import threading
from collections.abc import Callable, Collection, Generator
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import tzlocal

from ...grammar.errors import QueryError
from ...grammar.model import Query
from ...grammar.vocabulary import Contents
from ..errors import Conflict, InputError, Unavailable
from ..guarded.guard import Guard
from ..planning import Plan
from ..scene import Scene
from ..sources.opening import Opener
from .catalogue import Catalogue
from .ledger import Ledger
from .orders import HEAD, load_roster, orders
from .pushing import posted
from .roster import Revision, Roster
from .settings import Settings


class Registry:
    """The catalogue's file is the truth. The roster in the ledger follows it, after any crash too."""

    def __init__(
        self,
        settings: Settings,
        ledger: Ledger,
        guard: Guard,
        catalogue: Catalogue,
        announce: Callable[[Catalogue], None],
        recording_bytes: int,
    ) -> None:
        """`announce` is told of each catalogue before its queries can have results."""
        self.catalogue, self.roster = catalogue, Roster()
        self.lock = threading.RLock()  # to be held from reading the catalogue to changing it
        self.admit: Callable[[Roster, Collection[str]], None] = lambda *_: None  # may refuse new queries
        self._settings, self._ledger, self._announce = settings, ledger, announce
        self._recording_bytes, self._zone = recording_bytes, _own_zone()
        self._opener = Opener(Scene(), settings.model, guard=guard, patient=True)
        self._revision: bytes | None = None
        self._before: Roster | None = None

    def catch_up(self) -> None:
        """At the start, after a commit whose fate is unknown, and if the broker has lost its data."""
        with self.lock:
            if self._revision is None or self._ledger.get(HEAD, "revision") != self._revision:
                self._before = load_roster(self._ledger)
                revision = self._revise(self.catalogue)
                revision.complete()
                self._commit(self.catalogue, revision)

    @contextmanager
    def revising(self, towards: Catalogue | None = None) -> Generator[None]:
        """Holds the lock. A road file can take minutes, so it is read first, while all else goes on."""
        if (scene := (towards or self.catalogue).scene()).roads:
            from ..traffic.stations import network_of

            with suppress(InputError):  # the change reports it, if it needs the roads
                network_of(scene)
        with self.lock:
            yield

    def edit(self, edited: Callable[[Catalogue], Catalogue], sources: Collection[str] = ()) -> None:
        with self.revising(edited(self.catalogue)):
            self.change(edited(self.catalogue), sources)

    def plan(self, queries: list[Query]) -> Plan:
        with self.revising():
            return self._revise(self.catalogue).plan(queries)

    def change(
        self, catalogue: Catalogue, sources: Collection[str] = (), queries: Collection[str] = ()
    ) -> None:
        """Refuses if one of the new `sources` or `queries` is unusable, or another query would become so."""
        with self.lock:
            self.catch_up()
            revision = self._revise(catalogue)
            for name in revision.roster.unreadable.keys() & sources:
                raise revision.roster.unreadable[name]
            for name, error in revision.complete().problems.items():
                if name in queries:
                    raise error
                if name not in self.roster.problems:
                    reason = error.reason if isinstance(error, QueryError) else error
                    raise Conflict(f"that would break the query {name}: {reason}")
            self.admit(revision.roster, queries)
            self._commit(catalogue, revision)

    def _revise(self, catalogue: Catalogue) -> Revision:
        def names(feed: str) -> Contents:
            return posted(self._ledger, feed) if self._before else Contents()

        if self._settings.broker and not catalogue.common.timezone:  # or each worker would use its own
            catalogue = replace(catalogue, common=replace(catalogue.common, timezone=self._zone))
        kept, light_model = self._recording_bytes, self._settings.light_model
        return Revision(self._before, catalogue, self._opener, names, kept, light_model)

    def _commit(self, catalogue: Catalogue, revision: Revision) -> None:
        roster, home, stamp = revision.roster, self._settings.home, secrets.token_hex(8).encode()
        headings = {watch.query: watch.headings for watch in roster.watches.values()}
        entries = {
            name: replace(entry, headings=headings.get(name, entry.headings))
            for name, entry in catalogue.by_query.items()
        }
        catalogue = replace(catalogue, by_query=entries, runs=revision.runs)
        change = orders(self._ledger, self._before, roster, self._settings.broker is not None)
        catalogue.save(home)
        self._announce(catalogue)
        try:
            self._ledger.commit(change.put(HEAD, "revision", stamp))
        except Unavailable:
            self._revision, self.catalogue = None, replace(self.catalogue, runs=revision.runs)
            self.catalogue.save(home)
            self._announce(self.catalogue)
            raise
        self.catalogue, self.roster, self._before, self._revision = catalogue, roster, roster, stamp


def _own_zone() -> str | None:
    """This machine's, if it has a name."""
    with suppress(KeyError, ValueError, OSError):
        name = tzlocal.get_localzone_name() or "UTC"
        seasons = ((datetime.now() + timedelta(days)).astimezone() for days in (0, 182))
        # tzlocal passes over a TZ that is a rule, such as CET-1.
        if all(each.utcoffset() == each.astimezone(ZoneInfo(name)).utcoffset() for each in seasons):
            return name
    return None
