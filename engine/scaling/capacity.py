"""What the workers can do, from the speeds in their heartbeats."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from statistics import fmean, geometric_mean
from typing import Any

import psutil

from ...extractors.models import cores
from ...extractors.services import SERVICES
from .. import lanes
from .placement import Node

_PASSES = 8
_CROWDED = 90  # percent of the machine's CPU, by any program, since the last heartbeat


def offer() -> dict[str, Any]:
    """This process's part of a heartbeat."""
    from ..vidwin.seeing import WORKERS

    services = [service.name for service in SERVICES if service.detector]
    machine = {"cores": cores(), "is_crowded": psutil.cpu_percent() > _CROWDED}
    return {"services": services, "speeds": lanes.speeds(WORKERS), **machine}


def detectors_in(workload: str) -> list[str]:
    return workload.partition(", ")[0].split(" + ")


class Fleet:
    """Takes a worker's speed at a workload as its power over that workload's weight, so that flows add up.

    Power is in looks a second of the `unit` workload. A worker that has not been timed counts as average.
    """

    def __init__(self, offers: Mapping[str, Mapping[str, Any]], *, at_best: bool = False) -> None:
        self.offers = offers
        speeds = {
            (worker, workload): speed[at_best]
            for worker, each in offers.items()
            for workload, speed in each["speeds"].items()
            if speed
        }
        timed = Counter(workload for _, workload in speeds)
        self.unit = min(timed, key=lambda name: (", " in name, -timed[name], name), default=None)
        self.weights: dict[str, float] = dict.fromkeys(timed, 1.0)
        self.powers: dict[str, float] = {}
        for _ in range(_PASSES if self.unit else 0):
            self.powers = _means((w, speed * self.weights[load]) for (w, load), speed in speeds.items())
            self.weights = _means((load, self.powers[w] / speed) for (w, load), speed in speeds.items())
        unit = self.weights.get(self.unit or "", 1)
        self.weights = {workload: weight / unit for workload, weight in self.weights.items()}
        self.powers = {worker: power / unit for worker, power in self.powers.items()}
        self.average = fmean(self.powers.values()) if self.powers else 0
        self.capacity = self.average * len(offers)

    @property
    def is_timed(self) -> bool:
        return bool(self.offers) and len(self.powers) == len(self.offers)

    def weight(self, workload: str) -> float:
        return self.weights.get(workload) or self.weights.get(workload.rpartition(", ")[0], 1)

    def nodes(self) -> list[Node]:
        return [
            Node(
                worker,
                self.powers.get(worker, self.average),
                frozenset(each["services"]),
                frozenset(name for workload in each["speeds"] for name in detectors_in(workload)),
            )
            for worker, each in self.offers.items()
        ]


def _means(pairs: Any) -> dict[str, float]:
    values: dict[str, list[float]] = {}
    for key, value in pairs:
        values.setdefault(key, []).append(value)
    return {key: geometric_mean(own) for key, own in values.items()}
