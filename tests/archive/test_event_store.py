"""The event store: what it keeps, how it is paged and counted, and how it is bounded."""

import csv
import io
import math
import random
import resource
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from scenewatch.engine import Result
from scenewatch.engine.archive.event_store import EventStore
from scenewatch.engine.archive.selection import Selection
from scenewatch.engine.archive.tables import csv_lines, series
from scenewatch.engine.errors import InputError, NotFound, Unavailable
from scenewatch.matcher.evidence import Evidence

DAY = 86_400
FORMAT_1 = Path(__file__).with_name("events-format-1.sqlite")


class Clock:
    time = 1_800_000_000.0

    def __call__(self):
        return self.time


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def events(tmp_path, clock):
    with closing(EventStore(tmp_path / "events.sqlite", clock)) as store:
        yield store


def result(start, query="Cars", sources=("gate",), rows=None, **more):
    rows = [{"cars": 1}] if rows is None else rows
    return Result(f"{query} {sources} {start}", query, sources, start, start + 1, 0.5, rows, **more)


def starts(found):
    return [stored.result.start for stored in found]


def test_a_result_comes_back_as_it_went_in(events, clock):
    evidence = Evidence([{"key": 1 << 55, "kind": "Object", "label": "car"}], sizes={"gate": (4, 3)})
    rows = [{"né": "a\0'\ud800", "big": 10**30, "list": [1.5, None, {"a": True}]}]
    given = result(0.1, rows=rows, incomplete=True, shed=True, files=("a.jpg",), evidence=evidence)
    events.add([given])
    stored = events.get(given.id)
    assert (stored.result, stored.result.evidence, stored.arrived) == (given, evidence, clock.time)
    for unknown in ("nothing", "' OR 1=1 --", "\ud800"):
        with pytest.raises(NotFound):
            events.get(unknown)


def test_a_repeated_result_is_stored_once(events):
    assert events.add([result(0), result(1), result(0)]) == 2
    assert events.add([replace(result(1), rows=[]), result(2)]) == 1
    assert [(each.cursor, each.result.rows) for each in events.after("Cars")] == [
        (n, [{"cars": 1}]) for n in (1, 2, 3)
    ]
    assert events.counts() == {"Cars": 3}


def test_cursors_are_never_used_again(tmp_path):
    with closing(EventStore(tmp_path / "events")) as events:
        events.add([result(0), result(1)])
        events.remove("Cars")
    with closing(EventStore(tmp_path / "events")) as events:
        assert (events.newest(), events.counts()) == (2, {})
        events.add([result(0)])
        assert [each.cursor for each in events.after(None)] == [events.newest("Cars")] == [3]
        assert events.after(None, 10**30) == []


def test_what_was_added_outlasts_a_kill(tmp_path):
    script = """if True:
        import itertools, pathlib, sys
        from scenewatch.engine import Result
        from scenewatch.engine.archive.event_store import EventStore
        events = EventStore(pathlib.Path(sys.argv[1]))
        for n in itertools.count(0, 7):
            events.add([Result(str(k), "Q", ("s",), k, k + 1, 1, []) for k in range(n, n + 7)])
            print(n + 7, flush=True)
    """
    with subprocess.Popen([sys.executable, "-c", script, tmp_path / "e"], stdout=subprocess.PIPE) as writer:
        promised = [int(writer.stdout.readline()) for _ in range(20)][-1]
        writer.kill()
    with closing(EventStore(tmp_path / "e")) as events:
        found = starts(events.every(Selection()))
    assert found == list(range(len(found))) and len(found) >= promised and len(found) % 7 == 0


def test_a_full_disk_refuses_results_and_loses_none(tmp_path):
    with closing(EventStore(tmp_path / "e")) as events:
        events.add([result(0)])
        many, limits = [result(n) for n in range(5000)], resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (300_000, limits[1]))
        try:
            with pytest.raises(Unavailable, match="cannot use the event store"):
                events.add(many)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        assert (events.counts(), events.newest()) == ({"Cars": 1}, 1)
        assert events.add(many) == 4999


def test_a_reader_waits_for_its_own_query(events):
    heard = []
    stop = events.listen(lambda: heard.append(events.newest()))
    assert events.after("Cars", wait=0.01) == []
    with ThreadPoolExecutor() as pool:
        cars, never = (pool.submit(events.after, name, wait=600) for name in ("Cars", "Never"))
        events.add([result(0, "Other")])
        stop()
        events.add([result(5)])
        assert starts(cars.result(60)) == [5] and heard == [1]
        assert not never.done()
        events.close()
        assert isinstance(never.exception(60), Unavailable) or never.result() == []
    with pytest.raises(Unavailable):
        events.add([result(6)])


