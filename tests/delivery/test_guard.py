"""The guard, on this test's own files and servers. A link-local address is only ever judged, never tried."""

import os
import socket
import ssl
import subprocess
from pathlib import Path
from types import SimpleNamespace

import av
import numpy as np
import psutil
import pytest
from local_servers import program
from mock_servers import rtsp, web
from publish import publisher
from scenewatch.engine.errors import InputError, Refused
from scenewatch.engine.guarded.guard import Guard, named_in, reached_at
from scenewatch.engine.guarded.streams import open_stream
from scenewatch.engine.guarded.web import fetch
from scenewatch.engine.mqtt import Broker
from scenewatch.engine.scene import CustomModel, Scene, View
from scenewatch.engine.sources.media import open_media

FRAMES = 20


def film(path):
    with av.open(path, "w") as container:
        stream = container.add_stream("libx264", 10, {"g": "5", "bf": "0", "qp": "0"}, width=64, height=64)
        for number in range(FRAMES):
            noise = np.random.default_rng(number).integers(0, 255, (64, 64, 3), np.uint8)
            container.mux(stream.encode(av.VideoFrame.from_ndarray(noise, "bgr24")))
        container.mux(stream.encode())
    return path


@pytest.fixture(scope="module")
def clips(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clips")
    return {kind: film(folder / f"clip.{kind}") for kind in ("ts", "mp4", "mkv", "avi")}


@pytest.fixture
def allowed(tmp_path, clips):
    for name in ("media", "media-private"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "clip.ts").write_bytes(clips["ts"].read_bytes())
    return tmp_path / "media"


@pytest.fixture
def back_end():
    with web() as server:
        server.guard = Guard(back_ends=[f"redis://:pass/word@127.0.0.1:{server.port}/0"])
        yield server
    assert server.connections == 0


def playlist(*segments):
    entries = "".join(f"#EXTINF:2,\n{segment}\n" for segment in segments)
    return f"#EXTM3U\n#EXT-X-TARGETDURATION:2\n{entries}#EXT-X-ENDLIST\n".encode()


def frames(url, guard, most=1000, **options):
    with open_stream(url, guard, options, (60, 60)) as container:
        return sum(1 for _ in zip(range(most), container.decode(video=0), strict=False))


def test_files_in_the_folders_are_let_through(allowed, clips):
    (allowed / "link.ts").symlink_to("clip.ts")
    (allowed / "a.jsonl").write_text("{}")
    guard = Guard([str(clips["ts"].parent), str(allowed)])
    for path in [*clips.values(), allowed / "link.ts", allowed / "a.jsonl", allowed]:
        assert guard.location(str(path)) == str(path)
    assert guard.admit({"url": "link.ts", "fps": 5}) == {"url": str(allowed / "link.ts"), "fps": 5}
    with pytest.raises(InputError, match="no such file"):
        guard.location("missing.mp4")


@pytest.mark.parametrize(
    "location",
    [
        *("{private}/clip.ts", "{private}/missing.ts", "../media-private/clip.ts", "link.ts", "door/clip.ts"),
        *("door/../media-private/clip.ts", "pictures", "pipe.csv", "file:{private}/clip.ts", "0", "mic:"),
        *("file://{private}/clip.ts", "concat:clip.ts|{private}/clip.ts", "camera:0", "pipe:0", "http:x"),
        "subfile,,start,0,end,0,,:{private}/clip.ts/../../../../../../../../../../../../..",
    ],
)
def test_other_files_and_devices_are_refused(allowed, location):
    private = allowed.with_name("media-private")
    (allowed / "link.ts").symlink_to(private / "clip.ts")
    (allowed / "door").symlink_to(private)
    (allowed / "pictures").mkdir()
    (allowed / "pictures" / "1.jpg").symlink_to(private / "clip.ts")
    os.mkfifo(allowed / "pipe.csv")
    with pytest.raises(Refused):
        Guard([str(allowed)]).admit({"url": location.format(private=private)})


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.m3u8", playlist("../media-private/clip.ts")),
        ("a.mp4", b"ffconcat version 1.0\nfile link.ts\n"),
    ],
)
def test_a_list_of_other_files_is_refused(allowed, name, content):
    (allowed / "link.ts").symlink_to("../media-private/clip.ts")
    (allowed / name).write_bytes(content)
    assert frames(str(allowed / name), None) == FRAMES
    with pytest.raises(Refused, match="playlist"):
        Guard([str(allowed)]).location(name)


