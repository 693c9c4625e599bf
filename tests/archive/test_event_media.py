"""Pictures and clips of stored events, from files and from a live source's ring."""

import json
import time
from contextlib import ExitStack, closing
from dataclasses import dataclass
from importlib.resources import files
from itertools import islice

import av
import cv2
import numpy as np
import pytest
from pytest import approx
from scenewatch.engine import Result, run
from scenewatch.engine.archive.media import Media
from scenewatch.engine.errors import InputError, NotFound
from scenewatch.engine.history.store import History
from scenewatch.engine.scene import Scene, View
from scenewatch.engine.sources.live.capture import Capture
from scenewatch.engine.sources.live.recording import Recording
from scenewatch.engine.sources.opening import Opener
from scenewatch.engine.vidwin.needs import Needs
from scenewatch.extractors.observations import Observations, Sightings
from scenewatch.matcher.evidence import Evidence
from serving import eventually
from sound_media import dial_tone, write

S = 1_000_000


@dataclass
class Entry:
    view: View
    kind: str = "file"
    since: float = 0


@pytest.fixture(scope="module")
def video(tmp_path_factory):
    """Twenty seconds, with sound. The length of a bar tells a frame's time."""
    pictures = [np.full((240, 320, 3), 110, np.uint8) for _ in range(200)]
    for tenth, picture in enumerate(pictures):
        picture[64:80, :tenth] = 255
    return write(tmp_path_factory.mktemp("video") / "a.mp4", dial_tone(20), "aac", pictures=pictures)


@pytest.fixture(scope="module")
def people(tmp_path_factory):
    photo = cv2.resize(cv2.imread(str(files("ultralytics") / "assets" / "zidane.jpg")), (640, 360))
    return write(tmp_path_factory.mktemp("people") / "a.mp4", {}, pictures=[photo] * 10)


@pytest.fixture
def media_of(tmp_path, events):
    with ExitStack() as stack:

        def start(entry, ring=None, **options):
            given = {"source": lambda _: entry, "recording": lambda _: ring, "opener": Opener(Scene())}
            return stack.enter_context(closing(Media(tmp_path / "media", events, **given, **options)))

        yield start


def add(events, start, end, *outputs, query="Q", size=(320, 240), offset=0):
    """A car that is there throughout the window, and is last seen in the middle of the picture."""
    car = {"key": 1, "kind": "Object", "source": "cam", "id": 7, "label": "car", "start": start, "end": end}
    car["bounding_box"] = [100, 100, 160, 160]
    evidence = Evidence([car], sizes={"cam": size}, outputs=outputs, offsets={"cam": offset * S})
    events.add([Result(f"{query}{start}", query, ("cam",), start, end, 1, [{"n": 1}], evidence=evidence)])
    return f"{query}{start}"


def time_of(picture):
    return (picture[72, :200, 1] > 180).sum() / 10


def coloured(picture, x, y):
    return np.ptp(picture[y - 1 : y + 2, x - 1 : x + 2].astype(int), axis=2).max() > 40


def decoded(jpeg):
    return cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR)


def played(path, sound=True):
    """The frames of a file that a browser can play."""
    content = path.read_bytes()
    assert content.index(b"moov") < content.index(b"mdat")
    with av.open(path) as container:
        assert [stream.codec.name for stream in container.streams] == ["h264", *["aac"] * sound]
        return [frame.to_ndarray(format="bgr24") for frame in container.decode(video=0)]


@pytest.mark.parametrize("offset", [0, 100])
def test_any_event_of_a_file_has_a_picture_and_a_clip(events, media_of, video, offset):
    media = media_of(Entry(View(str(video), size=(1, 1), lines={"door": ((0.75, 0), (0.75, 1))})))
    id = add(events, offset + 10, offset + 12, offset=offset)
    picture = cv2.imread(media.picture(id))
    assert time_of(picture) == 11.9 and coloured(picture, 100, 130) and coloured(picture, 240, 50)
    frames = played(media.clip(id))
    assert time_of(frames[0]) <= 7 and time_of(frames[-1]) >= 13.9
    assert media.clip(id, "cam") == media.clip(id) and media.files(id) == []
    seconds, jpeg = media.frame("cam", 4.25)
    assert (seconds, time_of(decoded(jpeg))) == (4.25, 4.2)
    assert decoded(media.frame("cam", width=80)[1]).shape == (60, 80, 3)


def test_what_cannot_be_shown_says_why(events, media_of, video, tmp_path):
    entry = Entry(View(str(video)))
    media, id = media_of(entry), add(events, 1, 2)
    with pytest.raises(NotFound, match="no source called"):
        media.picture(id, "../x")
    with pytest.raises(NotFound, match="no file"):
        media.file(id, "../../../index.json")
    entry.since = time.time() + 1
    with pytest.raises(NotFound, match="changed since"):
        media.clip(id)
    entry.since, entry.view = 0, View(str(tmp_path / "gone.mp4"))
    with pytest.raises(NotFound, match="no such file"):
        media.picture(id)
    entry.kind, entry.view = "pushed", View()
    assert coloured(cv2.imread(media.picture(id)), 100, 130)
    with pytest.raises(NotFound, match="neither pictures nor sound"):
        media.clip(id)
    with pytest.raises(NotFound, match="no picture"):
        media.frame("cam")


