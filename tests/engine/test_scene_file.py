import subprocess
import sys
from datetime import datetime, timedelta, timezone

import pytest
from scenewatch.engine.errors import InputError
from scenewatch.engine.scene import CustomModel, Ground, Scene, View
from scenewatch.engine.scene_file import load_scene

FULL = """
debounce: 300 ms
lost: 1.5
remember: 2 h
lateness: 1min
timezone: Europe/Dublin
sources:
  gate:
    url: rtsp://camera.example/stream   # optional
    size: [768, 576]
    fps: 30000/1001
    start: 2026-05-01 22:30:00
    zones: {road: [[0, 300], [768, 300], [768, 576], [0, 576], [0, 300]]}
    lines: {door: [[400, 0], [400, 576]]}
    ground:
      pixels: [[0, 300], [768, 300], [768, 576], [0, 576]]
      metres: [[0, 0], [20, 0], [14, 12], [6, 12]]
    decibel_offset: 100
  yard:
"""
ROAD = ((0, 300), (768, 300), (768, 576), (0, 576))
SQUARE = "[[0, 0], [9, 0], [9, 9], [0, 9]]"


@pytest.fixture
def load(tmp_path):
    def load(text):
        path = tmp_path / "scene.yaml"
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return load_scene(path)

    return load


def source(*lines):
    return "sources:\n  gate:\n" + "".join(f"    {line}\n" for line in lines)


@pytest.mark.parametrize("text", [FULL, "\ufeff" + FULL.replace("\n", "\r\n")])
def test_every_key(load, text):
    gate = View(
        url="rtsp://camera.example/stream",
        size=(768, 576),
        fps=30000 / 1001,
        start=datetime(2026, 5, 1, 22, 30),
        zones={"road": ROAD},
        lines={"door": ((400, 0), (400, 576))},
        ground=Ground(ROAD, ((0, 0), (20, 0), (14, 12), (6, 12))),
        decibel_offset=100,
    )
    assert load(text) == Scene(0.3, 1.5, 7200, 60, "Europe/Dublin", {"gate": gate, "yard": View()})


@pytest.mark.parametrize("text", ["", "# nothing yet\n", "lost:\nsources:\n"])
def test_nothing_stated(load, text):
    assert load(text) == Scene()


def test_nothing_is_guessed_from_how_a_value_looks(load):
    names = ["no", "on", "1", "010", "1.0", "null", "12:30", "2026-05-01"]
    text = source("fps: 010", "start: 2026-05-01T22:30+02:00", "zones:", *(f"  {n}: {SQUARE}" for n in names))
    gate = load(text).sources["gate"]
    assert (list(gate.zones), gate.fps) == (names, 10)
    assert gate.start == datetime(2026, 5, 1, 22, 30, tzinfo=timezone(timedelta(hours=2)))


@pytest.mark.parametrize("date", ["2026-5-13", "13.05.2026", "13/05/2026", "5/13/26", "13 May 2026"])
def test_a_start_that_can_be_read_only_one_way(load, date):
    assert load(source(f"start: {date} 22:30")).sources["gate"].start == datetime(2026, 5, 13, 22, 30)


def test_aliases_and_merges(load):
    scene = load("sources:\n  a: &usual {fps: 10, size: [4, 3]}\n  b: {fps: 5, <<: *usual}\n  c: *usual\n")
    assert [(view.fps, view.size) for view in scene.sources.values()] == [
        (10, (4, 3)),
        (5, (4, 3)),
        (10, (4, 3)),
    ]


def test_a_concave_zone_and_more_than_four_ground_points(load):
    places = "[[0, 0], [5, 0], [10, 0], [10, 9], [0, 9]]"
    mirrored = "[[0, 200], [3.5, 200.1], [7, 200], [7, 0], [0, 0]]"
    text = source(
        "zones: {l: [[0, 0], [9, 0], [2, 2], [0, 9]]}", f"ground: {{pixels: {places}, metres: {mirrored}}}"
    )
    gate = load(text).sources["gate"]
    assert (len(gate.zones["l"]), len(gate.ground.metres)) == (4, 5)


def test_paths_are_beside_the_file_and_the_top_gives_defaults(load, tmp_path):
    (tmp_path / "staff").mkdir()
    (tmp_path / "best.pt").touch()
    scene = load("""
gallery: staff
models:
  - model: best.pt
  - {model: someone/vests, task: classify, property: vest, labels: person}
sources:
  a: {url: clips/a b.mp4}
  b: {url: 0, models: []}
  c: {url: "mic:", models: [{model: yolo26s.pt}]}
""")
    models = (
        CustomModel(str(tmp_path / "best.pt")),
        CustomModel("someone/vests", "classify", "vest", ("person",)),
    )
    staff = tmp_path / "staff"
    assert scene.defaults == View(gallery=staff, models=models)
    assert scene.sources == {
        "a": View(url=str(tmp_path / "clips/a b.mp4"), gallery=staff, models=models),
        "b": View(url="0", gallery=staff),
        "c": View(url="mic:", gallery=staff, models=(CustomModel("yolo26s.pt"),)),
    }


