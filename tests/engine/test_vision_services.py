"""Hats, pose and faces with their real models, on the two photographs that come with Ultralytics."""

import shutil
from importlib.util import find_spec
from pathlib import Path

import av
import cv2
import numpy as np
import pytest
from scenewatch.engine import InputError, RunError, run
from scenewatch.engine.scene import Scene, View
from scenewatch.extractors.detections import Detections, column, iou
from scenewatch.extractors.faces import FaceDetector
from scenewatch.extractors.hats import HatDetector
from scenewatch.extractors.pose import by_joints
from scenewatch.grammar.errors import QueryError

ASSETS = Path(find_spec("ultralytics").origin).parent / "assets"
INTRUDER = Path(__file__).parents[2] / "examples" / "intruder"
TWO_MEN, STREET = (cv2.imread(ASSETS / name) for name in ("zidane.jpg", "bus.jpg"))
FRIEND, STRANGER = TWO_MEN[:520, 760:], cv2.resize(STREET[380:640, :260], (520, 520))
WALKER = STREET[300:940, :240]
RIGHT_FACE = np.array([[905.0, 115, 1065, 275]])


def in_hard_hat(colour):
    picture = WALKER.copy()
    cv2.ellipse(picture, (130, 128), (36, 40), 0, 180, 360, colour, -1, cv2.LINE_AA)
    cv2.ellipse(picture, (133, 128), (43, 5), 0, 0, 360, colour, -1, cv2.LINE_AA)
    return picture


def otherwise(picture):
    """Mirrored, tilted, smaller and darker."""
    turn = cv2.getRotationMatrix2D((260, 260), 8, 0.7)
    return (cv2.warpAffine(picture[:, ::-1], turn, (520, 520)) * 0.8).astype(np.uint8)


def save(path, picture):
    path.parent.mkdir(parents=True, exist_ok=True)
    cv2.imwrite(path, picture)
    return path


@pytest.fixture
def rows(tmp_path, embedded_store):
    def ask(clauses, picture, **view):
        source, scene = save(tmp_path / "camera.png", picture), Scene(defaults=View(**view))
        results = run(f"REGISTER QUERY Q {clauses}", [source], scene=scene, store=embedded_store)
        return [row for result in results for row in result.rows]

    return ask


@pytest.fixture
def gallery(tmp_path):
    return save(tmp_path / "gallery" / "Zoë O'Neil" / "1.JPG", FRIEND).parents[1]


def test_bare_heads_are_not_compliant(rows):
    counts = "MATCH (h:Hat) OR (n:Not_Hat) FROM camera RETURN count(h) AS hats, count(n) AS bare"
    assert rows(f"CONTENT PPEdetection {counts}", WALKER) == [{"hats": 0, "bare": 1}]


@pytest.mark.parametrize(("name", "bgr"), [("white", (235, 235, 235)), ("yellow", (20, 215, 240))])
def test_a_hat_has_the_colour_of_its_shell_and_is_on_its_wearer(rows, name, bgr):
    worn = "MATCH (:Person)-[:OVERLAP_TOP]-(h:Hat) FROM camera RETURN DISTINCT h.color AS colour"
    assert rows(worn, in_hard_hat(bgr)) == [{"colour": name}]


@pytest.mark.parametrize(
    ("close_up", "label"),
    [(STREET[365:545, 40:220], "not_hat"), (in_hard_hat((20, 215, 240))[65:205, 60:200], "hat")],
)
def test_a_head_in_close_up_is_one_head(close_up, label):
    heads = HatDetector()(np.ascontiguousarray(close_up))
    assert heads[heads.confidence >= 0.25].label.tolist() == [label]


@pytest.mark.parametrize("detector", [HatDetector, FaceDetector])
@pytest.mark.parametrize("size", [(1, 1), (3, 900), (900, 3), (480, 640)])
def test_a_blank_picture_of_any_size_holds_nothing(detector, size):
    assert not len(detector()(np.full((*size, 3), 128, np.uint8)))


def test_lamps_are_no_hats():
    panel = np.full((360, 640, 3), 30, np.uint8)
    for n, colour in enumerate([(0, 220, 255), (0, 0, 230), (255, 255, 255), (230, 120, 0)]):
        cv2.circle(panel, (120 + 130 * n, 180), 12 + 8 * n, colour, -1, cv2.LINE_AA)
    assert HatDetector()(panel).confidence.max(initial=0) < 0.25


