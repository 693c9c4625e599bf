"""Model files: where they come from, where they are kept, and what is made from them once."""

from __future__ import annotations

import hashlib
import math
import os
import shutil
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .home import home
from .locales import locale_kept

if TYPE_CHECKING:
    import openvino as ov
    from rich.progress import Progress

_starting = threading.Lock()
_CONTROL_GROUP = Path("/sys/fs/cgroup")
_TIMEOUT = 20  # seconds without a byte


class ModelError(RuntimeError):
    """A model cannot be had or used. The message is one line that says what to do."""


class ModelUnavailable(ModelError):
    """A model is not on this machine and cannot be downloaded."""


@dataclass(frozen=True)
class ModelFile:
    name: str  # its path below SCENEWATCH_MODELS and below the cache
    url: str  # at a pinned revision
    licence: str
    sha256: str | None = None

    def find(self) -> Path | None:
        """The user's copy, else the downloaded one."""
        folders = [Path(given).expanduser()] if (given := os.environ.get("SCENEWATCH_MODELS")) else []
        places = (folder / self.name for folder in [*folders, home() / "models"])
        return next((place for place in places if place.is_file()), None)

    def fetch(self) -> Path:
        """The file, downloaded if it is not here yet."""
        return self.find() or _once(home() / "models" / self.name, self._download)

    def verify(self) -> bool | None:
        """Whether the copy in use is the published one; None without a copy or a known hash."""
        path = self.find()
        return digest(path) == self.sha256 if path and self.sha256 else None

    def _download(self, target: Path) -> None:
        from http.client import HTTPException
        from urllib.request import urlopen

        advice = f"put {self.name} in a folder and set SCENEWATCH_MODELS to that folder"
        try:
            with urlopen(self.url, timeout=_TIMEOUT) as reply, target.open("wb") as file, _progress() as bar:
                length = int(reply.headers.get("Content-Length", 0))
                task = bar.add_task(f"Downloading {self.name}", total=length or None)
                while block := reply.read(1 << 16):
                    bar.advance(task, file.write(block))
                if file.tell() < length:
                    raise OSError("the connection closed early")
        except (OSError, HTTPException) as error:
            reason = getattr(error, "reason", error)
            raise ModelUnavailable(f"cannot download {self.url} ({reason}); {advice}") from error
        if self.sha256 and digest(target) != self.sha256:
            raise ModelUnavailable(f"{self.url} did not give the expected file (wrong SHA-256); {advice}")


def hub_url(repository: str, revision: str, file: str) -> str:
    """The address of a file on the Hugging Face hub, or on the mirror that `HF_ENDPOINT` names."""
    hub = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
    return f"{hub}/{repository}/resolve/{revision}/{file}"


def hub_files(
    repository: str, revision: str, licence: str, hashes: Mapping[str, str]
) -> tuple[ModelFile, ...]:
    """Files of one revision, by their SHA-256, in a folder that is named after the model."""
    folder = repository.rpartition("/")[2]
    return tuple(
        ModelFile(f"{folder}/{file}", hub_url(repository, revision, file), licence, sha256)
        for file, sha256 in hashes.items()
    )


def ultralytics_file(name: str, sha256: str | None = None) -> ModelFile:
    """One of the weights that Ultralytics publishes, such as `yolo26s.pt`."""
    url = f"https://github.com/ultralytics/assets/releases/download/v8.4.0/{name}"
    return ModelFile(name, url, "AGPL-3.0", sha256)


def digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def fingerprint(*paths: Path) -> str:
    """Changes when one of the files is replaced. Quicker than `digest` for large ones."""
    facts = [(path.name, path.stat().st_size, path.stat().st_mtime_ns) for path in paths]
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]


def converted(key: str, convert: Callable[[Path], object]) -> Path:
    """The cached folder `key`, which `convert(empty folder)` fills the first time it is asked for.

    The key must change whenever the result would: put the source's `digest` and the settings in it.
    """

    def make(folder: Path) -> None:
        folder.mkdir()
        with _progress() as bar, locale_kept():
            bar.add_task(f"Preparing {key} (once)", total=None)
            convert(folder)

    return _once(home() / "converted" / key, make)


