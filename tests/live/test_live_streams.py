"""Captures, against MediaMTX and a web server on loopback."""

import base64
import itertools
import os
import signal
import time
from contextlib import ExitStack, closing

import local_servers
import pytest
from live_parts import (
    LATENESS,
    STEP,
    assert_in_order,
    assert_unbroken,
    frames_in,
    number_of,
    numbered,
    numbered_clip,
    outages_in,
    send,
    send_mjpeg,
    take_frames,
    until,
    web_server,
)
from publish import publisher
from scenewatch.engine.errors import InputError, Refused
from scenewatch.engine.guarded.guard import Guard
from scenewatch.engine.sources.live import backlog, links
from scenewatch.engine.sources.live.capture import Capture
from scenewatch.engine.sources.live.recording import Recording
from scenewatch.extractors.observations import SECOND
from serving import eventually

USERS = [
    {"user": "any", "permissions": [{"action": "publish"}, {"action": "read", "path": "open"}]},
    {"user": "me", "pass": "hunter2", "permissions": [{"action": "read"}]},
]


@pytest.fixture(scope="module")
def clip(tmp_path_factory):
    return numbered_clip(tmp_path_factory.mktemp("clip") / "clip.mp4", bf="0")


@pytest.fixture(scope="module")
def server(tmp_path_factory, clip):
    folder = tmp_path_factory.mktemp("cameras")
    settings = {"authInternalUsers": USERS, "hlsSegmentDuration": "1s", "hlsAlwaysRemux": True}
    with (
        local_servers.mediamtx(folder, **settings) as server,
        publisher(clip, [f"{server.url}/open", f"{server.url}/locked"], folder / "publisher.log"),
    ):
        yield server


@pytest.fixture
def capture():
    with ExitStack() as stack:
        yield lambda url, lateness=LATENESS, **more: stack.enter_context(
            closing(Capture(url, lateness, **more))
        )


def test_every_protocol_gives_each_frame_at_its_timestamp(server, capture):
    paths = {"rtsp": "open", "rtmp": "open", "hls": "open/index.m3u8"}
    urls = [f"{server.urls[kind]}/{path}" for kind, path in paths.items()]
    captures = [capture(url, guard=guard) for url in urls for guard in (None, Guard())]
    for each in captures:
        each.start()
    for each in captures:
        eventually(lambda: each.is_up)  # noqa: B023
        items = take_frames(each.frames(None), 12)
        assert_unbroken(items)
        frames = frames_in(items)
        assert_in_order([number_of(frame.picture()) for frame in frames])
        assert [frame.end - frame.time for frame in frames] == pytest.approx([STEP] * 12, rel=0.06)
        assert abs(frames[-1].time / SECOND - time.time()) < 60
        assert (each.state().up, each.state().size) == (True, (192, 96))


@pytest.mark.parametrize(
    ("url", "message"),
    [
        (
            "rtsp://me:hunter3@{}/locked",
            r"^rtsp://\*\*\*@127.0.0.1:\d+/locked: .*401.*check the user and the password",
        ),
        ("rtsp://me:hunter2@{}/none?token=hunter4", r"token=\*\*\*: .*404 Not Found"),
    ],
)
def test_a_wrong_url_or_password_is_named_without_its_secrets(server, capture, url, message):
    with pytest.raises(InputError, match=message) as raised:
        capture(url.format(f"127.0.0.1:{server.port}")).connect()
    assert "hunter" not in str(raised.value)


def test_the_guard_is_asked_at_every_connection(server, capture):
    with pytest.raises(Refused, match="back ends"):
        capture(f"{server.url}/open", guard=Guard(back_ends=(server.url,))).connect()


def test_a_camera_that_comes_late_drops_and_returns_at_another_size(
    mediamtx, clip, capture, tmp_path, caplog
):
    url, wide = f"{mediamtx.url}/cam", numbered_clip(tmp_path / "wide.mp4", size=(288, 96))
    camera = capture(url.replace("//", "//me:hunter2@"), lateness=SECOND)
    camera.record(recording := Recording(tmp_path / "ring"))
    stream = camera.frames(None)
    items = until(stream, outages_in)
    assert not camera.state().up and "404" in camera.state().reason
    with publisher(clip, [url], tmp_path / "log"):
        items += take_frames(stream, 5)
    items += until(stream, lambda taken: outages_in(taken) and not camera.is_up)
    down = items[-1].start
    with publisher(wide, [url], tmp_path / "log"):
        items += until(stream, lambda taken: [frame.size for frame in frames_in(taken)].count((288, 96)) > 8)
        assert (camera.state().reconnections, camera.state().reason) == (1, None)

    assert_unbroken(items)
    assert_in_order([number_of(frame.picture()) for frame in frames_in(items)[-8:]])  # which are reordered
    for frame in frames_in(items):
        recorded = recording.picture(frame.time)
        assert (number_of(recorded), recorded.shape[1]) == (number_of(frame.picture()), frame.size[0])
    assert recording.picture(items[0].start) is None
    assert down < frames_in(items)[-1].time
    assert "is down" in caplog.text and "is up again" in caplog.text and "hunter" not in caplog.text


