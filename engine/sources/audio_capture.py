"""Microphones, through PortAudio."""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import suppress
from queue import Empty, Full, Queue
from typing import Any

import numpy as np

from ...extractors.hearing import Samples
from ..errors import InputError, RunError
from .audio_decoding import Block

_BLOCKS = 10  # in a second
_BACKLOG = 60  # seconds that are kept while the listener is busy
_PATIENCE = 5  # seconds without a block
_DRIFT = 0.5  # seconds by which the sound may fall behind the clock before some is taken to be lost


def _portaudio() -> Any:
    try:
        import sounddevice
    except (ImportError, OSError) as error:
        advice = "pip install sounddevice, and on Linux install PortAudio (libportaudio2)"
        raise InputError(f"cannot use a microphone ({error}); {advice}") from error
    return sounddevice


def find_device(name: str) -> dict[str, Any]:
    """An input by its number or a part of its name; the default one if `name` is empty."""
    audio = _portaudio()
    try:
        return audio.query_devices(int(name) if name.isdecimal() else name or None, "input")
    except (ValueError, audio.PortAudioError) as error:
        inputs = [f"mic:{d['index']} ({d['name']})" for d in audio.query_devices() if d["max_input_channels"]]
        choice = f"choose one of {', '.join(inputs)}" if inputs else "this machine has none"
        raise InputError(f"mic:{name} does not name one microphone; {choice}") from error


def capture(device: dict[str, Any], since: float) -> Iterator[Block]:
    """Sound from Unix time `since` on. What came before the device was opened, or was dropped, is lost."""
    audio = _portaudio()
    rate, channels = round(device["default_samplerate"]), min(2, device["max_input_channels"])
    waiting: Queue[tuple[float, Samples]] = Queue(_BACKLOG * _BLOCKS)

    def receive(samples: Samples, count: int, *_: Any) -> None:
        with suppress(Full):
            waiting.put_nowait((time.time() - count / rate, samples.T.copy()))

    given = 0
    try:
        with audio.InputStream(rate, rate // _BLOCKS, device["index"], channels, "float32", callback=receive):
            while True:
                began, samples = waiting.get(timeout=_PATIENCE)
                missing = round((began - since) * rate) - given
                if missing > _DRIFT * rate:
                    for done in range(0, missing, rate):
                        yield Block(np.zeros((channels, min(rate, missing - done)), np.float32), rate, True)
                    given += missing
                yield Block(samples, rate)
                given += samples.shape[1]
    except audio.PortAudioError as error:
        raise RunError(f"cannot record from {device['name']}: {error.args[0]}") from error
    except Empty:
        raise RunError(f"{device['name']} has given no sound for {_PATIENCE} s; is it unplugged?") from None
