"""The first stage: frames and hints in, micro-batches of looks out. It loads no model."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from ...extractors.observations import SECOND
from ..batches import outage
from .gating import Gate
from .hints import Hint
from .looks import LAG, Frame, Gap, Look, MicroBatch
from .needs import WHOLE_SHOT, Needs
from .picking import Picker

if TYPE_CHECKING:
    from .cutting import Cutter

# A batch ends at the next multiple of the longest span. After the shortest, it also ends with a key frame.
_FILE_SPANS = SECOND, 4 * SECOND
_LIVE_SPANS = SECOND // 5, 2 * SECOND // 5
_MOST_LOOKS = 32
_MOST_FRAMES = 4096
_MOST_UNANSWERED = 256


@dataclass
class FilterState:
    """Plain data, which can be saved between any two batches."""

    picker: Picker = field(default_factory=Picker)
    gate: Gate = field(default_factory=Gate)
    hints: dict[int, Hint] = field(default_factory=dict)  # that are not yet due, by their look's time
    unanswered: list[int] = field(default_factory=list)  # the times of the looks that no hint has followed
    end: int | None = None  # of the last frame or gap
    size: tuple[int, int] | None = None
    blind: int = 0  # how long nothing could be seen since the last frame
    cutter: Cutter | None = None  # while shots are asked for


def _cutter() -> Cutter:
    from .cutting import Cutter

    return Cutter()


class Filter:
    """Changes `state` in place. On a file, every decision goes by stream time alone."""

    def __init__(self, state: FilterState, needs: Needs, *, live: bool = False, stills: bool = False) -> None:
        self.state, self.needs, self._stills = state, needs, stills
        state.gate.ration = needs.ration
        if not (needs.shots and state.cutter):
            state.cutter = _cutter() if needs.shots else None
        self._shortest, self._longest = _LIVE_SPANS if live else _FILE_SPANS
        self._times: list[int] = []
        self._looks: list[Look] = []
        self._outages: list[tuple[int, int]] = []

    @property
    def _spans(self) -> list[int]:
        return [self._longest, *(slide for slide in self.needs.attention.slides if slide >= self._shortest)]

    def steer(self, hints: Iterable[Hint]) -> None:
        state = self.state
        for hint in hints:
            if state.unanswered and hint.time >= state.unanswered[0]:
                state.hints[hint.time] = hint
                state.unanswered = [time for time in state.unanswered if time > hint.time]

    def waits_for(self, time: int) -> bool:
        """Whether a hint that applies to the frame at `time` has yet to come."""
        return bool(self.state.unanswered) and self.state.unanswered[0] + LAG <= time

    def take(self, frame: Frame[Any] | Gap) -> list[Look | MicroBatch]:
        """The look at the frame, then the batch that ends with it, if any. A new size first ends a batch."""
        if isinstance(frame, Gap):
            return self._wait(frame)
        state, made = self.state, []
        if frame.size != state.size and not self._stills:
            if state.size:
                made.append(self._cut(final=True))
            state.size = frame.size
            state.picker.forget()
        views = WHOLE_SHOT in self.needs.viewed
        turn = state.cutter and state.cutter.take(frame, views=views, stills=self._stills)
        look = self._look(frame, must=bool(turn))
        if look := turn.upon(look, frame) if turn else look:
            self._looks.append(look)
            made.append(look)
        self._times.append(frame.time)
        self._outages += frame.outages
        state.end = frame.end
        if frame.following is None or self._ends_with(frame, look):
            made.append(self._cut(final=frame.following is None))
        return made

    def flush(self) -> MicroBatch | None:
        return self._cut() if self._times else None

    def _look(self, frame: Frame[Any], *, must: bool) -> Look | None:
        state, time = self.state, frame.time
        attention = self.needs.attention
        for made in sorted(made for made in state.hints if made + LAG <= time):
            hint = state.hints.pop(made)
            state.picker.take(hint)
            if hint.present:
                state.gate.learn(attention, hint.present)
        if self.needs.labels == frozenset() or (not state.cutter and state.gate.asleep(attention, time)):
            state.picker.forget()
            return None
        if self._stills:
            return state.picker.still(time, frame.size)
        blind = state.blind + (0 if state.end is None else time - state.end)
        broken = state.blind or blind >= LAG or frame.outages
        must |= bool((self.needs.exact and not self.needs.ration.wait) or frame.following is None or broken)
        state.blind = sum(end - start for start, end in frame.outages if start > time)
        if not must and state.gate.dozes(time, state.picker.ticked):
            return None
        admits = partial(state.gate.admits, attention, time)
        look = state.picker.pick(frame, attention, admits, must=must)
        if look is None:
            return None
        state.gate.spent += look.cost(state.picker.hint.sight.side)
        state.unanswered = [*state.unanswered[-_MOST_UNANSWERED:], time]
        return replace(look, blind=blind, cut=look.cut or state.gate.woke)

    def _wait(self, gap: Gap) -> list[Look | MicroBatch]:
        state = self.state
        start = state.end if gap.start is None else gap.start
        if state.end is not None and gap.end <= state.end:
            return []
        if start is not None:  # empty frames, without which no window would go by
            self._times += outage(start, gap.end, has_frames=True).times.tolist()
        if gap.outage and start is not None:
            self._outages.append((start, gap.end))
            state.blind += gap.end - start
        state.end = gap.end
        return [self._cut(final=True)]

    def _ends_with(self, frame: Frame[Any], look: Look | None) -> bool:
        if look and (self.needs.prompt or (look.cut and not self._stills)):
            return True
        return (
            len(self._looks) >= _MOST_LOOKS
            or len(self._times) >= _MOST_FRAMES
            or any(frame.end // span > frame.time // span for span in self._spans)
            or (frame.key and frame.end - self._times[0] >= self._shortest)
        )

    def _cut(self, *, final: bool = False) -> MicroBatch:
        state, times = self.state, np.array(self._times, np.int64)
        batch = MicroBatch(
            state.end or 0, times, self._looks, self._outages, state.size, final, state.gate.take_shed()
        )
        self._times, self._looks, self._outages = [], [], []
        return batch
