"""The `scenewatch` command."""

from __future__ import annotations

import atexit
import gc
import io
import logging
import os
import signal
import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated, Literal

import typer

from ..engine import running
from ..engine.errors import InputError, RunError
from ..engine.executing import execute
from ..engine.running import mapped, prepare, reported, sent_to
from . import client_commands, history_commands, service_commands
from .options import Form, Model, Plugins, Query, SceneFile, Sources
from .printing import Format, printer
from .progress import progress_bar

app = typer.Typer(
    help="Exact events from cameras, microphones and sensors.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
app.add_typer(history_commands.commands)
app.add_typer(service_commands.commands)
app.add_typer(client_commands.commands)


@app.command()
def run(
    query: Query,
    sources: Sources = None,
    scene: SceneFile = None,
    model: Model = None,
    store: Annotated[
        str | None, typer.Option(metavar="URL", help="A Neo4j, as bolt://user:password@host:7687.")
    ] = None,
    form: Form = None,
    tracks: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the tracks in MOTChallenge format.")
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where the files that OUTPUT asks for go. Left out: out."),
    ] = None,
    blur: Annotated[bool, typer.Option("--blur", help="Blur people in those pictures and clips.")] = False,
    exact: Annotated[bool, typer.Option("--exact", help="Analyse every frame.")] = False,
    since: Annotated[
        str | None, typer.Option(metavar="TIME", help="Over history: seconds, or a date and time.")
    ] = None,
    until: Annotated[str | None, typer.Option(metavar="TIME", help="Where that range ends.")] = None,
    plugins: Plugins = None,
    to: Annotated[
        list[str] | None, typer.Option(metavar="URL", help="Also send results to a webhook or an MQTT topic.")
    ] = None,
    maps: Annotated[
        list[Path] | None,
        typer.Option("--map", metavar="FILE", help="Write a traffic map: .geojson, .png, .svg or .pdf."),
    ] = None,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.xlsx", help="Write a spreadsheet, with the pictures in it.")
    ] = None,
) -> None:
    """Print the results of queries over some sources."""
    plan = prepare(
        query, sources, scene=scene, model=model, plugins=plugins or (), since=since, until=until, exact=exact
    )
    if out is None and any(job.checked.outputs for job in plan.jobs):
        out = Path("out")
    form = form or (Format.TABLE if sys.stdout.isatty() else Format.JSONL)
    with progress_bar() as progress:
        show = printer(form, plan.headings, sys.stdout)
        results = execute(
            plan, store=store, exact=exact, tracks=tracks, out=out, blur=blur, progress=progress
        )
        results = reported(report, mapped(maps or (), results, plan), plan)
        with closing(sent_to(to or (), results, plan)) as results:
            for result in results:
                show(result)


@app.command()
def check(query: Query, sources: Sources = None, scene: SceneFile = None, plugins: Plugins = None) -> None:
    """Report the first mistake in some queries. Loads no model."""
    prepare(query, sources, scene=scene, plugins=plugins or (), checking=True)


@app.command()
def explain(query: Query, sources: Sources = None, scene: SceneFile = None, plugins: Plugins = None) -> None:
    """Show the services, the plan and the Cypher of some queries."""
    from ..engine.explaining import explain

    print(*explain(prepare(query, sources, scene=scene, plugins=plugins or (), checking=True)), sep="\n")


@app.command()
def preview(
    sources: Sources = None,
    scene: SceneFile = None,
    at: Annotated[float, typer.Option(metavar="SECONDS", help="Which frame of a file to show.")] = 0,
    paths: Annotated[
        float, typer.Option(metavar="SECONDS", help="Also draw where things went, for so long.")
    ] = 0,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where the pictures go.")] = Path(),
    model: Model = None,
) -> None:
    """Draw a source with a grid to measure on, and with its zones and lines."""
    for path in running.preview(sources, scene=scene, out=out, at=at, paths=paths, model=model):
        print(path, flush=True)


@app.command()
def models(
    action: Annotated[
        Literal["list", "download", "verify"], typer.Argument(metavar="[list|download|verify]")
    ] = "list",
    services: Annotated[
        list[str] | None, typer.Argument(metavar="[SERVICE]...", help="Left out: all.")
    ] = None,
) -> None:
    """List the model files, download them for use offline, or check their hashes."""
    from ..engine.model_store import standings

    failed = []
    for each in standings(action, services or ()):
        print(f"{each.service:18} {each.file:46} {each.licence:11} {each.state}: {each.place}", flush=True)
        failed += [each.file] * each.failed
    if failed:
        raise RunError(f"cannot {action} {', '.join(failed)}")


class _Warnings(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        print(f"scenewatch: {record.getMessage()}", file=sys.stderr)  # whichever stream that is by now


def _prepare_streams() -> None:
    """A daemon may be started with them closed. Files and pipes get UTF-8, whatever the locale."""
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "r+"))  # noqa: PTH123, SIM115 - it takes the free descriptor
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="backslashreplace")


def _reason(error: OSError) -> str:
    from ..engine.service.settings import Settings

    if not isinstance(error.filename, str):
        return error.strerror or str(error)
    place, home = Path(error.filename), Settings().home
    is_home = place.is_relative_to(home) or home.is_relative_to(place)
    return (
        f"{place}: {error.strerror}" + "; set SCENEWATCH_HOME to a writable folder with free space" * is_home
    )


def main() -> None:
    from ..grammar.errors import QueryError

    gc.set_threshold(20_000)  # at the usual 700, collecting takes a sixth of the start
    atexit.register(gc.freeze)  # and a last collection a third of a second, for memory that is freed anyway
    _prepare_streams()
    logging.getLogger("scenewatch").addHandler(_Warnings())
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        app()
    except (QueryError, InputError, RunError, OSError) as error:
        print(f"scenewatch: {_reason(error) if isinstance(error, OSError) else error}", file=sys.stderr)
        sys.exit(2 if isinstance(error, ValueError) else 1)
