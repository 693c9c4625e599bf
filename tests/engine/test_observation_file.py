import json
from datetime import UTC, datetime

import pytest
from file_sources import S, read_every_way
from scenewatch.engine.errors import InputError
from scenewatch.engine.sources.observation_file import ObservationSource
from scenewatch.engine.sources.recorded import BATCH_OBJECTS
from scenewatch.engine.vidwin.needs import Needs

BOX = [10, 20, 90, 70]


def car(**changes):
    return {"id": 1, "label": "car", "box": BOX} | changes


@pytest.fixture
def path(tmp_path):
    return tmp_path / "seen here.jsonl"


def write(path, *lines):
    path.write_text("".join((line if isinstance(line, str) else json.dumps(line)) + "\n" for line in lines))


def opened(path, size=2000):
    return ObservationSource(path, lost=2 * S, remember=3600 * S, timezone="Europe/Dublin", batch_frames=size)


def read(path, *lines):
    if lines:
        write(path, *lines)
    return read_every_way(lambda size: opened(path, size))


def test_objects_sounds_and_frames(path):
    whole = read(
        path,
        {"t": 0.5, "frame": 7, "objects": [car(confidence=0.9, colour="red"), car(id="b", plate="X1")]},
        "",
        {"t": 0.5, "objects": [car(box=[0, 0, 1, 1], color=" blue ")], "sounds": [{"label": "drilling"}]},
        {"t": 0.5, "sounds": [{"label": "drilling", "decibel": 97}]},
        {"t": 1},
        {"t": 1.25, "objects": [car(id=2.0)], "sounds": [{"label": "speech", "text": "hi", "loudness": -9}]},
    )
    assert whole["times"] == [500_000, S, 1_250_000]
    assert whole["end"] == 1_500_000
    assert whole["objects"] == [
        (500_000, "b", "car", BOX, 1, {"plate": "X1"}),
        (500_000, 1, "car", [0, 0, 1, 1], 1, {"color": "blue"}),
        (1_250_000, 2, "car", BOX, 1, {}),
    ]
    assert whole["sounds"] == [
        (500_000, S, "drilling", 1, None, 97, None),
        (1_250_000, 1_500_000, "speech", 1, -9, None, "hi"),
    ]
    assert (opened(path).start, opened(path).duration) == (None, 1_250_000)


def test_a_single_frame_from_windows_lasts_a_second(path):
    path.write_bytes(b'\xef\xbb\xbf{"t": 2}\r\n\r\n')
    assert (read(path)["times"], read(path)["end"]) == ([2 * S], 3 * S)


@pytest.mark.parametrize(
    "times",
    [
        (1777671000, 1777671000.04),
        (1777671000000, 1777671000040),
        (1777671000000000000, 1777671000040000000),
        ("2026-05-01 22:30:00", "2026-05-01 22:30:00.04"),
        ("2026-05-01T21:30:00Z", "2026-05-01T23:30:00.040+02:00"),
    ],
)
def test_calendar_times_start_at_zero(path, times):
    assert read(path, *({"t": t} for t in times))["times"] == [0, 40_000]
    assert opened(path).start == datetime(2026, 5, 1, 21, 30, tzinfo=UTC)


def test_objects_without_ids_are_tracked_above_all_given_ids(path):
    def frame(n):
        moving = {"label": "person", "box": [4 * n, 0, 4 * n + 30, 80], "confidence": 0.05}
        still = {"id": -1, "label": "dog", "box": [500, 0, 560, 40]}
        return {"t": n / 10, "objects": [still, moving] if n != 5 else []}

    whole = read(path, {"t": 0}, *map(frame, range(1, 10)), {"t": 1, "objects": [car(id=1), car(id="7")]})
    assert {(track, label) for _, track, label, *_ in whole["objects"]} == {
        (8, "dog"),
        (9, "person"),
        (1, "car"),
        ("7", "car"),
    }


def test_contents_are_the_files_own_names(path):
    odd = car(label="Forklift", color="teal", load=3)
    write(path, {"t": 0}, {"t": 1, "objects": [odd], "sounds": [{"label": "zing"}]}, "broken")
    contents = opened(path, 1).contents()
    assert (contents.objects, contents.colors, contents.sounds) == ({"Forklift"}, {"teal"}, {"zing"})
    assert contents.attributes == {"load", "color"}