@pytest.mark.parametrize("margin", [0, 1500], ids=["near", "far"])
def test_people_have_their_joints_in_place(rows, margin):
    picture = cv2.copyMakeBorder(STREET, *[margin] * 4, cv2.BORDER_REPLICATE)
    people = rows("MATCH (p:Person) FROM camera RETURN p.keypoints AS joints", picture)
    for nose in (137, 440), (294, 445):
        [joints] = [
            p["joints"] for p in people if np.hypot(*np.subtract(p["joints"][0][:2], nose) - margin) < 40
        ]
        assert np.shape(joints) == (17, 3)
        assert (np.diff(np.array(joints)[[0, 5, 11, 13, 15], 1]) > 0).all()  # from the nose down to an ankle
    assert not rows("MATCH (p:Person)-[:HAND_RAISED]->(p) FROM camera RETURN p.id", picture)


def test_joints_trim_a_box_and_expose_doubles_and_ghosts():
    body = np.column_stack([np.linspace(100, 140, 17), np.linspace(100, 300, 17), np.ones(17)])
    joints = [body, body + np.array([2, 2, 0]), body * (1, 1, 0), body + np.array([60, 0, 0])]
    boxes = np.array([[90.0, 80, 400, 310], [90, 80, 150, 310], [0, 0, 40, 400], [150, 80, 210, 310]])
    found = Detections(boxes, column(["person"] * 4), np.ones(4), {"keypoints": column(joints)})
    assert by_joints(found).box.tolist() == [[90, 80, 170, 310], [150, 80, 210, 310]]
    assert not len(by_joints(found[np.zeros(4, bool)]))


@pytest.mark.parametrize("shrink", [1, 3])
def test_a_face_is_found_once_whether_near_or_far(shrink):
    picture = np.full_like(TWO_MEN, 90)
    small = cv2.resize(TWO_MEN, None, fx=1 / shrink, fy=1 / shrink, interpolation=cv2.INTER_AREA)
    picture[: small.shape[0], : small.shape[1]] = small
    assert (iou(FaceDetector()(picture).box, RIGHT_FACE / shrink) > 0).sum() == 1
    assert iou(FaceDetector()(picture).box, RIGHT_FACE / shrink).max() > 0.5


@pytest.mark.parametrize("label", ["Face", "Person"])
def test_only_those_in_the_gallery_are_named(rows, gallery, label):
    names = f"MATCH (x:{label}) FROM camera RETURN DISTINCT x.name AS name"
    assert rows(names, otherwise(FRIEND), gallery=gallery) == [{"name": "Zoë O'Neil"}]
    assert rows(names, STRANGER, gallery=gallery) == [{"name": None}]


def test_there_are_no_names_without_a_gallery(rows):
    with pytest.raises(QueryError, match="name"):
        rows("MATCH (f:Face) FROM camera RETURN f.name", FRIEND)


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda folder: shutil.rmtree(next(folder.iterdir())), "is empty"),
        (lambda folder: (folder / "Bo").mkdir(), "Bo holds no picture"),
        (lambda folder: save(folder / "bo.jpg", STRANGER), "bo.jpg has no name"),
        (lambda folder: save(folder / "Bo" / "1.png", STREET[:200]), "Bo shows one clear face"),
        (lambda folder: save(folder / "Bo" / "1.png", np.hstack([FRIEND] * 2)), "Bo shows one clear face"),
        (lambda folder: (next(folder.iterdir()) / "2.jpg").write_text("text"), "cannot read .*2.jpg"),
    ],
)
def test_a_bad_gallery_is_an_error_that_names_the_cause(rows, gallery, spoil, complaint):
    spoil(gallery)
    with pytest.raises((InputError, RunError), match=complaint):
        rows("MATCH (f:Face) FROM camera RETURN f.name", FRIEND, gallery=gallery)


def test_the_intruder_example(tmp_path, gallery, embedded_store):
    visits = [otherwise(FRIEND)] * 15 + [np.zeros_like(STRANGER)] * 15 + [STRANGER] * 20
    with av.open(tmp_path / "door.mp4", "w") as container:
        stream = container.add_stream("mpeg4", rate=5, width=520, height=520, bit_rate=2_000_000)
        for picture in visits:
            container.mux(stream.encode(av.VideoFrame.from_ndarray(np.ascontiguousarray(picture), "bgr24")))
        container.mux(stream.encode())
    scene = shutil.copy(INTRUDER / "scene.yaml", gallery.parent)
    welcome, intruder = run(
        INTRUDER / "intruder.mepl", [tmp_path / "door.mp4"], scene=scene, store=embedded_store, out=tmp_path
    )
    assert (welcome.query, welcome.start, welcome.rows) == ("Welcome", 0, [{"f.name": "Zoë O'Neil"}])
    assert intruder.query == "Intruder" and 8 <= intruder.end <= 8.6
