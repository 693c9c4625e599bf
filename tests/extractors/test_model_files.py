import hashlib
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from scenewatch.extractors.models import ModelError, ModelFile, compile_model, converted
from scenewatch.extractors.services import SERVICES, Service, choose, find_service, register

SHA256 = hashlib.sha256(b"weights").hexdigest()


@pytest.fixture(autouse=True)
def empty_home(tmp_path, monkeypatch):
    monkeypatch.setenv("SCENEWATCH_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("SCENEWATCH_MODELS", str(tmp_path / "given"))


@pytest.fixture
def published(tmp_path):
    (tmp_path / "hub.bin").write_bytes(b"weights")
    return tmp_path / "hub.bin"


def test_a_file_is_downloaded_once_and_the_users_copy_wins(published, tmp_path):
    file = ModelFile("m.bin", published.as_uri(), "MIT", SHA256)
    assert file.find() is None and file.verify() is None
    assert file.fetch().read_bytes() == b"weights" and file.verify()
    published.unlink()
    assert file.fetch().read_bytes() == b"weights"
    (tmp_path / "given").mkdir()
    (tmp_path / "given" / "m.bin").write_bytes(b"mine")
    assert file.fetch().read_bytes() == b"mine" and file.verify() is False


@pytest.mark.parametrize(("name", "sha256"), [("gone.bin", None), ("hub.bin", "0" * 64)])
def test_a_failed_download_leaves_nothing_and_says_what_to_do(published, name, sha256):
    file = ModelFile("m.bin", published.with_name(name).as_uri(), "MIT", sha256)
    with pytest.raises(ModelError, match="set SCENEWATCH_MODELS"):
        file.fetch()
    assert file.find() is None


def test_a_conversion_happens_once_and_appears_whole():
    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    def convert(folder):
        calls.append(folder)
        (folder / "whole").touch()

    calls = []
    with pytest.raises(KeyboardInterrupt):
        converted("key", interrupted)
    with ThreadPoolExecutor(4) as pool:
        (folder,) = set(pool.map(lambda _: converted("key", convert), range(4)))
    assert len(calls) == 1 and [path.name for path in folder.iterdir()] == ["whole"]


def test_a_damaged_model_is_named(published):
    with pytest.raises(ModelError, match=r"hub\.bin"):
        compile_model(published)


@pytest.mark.parametrize(
    ("labels", "attributes", "names"),
    [
        (None, [], {"ObjectDetection"}),
        (set(), ["color"], set()),
        ({"car"}, ["color"], {"ObjectDetection", "ColorDetection"}),
        ({"hat"}, [], {"PPEdetection"}),
        ({"hat", "person"}, [], {"PPEdetection", "ObjectDetection"}),
        ({"person"}, ["keypoints"], {"PoseEstimation"}),
    ],
)
def test_the_services_that_a_query_starts(labels, attributes, names):
    assert {service.name for service in choose(SERVICES, labels, attributes)} == names


def test_names_ignore_case_and_separators_and_cannot_be_taken_twice():
    assert find_service("yolo object_detector").name == "ObjectDetection"
    with pytest.raises(ValueError, match="already names"):
        register(Service("Mine", aliases=("deep-sort",)))


FIRST_USE = """
import sys, threading, numpy, openvino, openvino.opset13 as steps
from scenewatch.extractors.models import compile_model

entry = steps.parameter([1, 4], openvino.Type.u8)
model = compile_model(openvino.Model([steps.convert(entry, openvino.Type.f32)], [entry]))
sys.setswitchinterval(1e-6)
together = threading.Barrier(8)

def infer(request):
    together.wait()
    print(request.infer(numpy.ones((1, 4), numpy.uint8), share_inputs=True)[0].sum(), end="")

for _ in range(8):
    threading.Thread(target=infer, args=[model.create_infer_request()]).start()
"""


def test_threads_that_first_use_a_model_together_do_not_hang():
    done = subprocess.run([sys.executable, "-c", FIRST_USE], capture_output=True, text=True, timeout=60)
    assert done.stdout == "4.0" * 8
