"""Records files, so that queries over them need no model."""

from __future__ import annotations

import hashlib
import logging
from collections.abc import Callable, Collection, Generator
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Any

from ...extractors.models import ModelError
from ...extractors.observations import SECOND, Observations
from ...extractors.services import find_service
from ...grammar.errors import suggest
from ...grammar.model import Position
from ...grammar.vocabulary import Contents, fold
from ..errors import Conflict, InputError, RunError
from ..executing import Progress
from ..file_kinds import needs_no_model
from ..inputs import Input, Inputs, Sources, locations
from ..scene import Scene, View
from ..sources.opening import Opener
from ..sources.source import Source
from ..urls import is_live, redacted
from ..vidwin.needs import Needs
from .content import detectable, standing_needs
from .folder import Folder
from .recorder import Recorder
from .segment import Origin
from .store import History

_log = logging.getLogger("scenewatch")


@dataclass(frozen=True)
class Wishes:
    scene: Scene
    model: str | None
    content: Collection[str]
    exact: bool
    overwrite: bool


def index_files(sources: Sources, wishes: Wishes, progress: Progress) -> list[str]:
    """A file that breaks off does not stop the others. Its RunError comes at the end."""
    scene, history, failures = wishes.scene, History(), []
    named = locations(sources)
    for location in named or [view.url or "" for view in scene.sources.values()]:
        if "://" in location or is_live(location, View()):
            raise InputError(f"only files can be indexed; `scenewatch serve` records {redacted(location)}")
    if not (named or any(view.url for view in scene.sources.values())):
        raise InputError("name the files to index, as NAME=FILE")
    once = replace(scene, sources={name: replace(view, loop=False) for name, view in scene.sources.items()})
    try:
        inputs = Inputs(sources, Opener(once, wishes.model), True, False).every(Position(1, 1))
        files = [Indexing(history, each, wishes) for each in inputs]
    except ModelError as error:
        raise InputError(str(error)) from error
    lengths = [(file.source.duration or 0) / SECOND for file in files]
    total = sum(lengths) if all(lengths) else None
    for number, file in enumerate(files):
        try:
            file.run(lambda done, before=sum(lengths[:number]): progress(before + done, total))  # noqa: B008
        except (ModelError, RunError) as error:
            failures.append(str(error))
    if failures:
        raise RunError("\n".join(dict.fromkeys(failures)))
    return [file.name for file in files]


class Indexing:
    """One file. Making it checks all that can be checked, and changes nothing."""

    def __init__(self, history: History, each: Input, wishes: Wishes) -> None:
        assert each.source and each.location
        self.name, self._overwrite = each.name, wishes.overwrite
        self.source: Source[Any] = each.source
        self._folder, self._objects, self._needs = Folder.of(history.root, each.name), None, Needs()
        if not needs_no_model(each.location):
            contents = self.source.contents()
            self._objects = set(map(fold, contents.objects)) - detectable(general=False)
            self._needs = replace(_needs(each, contents, wishes.content), exact=wishes.exact)
        view, scene = each.view, wishes.scene
        settings = (wishes.model, scene.lost, scene.remember, view.fps, view.gallery, view.models)
        self._origin = Origin(
            each.name,
            _fingerprint(Path(each.location).expanduser()),
            self.source.has_frames,
            live=False,
            stills=self.source.stills,
            start=each.start,
            settings=hashlib.sha256(repr(settings).encode()).hexdigest()[:16],
        )
        self._is_done()

    def _is_done(self) -> bool:
        """Raises Conflict if the name holds what indexing this file would not bring back."""
        stretches = self._folder.stretches()
        if self._overwrite or not stretches:
            return False
        last = stretches[-1]
        if last.origin.live or last.origin.log != self._origin.log:
            whose = "the service has recorded" if last.origin.live else "is of another file"
            raise Conflict(f"{self.name!r} has history that {whose}; use another name, or --replace")
        is_whole = len(stretches) == 1 and last.start == self.source.begin and last.last
        return (
            is_whole
            and last.origin == self._origin
            and not last.content.lacks(self._needs, self.source.has_frames)
        )

    def run(self, progress: Callable[[float], None]) -> None:
        """What was read before an interruption is kept. `progress` is given the seconds that are done."""
        with closing(Recorder(self._folder, self._origin, self._objects)) as recorder:
            if self._is_done():
                _log.warning("%s has been indexed already", self.name)
                return
            start = self.source.begin
            with closing(self._batches()) as batches:
                for number, batch in enumerate(batches):
                    if not number:  # the models work, so what is there can go
                        recorder.clear()
                    recorder.add(number, start, replace(batch, size=self.source.size), self._needs)
                    recorder.flush_if_due()
                    start = batch.end
                    progress(start / SECOND)
            recorder.flush(last=True)

    def _batches(self) -> Generator[Observations]:
        has_begun = False
        try:
            for batch in self.source.read(self.source.beginning(), self._needs):
                has_begun = True
                yield batch
        except ModelError as error:
            is_extra = self.source.has_frames and self._needs.sounds is None and not self._needs.named_sounds
            if has_begun or not is_extra:
                raise
            # A sound track that nobody asked for must not keep the pictures from being indexed.
            self._needs = replace(self._needs, sounds=frozenset())
            batches = self.source.read(self.source.beginning(), self._needs)
            yield from islice(batches, 1)
            _log.warning("%s: its sound is left out: %s", self.name, error)
            yield from batches


def _needs(each: Input, contents: Contents, names: Collection[str]) -> Needs:
    """All that is usual, the user's own models, and `names`: labels, properties, sounds or services."""
    own = [model.property for model in each.view.models if model.property] + ["name"] * bool(
        each.view.gallery
    )
    needs = standing_needs(False, bool(contents.sounds))
    if each.facts.has_frames:
        needs |= standing_needs(True, False)
    known = {
        "named_labels": contents.objects,
        "attributes": contents.attributes
        | ({"color"} if contents.objects else set())
        | contents.sound_properties & {"text"},
        "named_sounds": contents.sounds,
    }
    for name in [*own, *names]:
        service = find_service(name)
        words = {fold(word) for word in (*service.labels, *service.attributes)} if service else {fold(name)}
        if service and service.name == "SpeechRecognition":
            words = {"text"}
        found = {part: frozenset(words.intersection(map(fold, some))) for part, some in known.items()}
        if not (service or any(found.values())):
            hint = suggest(name, {word for some in known.values() for word in some})
            raise InputError(f"{each.name!r} can give no content called {name!r}{hint}")
        needs = replace(needs, **{part: getattr(needs, part) | some for part, some in found.items()})
    return needs


def _fingerprint(path: Path) -> str:
    digest = hashlib.sha256()
    for file in sorted(filter(Path.is_file, path.iterdir())) if path.is_dir() else [path]:
        with file.open("rb") as data:
            digest.update(hashlib.file_digest(data, "sha256").digest())
    return digest.hexdigest()[:32]
