"""`scenewatch preview`, and shapes that were measured on another picture."""

import cv2
import numpy as np
import pytest
from footage import RED, Blocks, drawn, write_video
from little_scenes import write
from scenewatch.engine import InputError, run
from scenewatch.engine.running import prepare, preview
from scenewatch.engine.scene import Scene, View
from scenewatch.engine.sources import opening

COUNT = "REGISTER QUERY Q MATCH (c:Car)-[x:CROSSES]->(:Line) FROM cam RETURN count(x)"


@pytest.fixture(scope="module")
def clip(tmp_path_factory):
    """A car's bottom centre goes from 100, 170 to 490, 170."""
    pictures = (drawn((70 + 10 * n, 130, 60, 40, RED), size=(640, 360)) for n in range(40))
    return str(write_video(tmp_path_factory.mktemp("clip") / "cam.mp4", pictures))


def picture(folder, view, **options):
    [path] = preview(scene=Scene(sources={"cam": view}), out=folder, **options)
    assert path == folder / "cam-preview.jpg"
    return cv2.imread(str(path)).astype(int)


def is_cyan(pixels):
    return (pixels[..., 1] - pixels[..., 2] > 80).any()


def is_coloured(pixels):
    return (np.ptp(pixels, axis=-1) > 60).any()


@pytest.mark.parametrize(("ends", "is_in_right"), [((0.1, 0.9), True), ((0.9, 0.1), False)])
def test_a_line_is_scaled_and_its_arrow_points_in(clip, tmp_path, ends, is_in_right):
    shown = picture(tmp_path, View(clip, size=(1, 1), lines={"a": ((0.5, ends[0]), (0.5, ends[1]))}))
    assert is_cyan(shown[100, 319:322])
    assert (is_cyan(shown[178:183, 332:340]), is_cyan(shown[178:183, 300:308])) == (
        is_in_right,
        not is_in_right,
    )


@pytest.mark.parametrize(("size", "ruled", "plain"), [(None, 100, 64), ((1, 1), 64, 100)])
def test_the_grid_is_in_the_units_of_the_scene(clip, tmp_path, size, ruled, plain):
    row = picture(tmp_path, View(clip, size=size))[310, :, 1]
    assert row[ruled] - row[ruled + 4] > 30 > abs(row[plain] - row[plain + 4])


def test_the_frame_is_the_one_asked_for(clip, tmp_path):
    shown = picture(tmp_path, View(clip), at=2)
    assert is_coloured(shown[140, 290]) and not is_coloured(shown[140, 90])


def test_paths_are_those_of_the_feet_for_so_long(clip, tmp_path, monkeypatch):
    monkeypatch.setattr(opening, "services_for", lambda _: Blocks().services)
    shown = picture(tmp_path, View(clip), paths=2)
    assert is_coloured(shown[167:174, 220])
    assert not is_coloured(shown[140:160, 220]) and not is_coloured(shown[167:174, 320:])


@pytest.mark.parametrize("url", ["rtsp://ada:hunter2@10.0.0.9", "http://cam.local/video?password=hunter2"])
def test_a_source_that_is_named_after_its_url_shows_no_password(url):
    """The name is in results, and in the names of their pictures."""
    for sources in (url, [url, "other.mp4"]):
        plan = prepare("REGISTER QUERY Q MATCH (c:Car) FROM * RETURN c", sources, checking=True)
        assert plan.inputs and "hunter2" not in "".join(plan.inputs)


def test_what_cannot_be_shown_is_refused(clip, tmp_path):
    for sources, options, reason in [
        (clip, {"at": 5}, "ends at 0:04.00"),
        (clip, {"paths": float("nan")}, "seconds, from 0"),
        (None, {}, "name a video"),
        (None, {"scene": write(tmp_path, [])}, "'cam' has no pictures"),
    ]:
        with pytest.raises(InputError, match=reason):
            list(preview(sources, out=tmp_path, **options))


@pytest.mark.parametrize(
    "line", [((900, 100), (1200, 700)), ((0.5, 0), (0.5, 1))], ids=["pixels", "fractions"]
)
def test_a_run_refuses_a_shape_that_nothing_can_reach(clip, line):
    with pytest.raises(InputError, match="'gate' takes up none of the 640 by 360 pixels of 'cam'"):
        run(COUNT, scene=Scene(sources={"cam": View(clip, lines={"gate": line})}))
