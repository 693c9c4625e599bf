"""Makes the views of a source: an embedding of its shot, and of each object in sight, once a second."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Executor, Future
from dataclasses import dataclass, field
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ...extractors.detections import Detections, Picture, column
from ...extractors.labels import family
from ...extractors.observations import EMBEDDING, VIEW_EVERY, Floats, Ints, Views
from .looks import Look
from .needs import ANY_OBJECT, Needs

Vector = NDArray[np.int8]

_SMALLEST = 20  # pixels across an object. Smaller ones are blurs, which all look alike
_MOST_UNDER_WAY = 16  # each holds a picture


@dataclass
class _View:
    time: int
    track: int | None  # None for a shot
    box: Floats | None
    vector: Future[Vector] | Vector

    def wait(self) -> Vector:
        if isinstance(self.vector, Future):
            self.vector = self.vector.result()
        return self.vector


@dataclass
class Album:
    """Plain data after `Viewing.release`."""

    cuts: list[int] = field(default_factory=list)  # that have not been given out, as these views have not
    views: list[_View] = field(default_factory=list)
    latest: dict[int, _View] = field(default_factory=dict)  # of each track in sight


def embedder(needs: Needs) -> Callable[[Picture], Vector] | None:
    if not needs.viewed:
        return None
    from ...extractors.embedding import load

    return load()


class Viewing:
    def __init__(self, album: Album, needs: Needs, pool: Executor) -> None:
        self._album, self._pool, self._embed = album, pool, embedder(needs)
        self._families = None if ANY_OBJECT in needs.viewed else frozenset(map(family, needs.viewed))

    def see(self, look: Look, picture: Callable[[], Picture], found: Detections, ids: Ints) -> None:
        """`found` are the objects that will be given for the look. One that holds has no picture."""
        album, time, picture = self._album, look.time, cache(picture)
        album.cuts += [time] * look.opens
        if look.portrays:
            album.views.append(_View(time, None, None, self._begin(picture())))
        album.latest = {track: album.latest[track] for track in ids.tolist() if track in album.latest}
        for track, label, box in zip(ids.tolist(), found.label, found.box, strict=True):
            last = album.latest.get(track)
            is_wanted = track > 0 and (self._families is None or family(label) in self._families)
            if not is_wanted or (last and time < last.time + VIEW_EVERY):
                continue
            x1, y1, x2, y2 = np.clip(np.rint(box), 0, look.size * 2).astype(int).tolist()
            if last and (look.holds or np.array_equal(box, last.box)):  # pyright: ignore[reportArgumentType]
                view = _View(time, track, last.box, last.vector)
            elif look.holds or min(x2 - x1, y2 - y1) < _SMALLEST:
                continue
            else:
                view = _View(time, track, box, self._begin(picture()[y1:y2, x1:x2]))
            album.views.append(view)
            album.latest[track] = view

    def release(self, times: Ints) -> Views:
        """Those of the next frames."""
        album, last = self._album, times.max(initial=-1)
        for view in (*album.views, *album.latest.values()):
            view.wait()
        cuts = [time for time in album.cuts if time <= last]
        views = [view for view in album.views if view.time <= last]
        del album.cuts[: len(cuts)], album.views[: len(views)]
        return Views(
            np.searchsorted(times, cuts),
            np.searchsorted(times, [view.time for view in views]),
            column([view.track for view in views]),
            np.array([view.wait() for view in views], np.int8).reshape(-1, EMBEDDING),
        )

    def _begin(self, pixels: Picture) -> Future[Vector]:
        assert self._embed
        for view in self._album.views[-2 * _MOST_UNDER_WAY : -_MOST_UNDER_WAY]:
            view.wait()
        return self._pool.submit(self._embed, pixels)
