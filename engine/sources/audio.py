"""Sources of sound: a file, and the sound track of a video."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from itertools import islice
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Any

import numpy as np

from ...extractors.hearing import Listener, Memory
from ...extractors.observations import SECOND, Observations, Sounds
from ...extractors.sound_models import SoundModels
from ...grammar.vocabulary import Contents
from ..errors import InputError
from ..sound_pieces import Piece
from ..vidwin.needs import Needs
from .audio_decoding import pieces, read_blocks, sound_track
from .background import ahead
from .media import open_media
from .source import Source

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from ..scene import CustomModel
    from .video import VideoSource

PIECE = 10  # seconds of a file in a batch
PADDING = SECOND // 2  # encoders make a sound track about this much longer than its video, at most


@dataclass
class SoundPosition:
    pieces: int = 0  # that have been heard
    finished: bool = False
    memory: Memory = field(default_factory=Memory)
    sounds: Sounds = field(default_factory=Sounds)  # found, and not yet in a batch
    outages: list[tuple[int, int]] = field(default_factory=list)
    given: int = 0  # the end of the last batch

    def take(self, end: int) -> Observations:
        """A batch of what has been found before `end`."""
        found, outages, self.given = self.sounds, self.outages, end
        self.sounds = _rows(replace(found, start=np.maximum(found.start, end)))
        self.outages = [(max(a, end), b) for a, b in outages if b > end]
        return Observations(
            end,
            sounds=_rows(replace(found, end=np.minimum(found.end, end))),
            outages=[(a, min(b, end)) for a, b in outages if a < end],
        )

    def hear(self, piece: Piece, listener: Listener) -> None:
        found = listener.hear(self.memory, piece.samples, piece.peaks, last=piece.last)
        self.sounds = _rows(self.sounds, found)
        self.outages += piece.outages
        self.pieces += 1
        self.finished = piece.last


def _rows(*parts: Sounds) -> Sounds:
    """The rows of all parts, without the empty ones."""
    kept = np.concatenate([part.start < part.end for part in parts])
    columns = (np.concatenate([getattr(part, column.name) for part in parts]) for column in fields(Sounds))
    return Sounds(*(column[kept] for column in columns))


class Ears:
    """A source's sound models. None is loaded until it is asked."""

    def __init__(self, decibel_offset: float | None, models: Sequence[CustomModel]) -> None:
        self._offset = decibel_offset
        self._own = [own.model for own in models if own.task == "sound"]

    @cached_property
    def _models(self) -> SoundModels:
        return SoundModels(self._own)

    def contents(self) -> Contents:
        properties = {"loudness", "text"} | (set() if self._offset is None else {"decibel"})
        return Contents(sounds=self._models.names, sound_properties=frozenset(properties))

    def listener(self, needs: Needs) -> Listener:
        return self._models.listener(
            needs.named_sounds.union(needs.sounds or ()),
            any_sound=needs.sounds is None,
            text="text" in needs.attributes,
            decibel_offset=self._offset,
        )


class AudioSource(Source[SoundPosition]):
    """A file's sound track. Time 0 is its beginning, or container time `origin` in microseconds."""

    has_frames = False

    def __init__(
        self,
        path: str | Path,
        *,
        decibel_offset: float | None,
        models: Sequence[CustomModel] = (),
        origin: int | None = None,
    ) -> None:
        self.ears = Ears(decibel_offset, models)
        self._path, self._origin = Path(path), origin
        with open_media(self._path) as container:
            if sound_track(container) is None:
                raise NoSound(f"{path} has no sound track; name a recording with sound, or a microphone")
            self.duration = container.duration

    def contents(self) -> Contents:
        return self.ears.contents()

    def beginning(self) -> SoundPosition:
        return SoundPosition()

    def read(self, position: SoundPosition, needs: Needs) -> Iterator[Observations]:
        for _ in self.listen(position, needs):
            if position.memory.time > position.given:
                yield position.take(position.memory.time)

    def listen(self, position: SoundPosition, needs: Needs) -> Iterator[None]:
        """Hears one more piece at each step."""
        if position.finished:
            return
        listener = self.ears.listener(needs)
        for piece in self.pieces(position.pieces):
            yield position.hear(piece, listener)

    def pieces(self, first: int) -> Iterator[Piece]:
        # Decoders and resamplers have state that no seek restores, so a resumed read decodes from the top.
        with closing(ahead(pieces(read_blocks(self._path, self._origin), PIECE), 2, Event())) as decoded:
            yield from islice(decoded, first, None)


class NoSound(InputError):
    """The file has no sound track."""


@dataclass
class SoundtrackPosition:
    video: Any
    sound: SoundPosition = field(default_factory=SoundPosition)
    pictures_end: int = 0


class WithSoundtrack(Source[SoundtrackPosition]):
    """A video and, when a query needs it, its sound on the same clock."""

    def __init__(
        self,
        video: VideoSource,
        path: str | Path,
        *,
        decibel_offset: float | None,
        models: Sequence[CustomModel] = (),
    ) -> None:
        self.video = video
        self.size, self.duration, self.start = video.size, video.duration, video.start
        self.sound: AudioSource | NoSound
        try:
            self.sound = AudioSource(path, decibel_offset=decibel_offset, models=models, origin=video.origin)
        except NoSound as reason:
            self.sound = reason

    def contents(self) -> Contents:
        if isinstance(self.sound, NoSound):
            return self.video.contents()
        heard = self.sound.contents()
        return replace(self.video.contents(), sounds=heard.sounds, sound_properties=heard.sound_properties)

    def beginning(self) -> SoundtrackPosition:
        return SoundtrackPosition(self.video.beginning())

    def picture(self, time: int) -> NDArray[np.uint8] | None:
        return self.video.picture(time)

    def read(self, position: SoundtrackPosition, needs: Needs) -> Iterator[Observations]:
        if needs.sounds == frozenset():
            yield from self.video.read(position.video, needs)
            return
        if isinstance(self.sound, NoSound):
            raise self.sound
        sound = position.sound
        steps = self.sound.listen(sound, needs)

        def hear_until(time: int) -> None:
            while sound.memory.time < time and next(steps, True) is None:
                pass

        for batch in self.video.read(position.video, needs):
            hear_until(batch.end)
            heard = sound.take(batch.end)
            position.pictures_end = batch.end
            yield replace(batch, sounds=heard.sounds, outages=sorted(batch.outages + heard.outages))
        while True:  # the sound that goes on after the last frame
            hear_until(sound.given + PIECE * SECOND)
            if sound.memory.time <= max(sound.given, position.pictures_end + PADDING):
                return
            yield sound.take(sound.memory.time)
