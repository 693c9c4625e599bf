import gzip
import locale
import os
import pickle
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from importlib.util import find_spec
from pathlib import Path

import cv2
import numpy as np
import pytest
from footage import (
    BIKES,
    GREEN,
    RED,
    TOLERANCES,
    Blocks,
    backdrop,
    drawn,
    plain,
    read,
    sightings,
    write_video,
)
from scenewatch.engine.packing import unpack
from scenewatch.engine.sources.video import VideoSource
from scenewatch.engine.vidwin import seeing
from scenewatch.engine.vidwin.looks import Look
from scenewatch.engine.vidwin.mapper import Mapper
from scenewatch.engine.vidwin.needs import Needs
from scenewatch.engine.vidwin.steering import advise
from scenewatch.extractors.detections import Detections, column, iou
from scenewatch.extractors.observations import SECOND
from scenewatch.extractors.services import YOLO, Service
from scenewatch.extractors.yolo import Yolo, load_yolo

ASSETS = Path(find_spec("ultralytics").origin).with_name("assets")
COLOURED = Needs(attributes=frozenset({"color"}))


@pytest.fixture(scope="module")
def street(tmp_path_factory):
    """A parked car, a car that drives past it, and a walker who comes in after three seconds."""
    pictures = (
        drawn((20, 20, 50, 30, RED), (3 * n - 60, 70, 50, 30, RED), (400 - 2.5 * n, 150, 16, 40, GREEN))
        for n in range(140)
    )
    return write_video(tmp_path_factory.mktemp("video") / "street.mp4", pictures)


def test_few_frames_give_the_tracks_that_all_frames_give(street):
    sparse, exact = Blocks(), Blocks()
    batches = read(sparse.video(street), COLOURED)
    every = read(exact.video(street), Needs(exact=True))
    assert len(sparse.calls) < 50 and len(exact.calls) == 140
    assert all(batch.analysed.all() for batch in every)
    assert batches[0].analysed[0] and batches[-1].analysed[-1]
    found = {(row[1], row[2], row[5]["color"]) for row in sightings(batches)}
    assert found == {(1, "car", "red"), (2, "car", "red"), (3, "person", "green")}
    assert {row[1:3] for row in sightings(every)} == {row[:2] for row in found}


def test_any_position_resumes_to_the_same_batches():
    source = VideoSource(BIKES, **TOLERANCES)
    position, batches, saved = source.beginning(), [], []
    for batch in source.read(position, COLOURED):
        batches.append(batch)
        saved.append(pickle.dumps(position))
    assert len(batches) > 2 and {"person", "car"} <= {row[2] for row in sightings(batches)}
    for done, state in enumerate(saved, 1):
        assert plain(VideoSource(BIKES, **TOLERANCES).read(pickle.loads(state), COLOURED)) == plain(
            batches[done:]
        )


def test_a_checkpoint_of_working_format_1_goes_on_with_the_same_tracks(street):
    """The file is the position after the second batch, as release 0.2.0 packed it."""
    source = Blocks().video(street)
    position, needs = unpack(gzip.decompress(Path(__file__).with_name("street-format-1.gz").read_bytes()))
    later = sightings(source.read(position, needs))
    assert later[0][0] == 6.5 * SECOND
    whole = [row for row in sightings(read(source, needs)) if row[0] >= later[0][0]]
    assert {row[1:3] for row in later} == {(1, "car"), (2, "car"), (3, "person")}
    assert later[-1] == whole[-1]


def test_results_do_not_depend_on_the_number_of_threads(street, monkeypatch):
    results = []
    for count in (1, 8):
        with ThreadPoolExecutor(count) as pool:
            monkeypatch.setattr(seeing, "WORKERS", count)
            monkeypatch.setattr(seeing, "_POOL", pool)
            results.append(plain(read(Blocks().video(street), COLOURED)))
    assert results[0] == results[1]


def test_what_one_query_sees_does_not_depend_on_the_labels_of_another(street):
    alone = sightings(read(Blocks().video(street), Needs(labels=frozenset({"person"}))))
    assert alone and alone == [row for row in sightings(read(Blocks().video(street))) if row[2] == "person"]


