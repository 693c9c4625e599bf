"""`since` and `until`, and what is said of the time and the content that are missing."""

import random
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from little_scenes import rectangle, thing, write
from pasts import COUNT, DOOR, MAY_DAY, STANDING, asked, files_of, minute, record, scene_of, values
from scenewatch import engine
from scenewatch.engine.errors import InputError
from scenewatch.engine.history.moments import Calendar
from scenewatch.engine.history.replay import relabelled
from scenewatch.engine.history.store import History
from scenewatch.engine.sources.source import EPOCH
from scenewatch.extractors.observations import SECOND
from scenewatch.grammar.errors import QueryError
from scenewatch.matcher.table import objects

EVENING = datetime(2026, 5, 13, 21, 30, tzinfo=UTC)  # 22:30 in Dublin
DUBLIN = Calendar(EPOCH, "Europe/Dublin")


@pytest.mark.parametrize(
    "spelling",
    [
        *("2026-05-13 22:30", "2026-05-13T22:30:00", " 2026-05-13 22:30:00.000 ", "2026/05/13 22:30"),
        *("2026-05-13T21:30Z", "2026-05-13 23:30+02:00", "2026-05-13 21:30 UTC", "20260513T2230"),
        *("13/05/2026 22:30", "5/13/2026 10:30 PM", "13.5.2026 22:30", "13.05.26 22:30"),
        *(
            "13 May 2026 22:30",
            "May 13, 2026 10:30pm",
            "Wed, 13 May 2026 21:30:00 GMT",
            "13th May 2026, 22:30",
        ),
        *("1778707800", 1778707800, "-60", EVENING, datetime(2026, 5, 13, 22, 30)),
    ],
    ids=str,
)
def test_a_moment_as_people_spell_it(spelling):
    time = int(EVENING.timestamp()) * SECOND
    assert DUBLIN.time("since", spelling, end=time + 60 * SECOND) == time


@pytest.mark.parametrize(
    ("spelling", "reason"),
    [
        ("03/04/2026 10:00", "may be day or month first"),
        *((each, "neither seconds nor a date") for each in ("22:30", "13 May", "soon", "2026-02-30", "")),
        ("2026-05-13 22:30 IST", "neither seconds nor a date"),
        *((each, "is no time") for each in ("nan", "inf", "1778707800000")),
    ],
)
def test_a_moment_that_is_in_doubt_is_refused(spelling, reason):
    with pytest.raises(InputError, match=f"since: .*{reason}"):
        DUBLIN.time("since", spelling, end=0)


@pytest.mark.parametrize(
    ("day", "clock"),
    [("2026-03-29", ["00:00", "02:00"]), ("2026-10-25", ["00:00", "01:00", "01:00", "02:00"])],
)
def test_a_night_on_which_the_clocks_change(day, clock, tmp_path, store):
    midnight = int(datetime.fromisoformat(f"{day} 00:00Z").timestamp())
    record(range(-70, 190, 10), since=midnight)
    query = "MATCH (p:Person) FROM cam WITHIN WINDOW(1 h) RETURN clock_time(), count(p)"
    scene = scene_of(tmp_path, timezone="Europe/Dublin")
    found = asked(query, store, scene=scene, since=day, until=f"{day} 03:00")
    assert values(found) == [value for hour in clock for value in (hour, 6)]


def test_a_time_that_comes_twice_is_the_first_unless_it_has_an_offset():
    first, second = (DUBLIN.time("since", f"2026-10-25 01:30{offset}", 0) for offset in ("", "+00:00"))
    assert second - first == 3600 * SECOND


def test_a_file_has_dates_only_if_it_has_a_start(tmp_path, store):
    write(tmp_path, [thing(1, "person", (0, 0, 99), (10, 99, 99))])
    engine.index(["cam.jsonl"])
    query = "MATCH (p:Person) FROM cam WITHIN WINDOW(2) RETURN p.end"
    with pytest.raises(InputError, match="needs the recording's `start`"):
        asked(query, store, since="2026-05-01 22:30:06")
    scene = scene_of(tmp_path, {"start": "2026-05-01 22:30:00"}, timezone="Asia/Tokyo")
    assert values(asked(query, store, scene=scene, since="2026-05-01 13:30:06Z")) == [8, 10]


