import numpy as np
import pytest
from file_sources import S, read_every_way
from scenewatch.engine.errors import InputError
from scenewatch.engine.sources.mot import MotSource, TrackWriter

ROWS = "4,7,1.5,2,10,20,0.5,-1,-1,-1\n2,7,0,0,10,20,0.25,-1,-1,-1\n2,3,5,5,1,1,-1,-1,-1,-1\n"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "gt.txt"


def read(path, text=None, fps=10):
    if text is not None:
        path.write_bytes(text.encode())
    return read_every_way(lambda size: MotSource(path, fps=fps, batch_frames=size))


@pytest.mark.parametrize(
    "text",
    [
        ROWS,
        "\ufeff" + ROWS.replace("\n", "\r\n\r\n"),
        "Camera 1\nframe,id,left,top,width,height,conf,x,y,z\n" + ROWS + ",,,,\n",
        ROWS.replace(",", " "),
        ROWS.replace(",", ", "),
        ROWS.replace(",", "\t"),
        ROWS.replace(",", ";").replace(".", ","),
    ],
)
def test_unsorted_rows_and_empty_frames(path, text):
    whole = read(path, text)
    assert (whole["times"], whole["end"]) == ([0, 100_000, 200_000, 300_000], 400_000)
    assert whole["objects"] == [
        (100_000, 7, "person", [0, 0, 10, 20], 0.25, {}),
        (100_000, 3, "person", [5, 5, 6, 6], 1, {}),
        (300_000, 7, "person", [1.5, 2, 11.5, 22], 0.5, {}),
    ]


def test_times_do_not_drift(path):
    path.write_text("30001,1,0,0,1,1\n")
    assert MotSource(path, fps=30000 / 1001).duration == 1001 * S + 33_367
    assert read(path, "31,1,0,0,1,1\n", fps=30)["times"][-2:] == [966_667, S]


@pytest.mark.parametrize("column", [(0, 1), (-1, -1), (0.4, 67.5), (-0.3, 0.9), ("", "nan")])
def test_a_seventh_column_that_is_no_probability(path, column):
    whole = read(path, "".join(f"1,{n},0,0,1,1,{value}\n" for n, value in enumerate(column)))
    assert [row[4] for row in whole["objects"]] == [1, 1]


def test_rows_without_ids_are_tracked(path):
    rows = "".join(f"{n},-1,{3 * n},0,30,80,0.9\n{n},-1,400,0,30,80,0.9\n" for n in range(1, 9))
    whole = read(path, rows + "8,5,900,0,9,9,0.9\n")
    assert [row[1] for row in whole["objects"]] == [6, 7] * 8 + [5]


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("2,1,0,0,1", "six numbers"),
        ("two,1,0,0,1,1", "six numbers"),
        ('"1,200",1,0,0,1,1', "six numbers"),
        ("2;1;1,258;0;1.5;1", "six numbers"),
        ("0,1,0,0,1,1", "from 1"),
        ("1e15,1,0,0,1,1", "from 1"),
        ("2,1.5,0,0,1,1", "the id"),
        ("2,1,nan,0,1,1", "finite"),
        ("2,1,0,0,-5,1", "negative width"),
    ],
)
def test_a_bad_row_is_named(path, row, reason):
    with pytest.raises(InputError, match=rf"gt\.txt, line 3: .*{reason}"):
        read(path, f"1,1,0,0,1,1\n\n{row}\n")


@pytest.mark.parametrize("text", ["", "a shopping list\n"])
def test_no_rows(path, text):
    with pytest.raises(InputError, match="no rows"):
        read(path, text)


def test_a_damaged_first_row_is_not_taken_for_a_title(path):
    with pytest.raises(InputError, match="line 1"):
        read(path, "1,9,4\n" + ROWS)


def test_no_fps(path):
    with pytest.raises(InputError, match="`fps` in the scene file"):
        read(path, ROWS, fps=None)


def test_written_tracks_keep_things_apart(path):
    box = [1.5, 2, 11.5, 22]
    with TrackWriter(path) as writer:
        for first, ids in ((1, [4, "a"]), (3, [5, "a", 4])):
            count = len(ids)
            writer.write(
                first,
                np.ones(count, int),
                np.array(ids, object),
                np.tile(box, (count, 1)),
                np.full(count, 0.5),
            )
    assert path.read_text().startswith("2,4,1.50,2.00,10.00,20.00,0.5,-1,-1,-1\n")
    expected = [(100_000, 4), (100_000, 5), (300_000, 6), (300_000, 5), (300_000, 4)]
    assert read(path)["objects"] == [(*row, "person", box, 0.5, {}) for row in expected]


def test_tracks_cannot_be_written_to_a_folder(tmp_path):
    with pytest.raises(InputError, match="cannot write tracks"):
        TrackWriter(tmp_path)
