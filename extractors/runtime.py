"""Runs a picture network. A torch module is converted once, and from then on a CPU needs no torch."""

from __future__ import annotations

import logging
import math
import os
import threading
import warnings
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .models import ModelError, compile_model, converted, core

# From a BGR picture to the outputs of a module that takes RGB in 0..1. Safe to call from several threads.
Network = Callable[[NDArray[Any]], list[NDArray[np.float32]]]

STRIDE = 32
_SHAPES_KEPT = 16


def canvas(length: float, side: int) -> int:
    """The input length that (all but) holds `length`. There are few, as each must be compiled."""
    lengths = (math.ceil(side * share / 100 / STRIDE) * STRIDE for share in (55, 75))
    return next((fitting for fitting in lengths if fitting >= 0.97 * length), side)


@cache
def has_cuda() -> bool:
    """Imports torch only on a machine that has NVIDIA's driver."""
    drivers = ("/dev/nvidiactl", "/dev/dxg", "C:/Windows/System32/nvcuda.dll")
    if os.environ.get("CUDA_VISIBLE_DEVICES") == "" or not any(Path(path).exists() for path in drivers):
        return False
    import torch

    try:  # "available" is also said of a card that is full, or too old for this build of torch
        return torch.cuda.is_available() and bool(torch.ones(1, device="cuda").item())
    except RuntimeError as error:
        logging.getLogger("scenewatch").warning("the CPU is used, as the GPU fails: %s", _first_line(error))
        return False


def export(module: Any, shape: tuple[int, int], folder: Path, *, any_size: bool) -> None:
    """Write the module into `folder` for `on_cpu`. `shape` is the height and width of an example."""
    import openvino as ov
    import torch

    free = {2: torch.export.Dim.AUTO, 3: torch.export.Dim.AUTO}
    try:
        with warnings.catch_warnings(action="ignore"), torch.no_grad():
            example = torch.zeros(1, 3, *shape)
            program = torch.export.export(module, (example,), dynamic_shapes=(free,) if any_size else None)
            model = ov.convert_model(program)
    except Exception as error:  # each exporter has its own errors
        raise ModelError(f"OpenVINO cannot run a {type(module).__name__} ({_first_line(error)})") from error
    ov.save_model(model, folder / "model.xml", compress_to_fp16=False)


def on_cpu(folder: Path) -> Network:
    """Compiled for each shape that it is given, since fixed shapes run faster."""
    locks: dict[tuple[int, ...], threading.Lock] = {}  # a new shape must not hold up the others

    @lru_cache(_SHAPES_KEPT)
    def compiled(height: int, width: int) -> tuple[Any, SimpleQueue[Any]]:
        def fix(target: Path) -> None:
            _fix_shape(folder / "model.xml", height, width, target / "model.xml")

        return compile_model(converted(f"{folder.name}-{width}x{height}", fix) / "model.xml"), SimpleQueue()

    def run(picture: NDArray[Any]) -> list[NDArray[np.float32]]:
        with locks.setdefault(picture.shape, threading.Lock()):
            model, idle = compiled(*picture.shape[:2])
        try:
            request = idle.get_nowait()
        except Empty:
            request = model.create_infer_request()
        outputs = list(request.infer(picture[None], share_inputs=True).values())
        idle.put(request)
        return outputs

    return run


def on_cuda(load: Callable[[], Any], device: str = "cuda") -> Network:
    import torch

    module = cache(lambda: load().to(device))
    lock = threading.Lock()

    def run(picture: NDArray[Any]) -> list[NDArray[np.float32]]:
        with lock, torch.inference_mode():
            try:
                # torch refuses a flipped view, and warns of one that is read-only.
                pixels = torch.tensor(np.ascontiguousarray(picture), device=device)
                outputs = module()(pixels.flip(2).permute(2, 0, 1)[None] / 255)
                parts = outputs if isinstance(outputs, tuple | list) else [outputs]
                return [part.float().cpu().numpy() for part in parts]
            except RuntimeError as error:
                advice = "set CUDA_VISIBLE_DEVICES to nothing to use the CPU"
                raise ModelError(f"the GPU cannot run the model ({_first_line(error)}); {advice}") from error

    return run


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0]


def _fix_shape(source: Path, height: int, width: int, target: Path) -> None:
    import openvino as ov
    from openvino.preprocess import PrePostProcessor

    model = core().read_model(source)
    model.reshape([1, 3, height, width])
    steps = PrePostProcessor(model)
    steps.input().tensor().set_element_type(ov.Type.u8).set_layout(ov.Layout("NHWC"))
    steps.input().model().set_layout(ov.Layout("NCHW"))
    steps.input().preprocess().reverse_channels().convert_element_type(ov.Type.f32).scale(255.0)
    ov.save_model(steps.build(), target, compress_to_fp16=False)
