"""Chooses when the detector looks, from what moves and from the tracker's hints."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from ...extractors.observations import SECOND, Flags, micros
from .attention import Attention
from .hints import Hint
from .looks import FINE, Frame, Look
from .motion import Motion, cover, thumbnail
from .regions import NO_PARTS, Parts, framed, price, snug, tiles
from .survey import Survey

Admits = Callable[[int, tuple[int, int], float], bool]  # of a look's pixels, the picture's size and its worth

_TICK = micros(0.1)  # between thumbnails, unless a look is due
_QUICKEST = micros(0.06)  # between looks
_MOMENT = micros(0.19)  # the least time over which change is measured

# The longest waits between looks.
_NEW = micros(0.25)  # while something moves that no track explains, if looks are cheap
_MOVING = micros(0.5)  # while anything does; and between the frames that say that nothing did
_PROBING = SECOND  # at what changed faintly or was seen only coarsely, if that is cheap
GLANCING = micros(1.5)  # at a picture that has had only glances
_REFRESH = 12 * SECOND  # at the whole picture
_TILING = 60 * SECOND

# What is cheap, in looks at the whole picture for each second.
_PROBING_RATE = 0.1
_KEEN_RATE = 1.5

_SUDDEN = 0.08  # share of the cells in a second: so much unexplained change calls for a look at once,
_BURST = 8  # for at most this many looks,
_BURST_REFILL = 2 * SECOND  # of which one comes back in this time

_NEARLY_ALL = 0.85  # of the cost of a look at the whole picture


@dataclass
class Picker:
    """The state of picking for one source. Times are microseconds."""

    hint: Hint = field(default_factory=Hint)
    motion: Motion | None = None
    owed: Flags = field(default_factory=lambda: np.empty(0, bool))  # changed cells that were seen coarsely
    # When it last did each thing:
    began: int = 0  # a shot
    ticked: int = 0
    analysed: int = 0  # held or looked
    looked: int = 0
    probed: int = 0
    refreshed: int = 0
    tiled: int = -_TILING
    due: int = 0  # the next look, as far as is known
    doubted: bool = False  # the next look must be at the whole picture
    streak: int = 0  # analysed frames in a row in which something moved
    burst: float = _BURST
    price: float = 1  # of recent looks at motion, as a share of one at the whole picture

    def forget(self) -> None:
        self.motion = None

    def take(self, hint: Hint) -> None:
        self.hint = hint
        self.doubted |= hint.verify and hint.time > self.refreshed

    def still(self, time: int, size: tuple[int, int]) -> Look:
        """At a picture that has nothing to do with the last."""
        return replace(self._whole(time, size), cut=True)

    def pick(self, frame: Frame[Any], attention: Attention, admits: Admits, *, must: bool) -> Look | None:
        """A frame that `must` be looked at is, as a whole."""
        time, size, motion = frame.time, frame.size, self.motion
        now = (time + frame.end) // 2  # what is due falls on the nearest frame
        # In a busy scene, a thumbnail just before a look would tell nothing sooner.
        ticks = now >= self.ticked + _TICK and not (self.streak > 1 and now + _TICK >= self.due)
        if motion and not (must or ticks or now >= self.due):
            return None
        small = thumbnail(frame.grey())
        change = motion and motion.take(small)
        if not motion or not change:
            self._begin(Motion.begin(time, small, motion.change if motion else 0))
            return replace(self._whole(time, size), cut=motion is not None)
        self.burst = min(_BURST, self.burst + (time - self.ticked) / _BURST_REFILL)
        self.ticked = time

        survey = Survey(time, size, motion, change, self.hint, self.analysed, attention)
        look = self._refresh(survey) if must else self._choose(survey, now, attention.pace)
        if look and (must or look.holds or admits(look.pixels, size, survey.worth)):
            self._note(look, survey, motion)
            return look
        return None

    def _begin(self, motion: Motion) -> None:
        self.began = self.ticked = self.analysed = self.looked = self.probed = self.refreshed = motion.since
        self.motion, self.owed = motion, np.zeros(motion.shape, bool)
        self.hint, self.due = Hint(sight=self.hint.sight, wait=_NEW), motion.since + _NEW

    def _wait(self, survey: Survey, since: int, pace: float) -> int:
        hint, cheap = self.hint, micros(self.price / _KEEN_RATE)
        wait = min(hint.wait, max(hint.keen, cheap), _REFRESH)
        if survey.moving.any():
            wait, soon = min(wait, _MOVING), max(_NEW, cheap)
            # Telling newcomers from the rest is costly, and can wait for a later thumbnail.
            if soon < wait and since + _TICK > soon * pace and survey.newcomers.any():
                wait = soon
        if (survey.moving & survey.tracked).any():
            wait = min(wait, hint.sight.steady)
        wait = round(wait * pace)
        if self.burst < 1 or not _QUICKEST <= since < wait or not (unexplained := survey.unexplained):
            return wait
        # Only a prompt second look can tell that what has just come in is fast.
        if self.streak != 1 and unexplained < _SUDDEN * since / SECOND:
            return wait
        self.burst -= 1
        return _QUICKEST

    def _choose(self, survey: Survey, now: int, pace: float) -> Look | None:
        time, size, sight, since = survey.time, survey.size, self.hint.sight, now - self.looked
        wait = self._wait(survey, since, pace)
        self.due = (time if since >= wait else self.looked) + wait
        if since < wait and (wait < _REFRESH * pace or now - self.analysed < _MOVING):
            return None

        # Soon after the start at first, as a detector overlooks a thing now and then.
        refresh = min(max(self.refreshed - self.began, _PROBING), _REFRESH) * pace
        if not sight.packs and self.owed.any():
            refresh = min(refresh, GLANCING)
        if self.doubted or now - self.refreshed >= refresh:
            return self._refresh(survey)
        parts = survey.moving_parts() if since >= wait else NO_PARTS
        if now - self.probed >= _PROBING * pace:
            probes, share = survey.probes(self.owed)
            if now - self.probed >= share / _PROBING_RATE * SECOND * pace:
                parts, self.probed = parts | probes, time
        if not len(parts.boxes):
            return Look(time, size, stirred=survey.change.any)
        if not sight.packs:
            return self._whole(time, size, glance=sight.glances and parts.scales.max() <= survey.base / 2)
        parts = framed(parts, size) if survey.has_small_tracks else snug(framed(parts, size))
        if price(parts, size, survey.base) >= _NEARLY_ALL:
            return self._refresh(survey)
        return replace(self._look(time, size, parts), stirred=survey.change.any)

    def _refresh(self, survey: Survey) -> Look:
        """A look at the whole picture, with close-ups of what would be too small in it."""
        time, size, sight = survey.time, survey.size, self.hint.sight
        if not sight.packs:
            return self._whole(time, size)
        if time - self.tiled >= _TILING and len((parts := tiles(size, sight.side)).boxes):
            self.tiled = time
            return self._whole(time, size, parts)
        return self._whole(time, size, framed(survey.close_ups(), size))

    def _note(self, look: Look, survey: Survey, motion: Motion) -> None:
        self.analysed = time = look.time
        self.streak = self.streak + 1 if survey.moving.any() else 0
        if time - motion.since >= _MOMENT:
            motion.learn(time, survey.change, survey.tracked, cover(self.hint.busy, look.size, motion.shape))
        if look.holds:
            self.price /= 2
            return
        parts = Parts(look.regions.astype(float), look.scales)
        seen = cover(parts.boxes, look.size, motion.shape)
        fine = cover(parts.boxes[parts.scales >= FINE * survey.base], look.size, motion.shape)
        self.owed = (self.owed | (survey.change.any & seen)) & ~fine
        motion.seen(seen | survey.moving)
        paid = (0.3 if look.glance else 1) if look.whole else price(parts, look.size, survey.base)
        self.looked, self.price = time, (self.price + paid * bool(self.streak)) / 2
        if look.whole and not look.glance:
            self.refreshed = self.probed = time
            self.doubted = False

    def _look(self, time: int, size: tuple[int, int], parts: Parts) -> Look:
        return Look(time, size, parts.boxes.astype(np.int64), parts.scales, native=self.hint.sight.native)

    def _whole(
        self, time: int, size: tuple[int, int], more: Parts = NO_PARTS, *, glance: bool = False
    ) -> Look:
        all_of_it = Parts.whole(size, self.hint.sight.side / max(size) / (1 + glance))
        return replace(self._look(time, size, all_of_it | more), whole=True, glance=glance)
