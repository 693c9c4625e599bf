"""What may be read and reached on behalf of someone who comes through the API."""

from __future__ import annotations

import os
import re
import socket
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..errors import InputError, Refused
from ..scene import Scene
from ..urls import SENSORS, STREAMS, WEB, scheme
from . import network

_NOT_A_PATH = re.compile(r"[A-Za-z][\w+.-]+:|\d+$")


def named_in(scene: Scene) -> tuple[str, ...]:
    """The sources, galleries, models and roads of the operator's own scene file."""
    views = [scene.defaults, *scene.sources.values()]
    names = [name for view in views for name in (view.url, view.gallery, *(m.model for m in view.models))]
    return tuple(sorted({str(name) for name in (*names, scene.roads) if name}))


def reached_at(url: str) -> tuple[str, ...]:
    """The URLs of a server of ours, for a guard that may be used on another machine."""
    import psutil

    host, port = network.place(url)
    if host not in ("0.0.0.0", "::"):
        return (url,)
    cards = [each for card in psutil.net_if_addrs().values() for each in card]
    hosts = [each.address for each in cards if each.family == socket.AF_INET]
    hosts += [
        f"[{each.address}]" for each in cards if each.family == socket.AF_INET6 and "%" not in each.address
    ]
    return (url, *(f"http://{host}:{port}" for host in hosts))


@dataclass(frozen=True)
class Guard:
    folders: Sequence[str] = ()  # that may be read
    back_ends: Sequence[str] = ()  # the URLs of the broker, the store and the API
    named: Sequence[str] = ()  # what the operator has named, which passes as it is

    def trusts(self, location: str) -> bool:
        return location in self.named

    def admit(self, keys: Mapping[str, Any]) -> dict[str, Any]:
        """A source's or scene's raw keys, with absolute paths. Wrong types are left to the schema."""
        admitted = dict(keys)
        for key, check in (("url", self.location), ("gallery", self._gallery), ("roads", self._roads)):
            if isinstance(stated := keys.get(key), str | int | float | Path):
                admitted[key] = check(str(stated))
        models = keys.get("models") or []
        for entry in models if isinstance(models, list | tuple) else [models]:
            name = entry.get("model") if isinstance(entry, Mapping) else entry
            if not (isinstance(name, str) and self.trusts(name)):
                raise Refused("a model can run code, so only the service's own scene file can name a new one")
        return admitted

    def location(self, location: str) -> str:
        """A source's URL, or its file's absolute path."""
        if self.trusts(location):
            return location
        if _NOT_A_PATH.match(location):
            if scheme(location) not in (*STREAMS, *WEB, *SENSORS):
                raise Refused(
                    "a source is a file or an RTSP, RTMP, HTTP or MQTT URL; "
                    "only the service's own scene file can name a device"
                )
            self.url(location)
            return location
        from .files import check_stands_alone

        path = self._file(location, depth=1)
        check_stands_alone(path)
        return str(path)

    def url(self, url: str) -> None:
        """An early answer. A host may well be down now, and each connection is judged again anyway."""
        with suppress(OSError):
            self.addresses(*network.place(url))

    def addresses(self, host: str, port: int) -> list[str]:
        """Connect to these and not to `host`, whose next answer may differ."""
        found = network.resolve(host)
        for address in found:
            if network.is_special(address):
                raise Refused(f"{host} is a link-local, multicast or cloud metadata address")
            if network.is_back_end(address, port, self.back_ends):
                raise Refused(f"{host}:{port} is one of the service's own back ends")
        return [str(address) for address in found]

    def connect(self, host: str, port: int, timeout: float | None) -> socket.socket:
        *others, last = self.addresses(host, port)
        for address in others:
            with suppress(OSError):
                return socket.create_connection((address, port), timeout)
        return socket.create_connection((last, port), timeout)

    def _gallery(self, folder: str) -> str:
        return folder if self.trusts(folder) else str(self._file(folder, depth=2))

    def _roads(self, name: str) -> str:
        return name if self.trusts(name) else str(self._file(name, depth=0))

    def _file(self, name: str, depth: int) -> Path:
        """A folder's entries are checked too, as deep as they will be read."""
        if not name or not name.isprintable():
            raise InputError("a file's name must be printable text")
        places = [Path(folder, name).absolute() for folder in self.folders] or [Path(name)]
        path = next(filter(os.path.lexists, places), places[0])
        self._check_inside(path, name)
        try:
            for entry in _unusual_entries(path, depth):
                self._check_inside(entry, f"{name}/{entry.relative_to(path)}")
        except OSError as error:
            raise InputError(f"{name}: {error.strerror}") from None
        return path

    def _check_inside(self, path: Path, name: str) -> None:
        real = Path(os.path.realpath(path))
        # Before anything that would tell whether it exists.
        if not any(real.is_relative_to(os.path.realpath(folder)) for folder in self.folders):
            raise Refused(f"{name} is outside the folders that the service may read (see serve --folder)")
        if not os.path.exists(path):  # noqa: PTH110 - which takes a name of any length
            raise InputError(f"{name}: no such file")
        if not (real.is_file() or real.is_dir()):
            raise Refused(f"{name} is a device, a pipe or a socket")


def _unusual_entries(path: Path, depth: int) -> Iterator[Path]:
    if not (depth and path.is_dir()):
        return
    for entry in list(os.scandir(path)):
        if entry.is_symlink() or not (entry.is_file() or entry.is_dir()):
            yield Path(entry)
        if entry.is_dir():
            yield from _unusual_entries(Path(entry), depth - 1)
