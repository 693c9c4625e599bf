"""Keeps the roster in the ledger, and turns its changes into orders for the stages."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from ..packing import pack, unpack
from .feeds import PUSHED, REACH, Feed, cursors_table, frames_log, hints_log, observations_log, seen_log
from .ledger import Change, Ledger
from .roster import Roster
from .stages import NEWS, STAGE_TABLES, WORK
from .watches import Watch, pairs_log, parcels_log

# Of all that is packed into the ledger. It rises whenever a packed class moves or changes, and unpacking
# then mends the earlier ones. With a later one, the work is begun anew from the catalogue.
WORKING_FORMAT = 2

HEAD = "head"  # a table


def load_roster(ledger: Ledger) -> Roster | None:
    kept = ledger.get(HEAD, "roster")
    return unpack(kept) if kept and int(ledger.get(HEAD, "format") or 0) <= WORKING_FORMAT else None


def orders(ledger: Ledger, before: Roster | None, roster: Roster, is_cluster: bool) -> Change:
    change = Change(durable=True).append(NEWS, b"").keep(NEWS, 1)
    change.put(HEAD, "format", b"%d" % WORKING_FORMAT)
    change.put(HEAD, "roster", pack(replace(roster, problems={}, unreadable={})))
    if before is None:
        _clear(ledger, change)
    before = before or Roster()

    watches, were = ({watch.id: watch for watch in each.watches.values()} for each in (roster, before))
    for gone in were.keys() - watches.keys():
        _call_off(change, were[gone].stage)
        _set_cursors(change, were[gone], lambda _: None)
    for new in watches.keys() - were.keys():
        change.put(WORK, watches[new].stage, pack(watches[new]))
        _set_cursors(change, watches[new], lambda feed: b"%d" % ledger.last(observations_log(feed)))

    for gone in before.feeds.keys() - roster.feeds.keys():
        _drop_feed(change, gone)
    for feed in roster.feeds.values():
        if feed != before.feeds.get(feed.id):
            for stage in stages_of(feed, is_cluster):
                change.put(WORK, stage, pack(feed))
    return change


def stages_of(feed: Feed, is_cluster: bool) -> list[str]:
    return [] if feed.view.url is None else [f"read/{feed.id}", *[f"follow/{feed.id}"] * is_cluster]


def _set_cursors(change: Change, watch: Watch, cursor: Callable[[str], bytes | None]) -> None:
    for feed in watch.feeds.values():
        change.put(cursors_table(feed), watch.id, cursor(feed))


def _call_off(change: Change, stage: str) -> None:
    change.revokes.append(stage)
    change.drops += [parcels_log(stage), pairs_log(stage)]
    for table in STAGE_TABLES:
        change.put(table, stage, None)


def _drop_feed(change: Change, feed: str) -> None:
    for kind in ("read", "follow"):
        _call_off(change, f"{kind}/{feed}")
    change.drops += [log(feed) for log in (observations_log, frames_log, seen_log, hints_log)]
    change.put(REACH, feed, None).put(PUSHED, feed, None)


def _clear(ledger: Ledger, change: Change) -> None:
    """Whatever a later release was working on."""
    stages = {stage for table in STAGE_TABLES for stage in ledger.table(table)}
    for stage in stages:
        _call_off(change, stage)
    for feed in {*ledger.table(REACH), *ledger.table(PUSHED), *(name.partition("/")[2] for name in stages)}:
        _drop_feed(change, feed)
        for watch in ledger.table(cursors_table(feed)):
            change.put(cursors_table(feed), watch, None)