def test_a_range_gives_the_windows_that_the_whole_gives_there(tmp_path, store):
    chance = random.Random(1)
    spans = [(0, 1500), *((t := chance.uniform(0, 1400), t + chance.uniform(5, 400)) for _ in range(12))]
    people = [thing(n, "person", (a, 20, 99 + n), (b, 580, 99 + n)) for n, (a, b) in enumerate(spans)]
    view = {**DOOR, "zones": {"left": rectangle(0, 0, 250, 400)}}
    scene = write(tmp_path, people, seconds=1500, sounds=[("siren", 100, 1300)], **view)
    engine.index(["cam.jsonl"])
    for query in (
        "MATCH (p:Person), (s:Siren) FROM cam WITHIN WINDOW(50) RETURN p, s ORDER BY p.id",
        "MATCH (p)-[i:INSIDE]->(:Zone), (p)-[x:CROSSES]->(:Line) WHERE SEQ(i, x) FROM cam WITHIN WINDOW(50) "
        "RETURN p.id, i.duration, x.start ORDER BY p.id",
    ):
        whole = asked(query, store, scene=scene)
        for since, until in ((250, 650), (700, 950), (1100, 1500)):
            there = [each for each in whole if since <= each["window"]["start"] < until]
            assert there and asked(query, store, scene=scene, since=since, until=until) == there


def counts(results):
    """None for a window that is incomplete."""
    return [None if result.get("incomplete") else result["rows"][0]["people"] for result in results]


def test_a_track_that_gets_its_label_in_a_later_file_keeps_its_start(home, store):
    """Track 7 is a dog for six minutes and then a person. Others, one a minute, are always people."""
    with closing(History()) as history:
        recorder = history.recorder("cam", "log", has_frames=True)
        for number in range(30):
            batch = minute(start := MAY_DAY + 60 * number)
            if number < 16:
                label = objects(["dog" if number < 6 else "person"] * 60)
                batch = replace(batch, objects=replace(batch.objects, track=objects([7] * 60), label=label))
            recorder.add(start // 60, start * SECOND, batch, STANDING)
    query = "MATCH (p:Person) FROM cam WITHIN WINDOW(60) EMIT ONCE RETURN p.start"
    assert [(start - MAY_DAY) / 60 for start in values(asked(query, store))] == [0, *range(16, 30)]
    assert relabelled(files_of(home), {"person"}, 60 * SECOND) == {7}  # all that is held of the whole range


def test_a_window_that_the_range_cuts_is_incomplete(store):
    record(range(4))
    assert counts(asked(COUNT, store, since=MAY_DAY + 30, until=MAY_DAY + 150)) == [None, 1, None]


def test_a_gap_is_told_and_is_no_absence(tmp_path, store, caplog):
    record([0, 1, 4, 5])
    scene = scene_of(tmp_path, timezone="UTC")
    assert counts(asked(COUNT, store, scene=scene)) == [1, 1, None, None, 1, 1]
    assert caplog.messages == [
        "'cam' has no history from 2026-05-01 00:02:00 to 2026-05-01 00:04:00; windows there are incomplete"
    ]
    nobody = "MATCH (d:Line) WHERE NOT EXISTS { (:Person) } FROM cam WITHIN WINDOW(60) RETURN d.name"
    assert asked(nobody, store, scene=scene_of(tmp_path, DOOR)) == []


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-99], lambda data: data[:40] + b"\xff" * 8 + data[48:]]
)
def test_a_damaged_file_is_a_gap_that_is_told(damage, home, store, caplog):
    record(range(15))
    second = files_of(home)[1]
    second.write_bytes(damage(second.read_bytes()))
    assert counts(asked(COUNT, store)) == [1] * 5 + [None] * 5 + [1] * 5
    assert f"cannot read {second}" in caplog.text


def test_a_range_without_history_is_refused_with_what_there_is(tmp_path, store):
    record(range(2))
    scene = scene_of(tmp_path, timezone="UTC")
    with pytest.raises(
        InputError, match=r"only from 2026-05-01 00:00:00 to .*00:02:00 \(its seconds are Unix"
    ):
        asked(COUNT, store, scene=scene, since=0, until=60)
    with pytest.raises(InputError, match="must come before until"):
        asked(COUNT, store, since=MAY_DAY + 9, until=MAY_DAY + 1)
    with pytest.raises(QueryError, match="'can' has no history; did you mean 'cam'"):
        asked(COUNT.replace("cam", "can"), store, None, since=0)


def test_content_that_was_not_recorded_is_told(store, caplog):
    bare = "MATCH (p:Person) WHERE NOT (p)-[:OVERLAP_TOP]-(:Hat) FROM cam WITHIN WINDOW(60) RETURN p.id"
    record(range(2))
    with pytest.raises(InputError, match="did not record hat; it is recorded while a registered query needs"):
        asked(bare, store)
    record(range(2, 4), needs=replace(STANDING, named_labels=frozenset({"hat"})))
    assert values(asked(bare, store)) == [MAY_DAY // 60 + 2, MAY_DAY // 60 + 3]
    assert "'cam' did not record hat from" in caplog.text
