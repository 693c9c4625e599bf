from datetime import UTC, datetime

import pytest
from file_sources import S, read_every_way
from scenewatch.engine.errors import InputError
from scenewatch.engine.sources.sensor import SensorSource

CLEAN = "time,Air Temp,open,note\n0,21.5,true,\n2,1200,false,007\n2,-3,,é\n5,,TRUE,ok\n"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "door.csv"


def opened(path, size=2000):
    return SensorSource(path, timezone="Europe/Dublin", batch_frames=size)


def read(path, text):
    path.write_bytes(text.encode() if isinstance(text, str) else text)
    return read_every_way(lambda size: opened(path, size))


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " , "),
        "sep=;\n" + CLEAN.replace(",", ";").replace(".", ",").replace("1200", "1.200"),
        "Readings over time,,,\n\n" + CLEAN.replace("\n", ",,\n,,,\n"),
        CLEAN.replace("1200", '"1,200"').replace("5,,", "5,N/A,"),
        CLEAN.replace("note\n", "note\ns,m/s2,,-\n").replace("5,,", "5,#DIV/0!,"),
        CLEAN.replace("21.5", "21.5 °C").replace("-3", "\u22123°"),
        CLEAN.replace("5,,", '\ufeff"time",Air Temp,open,note\n5,,'),
        CLEAN.replace("5,,", "time,Air Temp,open,note\n5,,").rstrip(),
    ],
)
def test_rows_as_people_save_them(path, text):
    whole = read(path, text)
    expected = [
        (0, 2 * S, {"time": 0, "Air Temp": 21.5, "open": True, "note": None}),
        (2 * S, 5 * S, {"time": 2, "Air Temp": 1200, "open": False, "note": "007"}),
        (2 * S, 5 * S, {"time": 2, "Air Temp": -3, "open": None, "note": "é"}),
        (5 * S, 8 * S, {"time": 5, "Air Temp": None, "open": True, "note": "ok"}),
    ]
    assert repr(whole["readings"]) == repr(expected)  # which tells 1 from 1.0 and True
    assert (whole["times"], whole["end"], whole["error"]) == ([], 8 * S, None)
    source = opened(path)
    assert source.contents().columns == {"time", "Air Temp", "open", "note"}
    assert (source.has_frames, source.start) == (False, None)


def test_a_column_shows_its_own_decimal_mark(path):
    whole = read(path, 'time,doors,level\n0,"1,2",1.125\n1,3,2.5\n')
    assert [columns["level"] for *_, columns in whole["readings"]] == [1.125, 2.5]


def test_a_cell_may_span_lines(path):
    whole = read(path, 'Time,note\n0,"a\nb"\n1,c\nlater,d\n')
    assert [columns["note"] for *_, columns in whole["readings"]] == ["a\nb", "c"]
    assert "line 5" in whole["error"]


@pytest.mark.parametrize(
    "times",
    [
        ("1777671000", "1778707800"),
        ("2026-05-01 22:30:00", "2026-05-13T21:30Z"),
        ("2026/5/1 22:30", "2026/5/13 22:30"),
        ("01/05/2026 22:30", "13/05/2026 22:30"),
        ("5/1/26 10:30 PM", "5/13/26 10:30 PM"),
        ("01.05.2026 22:30", "13.05.2026 22:30"),
        ("1 May 2026 22:30", "Wed 13-May-2026 21:30:00 GMT"),
    ],
)
def test_dates(path, times):
    whole = read(path, "time\n" + "\n".join(times))
    assert [start for start, *_ in whole["readings"]] == [0, 12 * 86400 * S]
    assert opened(path).start == datetime(2026, 5, 1, 21, 30, tzinfo=UTC)


