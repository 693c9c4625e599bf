"""Working state as bytes. Unpacking builds only plain data of ours, arrays and containers."""

from __future__ import annotations

import io
import pickle
from dataclasses import is_dataclass
from enum import Enum
from typing import Any

_OURS = __name__.partition(".")[0] + "."
# Besides dataclasses, tuples and enumerations. Making one of these opens nothing and loads nothing.
_PLAIN = frozenset({"Builder", "CountWindows", "Graph", "Series", "Table", "TimeWindows"})
_THEIRS = {
    "builtins": {"dict", "float", "int", "list", "range", "set", "slice"},
    "collections": {"Counter", "defaultdict", "deque"},
    "datetime": {"datetime", "timedelta", "timezone"},
    "fractions": {"Fraction"},
    "numpy": {"dtype", "ndarray"},
    "numpy._core.multiarray": {"_reconstruct", "scalar"},
    "numpy._core.numeric": {"_frombuffer"},
    "pathlib": {"PosixPath", "WindowsPath"},
    "pathlib._local": {"PosixPath", "WindowsPath"},
}

# Where the classes that working format 1 names are now.
_MOVED = {
    "engine.diffusion.workers._Errand": "engine.service.join_hosts._Errand",
    "engine.guard.Guard": "engine.guarded.guard.Guard",
    "engine.sources.audio_decoding.Piece": "engine.sound_pieces.Piece",
    "engine.sources.source.Needs": "engine.vidwin.needs.Needs",
    "engine.vidwin.following._Shown": "engine.vidwin.hindsight.Shown",
    "matcher.answers.Evidence": "matcher.evidence.Evidence",
}

_allowed: dict[tuple[str, str], Any] = {}


def pack(state: Any) -> bytes:
    return pickle.dumps(state, 5)


def unpack(data: bytes) -> Any:
    return _Unpickler(io.BytesIO(data)).load()


class _Unpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        if (module, name) not in _allowed:
            _allowed[module, name] = self._judged(module, name)
        return _allowed[module, name]

    def _judged(self, module: str, name: str) -> Any:
        if moved := _MOVED.get(f"{module.removeprefix(_OURS)}.{name}"):
            module, _, name = (_OURS + moved).rpartition(".")
        if name in _THEIRS.get(module, ()):
            return super().find_class(module, name)
        if module.startswith(_OURS) and "." not in name:
            found = super().find_class(module, name)
            is_own = isinstance(found, type) and found.__module__ == module
            if is_own and (is_dataclass(found) or issubclass(found, tuple | Enum) or name in _PLAIN):
                return found
        raise pickle.UnpicklingError(f"{module}.{name} is no part of any state")
