"""A watch is one query on its sources: the order for a stage that turns their logs into results."""

from __future__ import annotations

from dataclasses import dataclass

from ...grammar.model import Query
from ..archive.records import packed, unpacked
from ..packing import pack, unpack
from ..results import Result
from ..scene import Scene
from ..vidwin.needs import Needs
from .registered import Traits

RESULTS = "results"  # the log of all watches. After a resume it may hold a result twice
MIRRORS = "mirrors"  # a table: for each graph in the store, the stage and the lease that it was written under


@dataclass(frozen=True)
class Watch:
    """The mappings are by source."""

    id: str
    queries: list[Query]  # its own, then its private copies of those whose events it takes
    scene: Scene  # without URLs
    used: Scene  # the part of that on which its results depend
    traits: dict[str, Traits]
    taps: dict[str, str]
    feeds: dict[str, str]
    needs: dict[str, Needs]
    headings: list[str]
    salt: str

    @property
    def query(self) -> str:
        return self.queries[0].name

    @property
    def stage(self) -> str:
        return f"watch/{self.id}"


def parcels_log(stage: str) -> str:
    """In a cluster, the views that a watch's joins send to the workers."""
    return f"parcels/{stage}"


def pairs_log(stage: str) -> str:
    """And what the workers found in them."""
    return f"pairs/{stage}"


def answering(settled: float, results: list[Result]) -> bytes:
    """An entry of RESULTS, in the event store's form, which later releases can read.

    `settled` is when the batch that settled their windows was logged, in Unix seconds.
    """
    return pack((settled, [packed(result) for result in results]))


def answered(entry: bytes) -> tuple[float, list[Result]]:
    settled, records = unpack(entry)
    return settled, [unpacked(0, settled, *record).result for record in records]
