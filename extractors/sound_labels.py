"""The names of sounds, and which of YAMNet's classes each one covers."""

from __future__ import annotations

import re
from pathlib import Path

SPEECH = "speech"
LEVEL = "sound level"  # whatever is not silence, so that a noise counts though no model knows it

# Classes that a name covers beside those listed under it, and names that AudioSet lacks.
_ALSO = {
    "alarm": ("car alarm", "reversing beeps"),
    "clock tick": ("tick", "tick-tock"),
    "dog": ("canidae",),
    "drilling": ("drill", "dental drill", "jackhammer"),
    "siren": ("emergency vehicle",),
    SPEECH: ("shout", "whispering"),
}
# Classes that are no sign of the one they are listed under: steam hisses too, and a baby babbles no words.
_AMBIGUOUS = {"babbling", "bell", "buzz", "cap gun", "growling", "hiss", "patter", "rattle"}
# Names that say enough. When any sound is asked for, their kinds go by them: a bark is `dog`.
PLAIN = (
    "drilling", "siren", "gunshot", "glass", "dog", "cat", "horse", "cattle", "pig", "goat", "rooster",
    "turkey", "duck", "goose", "bird", "frog", "bell", "music", "singing", "laughter", "shout", "whispering",
    SPEECH, "rain", "ocean", "thunderstorm", "wind", "fire", "car horn", "train", "boat", "doorbell",
    "telephone", "clock tick", "typing", "fireworks", "breathing", "cough", "camera", "noise",
)  # fmt: skip
# So much of AudioSet holds these that a low score for them is no evidence, and a high one says little.
COMMONPLACE = {SPEECH, "music", "vehicle", "animal"}
# Classes that describe the recording rather than something that happens in it.
SETTINGS = {
    "silence", "small room", "large room", "public space", "urban outdoors", "rural outdoors",
    "reverberation", "echo", "field recording", "sound effect",
}  # fmt: skip


def _read_classes() -> tuple[tuple[str, ...], dict[str, frozenset[int]]]:
    text = Path(__file__).with_name("sound_classes.txt").read_text(encoding="utf-8")
    lines = [line for line in text.splitlines() if not line.startswith("#")]
    names = [line.strip().split(", ") for line in lines]
    covers: dict[str, set[int]] = {}
    lineage: list[int] = []
    for index, line in enumerate(lines):
        lineage[(len(line) - len(line.lstrip())) // 2 :] = [index]
        for ancestor in reversed(lineage):
            for name in names[ancestor]:
                covers.setdefault(name, set()).add(index)
            if names[ancestor][0] in _AMBIGUOUS:
                break
    for name, kinds in _ALSO.items():
        covers.setdefault(name, set()).update(*(covers[kind] for kind in kinds))
    return tuple(first for first, *_ in names), {name: frozenset(kinds) for name, kinds in covers.items()}


# The usual name of each of YAMNet's outputs, and the outputs that each name covers.
CLASSES, COVERS = _read_classes()
SOUNDS: frozenset[str] = frozenset(COVERS) - {"silence"} | {LEVEL}  # silence is never shown to the model


def plain_names() -> list[str]:
    """The names that are reported when any sound is asked for."""
    taken = frozenset().union(*(COVERS[name] for name in PLAIN))
    others = (name for index, name in enumerate(CLASSES) if index not in taken and name not in SETTINGS)
    return [*PLAIN, *others]


def plain_words(text: str) -> str:
    """Speech as queries see it: lower case, one space between words, no punctuation but inside a word."""
    return " ".join(re.sub(_PUNCTUATION, " ", text.lower().replace("\u2019", "'")).split())


_PUNCTUATION = (
    r"""[!?;"()\[\]*\-\u00a1\u00bf\u2013\u2014\u201c\u201d\u2026\u266a\u3001\u3002\uff01\uff0c\uff1f]"""
    r"|(?<!\w)'|'(?!\w)|(?<!\d)[.,:]|[.,:](?!\d)"
)
