"""dlib's face recognition network, run by OpenVINO. Installing dlib itself would need a C++ compiler."""

from __future__ import annotations

import bz2
import math
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .crops import warped
from .detections import Picture
from .models import ModelError, compile_model, converted
from .observations import Floats
from .services import FACE_RESNET

_SIDE = 150
_MEAN_RGB = np.array([122.782, 117.001, 104.298], np.float32)
# Where the network expects the right eye, the left eye, the tip of the nose and the mouth.
_LANDMARKS = _SIDE * np.array([0.318 + 0.314j, 0.669 + 0.314j, 0.493 + 0.51j, 0.493 + 0.713j])
_BLOCK_STRIDES = (1, 1, 1, 2, 1, 1, 1, 2, 1, 1, 2, 1, 1, 2)


class FaceEmbedding:
    """128 numbers for a face, which lie close together for one person's faces."""

    def __init__(self) -> None:
        self._model = compile_model(converted("dlib-face-resnet-v1", _convert) / "model.xml")

    def __call__(self, picture: Picture, landmarks: Floats) -> Floats:
        # As complex numbers, the best turn, scale and shift is a straight line's least-squares fit.
        points = landmarks @ [1, 1j]
        turn, shift = np.linalg.lstsq(np.column_stack([points, np.ones(len(points))]), _LANDMARKS)[0]
        upright = np.array([[turn.real, -turn.imag, shift.real], [turn.imag, turn.real, shift.imag]])
        pixels = (warped(picture, upright, _SIDE)[..., ::-1] - _MEAN_RGB) / 256
        return self._model.create_infer_request().infer(pixels.transpose(2, 0, 1)[None])[0][0].astype(float)


def _convert(folder: Path) -> None:
    import openvino as ov
    from openvino import opset13 as op

    path = FACE_RESNET.fetch()
    if not FACE_RESNET.verify():
        raise ModelError(f"{path} is not the file that dlib publishes; replace or delete it")
    parameters = _parameters(bz2.decompress(path.read_bytes()))

    def layer(features: Any, kernel: int, stride: int) -> Any:
        filters, (scale, shift) = next(parameters), next(parameters).reshape(2, -1)
        weights = filters[: -len(scale)].reshape(len(scale), -1, kernel, kernel) * scale[:, None, None, None]
        bias = filters[-len(scale) :] * scale + shift
        padding = [kernel // 2 if stride == 1 else 0] * 2
        features = op.convolution(features, weights, [stride] * 2, padding, padding, [1, 1])
        return op.add(features, bias[None, :, None, None])

    def add(*terms: Any) -> Any:
        """dlib adds tensors of different shapes as if they went on with zeros."""
        shapes = np.array([list(term.shape) for term in terms])
        spare = shapes.max(axis=0) - shapes
        padded = [
            op.pad(t, 0 * s, s, "constant") if s.any() else t for t, s in zip(terms, spare, strict=True)
        ]
        return op.add(*padded)

    face = op.parameter([1, 3, _SIDE, _SIDE], np.float32)
    features = op.max_pool(op.relu(layer(face, 7, 2)), [2, 2], [1, 1], [0, 0], [0, 0], [3, 3]).output(0)
    for stride in _BLOCK_STRIDES:
        change = layer(op.relu(layer(features, 3, stride)), 3, 1)
        if stride == 2:
            features = op.avg_pool(features, [2, 2], [0, 0], [0, 0], [2, 2], True)
        features = op.relu(add(features, change))
    pooled = op.reduce_mean(features, np.array([2, 3]))
    embedding: Any = op.matmul(pooled, next(parameters).reshape(-1, 128), False, False)
    model = ov.Model([embedding], [face])  # pyright: ignore[reportGeneralTypeIssues]
    ov.save_model(model, folder / "model.xml", compress_to_fp16=False)


def _parameters(network: bytes) -> Iterator[NDArray[np.float32]]:
    """Of each layer that has any. After its name come a version, four sizes and the numbers."""
    for name in re.finditer(rb"(\x05con_4|\x07affine_|\x04fc_2\x01\x80\x02\x00\x01)\x01\x02", network):
        position, sizes = name.end(), []
        for _ in range(4):
            end = position + 1 + network[position]  # an integer's first byte is its length
            sizes.append(int.from_bytes(network[position + 1 : end], "little"))
            position = end
        yield np.frombuffer(network, "<f4", math.prod(sizes), position).copy()