def test_a_file_that_has_passed_cannot_become_a_list(allowed):
    (allowed / "link.ts").symlink_to("../media-private/clip.ts")
    path = Path(Guard([str(allowed)]).location("clip.ts"))
    path.write_text("ffconcat version 1.0\nfile link.ts\n")
    with pytest.raises(InputError, match="not a media file"):
        open_media(path)
    open_media(path.rename(path.with_suffix(".ffconcat"))).close()


def test_only_the_operator_names_models_and_devices(allowed):
    scene = Scene(sources={"door": View(url="camera:0", models=(CustomModel("/models/mine.pt"),))})
    guard = Guard([str(allowed)], named=named_in(scene))
    keys = {"url": "camera:0", "models": [{"model": "/models/mine.pt"}], "gallery": str(allowed)}
    assert guard.admit(keys) == keys
    (allowed / "upload.pt").touch()
    for models in ([{"model": str(allowed / "upload.pt")}], [{"model": "someone/model"}], {"model": "a.pt"}):
        with pytest.raises(Refused, match="run code"):
            guard.admit({"models": models})
    (allowed / "ann").mkdir()
    (allowed / "ann" / "1.jpg").symlink_to(allowed.with_name("media-private") / "clip.ts")
    for gallery in (allowed, allowed.parent):
        with pytest.raises(Refused, match="outside"):
            guard.admit({"gallery": str(gallery)})


@pytest.mark.parametrize(
    "host",
    [
        *(
            "169.254.1.2",
            "169.254.258",
            "2851995906",
            "0xa9fe0102",
            "0251.0376.1.2",
            "[fe80::1]",
            "224.0.0.1",
        ),
        *("[::ffff:169.254.1.2]", "[::ffff:a9fe:102]", "[::169.254.1.2]", "[64:ff9b::a9fe:102]"),
        *("[2002:a9fe:102::]", "[fd00:ec2::254]", "100.100.100.200", "camera.example@169.254.1.2"),
    ],
)
def test_link_local_addresses_are_refused_in_any_spelling(host):
    with pytest.raises(Refused, match="link-local"):
        Guard().url(f"http://{host}/")


@pytest.mark.parametrize(
    "host",
    ["127.0.0.1", "localhost", "127.1", "127.9.9.9", "2130706433", "0", "[::]", "[::1]", "[::ffff:7f00:1]"],
)
def test_back_ends_are_refused_in_any_spelling_and_other_ports_are_not(host):
    guard = Guard(back_ends=["redis://localhost", "bolt+s://a:b@127.0.0.1:7000", "http://0.0.0.0:8000"])
    for port in (6379, 7000, 7474, 8000):
        with pytest.raises(Refused, match="back ends"):
            guard.url(f"rtsp://{host}:{port}/")
    guard.url(f"rtsp://{host}:8554/")


def test_a_back_end_on_another_machine_leaves_its_port_free_elsewhere():
    guard = Guard(back_ends=["redis://198.51.100.7:6379"])
    assert guard.addresses("198.51.100.8", 6379) == ["198.51.100.8"]
    with pytest.raises(Refused):
        guard.addresses("::ffff:198.51.100.7", 6379)


