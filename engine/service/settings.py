"""What the operator chooses for `serve`, `edge` and `worker`."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote

from ...extractors.home import data_home

KEEP_DAYS, KEEP_GB = 30, 10


@dataclass(frozen=True)
class Settings:
    home: Path = field(default_factory=data_home)
    broker: str | None = field(default=None, repr=False)  # a Redis; none is one machine
    store: str | None = field(default=None, repr=False)  # a Neo4j; none is the embedded store
    scene: Path | None = None
    model: str | None = None
    light_model: str | None = None  # stands in for the main one under overload
    plugins: tuple[Path, ...] = ()
    folders: tuple[Path, ...] = ()  # that sources which come through the API may read
    to: tuple[str, ...] = field(default=(), repr=False)  # where every query's results go
    address: str | None = None  # the API's own URL, which nothing may be aimed at
    keep_days: float | None = None
    keep_gb: float | None = None  # for each of results, history, pictures and clips, and recent video
    blur: bool = False
    lossless: bool = False  # what the edge sends
    adapts: bool = True  # under overload, sources give way by priority and queries may be refused
    shared_queue: bool = False  # whichever worker is free takes a message; none is placed

    @property
    def uploads(self) -> Path:
        return self.home / "uploads"

    @property
    def recordings(self) -> Path:
        return self.home / "recordings"

    def recording(self, source: str) -> Path:
        return self.recordings / quote(source, safe="").replace(".", "%2E")
