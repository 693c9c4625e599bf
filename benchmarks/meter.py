"""What a process costs while it does something."""

from __future__ import annotations

import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import psutil

_EVERY = 0.05  # seconds between samples


@dataclass
class Cost:
    seconds: float = 0
    cpu: float = 0  # with its children's, such as the embedded store
    megabytes: float = 0  # its own peak; the store's heap has a fixed limit

    def __str__(self) -> str:
        return f"{self.seconds:.1f} / {self.cpu:.1f} / {self.megabytes:.0f}"


@contextmanager
def metered(pid: int) -> Iterator[Cost]:
    """The cost is filled in when the block ends."""
    cost, process, over, spent = Cost(), psutil.Process(pid), threading.Event(), dict[int, float]()

    def sample() -> None:
        with suppress(psutil.NoSuchProcess):
            cost.megabytes = max(cost.megabytes, process.memory_info().rss / 1e6)
            for member in (process, *process.children(recursive=True)):
                spent[member.pid] = sum(member.cpu_times()[:2])

    def watch() -> None:
        while not over.wait(_EVERY):
            sample()
        sample()

    sample()
    before, began, watcher = sum(spent.values()), time.perf_counter(), threading.Thread(target=watch)
    watcher.start()
    try:
        yield cost
    finally:
        cost.seconds = time.perf_counter() - began
        over.set()
        watcher.join()
        cost.cpu = sum(spent.values()) - before


def by_command(
    arguments: Sequence[str | Path], environment: Mapping[str, str] | None = None, most: int | None = None
) -> tuple[Cost, list[bytes]]:
    """The whole of a `scenewatch` command, and its lines. One that never ends is stopped after `most`."""
    command = [Path(sys.executable).with_name("scenewatch"), *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
        assert process.stdout
        with metered(process.pid) as cost:
            lines = list(islice(process.stdout, most))
            if is_stopped := len(lines) == most:
                process.terminate()
            process.communicate()
    if process.returncode and not is_stopped:
        sys.exit(f"scenewatch {' '.join(map(str, arguments))} ended with status {process.returncode}")
    return cost, lines