def test_a_batch_of_many_pieces(path):
    def frame(n):
        objects = [car(id=i, **({"load": n} if n == 20 else {})) for i in range(100)]
        return {"t": n, "objects": objects, "sounds": [{"label": "siren"}]}

    whole = read(path, *map(frame, range(35)), {"t": 35, "objects": [5]})
    assert [row[:2] for row in whole["objects"]] == [(n * S, i) for n in range(35) for i in range(100)]
    assert [row[0] for row in whole["objects"] if row[5]] == [20 * S] * 100
    assert [row[:2] for row in whole["sounds"]] == [(n * S, (n + 1) * S) for n in range(35)]
    assert "line 36" in whole["error"]


def test_a_crowd_makes_smaller_batches(path):
    crowd = [car(id=n) for n in range(BATCH_OBJECTS // 2)]
    write(path, *({"t": t, "objects": crowd} for t in range(3)))
    source = opened(path)
    assert [len(batch.times) for batch in source.read(source.beginning(), Needs())] == [2, 1]


BAD_LINES = [
    ('{"t": 3, "objects": [', "not one whole JSON object"),
    ('{"t": 3, "objects": [{"label": "car", "box": [NaN, 0, 1, 1]}]}', "NaN"),
    ("[1]", "JSON object with a time"),
    ({"time": 3}, "JSON object with a time"),
    ({"t": True}, "not a time"),
    ({"t": "soon"}, "not a time"),
    ({"t": 1e300}, "100 years|out of range"),
    ({"t": -1}, "negative|goes back"),
    ({"t": 3, "objects": {}}, "'objects' must be a list"),
    ({"t": 3, "detections": [car()]}, "unknown key 'detections'"),
    ({"t": 3, "objects": [5]}, "must be a JSON object, not 5"),
    ({"t": 3, "objects": [car(box=[9, 0, 1, 1])]}, r"x1 <= x2.*not \[9, 0, 1, 1\]"),
    ({"t": 3, "objects": [car(box=[0, 0, 1]), car(box=[0, 0, 1, 1, 1])]}, "four numbers"),
    ({"t": 3, "objects": [car(box=[0, 0, None, 1])]}, "four numbers"),
    ({"t": 3, "objects": [car(box=[0, 0, "wide", [1]])]}, "four numbers"),
    ({"t": 3, "objects": [car(box="0011")]}, "four numbers"),
    ({"t": 3, "objects": [{"id": 1, "box": BOX}]}, "needs a 'label'"),
    ({"t": 3, "objects": [car(label=" ")]}, "needs a 'label'"),
    ({"t": 3, "objects": [car(id=1.5)]}, "'id' must be"),
    ({"t": 3, "objects": [car(id=[1])]}, "'id' must be"),
    ({"t": 3, "objects": [car(confidence=90)]}, "from 0 to 1, not 90"),
    ({"t": 3, "objects": [car(color=[255, 0, 0])]}, "'color' must be text"),
    ({"t": 3, "sounds": ["siren"]}, "must be a JSON object"),
    ({"t": 3, "sounds": [{"label": "siren", "decibel": "loud"}]}, "'decibel' must be a number"),
]


@pytest.mark.parametrize(("bad", "reason"), BAD_LINES)
def test_a_bad_first_line_is_refused(path, bad, reason):
    write(path, "", bad)
    with pytest.raises(InputError, match=rf"seen here\.jsonl, line 2: .*({reason})"):
        opened(path)


@pytest.mark.parametrize("bad", [line for line, _ in BAD_LINES] + [{"t": 1.5}, {"t": "2026-05-01"}])
def test_what_comes_before_a_bad_line_is_given(path, bad):
    whole = read(path, *({"t": t, "objects": [car()]} for t in range(3)), bad, {"t": 4})
    assert (whole["times"], len(whole["objects"]), whole["end"]) == ([0, S, 2 * S], 3, 3 * S)
    assert whole["error"].startswith(f"{path}, line 4: ")
    assert "\n" not in whole["error"]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (None, "no such file"),
        (b" \n", "empty"),
        ('{"t": 0}'.encode("utf-16"), "UTF-8"),
        (b"x" * 2**24, "longer"),
    ],
    ids=["missing", "empty", "UTF-16", "endless"],
)
def test_a_file_that_cannot_be_read(path, content, reason):
    if content:
        path.write_bytes(content)
    with pytest.raises(InputError, match=reason):
        opened(path)