def test_a_still_scene_is_rarely_looked_at_and_what_stands_in_it_is_kept(tmp_path):
    blocks = Blocks()
    path = write_video(tmp_path / "a.mp4", [drawn((100, 100, 16, 40, GREEN))] * 1200, fps=2)
    source = blocks.video(path)
    position = source.beginning()
    sizes, batches = [], []
    for batch in source.read(position, COLOURED):
        batches.append(batch)
        sizes.append(len(pickle.dumps(deepcopy(position))))
    rows = sightings(batches)
    assert {row[1] for row in rows} == {1} and rows[-1][0] == 599.5 * SECOND
    assert len(rows) == sum(batch.analysed.sum() for batch in batches)
    assert len(blocks.calls) < 200
    assert max(sizes[-10:]) < 1.05 * max(sizes[:10])


@pytest.mark.parametrize(("width", "start", "colour"), [(70, 70, RED), (70, 75, RED), (40, 72, (0, 0, 150))])
def test_a_car_that_crosses_in_half_a_second_is_one_track(tmp_path, width, start, colour):
    pictures = (drawn(((320 + width) / 15 * (n - start) - width, 100, width, 36, colour)) for n in range(150))
    rows = sightings(read(Blocks().video(write_video(tmp_path / "a.mp4", pictures, fps=30))))
    assert {row[1] for row in rows} == {1}
    assert rows[0][3][0] < 60 and rows[-1][3][2] > 260
    assert rows[-1][0] <= (start + 15) / 30 * SECOND


def test_one_who_stood_still_and_walks_off_leaves_nobody_behind(tmp_path):
    walker = cv2.resize(cv2.imread(ASSETS / "bus.jpg")[390:910, 45:250], None, fx=0.6, fy=0.6)

    def picture(x):
        wide = backdrop((1200, 360))
        wide[30 : 30 + len(walker), x : x + walker.shape[1]] = walker
        return wide[:, :640]

    pictures = (picture(200 + int(np.clip(n - 50, 0, 30)) * 25) for n in range(110))
    source = VideoSource(write_video(tmp_path / "a.mp4", pictures), **TOLERANCES)
    rows = sightings(read(source, Needs(labels=frozenset({"person"}))))
    assert {row[1] for row in rows} == {1}
    assert rows[-1][0] < 7 * SECOND and rows[-1][3][0] > 400


@pytest.mark.parametrize("part", [np.s_[:], np.s_[300:940, :240], np.s_[200:780]])
def test_integers_find_the_boxes_that_floats_find_however_large(part):
    picture = cv2.imread(ASSETS / "bus.jpg")[part][:, ::-1].copy()
    floats, integers = (load_yolo(YOLO.fetch(), quantised=each)(picture) for each in (False, True))
    sure = floats.confidence > 0.7
    assert sure.any() and (iou(floats.box[sure], integers.box).max(axis=1) > 0.94).all()


def with_figure(picture, x):
    """A person 30 pixels tall."""
    cv2.circle(picture, (x, 203), 2, (70, 90, 130), -1, cv2.LINE_AA)
    cv2.rectangle(picture, (x - 3, 206), (x + 3, 216), (60, 30, 30), -1)
    for side in (-1, 1):
        cv2.line(picture, (x + 2 * side, 216), (x + 4 * side, 229), (40, 30, 30), 2, cv2.LINE_AA)
        cv2.line(picture, (x + 4 * side, 207), (x + 5 * side, 216), (40, 30, 30), 1, cv2.LINE_AA)
    return cv2.GaussianBlur(picture, (3, 3), 0)


def test_a_person_30_pixels_tall_is_found_on_entering_an_idle_scene(tmp_path):
    pictures = (with_figure(backdrop((640, 360)) + 60, 2 * (n - 63)) for n in range(100))
    source = VideoSource(write_video(tmp_path / "a.mp4", pictures), **TOLERANCES)
    rows = sightings(read(source, Needs(labels=frozenset({"person"}))))
    assert len({row[1] for row in rows}) == 1
    assert 6 * SECOND <= rows[0][0] <= 7.2 * SECOND and rows[-1][0] >= 9.4 * SECOND


def test_shapes_that_are_compiled_at_once_leave_the_locale_alone():
    before = locale.setlocale(locale.LC_ALL)
    sheets = [np.zeros((*shape, 3), np.uint8) for shape in [(128, 128), (192, 192), (192, 320), (288, 320)]]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(Yolo(YOLO.fetch(), quantised=True).as_it_is, sheets))
    assert locale.setlocale(locale.LC_ALL) == before


