import cv2
import pytest
from footage import RED, TOLERANCES, Blocks, drawn, read, sightings, times
from PIL import Image
from scenewatch.engine.errors import InputError
from scenewatch.engine.scene import Scene, View
from scenewatch.engine.sources.images import ImageSource
from scenewatch.engine.sources.opening import Opener
from scenewatch.extractors.observations import SECOND


def images(path, fps=None):
    return ImageSource(path, fps=fps, **TOLERANCES, services=Blocks().services)


@pytest.fixture
def folder(tmp_path):
    for number in range(1, 13):
        cv2.imwrite(str(tmp_path / f"frame{number}.PNG"), drawn((4 * number, 100, 50, 30, RED)))
    (tmp_path / "notes.txt").write_text("no picture")
    (tmp_path / "._frame1.PNG").write_text("a Mac's litter")
    return tmp_path


def test_stills_are_a_second_apart_in_name_order_and_share_no_ids(folder):
    source = images(folder)
    batches = read(source)
    assert source.stills and batches[-1].end == 12 * SECOND
    assert [(row[0], row[1], row[3][0]) for row in sightings(batches)] == [
        (n * SECOND, n + 1, 4 * n + 4) for n in range(12)
    ]
    assert (source.picture(9 * SECOND) == drawn((40, 100, 50, 30, RED))).all()


def test_with_a_rate_they_are_a_video(folder):
    source = images(folder, fps=3)
    batches = read(source)
    assert not source.stills and times(batches)[:3] == [0, 333_333, 666_667]
    assert {row[1] for row in sightings(batches)} == {1}
    assert (source.picture(333_333) == drawn((8, 100, 50, 30, RED))).all()


def test_unreadable_images_are_outages(folder, caplog):
    for number in (1, 5, 12):
        (folder / f"frame{number}.PNG").write_bytes(b"\x89PNG" * (number % 12))
    batches = read(images(folder))
    assert [o for batch in batches for o in batch.outages] == [
        (n * SECOND, (n + 1) * SECOND) for n in (0, 4, 11)
    ]
    assert len(sightings(batches)) == 9 and "frame5.PNG" in caplog.text


def test_exif_rotation(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6  # turn clockwise to view
    Image.fromarray(drawn((10, 20, 40, 20, RED))[..., ::-1]).save(tmp_path / "a.jpg", exif=exif, quality=95)
    source = images(tmp_path / "a.jpg")
    assert source.size == (240, 320)
    assert sightings(read(source))[0][3] == pytest.approx((199, 10, 220, 51), abs=2)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jpg", None, "No such file"),
        ("a.jpg", b"", "empty"),
        ("a.jpg", b"text", "not an image"),
        ("", None, "no images"),
    ],
)
def test_bad_input(tmp_path, name, content, message):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=message):
        images(tmp_path / name)


def test_stills_of_mixed_sizes_are_scaled_only_where_shapes_must_fit_them(tmp_path):
    picture = drawn((40, 100, 50, 30, RED))
    cv2.imwrite(str(tmp_path / "1.png"), picture)
    cv2.imwrite(str(tmp_path / "2.png"), picture.repeat(2, axis=0).repeat(2, axis=1))
    fractions = View(size=(1, 1), lines={"middle": ((0.5, 0), (0.5, 1))})
    for view, width in ((View(), 640), (fractions, 320)):
        assert Opener(Scene()).open(str(tmp_path), view).picture(SECOND).shape[1] == width
