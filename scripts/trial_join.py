"""A join of made-up views on a cluster's real workers, for tests and benchmarks."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager

import numpy as np
from scenewatch.engine.cluster.tasks import JOIN, application
from scenewatch.engine.diffusion.diffuser import Diffuser
from scenewatch.engine.diffusion.routing import Streams, Windows
from scenewatch.engine.service.join_hosts import Workers
from scenewatch.engine.service.ledger import Change
from scenewatch.engine.service.redis_ledger import RedisLedger
from scenewatch.engine.service.stages import WORK, Desk
from scenewatch.extractors.observations import EMBEDDING, SECOND
from scenewatch.matcher.table import Table, stack

_STAGE = "trial/join"  # of a kind that no worker takes up

_answered = threading.Event()


def made_up(rate: float, seconds: float, side: int, looks: int = 0) -> Table:
    """Views at random times, each of its own node. Each has one of so many `looks`, or no vector."""
    generator, count = np.random.default_rng(side), round(rate * seconds)
    time = np.sort(generator.integers(0, round(seconds * SECOND), count))
    views = Table(key=(side << 32) + np.arange(count), time=time)
    if looks:
        vectors = np.random.default_rng(2).integers(-127, 128, (looks, EMBEDDING), np.int8)
        views["vector"] = vectors[generator.integers(looks, size=count)]
    return views


@contextmanager
def workers_of(broker: str) -> Iterator[Workers]:
    with closing(RedisLedger(broker)) as ledger, application(broker) as app:
        lease = ledger.acquire(_STAGE, "trial")
        assert lease
        ledger.commit(Change().put(WORK, _STAGE, b"-"))
        ledger.listen(lambda _: _answered.set())
        try:
            yield Workers(Desk(ledger, lease), lambda worker, *job: app.send_task(JOIN, job, queue=worker))
        finally:
            ledger.commit(Change().put(WORK, _STAGE, None))


def joined(diffuser: Diffuser, views: Streams, seconds: range, windows: Windows) -> Table:
    """The pairs, in order, of a round from each of those seconds."""
    parts = []
    for second in seconds:
        span = second * SECOND, (second + seconds.step) * SECOND
        while (pairs := diffuser.round(views, *span, windows)) is None:
            _answered.wait(0.5)
            _answered.clear()
        parts.append(pairs)
    return stack(parts).sorted_by("tail", "head")
