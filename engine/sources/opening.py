"""Picks the kind of source for a location, and says what it can give."""

from __future__ import annotations

import os
import tempfile
import weakref
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ...extractors.gallery import gallery_service
from ...extractors.labels import COLORS
from ...extractors.observations import micros
from ...extractors.services import SERVICES, Service
from ...extractors.sound_labels import SOUNDS
from ...grammar.vocabulary import Contents
from .. import urls
from ..errors import InputError
from ..file_kinds import MOT, SENSOR_TABLES, is_images, is_observations, needs_no_model
from ..scene import Scene, View
from .recorded import BATCH_FRAMES
from .source import Source

if TYPE_CHECKING:
    from ..guarded.guard import Guard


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
        pictures=frozenset({"shots"}),
    )


@dataclass(frozen=True)
class Opener:
    scene: Scene
    model: str | None = None
    batch_frames: int = BATCH_FRAMES  # of files that need no model
    guard: Guard | None = None  # for locations that came through the API
    patient: bool = False  # a live source is not connected to until it is read, and may be down

    def open(self, location: str, view: View) -> Source[Any]:
        stated, location = location, self.guard.location(location) if self.guard else location
        kind = urls.scheme(location)
        if kind and kind not in (*urls.STREAMS, *urls.WEB, *urls.SENSORS):
            raise InputError(f"{kind}:// is not known; a source's URL is RTSP, RTMP, HTTP or MQTT")
        if urls.is_live(location, view):
            return self._live(stated, view) or self._downloaded(location, view)
        return self._downloaded(location, view) if kind else self._file(location, view)

    def _file(self, location: str, view: View) -> Source[Any]:
        path = _existing(location)
        if path.suffix.lower() in (".xlsx", ".xls", ".ods"):
            raise InputError(f"{location}: a spreadsheet cannot be read; save it as CSV in UTF-8")
        return self._records(path, view) if needs_no_model(location) else self._media(path, view)

    def _live(self, location: str, view: View) -> Source[Any] | None:
        """None if it turns out to be a file on the web."""
        from .audio import Ears
        from .live.camera import LiveCamera
        from .live.capture import Capture
        from .live.hearing import LiveSound
        from .live.links import Finite
        from .live.microphone import Microphone

        if urls.is_sensor_url(location):
            return self._sensor(location, view)
        if not (urls.scheme(location) or urls.is_camera(location) or urls.is_microphone(location)):
            self._check_loop(self.guard.location(location) if self.guard else location)
        kind = Microphone if urls.is_microphone(location) else Capture
        capture = kind(location, micros(self.scene.lateness), view.loop, self.guard, view.tls_verify)
        ears, seeing = Ears(view.decibel_offset, view.models), self.seeing(view)
        try:
            if not self.patient:
                capture.connect()
        except Finite:
            if view.loop or urls.scheme(location) not in urls.WEB:
                raise
            return None
        if kind is Microphone or not capture.has_video:
            return LiveSound(capture, ears)
        return LiveCamera(capture, ears, **seeing)

    def _check_loop(self, location: str) -> None:
        if is_images(_existing(location)) or needs_no_model(location):
            raise InputError(f"{location}: only a file of video or sound can have `loop`")

    def _sensor(self, url: str, view: View) -> Source[Any]:
        from .live.sensor import LiveSensor, Subscription

        subscription = Subscription(url, self.guard)
        if not self.patient:
            subscription.connect()
        return LiveSensor(subscription, view.properties)

    def _downloaded(self, url: str, view: View) -> Source[Any]:
        from .download import download

        folder = tempfile.TemporaryDirectory(prefix="scenewatch-")
        with ExitStack() as cleaning:
            cleaning.callback(folder.cleanup)
            if (path := download(url, Path(folder.name), self.guard)) is None:
                if not self.patient and (source := self._live(url, view)):
                    return source
                raise InputError(f"{urls.redacted(url)}: this goes on like a stream; give it `loop: true`")
            if self.guard:
                replace(self.guard, folders=(folder.name,)).location(str(path))
            try:
                source = self._file(str(path), view)
            except InputError as error:
                raise InputError(str(error).replace(str(path), urls.redacted(url))) from None
            source.copy = str(path)
            weakref.finalize(source, cleaning.pop_all().close)
        return source

    def seeing(self, view: View) -> dict[str, Any]:
        from .own_models import with_own_models

        services = with_own_models(services_for(view), view.models, self.model)
        return {"model": self.model, "services": services, **self._tolerances}

    @property
    def _tolerances(self) -> dict[str, Any]:
        return {"lost": micros(self.scene.lost), "remember": micros(self.scene.remember)}

    def _records(self, path: Path, view: View) -> Source[Any]:
        from .mot import MotSource
        from .observation_file import ObservationSource
        from .sensor import SensorSource

        zone, frames = self.scene.timezone, self.batch_frames
        if path.suffix.lower() in SENSOR_TABLES:
            return SensorSource(path, timezone=zone, batch_frames=frames)
        if path.suffix.lower() in MOT:
            return MotSource(path, fps=view.fps, batch_frames=frames, **self._tolerances)
        return ObservationSource(path, timezone=zone, batch_frames=frames, **self._tolerances)

    def _media(self, path: Path, view: View) -> Source[Any]:
        from .audio import AudioSource, WithSoundtrack
        from .images import ImageSource
        from .video import NoVideo, VideoSource

        seeing = self.seeing(view)
        hearing: dict[str, Any] = {"decibel_offset": view.decibel_offset, "models": view.models}
        if is_images(path):
            return ImageSource(path, fps=view.fps, one_size=scales_shapes(view), **seeing)
        try:
            return WithSoundtrack(VideoSource(path, **seeing), path, **hearing)
        except NoVideo:
            return AudioSource(path, **hearing)


def _existing(location: str) -> Path:
    path = Path(location).expanduser()
    if not location or not os.path.exists(path):  # noqa: PTH110 - which takes a name of any length
        raise InputError(f"{urls.redacted(location)}: no such file")
    return path


def always_known(location: str, view: View) -> Contents:
    """Names that are no mistake, whether or not a file of observations happens to hold them."""
    if not is_observations(location):
        return Contents()
    standard = offered(View(decibel_offset=view.decibel_offset))
    return replace(standard, attributes=frozenset(), pictures=frozenset())
