"""Reads a scene file."""

from __future__ import annotations

import re
from pathlib import Path

from pydantic import ValidationError

from .errors import InputError
from .scene import CustomModel, Ground, Scene, View
from .scene_schema import SceneSection, SourceSection, UnknownKey
from .yaml_text import BadYaml, Document, Key

_LARGEST = 1 << 20  # bytes
_ACCOUNT = re.compile(r"://.*@")
_WANTED = {
    "dict_type": "must be a mapping of names to values",
    "model_type": "must be a mapping of keys to values",
    "tuple_type": "must be a list",
    "float_type": "must be a number",
    "float_parsing": "must be a number, such as 12.5",
    "string_type": "must be text",
    "path_type": "must be a path",
    "missing": "is missing",
}


def load_scene(path: Path) -> Scene:
    """Raises InputError, which names the line and the key."""
    try:
        with path.open("rb") as file:
            content = file.read(_LARGEST + 1)
        if len(content) > _LARGEST:
            raise InputError(f"{path}: a scene file may have at most {_LARGEST >> 20} MB")
        top = _validated(Document(content), path.absolute().parent)
    except OSError as error:
        raise InputError(f"{path}: {(error.strerror or 'cannot be read').lower()}") from None
    except BadYaml as fault:
        # A URL that is typed in the wrong place may be quoted as a key.
        reason = " ".join(_ACCOUNT.sub("://...@", str(fault)).split())[:400]
        raise InputError(f"{path}, line {fault.line}: {reason}") from None
    return Scene(
        debounce=top.debounce,
        lost=top.lost,
        remember=top.remember,
        lateness=top.lateness,
        timezone=top.timezone,
        sources={name: _view(source, top) for name, source in top.sources.items()},
        defaults=_view(SourceSection.model_construct(), top),
    )


def _validated(document: Document, folder: Path) -> SceneSection:
    try:
        return SceneSection.model_validate(document.value, context=folder)
    except ValidationError as error:
        fault = error.errors()[0]
    key: Key = fault["loc"]
    cause = fault.get("ctx", {}).get("error")
    if isinstance(cause, UnknownKey):
        key = (*key, cause.key)
    reason = cause or _WANTED.get(fault["type"]) or fault["msg"].replace("Input should", "must")
    where = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in key).removeprefix(".")
    raise BadYaml(document.line(key), f"{where or 'the scene'}: {reason}")


def _view(source: SourceSection, top: SceneSection) -> View:
    models = top.models if source.models is None else source.models
    return View(
        url=source.url,
        size=source.size,
        fps=source.fps,
        start=source.start,
        zones=source.zones,
        lines={name: (a, b) for name, (a, b) in source.lines.items()},
        ground=Ground(source.ground.pixels, source.ground.metres) if source.ground else None,
        decibel_offset=source.decibel_offset,
        gallery=source.gallery or top.gallery,
        models=tuple(CustomModel(**dict(model)) for model in models or ()),
    )
