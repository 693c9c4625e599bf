"""The stateless task: detects the objects in one message. Any worker may run it, in any order, or twice."""

from __future__ import annotations

import logging
import os
import secrets
import socket
import threading
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial

from ...extractors.extraction import Extraction
from ..errors import Unavailable
from ..lanes import FILES
from ..packing import pack, unpack
from ..service.feeds import Feed, followed, frames_log, seen_log
from ..service.ledger import Change, Ledger
from ..service.stages import MOST_TRIES, WORK
from ..vidwin import messages, seeing
from ..vidwin.coding import Coded
from ..vidwin.looks import Look
from ..vidwin.messages import Message
from .receiving import Pictures, extraction_for

_ALL = 100_000
_KEPT_FEEDS = 32  # whose decoders a worker keeps open
_LIFE = secrets.token_hex(4)  # tells this process from an earlier one that had its id

_log = logging.getLogger("scenewatch")


# The entries of a feed's log of what was seen.
@dataclass(frozen=True)
class Extracted:
    number: int
    seen: list[seeing.Seen]  # for each look that has a picture


@dataclass(frozen=True)
class Failed:
    number: int
    reason: str
    for_good: bool = False


@dataclass(frozen=True)
class Overdue:
    """From here on tries at this message are logged, in case it kills whoever makes them."""

    number: int


@dataclass(frozen=True)
class Begun:
    number: int
    process: tuple[str, int]  # its host and id
    life: str


def extract(ledger: Ledger, feed_id: str, number: int) -> None:
    """If nothing comes of it, as when the broker is down, the feed's ordered stage asks again."""
    with suppress(Unavailable):
        log = seen_log(feed_id)
        entries = (unpack(entry) for _, entry in ledger.read(log, 0, _ALL))
        earlier = [entry for entry in entries if entry.number == number]
        order, found = ledger.get(WORK, f"follow/{feed_id}"), ledger.read(frames_log(feed_id), number - 1, 1)
        if not order or not found or found[0][0] != number or any(isinstance(e, Extracted) for e in earlier):
            return
        if number <= followed(ledger, feed_id):  # it was asked for twice, and its outcome has been cleared
            return
        if _deaths(ledger, [entry for entry in earlier if isinstance(entry, Begun)]) >= MOST_TRIES - 1:
            outcome = Failed(number, "each worker that tried it died", for_good=True)
        else:
            if earlier:
                begun = Begun(number, (socket.gethostname(), os.getpid()), _LIFE)
                ledger.commit(Change().append(log, pack(begun)))
            outcome = _outcome(ledger, unpack(order), number, found[0][1])
        if ledger.get(WORK, f"follow/{feed_id}"):  # nobody would clear the log of a feed that has gone
            ledger.commit(Change().append(log, pack(outcome)))


def see(
    extraction: Extraction, message: Message, pictures: list[Coded], priority: int = FILES
) -> list[seeing.Seen]:
    def one(look: Look, coded: Coded) -> seeing.Seen:
        return seeing.see(extraction, look, coded.picture(look.size))

    return list(seeing.pool(priority).map(one, message.header.looks, pictures))


def priority_of(feed: Feed, message: Message) -> int:
    return min(max(message.header.needs.ration.priority, 0), 2) if feed.live else FILES


def _outcome(ledger: Ledger, feed: Feed, number: int, data: bytes) -> Extracted | Failed:
    try:
        message = messages.read(data)
        extraction = extraction_for(feed, message.header.nature, message.header.needs)
        lock, decoder = _decoder(feed.id)
        with lock:
            pictures = decoder.of(number, message, partial(ledger.read, frames_log(feed.id)))
        return Extracted(number, see(extraction, message, pictures, priority_of(feed, message)))
    except Unavailable:
        raise
    except Exception as error:
        _log.debug("message %d of %s failed", number, feed.source, exc_info=error)
        return Failed(number, str(error) or type(error).__name__)


def _deaths(ledger: Ledger, tries: list[Begun]) -> int:
    if not tries:
        return 0
    there = {(facts.get("host"), facts.get("pid")) for facts in ledger.members().values()}
    return len({each.life for each in tries}) - len({each.process for each in tries} & there)


@lru_cache(_KEPT_FEEDS)
def _decoder(feed: str) -> tuple[threading.Lock, Pictures]:
    return threading.Lock(), Pictures()
