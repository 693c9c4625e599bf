import csv
import json
import os
import pty
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from little_scenes import rectangle, standing, write

COMMAND = str(Path(sys.executable).with_name("scenewatch"))
CARS = "REGISTER QUERY Cars MATCH (c:Car) FROM cam WITHIN WINDOW(5) RETURN c.id AS id, c.color AS colour"


@pytest.fixture
def folder(tmp_path):
    things = [standing("=1+1", "car", 50, 50, color="red", confidence=0.5)]
    write(tmp_path, things, zones={"drive": rectangle(0, 0, 99, 99)})
    return tmp_path


def scenewatch(folder, *arguments, **options):
    return subprocess.run([COMMAND, *arguments], cwd=folder, capture_output=True, text=True, **options)


def test_json_lines_and_tracks(folder):
    (folder / "cars.mepl").write_text(CARS, encoding="utf-8-sig")
    (folder / "tracks.txt").write_text("1,7,-0.50,10.00,60.00,40.00,1,-1,-1,-1\n")  # of an earlier run
    done = scenewatch(folder, "run", "cars.mepl", "cam=cam.jsonl", "--tracks", "tracks.txt")
    first, second = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, done.stderr) == (0, "")
    assert first.pop("id") != second["id"]
    assert first == {
        "query": "Cars",
        "sources": ["cam"],
        "window": {"start": 0, "end": 5},
        "confidence": 0.5,
        "rows": [{"id": "=1+1", "colour": "red"}],
    }
    tracks = (folder / "tracks.txt").read_text().splitlines()
    assert (len(tracks), tracks[-1]) == (100, "100,1,20.00,10.00,60.00,40.00,0.5,-1,-1,-1")


def test_the_files_that_a_query_asks_for_are_made_without_an_option(folder, neo4j_url):
    query = CARS.replace("MATCH", "OUTPUT K_GRAPH_JSON MATCH")
    done = scenewatch(folder, "run", query, "cam.jsonl", "--store", neo4j_url)
    named = {folder / json.loads(line)["files"][0] for line in done.stdout.splitlines()}
    assert len(named) == 2 and named == set((folder / "out").iterdir())


def test_csv_cells_are_never_formulas(folder, neo4j_url):
    done = scenewatch(folder, "run", CARS, "cam.jsonl", "--format", "csv", "--store", neo4j_url)
    lines = list(csv.DictReader(done.stdout.splitlines()))
    assert [(line["window_end"], line["id"]) for line in lines] == [("5.0", "'=1+1"), ("10.0", "'=1+1")]


def test_a_terminal_gets_a_table_and_a_progress_bar(folder):
    screen, terminal = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", "COLUMNS": "100"}
    with subprocess.Popen(
        [COMMAND, "run", CARS, "cam.jsonl"], cwd=folder, env=environment, stdout=terminal, stderr=terminal
    ):
        os.close(terminal)
        shown = b""
        with pytest.raises(OSError):  # the terminal has closed
            while True:
                shown += os.read(screen, 1 << 16)
    os.close(screen)
    assert b"Cars   0:05.00    0:10.00    =1+1  red" in shown
    assert b"100%" in shown


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["run", CARS, "missing.mp4"], "missing.mp4: no such file"),
        (["run", CARS, "empty.mp4"], "empty.mp4"),
        (["run", CARS, "words.mp4"], "words.mp4"),
        (["run", CARS], "unknown source 'cam'"),
        (["run", "missing.mepl", "cam.jsonl"], "cannot read the query file missing.mepl"),
        (["run", CARS, "cam.jsonl", "--scene", "words.mp4"], "words.mp4"),
        (["run", CARS, "cam.jsonl", "--tracks", "cam.jsonl"], "would overwrite the source"),
        (["run", CARS, "cam.jsonl", "--tracks", "words.mp4"], "would overwrite words.mp4"),
        (["run", CARS, "cam.jsonl", "--store", "ftp://me:secret@localhost"], "bolt://"),
        (["run", CARS, "gopher://me:secret@localhost/1"], "gopher://"),
        (["run", CARS, "cam.jsonl", "--to", "ftp://localhost"], "a destination is a webhook"),
        (["check", CARS.replace("Car)", "Cars)")], "line 1, column 30: unknown label 'Cars'"),
        (["check", CARS.replace("MATCH", "MACH")], "line 1, column 21"),
    ],
)
def test_bad_input_gets_one_message_and_status_2(arguments, message, folder):
    (folder / "empty.mp4").touch()
    (folder / "words.mp4").write_text("not a film")
    done = scenewatch(folder, *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr.splitlines()[0]
    assert len(done.stderr.splitlines()) == (3 if "column" in done.stderr else 1)
    assert "secret" not in done.stderr


def test_a_failure_while_running_has_status_1(folder):
    done = scenewatch(folder, "run", CARS + ", 1 / 0", "cam.jsonl")
    assert done.returncode == 1
    assert done.stderr.startswith("scenewatch: Cars was stopped")


@pytest.mark.parametrize(
    "arguments", [["--help"], ["check", CARS, "--scene", "scene.yaml"], ["check", CARS, "a.mp4"]]
)
def test_check_and_help_import_nothing_heavy(arguments, folder):
    done = scenewatch(folder, *arguments, env={**os.environ, "PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert done.returncode == 0 and "typer" in imported
    assert imported.isdisjoint({"torch", "ultralytics", "openvino", "av", "cv2", "neo4j", "scipy"})


def test_explain_shows_the_services_the_plan_and_the_cypher(folder):
    query = "REGISTER QUERY Q MATCH (c:Car {color: 'red'})-[:INSIDE]->({name: 'drive'}) FROM cam RETURN 1"
    shown = scenewatch(folder, "explain", query, "a.mp4", "--scene", "scene.yaml").stdout
    for part in ("ObjectDetection", "ColorDetection", "relations:  INSIDE", "`INSIDE`]", "= 'drive'"):
        assert part in shown


@pytest.mark.parametrize("ending", ["closed pipe", signal.SIGINT, signal.SIGTERM])
def test_a_run_that_is_cut_short_ends_quietly(ending, folder):
    query = "REGISTER QUERY Q MATCH (c:Car) FROM cam WITHIN WINDOW(1 ms) RETURN c"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([COMMAND, "run", query, "cam.jsonl"], cwd=folder, **pipes) as process:
        assert json.loads(process.stdout.readline())["query"] == "Q"
        if ending == "closed pipe":
            process.stdout.close()
        else:
            process.send_signal(ending)
            process.stdout.read()
        assert process.stderr.read().strip() == b""
    assert process.returncode == (1 if ending == "closed pipe" else 128 + ending)
