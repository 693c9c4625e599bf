"""Sightings to unbroken paths: one node for each track, with its gaps filled."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import count

import numpy as np

from ..extractors.observations import Flags, Ints, Observations, Sightings, Values
from ..grammar.vocabulary import Kind, colour_name, fold
from .elements import ATTRIBUTE, OPEN, Node
from .footage import Footage
from .layout import Layout
from .table import Table, changes, expand, ints, objects, stack, stretches

TrackId = int | str


@dataclass
class Track:
    key: int
    frame: int  # of its last sighting
    label: str
    votes: Counter[str] = field(default_factory=Counter)


@dataclass
class Paths:
    """Frames are numbered from the start of the source; only recent ones are held."""

    source: str
    next_key: int
    lost: int
    remember: int
    causal: bool  # an unseen track stays where it was, instead of waiting to be filled in
    attributes: frozenset[str] | None  # folded; None keeps all
    base: int = 0  # the number of the first frame held
    edges: Ints = field(default_factory=lambda: ints([0]))  # their timestamps, and the end of the last
    analysed: Flags = field(default_factory=lambda: np.empty(0, bool))
    sightings: Table = field(default_factory=Table)  # sorted by key and frame
    nodes: dict[int, Node] = field(default_factory=dict)  # of those sightings
    alive: dict[TrackId, Track] = field(default_factory=dict)
    gone: dict[TrackId, Node] = field(default_factory=dict)  # for `remember`
    spellings: dict[str, str] = field(default_factory=dict)

    @property
    def frames(self) -> int:
        return self.base + len(self.analysed)

    @property
    def complete(self) -> int:
        """The last frame in which every object's place is known."""
        waiting = () if self.causal else (track.frame for track in self.alive.values())
        return min(waiting, default=self.frames - 1)

    def add(self, batch: Observations, final: bool) -> list[Node]:
        """Takes a batch, and gives the nodes that began, changed or ended."""
        before, first_frame = dict(self.nodes), self.frames
        if len(batch.times):
            self.edges = np.concatenate([self.edges[:-1], batch.times, [batch.end]])
            self.analysed = np.concatenate([self.analysed, batch.analysed])
        deadline = self._deadlines()
        if len(batch.objects):
            self._follow(batch.objects, first_frame, deadline)
        for track_id, track in list(self.alive.items()):
            if final or deadline[track.frame - self.base] <= self.frames:
                self._end(track_id, deadline)
        return [node for key, node in self.nodes.items() if before.get(key) is not node]

    def _deadlines(self) -> Ints:
        """For a sighting in each frame: the first frame in which the next would come too late."""
        analysed = np.flatnonzero(self.analysed)
        following = np.searchsorted(analysed, np.arange(len(self.analysed)), "right")
        missed = np.append(analysed, len(self.analysed))[following]
        late = np.maximum(np.searchsorted(self.edges, self.edges[missed] + self.lost), missed + 1)
        return np.where(following < len(analysed), late + self.base, OPEN)

    def _follow(self, seen: Sightings, first_frame: int, deadline: Ints) -> None:
        numbers: dict[TrackId, int] = defaultdict(count().__next__)
        number = ints(map(numbers.__getitem__, seen.track.tolist()))
        order = np.argsort(number, kind="stable")
        new = self._columns(seen, first_frame).take(order)
        frame, label, ids = new["frame"], new["label"], seen.track[order]

        regrouped = changes(number[order])
        previous = np.roll(frame, 1)
        previous[regrouped] = [self.alive[i].frame if i in self.alive else -1 for i in ids[regrouped]]
        is_new = (previous < 0) | (frame >= deadline[np.maximum(previous - self.base, 0)])
        relabelled = np.cumsum(changes(label))
        new["key"] = np.empty(len(new), np.int64)

        pieces = zip(*(rows.tolist() for rows in stretches(regrouped | is_new)), strict=True)
        for first, last in sorted(pieces, key=lambda p: (frame[p[0]], isinstance(ids[p[0]], str), ids[p[0]])):
            if is_new[first]:
                self._begin(ids.item(first), frame.item(first), label.item(first), deadline)
            track = self.alive[ids.item(first)]
            track.frame = int(frame[last])
            new["key"][first : last + 1] = track.key
            if label[first] == track.label and relabelled[first] == relabelled[last]:
                track.votes[track.label] += last + 1 - first
            else:
                self._vote(track, label[first : last + 1])

        self.sightings = stack([self.sightings, new]).sorted_by("key")
        begins = changes(self.sightings["key"])
        for name, column in self.sightings.columns.items():
            if name.startswith(ATTRIBUTE):
                known = begins | np.array([value is not None for value in column.tolist()])
                self.sightings[name] = column[np.maximum.accumulate(np.arange(len(column)) * known)]

    def _columns(self, seen: Sightings, first_frame: int) -> Table:
        label = _mapped(seen.label, lambda text: self.spellings.setdefault(fold(text), text.lower()))
        table = Table(frame=seen.frame + first_frame, box=seen.box, confidence=seen.confidence, label=label)
        for name, column in seen.attributes.items():
            if self.attributes is None or fold(name) in self.attributes:
                is_colour = fold(name) == "color"
                column = (
                    _mapped(column, lambda text: text and colour_name(str(text))) if is_colour else column
                )
                table[ATTRIBUTE + self.spellings.setdefault(fold(name), name)] = column
        return table

    def _begin(self, track_id: TrackId, frame: int, label: str, deadline: Ints) -> None:
        if track_id in self.alive:
            self._end(track_id, deadline)
        key, start = self.next_key, int(self.edges[frame - self.base])
        self.next_key += 1
        earlier = self.gone.pop(track_id, None)
        thing = earlier.thing if earlier and start - earlier.end <= self.remember else key
        self.nodes[key] = Node(key, Kind.OBJECT, self.source, track_id, label, start, thing=thing)
        self.alive[track_id] = Track(key, frame, label)

    def _end(self, track_id: TrackId, deadline: Ints) -> None:
        track = self.alive.pop(track_id)
        held_until = min(deadline[track.frame - self.base] - (self.lost == 0), self.frames)
        stop = held_until if self.causal else track.frame + 1
        node = replace(self.nodes[track.key], end=int(self.edges[stop - self.base]))
        self.nodes[track.key] = self.gone[track_id] = node

    def _vote(self, track: Track, labels: Values) -> None:
        """Overwrites each label with the majority so far."""
        for index, label in enumerate(labels.tolist()):
            track.votes[label] += 1
            if track.votes[label] > track.votes[track.label]:
                track.label = label
                node = self.nodes[track.key]
                self.nodes[track.key] = replace(node, later_labels=node.later_labels | {fold(label)})
            labels[index] = track.label

    def _stops(self) -> Ints:
        """For each sighting, the frame after the last one that it stands for."""
        frame = self.sightings["frame"]
        stop, last = np.roll(frame, -1), stretches(changes(self.sightings["key"]))[1]
        if self.causal:
            ends = ints(self.nodes[key].end for key in self.sightings["key"][last].tolist())
            stop[last] = np.minimum(np.searchsorted(self.edges, ends) + self.base, self.frames)
        else:
            stop[last] = frame[last] + 1
        return stop

    def footage(self, layout: Layout) -> Footage:
        if not len(self.sightings):
            empty = Table(
                key=ints(), frame=ints(), box=np.empty((0, 4)), confidence=np.empty(0), label=objects([])
            )
            return Footage(empty, self.edges, {}, layout, self.causal)
        start, stop = self.sightings["frame"] - self.base, self._stops() - self.base
        sighting, frame = expand(start, stop)
        rows = self.sightings.take(sighting)
        rows["frame"], rows["sighted"] = frame, frame == start[sighting]
        if not self.causal:
            boxes, since = self.sightings["box"], self.edges[start]
            share = (self.edges[frame] - since[sighting]) / (self.edges[stop] - since)[sighting]
            filled = np.diff(boxes, axis=0, append=boxes[-1:]).take(sighting, axis=0)
            filled *= share[:, None]
            filled += rows["box"]
            rows["box"] = np.round(filled, 9, out=filled)
            filled[rows["sighted"]] = boxes
        return Footage(rows, self.edges, self.nodes, layout, self.causal)

    def forget(self, time: int) -> None:
        """Drops what is only needed for frames before the one showing at `time`."""
        keep = self.base + max(int(np.searchsorted(self.edges, time, "right")) - 1, 0)
        if len(self.sightings):
            self.sightings = self.sightings.take(self._stops() > keep)
            keys = self.sightings["key"]
            self.nodes = {key: self.nodes[key] for key in keys[changes(keys)].tolist()}
            keep = int(self.sightings["frame"].min(initial=keep))
        self.edges, self.analysed = self.edges[keep - self.base :], self.analysed[keep - self.base :]
        self.base = keep
        while self.gone and (oldest := next(iter(self.gone.values()))).end + self.remember < time:
            del self.gone[oldest.id]


def _mapped(column: Values, function: Callable[[str], str]) -> Values:
    """Calls `function` once for each different value, in the order in which they come."""
    values = column.tolist()
    results = {value: function(value) for value in dict.fromkeys(values)}
    return (
        column if all(key == value for key, value in results.items()) else objects(map(results.get, values))
    )
