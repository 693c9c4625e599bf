"""The project as a user installs it: a wheel, built from the source distribution."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
PACKAGES = ("api", "engine", "extractors", "grammar", "matcher")


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A copy, as building leaves files behind."""
    copy = tmp_path_factory.mktemp("source")
    for name in PACKAGES:
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, copy)
    return copy


@pytest.fixture(scope="module")
def installed(source, tmp_path_factory):
    target = tmp_path_factory.mktemp("installed") / "site packages"
    subprocess.run([sys.executable, "-m", "build", "--no-isolation", source], check=True)
    (wheel,) = source.glob("dist/*.whl")
    install = ["install", "--no-deps", "--no-index", "--no-compile", "--target", target, wheel]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    return target


def files(folder):
    found = (path for name in PACKAGES for path in (folder / name).rglob("*") if path.is_file())
    return {str(path.relative_to(folder)) for path in found if path.suffix not in (".g4", ".pyc")}


def test_it_holds_every_file_and_claims_one_name(source, installed):
    assert files(installed / "scenewatch") == files(source)
    assert {path.name.partition("-")[0] for path in installed.iterdir()} == {"scenewatch", "bin"}
    assert list(installed.glob("scenewatch-*/licenses/LICENSE"))


def test_it_runs_a_query_from_another_folder(installed, tmp_path):
    cars = [{"id": n, "label": "car", "box": [100 * n, 0, 100 * n + 50, 30]} for n in range(3)]
    (tmp_path / "street.jsonl").write_text(
        "".join(json.dumps({"t": t, "objects": cars}) + "\n" for t in range(4))
    )
    query = "REGISTER QUERY Cars MATCH (c:Car) FROM street WITHIN WINDOW(2) RETURN count(c) AS cars"
    # Without `site` the dependencies are there, but the editable install cannot fill a gap in the wheel.
    libraries = [str(installed), sysconfig.get_path("purelib"), sysconfig.get_path("platlib")]
    output = subprocess.check_output(
        [sys.executable, "-S", installed / "bin" / "scenewatch", "run", query, "street.jsonl"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(libraries)},
    )
    assert [json.loads(line)["rows"] for line in output.splitlines()] == [[{"cars": 3}]] * 2
