import os
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import av
import numpy as np
import pytest
from live_parts import LATENESS, STEP, number_of, numbered, numbered_clip, take_frames
from scenewatch.engine.errors import InputError
from scenewatch.engine.sources.audio_decoding import read_blocks
from scenewatch.engine.sources.decoding import Video
from scenewatch.engine.sources.live.capture import Capture
from scenewatch.engine.sources.live.clocks import SteadyClock
from scenewatch.engine.sources.live.links import Link
from scenewatch.engine.sources.live.recorder import Recorder
from scenewatch.engine.sources.live.recording import Recording
from scenewatch.extractors.observations import SECOND
from serving import eventually
from sound_media import dial_tone, write

THEN = 1_800_000_000 * SECOND
FORMAT_1 = Path(__file__).with_name("recording-format-1")  # ten numbered frames from THEN


def record(recording, clip, start=THEN):
    """The clip once, at once."""
    with av.open(clip) as container, closing(Recorder(Link(container, SteadyClock()))) as recorder:
        for packet in container.demux():
            if packet.size:
                packet.pts = start + round(packet.pts * packet.time_base * SECOND)
                recorder.add(recording, packet, packet.stream.type == "video")
    return recording


def numbers(recording, start=0, end=2**60):
    return [(time - THEN, number_of(picture)) for time, picture in recording.pictures(start, end)]


@pytest.fixture(scope="module")
def clip(tmp_path_factory):
    return numbered_clip(tmp_path_factory.mktemp("clip") / "clip.mp4", 60)


def test_frames_are_found_by_time_across_segments_and_gaps(tmp_path, clip):
    recording = Recording(tmp_path / "ring", keep=16 * SECOND)
    assert (recording.span(), recording.newest(), recording.picture(THEN)) == (None, None, None)
    record(record(recording, clip), clip, THEN + 20 * SECOND)
    assert len(list(recording.folder.iterdir())) == 6
    assert recording.folder.stat().st_mode & 0o777 == 0o700
    assert recording.span() == (THEN, THEN + 25_900_001)
    assert numbers(recording) == [(start + n * STEP, n) for start in (0, 20 * SECOND) for n in range(60)]
    assert [n for _, n in numbers(recording, THEN + 1_850_000, THEN + 2_200_000)] == [18, 19, 20, 21]
    for number in range(60):
        for time_in_it in (-1, STEP // 2):
            assert number_of(recording.picture(THEN + number * STEP + time_in_it)) == number
    assert [recording.picture(THEN + seconds * SECOND) is None for seconds in (-1, 10, 30)] == [True] * 3
    assert (recording.newest()[0], number_of(recording.newest()[1])) == (THEN + 25_900_000, 59)


def test_a_segment_that_is_cut_anywhere_gives_its_whole_frames(tmp_path, clip):
    recording = record(Recording(tmp_path / "ring"), numbered_clip(tmp_path / "a.mp4", 12, bf="0"))
    (path,) = recording.folder.iterdir()
    whole, counts = path.read_bytes(), []
    for length in range(0, len(whole), 13):
        path.write_bytes(whole[:length])
        found = numbers(recording)
        assert found == [(n * STEP, n) for n in range(len(found))]
        counts.append(len(found))
    assert counts == sorted(counts) and (counts[0], counts[-1]) == (0, 12)


def test_the_ring_keeps_to_its_size_and_age(tmp_path, clip):
    recording = Recording(tmp_path / "ring", most_bytes=120_000)
    for number in range(30):
        record(recording, clip, THEN + number * 6 * SECOND)
        assert sum(path.stat().st_size for path in recording.folder.iterdir()) <= 120_000
    first, end = recording.span()
    assert THEN < first < end - 6 * SECOND
    *old, new = sorted(recording.folder.iterdir())
    for path in old:
        os.utime(path, (time.time() - 601,) * 2)
    recording.trim()
    assert list(recording.folder.iterdir()) == [new]


def test_an_export_is_an_ordinary_file_with_its_sound(tmp_path):
    clip = write(tmp_path / "a.mp4", {0: dial_tone(6)}, "aac", pictures=[numbered(n) for n in range(60)])
    recording = record(Recording(tmp_path / "ring", keep=SECOND), clip)
    origin = recording.export(THEN + 3 * SECOND, THEN + 5_500_000, tmp_path / "part.nut")
    video = Video(tmp_path / "part.nut")
    found = [(origin + frame.time - THEN, number_of(frame.picture())) for frame in video.frames(video.first)]
    assert {(n * STEP, n) for n in range(30, 55)} <= set(found) <= {(n * STEP, n) for n in range(60)}
    samples = np.hstack([block.channels for block in read_blocks(tmp_path / "part.nut", 0)])
    whole = np.hstack([block.channels for block in read_blocks(clip, origin - THEN)])
    assert np.abs(samples[:, 9000:120_000] - whole[:, 9000:120_000]).max() < 0.05
    assert recording.export(THEN + 60 * SECOND, THEN + 70 * SECOND, tmp_path / "none.nut") is None


def test_a_recording_that_is_asked_for_late_begins_with_what_is_still_unread(tmp_path, clip):
    with closing(Capture(str(clip), LATENESS, loop=True)) as camera:
        camera.connect()
        eventually(lambda: len(camera.video.parcels) > 2)
        camera.record(recording := Recording(tmp_path / "ring"))
        take_frames(camera.frames(None), 7)
    assert [number for _, number in numbers(recording)][:6] == list(range(6))


def test_a_folder_that_cannot_be_written_does_not_stop_the_camera(tmp_path, clip, caplog):
    (tmp_path / "ring").touch()
    with closing(Capture(str(clip), LATENESS, loop=True)) as camera:
        camera.record(Recording(tmp_path / "ring"))
        take_frames(camera.frames(None), 7)
        assert camera.state().reconnections == 0
    assert caplog.text.count("cannot record") == 1


WRITER = """
import sys, time
from pathlib import Path
from scenewatch.engine.sources.live.capture import Capture
from scenewatch.engine.sources.live.recording import Recording

camera = Capture(sys.argv[1], 0, loop=True)
camera.record(Recording(Path(sys.argv[2])))
camera.connect()
time.sleep(600)
"""


def test_another_process_reads_it_while_it_grows_and_after_its_writer_is_killed(tmp_path, clip):
    recording = Recording(tmp_path / "ring")
    with subprocess.Popen([sys.executable, "-c", WRITER, clip, recording.folder]) as writer:
        try:
            eventually(lambda: len(numbers(recording)) >= 15)
        finally:
            writer.kill()
    assert [number for _, number in numbers(recording)][:10] == list(range(10))


def test_format_1_is_read_and_a_newer_one_refused(tmp_path):
    assert numbers(Recording(FORMAT_1)) == [(n * STEP, n) for n in range(10)]
    with av.open(tmp_path / f"{THEN}.nut", "w") as newer, av.open(next(FORMAT_1.iterdir())) as older:
        newer.metadata["scenewatch"] = "2"
        newer.add_stream_from_template(older.streams[0])
        newer.mux(next(older.demux()))
    with pytest.raises(InputError, match="has format 2; this version of scenewatch reads format 1"):
        Recording(tmp_path).newest()
