"""The bar that a long command shows on a terminal."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from ..engine.executing import Progress


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """After each batch, the results so far go out and the bar moves."""
    if not (sys.stderr.isatty() or os.environ.get("FORCE_COLOR")):
        yield lambda *_: sys.stdout.flush()
        return
    import rich
    from rich import progress as parts

    rich.reconfigure(stderr=True)
    columns = (
        parts.BarColumn(),
        parts.TaskProgressColumn(),
        "{task.completed:.0f} s read",
        parts.TimeRemainingColumn(),
    )
    with parts.Progress(*columns, console=rich.get_console(), redirect_stdout=sys.stdout.isatty()) as bar:
        task = bar.add_task("", total=None)

        def advance(done: float, total: float | None) -> None:
            sys.stdout.flush()
            bar.update(task, completed=done, total=total and max(total, done))

        yield advance
        bar.update(task, total=bar.tasks[0].completed)