def test_history_gives_the_boxes_of_a_better_moment(events, media_of, tmp_path):
    times = np.arange(100) * S // 10
    tracks, labels = np.array([7, 8], object), np.array(["car", "car"], object)
    boxes = np.array([[20.0, 20, 60, 60], [400, 300, 500, 400]])
    seen = Sightings(np.array([40, 40]), tracks, labels, boxes, np.ones(2))
    with closing(History(tmp_path)) as history:
        batch = Observations(10 * S, times, np.ones(100, bool), seen, size=(640, 480))
        history.recorder("cam", "log", True).add(0, 0, batch, Needs())
        picture = cv2.imread(media_of(Entry(View(), "pushed"), history=history).picture(add(events, 0, 10)))
    assert coloured(picture, 30, 27) and not coloured(picture, 200, 175) and not coloured(picture, 100, 130)


def test_an_output_outlives_the_ring_and_a_restart(events, media_of, video, tmp_path):
    ring, capture = Recording(tmp_path / "ring"), Capture(str(video), 2 * S, loop=True)
    capture.recording = ring
    with closing(capture):
        capture.start()
        media = media_of(Entry(View("rtsp://camera"), "live"), ring)
        eventually(lambda: (span := ring.span()) and span[1] - span[0] > 1.5 * S)
        begin = ring.span()[0] / S
        formats = ("ANN_IMAGE_BBOX", "CLIP", "K_GRAPH_JSON", "VIDEO_STREAM")
        kept, plain = add(events, begin + 1, begin + 1.25, *formats), add(events, begin, begin + 1, query="P")
        eventually(lambda: len(media.files(kept)) == 3)
        assert media.frame("cam")[0] > begin + 1
    media.close()
    ring.delete()

    media = media_of(Entry(View("rtsp://camera"), "live"), ring)
    picture = cv2.imread(media.picture(kept))
    assert time_of(picture) == approx(1.2) and coloured(picture, 100, 130)
    frames = played(media.clip(kept))
    assert time_of(frames[0]) == 0 and 3.1 <= time_of(frames[-1]) <= 3.6
    [graph] = (name for name in media.files(kept) if name.endswith(".json"))
    assert json.loads(media.file(kept, graph).read_text())["id"] == kept
    for make in (media.picture, media.clip):
        with pytest.raises(NotFound, match="a query with an OUTPUT keeps"):
            make(plain)


def test_events_share_a_clip_and_retention_bounds_the_files(events, media_of, video, tmp_path):
    def size():
        return sum({file.stat().st_ino: file.stat().st_size for file in folder.rglob("Q-*")}.values())

    media, folder = media_of(Entry(View(str(video)))), tmp_path / "media"
    first, second, last = (add(events, start, start + 0.1, "CLIP") for start in (4, 4.1, 15))
    rare = add(events, 1, 2, "K_GRAPH_JSON", query="Rare")
    eventually(lambda: media.files(last) and media.files(rare))
    assert media.clip(first).samefile(media.clip(second))
    kept, asked = size(), media.picture(last)
    media.trim(kept + 2000)
    assert not asked.exists() and size() == kept
    media.trim(media.clip(last).stat().st_size + 2000)
    assert [bool(media.files(id)) for id in (first, second, last, rare)] == [False, False, True, True]
    events.remove("Q")
    media.trim(1e9)
    assert size() == 0 and media.files(rare)


def test_blur_covers_frames_and_files_that_were_made_without_it(events, media_of, people):
    def detail(picture):
        face = cv2.cvtColor(picture[60:130, 460:520], cv2.COLOR_BGR2GRAY)
        return np.percentile(np.abs(np.diff(face.astype(int), axis=0)), 75)

    id = add(events, 0, 0.5, "ANN_IMAGE_BBOX")
    for blur in (False, True):
        media = media_of(Entry(View(str(people))), blur=blur)
        eventually(lambda: blur or media.files(id))  # noqa: B023
        shown = [
            cv2.imread(media.picture(id)),
            decoded(media.frame("cam")[1]),
            *played(media.clip(id), False),
        ]
        assert {detail(picture) <= 1 for picture in shown} == {blur}
        assert bool(media.files(id)) != blur
        media.close()


def test_format_1_still_opens_and_a_newer_one_is_refused(events, media_of, tmp_path):
    id, folder = add(events, 0, 1, "CLIP"), tmp_path / "media" / events.identity
    (place := folder / "kept" / "4ae81572f06e1b88" / "1-4d98893e06cf6665").mkdir(parents=True)
    (place / "Q-000000.000-cam-clip-0123456789ab.mp4").touch()
    (folder / "index.json").write_text('{"format": 1, "cursors": {"Q": 1}}')
    with closing(media_of(Entry(View()))) as media:
        assert media.clip(id).parent == place
    (folder / "index.json").write_text('{"format": 2}')
    with pytest.raises(InputError, match="format 2"):
        media_of(Entry(View()))


def test_run_has_outputs_from_a_live_sources_first_frame_on(people, tmp_path, embedded_store):
    query = (
        "REGISTER QUERY Q OUTPUT ANN_IMAGE_BBOX, CLIP, VIDEO_STREAM MATCH (p:Person) FROM cam "
        "EMIT ONCE RETURN p.bounding_box AS box"
    )
    scene = Scene(sources={"cam": View(str(people), loop=True)})
    with closing(run(query, scene=scene, store=embedded_store, out=tmp_path)) as results:
        [result] = islice(results, 1)
    picture, clip, stream = (tmp_path / name for name in result.files)
    left, top, _, bottom = map(round, max(row["box"] for row in result.rows))
    assert result.start > 1e9 and coloured(cv2.imread(picture), left, (top + bottom) // 2)
    assert len(played(clip, sound=False)) >= 20 and len(played(stream, sound=False)) >= 10
