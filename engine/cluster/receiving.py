"""What a worker needs to see a feed: its pictures by message number, and its models."""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import Any

from ...extractors.extraction import Extraction
from ..service.feeds import Feed
from ..sources.opening import Opener
from ..sources.pictures import PictureSource
from ..vidwin import messages
from ..vidwin.coding import Coded, Decoder, Undecodable
from ..vidwin.messages import Message, Nature
from ..vidwin.needs import Needs

Entries = Callable[[int, int], list[tuple[int, bytes]]]  # of the log of messages: after which, and how many


class Pictures:
    """Decodes any message of one feed, from those that it refers to. In order, none is decoded twice."""

    def __init__(self) -> None:
        self._decoder: Decoder | None = None
        self._reached = 0

    def of(self, number: int, message: Message, entries: Entries) -> list[Coded]:
        first = number - message.header.back
        decoder, self._decoder = self._decoder, None  # one that fails is not used again
        if decoder is None or not first <= self._reached < number:
            decoder, self._reached = Decoder(), first - 1
        wanted = range(self._reached + 1, number)
        earlier = entries(self._reached, len(wanted)) if wanted else []
        if [place for place, _ in earlier] != list(wanted):
            raise Undecodable("the pictures that it refers to are gone")
        for _, data in earlier:
            for packet in messages.read(data).packets:
                decoder.decode(packet)
        pictures = list(map(decoder.decode, message.packets))
        self._decoder, self._reached = decoder, number
        return pictures


class _Remote(PictureSource[None]):
    def frames(self, place: None) -> Generator[Any]:
        yield from ()


def remote_source(feed: Feed, nature: Nature) -> PictureSource[None]:
    """Has the models and the tracker of a source that only the edge opens."""
    source = _Remote(None, nature.size or (1, 1), **Opener(feed.scene, feed.model).seeing(feed.view))
    source.live, source.stills, source.light_model = feed.live, nature.stills, feed.light_model
    return source


def extraction_for(feed: Feed, nature: Nature, needs: Needs) -> Extraction:
    return remote_source(feed, nature).extraction(needs)
