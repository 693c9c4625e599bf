"""SAME_AS: a sound, and an object of its source that can make it."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np

from ..extractors.observations import Floats, Ints
from ..grammar.vocabulary import GROUPS, Kind, Signature, fold
from .bodies import Bodies
from .elements import Node
from .footage import MOVING, Footage
from .rules import Rule, register
from .runs import no_pieces, pieces
from .table import Table, changes, stack, stretches

_ROAD = "car horn, toot, car alarm, siren, engine, idling, accelerating, skidding, tire squeal, motor vehicle"
# Beside these, an object makes the sound that has its name. A hand tool's sound counts as its user's.
_SOUNDS = {
    "person": "speech, child speech, conversation, shout, yell, scream, whispering, laughter, crying, baby, "
    "baby cry, singing, whistling, cough, sneeze, breathing, footsteps, clapping, typing, drilling, drill, "
    "jackhammer, hammer, sawing, chainsaw, power tool, tools",
    "dog": "bark, yip, howl, bow-wow, growling, dog whimper",
    "cat": "meow, purr, caterwaul",
    "horse": "neigh, clip-clop",
    "cow": "cattle, moo, cowbell",
    "sheep": "bleat",
    "bird": "chirp, squawk, pigeon, coo, crow, caw, owl, hoot, rooster, turkey, duck, goose",
    "car": f"{_ROAD}, car passing by, race car, police car",
    "van": f"{_ROAD}, ambulance, reversing beeps",
    "truck": f"{_ROAD}, air brake, air horn, reversing beeps, ambulance, fire engine",
    "bus": f"{_ROAD}, air brake, air horn, reversing beeps",
    "motorcycle": _ROAD,
    "bicycle": "bicycle bell",
    "train": "rail transport, train whistle, train horn, subway",
    "airplane": "aircraft, aircraft engine, jet engine, propeller, helicopter",
    "boat": "motorboat, ship, foghorn",
    "clock": "clock tick, tick, tick-tock, alarm clock",
    "cell phone": "telephone, ringtone",
    "tv": "television",
}
# Whatever stands still did not make these.
_NEEDS_MOTION = frozenset(map(fold, ["footsteps", "clip-clop", "car passing by", "skidding", "tire squeal"]))
_MAKERS: dict[str, set[str]] = {fold(group): set(labels) for group, labels in GROUPS.items()}
for _label, _names in _SOUNDS.items():
    for _sound in _names.split(", "):
        _MAKERS.setdefault(fold(_sound), set()).add(_label)

SAME_AS = Signature(
    "SAME_AS",
    frozenset({(Kind.OBJECT, Kind.SOUND)}),
    symmetric=True,
    classes=frozenset(map(fold, _SOUNDS)),
    measures=frozenset({"score"}),
)
register(Rule(SAME_AS))


def same_as(nodes: Iterable[Node], footage: Footage, frames: range) -> Table:
    everyone, found = Bodies(footage, footage.during(frames)), [no_pieces()]
    key, frame = footage.rows["key"][everyone.rows], footage.frame[everyone.rows]
    start, end = footage.edges[frame], footage.edges[frame + 1]
    can_make = {}
    for sound in (node for node in nodes if node.kind == Kind.SOUND and len(everyone)):
        if sound.label not in can_make:
            can_make[sound.label] = everyone.is_a(sound.label, *_MAKERS.get(fold(sound.label), ()))
            if fold(sound.label) in _NEEDS_MOTION:
                can_make[sound.label] &= everyone.pace >= MOVING
        rows = np.flatnonzero(can_make[sound.label] & (start < sound.end) & (sound.start < end))
        first, last = (rows[edge] for edge in stretches(changes(key[rows], rows - np.arange(len(rows)))))
        since, until = np.maximum(start[first], sound.start), np.minimum(end[last], sound.end)
        found.append(pieces(key[first], np.full(len(first), sound.key), np.zeros_like(first), since, until))
    return stack(found)


def scores(confidence: Floats, sound: Ints, frame: Ints) -> Floats:
    """One microphone cannot tell where a sound comes from, so its candidates share it by confidence."""
    group = np.unique(np.column_stack([sound, frame]), axis=0, return_inverse=True)[1]
    return confidence / np.maximum(np.bincount(group, confidence)[group], 1e-9)
