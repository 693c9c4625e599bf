"""What is on the disk: its format, other readers, failures and retention."""

import json
import os
import random
import resource
import shutil
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

import duckdb
import pandas as pd
import pyarrow.parquet as pq
import pytest
from little_scenes import standing, write
from pasts import COUNT, DOOR, MAY_DAY, add, asked, files_of, minutes_kept, record, scene_of, values
from scenewatch import engine
from scenewatch.engine.errors import Conflict, InputError, Unavailable
from scenewatch.engine.history.store import History

HERE = Path(__file__).parent
WRITER = """
import itertools, pasts
recorder = pasts.History().recorder("cam", "log", has_frames=True)
for start in itertools.count(max(pasts.MAY_DAY, 60 * (recorder.saved or 0) - 120), 60):
    pasts.add(recorder, start)
    recorder.flush()
    print((start - pasts.MAY_DAY) // 60 + 1, flush=True)
"""


@pytest.fixture
def format_1(home):
    """The files in it are never to be made again."""
    return shutil.copytree(HERE / "history-format-1", home / "history")


def test_a_store_of_format_1_opens_whole(format_1, tmp_path, store):
    kept = [(each.name, each.live, each.ranges, each.size, each.content) for each in History().sources()]
    spans = [((MAY_DAY + a) * 10**6, (MAY_DAY + b) * 10**6) for a, b in ((-60, 60), (120, 240))]
    assert kept == [
        ("boiler", False, [(0, 30_000_000)], None, ["as given"]),
        ("cam", True, spans, (600, 400), ["objects", "color"]),
        ("hall/1 ü", False, [(0, 4_000_000)], None, ["as given"]),
    ]
    crossings = "MATCH (p:Person)-[x:CROSSES]->(:Line) FROM cam WITHIN WINDOW(60) RETURN x.start"
    found = asked(crossings, store, scene=scene_of(tmp_path, DOOR))
    assert values(found) == [MAY_DAY + second for second in (-30, 30, 150, 210)]
    assert [result.get("shed", False) for result in found] == [False, False, True, False]
    outages = "MATCH (o:Outage) WHERE o.ended FROM cam WITHIN WINDOW(60) RETURN o.duration"
    assert values(asked(outages, store)) == [60, 10]

    def once(name, pattern, items):
        query = f"MATCH {pattern} FROM cam WITHIN WINDOW(1 h) RETURN {items}"
        return values(asked(query, store, {"cam": name}))

    items = "c.id, c.color, c.plate, c.confidence, c.bounding_box, clock_time()"
    assert once("hall/1 ü", "(c:Car)", items) == ["a", "red", "X 1", 0.75, [10.25, 20, 90, 70], "22:30"]
    assert once("hall/1 ü", "(s:Siren)", "s.start, s.end, s.decibel") == [1, 3, 97]
    assert once("hall/1 ü", "(s:Speech)", "s.text") == ["help"]
    assert once("boiler", "(r:Reading)", "r.heat, r.door ORDER BY r.start") == [
        20.5,
        "shut",
        31,
        "open",
        19,
        "shut",
    ]


def test_a_recording_goes_on_in_a_store_of_format_1(format_1, home):
    record([3, 4])
    assert minutes_kept() == [[-1, 1], [2, 5]]
    old, *_, new = files_of(home)
    assert pq.read_schema(new) == pq.read_schema(old)


def test_pandas_and_duckdb_read_the_files_as_they_are(format_1):
    record([5])  # which leaves a lock
    (format_1 / "source=cam" / ".writing").write_text("what a kill left")
    rows = pd.read_parquet(format_1)
    sightings = {"cam": 290, "hall/1 ü": 4}
    assert rows[rows.kind == "object"].groupby("source", observed=True).size().to_dict() == sightings
    sql = f"SELECT source, count(*) FROM '{format_1}/*/*/*.parquet' WHERE kind = 'object' GROUP BY source"
    assert dict(duckdb.sql(sql).fetchall()) == sightings


def test_a_newer_format_is_refused_and_left_alone(home, store):
    record([0])
    table = pq.read_table(path := files_of(home)[0], partitioning=None)
    pq.write_table(table.replace_schema_metadata({"scenewatch": json.dumps({"format": 2})}), path)
    with pytest.raises(InputError, match="format 2, and this scenewatch reads format 1"):
        asked(COUNT, store)
    with closing(History(keep_gb=0)) as history:
        history.prune()
    assert path.exists()


