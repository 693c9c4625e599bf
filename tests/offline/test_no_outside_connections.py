"""With its models in place, nothing connects to another machine or looks up a name. Java is watched too."""

import os
import sys
from pathlib import Path

from caches import share_caches
from scenewatch.extractors.services import YOLO
from serving import COMMAND
from tracing import outside, traced

CARS = "REGISTER QUERY Cars MATCH (c:Car) FROM street WITHIN WINDOW(10) RETURN count(c) > 0 AS cars"
SERVE = """
import sys, pathlib, serving
folder, yard = map(pathlib.Path, sys.argv[1:3])
with serving.Served(folder, "--folder", yard.parent) as served:
    served.ask("POST", "/sources", json={"name": "street", "url": yard.name})
    served.ask("POST", "/queries", json={"query": sys.argv[3]})
    print(served.results("Cars", 1)[0]["rows"])
"""


def test_the_trace_shows_a_childs_connection(tmp_path):
    calling = "from socket import *; s = create_server(('127.0.0.2', 80)); create_connection(s.getsockname())"
    _, places = traced(["sh", "-c", '"$0" -c "$1"; true', sys.executable, calling], tmp_path)
    assert outside(places | {("127.0.0.1", 53), ("127.0.0.1", 80)}) == {("127.0.0.2", 80), ("127.0.0.1", 53)}


def test_a_run_on_video(tmp_path):
    output, places = traced([COMMAND, "run", CARS, YOLO.fetch().with_name("bikes.mp4")], tmp_path)
    assert '"cars": true' in output
    assert places and not outside(places)


def test_the_service(tmp_path):
    share_caches(tmp_path / "home")
    yard = Path(__file__).parents[2] / "docs/tour/yard.jsonl"
    command = [sys.executable, "-c", SERVE, tmp_path, yard, CARS]
    output, places = traced(command, tmp_path, {"PYTHONPATH": os.pathsep.join(sys.path)})
    assert output == "[{'cars': True}]\n"
    assert places and not outside(places)


def test_converting_and_quantising(tmp_path):
    output, places = traced([sys.executable, Path(__file__).with_name("libraries.py"), tmp_path], tmp_path)
    assert (
        output.endswith("80 [4]\n") and "FakeQuantize" in (tmp_path / "quantised" / "model.xml").read_text()
    )
    assert not outside(places)
