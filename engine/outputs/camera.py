"""One source as the outputs see it: its pixels, and its boxes in the frames still to be shown."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Collection, Iterator
from functools import cached_property

import numpy as np

from ...extractors.detections import Picture
from ...matcher.elements import Growth
from ...matcher.table import Table, ints
from ..sources.audio import AudioSource, WithSoundtrack
from ..sources.audio_decoding import first_sample
from ..sources.pictures import PictureSource
from ..sources.video import VideoSource
from .drawing import Box, draw_boxes, draw_links, draw_shapes, draw_unmatched
from .report import Feed, Report

_KEPT = ("key", "id", "start", "end", "box", "label", "sighted")
_BLANK = 56  # the grey of a source without pixels
_LEAST_CANVAS, _MOST_CANVAS = (640, 360), (4096, 4096)


class Camera:
    def __init__(self, feed: Feed) -> None:
        self.feed = feed
        source = feed.source.video if isinstance(feed.source, WithSoundtrack) else feed.source
        self.video = source if isinstance(source, VideoSource) else None
        self.has_pixels = isinstance(source, PictureSource)
        self.recording = feed.path if self.video or isinstance(source, AudioSource) else None
        self.reach = self.settled = feed.offset
        self._objects: list[tuple[int, Table]] = []  # each after its end
        self._times: list[int] = []
        self._extent = np.array(_LEAST_CANVAS, float)

    def container_time(self, time: int) -> int:
        return time - self.feed.offset + (self.video.origin if self.video else self._sound_origin)

    @cached_property
    def _sound_origin(self) -> int:
        return first_sample(self.recording) if self.recording else 0

    def see(self, growth: Growth) -> None:
        self.reach, self.settled = growth.reach, growth.settled
        if self.video is None:
            self._times += growth.frames.tolist()
        if len(objects := growth.objects):
            columns = {name: objects[name] for name in _KEPT}
            self._objects.append((int(objects["end"].max()), Table(**columns)))
            self._extent = np.maximum(self._extent, objects["box"][:, 2:].max(axis=0))

    def forget(self, before: int, frames_before: int) -> None:
        del self._objects[: bisect_right(self._objects, before, key=lambda entry: entry[0])]
        del self._times[: max(0, bisect_right(self._times, frames_before) - 1)]

    def clearest(self, keys: Collection[int], start: int, end: int) -> int:
        """When most of some objects were really detected, and not filled in; else the middle."""
        times = [ints()]
        for _, table in self._objects:
            wanted = table["sighted"] & (table["end"] > start) & (table["start"] < end)
            times.append(table["start"][wanted & np.isin(table["key"], list(keys))])
        frames, counts = np.unique(np.maximum(np.concatenate(times), start), return_counts=True)
        best, middle = frames[counts == counts.max(initial=0)].tolist(), (start + end) // 2
        return min(best, key=lambda time: abs(time - middle), default=middle)

    def picture(self, time: int) -> Picture:
        """A copy, to draw on."""
        picture = self.feed.source.picture(max(0, time - self.feed.offset))
        if picture is not None:
            return picture.copy()
        shapes = [*self.feed.layout.zones.values(), *self.feed.layout.lines.values()]
        extent = self.feed.source.size or np.max([self._extent, *(s.max(axis=0) for s in shapes)], axis=0)
        width, height = np.minimum(extent, _MOST_CANVAS).astype(int)
        return np.full((height, width, 3), _BLANK, np.uint8)

    def frames(self, start: int, end: int) -> Iterator[tuple[int, Picture]]:
        """Those that show from `start` up to `end`. A video's are read from its file, without a limit."""
        offset = self.feed.offset
        if self.video:
            for time, picture in self.video.pictures(max(0, start - offset), end - offset):
                yield time + offset, picture
        else:
            times = self._times[
                max(0, bisect_right(self._times, start) - 1) : bisect_right(self._times, end - 1)
            ]
            yield from ((time, self.picture(time)) for time in times)

    def annotate(
        self, picture: Picture, time: int, report: Report | None, *, others: bool = False
    ) -> Picture:
        """Zones, lines and the matched objects with their relations; with `others`, the rest in outline."""
        picture = draw_shapes(picture, self.feed.layout.zones, self.feed.layout.lines)
        boxes = self._boxes(time)
        matched = {
            node.key: boxes.pop(node.key) for node in (report.nodes if report else ()) if node.key in boxes
        }
        if others:
            picture = draw_unmatched(picture, list(boxes.values()))
        links: dict[frozenset[int], tuple[Box, str, Box]] = {}
        for relation in report.relations if report else ():
            ends = frozenset((relation.tail, relation.head))
            if relation.start <= time < relation.end and ends <= matched.keys():
                links.setdefault(ends, (matched[relation.tail], relation.type, matched[relation.head]))
        return draw_boxes(draw_links(picture, list(links.values())), list(matched.values()))

    def _boxes(self, time: int) -> dict[int, Box]:
        index = bisect_right(self._objects, time, key=lambda entry: entry[0])
        if index == len(self._objects):
            return {}
        table = self._objects[index][1]
        now = table.take((table["start"] <= time) & (time < table["end"]))
        rows = zip(now["key"].tolist(), now["label"], now["id"], now["box"], strict=True)
        return {key: Box(label, track, box) for key, label, track, box in rows}
