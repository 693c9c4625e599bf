"""Picks the kind of source for a location, and says what it can give."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ...extractors.gallery import gallery_service
from ...extractors.labels import COLORS
from ...extractors.observations import micros
from ...extractors.services import SERVICES, Service
from ...extractors.sound_labels import SOUNDS
from ...grammar.vocabulary import Contents
from ..errors import InputError
from ..scene import Scene, View
from .recorded import BATCH_FRAMES
from .source import Source

_OBSERVATIONS = (".jsonl", ".ndjson", ".json")
_MOT = (".txt",)
_SENSOR = (".csv", ".tsv")


def is_observations(location: str) -> bool:
    return location.lower().endswith(_OBSERVATIONS + _MOT)


def is_sensor(location: str) -> bool:
    return location.lower().endswith(_SENSOR)


def needs_no_model(location: str) -> bool:
    return is_observations(location) or is_sensor(location)


def scales_shapes(view: View) -> bool:
    return bool(view.size and (view.zones or view.lines or view.ground))


def services_for(view: View) -> list[Service]:
    return [*SERVICES, *([gallery_service(view.gallery)] if view.gallery else [])]


def offered(view: View) -> Contents:
    """What a camera with a microphone can give, as far as is known without opening it or a model."""
    services = services_for(view)
    own = {model.property for model in view.models if model.property}
    return Contents(
        objects=frozenset(label for service in services for label in service.labels),
        attributes=frozenset(name for service in services for name in service.attributes) | own,
        colors=frozenset(COLORS),
        sounds=SOUNDS,
        sound_properties=frozenset({"loudness", "text", *["decibel"] * (view.decibel_offset is not None)}),
    )


@dataclass(frozen=True)
class Opener:
    scene: Scene
    model: str | None = None
    batch_frames: int = BATCH_FRAMES  # of files that need no model

    def open(self, location: str, view: View) -> Source[Any]:
        if scheme := re.match(r"([A-Za-z][A-Za-z0-9+.-]+)://", location):
            raise InputError(f"live sources ({scheme[1]}://) are not built yet; give a file")
        if location.startswith("mic:"):
            from .audio import Microphone

            return Microphone(location, decibel_offset=view.decibel_offset, models=view.models)
        path = Path(location).expanduser()
        if not location or not path.exists():
            raise InputError(f"{location}: no such file")
        if needs_no_model(location):
            return self._records(path, view)
        return self._media(path, view)

    @property
    def _tolerances(self) -> dict[str, Any]:
        return {"lost": micros(self.scene.lost), "remember": micros(self.scene.remember)}

    def _records(self, path: Path, view: View) -> Source[Any]:
        from .mot import MotSource
        from .observation_file import ObservationSource
        from .sensor import SensorSource

        zone, frames = self.scene.timezone, self.batch_frames
        if path.suffix.lower() in _SENSOR:
            return SensorSource(path, timezone=zone, batch_frames=frames)
        if path.suffix.lower() in _MOT:
            return MotSource(path, fps=view.fps, batch_frames=frames, **self._tolerances)
        return ObservationSource(path, timezone=zone, batch_frames=frames, **self._tolerances)

    def _media(self, path: Path, view: View) -> Source[Any]:
        from .audio import AudioSource, WithSoundtrack
        from .images import ImageSource, is_images
        from .own_models import with_own_models
        from .video import NoVideo, VideoSource

        services = with_own_models(services_for(view), view.models, self.model)
        seeing = {"model": self.model, "services": services, **self._tolerances}
        hearing: dict[str, Any] = {"decibel_offset": view.decibel_offset, "models": view.models}
        if is_images(path):
            return ImageSource(path, fps=view.fps, one_size=scales_shapes(view), **seeing)
        try:
            return WithSoundtrack(VideoSource(path, **seeing), path, **hearing)
        except NoVideo:
            return AudioSource(path, **hearing)


def always_known(location: str, view: View) -> Contents:
    """Names that are no mistake, whether or not a file of observations happens to hold them."""
    if not is_observations(location):
        return Contents()
    standard = offered(View(decibel_offset=view.decibel_offset))
    return replace(standard, attributes=frozenset())
