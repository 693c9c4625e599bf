"""What a file holds, as far as its name tells."""

from __future__ import annotations

from pathlib import Path

PLAYLISTS = (".m3u", ".m3u8", ".mpd", ".ffconcat", ".ffcat", ".concat")
IMAGES = frozenset(
    {".jpg", ".jpeg", ".jfif", ".png", ".webp", ".bmp", ".tif", ".tiff", ".ppm", ".pgm", ".avif"}
)
_OBSERVATIONS = (".jsonl", ".ndjson", ".json")
MOT = (".txt",)
SENSOR_TABLES = (".csv", ".tsv")


def is_observations(location: str) -> bool:
    return location.lower().endswith(_OBSERVATIONS + MOT)


def is_sensor(location: str) -> bool:
    return location.lower().endswith(SENSOR_TABLES)


def needs_no_model(location: str) -> bool:
    return is_observations(location) or is_sensor(location)


def is_images(path: Path | str) -> bool:
    return Path(path).is_dir() or Path(path).suffix.lower() in IMAGES
