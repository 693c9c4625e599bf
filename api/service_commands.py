"""The commands that run until they are stopped: `serve`, `edge` and `worker`."""

from __future__ import annotations

import signal
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from ..engine.service.settings import KEEP_DAYS, KEEP_GB, Settings
from .http.limits import Limits
from .options import Plugins

commands = typer.Typer()

PORT = 8000
_BROKER = typer.Option(
    metavar="URL", envvar="SCENEWATCH_BROKER", help="The cluster's Redis, as redis://host."
)
_STORE = typer.Option(metavar="URL", envvar="SCENEWATCH_STORE", help="A Neo4j, as bolt://user:password@host.")


Model = Annotated[
    str | None,
    typer.Option(metavar="PATH", envvar="SCENEWATCH_MODEL", help="Another detector, as for `run`."),
]


def _positive(value: float | None) -> float | None:
    if value is not None and not 0 < value < 1e9:
        raise typer.BadParameter("must be a number above 0")
    return value


def _amount(variable: str, help: str) -> Any:
    return typer.Option(metavar="N", envvar=f"SCENEWATCH_{variable}", callback=_positive, help=help)


@commands.command()
def serve(
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, envvar="SCENEWATCH_PORT", help="0 takes a free one.")
    ] = PORT,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", envvar="SCENEWATCH_HOST", help="0.0.0.0 lets other machines in.")
    ] = "127.0.0.1",
    scene: Annotated[
        Path | None, typer.Option(metavar="FILE", envvar="SCENEWATCH_SCENE", help="Sources to start with.")
    ] = None,
    broker: Annotated[str | None, _BROKER] = None,
    store: Annotated[str | None, _STORE] = None,
    folders: Annotated[
        list[Path] | None,
        typer.Option(
            "--folder",
            metavar="DIR",
            envvar="SCENEWATCH_FOLDERS",
            exists=True,
            file_okay=False,
            help="Lets sources that are added through the API read files here.",
        ),
    ] = None,
    to: Annotated[
        list[str] | None,
        typer.Option(metavar="URL", envvar="SCENEWATCH_TO", help="A webhook or MQTT topic for all results."),
    ] = None,
    model: Model = None,
    light_model: Annotated[
        str | None,
        typer.Option(
            metavar="PATH", envvar="SCENEWATCH_LIGHT_MODEL", help="A smaller detector, for overload."
        ),
    ] = None,
    adapt: Annotated[
        bool, typer.Option(envvar="SCENEWATCH_ADAPT", help="Under overload, give way by priority.")
    ] = True,
    shared_queue: Annotated[
        bool,
        typer.Option("--shared-queue", envvar="SCENEWATCH_SHARED_QUEUE", help="Place no source on a worker."),
    ] = False,
    plugins: Plugins = None,
    blur: Annotated[
        bool, typer.Option("--blur", envvar="SCENEWATCH_BLUR", help="Blur people in pictures and clips.")
    ] = False,
    keep_days: Annotated[
        float | None,
        _amount("KEEP_DAYS", f"Of results, clips and history: {KEEP_DAYS}, or as before if more."),
    ] = None,
    keep_gb: Annotated[
        float | None, _amount("KEEP_GB", f"The most disk for each of those: {KEEP_GB}, or as before if more.")
    ] = None,
    max_upload_gb: Annotated[float, _amount("MAX_UPLOAD_GB", "The largest upload.")] = Limits.upload_gb,
    max_rate: Annotated[float, _amount("MAX_RATE", "Requests a second, for each token.")] = Limits.rate,
) -> None:
    """Run the live service, with its HTTP API and console."""
    from .http.server import Server, address_of, is_exposed, listen
    from .http.tokens import given_tokens, load_tokens

    _stop_quietly()
    with listen(host, port) as listener:
        given, address = given_tokens(is_exposed(listener)), address_of(listener)
        settings = _settings(
            plugins,
            address=address,
            scene=scene,
            broker=broker,
            store=store,
            folders=tuple(folder.resolve() for folder in folders or ()),
            to=tuple(to or ()),
            model=model,
            light_model=light_model,
            adapts=adapt,
            shared_queue=shared_queue,
            blur=blur,
            keep_days=keep_days,
            keep_gb=keep_gb,
        )
        from ..engine.head.service import Service
        from .http.app import create_app

        with Service(settings) as service:
            tokens = load_tokens(settings.home / "tokens.json", given)
            if tokens.new:
                _say("these tokens are shown only once; keep them")
                print(*(f"  {name}={token}" for name, token in tokens.new.items()), sep="\n", file=sys.stderr)
            server = Server(create_app(service, tokens, Limits(max_rate, max_upload_gb)))
            if is_exposed(listener):
                _say("other machines can connect, and this is plain HTTP: put a proxy with TLS in front")
            _say(f"serving at {address}")
            server.run([listener])


@commands.command()
def edge(
    broker: Annotated[str, _BROKER],
    sources: Annotated[
        list[str] | None, typer.Argument(metavar="[SOURCE]...", help="Names. Left out: any that are free.")
    ] = None,
    lossless: Annotated[bool, typer.Option("--lossless", help="Send frames exactly as decoded.")] = False,
    plugins: Plugins = None,
) -> None:
    """Read a cluster's sources, and send frames to its workers."""
    from ..engine.cluster.edge import run_edge

    _stop_quietly()
    run_edge(_settings(plugins, broker=broker, lossless=lossless), sources or ())


@commands.command()
def worker(
    broker: Annotated[str, _BROKER],
    store: Annotated[str | None, _STORE] = None,
    concurrency: Annotated[int | None, typer.Option(metavar="N", min=1, help="Tasks at once.")] = None,
    model: Model = None,
    plugins: Plugins = None,
) -> None:
    """Run models and match queries for a cluster, as a Celery worker."""
    from ..engine.cluster.worker import run_worker

    _stop_quietly()
    run_worker(_settings(plugins, broker=broker, store=store, model=model), concurrency)


def _settings(plugins: list[Path] | None, **stated: Any) -> Settings:
    return Settings(plugins=tuple(plugins or ()), **stated)


def _stop_quietly() -> None:
    """Being told to stop is how a service ends well."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: sys.exit(0))


def _say(news: str) -> None:
    print(f"scenewatch: {news}", file=sys.stderr, flush=True)
