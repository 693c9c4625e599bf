"""Where state lives, and the environment that keeps the model libraries from phoning home."""

from __future__ import annotations

import os
from pathlib import Path


def home() -> Path:
    """`SCENEWATCH_HOME`, else `scenewatch` in the user's cache folder. It may not exist yet."""
    if chosen := os.environ.get("SCENEWATCH_HOME"):
        return Path(chosen).expanduser().absolute()
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "scenewatch"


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
