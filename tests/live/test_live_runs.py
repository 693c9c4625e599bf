"""Live sources and files on the web, as the pipeline reads them."""

import fcntl
import gc
import itertools
import os
import subprocess
import sys
import termios
import threading
import time
from contextlib import closing

import av
import numpy as np
import pytest
from footage import RED, TOLERANCES, Blocks, drawn, sightings, times, write_video
from live_parts import LATENESS, numbered, numbered_clip, send, send_mjpeg, until, web_server
from local_servers import free_port
from publish import publisher
from scenewatch.engine import run
from scenewatch.engine.errors import InputError
from scenewatch.engine.guarded.guard import Guard
from scenewatch.engine.packing import pack, unpack
from scenewatch.engine.scene import Scene, View
from scenewatch.engine.sources.audio import Ears
from scenewatch.engine.sources.live.camera import LiveCamera
from scenewatch.engine.sources.live.capture import Capture
from scenewatch.engine.sources.opening import Opener
from scenewatch.engine.vidwin.needs import Needs
from scenewatch.extractors.observations import SECOND
from sound_media import RATE, dial_tone, episodes, needs, silence, write

NOTHING = Needs(labels=frozenset())


def test_needs_change_without_a_hole_and_a_restart_leaves_an_outage(tmp_path):
    clip = write_video(tmp_path / "a.mp4", [drawn((100, 100, 60, 40, RED))] * 10)

    def camera():
        capture = Capture(str(clip), LATENESS, loop=True)
        return closing(LiveCamera(capture, Ears(None, ()), **TOLERANCES, services=Blocks().services))

    batches = []
    with camera() as source:
        position = source.beginning()
        for wanted in (Needs(), Needs(prompt=True), Needs(attributes=frozenset({"color"}))):
            with closing(source.read(position, wanted)) as reading:
                batches += until(reading, lambda taken: len(taken) > 1 and sightings(taken))
        assert source.state().reconnections == 0
    assert times(batches)[0] == source.begin
    assert set(np.diff(times(batches))) == {SECOND // 10}
    assert [batch.times[0] for batch in batches[1:]] == [batch.end for batch in batches[:-1]]
    assert {(track, label) for _, track, label, *_ in sightings(batches)} == {(1, "car")}

    time.sleep(0.7)
    with camera() as again:
        resumed = until(again.read(unpack(pack(position)), Needs()), sightings)
    assert resumed[0].times[0] == batches[-1].end
    assert resumed[0].outages[0][0] - batches[-1].end < SECOND


def test_the_service_opens_a_camera_that_is_down_and_any_thread_ends_its_reading():
    source = Opener(Scene(lateness=0), patient=True).open(f"rtsp://127.0.0.1:{free_port()}/cam", View())
    assert (source.live, source.state().reason) == (True, "not connected yet")
    reading = source.read(source.beginning(), NOTHING)
    batches = until(reading, lambda taken: len(taken) == 3)
    assert [batch.outages for batch in batches] == [[(batch.times[0], batch.end)] for batch in batches]
    assert (batches[0].times[0], source.state().reason) == (source.begin, "connection refused")
    threading.Timer(0.1, source.close).start()
    assert all(batch.outages for batch in reading)


def test_a_query_is_told_of_an_outage_while_it_lasts(embedded_store):
    connections = itertools.count()

    def answer(request):
        send(request, 503) if next(connections) else send_mjpeg(request, map(numbered, range(15)))

    query = (
        "REGISTER QUERY Down MATCH (o:Outage) FROM cam EMIT ONCE RETURN o.start AS start, o.ended AS ended"
    )
    began = time.time()
    with web_server(answer) as url, closing(run(query, url, store=embedded_store)) as results:
        result = next(results)
    assert result.incomplete and not result.rows[0]["ended"]
    assert began < result.rows[0]["start"] < time.time()


def test_a_streams_sound_is_on_the_clock_of_its_pictures(mediamtx, tmp_path):
    sound = np.concatenate([silence(2), dial_tone(2)])
    pictures = [numbered(n) for n in range(40)]
    clip = write(tmp_path / "a.mp4", {0: sound}, "aac", pictures=pictures)
    alone = write(tmp_path / "a.flac", sound, "flac")
    opener = Opener(Scene(lateness=LATENESS / SECOND))
    with publisher(clip, [f"{mediamtx.url}/cam"], tmp_path / "log"):
        places = [
            (f"{mediamtx.url}/cam", View()),
            (str(clip), View(loop=True)),
            (str(alone), View(loop=True)),
        ]
        sources = [opener.open(*place) for place in places]
        assert [source.has_frames for source in sources] == [True, True, False]
        for source in sources:
            with closing(source):
                reading = source.read(source.beginning(), needs("telephone"))
                batches = until(
                    reading,
                    lambda taken: episodes(taken) and taken[-1].end / SECOND > episodes(taken)[0].end + 0.3,
                )
            tone = episodes(batches)[0]
            assert not any(batch.outages for batch in batches)
            assert tone.loudness == pytest.approx(-6, abs=1)
            if source is not sources[0]:
                assert (tone.start - source.begin / SECOND, tone.end - tone.start) == pytest.approx(
                    (2, 2), abs=0.3
                )


LISTEN = """
from scenewatch.engine.scene import Scene, View
from scenewatch.engine.sources.opening import Opener
from sound_media import episodes, needs

microphone, batches = Opener(Scene(lateness=20)).open("mic:tape", View()), []
for batch in microphone.read(microphone.beginning(), needs("telephone")):
    if episodes(batches := [*batches, batch]):
        print(episodes(batches)[0].label, round(episodes(batches)[0].loudness), batch.end > 1e15)
        break
microphone.close()
"""


@pytest.mark.skipif(sys.platform != "linux", reason="the device is one of ALSA's")
def test_a_microphone_is_heard(tmp_path):
    os.mkfifo(tape := tmp_path / "tape")
    (tmp_path / ".asoundrc").write_text(
        f'pcm.reel {{ type file; slave.pcm null; file "/dev/null"; infile "{tape}" }}\n'
        f"pcm.tape {{ type plug; slave {{ pcm reel; format FLOAT_LE; rate {RATE}; channels 2 }} }}\n"
    )
    environment = {**os.environ, "HOME": str(tmp_path), "PYTHONPATH": os.pathsep.join(sys.path)}
    tenth, pipe = (
        np.repeat(dial_tone(0.1), 2).astype(np.float32).tobytes(),
        os.open(tape, os.O_RDWR | os.O_NONBLOCK),
    )
    with subprocess.Popen(
        [sys.executable, "-c", LISTEN], env=environment, stdout=subprocess.PIPE
    ) as listener:
        began = time.monotonic()
        fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, 8 * len(tenth))
        for number in itertools.takewhile(lambda _: listener.poll() is None, range(900)):
            # A full pipe would take part of a tenth, and ALSA fills up a short read with rubbish.
            if int.from_bytes(fcntl.ioctl(pipe, termios.FIONREAD, bytes(4)), sys.byteorder) <= len(tenth):
                os.write(pipe, tenth)
            time.sleep(max(began + number / 10 - time.monotonic(), 0))
        listener.kill()
        assert listener.stdout.read() == b"telephone -6 True\n"
    os.close(pipe)


