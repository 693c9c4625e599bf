"""The edge's stage for a file. It waits for every hint, so it picks the frames that `run` would."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass
from itertools import islice
from typing import Any, cast

from ...extractors.observations import SECOND
from ..errors import InputError, RunError
from ..service.feeds import BACKLOG, Feed, backlog, hints_log
from ..service.ledger import Change
from ..service.reading import open_feed
from ..service.routing import give_way
from ..service.settings import Settings
from ..service.stages import MOST_TRIES, TROUBLE, Desk, Stage
from ..sound_pieces import Piece
from ..sources.audio import PIECE, AudioSource, NoSound, WithSoundtrack
from ..sources.pictures import PictureSource
from ..sources.source import Source
from ..vidwin.filter import FilterState
from ..vidwin.hints import Hint
from ..vidwin.looks import Frame
from ..vidwin.messages import Header, Message, Nature
from .link import Uplink
from .sending import Sender

_AHEAD = 8  # messages that may wait for the workers
_CHECKPOINT_EVERY = 600 * SECOND  # of the file: a checkpoint is as large as a minute of pictures

_Steps = Generator[bool]  # each says whether there is more to do without waiting


@dataclass
class _Place:
    """From here the filter is run again, with the same hints, up to where the log of messages ends."""

    place: Any
    filter: FilterState


class FileSending(Stage):
    def __init__(self, desk: Desk, feed: Feed, settings: Settings) -> None:
        self.logs = [hints_log(feed.id)]
        self._desk, self._feed, self._settings = desk, feed, settings
        self._link = Uplink(desk, feed.id, lossless=settings.lossless)
        before = self._link.before
        self._end, self._pieces = (before.end, before.pieces) if before else (0, 0)
        self._nature = before.nature if before else Nature(None, has_frames=False, stills=False)
        self._sound: Iterator[Piece] | None = None
        self._hints: list[Hint] = []  # for looks that the filter has yet to make again
        self._steps, self._has_waited = self._run(), False

    def step(self) -> bool:
        more = next(self._steps, False)
        if not (more or self._has_waited or self._desk.leaving.is_set()):
            self._has_waited = True
            self._desk.excuse()  # being stopped while it waits for the workers is no fault of the file
        return more

    def close(self) -> None:
        self._steps.close()

    def _run(self) -> _Steps:
        desk, failure = self._desk, None
        with ExitStack() as stack:
            try:
                if not desk.may_try(f"from {self._end}", Change()):
                    reason = (desk.get(TROUBLE, desk.name) or b"the process was killed").decode()
                    raise RunError(f"it failed {MOST_TRIES} times at {self._end / SECOND:g} s: {reason}")
                source = open_feed(self._feed, self._settings)
                self._nature = Nature(source.size, source.has_frames, source.stills)
                if sound := self._sound_of(source):
                    pieces = cast(Generator[Piece], sound.pieces(self._pieces))
                    self._sound = stack.enter_context(closing(pieces))
                pictures = source.video if isinstance(source, WithSoundtrack) else source
                if isinstance(pictures, PictureSource):
                    yield from self._send_pictures(pictures)
                for piece in self._sound or ():
                    yield from self._send(self._bare(), [piece])
            except (InputError, RunError) as error:  # what came before the damage still counts
                failure = str(error)
            change, last = Change(), self._bare(last=True, failure=failure)
            self._link.add(change, self._with_sound(last, list(islice(self._sound or (), 2))))
        desk.finish(desk.report(change, failure=failure))

    def _sound_of(self, source: Source[Any]) -> AudioSource | None:
        if isinstance(source, AudioSource):
            return source
        if not isinstance(source, WithSoundtrack) or self._feed.needs.sounds == frozenset():
            return None
        if isinstance(source.sound, NoSound):
            raise source.sound
        return source.sound

    def _send_pictures(self, source: PictureSource[Any]) -> _Steps:
        desk = self._desk
        kept: _Place = desk.resume() or _Place(source.beginning().place, FilterState())
        sender = Sender(source, kept.filter, self._feed.needs, self._end, lossless=self._settings.lossless)
        saved, resumed = kept.filter.end or 0, self._end
        with closing(cast(Generator[Frame[Any]], source.frames(kept.place))) as frames:
            for frame in frames:
                if frame.time < resumed:
                    yield from self._await_hints(sender, frame.time)
                    sender.filter.take(frame)
                    sender.filter.flush()
                    continue
                for message in sender.flush() if sender.filter.waits_for(frame.time) else ():
                    yield from self._send(message)
                yield from self._await_hints(sender, frame.time)
                for message in sender.take(frame):
                    yield from self._send(message)
                if frame.following and sender.end == frame.end >= saved + _CHECKPOINT_EVERY:
                    self._steer(sender)
                    change = desk.checkpoint(Change(), _Place(frame.following, kept.filter))
                    desk.commit(self._link.forget_hints(change))
                    saved = frame.end

    def _await_hints(self, sender: Sender, time: int) -> _Steps:
        while sender.filter.waits_for(time):
            heard = self._link.heard
            self._steer(sender)
            if sender.filter.waits_for(time) and self._link.heard == heard:
                if self._link.followed < self._link.sent:
                    yield False
                else:  # its message was set aside
                    sender.filter.steer([Hint(time=time - 1)])

    def _steer(self, sender: Sender) -> None:
        self._hints += self._desk.patiently(self._link.hints)
        reach = sender.filter.state.end or 0
        sender.filter.steer(hint for hint in self._hints if hint.time < reach)
        self._hints = [hint for hint in self._hints if hint.time >= reach]

    def _send(self, message: Message, pieces: list[Piece] | None = None) -> _Steps:
        desk, link = self._desk, self._link
        while link.sent - link.followed >= _AHEAD:
            self._hints += desk.patiently(link.hints)
            if link.sent - link.followed >= _AHEAD:
                yield False
        while desk.patiently(backlog, desk.ledger, self._feed.id) > BACKLOG:
            desk.leaving.wait(0.05)
            yield True
        if message.packets:
            give_way(desk)
        due = -(-message.header.end // (PIECE * SECOND)) - self._pieces
        # A still, or a frame of a time-lapse, may last for more sound than a message should hold.
        pieces = pieces or list(islice(self._sound or (), min(max(due, 0), _AHEAD)))
        change = Change()
        link.add(change, self._with_sound(message, pieces))
        desk.commit(change)
        self._end, self._pieces = message.header.end, self._pieces + len(pieces)
        yield True

    def _with_sound(self, message: Message, pieces: list[Piece]) -> Message:
        return message if self._sound is None else message.with_sound(0, self._pieces, pieces)

    def _bare(self, **ending: Any) -> Message:
        return Message(Header(self._nature, self._feed.needs, self._end, **ending))
