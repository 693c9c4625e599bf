"""A thread of the head that does one thing again and again."""

from __future__ import annotations

import logging
import threading
from collections.abc import Callable
from typing import Self

from ..urls import redacted

_log = logging.getLogger("scenewatch")


class Chore:
    """Runs every `period` seconds, when woken, and at once while it says there is more, come what may."""

    def __init__(self, name: str, action: Callable[[], bool | None], period: float) -> None:
        self.name, self._action, self._period = name, action, period
        self.problem: str | None = None
        self._woken, self._closed = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, name=name, daemon=True)

    def wake(self) -> None:
        self._woken.set()

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closed.set()
        self._woken.set()
        self._thread.join(15)

    def _run(self) -> None:
        while not self._closed.is_set():
            self._woken.clear()
            try:
                more, self.problem = self._action(), None
            except Exception as error:
                if self.problem is None:
                    _log.warning("%s is held up: %s", self.name, redacted(str(error)))
                    _log.debug("the failure of %s", self.name, exc_info=error)
                more, self.problem = False, redacted(str(error))
                self._closed.wait(0.2)
            if not more:
                self._woken.wait(self._period)