@pytest.mark.parametrize(
    ("location", "view", "message"),
    [
        ("mic:no-such-device", View(), "^mic:no-such-device: this does not name one microphone"),
        ("camera:999", View(), "^camera:999: there is no camera /dev/video999$"),
        ("ftp://me:hunter2@127.0.0.1/a", View(), "^ftp:// is not known"),
        ("missing.mp4", View(loop=True), "^missing.mp4: no such file$"),
        (__file__, View(loop=True), "not a media file|not video or sound"),
    ],
)
def test_what_cannot_be_opened_is_refused(location, view, message):
    with pytest.raises(InputError, match=message):
        Opener(Scene()).open(location, view)


@pytest.fixture
def site(tmp_path):
    clip = numbered_clip(tmp_path / "clip.mp4")
    (tmp_path / "nameless").write_bytes(numbered_clip(tmp_path / "clip.mkv").read_bytes())
    (tmp_path / "page").write_text("<html>Sign in</html>")
    (tmp_path / "yard.jsonl").write_text('{"t": 0}\n{"t": 1}\n')
    with (
        av.open(clip) as source,
        av.open(tmp_path / "whole.m3u8", "w", options={"hls_time": "1"}) as playlist,
    ):
        playlist.add_stream_from_template(source.streams[0])
        playlist.mux([packet for packet in source.demux() if packet.size])

    def answer(request):
        name = request.path.partition("?")[0].lstrip("/")
        if name == "endless.mp4":
            return send_mjpeg(request, itertools.repeat(numbered(0)))
        if not (tmp_path / name).exists():
            return send(request, 404)
        body = (tmp_path / name).read_bytes()
        send(request, 200, body, **({} if "chunked" in request.path else {"Content_Length": len(body)}))

    with web_server(answer) as url:
        yield url


@pytest.mark.parametrize(
    ("name", "frames"),
    [
        ("clip.mp4?sig=1", 20),
        ("clip.mp4?chunked", 20),
        ("nameless", 20),
        ("nameless?chunked", 20),
        ("whole.m3u8", 20),
        ("yard.jsonl", 2),
    ],
)
def test_a_file_on_the_web_is_read_once_from_0(site, name, frames):
    source = Opener(Scene()).open(f"{site}/{name}", View())
    batches, copy = list(source.read(source.beginning(), NOTHING)), source.copy
    assert (source.live, times(batches)[0], len(times(batches)), batches[-1].end) == (
        False,
        0,
        frames,
        2 * SECOND,
    )
    del source
    gc.collect()
    assert not os.path.exists(copy)  # noqa: PTH110


def test_what_is_not_what_its_name_says(site):
    with closing(Opener(Scene()).open(f"{site}/endless.mp4", View())) as source:
        assert source.live
    with closing(Opener(Scene()).open(f"{site}/nameless", View(loop=True))) as source:
        assert len(
            times(until(source.read(source.beginning(), NOTHING), lambda taken: len(times(taken)) > 21))
        )
    service = Opener(Scene(), guard=Guard(), patient=True)
    with pytest.raises(InputError, match="goes on like a stream; give it `loop: true`"):
        service.open(f"{site}/endless.mp4", View())
    with closing(service.open(f"{site}/nameless", View())) as source:
        source.capture.beginning()
        assert "this is a file and not a live stream" in source.state().reason
    for name, message in (
        ("missing.mp4?token=hunter2", r"token=\*\*\* ?:? .*404"),
        ("page", "not video or sound"),
    ):
        with pytest.raises(InputError, match=message):
            Opener(Scene()).open(f"{site}/{name}", View())
