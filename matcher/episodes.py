"""Stretches of sound to episodes."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

import numpy as np

from ..extractors.observations import Sounds
from ..grammar.vocabulary import Kind, fold
from .elements import Node
from .table import Table


@dataclass
class Episodes:
    source: str
    first_key: int
    decibel_offset: float | None
    count: int = 0
    sounding: dict[tuple[str, str], tuple[Node, int]] = field(default_factory=dict)  # and until when

    def add(self, sounds: Sounds, known: int) -> tuple[list[Node], Table]:
        """Takes the sounds up to `known`. Gives the nodes that began or ended, and their values."""
        news: dict[int, Node] = {}
        key = np.empty(len(sounds), np.int64)
        labels, texts = [fold(label) for label in sounds.label], [text or "" for text in sounds.text]
        rows = zip(sounds.start.tolist(), labels, texts, sounds.end.tolist(), range(len(sounds)), strict=True)
        for start, label, text, end, row in sorted(rows):
            node, until = self.sounding.get((label, text), (None, start))
            if node and until < start:
                news[node.key], node = replace(node, end=until), None
            if not node:
                self.count += 1
                node = Node(
                    self.first_key + self.count,
                    Kind.SOUND,
                    self.source,
                    self.count,
                    sounds.label[row].lower(),
                    start,
                    columns={"text": text} if text else {},
                )
                news[node.key] = node
            self.sounding[label, text] = node, max(until, end)
            key[row] = node.key
        for name, (node, until) in list(self.sounding.items()):
            if until < known:
                news[node.key] = replace(node, end=until)
                del self.sounding[name]

        offset = np.nan if self.decibel_offset is None else self.decibel_offset
        values = Table(
            key=key,
            start=sounds.start,
            end=sounds.end,
            confidence=sounds.confidence,
            loudness=np.where(np.isnan(sounds.loudness), sounds.decibel - offset, sounds.loudness),
            decibel=np.where(np.isnan(sounds.decibel), sounds.loudness + offset, sounds.decibel),
        )
        return list(news.values()), values.sorted_by("key", "start")
