"""From frames to observations: pick, detect on every core, track in order, describe."""

from __future__ import annotations

from collections import deque
from collections.abc import Generator, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Generic, Protocol, TypeVar

import numpy as np

from ...extractors.describing import Describing, Notebook
from ...extractors.detections import Detections, Picture
from ...extractors.extraction import Extraction, Seen
from ...extractors.hints import LAG, Hint, hint
from ...extractors.models import cores
from ...extractors.observations import SECOND, Flags, Ints, Observations, Sightings, micros
from ...extractors.tracker import Tracker
from .picking import GLANCING, MOVING, Pick, Picker

Place = TypeVar("Place")
Place_co = TypeVar("Place_co", covariant=True)

BATCH = 4 * SECOND
_MOST_WORKERS = 8


class Frame(Protocol[Place_co]):
    @property
    def time(self) -> int: ...
    @property
    def end(self) -> int: ...
    @property
    def following(self) -> Place_co | None: ...
    @property
    def outages(self) -> Sequence[tuple[int, int]]: ...
    def picture(self) -> Picture: ...
    def grey(self) -> Picture: ...


@dataclass
class Progress(Generic[Place]):
    """The position of a source of pictures."""

    place: Place | None  # of the next frame; None after the last
    tracker: Tracker
    picker: Picker = field(default_factory=Picker)
    hints: list[tuple[int, Hint]] = field(default_factory=list)  # not yet in force, with when they will be
    notes: Notebook = field(default_factory=dict)
    shown: Detections = field(default_factory=Detections)  # the latest sightings, with their ids
    shown_ids: Ints = field(default_factory=lambda: np.empty(0, np.int64))
    resumes: bool = False  # the next frame comes after an outage that no track outlives


@dataclass
class _Step:
    """An analysed frame on its way through."""

    index: int
    time: int
    pick: Pick
    seen: Future[Seen] | None
    ids: Ints = field(default_factory=lambda: np.empty(0, np.int64))
    found: Detections = field(default_factory=Detections)


class Analysis(Generic[Place]):
    """Works on a copy of `progress`, so that it can run ahead of whoever reads its batches.

    Every decision goes by stream time alone: a hint applies `LAG` after its frame, and picking waits for it.
    """

    def __init__(
        self,
        progress: Progress[Place],
        extraction: Extraction,
        size: tuple[int, int],
        *,
        exact: bool,
        stills: bool,
    ) -> None:
        self._state = deepcopy(progress)
        self._extraction, self._size, self._exact, self._stills = extraction, size, exact, stills
        # A glance may miss a small object, which must not end its track.
        self._glances = extraction.glances and progress.tracker.lost > GLANCING
        self._state.picker.steady = micros(1 / extraction.rate) if extraction.rate else MOVING
        self._workers = min(cores(), _MOST_WORKERS)
        self._pool = ThreadPoolExecutor(self._workers, "scenewatch-model")
        self._waiting: deque[_Step] = deque()
        self._promoted: dict[int, int] = {}
        self._describing = Describing(extraction.describers, self._state.notes, self._pool)

    def batches(self, frames: Iterable[Frame[Place]]) -> Generator[tuple[Observations, Progress[Place]]]:
        """Each with the progress after it."""
        times: list[int] = []
        steps: list[_Step] = []
        outages: list[tuple[int, int]] = []
        try:
            for frame in frames:
                if self._extraction and (step := self._begin(frame, len(times))):
                    steps.append(step)
                times.append(frame.time)
                outages += frame.outages
                if frame.following is None or frame.end // BATCH > frame.time // BATCH:
                    while self._waiting:
                        self._track(self._waiting.popleft())
                    analysed = np.zeros(len(times), bool) if self._extraction else np.ones(len(times), bool)
                    analysed[[step.index for step in steps]] = True
                    batch = Observations(
                        frame.end, np.array(times), analysed, self._sightings(steps), outages=outages
                    )
                    self._state.place = frame.following
                    yield batch, deepcopy(self._state)
                    times, steps, outages = [], [], []
        finally:
            self._pool.shutdown(cancel_futures=True)

    def _begin(self, frame: Frame[Place], index: int) -> _Step | None:
        state, waiting, time = self._state, self._waiting, frame.time
        while waiting and (
            len(waiting) > 2 * self._workers or (waiting[0].time + LAG <= time and not self._stills)
        ):
            self._track(waiting.popleft())
        while state.hints and state.hints[0][0] <= time:
            state.picker.steer(state.hints.pop(0)[1])

        pick = Pick.CUT
        if not self._stills:
            must = self._exact or frame.following is None or state.resumes or bool(frame.outages)
            pick = state.picker.pick(time, frame.end, frame.grey, must=must)
            pick = Pick.CUT if state.resumes else pick
            state.resumes = any(
                start > time and end - start >= state.tracker.lost for start, end in frame.outages
            )
        if pick is Pick.SKIP:
            return None
        seen = None
        if pick is not Pick.HOLD:
            seen = self._pool.submit(
                lambda: self._extraction.see(frame.picture(), glance=pick is Pick.GLANCE)
            )
        waiting.append(_Step(index, time, pick, seen))
        return waiting[-1]

    def _track(self, step: _Step) -> None:
        state, tracker, time = self._state, self._state.tracker, step.time
        seen = step.seen.result() if step.seen else None
        step.seen = None  # the step lasts until the batch ends, and its picture need not
        if seen is None:
            tracker.hold(time, state.shown_ids)
        else:
            if step.pick is Pick.CUT:
                tracker.cut()
            ids = tracker.update(
                time, seen.detections, seen.appearance, thorough=step.pick is not Pick.GLANCE
            )
            found, ids = seen.detections[ids != 0], ids[ids != 0]
            self._promoted |= tracker.promoted
            self._describing.ask(time, seen.picture, found, ids, self._wanted(ids) & (ids > 0))
            if step.pick is Pick.GLANCE:  # still things that it overlooked are still there
                kept = np.isin(
                    state.shown_ids, tracker.live.id[tracker.live.still & (tracker.live.seen < time)]
                )
                tracker.hold(time, state.shown_ids[kept])
                found = Detections.join([found, state.shown[kept]])
                ids = np.concatenate([ids, state.shown_ids[kept]])
            state.shown, state.shown_ids = found, ids
        wanted = self._wanted(state.shown_ids)
        step.found, step.ids = state.shown[wanted], state.shown_ids[wanted]
        if not self._exact and not self._stills:
            advice = hint(tracker.live, time, self._size, glances=self._glances)
            state.hints.append((time + LAG, advice))

    def _wanted(self, ids: Ints) -> Flags:
        live = self._state.tracker.live
        return (ids[:, None] == live.id[self._extraction.wanted(live.family)]).any(axis=1)

    def _sightings(self, steps: list[_Step]) -> Sightings:
        if not steps:
            return Sightings()
        # A track that passed its trial within the batch gets the sightings of its trial too.
        ids = np.array(
            [self._promoted.get(track, track) for step in steps for track in step.ids.tolist()], np.int64
        )
        self._promoted.clear()
        frame, times = np.repeat(
            [(step.index, step.time) for step in steps], [len(step.ids) for step in steps], axis=0
        )[ids > 0].T
        found, ids = Detections.join([step.found for step in steps])[ids > 0], ids[ids > 0]
        described = self._describing.settle(times, ids, self._state.tracker.live.id)
        return Sightings(
            frame, ids.astype(object), found.label, found.box, found.confidence, found.attributes | described
        )
