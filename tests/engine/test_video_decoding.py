import logging
import wave

import av
import numpy as np
import pytest
from footage import NO_OBJECTS, RED, TOLERANCES, Blocks, drawn, plain, read, sightings, times, write_video
from scenewatch.engine.errors import InputError, RunError
from scenewatch.engine.sources.video import NoVideo, VideoSource
from scenewatch.engine.vidwin.needs import Needs
from scenewatch.extractors.observations import SECOND

TENTH = SECOND // 10
FORMATS = [
    ("mp4", "libx264"),
    ("mkv", "libx264"),
    ("ts", "libx264"),
    ("flv", "libx264"),
    ("avi", "libx264"),
    ("avi", "mpeg4"),
    ("h264", "libx264"),
]


def rolling(count, noise=0):
    """Frame n has a block at x = 2n."""
    grain = np.random.default_rng(0)
    for number in range(count):
        yield drawn((2 * number, 100, 40, 30, RED)) | grain.integers(0, noise + 1, (240, 320, 1), np.uint8)


def number_of(picture):
    return round((Blocks()(picture).box[0, ::2].mean() - 20.5) / 2)


def video(path):
    return VideoSource(path, **TOLERANCES)


@pytest.mark.parametrize(("suffix", "codec"), FORMATS)
def test_times_pictures_and_resuming_in_every_container(tmp_path, suffix, codec, caplog):
    source = video(write_video(tmp_path / f"a.{suffix}", rolling(100), codec=codec))
    position = source.beginning()
    reading = source.read(position, NO_OBJECTS)
    first = next(reading)
    reading.close()
    batches = [first, *source.read(position, NO_OBJECTS)]
    assert times(batches) == [number * TENTH for number in range(100)]
    assert batches[-1].end == 10 * SECOND
    assert not any(batch.outages for batch in batches) and not caplog.records
    for number in (0, 1, 13, 95, 99, 42, 9):
        assert number_of(source.picture(number * TENTH + TENTH // 2)) == number
    assert [(time, number_of(p)) for time, p in source.pictures(25 * TENTH + 1, 27 * TENTH)] == [
        (25 * TENTH, 25),
        (26 * TENTH, 26),
    ]


@pytest.mark.parametrize("suffix", ["mp4", "mkv", "ts"])
def test_a_varying_rate_and_a_late_start(tmp_path, suffix):
    stamps = [5000, 5040, 5100, 5900, 5930, 9000, 9200]
    batches = read(video(write_video(tmp_path / f"a.{suffix}", rolling(7), stamps=stamps)), NO_OBJECTS)
    assert times(batches) == [(stamp - 5000) * 1000 for stamp in stamps]
    assert batches[-1].end == 4_400_000
    assert not any(batch.outages for batch in batches)


def test_joined_recordings_whose_clock_starts_again(tmp_path):
    part = write_video(tmp_path / "part.ts", rolling(50)).read_bytes()
    (tmp_path / "joined.ts").write_bytes(part * 2)
    source = video(tmp_path / "joined.ts")
    assert times(read(source, NO_OBJECTS)) == [number * TENTH for number in range(100)]
    assert number_of(source.picture(72 * TENTH)) == 22


@pytest.mark.parametrize(
    ("rotation", "size", "box"),
    [
        (-90, (240, 320), (199, 10, 220, 51)),
        (90, (240, 320), (20, 269, 41, 310)),
        (180, (320, 240), (269, 199, 310, 220)),
    ],
)
def test_rotation(tmp_path, rotation, size, box):
    source = Blocks().video(
        write_video(tmp_path / "a.mp4", [drawn((10, 20, 40, 20, RED))] * 3, rotation=rotation)
    )
    assert source.size == size == source.picture(0).shape[1::-1]
    assert sightings(read(source))[0][3] == pytest.approx(box, abs=2)


def test_a_change_of_resolution_keeps_the_first_size(tmp_path):
    small = write_video(tmp_path / "small.ts", [drawn((40, 40, 40, 40, RED))] * 10)
    large = write_video(tmp_path / "large.ts", [drawn((80, 80, 80, 80, RED), size=(640, 480))] * 10)
    (tmp_path / "both.ts").write_bytes(small.read_bytes() + large.read_bytes())
    rows = sightings(read(Blocks().video(tmp_path / "both.ts")))
    assert {row[1] for row in rows} == {1}
    assert rows[-1][0] > SECOND and rows[-1][3] == pytest.approx(rows[0][3], abs=2)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("missing.mp4", None, "No such file"),
        ("empty.mp4", b"", "empty"),
        ("text.mp4", b"not a video\n" * 100, "not a media file"),
        ("notes.nfo", b"not a video\n" * 1000, "not a media file"),
        ("noise.bin", np.random.default_rng(1).bytes(64_000), "not a media file"),
    ],
)
def test_files_that_are_no_video(tmp_path, name, content, message):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=f"{name}: .*{message}"):
        video(tmp_path / name)


