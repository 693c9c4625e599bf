"""What the looks before and after one add to its sightings."""

import numpy as np
import pytest
from footage import GREEN, RED, Blocks, drawn, read, sightings, write_video
from scenewatch.engine.vidwin.hindsight import Shown, ends, steadied
from scenewatch.engine.vidwin.needs import Needs
from scenewatch.extractors.detections import Detections, column
from scenewatch.extractors.observations import SECOND

STEP = SECOND // 4
SIZE = 640, 480


def looks(*tracks):
    """Each track is a list with a box, or None, for each look."""
    shown = []
    for number, boxes in enumerate(zip(*tracks, strict=True)):
        ids = [track + 1 for track, box in enumerate(boxes) if box]
        box = np.array([box for box in boxes if box], float).reshape(-1, 4)
        found = Detections(box, column(["person"] * len(ids)), np.full(len(ids), 0.9))
        shown.append(Shown(number * STEP, found, np.array(ids, np.int64)))
    return shown


def middle(shown):
    at = len(shown) // 2
    return steadied(shown[at], shown[:at], shown[at + 1 :]).tolist()


def walk(lefts, bottoms=(200,) * 5):
    return [[left, 100, left + 40, bottom] for left, bottom in zip(lefts, bottoms, strict=True)]


@pytest.mark.parametrize("bottom", [150, 290])
def test_a_box_that_briefly_loses_its_legs_or_takes_in_a_neighbour_is_mended(bottom):
    assert middle(looks(walk([0, 10, 20, 30, 40], [200, 200, bottom, 200, 200]))) == [[20, 100, 60, 200]]


@pytest.mark.parametrize(
    "track",
    [
        pytest.param(walk([0, 30, 60, 30, 0]), id="turns back"),
        pytest.param(walk([0] * 5, [130, 160, 220, 320, 470]), id="comes nearer"),
        pytest.param(walk([0] * 5, [200, 200, 130, 130, 130]), id="falls"),
        pytest.param([None, *walk([0] * 4, [130, 200, 300, 400])], id="has just come"),
        pytest.param([None, None, [0, 100, 40, 130], *walk([0] * 2, [200] * 2)], id="is new"),
    ],
)
def test_real_changes_are_kept(track):
    assert middle(looks(track, walk([300] * 5)))[0] == track[2]


def test_tracks_go_on_for_half_a_wait_at_each_end_within_the_picture():
    leaving, coming = [*walk([550, 590], [200] * 2), None, None], [None, None, *walk([30, 70], [200] * 2)]
    shown = looks(leaving, coming, walk([300] * 4, [200] * 4), [None, [0, 0, 9, 9], None, None])
    (guess,) = ends(shown[:2], shown[2:], 3 * STEP // 2, SIZE)
    assert guess.ids.tolist() == [1, 2]
    assert guess.found.box.tolist() == [[610, 100, 640, 200], [10, 100, 50, 200]]


def test_stays_are_on_average_as_long_as_with_every_frame(tmp_path):
    def picture(n):  # one who comes and goes in the middle of the picture, while a car keeps looks coming
        visitor = [(100 + n % 37, 150, 16, 40, GREEN)] * (n % 37 < 20)
        return drawn((n % 260, 40, 50, 30, RED), *visitor)

    source = Blocks().video(write_video(tmp_path / "visits.mp4", map(picture, range(30, 400))))

    def seconds(needs):
        seen = [row[0] for row in sightings(read(source, needs)) if row[2] == "person"]
        steps = np.diff(seen)
        return steps[steps < SECOND].sum() / SECOND

    assert seconds(Needs()) == pytest.approx(seconds(Needs(exact=True)), abs=10 * 0.11)  # a frame a visit
