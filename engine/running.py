"""Runs queries over files from start to end. The planner and matcher are imported only when they are used."""

from __future__ import annotations

import logging
import os
from collections.abc import Collection, Generator, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .errors import InputError
from .executing import Progress, execute
from .results import Result
from .scene import Scene

if TYPE_CHECKING:
    from ..matcher.store import Store
    from .history.moments import Moment
    from .inputs import Location, Sources
    from .planning import Plan


def run(
    query: Location,
    sources: Sources = None,
    *,
    scene: Location | Scene | None = None,
    model: str | None = None,
    store: Store | str | None = None,
    exact: bool = False,
    plugins: Iterable[Location] = (),
    tracks: Location | None = None,
    out: Location | None = None,
    blur: bool = False,
    to: str | Iterable[str] = (),
    maps: Location | Iterable[Location] = (),
    report: Location | None = None,
    progress: Progress | None = None,
    batch_frames: int | None = None,
    since: Moment = None,
    until: Moment = None,
) -> Generator[Result]:
    """The results of some queries, in window order. The arguments are those of `scenewatch run`.

    A bad query raises QueryError, and a bad scene or source InputError, at once. A failure while running
    raises RunError, after the results that could be made.
    """
    plan = prepare(
        query,
        sources,
        scene=scene,
        model=model,
        plugins=plugins,
        batch_frames=batch_frames,
        since=since,
        until=until,
        exact=exact,
    )
    results = execute(plan, store=store, exact=exact, tracks=tracks, out=out, blur=blur, progress=progress)
    return sent_to(to, reported(report, mapped(maps, results, plan), plan), plan)


def prepare(
    query: Location,
    sources: Sources = None,
    *,
    scene: Location | Scene | None = None,
    model: str | None = None,
    plugins: Iterable[Location] = (),
    batch_frames: int | None = None,
    checking: bool = False,
    since: Moment = None,
    until: Moment = None,
    exact: bool = False,
) -> Plan:
    """Checks everything that can be checked before running. If `checking`, no media file is opened."""
    from ..extractors.models import ModelError
    from .inputs import Inputs, locations
    from .planning import plan
    from .plugins import load_plugins
    from .sources.opening import Opener
    from .staging import check_shapes

    text = query_text(query)
    sources = list(sources) if isinstance(sources, Iterator) else sources
    load_plugins(plugins)
    scene = _scene(scene)
    opener = Opener(scene or Scene(), model, batch_frames or Opener.batch_frames)
    try:
        is_ranged = (since, until) != (None, None)
        if is_ranged or any(not os.path.exists(each) for each in locations(sources)):  # noqa: PTH110
            from .history.past import ask, past_inputs
            from .service.catalogue import stored_scene

            if past := past_inputs(sources, opener, None if scene else stored_scene, checking, is_ranged):
                question = ask(text, past, since, until, exact)
                for warning in question.warnings:
                    logging.getLogger("scenewatch").warning("%s", warning)
                return question.plan
        planned = plan(text, Inputs(sources, opener, scene is not None, checking))
    except ModelError as error:
        raise InputError(str(error)) from error
    for each in planned.inputs.values():
        check_shapes(each, each.source and each.source.size)
    return planned


def index(
    sources: Sources = None,
    *,
    scene: Location | Scene | None = None,
    model: str | None = None,
    content: Collection[str] = (),
    exact: bool = False,
    replace: bool = False,
    plugins: Iterable[Location] = (),
    progress: Progress | None = None,
) -> list[str]:
    """Records files as history, and gives their names. The arguments are those of `scenewatch index`."""
    from .history.indexing import Wishes, index_files
    from .plugins import load_plugins

    load_plugins(plugins)
    wishes = Wishes(_scene(scene) or Scene(), model, content, exact, replace)
    return index_files(sources, wishes, progress or (lambda *_: None))


def preview(
    sources: Sources = None,
    *,
    scene: Location | Scene | None = None,
    out: Location = ".",
    at: float = 0,
    paths: float = 0,
    model: str | None = None,
) -> Iterator[Path]:
    """Draws each source with its shapes. The arguments are those of `scenewatch preview`."""
    from ..extractors.models import ModelError
    from .inputs import Inputs
    from .outputs.preview import write_previews
    from .sources.opening import Opener

    inputs = Inputs(sources, Opener(_scene(scene) or Scene(), model), scene is not None, False)
    try:
        yield from write_previews(inputs, Path(out), at, paths)
    except ModelError as error:
        raise InputError(str(error)) from error


def _scene(scene: Location | Scene | None) -> Scene | None:
    if scene is None or isinstance(scene, Scene):
        return scene
    from .scene_file import load_scene

    return load_scene(Path(scene))


def sent_to(to: str | Iterable[str], results: Generator[Result], plan: Plan) -> Generator[Result]:
    """The same results, each once it has been sent to these webhooks and MQTT topics."""
    if not to:
        return results
    from .delivery.forwarding import Forwarder

    is_live = any(each.source and each.source.live for each in plan.inputs.values())
    forwarder = Forwarder([to] if isinstance(to, str) else to)
    return forwarder.forward(results, {job.name for job in plan.jobs}, endless=is_live)


def mapped(maps: Location | Iterable[Location], results: Generator[Result], plan: Plan) -> Generator[Result]:
    """The same results, while these files show their traffic."""
    paths = [Path(maps)] if isinstance(maps, str | os.PathLike) else [*map(Path, maps)]
    if not paths:
        return results
    from .outputs.map_files import MapFiles

    return MapFiles(paths, plan).follow(results)


def reported(report: Location | None, results: Generator[Result], plan: Plan) -> Generator[Result]:
    """The same results, which are then in this spreadsheet."""
    if report is None:
        return results
    if Path(report).suffix.lower() != ".xlsx":
        raise InputError(f"--report {report}: the name must end in .xlsx")
    from .outputs.workbook import written

    return written(results, Path(report), plan.headings)


def traffic_map(results: Iterable[Result], scene: Location | Scene) -> dict[str, Any]:
    """GeoJSON of each camera's last window among some results of Traffic_Congestion."""
    from .traffic.mapping import Atlas, readings_in

    atlas = Atlas(_scene(scene) or Scene())
    return atlas.geojson({name: last for result in results for name, last in readings_in(result).items()})


def query_text(query: Location) -> str:
    """A query is a file, or else the text itself, which always has a space in it."""
    from ..grammar.limits import MAX_LENGTH

    looks_like_text = (
        isinstance(query, str) and len(query.split()) != 1 and not query.endswith((".mepl", ".veql"))
    )
    if looks_like_text and not os.path.exists(query):  # noqa: PTH110 - which takes any text
        return str(query)
    try:
        with Path(query).open(encoding="utf-8-sig") as file:
            return file.read(MAX_LENGTH + 1)
    except OSError as error:
        raise InputError(f"cannot read the query file {query}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise InputError(
            f"the query file {query} is not UTF-8 text; save it as UTF-8, and name it before the sources"
        ) from None
