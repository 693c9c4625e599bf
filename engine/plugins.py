"""Loads users' own rules and services, which register themselves as they are imported."""

from __future__ import annotations

import sys
import traceback
from collections.abc import Iterable
from functools import cache
from importlib.metadata import entry_points
from importlib.util import module_from_spec, spec_from_file_location
from os import PathLike
from pathlib import Path

from .errors import InputError

GROUP = "scenewatch.plugins"


def load_plugins(files: Iterable[str | PathLike[str]]) -> None:
    _load_installed()
    for file in files:
        _load_file(Path(file).resolve())


@cache
def _load_installed() -> None:
    for entry in entry_points(group=GROUP):
        try:
            entry.load()
        except Exception as error:
            raise InputError(f"the installed plug-in {entry.name} failed to load: {error}") from error


@cache
def _load_file(path: Path) -> None:
    spec = spec_from_file_location(f"scenewatch_plugin_{len(sys.modules)}", path)
    if not (path.is_file() and spec and spec.loader):
        raise InputError(f"the plug-in {path} is not a Python file")
    module = sys.modules[spec.name] = module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except Exception as error:
        lines = [
            frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)
        ]
        place = f"{path}, line {lines[-1]}" if lines else path
        raise InputError(f"{place}: {type(error).__name__}: {error}") from error
