"""What a source is asked for. The filter, the models and the tracker do no more than that."""

from __future__ import annotations

from dataclasses import dataclass

from .attention import Attention, Ration

WHOLE_SHOT, ANY_OBJECT = "shot", "object"


@dataclass(frozen=True)
class Needs:
    """What the queries on a source ask of its extractors."""

    labels: frozenset[str] | None = None  # folded object labels; None is all, empty is none
    attributes: frozenset[str] = frozenset()  # such as `color`, or `second_label` for TOP-2
    sounds: frozenset[str] | None = frozenset()  # folded sound labels; None is all, empty is none
    named_sounds: frozenset[str] = frozenset()  # those that queries name, even if `sounds` is None
    exact: bool = False  # analyse every frame
    prompt: bool = False  # give a batch straight after each analysed frame
    named_labels: frozenset[str] = frozenset()  # those that queries name, even if `labels` is None
    attention: Attention = Attention()  # noqa: RUF009 - it is frozen
    ration: Ration = Ration()  # noqa: RUF009 - no query asks for it, so a union keeps the first
    shots: bool = False
    viewed: frozenset[str] = frozenset()  # what to embed: folded labels, WHOLE_SHOT or ANY_OBJECT

    def __or__(self, other: Needs) -> Needs:
        seeing = [each.attention for each in (self, other) if each.labels != frozenset()] or [Attention()]
        return Needs(
            labels=_union(self.labels, other.labels),
            attributes=self.attributes | other.attributes,
            sounds=_union(self.sounds, other.sounds),
            named_sounds=self.named_sounds | other.named_sounds,
            exact=self.exact or other.exact,
            prompt=self.prompt or other.prompt,
            named_labels=self.named_labels | other.named_labels,
            shots=self.shots or other.shots,
            viewed=self.viewed | other.viewed,
            attention=seeing[0] | seeing[-1],
            ration=self.ration,
        )

    def covers(self, other: Needs) -> bool:
        return self | other == self


def _union(some: frozenset[str] | None, more: frozenset[str] | None) -> frozenset[str] | None:
    return None if some is None or more is None else some | more