@pytest.mark.parametrize("seed", range(5))
def test_lists_and_timelines_agree_with_plain_filtering(events, clock, seed):
    chance = random.Random(seed)
    for _ in range(30):
        clock.time += chance.choice([0, 1, 40, -5])
        sources = chance.choice([("a",), ("b",), ("a", "b")])
        events.add(result(chance.randrange(-40, 200) / 4, chance.choice("PQR"), sources) for _ in range(5))
    everything = events.after(None)
    for _ in range(40):
        which = Selection(*(chance.choice([None, None, *names]) for names in ("PQX", "abx")))
        which = replace(which, clock=chance.choice(["window", "arrival"]))
        since, until = sorted(which.time_of(each) for each in chance.sample(everything, 2))
        which = replace(which, since=chance.choice([None, since]), until=chance.choice([None, until]))
        wanted = [
            each
            for each in sorted(everything, key=which.time_of)
            if which.query in (None, each.result.query)
            and which.source in (None, *each.result.sources)
            and which.bounds[0] <= which.time_of(each) < which.bounds[1]
        ]
        assert list(events.every(which)) == wanted
        paged = events.latest(which, 7)
        while paged and (page := events.latest(which, 7, paged[-1].cursor)):
            paged += page
        assert paged == wanted[::-1]

        line, counts = events.timeline(which, 12), {}
        for each in wanted:
            own = counts.setdefault(each.result.query, [0] * len(line["counts"][each.result.query]))
            own[int((which.time_of(each) - line["start"]) // line["step"])] += 1
        assert line["counts"] == counts and all(len(own) <= 12 for own in counts.values())


def test_any_range_has_a_timeline(events):
    events.add([result(-3), result(1.8e9)])
    assert sum(events.timeline(Selection(since=-math.inf, until=1e308), 1)["counts"]["Cars"]) == 2
    assert events.timeline(Selection(since=5, until=2))["counts"] == {}
    with pytest.raises(InputError):
        Selection(since=math.nan)


def test_age_goes_by_arrival_and_not_by_the_window(events, clock):
    events.add([result(clock.time + 99 * DAY)])
    clock.time += 2 * DAY
    events.add([result(0)])
    assert events.trim(1, 1e9) == 1
    assert starts(events.after(None)) == [0]


def test_a_noisy_query_gives_up_its_oldest_and_the_disk_is_freed(events, tmp_path):
    events.add([result(0, "Rare")])
    events.add(result(n, rows=[{"text": "x" * 500}]) for n in range(6000))
    assert events.size > 4e6
    deleted = events.trim(1, 1e6)
    assert 0.8e6 < sum(file.stat().st_size for file in tmp_path.iterdir()) < 1.05e6
    assert starts(events.after("Cars", limit=6000)) == list(range(deleted, 6000))
    assert events.counts() == {"Cars": 6000 - deleted, "Rare": 1}


def test_charts_split_numbers_by_texts_and_sources(events):
    rows = [{"way": "in", "people": 2, "p.id": 7, "busy": True}, {"way": "out", "people": None}]
    events.add([result(0, rows=rows), result(9, rows=rows), result(4, sources=("yard",), rows=rows)])
    assert series(events, Selection(source="gate")) == {
        "series": [{"query": "Cars", "column": "people", "group": {"way": "in"}, "points": [[0, 2], [9, 2]]}],
        "truncated": False,
    }
    newest = series(events, Selection(), limit=2)
    assert newest["truncated"]
    assert [(each["group"]["source"], each["points"]) for each in newest["series"]] == [
        ("gate", [[9, 2]]),
        ("yard", [[4, 2]]),
    ]


def test_an_export_has_every_column_and_no_formula(events):
    events.add([result(0, rows=[]), result(1, rows=[{"=a": " =1+1", "n": -1}])])
    events.add([result(2, "Other", ("@b",), [{"said": "one\r=two"}])])
    heading, *lines = csv.reader(io.StringIO("".join(csv_lines(events, Selection())), newline=""))
    assert heading[6:] == ["'=a", "n", "said", "files", "shed", "window_start_time", "window_end_time"]
    assert [[line[1], *line[6:9]] for line in lines] == [
        ["gate", "", "", ""],
        ["gate", "' =1+1", "-1", ""],
        ["'@b", "", "", "one\r=two"],
    ]


def test_format_1_still_opens(tmp_path):
    with closing(EventStore(shutil.copy(FORMAT_1, tmp_path / "e"))) as events:
        [stored] = events.latest(Selection("Arrival", "gate"))
        assert (stored.cursor, stored.result.rows) == (1, [{"c.id": 7}])
        assert events.get(stored.result.id).result.evidence.nodes[0]["label"] == "car"
        assert events.add([result(0)]) == 1


@pytest.mark.parametrize(
    ("change", "message"),
    [("PRAGMA user_version = 2", "has format 2"), ("PRAGMA application_id = 0", "not an event store")],
)
def test_other_files_are_refused_untouched(tmp_path, change, message):
    path = shutil.copy(FORMAT_1, tmp_path / "e")
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(change)
    before = path.read_bytes()
    with pytest.raises(InputError, match=message):
        EventStore(path)
    assert path.read_bytes() == before
    path.write_text("no database" * 20)
    with pytest.raises(InputError, match="cannot open the event store"):
        EventStore(path)
