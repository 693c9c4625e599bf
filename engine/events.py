"""One query's rows as a source for other queries."""

from __future__ import annotations

from dataclasses import dataclass

from ..grammar.vocabulary import Kind
from ..matcher.answers import Answer
from ..matcher.elements import OPEN, Growth, Node, first_key


@dataclass
class EventFeed:
    query: str
    number: int  # among the run's sources
    events: int = 0
    outages: int = 0
    reach: int = 0

    def growth(
        self, answers: list[Answer], outages: list[tuple[int, int]], settled: int, reach: int
    ) -> Growth:
        """`outages` are those of the query's sources: its silence then says nothing."""
        nodes = []
        for answer in answers:
            for row, (start, end) in zip(answer.rows, answer.spans, strict=True):
                self.events += 1
                key = first_key(self.number, Kind.EVENT) + self.events
                nodes.append(
                    Node(
                        key,
                        Kind.EVENT,
                        self.query,
                        self.events,
                        "event",
                        start,
                        end,
                        name=self.query,
                        columns=row,
                    )
                )
        for start, end in outages:
            self.outages += 1
            key = first_key(self.number, Kind.OUTAGE) + self.outages
            nodes.append(Node(key, Kind.OUTAGE, self.query, self.outages, "outage", start, end))
        self.reach = max([self.reach, *(node.end for node in nodes)])
        return Growth(settled, reach if settled == OPEN else self.reach, nodes=nodes)
