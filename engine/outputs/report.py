"""What the outputs are told. All times are microseconds on the run's common clock."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ...extractors.observations import SECOND
from ...grammar.vocabulary import Kind
from ...matcher.layout import Layout
from ..sources.source import Source


@dataclass(frozen=True)
class Feed:
    source: Source[Any]
    path: Path | None = None  # of its file
    layout: Layout = field(default_factory=Layout)
    offset: int = 0  # when its own time 0 is


@dataclass(frozen=True)
class ShownNode:
    key: int
    kind: Kind
    source: str
    start: int
    end: int
    properties: Mapping[str, Any]  # as a row would hold them


@dataclass(frozen=True)
class ShownRelation:
    type: str
    tail: int
    head: int
    start: int
    end: int
    properties: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Report:
    """A result, with the nodes and relations that matched."""

    id: str
    query: str
    sources: Sequence[str]
    start: int
    end: int
    rows: Sequence[Mapping[str, Any]]
    nodes: Sequence[ShownNode] = ()
    relations: Sequence[ShownRelation] = ()

    @property
    def title(self) -> str:
        return f"{self.query}  {round(self.start / SECOND, 2)} to {round(self.end / SECOND, 2)} s"

    @property
    def things(self) -> list[ShownNode]:
        """The nodes that come and go."""
        return [node for node in self.nodes if node.kind not in (Kind.ZONE, Kind.LINE)]
