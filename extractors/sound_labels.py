"""The names of sounds, and which of YAMNet's classes each one covers."""

from __future__ import annotations

from pathlib import Path

SPEECH = "speech"

# Classes that a name covers beside those listed under it, and names that AudioSet lacks.
_ALSO = {
    "alarm": ("car alarm", "reversing beeps"),
    "clock tick": ("tick", "tick-tock"),
    "dog": ("canidae",),
    "drilling": ("drill", "dental drill", "jackhammer"),
    "siren": ("emergency vehicle",),
}


def _read_classes() -> tuple[tuple[str, ...], dict[str, frozenset[int]]]:
    text = Path(__file__).with_name("sound_classes.txt").read_text(encoding="utf-8")
    lines = [line for line in text.splitlines() if not line.startswith("#")]
    names = [line.strip().split(", ") for line in lines]
    covers: dict[str, set[int]] = {}
    lineage: list[int] = []
    for index, line in enumerate(lines):
        lineage[(len(line) - len(line.lstrip())) // 2 :] = [index]
        for ancestor in lineage:
            for name in names[ancestor]:
                covers.setdefault(name, set()).add(index)
    for name, kinds in _ALSO.items():
        covers.setdefault(name, set()).update(*(covers[kind] for kind in kinds))
    return tuple(first for first, *_ in names), {name: frozenset(kinds) for name, kinds in covers.items()}


# The usual name of each of YAMNet's outputs, and the outputs that each name covers.
CLASSES, COVERS = _read_classes()
SOUNDS: frozenset[str] = frozenset(COVERS)