def test_a_cut_joins_nothing(tmp_path):
    pictures = (drawn((5 * n, 100, 50, 30, RED), seed=n // 20) for n in range(40))
    rows = sightings(read(Blocks().video(write_video(tmp_path / "a.mp4", pictures))))
    assert {(row[0] >= 2 * SECOND, row[1]) for row in rows} == {(False, 1), (True, 2)}


def test_a_pan_after_a_cut_is_not_taken_for_more_cuts(tmp_path):
    wall = np.random.default_rng(0).integers(0, 2, (30, 200, 1), np.uint8).repeat(3, axis=2) * 60
    wall = cv2.resize(wall, None, fx=8, fy=8) + np.linspace(190, 0, 240, dtype=np.uint8)[:, None, None]
    pan = [wall[:, 30 * n : 30 * n + 320].copy() for n in range(15)]
    for picture in pan:
        picture[100:140, 150:166] = GREEN
    source = Blocks().video(write_video(tmp_path / "pan.mp4", [drawn()] * 10 + pan))
    assert {row[1] for row in sightings(read(source))} == {1}


@pytest.mark.parametrize(("confidence", "sought"), [(0.15, False), (0.6, True)])
def test_a_still_object_that_was_last_found_faintly_is_not_sought_again(street, confidence, sought):
    source, box = Blocks().video(street), np.array([[100.0, 100, 120, 150]])
    tracker = source.beginning().following.tracker
    for second, each in enumerate([0.9, 0.9, 0.9, confidence]):
        tracker.update(second * SECOND, Detections(box, column(["person"]), np.array([each])))
    tracker.update(4 * SECOND, Detections())
    look = Look(4 * SECOND, source.size, whole=True)
    hint = advise(tracker, Mapper(), look, source.extraction(Needs()), Needs().attention)
    assert hint.urgent.tolist() == [sought]


def test_a_change_of_exposure_is_no_cut(tmp_path):
    pictures = (cv2.add(drawn((5 * n, 100, 50, 30, RED)), (50 * (n // 20),) * 3) for n in range(40))
    assert {row[1] for row in sightings(read(Blocks().video(write_video(tmp_path / "a.mp4", pictures))))} == {
        1
    }


def test_only_the_services_that_are_needed_are_loaded(street):
    def never():
        pytest.fail("loaded")

    others = [
        Service("Hats", labels=("hat",), detector=never),
        Service("Makes", attributes=("make",), describer=never),
        Service("HatColour", attributes=("color",), describer=never, describes=("hat",)),
    ]
    assert sightings(
        read(VideoSource(street, **TOLERANCES, services=[*Blocks().services, *others]), COLOURED)
    )


def own_threads():
    """The pool of the models is shared by all sources, and stays."""
    return {thread for thread in threading.enumerate() if not thread.name.startswith("scenewatch-model")}


def test_stopping_early_ends_the_threads(street):
    before = own_threads()
    source = Blocks().video(street)
    reading = source.read(source.beginning(), Needs(exact=True))
    next(reading)
    reading.close()
    assert own_threads() <= before


def test_a_failing_detector_fails_the_reader(street):
    def broken(picture):
        raise ZeroDivisionError

    before = own_threads()
    services = [Service("Broken", labels=("car",), detector=lambda: broken, general=True)]
    with pytest.raises(ZeroDivisionError):
        read(VideoSource(street, **TOLERANCES, services=services))
    assert own_threads() <= before


def test_a_warm_run_imports_no_torch_and_may_be_abandoned():
    program = f"""
import sys
from scenewatch.engine.sources.source import Needs
from scenewatch.engine.sources.video import VideoSource
source = VideoSource({str(BIKES)!r}, model="yolo26n.pt", lost=2_000_000, remember=0)
reading = source.read(source.beginning(), Needs(attributes=frozenset({{"secondlabel"}})))
found = next(reading).objects
assert "car" in source.contents().objects and all(found.label != found.attributes["second_label"])
print(len(found) > 0, {{"torch", "ultralytics"}} & set(sys.modules))
"""
    VideoSource(BIKES, **TOLERANCES | {"model": "yolo26n.pt"}).contents()
    environment = os.environ | {"CUDA_VISIBLE_DEVICES": ""}
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, env=environment)
    assert (done.returncode, done.stdout, done.stderr) == (0, "True set()\n", "")