@pytest.mark.parametrize(
    ("times", "minutes"),
    [
        (["2026-03-29 00:50", "2026-03-29 02:10"], [0, 20]),
        ([f"2026-10-25 {clock}" for clock in ("01:50", "01:10", "01:55", "02:00")], [0, 20, 65, 70]),
        ([f"2026-10-25 0{hour}:00" for hour in "0112"], [0, 60, 120, 180]),
        ([f"2026-10-25 0{hour}:00" for hour in "00111122"], [0, 0, 60, 60, 120, 120, 180, 180]),
        ([f"2026-10-24 0{hour}:00" for hour in "0112"], [0, 60, 60, 120]),
        ([f"2026-10-25 {clock}" for clock in ("00:59", "01:00", "01:00", "01:01")], [0, 1, 1, 2]),
        (["00:00:00", "01:30:00"], [0, 90]),
    ],
)
def test_clock_changes_and_elapsed_times(path, times, minutes):
    whole = read(path, "time\n" + "\n".join(times))
    assert [start / 60 / S for start, *_ in whole["readings"]] == minutes


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("Timestamp,a\n0,1\n1500,1", [0, 1500]),
        ("Time (ms),a\n0,1\n1500,1", [0, 1.5]),
        ("time,a\nms,V\n200000000,1\n200001500,1", [200_000, 200_001.5]),
        ("time [ms],a\n1777671000000,1\n1777671001500,1", [0, 1.5]),
        ("time (min),a\n0,1\n1.5,1", [0, 90]),
        ("time (s),a\n46143.9375,1", [46143.9375]),
        ("Timestamp,today\ntime,a\n0,1\n3,1", [0, 3]),
        ("timestamp,time\n9,0\n7,2", [0, 2]),
        ("Date;Time;a\n12/05/2026;09:00;1\n13/05/2026;09:00;1", [0, 86400]),
        ("Date/Time,a\n2026-05-01 23:59,1\n2026-05-02 00:01,1", [0, 120]),
    ],
)
def test_the_column_of_times_as_loggers_name_it(path, text, seconds):
    assert [start / S for start, *_ in read(path, text)["readings"]] == seconds


def test_percentages_are_fractions_as_in_queries(path):
    whole = read(path, "time;wet\n0;35%\n1;7,1 %\n2;12B\n")
    assert [columns["wet"] for *_, columns in whole["readings"]] == [0.35, 0.071, "12B"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "empty"),
        ("time,a\n", "no rows"),
        ("when,a\n1,2\n", "no row names a `time` column"),
        ("time,a,A\n1,2,3\n", "line 1: there are two columns named 'a'"),
        ("time,a\n01/02/2026,1\n01/03/2026,2\n", "line 2: .*day or month first"),
        ("time,a\n12:30,1\n", "line 2: '12:30' is not a time"),
        ("time,a\nMay 1 22:30,1\n", "not a time"),
        ("time,a\n2026-05-01 22:30 IST,1\n", "not a time"),
        ("time,a\n46143,1\n46143.04167,2\n", "'46143.04167' may be seconds or a spreadsheet's day number"),
        ("time,a\n2026-03-29 01:30,1\n", "the clocks skip 2026-03-29 01:30:00 in Europe/Dublin"),
        ("time (days),a\n1,1\n", "'days' is no unit of time"),
        pytest.param("time," + ",".join(map(str, range(2000))), "more than 2,000 columns", id="wide"),
        ("time;a\n0;1.234\n", "line 2: '1.234' may have decimals or thousands"),
        ("time,a\n0,1\n".encode("utf-16"), "line 1: .*UTF-8"),
    ],
)
def test_refused_on_opening(path, text, reason):
    with pytest.raises(InputError, match=reason):
        read(path, text)


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        (b"0.5,1", "goes back"),
        (b",1", "no time"),
        (b"2,21,5", "3 cells"),
        (b'2,"a', "quotes"),
        (b"2,\xe9", "UTF-8"),
    ],
)
def test_what_comes_before_a_bad_row_is_given(path, row, reason):
    whole = read(path, b"time,a\n0,1\n1,2\n" + row + b"\n3,4\n")
    assert [(start, end) for start, end, _ in whole["readings"]] == [(0, S), (S, 2 * S)]
    assert whole["error"].startswith(f"{path}, line 4: ")
    assert reason in whole["error"]
