"""What a recording looks for, and what a query would miss in it."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from ...extractors.services import SERVICES
from ...extractors.sound_labels import COVERS, PLAIN, plain_names
from ...grammar.vocabulary import fold
from ..vidwin.needs import Needs

ANY_OBJECT, ANY_SOUND, EVERY_FRAME = "objects", "sounds", "every frame"


def standing_needs(has_frames: bool, has_sound: bool) -> Needs:
    """What a live source records, whatever its queries ask.

    Hearing holds batches back by seconds, so a camera's sound is recorded only while a query asks for it.
    """
    if has_frames:
        return Needs(labels=None, attributes=frozenset({"color"}))
    return Needs(labels=frozenset(), sounds=None if has_sound else frozenset())


def detectable(general: bool) -> frozenset[str]:
    """The labels of the general detector, or those of the detectors that run only when they are named."""
    usual, every = (
        frozenset(fold(label) for each in SERVICES if each.general or not only for label in each.labels)
        for only in (True, False)
    )
    return usual if general else every - usual


@dataclass(frozen=True)
class Content:
    """Names are folded."""

    objects: frozenset[str] = frozenset()
    any_object: bool = False  # all that the general detector finds
    attributes: frozenset[str] = frozenset()  # `text` is that of speech
    sounds: frozenset[str] = frozenset()  # those that were listened for by name
    any_sound: bool = False
    exact: bool = False
    given: bool = False  # observations made elsewhere, of which nothing was left out

    @classmethod
    def of(cls, needs: Needs, general: Collection[str]) -> Content:
        """`general` is what the source's general detector finds."""
        usual = frozenset(map(fold, general))
        objects = needs.named_labels | (usual if needs.labels is None else needs.labels)
        return cls(
            objects,
            bool(usual) and usual <= objects,
            frozenset(map(fold, needs.attributes)),
            needs.named_sounds.union(needs.sounds or ()),
            needs.sounds is None,
            needs.exact,
        )

    @property
    def has_sound(self) -> bool:
        return self.any_sound or bool(self.sounds)

    @property
    def vocabulary(self) -> frozenset[str]:
        """The objects that were looked for, and those that could have been."""
        return (
            self.objects
            | detectable(general=False)
            | (frozenset() if self.any_object else detectable(general=True))
        )

    def lacks(self, needs: Needs, has_frames: bool) -> list[str]:
        if self.given:
            return []
        lacking = [*self._lacks_of_pictures(needs)] if has_frames and needs.labels != frozenset() else []
        if needs.sounds != frozenset():
            lacking += [ANY_SOUND] * (needs.sounds is None and not self.any_sound)
            unheard = needs.named_sounds.union(needs.sounds or ()) - self.sounds
            lacking += sorted(unheard - _always_told() if self.any_sound else unheard)
            lacking += ["text"] * ("text" in needs.attributes - self.attributes)
        return lacking

    def _lacks_of_pictures(self, needs: Needs) -> Iterable[str]:
        if needs.labels is None and not self.any_object:
            yield ANY_OBJECT
        unseen = needs.named_labels.union(needs.labels or ()) - self.objects
        yield from sorted(unseen & detectable(general=False) if self.any_object else unseen)
        yield from sorted(set(map(fold, needs.attributes)) - self.attributes - {"text"})
        if needs.exact and not self.exact:
            yield EVERY_FRAME

    def words(self) -> list[str]:
        if self.given:
            return ["as given"]
        objects = [ANY_OBJECT, *sorted(self.objects & detectable(general=False))]
        return [
            *(objects if self.any_object else sorted(self.objects)),
            *[ANY_SOUND] * self.any_sound,
            *sorted(self.sounds | self.attributes),
            *[EVERY_FRAME] * self.exact,
        ]


def _always_told() -> set[str]:
    """When any sound is asked for, a general name such as `animal` yields to its kinds. These never do."""
    return {fold(name) for name in plain_names() if name in PLAIN or len(COVERS[name]) == 1}
