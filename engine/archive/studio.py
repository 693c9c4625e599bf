"""Makes a stored event's files with the outputs of `run`, from what is left of its sources."""

from __future__ import annotations

import time
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from ...extractors.observations import SECOND, micros
from ...grammar.vocabulary import Kind
from ...matcher.elements import OPEN, Growth
from ...matcher.evidence import Evidence
from ...matcher.table import Table
from .. import staging
from ..errors import InputError, NotFound
from ..file_kinds import is_sensor, needs_no_model
from ..outputs.camera import Camera, camera_of
from ..outputs.clips import clip_span, event_span
from ..outputs.drawing import blur, jpeg, resized
from ..outputs.privacy import Blurrer
from ..outputs.report import Feed, Report
from ..outputs.writer import CLIP, Clips, Outputs, busiest_stretch, involved
from ..scene import View
from ..sources.opening import Opener
from ..sources.source import Source
from ..urls import is_sensor_url, scheme
from .boxes import last_seen, sighted
from .selection import Stored

if TYPE_CHECKING:
    from ..history.store import History
    from ..sources.live.recording import Recording

_PATIENCE = 8.0  # seconds after an event's arrival; a clip's end that is not recorded by then never will be
_SHORT = SECOND  # the end of a window of this length shows it as well as any other moment
_FETCHED = 8  # files
_AROUND = 30 * SECOND  # of history, in which to look for the clearest frame


class Entry(Protocol):
    """A source in the service's catalogue."""

    @property
    def view(self) -> View: ...
    @property
    def kind(self) -> str: ...
    @property
    def since(self) -> float: ...


@dataclass(frozen=True)
class Studio:
    source: Callable[[str], Entry]
    recording: Callable[[str], Recording]
    opener: Opener
    history: History | None
    blur: bool

    def cameras(self, stored: Stored, only: str | None = None) -> dict[str, Camera]:
        """Those in which something matched come first. NotFound says why there are none."""
        evidence, cameras = stored.result.evidence or Evidence(), {}
        reason = f"it has no source called {only!r}" if only else "its sources are not known"
        for name, offset in evidence.offsets.items():
            try:
                if only in (None, name):
                    entry = self.source(name)
                    if entry.kind == "file" and entry.since > stored.arrived:
                        raise NotFound(f"the source {name!r} has been changed since")
                    cameras[name] = camera_of(self._feed(name, entry, offset, evidence.sizes.get(name)))
                    cameras[name].see(Growth(OPEN, OPEN))
            except InputError as error:
                reason = str(error)
        if not cameras:
            raise NotFound(f"this event cannot be shown: {reason}")
        matched = involved(Report.of(stored.result, list(cameras)), list(cameras))
        return {name: cameras[name] for name in (*matched, *cameras)}

    def awaits(self, stored: Stored, cameras: dict[str, Camera]) -> bool:
        """Whether the end of its clip is still to be recorded."""
        report = Report.of(stored.result, list(cameras))
        return 0 <= time.time() - stored.arrived < _PATIENCE and any(
            (span := camera.feed.ring and camera.feed.ring.span())
            and span[1] + camera.feed.offset < clip_span(event_span(report, camera), camera)[1]
            for camera in cameras.values()
        )

    def make(
        self,
        folder: Path,
        stored: Stored,
        cameras: dict[str, Camera],
        formats: Collection[str],
        clips: Clips | None = None,
    ) -> list[Path]:
        """A clip that `clips` already has is not made again."""
        assert stored.result.evidence
        report, moments = Report.of(stored.result, list(cameras)), {}
        if not any(camera.is_recorded for camera in cameras.values()):
            formats = set(formats) - {CLIP}  # or each event would warn of it
        feeds = {name: camera.feed for name, camera in cameras.items()}
        queries = {report.query: (formats, list(cameras))}
        outputs = Outputs(folder, feeds, queries, blur=self.blur, clips=clips)
        for name, camera in cameras.items():
            boxes, moment = self._boxes(report, name, camera)
            outputs.see(name, Growth(OPEN, self._reach(camera), objects=boxes))
            moments |= {} if moment is None else {name: moment}
        return outputs.write(replace(report, moments=moments))

    def frame(self, name: str, seconds: float | None, width: int | None) -> tuple[float, bytes]:
        entry, shown = self.source(name), None
        moment = None if seconds is None else micros(min(max(0, seconds), 1e12))
        if entry.kind == "live":
            ring = self.recording(name)
            picture = None if moment is None else ring.picture(moment)
            shown = ring.newest() if picture is None else (moment or 0, picture)
        elif source := entry.kind == "file" and self._feed(name, entry, 0, None).source:
            shown = moment or 0, source.picture(moment or 0)
        if shown is None or (picture := shown[1]) is None:
            raise NotFound(f"there is no picture of {name!r}")
        if self.blur:
            picture = blur(picture.copy(), Blurrer().people(picture))
        if width and width < picture.shape[1]:
            picture = resized(picture, (width, max(1, picture.shape[0] * width // picture.shape[1])))
        return shown[0] / SECOND, jpeg(picture)

    def _feed(self, name: str, entry: Entry, offset: int, size: tuple[int, int] | None) -> Feed:
        view, url = entry.view, entry.view.url
        if url and (is_sensor(url) or is_sensor_url(url)):
            raise NotFound(f"{name!r} is a sensor")
        if entry.kind == "live":
            return Feed(None, None, staging.layout(view, size), offset, self.recording(name), size)
        if not url or needs_no_model(url):
            return Feed(None, None, staging.layout(view, size), offset, size=size)
        opener, view = self.opener, replace(view, models=(), gallery=None)
        if scheme(url):
            copy = self._fetched(url, entry.since).copy
            assert copy
            url, opener = copy, replace(opener, guard=None)
        source = opener.open(url, view)
        return Feed(source, Path(url).expanduser(), staging.layout(view, source.size), offset)

    @cached_property
    def _fetched(self) -> Callable[[str, float], Source[Any]]:
        """A file on the web is fetched once, and its copy lasts while it is in here."""
        return lru_cache(_FETCHED)(lambda url, since: replace(self.opener, patient=True).open(url, View()))

    def _reach(self, camera: Camera) -> int:
        span = camera.feed.ring and camera.feed.ring.span()
        return span[1] + camera.feed.offset if span else OPEN

    def _boxes(self, report: Report, name: str, camera: Camera) -> tuple[Table, int | None]:
        """From history, or else from the evidence, which has boxes only for the moment that is given too."""
        nodes = [
            node
            for node in report.nodes
            if node.kind == Kind.OBJECT and node.source == name and node.end > camera.earliest
        ]
        if not nodes:
            return Table(), None
        # A file is analysed anew for each query, so a history of it would have other ids.
        if self.history and report.end - report.start > _SHORT and self.source(name).kind != "file":
            start, end = (time - camera.feed.offset for time in busiest_stretch(report, name, camera))
            middle = (start + end) // 2
            with suppress(InputError):
                batch = self.history.observations(
                    name, max(start, middle - _AROUND), min(end, middle + _AROUND)
                )
                batch = staging.shifted(staging.scaled(batch, camera.size), camera.feed.offset)
                if len(boxes := sighted(nodes, batch)):
                    return boxes, None
        moment, boxes = last_seen(nodes)
        return boxes, moment
