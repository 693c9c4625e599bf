"""`run --map`: files that show each camera's latest window."""

from __future__ import annotations

import logging
import time
from collections.abc import Generator, Sequence
from contextlib import closing
from pathlib import Path

import orjson

from ..errors import InputError
from ..planning import Plan
from ..results import Result
from ..traffic.mapping import Atlas, Feature, Reading, readings_in
from ..whole_files import replacing

_PICTURES = (".png", ".svg", ".pdf")
_FORMS = (".geojson", ".json", *_PICTURES)
_TITLE = "scenewatch traffic map"
_LARGEST = 200e6  # bytes that a map is taken to have at most
_EVERY = 5  # seconds between writings, at least


class MapFiles:
    def __init__(self, paths: Sequence[Path], plan: Plan) -> None:
        for path in paths:
            if path.suffix.lower() not in _FORMS:
                raise InputError(f"--map {path}: the name must end in one of {', '.join(_FORMS)}")
            if path.exists() and not _is_map(path):
                raise InputError(f"--map would overwrite {path}, which an earlier run did not write")
        jobs = [job for job in plan.jobs if job.meter]
        if not jobs:
            raise InputError("--map needs a query that returns Traffic_Congestion")
        if not any(plan.inputs[name].view.position for job in jobs for name in job.sources):
            raise InputError("--map needs a `position` for the cameras in the scene file")
        self._paths, self._queries, self._atlas = paths, {job.name for job in jobs}, Atlas(plan.scene)
        for problem in self._atlas.problems:
            logging.getLogger("scenewatch").warning("on the map, %s", problem)
        for path in paths:
            path.parent.mkdir(parents=True, exist_ok=True)

    def follow(self, results: Generator[Result]) -> Generator[Result]:
        readings, due = dict[str, Reading](), time.monotonic() + _EVERY
        try:
            with closing(results):
                for result in results:
                    if result.query in self._queries:
                        readings |= readings_in(result)
                        if time.monotonic() > due:
                            self._write(self._atlas.geojson(readings))
                            due = time.monotonic() + _EVERY
                    yield result
        finally:
            if readings:
                self._write(self._atlas.geojson(readings))

    def _write(self, geojson: Feature) -> None:
        """Whoever reads a file meanwhile gets the whole of the last."""
        for path in self._paths:
            suffix = path.suffix.lower()
            with replacing(path) as file:
                if suffix in _PICTURES:
                    from ..traffic.picture import draw

                    draw(geojson, file, suffix[1:], _TITLE)
                else:
                    file.write(orjson.dumps(geojson))


def _is_map(path: Path) -> bool:
    if not path.is_file() or path.stat().st_size > _LARGEST:
        return False
    content = path.read_bytes()
    return (
        not content or (_TITLE.encode() if path.suffix.lower() in _PICTURES else b'"drives_on":') in content
    )
