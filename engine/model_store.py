"""`scenewatch models`: the files that the services need, for use without a network."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from ..extractors.models import ModelError, ModelFile
from ..extractors.services import BLAZEFACE, FACE_RESNET, SERVICES, YAMNET, Service, find_service
from ..extractors.yamnet import yamnet_file
from ..grammar.errors import suggest
from .errors import InputError

Action = Literal["list", "download", "verify"]

_GALLERY = Service("Gallery", models=(BLAZEFACE, FACE_RESNET))  # a scene file's `gallery` starts it
_VERDICTS = {True: "verified", False: "differs from the published file", None: "present, with no known hash"}


@dataclass(frozen=True)
class Standing:
    service: str
    file: str
    licence: str
    state: str
    place: str
    failed: bool


def standings(action: Action, names: Sequence[str]) -> Iterator[Standing]:
    """Of the named services' files, or of all. A missing file fails `verify` only if named."""
    services = [*SERVICES, _GALLERY]
    chosen = [_service(name, services) for name in names] or services
    for service in chosen:
        for file in map(_in_use, service.models):
            try:
                path = file.fetch() if action == "download" else file.find()
            except ModelError as error:
                yield Standing(service.name, file.name, file.licence, "failed", str(error), failed=True)
                continue
            if path is None:
                state, failed = "missing", action == "verify" and bool(names)
            elif action == "list":
                state, failed = "present", False
            else:
                verdict = file.verify()
                state, failed = _VERDICTS[verdict], verdict is False
            yield Standing(service.name, file.name, file.licence, state, str(path or file.url), failed)


def _service(name: str, services: list[Service]) -> Service:
    if found := find_service(name, services):
        return found
    raise InputError(f"unknown service {name!r}{suggest(name, [service.name for service in services])}")


def _in_use(file: ModelFile) -> ModelFile:
    return yamnet_file() if file is YAMNET else file
