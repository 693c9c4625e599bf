"""The tutorial's files and commands, taken from its page, on the drawn lobby that it shows."""

import json
import re
import shlex
import subprocess
from datetime import datetime
from pathlib import Path

import cv2
import numpy as np
import openpyxl
import pytest
import typer.main
from caches import share_caches
from lobby import write_lobby
from local_servers import program
from publish import as_camera, publisher
from scenewatch.api import cli
from scenewatch.engine.running import prepare
from serving import PATIENCE, Served, eventually

ROOT = Path(__file__).resolve().parent.parent
PAGE = (ROOT / "docs" / "tutorial.md").read_text()
BLOCKS = re.findall(r"^```(\w+)\n(.*?)^```$", PAGE, re.DOTALL | re.MULTILINE)
LINES = [line for language, body in BLOCKS if language == "sh" for line in body.splitlines()]
COMMANDS = [shlex.split(line) for line in LINES if line.startswith(("scenewatch", "mosquitto_sub"))]
ASK, MEASURE, CHECK, REPORT, SERVE, ADD_SOURCE, ADD_QUERY, SUBSCRIBE = (words[1:] for words in COMMANDS)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tutorial")
    write_lobby(folder / "door.mp4")
    for _, body in BLOCKS:
        if named := re.match(r"(?:#|//) (\S+)\n", body):
            (folder / named[1]).write_text(body)
    return folder


@pytest.fixture
def scenewatch(folder, monkeypatch, capsys):
    monkeypatch.chdir(folder)

    def printed(*arguments):
        typer.main.get_command(cli.app).main(list(arguments), standalone_mode=False)
        return capsys.readouterr().out

    return printed


def test_the_first_question(scenewatch, neo4j_url):
    [table] = [body for language, body in BLOCKS if language == "text"]
    assert scenewatch(*ASK, "--format", "table", "--store", neo4j_url) == table


def test_the_preview_is_the_picture_on_the_page(scenewatch):
    assert CHECK[: len(MEASURE)] == MEASURE
    drawn, shown = cv2.imread(scenewatch(*CHECK).strip()), cv2.imread(str(ROOT / "docs" / "preview.jpg"))
    differs = cv2.absdiff(drawn, shown).max(axis=2) > 40
    for feet in (375, 430, 500):  # the paths differ a little between machines
        assert np.ptp(drawn[feet - 15 : feet + 15, 230], axis=1).max() > 80
        differs[feet - 25 : feet + 25] = False
    assert differs.sum() < 500


def test_the_report(scenewatch, neo4j_url):
    scenewatch(*REPORT, "--store", neo4j_url)
    footfall, visits = openpyxl.load_workbook("report.xlsx")
    quarter = datetime(2026, 5, 4, 9, 0), datetime(2026, 5, 4, 9, 15)
    assert [row[:5] for row in footfall.values][1:] == [
        (*quarter, "door", "in", 2),
        (*quarter, "door", "out", 1),
    ]
    # The mat is 360 to 430 pixels across where they walk, at 196 pixels a second.
    assert sorted(row[4] for row in list(visits.values)[1:]) == pytest.approx([1.9, 2.0, 2.2], abs=0.3)
    assert len(visits._images) == 3


def test_the_alert(scenewatch, folder, mosquitto, mediamtx, neo4j_url, monkeypatch):
    camera = f"{mediamtx.url}/stream"
    serve = [word.replace("mqtt://broker.local", mosquitto.url) for word in SERVE[1:]]
    subscribe = [word.replace("broker.local", "127.0.0.1") for word in SUBSCRIBE]
    share_caches(folder / "home")
    with (
        publisher(as_camera(folder / "door.mp4", folder / "small.mp4"), [camera], folder / "camera.log"),
        Served(folder, *serve, "--store", neo4j_url) as served,
        subprocess.Popen(
            [program("mosquitto_sub"), *subscribe, "-p", str(mosquitto.port), "-W", str(PATIENCE)],
            stdout=subprocess.PIPE,
        ) as subscriber,
    ):
        for name in ("SCENEWATCH_URL", "SCENEWATCH_TOKEN"):
            monkeypatch.setenv(name, served.variables[name])
        scenewatch(*ADD_SOURCE[:-1], camera)
        scenewatch(*ADD_QUERY)
        alert = json.loads(subscriber.stdout.readline())
        assert (alert["query"], alert["sources"], list(alert["rows"][0])) == ("AtTheDoor", ["door"], ["p.id"])
        eventually(lambda: served.client.get(f"/events/{alert['id']}/picture").is_success)
        assert cv2.imread(scenewatch("preview", camera).strip()).shape == (360, 640, 3)


def test_the_site_report_is_sound():
    example = ROOT / "examples" / "site-report"
    sheets = re.findall(r"^\| `(\w+)` \|", (example / "README.md").read_text(), re.MULTILINE)
    plan = prepare(example / "report.mepl", scene=example / "scene.yaml", checking=True)
    assert list(plan.headings) == sheets
