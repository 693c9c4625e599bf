"""Looks up a query's labels, properties, values and units in what its sources can give."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from .checked import Edges, Nodes
from .errors import QueryError, suggest, unknown
from .model import Name, Position
from .traffic import CONGESTION
from .value_types import ANY, INTERVAL, OF_EVERY_NODE, OF_KIND, SPEED, Type
from .vocabulary import DIRECTIONS, GROUPS, Contents, Kind, Signature, colour_name, fold

EVERY_NODE = frozenset(Nodes(kind) for kind in Kind)

_KINDS = {fold(kind): kind for kind in Kind}
_GROUPS = {fold(name): labels for name, labels in GROUPS.items()}
_LACKS = {
    Kind.OBJECT: "no pictures or objects",
    Kind.SOUND: "no sound; name a source that has some",
    Kind.READING: "no sensor readings",
    Kind.ZONE: "no zones in the scene file",
    Kind.LINE: "no lines in the scene file",
    Kind.SHOT: "no pictures; shots and views are not recorded in history or in observations",
    Kind.EVENT: "no events; name a query in FROM",
}


@dataclass(frozen=True)
class SourceFacts:
    name: str
    contents: Callable[[], Contents]  # may read a whole file, so it is asked last
    assumed: Contents = Contents()  # noqa: RUF009 - known to it, whatever it happens to hold
    zones: frozenset[str] = frozenset()
    lines: frozenset[str] = frozenset()
    ground: bool = False
    clock: bool = False
    has_frames: bool = True
    is_query: bool = False
    described: bool = True  # False if there is no scene file to hold shapes and calibration against
    any_label: bool = False  # it has a model of the user's own, which has not been loaded
    any_column: bool = False  # it has not been opened, so it may be any sensor


@dataclass(frozen=True)
class Names:
    sources: Sequence[SourceFacts]
    relations: Mapping[str, Signature]  # by folded name and alias
    standard: Contents  # what the built-in services can give
    services: Collection[str]
    plain_words: Callable[[str], str]  # a text as speech is written down

    def _known(self, part: str) -> Iterator[frozenset[str]]:
        yield from (getattr(source.assumed, part) for source in self.sources)
        yield from (getattr(source.contents(), part) for source in self.sources)

    def _offers(self, part: str, names: Iterable[str]) -> bool:
        wanted = set(map(fold, names))
        return any(not wanted.isdisjoint(map(fold, known)) for known in self._known(part))

    def _offered(self, *parts: str) -> set[str]:
        return {name for part in parts for known in self._known(part) for name in known}

    def _lacks(self, what: str, at: Position) -> QueryError:
        names = ", ".join(repr(source.name) for source in self.sources)
        return QueryError(f"{names} {'has' if len(self.sources) == 1 else 'have'} {what}", at)

    @property
    def _described(self) -> bool:
        return all(source.described for source in self.sources)

    def _names_of(self, kind: Kind) -> set[str]:
        if kind == Kind.EVENT:
            return {source.name for source in self.sources if source.is_query}
        shapes = {Kind.ZONE: "zones", Kind.LINE: "lines"}.get(kind)
        return {name for source in self.sources for name in getattr(source, shapes)} if shapes else set()

    def require(self, kinds: Iterable[Kind], at: Position) -> None:
        """Refuses a node that none of the sources can give."""
        kinds = sorted(kinds)
        if not any(map(self._gives, kinds)):
            raise self._lacks(_LACKS[kinds[0]], at)

    def require_pictures(self, user: str, least: int, at: Position) -> None:
        """In so many sources, and in each that has objects, which would otherwise be left out unnoticed."""
        for source in self.sources:
            if source.contents().objects | source.assumed.objects and not source.contents().pictures:
                raise QueryError(f"{source.name!r} has {_LACKS[Kind.SHOT]}", at)
        if sum(bool(source.contents().pictures) for source in self.sources) < least:
            raise QueryError(f"{user} needs two sources of pictures; name both in FROM", at)

    def _gives(self, kind: Kind) -> bool:
        if kind == Kind.READING:
            return any(
                s.any_column or (s.contents().columns and not s.is_query)
                for s in self.sources
                if not s.assumed.objects
            )
        if part := {Kind.OBJECT: "objects", Kind.SOUND: "sounds", Kind.SHOT: "pictures"}.get(kind):
            return any(self._known(part))
        return (
            kind == Kind.OUTAGE or bool(self._names_of(kind)) or (kind != Kind.EVENT and not self._described)
        )

    def labels(self, labels: tuple[tuple[Name, ...], ...], among: frozenset[Kind]) -> frozenset[Nodes]:
        """The sorts of node that have all of some labels."""
        heard = among == {Kind.SOUND} or any([fold(n.text) for n in choice] == ["sound"] for choice in labels)
        sorts = EVERY_NODE
        for choice in labels:
            sorts = common(sorts, frozenset(self._label(name, heard) for name in choice))
            if not sorts:
                raise QueryError(
                    f"nothing can be {choice[0].text} as well as what comes before", choice[0].at
                )
        return sorts

    def _label(self, name: Name, heard: bool) -> Nodes:
        label = fold(name.text)
        if label in _KINDS:
            self.require([_KINDS[label]], name.at)
            if _KINDS[label] == Kind.SHOT:
                self.require_pictures(name.text, 1, name.at)
            return Nodes(_KINDS[label])
        classes = _GROUPS.get(label, frozenset()) | {label}
        if not heard and self._offers("objects", classes):
            return Nodes(Kind.OBJECT, classes)
        is_object = not heard and not classes.isdisjoint(map(fold, self.standard.objects))
        if self._offers("sounds", [label]):
            if not is_object:
                return Nodes(Kind.SOUND, frozenset({label}))
            if not self._gives(Kind.OBJECT):
                raise self._lacks(f"no objects; for the sound, write :Sound:{name.text}", name.at)
        if any(source.any_label for source in self.sources):
            return Nodes(Kind.SOUND if heard else Kind.OBJECT, classes)
        if is_object or label in map(fold, self.standard.sounds):
            self.require([Kind.OBJECT if is_object else Kind.SOUND], name.at)
            raise self._lacks(f"no {name.text!r}{suggest(name.text, self._offered('objects'))}", name.at)
        known = self._offered("sounds") if heard else {*Kind, *GROUPS, *self._offered("objects", "sounds")}
        raise unknown("label", name.text, known, name.at)

    def relation(self, name: Name) -> Signature:
        if signature := self.relations.get(fold(name.text)):
            return signature
        if fold(name.text) == fold(CONGESTION):
            raise QueryError(f"{CONGESTION} is no relation; write RETURN {CONGESTION}(v)", name.at)
        known = [CONGESTION, *(each.name for each in self.relations.values())]
        raise unknown("relation", name.text, known, name.at)

    def signatures(self, subject: Type) -> list[Signature]:
        return [self.relations[fold(sort.relation.name)] for sort in subject.sorts if isinstance(sort, Edges)]

    def property(self, subject: Type, name: Name) -> tuple[str, Type]:
        """A property's own spelling, and its type."""
        known = dict(INTERVAL)
        for signature in self.signatures(subject):
            known |= {} if signature.across else {"speed": SPEED}
            known |= {each: Type("number", each) for each in signature.measures}
            known |= {"direction": Type("text", "direction")} if signature.directions else {}
        for kind in sorted(subject.kinds):
            known |= OF_EVERY_NODE | OF_KIND.get(kind, {})
        own = next((each for each in known if fold(each) == fold(name.text)), None)

        open_ended = {Kind.OBJECT: "attributes", Kind.READING: "columns", Kind.EVENT: "columns"}
        parts = {open_ended[kind] for kind in subject.kinds if kind in open_ended}
        if "columns" in parts and own not in ("start", "end", "name"):
            unopened = Kind.READING in subject.kinds and any(source.any_column for source in self.sources)
            if self._offers("columns", [name.text]) or (unopened and not own):
                return own or fold(name.text), Type("any", {"color": "color"}.get(fold(name.text)))
        if own in ("decibel", "text") and not self._offers("sound_properties", [own]):
            needs = "no `decibel_offset` in the scene file" if own == "decibel" else "no words"
            raise self._lacks(f"{needs}, which {own} needs", name.at)
        if own:
            return own, ANY if own == "name" and Kind.OBJECT in subject.kinds else known[own]
        if "attributes" in parts and self._offers("attributes", [name.text]):
            return fold(name.text), ANY
        hint = suggest(name.text, {*known, *self._offered(*parts)})
        if not hint and "attributes" in parts:
            hint = "; a classifier among the scene file's `models` can add one"
        raise QueryError(f"unknown property {name.text!r}{hint}", name.at)

    def attribute(self, name: str, user: str, at: Position) -> None:
        if not self._offers("attributes", [name]):
            raise self._lacks(f"no {name!r}, which {user} needs", at)

    def value(self, text: str, meaning: str | None, subject: Type, at: Position) -> str:
        """A text as the property that it is compared with spells it. Refuses one that can never be equal."""
        if meaning == "label":
            kind = self._label(Name(text, at=at), heard=subject.kinds == {Kind.SOUND}).kind
            if kind not in subject.kinds:
                raise QueryError(f"{text!r} is a label of {kind.lower()}s, and this is not one", at)
        elif meaning == "color":
            text = colour_name(text)
            if fold(text) not in map(fold, self.standard.colors):
                known = {*self.standard.colors, *map(colour_name, self._offered("colors"))}
                _among("color", text, known, at)
        elif meaning == "direction":
            known = {way for signature in self.signatures(subject) for way in signature.directions}
            return _among("direction", text, known.union(DIRECTIONS if subject.kinds else ()), at)
        elif meaning == "source" and self._described:
            if text not in (known := {source.name for source in self.sources}):
                raise unknown("source", text, known, at)
        elif meaning == "name":
            self.name(text, subject.kinds, at)
        return text

    def name(self, text: str, kinds: frozenset[Kind], at: Position) -> None:
        known = {name for kind in kinds for name in self._names_of(kind)}
        if text not in known and (self._described or kinds == {Kind.EVENT}):
            what = " or ".join(kind.lower() for kind in sorted(kinds))
            if not known:
                raise self._lacks(f"no {what} {text!r} in the scene file", at)
            raise unknown(what, text, known, at)

    def require_ground(self, unit: str, at: Position) -> None:
        some_has_it = any(source.ground for source in self.sources)
        for source in self.sources:
            if source.described and not source.ground and (not some_has_it or source.contents().objects):
                raise QueryError(f"{unit} needs `ground` points for {source.name!r} in the scene file", at)

    def refuse_ground(self, at: Position) -> None:
        for source in self.sources:
            if source.ground:
                raise QueryError(f"{source.name!r} has `ground` points, so use m or km/h and not px", at)

    def require_clock(self, apart: bool, at: Position) -> None:
        without = [source for source in self.sources if source.described and not source.clock]
        if without and (apart or len(without) == len(self.sources)):
            raise QueryError(f"clock_time() needs `start` for {without[0].name!r} in the scene file", at)


def common(some: frozenset[Nodes], others: frozenset[Nodes]) -> frozenset[Nodes]:
    """The nodes that are of both sorts."""
    both = set()
    for a in some:
        for b in others:
            labels = a.labels if b.labels is None else b.labels if a.labels is None else a.labels & b.labels
            if a.kind == b.kind and labels != frozenset() and len({a.name, b.name} - {None}) < 2:
                both.add(Nodes(a.kind, labels, b.name if a.name is None else a.name))
    return frozenset(both)


def _among(what: str, text: str, known: set[str], at: Position) -> str:
    for spelling in sorted(known):
        if fold(spelling) == fold(text):
            return spelling
    raise unknown(what, text, known, at)
