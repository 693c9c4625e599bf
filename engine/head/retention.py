"""How much the service keeps. A start that forgets an option must not delete what the last one kept."""

from __future__ import annotations

import json
from contextlib import suppress
from typing import NamedTuple

from ..errors import InputError
from ..service.settings import KEEP_DAYS, KEEP_GB, Settings
from ..whole_files import replacing


class Retention(NamedTuple):
    days: float
    gb: float

    @property
    def bytes(self) -> int:
        return round(self.gb * 1e9)


def retention_of(settings: Settings) -> Retention:
    """A limit that is left out is the default, or the last one that was given if that was higher."""
    path = settings.home / "retention.json"
    last = Retention(KEEP_DAYS, KEEP_GB)
    try:
        with suppress(FileNotFoundError):
            last = Retention(*(float(json.loads(path.read_bytes())[key]) for key in Retention._fields))
    except (ValueError, KeyError, TypeError):
        raise InputError(f"{path} is damaged; delete it, and give --keep-days and --keep-gb") from None
    chosen = Retention(
        settings.keep_days or max(last.days, KEEP_DAYS), settings.keep_gb or max(last.gb, KEEP_GB)
    )
    if chosen != last:
        with replacing(path) as file:
            file.write(json.dumps(chosen._asdict()).encode())
    return chosen
