"""What the outputs are told. All times are microseconds on the run's common clock."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from ...extractors.observations import SECOND, micros
from ...grammar.vocabulary import Kind
from ...matcher.layout import Layout
from ..result_text import date_text, dates
from ..results import Result
from ..sources.source import Source

if TYPE_CHECKING:
    from ..sources.live.recording import Recording


@dataclass(frozen=True)
class Feed:
    source: Source[Any] | None  # none if it is not open here
    path: Path | None = None  # of its file
    layout: Layout = field(default_factory=Layout)
    offset: int = 0  # when its own time 0 is
    ring: Recording | None = None  # of a live source
    size: tuple[int, int] | None = None  # of the picture that its boxes are in, if not the source's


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
    moments: Mapping[str, int] = field(default_factory=dict)  # to show of some sources, if it is known
    dates: tuple[datetime, datetime] | None = None  # its window by the clock on the wall

    @classmethod
    def of(cls, result: Result, sources: Sequence[str]) -> Self:
        """`sources` are those behind it, through any queries whose events it takes."""
        assert result.evidence
        nodes = [
            ShownNode(node["key"], Kind(node["kind"]), node["source"], *_rest(node, "key", "kind"))
            for node in result.evidence.nodes
        ]
        relations = [
            ShownRelation(each["type"], each["tail"], each["head"], *_rest(each, "key", "tail", "head"))
            for each in result.evidence.relations
        ]
        start, end = micros(result.start), micros(result.end)
        return cls(
            result.id, result.query, sources, start, end, result.rows, nodes, relations, dates=dates(result)
        )

    @property
    def title(self) -> str:
        start, end = self.start / SECOND, self.end / SECOND
        if self.dates:
            since, until = map(date_text, self.dates)
            return f"{self.query}  {since} to {until.partition(' ')[2]}"
        return f"{self.query}  {round(start, 2)} to {round(end, 2)} s"

    @property
    def things(self) -> list[ShownNode]:
        """The nodes that come and go."""
        return [node for node in self.nodes if node.kind not in (Kind.ZONE, Kind.LINE)]


def _rest(element: dict[str, Any], *ours: str) -> tuple[int, int, dict[str, Any]]:
    properties = {name: value for name, value in element.items() if name not in ours}
    return micros(element["start"]), micros(element["end"]), properties
