"""Runs a plan to its end in this process, with its store and its output files."""

from __future__ import annotations

import logging
from collections.abc import Callable, Generator
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING

from .errors import InputError, RunError
from .results import Result

if TYPE_CHECKING:
    from ..matcher.store import Store
    from .inputs import Location
    from .outputs.attaching import RunOutputs
    from .planning import Plan

Progress = Callable[[float, float | None], None]  # seconds of the sources that are done, and in all


def execute(
    plan: Plan,
    *,
    store: Store | str | None = None,
    exact: bool = False,
    tracks: Location | None = None,
    out: Location | None = None,
    blur: bool = False,
    progress: Progress | None = None,
) -> Generator[Result]:
    from ..extractors.home import home
    from ..extractors.models import ModelError
    from ..matcher.rules import RuleError
    from ..matcher.store import Store, StoreError, StoreUnavailable, open_store
    from .pipeline import Pipeline, Watcher
    from .track_files import TrackFiles

    with ExitStack() as stack:
        is_private = store is None
        if not isinstance(store, Store):
            try:
                store = stack.enter_context(open_store(store, home() / "store"))
            except StoreUnavailable as error:
                raise InputError(str(error)) from None
        watchers: list[Watcher] = []
        if tracks is not None:
            plan.keeps_tracks = True
            watchers.append(stack.enter_context(TrackFiles(Path(tracks), plan)))
        try:
            if outputs := _outputs(plan, out, blur):
                watchers.append(stack.enter_context(closing(outputs)))
            pipeline = Pipeline(plan, store, exact, watchers)
            stack.callback(pipeline.close, clear_store=not is_private)
            if all(plan.source(name).is_analysed for name in plan.inputs):
                pipeline.build_ahead()
            while not pipeline.is_over:
                results = pipeline.step()
                if outputs:
                    results = outputs.attach(results, pipeline.state, last=pipeline.is_over)
                yield from results
                if progress:
                    progress(*pipeline.progress)
        except (ModelError, RuleError, StoreError) as error:
            raise RunError(str(error)) from error
        if pipeline.state.failures:
            raise RunError("\n".join(pipeline.state.failures))


def _outputs(plan: Plan, out: Location | None, blur: bool) -> RunOutputs | None:
    asking = dict.fromkeys(job.name for job in plan.jobs if job.checked.outputs)
    if asking and out is not None:
        from .outputs.attaching import RunOutputs

        return RunOutputs(Path(out), plan, blur)
    log = logging.getLogger("scenewatch")
    if asking:
        log.warning("%s: no OUTPUT files are written without --out", ", ".join(asking))
    elif out is not None:
        log.warning("nothing is written to %s, as no query has an OUTPUT", out)
    return None