def test_a_server_that_hangs_is_an_outage_and_is_connected_to_again(
    mediamtx, clip, capture, tmp_path, monkeypatch
):
    with publisher(clip, [url := f"{mediamtx.url}/cam"], tmp_path / "log"):
        monkeypatch.setattr(links, "_TIMEOUT", 1.5)
        stream = (camera := capture(url, lateness=SECOND // 2)).frames(None)
        items = take_frames(stream, 3)
        os.kill(mediamtx.pid, signal.SIGSTOP)
        items += until(stream, lambda taken: outages_in(taken) and not camera.is_up)
        os.kill(mediamtx.pid, signal.SIGCONT)
        items += take_frames(stream, 3)
    assert_unbroken(items)
    assert camera.state().reconnections


@pytest.mark.parametrize("guard", [None, Guard()])
def test_mjpeg_is_timed_by_arrival_and_keeps_its_size_for_the_same_view(capture, guard):
    def answer(request):
        if request.headers["Authorization"] != f"Basic {base64.b64encode(b'me:a b').decode()}":
            return send(request, 401, WWW_Authenticate='Basic realm="camera"', Content_Length="0")
        send_mjpeg(request, (numbered(n % 64, (192, 96) if n < 8 else (96, 48)) for n in itertools.count()))

    with web_server(answer) as url:
        camera = capture(url.replace("//", "//me:a%20b@") + "/video", guard=guard)
        items = until(camera.frames(None), lambda taken: frames_in(taken[-1:]) and taken[-1].raw.width == 96)
        camera.close()
    frames = frames_in(items)
    assert_unbroken(items)
    assert {frame.picture().shape for frame in frames} == {(96, 192, 3)}
    assert frames[-1].time - frames[0].time > 4 * STEP  # and not FFmpeg's 25 frames a second


@pytest.mark.parametrize(
    ("name", "how"),
    [
        ("a.mp4", {}),
        ("a.mkv", {"codec": "libvpx"}),
        ("a.ts", {}),
        ("a.avi", {"codec": "mpeg4"}),
        ("a.y4m", {"codec": "rawvideo"}),
        ("a.mov", {"rotation": 90, "size": (96, 192)}),
    ],
)
def test_a_loop_has_no_seam_and_is_recorded(capture, tmp_path, name, how):
    camera = capture(str(numbered_clip(tmp_path / name, frames=3, **how)), loop=True)
    camera.record(recording := Recording(tmp_path / "ring"))
    items = take_frames(camera.frames(None), 8)
    frames = frames_in(items)
    assert not outages_in(items)
    assert [number_of(frame.picture()) for frame in frames] == [0, 1, 2, 0, 1, 2, 0, 1]
    assert [frame.end - frame.time for frame in frames] == [STEP] * 8
    assert time.time() > frames[-1].time / SECOND - 0.5
    assert number_of(recording.picture(frames[4].time)) == 1


def test_a_prompt_reader_does_not_wait_for_the_next_frame(capture):
    wanted = []

    def pictures():
        for number in range(64):
            yield numbered(number)
            eventually(lambda: not wanted or wanted[0] > number)  # noqa: B023

    with web_server(lambda request: send_mjpeg(request, pictures())) as url:
        stream = capture(url).frames(None, prompt=True)
        items = take_frames(stream, 1)
        wanted.append(15)
        items += until(stream, lambda taken: frames_in(taken[-1:]) and number_of(taken[-1].picture()) == 15)
    assert_unbroken(items)


def test_a_reader_that_falls_behind_costs_an_outage_and_no_memory(clip, capture, monkeypatch):
    monkeypatch.setattr(backlog, "_MOST_BYTES", 3000)
    stream = (camera := capture(str(clip), loop=True)).frames(None)
    items = take_frames(stream, 1)
    eventually(lambda: camera.video.parcels and camera.video.parcels[0].number > 16)
    assert len(camera.video.parcels) <= 6
    items += take_frames(stream, 6)
    assert_unbroken(items)
    assert outages_in(items)
    for frame in frames_in(items):
        assert number_of(frame.picture()) == (frame.time - camera.begin) // STEP % 20