def test_sound_alone_is_told_apart(tmp_path):
    with wave.open(str(tmp_path / "a.wav"), "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(bytes(16000))
    with pytest.raises(NoVideo):
        video(tmp_path / "a.wav")


def test_a_name_with_a_colon_is_a_file(tmp_path, monkeypatch):
    write_video(tmp_path / "gate:12.mp4", rolling(3))
    monkeypatch.chdir(tmp_path)
    assert len(times(read(video("gate:12.mp4"), NO_OBJECTS))) == 3


@pytest.mark.parametrize(
    ("suffix", "options"), [("mp4", {"movflags": "faststart"}), ("mkv", {}), ("avi", {}), ("flv", {})]
)
def test_a_file_cut_short_gives_what_it_has_and_then_fails(tmp_path, suffix, options):
    path = write_video(tmp_path / f"a.{suffix}", rolling(100, noise=15), **options)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 6 // 10])
    source, batches = video(path), []
    position = source.beginning()
    with pytest.raises(RunError, match=r"breaks off at [56]\.\d\d s .*cut short"):
        batches.extend(source.read(position, NO_OBJECTS))
    assert times(batches)[:50] == [number * TENTH for number in range(50)]


@pytest.mark.parametrize("suffix", ["mp4", "mkv", "ts"])
def test_a_damaged_stretch_is_an_outage(tmp_path, suffix, caplog):
    path = write_video(tmp_path / f"a.{suffix}", rolling(120, noise=15))
    with av.open(path) as container:
        places = [packet.pos for packet in container.demux(video=0)]
    data = bytearray(path.read_bytes())
    data[places[43] : places[70] - 100] = bytes(places[70] - 100 - places[43])
    path.write_bytes(data)
    source = Blocks().video(path)
    with caplog.at_level(logging.WARNING, "scenewatch"):
        batches = read(source)
    start, end = max((outage for batch in batches for outage in batch.outages), key=lambda o: o[1] - o[0])
    assert 4 * SECOND <= start <= 4.6 * SECOND and 6.9 * SECOND <= end <= 8 * SECOND
    assert f"from {start / SECOND:.2f} s to {end / SECOND:.2f} s" in caplog.text
    assert times(batches)[-30:] == [number * TENTH for number in range(90, 120)]
    rows = sightings(batches)
    assert rows[0][1] not in {row[1] for row in rows if row[0] >= end}  # nobody knows that it is the same car

    for skipped in range(1, len(batches)):
        position = source.beginning()
        reading = source.read(position, Needs())
        for _ in range(skipped):
            next(reading)
        reading.close()
        assert plain(source.read(position, Needs())) == plain(batches[skipped:])


def test_one_wild_timestamp_moves_nothing(tmp_path):
    clean = write_video(tmp_path / "clean.mkv", rolling(30), codec="mpeg4")
    with av.open(clean) as source, av.open(tmp_path / "wild.mkv", "w") as target:
        stream = target.add_stream_from_template(source.streams.video[0])
        for number, packet in zip(range(30), source.demux(), strict=False):
            packet.pts += 3_600_000 * (number == 15)
            packet.stream = stream
            target.mux(packet)
    source = video(tmp_path / "wild.mkv")
    batch = next(source.read(source.beginning(), NO_OBJECTS))
    assert batch.times.tolist() == [number * TENTH for number in range(30)]
