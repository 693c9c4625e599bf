"""The Celery application. A task only names work in the ledger, so losing or doubling one does no harm."""

from __future__ import annotations

import os
from typing import Any
from urllib.parse import quote

from celery import Celery

from ..service.redis_ledger import broker_parts

ADVANCE, EXTRACT, JOIN = "scenewatch.advance", "scenewatch.extract", "scenewatch.join"
SHARED_QUEUE = "scenewatch"
# For each priority of a look. Redis has only these four steps, and the lowest goes first.
CELERY_PRIORITIES = {2: 0, 1: 3, 0: 6, -1: 9}

_TIMEOUT = 10  # seconds


def application(broker: str | None) -> Celery:
    app = Celery("scenewatch")
    app.conf.update(
        **(_reaching(broker) if broker else {}),
        accept_content=["json"],
        task_serializer="json",
        task_ignore_result=True,
        task_default_queue=SHARED_QUEUE,
        task_acks_late=True,
        task_reject_on_worker_lost=True,
        task_publish_retry=False,  # the stage asks again
        worker_prefetch_multiplier=1,
        worker_hijack_root_logger=False,
        worker_redirect_stdouts=False,
        worker_cancel_long_running_tasks_on_connection_loss=False,
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        broker_channel_error_retry=True,
        broker_transport_options={
            "visibility_timeout": 60,
            "socket_keepalive": True,
            "socket_connect_timeout": _TIMEOUT,
            "socket_timeout": _TIMEOUT,  # or a stage that sends to a vanished Redis waits for ever
        },
    )
    return app


def _reaching(broker: str) -> dict[str, Any]:
    """The server that the ledger has. Celery reads a URL by other rules, and would take any certificate."""
    given = broker_parts(broker)
    account = ":".join(quote(given.get(part, ""), safe="") for part in ("username", "password"))
    host, number = given.get("host", "localhost"), given.get("db", 0)
    url = f"redis://{account}@{f'[{host}]' if ':' in host else host}:{given.get('port', 6379)}/{number}"
    if "path" in given:
        url = f"redis+socket://{account}@{quote(given['path'])}?virtual_host={number}"
    tls = {"ssl_cert_reqs": "required"} | {name: given[name] for name in given if name.startswith("ssl_")}
    # These two, unlike `broker_url`, win over another program's CELERY_BROKER_URL.
    return {
        "broker_read_url": url,
        "broker_write_url": url,
        "broker_use_ssl": broker.startswith("rediss") and tls,
    }


# For `celery -A scenewatch.engine.cluster.tasks inspect active`, and Flower.
app = application(os.environ.get("SCENEWATCH_BROKER"))