def test_an_api_on_all_addresses_is_known_to_other_machines_by_each(monkeypatch):
    card = [SimpleNamespace(family=socket.AF_INET, address="198.51.100.7")]
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: {"eth0": card})
    with pytest.raises(Refused):
        Guard(back_ends=reached_at("http://0.0.0.0:8000")).addresses("198.51.100.7", 8000)


def test_the_embedded_store_is_a_back_end(embedded_store):
    embedded_store.read("RETURN 1", {})
    stores = [each for each in psutil.Process().children(True) if "arcadedb" in " ".join(each.cmdline())]
    ports = {c.laddr.port for each in stores for c in each.net_connections() if c.status == "LISTEN"}
    assert ports
    for port in ports:
        with pytest.raises(Refused, match="back ends"):
            Guard().addresses("localhost", port)


@pytest.mark.parametrize("scheme", ["http", "rtsp", "rtmp", "mqtt"])
def test_a_name_that_changes_its_answer_is_judged_again(back_end, monkeypatch, scheme):
    answers, real = iter(["198.51.100.7"]), socket.getaddrinfo

    def resolver(host, *more, **options):
        return real(next(answers, "127.0.0.1") if host == "camera.test" else host, *more, **options)

    monkeypatch.setattr(socket, "getaddrinfo", resolver)
    url = back_end.guard.location(f"{scheme}://camera.test:{back_end.port}/a/b")
    with pytest.raises(Refused, match="back ends"):
        if scheme == "mqtt":
            Broker.parse(url).client(back_end.guard).connect("camera.test", back_end.port)
        else:
            frames(url, back_end.guard)


def test_a_connection_goes_to_the_address_that_was_judged(monkeypatch, clips):
    asked, real = [], socket.getaddrinfo

    def resolver(host, *more, **options):
        asked.append(host)
        return real("127.0.0.1", *more, **options)

    with web(lambda _: (200, {}, clips["ts"].read_bytes())) as camera:
        monkeypatch.setattr(socket, "getaddrinfo", resolver)
        assert frames(f"http://camera.test:{camera.port}/live", Guard()) == FRAMES
        Guard().connect("camera.test", camera.port, 60).close()
    assert asked.count("camera.test") == 2
    assert camera.requests[0].headers["Host"] == f"camera.test:{camera.port}"


@pytest.mark.parametrize(
    "answer",
    [
        "http://{back_end}/",
        playlist("http://{back_end}/a.ts"),
        playlist("httpproxy://{back_end}/a.ts"),
        playlist("crypto+http://{back_end}/a.ts"),
        playlist("file://{file}"),
        b"#EXTM3U\n#EXT-X-STREAM-INF:BANDWIDTH=1\ntcp://{back_end}\n",
        playlist("a.ts").replace(b"#EXTINF", b'#EXT-X-MAP:URI="http://{back_end}/a.mp4"\n#EXTINF'),
        playlist("a.ts").replace(b"#EXTINF", b'#EXT-X-KEY:METHOD=AES-128,URI="http://{back_end}/k"\n#EXTINF'),
    ],
)
def test_no_redirect_or_playlist_leads_to_a_back_end_or_a_file(back_end, clips, answer):
    text = answer if isinstance(answer, str) else answer.decode()
    text = text.format(back_end=f"127.0.0.1:{back_end.port}", file=clips["ts"])
    reply = (302, {"Location": text}, b"") if isinstance(answer, str) else (200, {}, text.encode())
    with web(lambda _: reply) as camera, pytest.raises((Refused, av.error.InvalidDataError)):
        frames(f"{camera.url}/live.m3u8", back_end.guard)


