"""Odd paths, locales, streams, homes and nights."""

import json
import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from shutil import copy, copytree

import numpy as np
import openvino
import openvino.opset13 as steps
import pytest
from little_scenes import standing, write
from scenewatch import engine
from scenewatch.engine.scene import Scene
from scenewatch.extractors import yolo
from scenewatch.extractors.models import compile_model
from scenewatch.extractors.pictures import read_picture
from scenewatch.matcher.store import open_store
from serving import COMMAND

ODD = "Zoë's [files] 100%"
LATIN = os.fsdecode(b"Ren\xe9")  # as an archive from Windows unpacks
ROOMS = "REGISTER QUERY Q OUTPUT K_GRAPH_JSON MATCH (r:Reading) FROM * RETURN r.room AS room"


def test_weights_load_from_a_path_with_an_apostrophe(tmp_path, monkeypatch):
    (folder := tmp_path / ODD).mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(folder))
    weights = copy(Path(os.environ["SCENEWATCH_MODELS"], "yolo26n.pt"), folder / "Zoë's.pt")
    assert yolo._load(weights)[1]["labels"][:2] == ["person", "bicycle"]


def test_a_picture_whose_name_is_not_utf_8(tmp_path):
    (path := tmp_path / LATIN).write_bytes(b"P6 1 1 255\n\x01\x02\x03")
    assert read_picture(path).tolist() == [[[3, 2, 1]]]


@pytest.mark.parametrize("name", [ODD, LATIN], ids=["odd", "latin"])
def test_history_in_a_home_of_any_name(name, tmp_path, monkeypatch, neo4j_store):
    monkeypatch.setenv("SCENEWATCH_HOME", str(tmp_path / name))
    write(tmp_path, [standing(7, "car", 50, 50)])
    engine.index([tmp_path / "cam.jsonl"])
    query = "REGISTER QUERY Q MATCH (c:Car) FROM cam EMIT ONCE RETURN c.id AS id"
    assert [each.rows for each in engine.run(query, ["history:cam"], store=neo4j_store)] == [[{"id": 7}]]


def test_the_store_starts_from_a_path_with_accents_in_the_c_locale(tmp_path, monkeypatch):
    package = Path(find_spec("arcadedb_embedded").origin).parent
    copytree(package / "jre", tmp_path / ODD / package.name / "jre", symlinks=True)
    for part in ("jars", "__init__.py"):
        (tmp_path / ODD / package.name / part).symlink_to(package / part)
    monkeypatch.syspath_prepend(tmp_path / ODD)
    monkeypatch.setenv("LC_ALL", "C")
    with pytest.raises(SystemExit), open_store(None, tmp_path) as store:
        assert len(store.read("RETURN 1", {})) == 1
        sys.exit()  # so that no class-data archive is made


@pytest.mark.parametrize(("closing", "rooms"), [("", ["東"]), ("2>&-", ["東"]), (">&- <&-", [])])
def test_results_are_utf_8_and_a_stream_may_be_closed(closing, rooms, tmp_path, neo4j_url):
    (tmp_path / f"{LATIN}.csv").write_text("time,room\n0,東\n", encoding="utf-8")
    done = subprocess.run(
        ["sh", "-c", f'"$@" {closing}', "sh", COMMAND, "run", ROOMS, f"{LATIN}.csv", "--store", neo4j_url],
        cwd=tmp_path,
        env={**os.environ, "PYTHONIOENCODING": "latin-1"},
        capture_output=True,
    )
    assert done.returncode == 0, done.stderr
    assert [json.loads(line)["rows"][0]["room"] for line in done.stdout.decode().splitlines()] == rooms


def test_a_model_is_compiled_in_a_home_that_cannot_be_written(tmp_path, monkeypatch):
    (tmp_path / "file").touch()  # which stops root too
    monkeypatch.setenv("SCENEWATCH_HOME", str(tmp_path / "file" / "home"))
    entry = steps.parameter([2], openvino.Type.f32)
    assert compile_model(openvino.Model([steps.relu(entry)], [entry]))(np.float32([-1, 2]))[0].tolist() == [
        0,
        2,
    ]


def test_the_night_on_which_the_clocks_go_back(tmp_path, monkeypatch, neo4j_store):
    monkeypatch.setenv("SCENEWATCH_HOME", str(tmp_path))
    rows = "".join(f"2026-10-25 0{hour}:00,{n}\n" for n, hour in enumerate("01123"))
    (tmp_path / "oven.csv").write_text("time,n\n" + rows)
    scene = Scene(timezone="Europe/Dublin")
    engine.index([tmp_path / "oven.csv"], scene=scene)
    query = "REGISTER QUERY Q MATCH (r:Reading) FROM oven WITHIN WINDOW(1 h) RETURN clock_time() AS at, r.n"

    def hours(source="history:oven", **span):
        results = engine.run(query, [source], scene=scene, store=neo4j_store, **span)
        return [tuple(row.values()) for each in results for row in each.rows]

    night = [("00:00", 0), ("01:00", 1), ("01:00", 2), ("02:00", 3), ("03:00", 4)]
    assert hours(tmp_path / "oven.csv") == hours() == night
    assert hours(since="2026-10-25 01:00", until="2026-10-25 02:00") == night[1:3]
    assert hours(since="2026-10-25 01:00+00:00") == night[2:]
