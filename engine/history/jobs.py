"""Queries over history that run in the background of the service, one at a time."""

from __future__ import annotations

import logging
import secrets
import threading
import time
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from ...extractors.observations import SECOND
from ...matcher.store import Store
from ..errors import Busy, InputError, NotFound, RunError, Unavailable
from ..executing import execute
from ..results import Result
from ..scene import Scene
from ..sources.opening import Opener
from .moments import Moment
from .past import Past, Question, ask
from .store import History

MOST_WAITING = 8
MOST_RESULTS = 10_000  # of one job; later ones are only counted
_MOST_BYTES = 8_000_000  # of those results' rows, as text
_MOST_KEPT = 16  # jobs that are over
_SPRINT = 2  # seconds for which a job runs flat out
_REST = 0.5  # after that, for each second of work, so that live sources come first

_log = logging.getLogger("scenewatch")


class _Cancelled(Exception):
    pass


@dataclass
class Job:
    id: str
    query: str
    sources: list[str]
    since: float
    until: float
    warnings: list[str]
    state: Literal["waiting", "running", "done", "cancelled", "failed"] = "waiting"
    progress: float = 0
    count: int = 0
    error: str | None = None
    results: list[Result] = field(default_factory=list)

    @property
    def is_over(self) -> bool:
        return self.state not in ("waiting", "running")

    def as_dict(self) -> dict[str, Any]:
        shown = dict(vars(self))
        return {"truncated": len(shown.pop("results")) < shown["count"]} | shown


class Jobs:
    def __init__(self, history: History, store: Callable[[], Store]) -> None:
        self._history, self._store = history, store
        self._jobs: dict[str, Job] = {}
        self._guard, self._closed = threading.Lock(), False
        self._runner = ThreadPoolExecutor(1, "scenewatch-job")

    def start(
        self,
        text: str,
        scene: Scene,
        since: Moment = None,
        until: Moment = None,
        sources: Mapping[str, str] | None = None,
    ) -> Job:
        """A mistake in the query or the range is raised here. Names stand for histories, never for files."""
        with self._guard:
            self._make_room()
        inputs = Past(self._history, sources, Opener(scene), only=True, service=True)
        question = ask(text, inputs, since, until)
        start, end = (time / SECOND for time in question.span)
        job = Job(secrets.token_hex(8), text, list(question.plan.inputs), start, end, question.warnings)
        with self._guard:
            self._make_room()
            self._jobs[job.id] = job
            self._runner.submit(self._run, job, question)
        return job

    def _make_room(self) -> None:
        if self._closed:
            raise Unavailable("the service is stopping")
        if sum(job.state == "waiting" for job in self._jobs.values()) >= MOST_WAITING:
            raise Busy(f"{MOST_WAITING} jobs are waiting already; cancel one, or try again later")
        for job in [job for job in self._jobs.values() if job.is_over][:-_MOST_KEPT]:
            del self._jobs[job.id]

    def get(self, id: str) -> Job:
        if job := self._jobs.get(id):
            return job
        raise NotFound(f"there is no job {id[:40]!r}")

    def all(self) -> list[Job]:
        return list(self._jobs.values())

    def cancel(self, id: str) -> Job:
        """Its results so far stay."""
        job = self.get(id)
        self._move(job, "cancelled")
        return job

    def _move(self, job: Job, state: Any) -> bool:
        with self._guard:
            if job.is_over:
                return False
            job.state, job.progress = state, 1.0 if state == "done" else job.progress
            return True

    def _run(self, job: Job, question: Question) -> None:
        if not self._move(job, "running"):
            return
        try:
            self._work(job, question)
            self._move(job, "done")
        except _Cancelled:
            pass
        except Exception as error:
            if not isinstance(error, InputError | RunError):
                _log.exception("a job over history failed")
            job.error = str(error) or type(error).__name__
            self._move(job, "failed")

    def _work(self, job: Job, question: Question) -> None:
        began = rested = time.monotonic()

        def advance(done: float, total: float | None) -> None:
            nonlocal rested
            if job.is_over:
                raise _Cancelled
            job.progress = min(done / total, 0.99) if total else 0
            if (now := time.monotonic()) - began > _SPRINT:
                time.sleep(min(now - rested, 2) * _REST)
            rested = time.monotonic()

        room = _MOST_BYTES
        with closing(execute(question.plan, store=self._store(), progress=advance)) as results:
            for result in results:
                if job.is_over:
                    return
                if job.count < MOST_RESULTS and room > 0:
                    room -= len(repr(result.rows))
                    job.results.append(replace(result, evidence=None))
                job.count += 1

    def close(self) -> None:
        with self._guard:
            self._closed = True
        for job in self.all():
            self._move(job, "cancelled")
        self._runner.shutdown(cancel_futures=True)