def compile_model(model: Path | ov.Model, settings: Mapping[str, Any] | None = None) -> ov.CompiledModel:
    """A model, or a file that OpenVINO reads (IR, ONNX, TFLite), compiled for this CPU.

    By default each request runs on one thread and there may be as many at once as `model_threads`, so
    that answers do not depend on the number of cores. `settings` are OpenVINO's, and win.
    """
    defaults = {
        "NUM_STREAMS": model_threads(),
        "INFERENCE_NUM_THREADS": model_threads(),
        "ENABLE_CPU_PINNING": False,  # pinned, two runs at once would fight over the same cores
    }
    named = model if isinstance(model, Path) else model.get_friendly_name()
    entry = home() / "compiled" / hashlib.sha256(bytes(named) if isinstance(named, Path) else b"").hexdigest()

    def compiled(**cache: str) -> ov.CompiledModel:
        with locale_kept():
            return core().compile_model(model, "CPU", {**defaults, **cache, **(settings or {})})

    # OpenVINO writes its cache in place. That only saves time, so a read-only or full home does without.
    with suppress(RuntimeError), _lock(entry):
        return compiled(CACHE_DIR=str(entry.parent))
    try:
        return compiled()
    except RuntimeError as error:
        reason = str(error).strip().splitlines()[-1]
        raise ModelError(f"cannot load {named} ({reason}); replace or delete it") from error


def model_threads() -> int:
    """Python's lock cannot feed more, and each costs every compiled model memory and time."""
    return min(cores(), 8)


def cores() -> int:
    """How many this process may use."""
    seen = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(seen, _quota(_CONTROL_GROUP) or seen)


@cache
def _quota(group: Path) -> int | None:
    """A container that is held to two cores' worth of time still sees all of its host's."""
    for files in (["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"]):
        with suppress(OSError, ValueError):  # no limit is `max`, or -1
            time, period = map(int, " ".join((group / name).read_text() for name in files).split())
            return math.ceil(time / period) if time > 0 else None
    return None


def core() -> ov.Core:
    with _starting:
        return _started_core()


@cache
def _started_core() -> ov.Core:
    import numpy as np
    import openvino as ov

    # OpenVINO fills its tables of NumPy types on first use, and two threads that do so at once hang for
    # ever: one holds C++'s lock and wants the GIL, and the other the reverse.
    tensor = ov.Tensor(np.zeros(1, np.uint8))
    ov.Type(tensor.data.dtype).to_dtype()
    return ov.Core()


def _once(target: Path, make: Callable[[Path], None]) -> Path:
    """`target` appears whole or not at all. Of several processes one makes it, and the others wait."""
    if target.exists():
        return target
    with _lock(target):
        if not target.exists():
            scratch = target.with_name(f".{target.name}.partial")
            shutil.rmtree(scratch, ignore_errors=True)  # left by a killed run
            scratch.mkdir()
            try:
                make(scratch / target.name)
                (scratch / target.name).rename(target)
            finally:
                shutil.rmtree(scratch, ignore_errors=True)
    return target


@contextmanager
def _lock(target: Path) -> Iterator[None]:
    from filelock import FileLock

    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(target.with_name(f".{target.name}.lock")):
            yield
    except OSError as error:
        advice = "set SCENEWATCH_HOME to a writable folder with free space"
        raise ModelError(f"cannot write {target} ({error.strerror or error}); {advice}") from error


def _progress() -> Progress:
    """On Rich's shared console if that is standard error, so that it nests in a run's own bar."""
    from rich import get_console
    from rich.console import Console
    from rich.progress import Progress

    console = get_console() if get_console().stderr else Console(stderr=True)
    return Progress(console=console, transient=True, redirect_stdout=False, disable=not console.is_terminal)
