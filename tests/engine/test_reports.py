"""Results for spreadsheets: `--report`, and the dates in CSV."""

import csv
import io
import os
import signal
from datetime import datetime, timedelta

import cv2
import numpy as np
import openpyxl
import pytest
from little_scenes import standing, write
from scenewatch.api.printing import Format, printer
from scenewatch.engine import InputError, Result, RunError, run
from scenewatch.engine.outputs import workbook

CARS = "REGISTER QUERY Cars {} MATCH (c:Car) FROM cam WITHIN WINDOW(5) RETURN c.id AS id, c.start AS since;"


@pytest.fixture
def scene(tmp_path):
    """Five seconds in, the clocks go forward."""
    path = write(tmp_path, [standing(7, "car", 50, 50)], start="2026-03-29 00:59:55")
    path.write_text("timezone: Europe/Dublin\n" + path.read_text())
    return path


def cells(path):
    return {sheet.title: list(sheet.values) for sheet in openpyxl.load_workbook(path)}


def made(*rows, query="Q"):
    for number, row in enumerate(rows):
        yield Result("id", query, ("cam",), number, number + 1, 1, [row])


def test_a_report_has_a_sheet_for_each_query_with_dates_and_pictures(scene, tmp_path, embedded_store):
    query = CARS.format("OUTPUT ANN_IMAGE_BBOX") + "REGISTER QUERY Dogs MATCH (d:Dog) FROM cam RETURN d"
    path = tmp_path / "reports" / "day.xlsx"
    results = list(run(query, scene=scene, store=embedded_store, out=tmp_path / "out", report=path))
    first, second = (f"../out/{result.files[0].rpartition('/')[2]}" for result in results)
    times = [datetime(2026, 3, 29, *time) for time in ((0, 59, 55), (2, 0, 0), (2, 0, 5))]
    assert cells(path) == {
        "Cars": [
            ("from", "to", "source", "id", "since", "note", "files"),
            (times[0], times[1], "cam", 7, 0, None, first),
            (times[1], times[2], "cam", 7, 0, None, second),
        ],
        "Dogs": [("from", "to", "source", "d", "note", "files")],
    }
    sheet = openpyxl.load_workbook(path)["Cars"]
    assert sheet["G2"].hyperlink.target.replace("\\", "/") == first
    assert [(each.anchor._from.row, each.anchor._from.col) for each in sheet._images] == [(1, 6), (2, 6)]
    shown = cv2.imdecode(np.frombuffer(sheet._images[0]._data(), np.uint8), cv2.IMREAD_COLOR)
    whole = cv2.resize(cv2.imread(results[0].files[0]), (320, 180), interpolation=cv2.INTER_AREA)
    assert cv2.absdiff(shown, whole).mean() < 1 < whole.std()


def test_csv_has_the_window_by_the_scenes_clock(scene, embedded_store):
    text = io.StringIO()
    show = printer(Format.CSV, {"Cars": ["id", "since"]}, text)
    for result in run(CARS.format(""), scene=scene, store=embedded_store):
        show(result)
    show(Result("", "Cars", (), 1_790_000_000, 1_790_000_060, 1, [], timezone="Asia/Tokyo"))
    show(Result("", "Cars", (), 0, 5, 1, []))
    rows = csv.DictReader(io.StringIO(text.getvalue()))
    assert [(row["window_start_time"], row["window_end_time"]) for row in rows] == [
        ("2026-03-29 00:59:55", "2026-03-29 02:00:00"),
        ("2026-03-29 02:00:00", "2026-03-29 02:00:05"),
        ("2026-09-21 23:13:20", "2026-09-21 23:14:20"),
        ("", ""),
    ]


def test_text_stays_text(tmp_path):
    texts = ["=1+1", "{=A1}", "007", "http://example.com", "<r><t>a</t></r>", "a & <b>"]
    values = [*texts, True, 1.5, [1, 2], {"label": "car", "id": 3}]
    list(workbook.written(made(*({"=x": each} for each in values)), tmp_path / "r.xlsx", {"Q": ["=x"]}))
    sheet = openpyxl.load_workbook(tmp_path / "r.xlsx")["Q"]
    assert [cell.value for cell in sheet["D"]] == ["=x", *texts, True, 1.5, "[1, 2]", "car 3"]
    assert "".join(cell.data_type for cell in sheet["D"]) == "sssssssbnss"
    assert sheet["B2"].value == timedelta(seconds=1)


def test_every_query_gets_a_sheet_whatever_its_name(tmp_path):
    names = ["History", "a/b", "A_b", "x" * 40, "x" * 41]
    list(workbook.written(made(), tmp_path / "r.xlsx", dict.fromkeys(names, ())))
    assert list(cells(tmp_path / "r.xlsx")) == ["History 2", "a_b", "A_b 2", "x" * 31, "x" * 29 + " 2"]


@pytest.mark.parametrize("error", [RunError, KeyboardInterrupt])
def test_a_run_that_stops_keeps_its_rows_or_else_the_earlier_report(tmp_path, error):
    def stopping(*rows):
        yield from made(*rows)
        raise error

    for rows in ([{"n": 1}], []):
        with pytest.raises(error):
            list(workbook.written(stopping(*rows), tmp_path / "r.xlsx", {"Q": ["n"]}))
        assert [row[3] for row in cells(tmp_path / "r.xlsx")["Q"]] == ["n", 1]
        assert [path.name for path in tmp_path.iterdir()] == ["r.xlsx"]


def test_an_interrupt_while_a_row_is_written_leaves_it_whole(tmp_path):
    class Interrupting(dict):
        def get(self, name):
            os.kill(os.getpid(), signal.SIGUSR1)
            return self[name]

    before = signal.signal(signal.SIGUSR1, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        list(workbook.written(made({"n": 1}, Interrupting(n=2)), tmp_path / "r.xlsx", {"Q": ["n"]}))
    signal.signal(signal.SIGUSR1, before)
    assert [row[3] for row in cells(tmp_path / "r.xlsx")["Q"]] == ["n", 1, 2]


def test_a_file_that_someone_else_saved_is_not_overwritten(tmp_path):
    for number in (1, 2):
        list(workbook.written(made({"n": number}), tmp_path / "r.xlsx", {"Q": ["n"]}))
    edited = openpyxl.load_workbook(tmp_path / "r.xlsx")
    edited.properties.lastModifiedBy = "foreman"
    edited.save(tmp_path / "r.xlsx")
    with pytest.raises(InputError, match="would overwrite"):
        list(workbook.written(made({"n": 3}), tmp_path / "r.xlsx", {"Q": ["n"]}))
    assert cells(tmp_path / "r.xlsx")["Q"][1][3] == 2


def test_a_full_sheet_ends_the_run(tmp_path, monkeypatch):
    monkeypatch.setattr(workbook, "_MOST_ROWS", 3)
    with pytest.raises(RunError, match="more rows than a sheet"):
        list(workbook.written(made({}, {}, {}), tmp_path / "r.xlsx", {"Q": []}))
    assert len(cells(tmp_path / "r.xlsx")["Q"]) == 3


@pytest.mark.parametrize(
    ("name", "reason"), [("r.csv", "end in .xlsx"), ("cam.jsonl/r.xlsx", "cannot write")]
)
def test_a_bad_report_is_refused_before_any_result(scene, tmp_path, name, reason):
    with pytest.raises(InputError, match=reason):
        next(run(CARS.format(""), scene=scene, report=tmp_path / name))
