"""Chooses the sightings at which a describer looks, and settles each track's value by a vote."""

from __future__ import annotations

from collections import deque
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor, Future
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from .detections import Detections, Picture, area, column, shared_area
from .labels import folded
from .observations import SECOND, Flags, Floats, Ints, Values
from .services import Describer, Service

_RETRY = SECOND // 2  # while a describer has had nothing to say, as of a face that is turned away
_BETTER = 1.5  # a view this much better than the best so far is worth a look
_AGAIN = SECOND  # and so is one about as good after this long, doubling each time
_MOST_WAIT = 60 * SECOND
_MOST_VALUES = 16


@dataclass
class Notes:
    """What one describer has said of one track."""

    asked: int
    due: int
    wait: int = _AGAIN
    best: float = 0
    votes: dict[str, dict[Any, float]] = field(default_factory=dict)

    def wants(self, time: int, view: float) -> bool:
        unanswered = not self.votes and time >= self.asked + _RETRY
        return unanswered or view >= self.best * (1 / _BETTER if time >= self.due else _BETTER)

    def ask(self, time: int, view: float) -> None:
        if time >= self.due:
            self.due, self.wait = time + self.wait, min(2 * self.wait, _MOST_WAIT)
        self.asked, self.best = time, max(self.best, view)

    def vote(self, name: str, value: Any, view: float) -> None:
        votes = self.votes.setdefault(name, {})
        if value in votes or len(votes) < _MOST_VALUES:
            votes[value] = votes.get(value, 0) + view


Notebook = dict[int, dict[str, Notes]]  # by track and service


class _Question(NamedTuple):
    time: int
    service: Service
    ids: list[int]
    views: list[float]
    answer: Future[Mapping[str, Sequence[Any]]]


class Describing:
    """The describers of one source at work. Between batches, `notebook` is the whole state."""

    def __init__(
        self,
        describers: Mapping[Service, tuple[Describer, frozenset[str]]],
        notebook: Notebook,
        pool: Executor,
    ) -> None:
        self._describers, self._notebook, self._pool = describers, notebook, pool
        self._open: deque[_Question] = deque()
        self._passing: dict[tuple[int, int, str], Any] = {}  # values of one sighting: by time, track and name

    def ask(self, time: int, picture: Picture, found: Detections, ids: Ints, wanted: Flags) -> None:
        if not self._describers:
            return
        while self._open and self._open[0].time + _RETRY <= time:
            self._hear(self._open.popleft())
        views = _view_quality(found)
        for service, (describer, labels) in self._describers.items():
            rows = [row for row in np.flatnonzero(wanted) if folded(found.label[row]) in labels]
            if not service.every_sighting:
                rows = [
                    row for row in rows if self._worth_a_look(service, time, int(ids[row]), float(views[row]))
                ]
            if rows:
                answer = self._pool.submit(describer, picture, found.box[rows])
                self._open.append(_Question(time, service, ids[rows].tolist(), views[rows].tolist(), answer))

    def settle(self, times: Ints, ids: Ints, live: Ints) -> dict[str, Values]:
        """The attributes of a batch's sightings. Tracks that are not `live` are then forgotten."""
        while self._open:
            self._hear(self._open.popleft())
        sightings = list(zip(times.tolist(), ids.tolist(), strict=True))
        attributes = {}
        for name in dict.fromkeys(name for service in self._describers for name in service.attributes):
            voted = {track: self._winner(track, name) for track in set(ids.tolist())}
            attributes[name] = column([self._passing.get((*at, name), voted[at[1]]) for at in sightings])
        self._passing.clear()
        for track in self._notebook.keys() - set(live.tolist()):
            del self._notebook[track]
        return attributes

    def _worth_a_look(self, service: Service, time: int, track: int, view: float) -> bool:
        notes = self._notebook.setdefault(track, {}).setdefault(service.name, Notes(time, time))
        if wanted := notes.wants(time, view):
            notes.ask(time, view)
        return wanted

    def _hear(self, question: _Question) -> None:
        for name, values in question.answer.result().items():
            for track, view, value in zip(question.ids, question.views, values, strict=True):
                if question.service.every_sighting:
                    self._passing[question.time, track, name] = value
                elif value is not None:
                    self._notebook[track][question.service.name].vote(name, value, view)

    def _winner(self, track: int, name: str) -> Any:
        tallies = (
            notes.votes[name] for notes in self._notebook.get(track, {}).values() if name in notes.votes
        )
        votes = next(tallies, None)
        return max(votes, key=votes.__getitem__) if votes else None


def _view_quality(found: Detections) -> Floats:
    """How well each object can be seen: larger, surer and less hidden is better."""
    areas = np.maximum(area(found.box), 1)
    nearer = found.box[:, 3] > found.box[:, 3:]
    hidden = (shared_area(found.box, found.box) * nearer).max(axis=1, initial=0) / areas
    return np.sqrt(areas) * found.confidence * (1 - 0.8 * hidden)
