"""Reads files back as batches, with outages where nothing is known."""

from __future__ import annotations

import logging
from collections.abc import Callable, Collection, Generator, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import numpy as np

from ...extractors.observations import Flags, Observations, Values
from ...grammar.vocabulary import fold
from ...matcher.table import changes, stretches
from ..batches import between, outage
from . import segment
from .folder import start_of
from .rows import Rows, Span
from .segment import Header, Origin, Unreadable

TrackId = int | str
# Whether a file is of use, and which of its sightings to take; None is all.
Choice = Callable[[Header, Rows], tuple[bool, Flags | None]]

_IDS = ("track", "track_name")

_log = logging.getLogger("scenewatch")


def replay(
    files: Sequence[Path],
    origin: Origin,
    span: Span,
    choose: Choice = lambda *_: (True, None),
) -> Generator[Observations]:
    """Batches that cover `span` without a break."""
    time, end = span
    for path in files:
        try:
            header, rows = segment.read(path)
        except Unreadable as error:
            _log.warning("%s; its time counts as an outage", error)
            continue
        is_useful, taken = choose(header, rows)
        is_reindexed = not origin.live and header.origin != origin
        if header.end <= time or header.start >= end or is_reindexed or not is_useful:
            continue
        if time < header.start:
            yield outage(time, header.start, origin.has_frames)
        kept = None if taken is None else np.flatnonzero(taken)
        whole = replace(
            rows.observations(header.end, sorted(header.names.attributes), kept), size=header.size
        )
        yield from _pieces(whole, header.start, (max(time, header.start), min(end, header.end)), rows)
        time = min(end, header.end)
    if time < end:
        yield outage(time, end, origin.has_frames)


def _pieces(whole: Observations, start: int, span: Span, rows: Rows) -> Iterator[Observations]:
    """A batch is shed or it is not, so it is cut where that changes."""
    shed = rows.spans("shed")
    if not shed and span == (start, whole.end):
        yield whole
        return
    edges = sorted({*span, *(edge for each in shed for edge in each if span[0] < edge < span[1])})
    for since, until in pairwise(edges):
        yield replace(between(whole, since, until), shed=any(a <= since < b for a, b in shed))


def among(tracks: Values, wanted: Collection[TrackId]) -> Flags:
    first, last = stretches(changes(tracks))  # a file has each track's sightings together
    return np.repeat(np.array([track in wanted for track in tracks[first]], bool), last + 1 - first)


def _has_label(rows: Rows, labels: Collection[str] | None) -> Flags:
    return rows.texts("object", "label", lambda label: labels is None or fold(label) in labels).astype(bool)


def tracks_with(rows: Rows, labels: Collection[str]) -> set[TrackId]:
    """The ids that one file has with one of some folded labels."""
    return set(rows.tracks()[_has_label(rows, labels)].tolist())


def relabelled(files: Sequence[Path], labels: Collection[str], memory: int) -> set[TrackId]:
    """The few ids that have one of some labels in one file and none in another, where they are needed too.

    An id that has been away for `memory`, while others were seen, is a new thing and is forgotten.
    """
    found: set[TrackId] = set()
    recent: dict[
        TrackId, tuple[bool, int]
    ] = {}  # whether it had a label, and `watched` when it was last seen
    watched = 0
    for path in files:
        with suppress(Unreadable):
            _, rows = segment.read(path, [*_IDS, "time", "label"])
            tracks, seen, labelled = rows.tracks(), rows.numbers("object", "time"), tracks_with(rows, labels)
            watched += int(np.ptp(seen)) if len(seen) else 0
            for track in tracks[changes(tracks)]:
                if track in recent and recent[track][0] != (track in labelled):
                    found.add(track)
                recent[track] = track in labelled, watched
            recent = {track: last for track, last in recent.items() if watched - last[1] <= memory}
    return found


def lead_in(
    files: Sequence[Path], time: int, patience: int, labels: Collection[str] | None, hears: bool
) -> tuple[int, set[TrackId]]:
    """The first of `files` that holds some of what is going on at `time`, and the tracks that are.

    A track goes on while it is not unseen for `patience`.
    """
    earliest: dict[TrackId, int] = {}
    sounding: set[str] = set()
    first = len(files)
    for first in reversed(range(len(files))):
        try:
            header, rows = segment.read(files[first], [*_IDS, "time", "label"])
        except Unreadable:
            return first + 1, set(earliest)
        seen, tracks = rows.numbers("object", "time"), rows.tracks()
        is_near = header.end > time - patience
        if is_near:
            near = _has_label(rows, labels) & (seen >= time - patience) & (seen < time)
            earliest |= dict.fromkeys(set(tracks[near].tolist()) - earliest.keys(), time)
        own = np.flatnonzero(among(tracks, earliest))[::-1]
        earliest.update(zip(tracks[own].tolist(), seen[own].tolist(), strict=True))
        heard = set(rows.texts("sound", "label")[rows.numbers("sound", "time") <= header.start])
        sounding = heard if is_near else sounding & heard
        has_reading = (rows.numbers("reading", "time") <= time).any()
        goes_on = (
            header.start > time - patience
            or any(moment - header.start < patience for moment in earliest.values())
            or (hears and sounding)
            or not (header.origin.has_frames or header.content.has_sound or has_reading)
        )
        if not goes_on or (first + 1 < len(files) and header.end + patience < start_of(files[first + 1])):
            break
    return first, set(earliest)
