"""A Celery worker: it runs extractors for any source, and the ordered stages whose leases it holds."""

from __future__ import annotations

import logging
from contextlib import closing, suppress
from functools import partial
from typing import Any

from celery.signals import setup_logging
from kombu.exceptions import OperationalError
from redis import RedisError

from ...extractors.models import cores
from ..errors import InputError, Unavailable
from ..plugins import load_plugins
from ..scaling.capacity import offer
from ..service.crew import Crew
from ..service.feeds import Feed
from ..service.redis_ledger import RedisLedger
from ..service.settings import Settings
from ..service.stages import Desk, Stage
from ..service.stores import Stores
from ..service.watching import Watching
from .tasks import ADVANCE, CELERY_PRIORITIES, EXTRACT, JOIN, SHARED_QUEUE, application

_TURN = 0.5  # seconds that a task works on one stage
_STALE = 60  # seconds, after which a task has been asked for again anyway


def run_worker(settings: Settings, concurrency: int | None = None) -> None:
    """Until SIGTERM or Ctrl-C. It uses threads, so that each model is loaded once and nothing forks."""
    from .extracting import extract
    from .following import FollowStage

    if not (settings.broker and settings.store):
        raise InputError("a worker needs --broker and --store, or SCENEWATCH_BROKER and SCENEWATCH_STORE")
    load_plugins(settings.plugins)
    setup_logging.connect(_keep_logging)
    app: Any = application(settings.broker)

    def send(task: str, queue: str, *arguments: object, priority: int = 0) -> None:
        with suppress(OperationalError, RedisError, OSError):
            app.send_task(task, arguments, queue=queue, expires=_STALE, priority=priority)

    def follow(desk: Desk, feed: Feed) -> Stage:
        def ask(number: int, worker: str | None, priority: int) -> None:
            send(EXTRACT, worker or SHARED_QUEUE, feed.id, number, priority=CELERY_PRIORITIES[priority])

        return FollowStage(desk, feed, ask)

    with closing(RedisLedger(settings.broker)) as ledger, closing(Stores(settings.store)) as stores:
        ledger.members()  # a wrong URL or password is an error now
        stores.check()
        watch = partial(Watching, stores=stores, ask_to_join=partial(send, JOIN))
        makers = {"follow": follow, "watch": watch}
        crew = Crew(
            ledger,
            "worker",
            makers,
            ask=lambda name: send(ADVANCE, crew.member, name),
            turn=_TURN,
            shares=True,
            offer=offer,
        )

        @app.task(name=ADVANCE)
        def _advance(stage: str) -> None:
            crew.work(stage)

        @app.task(name=EXTRACT)
        def _extract(feed: str, number: int) -> None:
            with suppress(Unavailable):
                extract(ledger, feed, number)

        @app.task(name=JOIN)
        def _join(stage: str, number: int) -> None:
            from ..service.join_hosts import join

            join(ledger, stage, number)

        worker = app.Worker(
            hostname=f"scenewatch@{crew.member}",
            queues=[SHARED_QUEUE, crew.member],
            pool_cls="threads",
            concurrency=concurrency or 2 * cores() + 2,
            quiet=True,
            without_mingle=True,
            without_gossip=True,
        )
        with crew:
            worker.start()


def _keep_logging(**_: object) -> None:
    """Left to itself, Celery would hide our warnings and show those of every library."""
    logging.getLogger("celery").setLevel(logging.ERROR)
    logging.getLogger("kombu").setLevel(logging.ERROR)
