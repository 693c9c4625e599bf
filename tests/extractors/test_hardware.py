"""What can be tested of GPUs and containers without one."""

import numpy as np
import pytest
import torch
from scenewatch.extractors import models, runtime, yolo
from scenewatch.extractors.services import YOLO


def test_the_cuda_code_finds_on_a_cpu_what_openvino_does():
    import cv2
    from ultralytics.utils import ASSETS

    picture = cv2.resize(cv2.imread(str(ASSETS / "bus.jpg")), (480, 640))[:, ::-1]
    detector = yolo.Yolo(YOLO.fetch())
    expected = detector.as_it_is(picture.copy())
    detector._network = runtime.on_cuda(lambda: yolo._load(YOLO.fetch())[0], "cpu")
    found = detector.as_it_is(picture)
    sure, were_sure = found[found.confidence > 0.7], expected[expected.confidence > 0.7]
    assert sorted(sure.label) == sorted(were_sure.label) == ["bus", "person", "person", "person"]
    assert np.abs(sure.box[:, None] - were_sure.box).max(axis=2).min(axis=1).max() < 4


def failing(*_, **__):
    raise torch.OutOfMemoryError("CUDA out of memory.\nAdvice for programmers")


def test_a_card_that_torch_cannot_use_leaves_the_work_to_the_cpu(monkeypatch, caplog):
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    monkeypatch.setattr(runtime, "Path", lambda _: YOLO.fetch())  # the driver is there
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch, "ones", failing)
    assert runtime.has_cuda.__wrapped__() is False
    assert caplog.messages == ["the CPU is used, as the GPU fails: CUDA out of memory."]


def test_a_card_that_fills_up_is_named_in_one_line():
    with pytest.raises(
        models.ModelError, match=r"^the GPU .*\(CUDA out of memory.\); set CUDA_VISIBLE_DEVICES"
    ):
        runtime.on_cuda(failing, "cpu")(np.zeros((32, 32, 3), np.uint8))


@pytest.mark.parametrize(
    ("files", "cores"),
    [
        ({}, 64),
        ({"cpu.max": "max 100000\n"}, 64),
        ({"cpu.max": "150000 100000\n"}, 2),
        ({"cpu.max": "9900000 100000\n"}, 64),
        ({"cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n"}, 64),
        ({"cpu/cpu.cfs_quota_us": "50000\n", "cpu/cpu.cfs_period_us": "100000\n"}, 1),
    ],
)
def test_a_container_has_the_cores_of_its_quota(files, cores, tmp_path, monkeypatch):
    (tmp_path / "cpu").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    monkeypatch.setattr(models, "_CONTROL_GROUP", tmp_path)
    monkeypatch.setattr(models.os, "sched_getaffinity", lambda _: range(64))
    assert models.cores() == cores
