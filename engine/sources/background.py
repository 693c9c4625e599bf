"""Runs a generator in a thread of its own, a bounded way ahead of its reader."""

from __future__ import annotations

import atexit
import threading
from collections.abc import Generator
from contextlib import closing
from queue import SimpleQueue
from typing import Any, TypeVar

Item = TypeVar("Item")

_END = object()


def ahead(items: Generator[Item], depth: int, stop: threading.Event) -> Generator[Item]:
    """The same items and the same error. Closing it sets `stop` and waits for the thread.

    Stages that feed each other share one `stop`, so that none finishes its batch first.
    """
    queue: SimpleQueue[Any] = SimpleQueue()
    room: SimpleQueue[None] = SimpleQueue()  # a semaphore, without threading.Semaphore's cost for each frame
    for _ in range(depth):
        room.put(None)

    def fill() -> None:
        try:
            with closing(items):
                for item in items:
                    queue.put(item)
                    room.get()
                    if stop.is_set():
                        break
        except BaseException as error:
            queue.put(error)
        queue.put(_END)

    def finish() -> None:
        if not exhausted:
            stop.set()
        room.put(None)
        if thread is not threading.current_thread():  # the garbage collector may close this anywhere
            thread.join()

    exhausted = False
    thread = threading.Thread(target=fill, name="scenewatch-source", daemon=True)
    thread.start()
    atexit.register(finish)  # a thread that is inside native code when Python exits would abort the process
    try:
        while not stop.is_set() and (item := queue.get()) is not _END:
            if isinstance(item, BaseException):
                exhausted = True
                raise item
            room.put(None)
            yield item
        exhausted = True
    finally:
        finish()
        atexit.unregister(finish)
