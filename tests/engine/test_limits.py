"""Sizes at which a file would otherwise take memory by their square."""

import json

import pytest
from scenewatch import engine
from scenewatch.engine.errors import InputError, RunError
from scenewatch.engine.sources.mot import MotSource
from scenewatch.engine.sources.observation_file import ObservationSource
from scenewatch.engine.sources.pushed import Pushed
from scenewatch.engine.vidwin.needs import Needs


def line(time, numbers, named=True, key=lambda number: "size"):
    cars = [
        {"id": n if named else None, "label": "car", "box": [20 * n, 0, 20 * n + 9, 9], key(n): 1}
        for n in numbers
    ]
    return json.dumps({"t": time, "objects": cars}) + "\n"


def sightings(path, *lines):
    path.write_text("".join(lines))
    source = ObservationSource(path, lost=1, remember=1)
    return sum(len(batch.objects) for batch in source.read(source.beginning(), Needs()))


def test_objects_to_track_are_counted_over_a_frames_lines(tmp_path):
    first = line(0, range(1000), named=False)
    assert sightings(tmp_path / "a.jsonl", first, line(0, range(1000, 2000), named=False)) == 2000
    more = line(0, range(1000, 2001), named=False)
    with pytest.raises(InputError, match="line 2: a frame may have at most 2,000 objects without an id"):
        sightings(tmp_path / "a.jsonl", first, more)
    pushed = Pushed(lost=1, remember=1)
    pushed.push(first.encode())
    with pytest.raises(InputError, match="line 1: a frame may have at most 2,000"):
        pushed.push(more.encode())
    (tmp_path / "a.txt").write_text("1,-1,0,0,9,9\n" + "2,-1,0,0,9,9\n" * 2001)
    with pytest.raises(InputError, match="line 2: a frame may have at most 2,000"):
        MotSource(tmp_path / "a.txt", fps=1)


def test_properties_are_counted_over_the_file(tmp_path):
    lines = [line(time, range(400), key=lambda n, time=time: f"{time}-{n % 100}") for time in range(3)]
    assert sightings(tmp_path / "a.jsonl", *lines[:2]) == 800
    with pytest.raises(RunError, match="line 3: the objects may have at most 200 different properties"):
        sightings(tmp_path / "a.jsonl", *lines)
    with pytest.raises(InputError, match="line 1: the objects may have at most 200"):
        sightings(tmp_path / "a.jsonl", line(0, range(201), key=str))


def test_pairs_are_not_listed_in_too_great_a_crowd(tmp_path, neo4j_store):
    (tmp_path / "a.jsonl").write_text(line(0, range(3001)))
    query = "REGISTER QUERY Q MATCH (a:Car)-[:CLOSE_TO]-(b:Car) FROM a RETURN count(a)"
    with pytest.raises(RunError, match="among at most 3,000 at once"):
        list(engine.run(query, [tmp_path / "a.jsonl"], store=neo4j_store))
