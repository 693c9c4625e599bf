"""The third stage: detections in, in order; observations and hints out."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from ...extractors.describing import Describing, Notebook
from ...extractors.detections import Detections, Picture, area, shared_area
from ...extractors.extraction import Extraction
from ...extractors.observations import SECOND, Flags, Ints, Observations, Sightings
from ...extractors.tracker import SURE, Tracker
from ...extractors.tracks import NEVER
from ..lanes import FILES
from .gating import Census
from .hindsight import SPAN, Shown, ends, steadied
from .hints import Hint
from .looks import FINE, Look, MicroBatch
from .mapper import Mapper
from .motion import shares
from .needs import Needs
from .seeing import Seen, pool
from .steering import TINY, advise

if TYPE_CHECKING:
    from .viewing import Album, Viewing

# How long a sighting waits for its track to pass its trial, and for better views of it.
_FILE_DELAY, _LIVE_DELAY = 2 * SECOND, 3 * SECOND // 10
_EXAMINED = 0.7  # share of a box within a region, from which a look at that would find it
_BRUSHED = 0.2  # share of a box that may change while its object is taken to stay
_BOX_STEPS, _CONFIDENCE_STEPS = 16, 1000  # in a pixel, and in 1: history stores such values exactly
_NOTHING = Seen(Detections(), np.empty((0, 0), np.float32))


@dataclass
class FollowingState:
    """Plain data, which can be saved between any two batches."""

    tracker: Tracker
    notebook: Notebook = field(default_factory=Notebook)
    mapper: Mapper = field(default_factory=Mapper)
    census: Census = field(default_factory=Census)
    hints: list[Hint] = field(default_factory=list)  # the latest, for a filter that has yet to get them
    shown: Shown = field(default_factory=Shown)  # at the latest look, wanted or not
    past: list[Shown] = field(default_factory=list)  # the latest that were settled, with their own boxes
    # What has not been given out yet:
    waiting: list[Shown] = field(default_factory=list)
    settled: list[Shown] = field(default_factory=list)
    times: Ints = field(default_factory=lambda: np.empty(0, np.int64))
    outages: list[tuple[int, int]] = field(default_factory=list)
    shed_until: int | None = None
    album: Album | None = None  # while shots or views are asked for

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update({"past": []} | state)  # which working format 1 lacks


class Following:
    """Changes `state` in place. What it gives does not depend on where the micro-batches were cut."""

    def __init__(
        self,
        state: FollowingState,
        extraction: Extraction,
        needs: Needs,
        *,
        live: bool = False,
        stills: bool = False,
    ) -> None:
        self.state, self._extraction, self._needs = state, extraction, needs
        self._live, self._stills = live, stills
        self._delay = 0 if needs.prompt else _LIVE_DELAY if live else _FILE_DELAY
        lane = pool(needs.ration.priority if live else FILES)
        self._describing = Describing(extraction.describers, state.notebook, lane)
        self._viewing: Viewing | None = None
        album, state.album = state.album, None
        if needs.shots or needs.viewed:
            from . import viewing

            state.album = album or viewing.Album()
            self._viewing = viewing.Viewing(state.album, needs, lane)

    def follow(
        self, batch: MicroBatch, seen: Sequence[Seen | None], picture: Callable[[Look], Picture]
    ) -> tuple[Observations | None, list[Hint]]:
        """`seen` has an item for each look: None for one that holds."""
        hints = [
            self.track(look, each, partial(picture, look))
            for look, each in zip(batch.looks, seen, strict=True)
        ]
        self.note(batch)
        return self.release(batch), hints

    def track(self, look: Look, seen: Seen | None, picture: Callable[[], Picture]) -> Hint:
        state, tracker, time = self.state, self.state.tracker, look.time
        self._settle(time)
        last = state.shown.time
        unbroken = state.waiting and not (look.cut or look.blind) and look.size == tracker.size
        halfway = (last + time) // 2 if unbroken and not self._live and time - last < SPAN else None
        if look.size != tracker.size and not self._stills:
            tracker.resize(look.size)
        elif look.cut or look.blind >= max(tracker.lost, 1):
            tracker.cut()
        self._update(look, seen or _NOTHING, picture)
        present = None
        if seen and self._needs.attention.presence:
            ids, labels, live = state.shown.ids, state.shown.found.label, set(tracker.live.id.tolist())
            present = state.census.count(time, ids, labels, tracker.promoted, live)
        wanted = self._wanted(state.shown.ids)
        state.waiting.append(Shown(time, state.shown.found[wanted], state.shown.ids[wanted], halfway))
        if self._viewing:
            self._viewing.see(look, picture, state.waiting[-1].found, state.waiting[-1].ids)
        hint = advise(tracker, state.mapper, look, self._extraction, self._needs.attention)
        hint = replace(hint, present=present)
        state.hints = [*(earlier for earlier in state.hints if earlier.due > time), hint]
        return hint

    def note(self, batch: MicroBatch) -> None:
        """Takes in the frames of a batch whose looks have been tracked."""
        state = self.state
        state.times = np.concatenate([state.times, batch.times])
        state.outages += batch.outages
        if batch.shed:
            state.shed_until = batch.end

    def release(self, batch: MicroBatch) -> Observations | None:
        """What is settled, if anything, now that `batch` has been noted."""
        state = self.state
        self._settle(batch.end + self._delay * batch.final)
        self._describing.wait()
        end = state.waiting[0].halfway or state.waiting[0].time if state.waiting else batch.end
        times, state.times = np.split(state.times, [np.searchsorted(state.times, end)])
        views = self._viewing and self._viewing.release(times)
        if not len(times) and not batch.final:
            return None
        outages = [outage for outage in state.outages if outage[0] < end]
        settled, state.settled, state.outages = state.settled, [], state.outages[len(outages) :]
        frames = np.searchsorted(times, [shown.time for shown in settled])
        looked = np.array([not shown.guessed for shown in settled], bool)
        analysed = np.full(len(times), not self._extraction)
        analysed[frames[looked]] = True
        kept = np.flatnonzero(looked | ~np.isin(frames, frames[looked]))  # a look needs no guess
        frames, settled = frames[kept], [settled[place] for place in kept]
        for since, until in outages if self._live else ():  # a gap's empty frames end the tracks
            analysed[(since <= times) & (times < until)] = True
        shed = state.shed_until is not None
        if state.shed_until is not None and state.shed_until <= end:
            state.shed_until = None
        size = batch.size if self._live else None
        seen = _sightings(frames, settled)
        return Observations(end, times, analysed, seen, outages=outages, size=size, shed=shed, views=views)

    def _update(self, look: Look, seen: Seen, picture: Callable[[], Picture]) -> None:
        state, tracker, time = self.state, self.state.tracker, look.time
        before, held = state.shown, self._unexamined(look)
        may_start = self._may_start(look, seen.detections)
        ids = tracker.update(time, seen.detections, seen.appearance, may_start=may_start, held=held)
        found, ids = seen.detections[ids != 0], ids[ids != 0]
        for trial, track in tracker.promoted.items():  # it gets the sightings of its trial too
            for shown in state.waiting:
                if track not in shown.ids:
                    shown.ids = np.where(shown.ids == trial, track, shown.ids)
        if len(ids):
            self._describing.ask(time, picture, found, ids, self._wanted(ids) & (ids > 0))
        kept = np.isin(before.ids, held) & ~np.isin(before.ids, [*ids.tolist(), *tracker.promoted])
        if kept.any():
            found, ids = Detections.join([found, before.found[kept]]), np.concatenate([ids, before.ids[kept]])
        state.shown = Shown(time, found, ids)

    def _unexamined(self, look: Look) -> Ints:
        """The tracks in sight that have not moved, and about which the look can say nothing new."""
        live, base = self.state.tracker.live, self._extraction.side / max(look.size)
        sizes = area(live.box)[:, None]
        within = shared_area(live.box, look.regions.astype(float)) / sizes > _EXAMINED
        tiny = (live.size * base < TINY) & self._extraction.packs
        examined = (within & (look.scales >= base * np.where(tiny, 1.01, FINE)[:, None])).any(axis=1)
        stirred = shares(look.stirred, live.box, look.size)
        # A part of a picture lacks surroundings, so it refutes only a thing whose pixels have changed.
        refutable = (stirred > _BRUSHED) | (examined & (look.whole | (live.id < 0)))
        unmoved = live.still | (~examined & (stirred == 0) & (not look.whole))
        return live.id[unmoved & ~refutable & (live.missed == NEVER) & np.isin(live.id, self.state.shown.ids)]

    def _may_start(self, look: Look, found: Detections) -> Flags:
        """A coarse look imagines things, and a newcomer far from the queries' zones does not matter yet."""
        fine = look.regions[look.scales >= FINE * (self._extraction.side / max(look.size))].astype(float)
        may = (shared_area(found.box, fine) > _EXAMINED * area(found.box)[:, None]).any(axis=1)
        may |= (found.confidence >= SURE) & (not look.glance)
        if (regions := self._needs.attention.regions) is not None:
            may &= (shared_area(found.box, np.reshape(list(regions), (-1, 4)) * (look.size * 2)) > 0).any(
                axis=1
            )
        return may

    def _wanted(self, ids: Ints) -> Flags:
        live = self.state.tracker.live
        return (ids[:, None] == live.id[self._extraction.wanted(live.family)]).any(axis=1)

    def _settle(self, time: int) -> None:
        """Finishes the frames that need not wait for a look at `time`."""
        state = self.state
        while state.waiting and state.waiting[0].time + self._delay <= time:
            shown = state.waiting.pop(0)
            shown = shown.only(np.flatnonzero(shown.ids > 0))
            shown.found.attributes.update(self._describing.values(shown.time, shown.ids, self._delay))
            state.settled += [shown] if self._stills else self._mended(shown)
            self._describing.keep([state.tracker.live.id, *(later.ids for later in state.waiting)])

    def _mended(self, shown: Shown) -> list[Shown]:
        """With steadier boxes, and after the tracks that began or ended just before it."""
        state = self.state
        before = [earlier for earlier in state.past if earlier.time >= shown.time - SPAN]
        after = [later for later in state.waiting if later.time <= shown.time + SPAN]
        state.past = [*before, shown]
        mended = [replace(shown, found=replace(shown.found, box=steadied(shown, before, after)))]
        if shown.halfway and state.tracker.size:
            return [*ends(before, [shown, *after], shown.halfway, state.tracker.size), *mended]
        return mended


def _sightings(frames: Ints, settled: list[Shown]) -> Sightings:
    if not settled:
        return Sightings()
    found = Detections.join([shown.found for shown in settled])
    return Sightings(
        np.repeat(frames, [len(shown.ids) for shown in settled]),
        np.concatenate([shown.ids for shown in settled]).astype(object),
        found.label,
        np.round(found.box * _BOX_STEPS) / _BOX_STEPS,
        np.round(found.confidence * _CONFIDENCE_STEPS) / _CONFIDENCE_STEPS,
        found.attributes,
    )
