"""A scene from a file, from YAML text or from JSON values, and back."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import ValidationError

from .errors import InputError
from .scene import CustomModel, Direction, Ground, Scene, View
from .scene_schema import SceneSection, Section, SourceSection, UnknownKey
from .urls import redacted
from .yaml_text import DEEPEST, BadYaml, Document, Key

_Section = TypeVar("_Section", bound=Section)

_LARGEST = 1 << 20  # bytes
_ACCOUNT = re.compile(r"://.*@")
_WANTED = {
    "dict_type": "must be a mapping of names to values",
    "model_type": "must be a mapping of keys to values",
    "tuple_type": "must be a list",
    "float_type": "must be a number",
    "float_parsing": "must be a number, such as 12.5",
    "int_parsing": "must be a whole number",
    "bool_type": "must be true or false",
    "bool_parsing": "must be true or false",
    "string_type": "must be text",
    "path_type": "must be a path",
    "missing": "is missing",
}


class _BadKey(InputError):
    def __init__(self, key: Key, reason: object) -> None:
        where = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in key)
        super().__init__(_one_line(f"{where.removeprefix('.') or 'the scene'}: {reason}"))
        self.key = key


def load_scene(path: Path) -> Scene:
    """Raises InputError, which names the line and the key."""
    try:
        with path.open("rb") as file:
            return parse_scene(file.read(_LARGEST + 1), path.absolute().parent, str(path))
    except OSError as error:
        raise InputError(f"{path}: {(error.strerror or 'cannot be read').lower()}") from None


def parse_scene(text: str | bytes, folder: Path | None = None, name: str = "the scene") -> Scene:
    """Relative paths start from `folder`."""
    document = _document(text, name)
    try:
        return scene_from(document.value, folder)
    except _BadKey as fault:
        raise InputError(f"{name}, line {document.line(fault.key)}: {fault}") from None


def raw_scene(text: str | bytes) -> Any:
    """Mappings, lists and text that have not been validated."""
    return _document(text, "the scene").value


def scene_from(keys: Mapping[str, Any] | None, folder: Path | None = None) -> Scene:
    top = _validated(SceneSection, keys, folder)
    defaults = View(gallery=top.gallery, models=_models(top.models))
    return Scene(
        debounce=top.debounce,
        lost=top.lost,
        remember=top.remember,
        lateness=top.lateness,
        timezone=top.timezone,
        roads=top.roads,
        drives_on=top.drives_on,
        sources={name: _view(source, defaults) for name, source in top.sources.items()},
        defaults=defaults,
    )


def view_from(keys: Mapping[str, Any], folder: Path | None = None, defaults: View = Scene.defaults) -> View:
    """One source's keys."""
    return _view(_validated(SourceSection, keys, folder), defaults)


def view_keys(view: View, defaults: View = Scene.defaults) -> dict[str, Any]:
    """What `view_from` needs to make it again, as JSON values. The URL keeps its secrets."""
    return _stated(view, defaults)


def scene_keys(scene: Scene) -> dict[str, Any]:
    top = {key: value for key, value in _stated(scene, Scene()).items() if key not in ("sources", "defaults")}
    sources = {name: view_keys(view, scene.defaults) for name, view in scene.sources.items()}
    return {**top, **view_keys(scene.defaults), "sources": sources}


def scene_text(scene: Scene) -> str:
    return yaml.dump(scene_keys(scene), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110)


class _Dumper(yaml.SafeDumper):
    """Writes a list of points on one line."""

    def represent_sequence(self, tag: str, sequence: Any, flow_style: bool | None = None) -> Any:
        return super().represent_sequence(tag, sequence, not any(isinstance(item, dict) for item in sequence))

    def analyze_scalar(self, scalar: str) -> Any:
        analysis = super().analyze_scalar(scalar)
        if analysis.multiline:  # only escapes keep every kind of line break
            analysis.allow_single_quoted = False
        return analysis


def _stated(value: Any, usual: Any = None) -> Any:
    """As JSON values, without the fields that are as in `usual`, or else as their class has them."""
    if is_dataclass(value):
        pairs = ((f.name, getattr(value, f.name), getattr(usual, f.name, f.default)) for f in fields(value))
        return {name: _stated(own) for name, own, other in pairs if own != other}
    if isinstance(value, Mapping):
        return {name: _stated(item) for name, item in value.items()}
    if isinstance(value, tuple):
        return [_stated(item) for item in value]
    if isinstance(value, Path | datetime):
        return str(value)
    return int(value) if isinstance(value, float) and value.is_integer() and abs(value) < 1e15 else value


def _document(text: str | bytes, name: str) -> Document:
    content = text.encode(errors="surrogatepass") if isinstance(text, str) else text
    if len(content) > _LARGEST:
        raise InputError(f"{name}: a scene file may have at most {_LARGEST >> 20} MB")
    try:
        return Document(content)
    except BadYaml as fault:
        raise InputError(f"{name}, line {fault.line}: {_one_line(str(fault))}") from None


def _one_line(reason: str) -> str:
    """A URL that is typed in the wrong place may be quoted as a key."""
    printable = reason[:8000].encode(errors="replace").decode()
    return " ".join(_ACCOUNT.sub("://...@", redacted(printable)).split())[:400]


def _validated(section: type[_Section], keys: Any, folder: Path | None) -> _Section:
    try:
        return section.model_validate(_as_text(keys, ()), context=folder)
    except ValidationError as error:
        fault = error.errors()[0]
    key: Key = fault["loc"]
    cause = fault.get("ctx", {}).get("error")
    if isinstance(cause, UnknownKey):
        key = (*key, cause.key)
    if fault["type"] == "too_long":
        cause = f"may have at most {fault.get('ctx', {})['max_length']:,} entries"
    raise _BadKey(key, cause or _WANTED.get(fault["type"]) or fault["msg"].replace("Input should", "must"))


def _as_text(value: Any, key: Key) -> Any:
    """JSON values as a file would state them, so that both are judged alike."""
    if len(key) > DEEPEST:
        raise _BadKey(key[:1], f"nested more than {DEEPEST} deep")
    if isinstance(value, Mapping):
        return {str(name): _as_text(item, (*key, str(name))) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [_as_text(item, (*key, index)) for index, item in enumerate(value)]
    return None if value is None else str(value)


def _view(source: SourceSection, defaults: View) -> View:
    return View(
        url=source.url,
        size=source.size,
        fps=source.fps,
        start=source.start,
        zones=source.zones,
        lines={name: (a, b) for name, (a, b) in source.lines.items()},
        ground=Ground(source.ground.pixels, source.ground.metres) if source.ground else None,
        position=source.position,
        traffic={zone: Direction(**dict(way)) for zone, way in source.traffic.items()},
        decibel_offset=source.decibel_offset,
        gallery=source.gallery or defaults.gallery,
        models=defaults.models if source.models is None else _models(source.models),
        labels=source.labels,
        properties=source.properties,
        tls_verify=source.tls_verify,
        loop=source.loop,
        record=source.record,
    )


def _models(stated: tuple[Section, ...] | None) -> tuple[CustomModel, ...]:
    return tuple(CustomModel(**dict(model)) for model in stated or ())
