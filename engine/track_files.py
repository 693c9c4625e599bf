"""`--tracks`: every object in every frame, gaps filled, in MOTChallenge format."""

from __future__ import annotations

import re
from contextlib import ExitStack
from pathlib import Path

from ..matcher.elements import Growth
from .errors import InputError
from .planning import Plan
from .sources.mot import TrackWriter

_ROW = re.compile(rb"\d+,\d+,(-?\d+\.\d\d,){4}[\d.e-]+,-1,-1,-1\n")  # as `TrackWriter` spells it


class TrackFiles(ExitStack):
    """With several sources, each has a file of its own, such as `tracks.gate.txt`."""

    def __init__(self, path: Path, plan: Plan) -> None:
        super().__init__()
        inputs = {id(each.source): each for each in plan.inputs.values() if each.facts.has_frames}.values()
        self._writers: dict[str, TrackWriter] = {}
        targets: set[Path] = set()
        for number, each in enumerate(inputs, 1):
            name = re.sub(r"[^\w-]", "_", each.name)[:64]
            name += f"-{number}" * (path.with_stem(f"{path.stem}.{name}") in targets)
            target = path if len(inputs) == 1 else path.with_stem(f"{path.stem}.{name}")
            if target.exists() and any(
                o.location and Path(o.location).exists() and target.samefile(o.location)
                for o in plan.inputs.values()
            ):
                raise InputError(f"--tracks would overwrite the source {target}")
            if target.is_file() and not _is_of_tracks(target):
                raise InputError(f"--tracks would overwrite {target}, which an earlier run did not write")
            targets.add(target)
            self._writers[each.name] = self.enter_context(TrackWriter(target))

    def see(self, source: str, growth: Growth) -> None:
        if source in self._writers and len(growth.objects):
            rows = growth.objects.sorted_by("frame")
            self._writers[source].write(1, rows["frame"], rows["id"], rows["box"], rows["confidence"])


def _is_of_tracks(path: Path) -> bool:
    with path.open("rb") as file:
        return not (first := file.readline(200)) or bool(_ROW.fullmatch(first))
