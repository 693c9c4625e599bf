"""Sounds that YAMNet knows, and files that hold them."""

import shutil
import subprocess
import wave
from fractions import Fraction
from typing import NamedTuple

import av
import numpy as np
import pytest
import soxr
from scenewatch.engine.vidwin.needs import Needs

RATE = 48_000


def silence(seconds):
    return np.zeros(round(seconds * RATE))


def busy_signal(seconds):
    time = np.arange(round(seconds * RATE)) / RATE
    return (np.sin(2 * np.pi * 480 * time) + np.sin(2 * np.pi * 620 * time)) * (time % 0.5 < 0.3) / 4


def dial_tone(seconds, peak=0.5):
    time = np.arange(round(seconds * RATE)) / RATE
    return peak * (np.sin(2 * np.pi * 350 * time) + np.sin(2 * np.pi * 440 * time)) / 2


def spoken(text, folder):
    if not shutil.which("espeak-ng"):
        pytest.skip("espeak-ng is not installed")
    subprocess.run(["espeak-ng", "-s", "150", "-w", folder / "said.wav", text], check=True)
    with wave.open(str(folder / "said.wav")) as file:
        samples = np.frombuffer(file.readframes(file.getnframes()), np.int16) / 2**15
        return soxr.resample(samples, file.getframerate(), RATE)


def write(
    path,
    stretches,
    codec="pcm_s16le",
    rate=RATE,
    gains=(1,),
    pictures=(),
    fps=10,
    first_frame=0,
    options=None,
):
    """`stretches` is samples, or a mapping from times to samples. `pictures` are BGR frames."""
    layout = {1: "mono", 2: "stereo", 6: "5.1"}[len(gains)]
    stretches = stretches if isinstance(stretches, dict) else {0: stretches}
    with av.open(str(path), "w", options=options) as container:
        video = container.add_stream("libx264", fps, {"g": "25"}) if len(pictures) else None
        audio = container.add_stream(codec, rate, layout=layout) if stretches else None
        packets = []
        if video:
            video.height, video.width = pictures[0].shape[:2]
            for index, picture in enumerate(pictures):
                frame = av.VideoFrame.from_ndarray(picture, "bgr24")
                frame.pts, frame.time_base = round(first_frame * fps) + index, Fraction(1, fps)
                packets += video.encode(frame)
            packets += video.encode()
        for time, samples in stretches.items():
            channels = np.outer(gains, soxr.resample(samples, RATE, rate)).astype(np.float32)
            for first in range(0, channels.shape[1], 2000):
                frame = av.AudioFrame.from_ndarray(channels[:, first : first + 2000].copy(), "fltp", layout)
                frame.rate, frame.pts, frame.time_base = rate, round(time * rate) + first, Fraction(1, rate)
                packets += audio.encode(frame)
        if audio:
            packets += audio.encode()
        container.mux(sorted(packets, key=lambda packet: packet.dts * packet.time_base))
    return path


class Episode(NamedTuple):
    label: str
    start: float
    end: float
    loudness: float
    decibel: float
    text: str | None


def episodes(batches):
    found = []
    for batch in batches:
        rows = batch.sounds
        columns = rows.label, rows.start / 1e6, rows.end / 1e6, rows.loudness, rows.decibel, rows.text
        for row in map(Episode, *columns):
            for index, old in enumerate(found):
                if (old.label, old.text, old.end) == (row.label, row.text, row.start):
                    louder = max(old, row, key=lambda episode: episode.loudness)
                    found[index] = louder._replace(start=old.start, end=row.end)
                    break
            else:
                found.append(row)
    return found


def needs(*labels, text=False):
    return Needs(frozenset(), frozenset({"text"} if text else ()), frozenset(labels))


def hear(source, *labels, text=False):
    return episodes(source.read(source.beginning(), needs(*labels, text=text)))
