import pytest
import torch
import transformers
from footage import BIKES, RED, TOLERANCES, Blocks, drawn, read, sightings, write_video
from scenewatch.engine.errors import InputError
from scenewatch.engine.scene import CustomModel
from scenewatch.engine.sources.own_models import with_own_models
from scenewatch.engine.sources.video import VideoSource
from scenewatch.engine.vidwin.needs import Needs
from scenewatch.extractors.models import ModelError
from scenewatch.extractors.services import SERVICES, choose

WEIGHTS = str(BIKES.with_name("yolo26n.pt"))


@pytest.fixture(scope="module")
def classifier(tmp_path_factory):
    """In the hub's format. It answers Sedan for a red crop and Walker for a green one."""
    folder = tmp_path_factory.mktemp("classifier")
    names = {0: "Sedan", 1: "Walker"}
    config = transformers.ResNetConfig(
        embedding_size=3, hidden_sizes=[3], depths=[1], layer_type="basic", id2label=names
    )
    model = transformers.ResNetForImageClassification(config)
    with torch.no_grad():
        for weights in model.parameters():
            weights.zero_()
        stem = model.resnet.embedder.embedder
        stem.convolution.weight[:, :, 3, 3] = torch.eye(3)
        stem.normalization.weight.fill_(1)
        model.classifier[1].weight[:] = torch.eye(3)[:2]
    model.save_pretrained(folder)
    transformers.ConvNextImageProcessor(size={"shortest_edge": 32}).save_pretrained(folder)
    return str(folder)


def test_a_classifier_names_a_property_of_the_given_labels(classifier, tmp_path, monkeypatch):
    monkeypatch.setenv("SCENEWATCH_HOME", str(tmp_path))
    picture = drawn((20, 20, 50, 30, RED), (200, 100, 16, 40, (0, 255, 0)))
    path = write_video(tmp_path / "a.mp4", [picture] * 5)
    for labels, walker in ((("Vehicle",), None), ((), "Walker")):
        services = with_own_models(
            Blocks().services, [CustomModel(classifier, "classify", "type", labels)], None
        )
        source = VideoSource(path, **TOLERANCES, services=services)
        assert "type" in source.contents().attributes
        rows = sightings(read(source, Needs(attributes=frozenset({"type"}))))
        assert {(row[2], row[5]["type"]) for row in rows} == {("car", "Sedan"), ("person", walker)}
    with pytest.raises(ModelError, match="classifies pictures"):
        with_own_models(SERVICES, [CustomModel(classifier)], None)


def test_an_own_detector_takes_over_the_labels_that_it_has():
    services = with_own_models(SERVICES, [CustomModel(WEIGHTS)], None)
    assert [service.name for service in choose(services, {"car", "hat"}, [])] == ["PPEdetection", WEIGHTS]


@pytest.mark.parametrize(
    ("model", "error", "message"),
    [
        (CustomModel(WEIGHTS, "classify", "type", ("carr",)), InputError, "did you mean 'car'"),
        (CustomModel(WEIGHTS, "classify", "type"), ModelError, "is a detector"),
        (CustomModel("/nowhere/mine.pt"), ModelError, "no such model file"),
        (CustomModel(__file__), ModelError, "not a .pt file"),
    ],
)
def test_mistakes(model, error, message):
    with pytest.raises(error, match=message):
        with_own_models(SERVICES, [model], None)
