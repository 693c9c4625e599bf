"""A file on the web, copied to this disk so that it can be read like any other."""

from __future__ import annotations

import re
import shutil
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

from ..errors import InputError
from ..urls import file_suffix, redacted
from .live.receiver import reason

if TYPE_CHECKING:
    from ..guarded.guard import Guard

_TIMEOUT = 30  # seconds without a byte
_ENDLESS = 5  # seconds after which media of no stated length are taken to be live
_SPARE = 1 << 30  # bytes of the disk that are left free
_NEVER_LIVE = (".jsonl", ".ndjson", ".json", ".csv", ".tsv", ".txt")


def download(url: str, folder: Path, guard: Guard | None) -> Path | None:
    """None if it turns out to go on like a stream."""
    from ..guarded.web import fetch

    suffix = file_suffix(url) or ""
    name = re.sub(r"[^\w.-]", "_", re.split(r"[?#]", redacted(url))[0].rpartition("/")[2])[-100:].lstrip(".")
    path = folder / (name if name.lower().endswith(suffix or ".") else f"download{suffix}")
    room, began = _room(folder), monotonic()
    try:
        with fetch(url, guard, _TIMEOUT) as response, path.open("wb") as file:
            kind, length = (response.headers.get(key, "") for key in ("Content-Type", "Content-Length"))
            if "multipart" in kind.lower():
                return None
            for chunk in response.iter_bytes():
                if not length and suffix not in _NEVER_LIVE and monotonic() - began > _ENDLESS:
                    return None
                _check_room(
                    max(file.tell() + file.write(chunk), int(length) if length.isdecimal() else 0), room
                )
        with path.open("rb") as file:
            return _joined_segments(url, folder, guard) if file.read(7) == b"#EXTM3U" else path
    except OSError as error:
        raise InputError(f"{redacted(url)}: {reason(error, url)}") from None


def _joined_segments(url: str, folder: Path, guard: Guard | None) -> Path:
    """Of an HLS playlist that has an end."""
    import av
    from av.error import FFmpegError

    from ..guarded.streams import open_stream
    from .media import packets_of

    path, room = folder / "download.ts", _room(folder)
    try:
        with open_stream(url, guard, {}, _TIMEOUT) as playlist, av.open(path, "w") as file:
            best = filter(None, map(playlist.streams.best, ("video", "audio")))
            copies = {stream: file.add_stream_from_template(stream, opaque=True) for stream in best}
            for packet in packets_of(playlist, *copies):
                if packet.dts is not None:
                    _check_room(packet.size, room)
                    packet.stream, room = copies[packet.stream], room - packet.size
                    file.mux(packet)
    except FFmpegError as error:
        raise OSError(reason(error, url)) from None
    return path


def _room(folder: Path) -> int:
    free = shutil.disk_usage(folder).free
    return max(free - _SPARE, free // 2)


def _check_room(size: int, room: int) -> None:
    if size > room:
        raise OSError("there is not enough room on the disk to download it")
