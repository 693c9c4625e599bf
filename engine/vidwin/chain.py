"""The three stages in one process: filter, see on every core, follow in order."""

from __future__ import annotations

import threading
import time
from collections import deque
from collections.abc import Generator, Iterable
from concurrent.futures import Future
from contextlib import nullcontext
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from ...extractors.detections import Picture
from ...extractors.extraction import Extraction
from ...extractors.observations import SECOND, Observations
from ..lanes import FILES
from . import seeing
from .filter import Filter, FilterState
from .following import Following, FollowingState
from .looks import Frame, Gap, Look, MicroBatch, Place
from .needs import Needs

_SPAN = 4 * SECOND  # of a file's observations, which are joined as nobody waits for them
# The filter gives the GIL up at each of its many small steps, so cameras in it at once would mostly switch.
_filtering = threading.Lock()


@dataclass
class Progress(Generic[Place]):
    """The position of a source of pictures."""

    place: Place | None  # of the next frame; None after the last
    following: FollowingState
    filter: FilterState = field(default_factory=FilterState)


class _Looking(NamedTuple):
    look: Look
    seen: Future[tuple[seeing.Seen, Picture]] | None


class _Ending(NamedTuple):
    batch: MicroBatch
    saved: tuple[Any, FilterState] | None  # the place and the filter after it, if observations are given here


def chain(
    progress: Progress[Place],
    frames: Iterable[Frame[Place] | Gap],
    extraction: Extraction,
    needs: Needs,
    *,
    live: bool = False,
    stills: bool = False,
) -> Generator[tuple[Observations, Progress[Place]]]:
    """Batches, each with the progress after it.

    On a file that is a copy, so that this can run ahead of its reader. Live, `progress` changes in place.
    """
    state = progress if live else deepcopy(progress)
    picker = Filter(state.filter, needs, live=live, stills=stills)
    follower = Following(state.following, extraction, needs, live=live, stills=stills)
    picker.steer(state.following.hints)
    queue: deque[_Looking | _Ending] = deque()
    pool = seeing.pool(needs.ration.priority if live else FILES)

    def see(look: Look, frame: Frame[Place]) -> tuple[seeing.Seen, Picture]:
        picture = frame.picture()
        return seeing.see(extraction, look, picture), picture

    def advance() -> Generator[tuple[Observations, Progress[Place]]]:
        step = queue.popleft()
        if isinstance(step, _Looking):
            seen = step.seen.result() if step.seen else None
            picker.steer([follower.track(step.look, seen and seen[0], lambda: seen[1])])  # pyright: ignore
            return
        follower.note(step.batch)
        if step.saved and (observations := follower.release(step.batch)):
            place, saved = step.saved
            yield observations, Progress(place, state.following if live else deepcopy(state.following), saved)

    place, began = state.place, state.filter.end or 0
    try:
        for frame in frames:
            if not isinstance(frame, Gap):
                place = frame.following
                if live:
                    now = time.time_ns() // 1000
                    state.filter.gate.behind = max(now - getattr(frame, "arrived", now), 0)
                while queue and (len(queue) > 4 * seeing.WORKERS or picker.waits_for(frame.time)):
                    yield from advance()
            with _filtering if live else nullcontext():
                taken = picker.take(frame)
            for made in taken:
                if isinstance(made, Look):
                    assert not isinstance(frame, Gap)
                    queue.append(_Looking(made, None if made.holds else pool.submit(see, made, frame)))
                    continue
                urgent = live or needs.prompt or made.final
                gives, began = urgent or made.end // _SPAN > began // _SPAN, made.end
                saved = (place, state.filter if live else deepcopy(state.filter)) if gives else None
                queue.append(_Ending(made, saved))
                while urgent and queue:
                    yield from advance()
        while queue:
            yield from advance()
    finally:
        for step in queue:
            if isinstance(step, _Looking) and step.seen and not step.seen.cancel():
                step.seen.exception()  # waits, as a thread in native code at Python's exit would abort it
