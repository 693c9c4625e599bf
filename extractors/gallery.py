"""A folder of known people, with a sub-folder of example pictures for each name."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from .models import ModelError
from .services import BLAZEFACE, FACE_RESNET, Describer, Service

_SUFFIXES = (".bmp", ".jpeg", ".jpg", ".pgm", ".png", ".tif", ".tiff", ".webp")


def gallery_service(folder: Path) -> Service:
    """Gives faces and people a `name`. No picture or model is read until a query asks for it."""
    return Service(
        "FaceRecognition",
        attributes=("name",),
        models=(BLAZEFACE, FACE_RESNET),
        describer=partial(_load, examples(folder)),
        describes=("face", "person"),
    )


def examples(folder: Path) -> dict[str, list[Path]]:
    """The pictures of each name."""
    layout = "a gallery has a sub-folder of pictures for each name, such as ada/1.jpg"
    try:
        if loose := _pictures(folder):
            raise ModelError(f"gallery picture {loose[0]} has no name; {layout}")
        people = {path.name: _pictures(path) for path in _visible(folder) if path.is_dir()}
    except OSError as error:
        raise ModelError(f"cannot read the gallery {folder} ({error.strerror})") from error
    if not people:
        raise ModelError(f"the gallery {folder} is empty; {layout}")
    for name, pictures in people.items():
        if not pictures:
            raise ModelError(f"{folder / name} holds no picture ({', '.join(_SUFFIXES)})")
    return people


def _pictures(folder: Path) -> list[Path]:
    return [path for path in _visible(folder) if path.suffix.lower() in _SUFFIXES and path.is_file()]


def _visible(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if not path.name.startswith("."))


def _load(people: dict[str, list[Path]]) -> Describer:
    from .recognition import Recogniser

    return Recogniser(people)
