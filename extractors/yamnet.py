"""YAMNet: scores for AudioSet's classes from log-mel patches of 0.96 s."""

from __future__ import annotations

import zipfile
from functools import cache
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from .hearing import CELL, CELLS, RATE, SILENCE, TICK, Samples
from .models import ModelError, ModelFile, compile_model, converted, digest
from .services import YAMNET, YAMNET_8_BIT
from .sound_labels import CLASSES, COMMONPLACE, COVERS, SETTINGS

_WINDOW, _FFT, _BANDS, _FRAMES = 400, 512, 64, 96
_PATCH = (_FRAMES - 1) * TICK + _WINDOW
_HANN = np.hanning(_WINDOW + 1)[:-1].astype(np.float32)

# The model is all but deaf to a faint recording, so a patch is raised to this peak, by 20 dB at most.
_COMFORTABLE, _MOST_GAIN = 0.1, 10

# A sound also gives low scores to the classes that it resembles. Under this share of the best, they go.
_RUNNER_UP = 0.3
_SPECIFIC = np.array([name not in COMMONPLACE | SETTINGS for name in CLASSES])

# Scale and zero point of the 8-bit release's input and output.
_INPUT, _OUTPUT = (0.04793788, 144), (0.75654173, 190)


class YamNet:
    covers = COVERS
    width = len(CLASSES)
    faint = 0.08

    def __init__(self) -> None:
        path = _model_file()
        self._model = compile_model(path, {"INFERENCE_PRECISION_HINT": "f32"})
        if np.prod(list(self._model.input().shape)) != _FRAMES * _BANDS:
            raise ModelError(f"{path} is not the YAMNet that takes a 96 by 64 log-mel patch; replace it")
        self._eight_bit = self._model.input().element_type.is_integral()

    def __call__(self, samples: Samples) -> Samples:
        scores = np.zeros((CELLS, self.width), np.float32)
        request = self._model.create_infer_request()
        first = (RATE // 2 + CELL * TICK // 2 - _PATCH // 2) // TICK
        bands = mel_bands(samples[first * TICK : (first + (CELLS - 1) * CELL) * TICK + _PATCH])
        for cell in range(CELLS):
            peak = np.abs(samples[(first + cell * CELL) * TICK :][:_PATCH]).max()
            if peak < SILENCE:
                continue
            gain = np.clip(_COMFORTABLE / peak, 1, _MOST_GAIN)
            patch = np.log(bands[cell * CELL :][:_FRAMES] * gain + 0.001)
            if self._eight_bit:
                patch = np.clip(np.rint(patch / _INPUT[0] + _INPUT[1]), 0, 255)
            entry = request.get_input_tensor().data
            entry[...] = patch.reshape(entry.shape)
            logits = request.infer()[0].ravel().astype(np.float32)
            if self._eight_bit:
                logits = (logits - _OUTPUT[1]) * _OUTPUT[0]
            scores[cell] = 0.5 + 0.5 * np.tanh(logits / 2)  # the sigmoid, without overflow
        rival = scores[:, _SPECIFIC].max(axis=1, keepdims=True)
        return scores * (scores >= rival * _RUNNER_UP)


def mel_bands(samples: Samples) -> Samples:
    """The magnitudes of 64 mel bands, one row every 10 ms."""
    frames = sliding_window_view(samples, _WINDOW)[::TICK] * _HANN
    # Row by row: one large product wakes BLAS's threads, which then spin for as long as the model runs.
    return (np.abs(np.fft.rfft(frames, _FFT))[:, None] @ _filter_bank())[:, 0]


@cache
def _filter_bank() -> Samples:
    """Kept on disk, because librosa takes longer to start than an hour of silence takes to read."""

    def make(folder: Path) -> None:
        from librosa.filters import mel

        bank = mel(sr=RATE, n_fft=_FFT, n_mels=_BANDS, fmin=125, fmax=7500, htk=True, norm=None)
        np.save(folder / "bank.npy", bank.T)

    return np.load(converted("yamnet-mel-filters", make) / "bank.npy")


def yamnet_file() -> ModelFile:
    return YAMNET_8_BIT if YAMNET_8_BIT.find() and not YAMNET.find() else YAMNET


def _model_file() -> Path:
    archive = yamnet_file().fetch()
    if archive.suffix != ".zip":
        return archive
    if not zipfile.is_zipfile(archive):
        raise ModelError(f"{archive} is not a zip file; replace or delete it")
    with zipfile.ZipFile(archive) as packed:
        return next(converted(f"yamnet-{digest(archive)[:16]}", packed.extractall).rglob("*.onnx"))
