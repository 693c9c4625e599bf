"""What one window holds."""

from dataclasses import dataclass, field

from . import relations
from .things import Span, fold

VEHICLES = relations.ROAD_VEHICLES | {"train", "boat", "airplane"}
ANIMALS = {"bird", "cat", "dog", "horse", "sheep", "cow", "elephant", "bear", "zebra", "giraffe"}
KINDS = {"object", "sound", "reading", "zone", "line", "event"}


@dataclass
class Graph:
    recordings: list
    window: Span
    settings: object
    clock: str | None  # the window's start as HH:MM
    top_two: bool
    all_edges: dict  # kept from window to window
    _properties: dict = field(default_factory=dict)

    def nodes(self):
        return [
            node for recording in self.recordings for node in recording.nodes if self.window.overlaps(node)
        ]

    def edges(self, name, parameter, looking_back):
        """Those in the window and, when looking back, those before it."""
        if (name, parameter) not in self.all_edges:
            each = (
                relations.edges(recording, name, parameter, self.settings) for recording in self.recordings
            )
            self.all_edges[name, parameter] = [edge for edges in each for edge in edges]
        return [
            edge
            for edge in self.all_edges[name, parameter]
            if self.window.overlaps(edge) or (looking_back and edge.end <= self.window.start)
        ]

    def properties(self, thing):
        if thing not in self._properties:
            self._properties[thing] = thing.properties(self.window)
        return self._properties[thing]

    def guesses(self, node):
        """The labels that a node answers to."""
        keys = ("label", "second_label") if self.top_two else ("label",)
        return {fold(label) for key in keys if (label := self.properties(node).get(key))}

    def has_labels(self, node, labels):
        choices = [{fold(name.text) for name in choice} for choice in labels]
        return all(any(self._is(node, name, {"sound"} in choices) for name in choice) for choice in choices)

    def _is(self, node, name, said_sound):
        if name in KINDS:
            return node.kind == name
        classes = {"vehicle": VEHICLES, "animal": ANIMALS}.get(name, {name})
        if node.kind == "sound" and (said_sound or not classes & (VEHICLES | ANIMALS)):
            return name in self.guesses(node)
        return node.kind == "object" and bool(classes & self.guesses(node))

    def sample_times(self):
        starts = {frame.start for recording in self.recordings for frame in recording.frames}
        return [time for time in starts if self.window.start <= time < self.window.end] or [self.window.start]