@pytest.mark.parametrize("place", [0, -1])
def test_a_newer_format_hides_no_other_source(place, home, caplog):
    record([0, 20])
    table = pq.read_table(path := files_of(home)[place], partitioning=None)
    pq.write_table(table.replace_schema_metadata({"scenewatch": json.dumps({"format": 2})}), path)
    record([7], "door")
    assert [each.name for each in History().sources()] == ["door"]
    assert f"{path} is history of format 2" in caplog.text


@pytest.mark.parametrize("name", ["../up", "a=b%2F", ".", "カメラ" * 40, "Cam"])
def test_any_name_has_a_folder_of_its_own(name, home):
    record([0])
    record([7], name)
    assert History().names() == sorted(["cam", name])
    assert (minutes_kept(), minutes_kept(name)) == ([[0, 1]], [[7, 8]])
    assert len(list(home.glob("history/source=*/day=2026-05-01/*.parquet"))) == 2


def test_kill_9_damages_nothing_and_the_next_writer_carries_on(home, store):
    chance = random.Random(0)
    for _ in range(4):
        with subprocess.Popen([sys.executable, "-c", WRITER], cwd=HERE, stdout=subprocess.PIPE) as writer:
            for _ in range(6):
                saved = int(writer.stdout.readline())
            with pytest.raises(Conflict, match="is being written"):
                History().delete("cam")
            time.sleep(chance.uniform(0, 0.02))
            writer.kill()
            saved = max([saved, *map(int, writer.stdout)])
        ((start, end),) = minutes_kept()
        assert start == 0 and end >= saved
        assert (pd.read_parquet(home / "history").kind == "object").sum() == 60 * end
    assert values(asked(COUNT, store)) == [1] * int(end)


@contextmanager
def full_disk():
    """Writes break off part of the way."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_a_full_disk_damages_nothing_and_loses_nothing_once_there_is_room(home, store):
    with closing(History()) as history:
        recorder = history.recorder("cam", "log", has_frames=True)
        add(recorder, MAY_DAY)
        recorder.flush()
        before = files_of(home)[0].read_bytes()
        with full_disk(), pytest.raises(Unavailable, match="cannot write history"):
            for number in range(1, 6):
                add(recorder, MAY_DAY + 60 * number)
        assert [path.read_bytes() for path in home.glob("history/source=*/**/*.*")] == [before]
        add(recorder, MAY_DAY + 60 * number)
    assert values(asked(COUNT, store)) == [1] * 6


def test_a_clock_that_goes_back_overwrites_nothing(caplog):
    record(range(3))
    with closing(History()) as history:
        recorder = history.recorder("cam", "another log", has_frames=True)
        for start in (30, 90, 150):
            add(recorder, MAY_DAY + start)
    assert minutes_kept() == [[0, 3.5]] and "time has gone back" in caplog.text
    seen = History().observations("cam", MAY_DAY * 10**6, (MAY_DAY + 210) * 10**6).objects
    assert seen.box[:, 0].tolist() == [*range(-5, 595, 10)] * 3 + [*range(295, 595, 10)]


def test_retention_takes_the_oldest_recordings_and_no_indexed_file(tmp_path, home):
    write(tmp_path, [standing(1, "person", 50, 50)])
    engine.index({"file": "cam.jsonl"})
    record(range(-5, 15))
    record(range(10), "yard")
    ages = zip(
        [*files_of(home, "file"), *files_of(home), *files_of(home, "yard")],
        [99, 31, 9, 7, 0, 8, 1],
        strict=True,
    )
    for path, days in ages:
        os.utime(path, (time.time() - days * 86_400,) * 2)

    with closing(History(keep_days=30)) as history:
        history.prune()
    assert (minutes_kept(), minutes_kept("yard")) == ([[0, 15]], [[0, 10]])
    assert not (home / "history" / "source=cam" / "day=2026-04-30").exists()
    with closing(History(keep_gb=3.5 * files_of(home)[0].stat().st_size / 1e9)) as history:
        history.prune()
    assert (minutes_kept(), minutes_kept("yard")) == ([[5, 15]], [[5, 10]])
    assert History().names() == ["cam", "file", "yard"]
