"""What a query sends for one window."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ..matcher.evidence import Evidence


@dataclass(frozen=True)
class Result:
    id: str
    query: str
    sources: tuple[str, ...]
    start: float  # of the window, in seconds
    end: float
    confidence: float
    rows: list[dict[str, Any]]
    incomplete: bool = False
    shed: bool = field(default=False, kw_only=True)  # frames of its window were left out under load
    files: tuple[str, ...] = ()  # that its OUTPUT wrote
    evidence: Evidence | None = field(default=None, repr=False, compare=False)  # for OUTPUT and the service
    epoch: float | None = field(default=None, repr=False, compare=False)  # its time 0 as Unix time, if known
    timezone: str | None = field(default=None, repr=False, compare=False)  # the scene's

    def as_dict(self) -> dict[str, Any]:
        """The result as its line of JSON has it."""
        return {
            "id": self.id,
            "query": self.query,
            "sources": list(self.sources),
            "window": {"start": self.start, "end": self.end},
            "confidence": self.confidence,
            **({"incomplete": True} if self.incomplete else {}),
            **({"shed": True} if self.shed else {}),
            "rows": self.rows,
            **({"files": list(self.files)} if self.files else {}),
        }

    def __getitem__(self, key: str) -> Any:
        return self.as_dict()[key]
