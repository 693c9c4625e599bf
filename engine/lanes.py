"""The order in which looks get a model's threads, and the record of how long they take there."""

from __future__ import annotations

import threading
from collections import defaultdict, deque
from collections.abc import Callable
from concurrent.futures import Executor, Future
from functools import partial
from itertools import count
from queue import PriorityQueue
from typing import Any, TypeVar

_Answer = TypeVar("_Answer")

FILES = -1  # the priority of a file, below that of any live source

_KEPT, _ENOUGH = 100, 12  # looks; the first few include compiling the model

_waiting: PriorityQueue[tuple[int, int, Future[Any], Callable[[], Any]]] = PriorityQueue()
_arrivals = count()
_lock = threading.Lock()
_times: dict[str, deque[float]] = defaultdict(lambda: deque(maxlen=_KEPT))


class Lane(Executor):
    """Whenever one of `threads` is free, it takes the oldest job of the highest priority, from any lane."""

    def __init__(self, threads: Executor, priority: int) -> None:
        self._threads, self._priority = threads, priority

    def submit(self, fn: Callable[..., _Answer], /, *args: Any, **kwargs: Any) -> Future[_Answer]:
        future: Future[_Answer] = Future()
        _waiting.put((-self._priority, next(_arrivals), future, partial(fn, *args, **kwargs)))
        self._threads.submit(_run_first)
        return future


def _run_first() -> None:
    *_, future, job = _waiting.get_nowait()
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(job())
        except BaseException as error:
            future.set_exception(error)


def note(workload: str, seconds: float) -> None:
    """How long one thread took, for each whole picture's worth of a look."""
    with _lock:
        _times[workload].append(seconds)


def speeds(threads: int) -> dict[str, tuple[float, float] | None]:
    """For each workload, the looks a second that this process can do: usually, and at its best."""
    with _lock:
        times = {workload: sorted(recent) for workload, recent in _times.items()}

    def speed(seconds: list[float]) -> tuple[float, float]:
        usual = seconds[: len(seconds) * 9 // 10]
        return threads * len(usual) / max(sum(usual), 1e-6), threads / max(seconds[len(seconds) // 10], 1e-6)

    return {workload: speed(own) if len(own) >= _ENOUGH else None for workload, own in times.items()}
