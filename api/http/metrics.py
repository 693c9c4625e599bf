"""The service's status, and the API's own, for Prometheus."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from typing import Any

from prometheus_client import CollectorRegistry, Histogram, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ...engine.head.service import Service
from .streams import Streams

# The metric, the field that it shows, and its help. A counter's name ends in `_total`.
_OF_SOURCES = (
    ("source_frames_total", "frames", "Frames read"),
    ("source_analysed_frames_total", "analysed", "Frames that a model looked at"),
    ("source_outage_seconds_total", "outage_seconds", "Time for which it was down"),
    ("source_shed_seconds_total", "shed_seconds", "Time in which frames were dropped under load"),
    ("source_reconnections_total", "reconnections", "Times that it was connected again"),
    ("source_lag_seconds", "lag", "How far a live source's observations are behind the present"),
    ("source_queued_batches", "queued", "Micro-batches that wait for a worker"),
)
_OF_QUERIES = (
    ("query_results", "results", "Results that are stored"),
    ("query_behind_batches", "behind", "Batches since its last checkpoint"),
)
_OF_WORKERS = (
    ("worker_cpu_seconds_total", "cpu_seconds", "CPU time of a head, edge or worker"),
    ("worker_stages", "stages", "Sources and queries that it holds"),
)
_OF_STREAMS = (
    ("source_analysis_lag_seconds", "lag", "How long a camera's frames wait for analysis"),
    ("source_passing_ratio", "passing", "Looks for each frame: the share that passes the filter"),
    ("source_demand_looks", "demand", "Looks a second that it asks of the workers"),
    ("source_missing_looks", "missing", "Looks a second for which no worker has room"),
)
_OF_LOADS = (
    ("worker_capacity_looks", "capacity", "Looks a second that it can do, as measured"),
    ("worker_load_looks", "load", "Looks a second that are placed on it"),
)
_OF_DELIVERIES = (
    ("delivery_sent_total", "delivered", "Results delivered"),
    ("delivery_rejected_total", "rejected", "Results that the destination refused for good"),
    ("delivery_waiting", "waiting", "Results not delivered yet"),
)


class Metrics(Collector):
    def __init__(self, service: Service, streams: Streams) -> None:
        self._service, self._streams, self._registry = service, streams, CollectorRegistry()
        self.requests = Histogram(
            "scenewatch_http_request_seconds",
            "Time until an answer begins",
            ["operation", "status"],
            registry=self._registry,
            buckets=(0.01, 0.05, 0.2, 1, 5),
        )
        ProcessCollector(registry=self._registry)
        self._registry.register(self)

    def text(self) -> bytes:
        return generate_latest(self._registry)

    def collect(self) -> Iterator[Metric]:
        status, deliveries = self._service.status(), self._service.deliveries.status()
        scaling = status.scaling
        for label, things, metrics in (
            ("source", [(each.name, each) for each in status.sources], _OF_SOURCES),
            ("query", [(each.name, each) for each in status.queries], _OF_QUERIES),
            ("worker", [(each.name, each) for each in status.workers], _OF_WORKERS),
            ("source", [(each.name, each) for each in scaling.streams], _OF_STREAMS),
            ("worker", [(each.name, each) for each in scaling.workers], _OF_LOADS),
            ("destination", [(each.destination, each) for each in deliveries], _OF_DELIVERIES),
        ):
            for name, field, help in metrics:
                yield _family(name, help, [label], [([key], getattr(each, field)) for key, each in things])
        for label, things in (("source", status.sources), ("query", status.queries)):
            states = [([each.name, each.state], 1) for each in things]
            yield _family(f"{label}_state", "1 for the state that it is in", [label, "state"], states)
        qualities = [([each.name, each.quality], 1) for each in scaling.streams]
        yield _family("source_quality", "1 for what it is analysed at", ["source", "quality"], qualities)
        yield _family("workers_wanted", "For an autoscaler to follow", [], [([], scaling.workers_wanted)])
        queues = [([name], length) for name, length in vars(status.queues).items()]
        yield _family("queue_length", "Entries that wait between two stages", ["queue"], queues)
        delays = [(["50"], status.latency.p50), (["95"], status.latency.p95)]
        yield _family("result_delay_seconds", "From a settled window to its result", ["percentile"], delays)
        yield _family("faults", "Reports of work that was lost or set aside", [], [([], len(status.faults))])
        yield _family("problems", "Things that hold the head up now", [], [([], len(status.problems))])
        yield _family("http_streams", "Open streams of events", [], [([], self._streams.open.total())])


def _family(name: str, help: str, labels: list[str], samples: Sequence[tuple[list[str], Any]]) -> Metric:
    kind = CounterMetricFamily if name.endswith("_total") else GaugeMetricFamily
    family, sums = kind(f"scenewatch_{name}", help, labels=labels), {}
    for key, value in samples:  # two destinations can look the same once their secrets are hidden
        if value is not None:
            sums[tuple(key)] = sums.get(tuple(key), 0) + value
    for key, value in sums.items():
        family.add_metric(key, value)
    return family


class Timing:
    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app, self._requests = app, metrics.requests

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        began = time.monotonic()

        async def send_timed(message: Message) -> None:
            if message["type"] == "http.response.start":
                operation = getattr(scope.get("route"), "name", None) or "other"
                self._requests.labels(operation, message["status"]).observe(time.monotonic() - began)
            await send(message)

        await self._app(scope, receive, send_timed)