@pytest.mark.parametrize(
    "pieces",
    [
        ["Location: {url}\r\n\r\n"],
        ["Loc\ration:{url}\r\n\r\n"],
        ["Loca", "tion: {url}\r\n\r\n"],
        ["$\0\0\x09\ncontent-Location: {url}\r\nLocation: {url}" + " " * 5000 + "@x\r\n\r\n"],
    ],
)
def test_no_rtsp_redirect_leads_to_a_back_end(back_end, pieces):
    pieces = [piece.format(url=f"rtsp://127.0.0.1:{back_end.port}/a").encode() for piece in pieces]
    with rtsp(b"RTSP/1.0 302 Moved\r\nCSeq: 1\r\n", *pieces) as camera, pytest.raises(Refused):
        frames(f"rtsp://127.0.0.1:{camera.port}/a", back_end.guard)


def test_a_download_follows_no_redirect_to_a_back_end(back_end):
    with web(lambda request: (302, {"Location": back_end.url}, b"")) as site, pytest.raises(Refused):
        fetch(f"{site.url}/a.mp4", back_end.guard, 60).__enter__()


def test_real_streams_are_let_through(back_end, mediamtx, clips, tmp_path):
    urls = mediamtx.urls
    with publisher(clips["mp4"], [f"{urls['rtsp']}/gate"], tmp_path / "publisher.log"):
        moved = f"RTSP/1.0 302 Moved\r\nCSeq: 1\r\nLocation: {urls['rtsp']}/gate\r\n\r\n"
        with rtsp(moved.encode()) as recorder:
            for url in (
                *(f"{urls['rtsp']}/gate", f"{urls['rtmp']}/gate", f"{urls['hls']}/gate/index.m3u8"),
                f"rtsp://127.0.0.1:{recorder.port}/old",
            ):
                assert frames(url, back_end.guard, 3, analyzeduration="1", probesize="32") == 3


@pytest.mark.parametrize(("challenge", "sent"), [("Basic", "Basic YW5uOnAvdw=="), ("Digest", "Digest ")])
def test_a_password_goes_to_its_own_camera_only(clips, challenge, sent):
    with web(lambda _: (200, {}, clips["ts"].read_bytes())) as other:

        def answer(request):
            if not request.headers.get("Authorization", "").startswith(sent):
                return 401, {"WWW-Authenticate": f'{challenge} realm="a", nonce="b"'}, b""
            if request.path == "/live":
                return 302, {"Location": "/moved/list", "Content-Length": 1 << 40}, b""
            if request.path == "/moved/list":
                return 200, {"Content-Type": "audio/mpegurl"}, playlist("a.ts", f"{other.url}/b.ts")
            return (200, {}, clips["ts"].read_bytes()) if request.path == "/moved/a.ts" else (404, {}, b"")

        with web(answer) as camera:
            assert frames(f"http://ann:p%2Fw@127.0.0.1:{camera.port}/live", Guard()) == 2 * FRAMES
    assert [request.headers["Authorization"] for request in other.requests] == [None]


def test_a_file_whose_index_comes_last_is_read_in_ranges(clips):
    content = clips["mp4"].read_bytes()

    def answer(request):
        start = int(request.headers.get("Range", "bytes=0-")[6:-1])
        return 206 if start else 200, {"Accept-Ranges": "bytes"}, content[start:]

    with web(answer) as site:
        assert frames(f"{site.url}/clip", Guard()) == FRAMES


@pytest.mark.parametrize("guard", [None, Guard()])
def test_certificates_are_checked(guard, clips, tmp_path, monkeypatch):
    pem = tmp_path / "camera.pem"
    making = "req -x509 -nodes -newkey ed25519 -subj /CN=camera -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([program("openssl"), *making.split(), "-keyout", pem, "-out", pem], check=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem)
    with web(lambda _: (200, {}, clips["ts"].read_bytes()), tls=context) as camera:
        for scheme in ("https", "rtsps"):
            with pytest.raises(OSError, match="CERTIFICATE_VERIFY_FAILED"):
                frames(f"{scheme}://127.0.0.1:{camera.port}/live", guard)
        monkeypatch.setenv("SSL_CERT_FILE", str(pem))
        assert frames(f"https://127.0.0.1:{camera.port}/live", guard) == FRAMES
