"""From a feed's messages and detections, in order, to its observations: tracks, attributes and sounds."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache, partial

import numpy as np

from ...extractors.observations import SECOND, Observations
from ..batches import outage
from ..service.feeds import Feed
from ..sources.audio import PADDING, PIECE, Ears
from ..vidwin.coding import Coded
from ..vidwin.following import Following, FollowingState
from ..vidwin.hints import Hint
from ..vidwin.looks import MicroBatch
from ..vidwin.messages import Header, Message, Nature
from ..vidwin.needs import Needs
from ..vidwin.seeing import Seen
from .hearing import Earshot, Observed
from .receiving import extraction_for, remote_source


@dataclass
class ObservingState:
    """Plain data, which can be saved between any two messages."""

    nature: Nature
    needs: Needs
    following: FollowingState
    reach: int  # of the messages
    given: int  # of the batches that have been made of them
    blind: int = 0  # how much was lost on the way since the last look
    earshot: Earshot = field(default_factory=Earshot)


class Observing:
    """`state` is None before the first message, and then changes in place. What is ready goes to `out`."""

    def __init__(self, feed: Feed, state: ObservingState | None) -> None:
        self.state, self._feed = state, feed
        self.out: list[Observed] = []
        self._extraction = lru_cache(2)(partial(extraction_for, feed))
        self._listener = lru_cache(1)(Ears(feed.view.decibel_offset, feed.view.models).listener)

    def prepare(self, header: Header) -> None:
        """Loads the models that a message needs. If that fails, it is not the message's fault."""
        if header.nature.has_frames:
            self._extraction(header.nature, header.needs)
        if header.nature.has_frames and header.needs.viewed:
            from ..vidwin.viewing import embedder

            embedder(header.needs)
        if header.sound_origin is not None:
            self._listener(header.needs)

    def take(self, message: Message, seen: Sequence[Seen], pictures: Callable[[], list[Coded]]) -> list[Hint]:
        """`seen` and `pictures` are of the looks that have a packet."""
        header = message.header
        state = self._reach(header, header.start)
        hints = self._follow(state, header.batch, seen, cache(pictures)) if header.batch else []
        listener = None if header.sound_origin is None else self._listener(header.needs)
        earshot = state.earshot
        earshot.hear(message, listener, SECOND if self._feed.live else PIECE * SECOND)
        if (
            not (header.batch or header.failure)
            and earshot.heard > state.reach + PADDING * state.nature.has_frames
        ):
            self._note(state, Observations(earshot.heard))  # the sound goes on after the last frame
        self.out += earshot.ready(unheard_too=header.last)
        return hints

    def set_aside(self, message: Message) -> None:
        """Its time becomes an outage, and so does that of its sound."""
        state = self._reach(message.header, message.header.end)
        self.out += state.earshot.ready(unheard_too=bool(message.sound) or message.header.last)

    def _reach(self, header: Header, time: int) -> ObservingState:
        """What lies between the last message and `time` was lost."""
        if self.state is None:
            following = remote_source(self._feed, header.nature).beginning().following
            self.state = ObservingState(header.nature, header.needs, following, header.start, header.start)
        state = self.state
        if state.given < state.reach and (
            header.needs != state.needs or time > state.reach or not header.batch
        ):
            size, times = state.following.tracker.size, np.empty(0, np.int64)
            self._follow(
                state, MicroBatch(state.reach, times, [], [], size, final=True, shed=False), [], list
            )
        state.needs = header.needs
        if time > state.reach:
            state.blind, state.reach = state.blind + time - state.reach, time
            self._note(state, outage(state.given, time, state.nature.has_frames))
        self.out += state.earshot.ready(unheard_too=False)
        return state

    def _follow(
        self,
        state: ObservingState,
        batch: MicroBatch,
        seen: Sequence[Seen],
        pictures: Callable[[], list[Coded]],
    ) -> list[Hint]:
        state.reach = batch.end
        if not state.nature.has_frames:
            self._note(state, Observations(batch.end, outages=batch.outages))
            return []
        if batch.looks and state.blind:
            first = replace(batch.looks[0], blind=batch.looks[0].blind + state.blind)
            batch, state.blind = replace(batch, looks=[first, *batch.looks[1:]]), 0
        places = {
            look.time: place for place, look in enumerate(look for look in batch.looks if not look.holds)
        }
        extraction = self._extraction(state.nature, state.needs)
        follower = Following(
            state.following, extraction, state.needs, live=self._feed.live, stills=state.nature.stills
        )
        observations, hints = follower.follow(
            batch,
            [None if look.holds else seen[places[look.time]] for look in batch.looks],
            lambda look: pictures()[places[look.time]].picture(look.size),
        )
        self._note(state, observations)
        return hints

    def _note(self, state: ObservingState, batch: Observations | None) -> None:
        if batch and batch.end > state.given:
            state.earshot.waiting.append(Observed(state.given, batch, state.needs))
            state.given = batch.end
