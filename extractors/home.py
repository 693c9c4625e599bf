"""Where caches and data live, and the environment that keeps the model libraries from phoning home."""

from __future__ import annotations

import os
import stat
from contextlib import suppress
from pathlib import Path


def home() -> Path:
    """For what can be made or fetched again. It may not exist yet."""
    return _folder("XDG_CACHE_HOME", ".cache")


def data_home() -> Path:
    """For what cannot, and so must not be where caches are cleared."""
    return _folder("XDG_DATA_HOME", ".local/share")


def make_private(folder: Path) -> None:
    """Makes the folder, or closes it if everybody may read it. A group that its owner has let in stays."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if folder.stat().st_mode & stat.S_IROTH:
        with suppress(PermissionError):  # it is somebody else's
            folder.chmod(0o700)


def _folder(variable: str, usual: str) -> Path:
    if chosen := os.environ.get("SCENEWATCH_HOME"):
        return Path(chosen).expanduser().absolute()
    return Path(os.environ.get(variable) or Path.home() / usual) / "scenewatch"


def silence_telemetry() -> None:
    """Must run before the libraries are imported, so importing this package runs it."""
    os.environ.update(
        YOLO_OFFLINE="true",
        YOLO_AUTOINSTALL="false",
        OPENVINO_TELEMETRY_OPTOUT="1",
        ORT_DISABLE_TELEMETRY="1",
        HF_HUB_DISABLE_TELEMETRY="1",
    )
    os.environ.setdefault("YOLO_VERBOSE", "false")  # Ultralytics logs to standard output, where results go