def ground(pixels, metres):
    return source(f"ground: {{pixels: {pixels}, metres: {metres}}}")


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
FAULTS = [
    ("lost: 2\ndebonce: 1", "line 2: debonce: unknown key; did you mean 'debounce'"),
    (source("fps: 1", "zone: {}"), r"line 4: sources\.gate\.zone: unknown key; did you mean 'zones'"),
    (f"zones: {{a: {SQUARE}}}", "line 1: zones: unknown key; it belongs to a source"),
    (source("debounce: 1"), "line 3: .*it belongs at the top"),
    (source("ground: {pixels: [], meters: []}"), "did you mean 'metres'"),
    (source(f"ground: {{pixels: {SQUARE}}}"), "line 3: .*metres: is missing"),
    ("lost: 1\nlost: 2", "line 2: 'lost' is given twice"),
    (source("zones:", f"  a: {SQUARE}", f"  a: {SQUARE}"), "line 5: 'a' is given twice"),
    ("lost: 1:30", "lost: must be a duration"),
    ("lost: 2 m", "lost: must be a duration"),
    ("lost: yes", "lost: must be a duration"),
    ("lost: .nan", "lost: must be a duration"),
    ("lost: 1e999", "lost: must be"),
    ("lost: -1", "lost: must be greater than or equal to 0"),
    ("timezone: Europe/Dubln", "did you mean 'Europe/Dublin'"),
    ("timezone: dublin", "did you mean 'Europe/Dublin'"),
    ("timezone: Europe", "unknown time zone"),
    (source("start: 22:30:00"), "start: must be a date and time"),
    (source("start: 01/05/2026 22:30"), "start: .*day or month first"),
    (source("fps: 0"), "fps: must be greater"),
    (source("fps: 29,97"), "fps: must be a number"),
    (source("size: 768x576"), "size: must be a pair"),
    (source("size: [0, 5]"), r"size\[0\]: must be greater than 0"),
    (source("zones: {a: [[0, 0], [9, 9], [9, 0], [0, 9]]}"), r"zones\.a: .*crosses itself"),
    (source("zones: {a: [[5, 0], [8, 9], [0, 3], [10, 3], [2, 9]]}"), "crosses itself"),
    (source("zones: {a: [[0, 0], [1, 1], [2, 2]]}"), "no area"),
    (source("zones: {a: [[0, 0], [1, 1], [0, 0]]}"), "three or more"),
    (source("zones: {a: [0, 0, 9, 9]}"), "must be a pair"),
    (source("zones:", "  a:", "  - [0, 0]", "  - [nan, 0]"), r"line 6: .*a\[1\]\[0\]: must be"),
    (source(f"zones: [{SQUARE}]"), "zones: must be a mapping"),
    (source("size: [1, 1]", "lines: {door: [[400, 0], [400, 576]]}"), "'door' lies outside"),
    (source("lines: {door: [[1, 1], [1, 1]]}"), "two different points"),
    (source("lines: {door: [[1, 1], [2, 1], [3, 3]]}"), "two different points"),
    (ground(SQUARE, "[[0, 0], [1, 0], [1, 1]]"), "same four or more"),
    (ground(SQUARE, "[[0, 0], [1, 0], [2, 0], [1, 1]]"), "straight line"),
    (ground("[[0, 0], [0, 0], [0, 0], [0, 0]]", SQUARE), "straight line"),
    (ground(SQUARE, "[[0, 0], [9, 0], [0, 9], [9, 9]]"), "same order"),
    ("gallery: nowhere", "there is no folder"),
    ("models: [{model: runs/best.pt}]", "there is no file"),
    ("models: [{model: a/b, task: classify}]", "needs `property`"),
    ("models: [{model: a/b, labels: [car]}]", "for `task: classify`"),
    ("models: [{model: a/b, task: segment}]", "task: must be 'detect', 'classify' or 'sound'"),
    ("- a", "line 1: the scene: must be a mapping"),
    ("lost: 1\n\tdebounce: 1", "line 2: not valid YAML"),
    ("lost: 1\n---\nlost: 2", "line 2: not valid YAML"),
    (b"lost: 1\n# caf\xe9\n", "line 2: .*UTF-8"),
    (source("url: [rtsp://me:s3cret@camera.example"), "not valid YAML"),
    (source("rtsp://me:s3cret@camera.example"), "must be a mapping"),
    ("sources: {gate: {rtsp://me:s3cret@camera.example}}", "unknown key"),
    (BOMB, "more than 100,000 values"),
    (f"sources: {{a: {{ground: {{pixels: {[[0, 0]] * 41}}}}}}}", "pixels: may have at most 40 entries"),
    ("sources:\n\xa0\xa0gate: {}", "line 2: there is a no-break space"),
    ("lost:\xa02 s", "line 1: there is a no-break space"),
    ("sources:\n\tgate: {}", "line 2: .*not tabs"),
    ('roads: "C:\\Users"', "in single quotes"),
    ("lost: 2\n\x1a", "line 2: .*character U.001A"),
    ("a: &a [*a]", "nested"),
    ("a: &a {<<: *a}", "nested"),
    ("[" * 600, "nested"),
    ("#" * (2**20 + 1), "at most 1 MB"),
]


@pytest.mark.parametrize(("text", "reason"), FAULTS, ids=[reason for _, reason in FAULTS])
def test_a_fault_is_one_line_that_names_it(load, tmp_path, text, reason):
    with pytest.raises(InputError, match=reason) as failure:
        load(text)
    message = str(failure.value)
    assert message.startswith(str(tmp_path / "scene.yaml"))
    assert "\n" not in message
    assert "s3cret" not in message


def test_a_missing_file(tmp_path):
    with pytest.raises(InputError, match="no such file"):
        load_scene(tmp_path / "scene.yaml")


def test_an_everyday_scene_loads_without_numpy(tmp_path):
    (tmp_path / "scene.yaml").write_text(FULL)
    script = """
import pathlib, sys
from scenewatch.engine.scene_file import load_scene
print(list(load_scene(pathlib.Path("scene.yaml")).sources), "numpy" in sys.modules)
"""
    output = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert output == "['gate', 'yard'] False\n"
