"""Accuracy and speed of sound and speech: python benchmarks/sound.py MEDIA

MEDIA holds audio/labels.csv (`file,label`) with its clips, and video/hardhat-advert.mp4.
"""

from __future__ import annotations

import argparse
import csv
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from fractions import Fraction
from itertools import chain
from pathlib import Path

import av
import numpy as np
import soxr
from scenewatch.engine.sources.audio import AudioSource
from scenewatch.engine.sources.audio_decoding import read_blocks
from scenewatch.engine.vidwin.needs import Needs
from scenewatch.extractors.hearing import Samples
from scenewatch.extractors.observations import Sounds
from scenewatch.grammar.vocabulary import fold
from tables import row, table

RATE = 48_000
FORMATS = [
    ("wav", "pcm_s24le", 96_000, "stereo"),
    ("flac", "flac", 16_000, "mono"),
    ("mp3", "libmp3lame", 44_100, "stereo"),
    ("m4a", "aac", 32_000, "5.1"),
    ("ogg", "libopus", 48_000, "mono"),
    ("wav", "pcm_mulaw", 8_000, "mono"),
]
SAFETY = """
REGISTER QUERY SafetyComplianceTest OUTPUT ANN_IMAGE_QUERY_OUTPUT CONTENT PPEdetection, AudioDetection
MATCH {}
WITH s.decibel > 95 AS s_count, worker_hat, non_worker_hat
FROM Pub01 WITHIN TUMBLING_TIME_WINDOW(3)
RETURN COUNT(s_count) == 0 AS AudioCompliance,
COUNT(worker_hat)>0 AND COUNT(non_worker_hat)==0 AS PPECompliance,
AudioCompliance AND PPECompliance AS OverallCompliance
"""
PATTERNS = {
    "as printed": "(s:DRILLING) AND (worker_hat:HAT) OR (non_worker_hat:HAT)",
    "as described": "(s:DRILLING) OR (worker_hat:HAT) OR (non_worker_hat:NOT_HAT)",
}
Row = tuple[str, str]


def load(path: Path) -> Samples:
    blocks = list(read_blocks(path, None))
    return soxr.resample(np.concatenate([b.channels.mean(axis=0) for b in blocks]), blocks[0].rate, RATE)


def frame_of(samples: Samples, rate: int, layout: str) -> av.AudioFrame:
    channels = np.tile(soxr.resample(samples, RATE, rate), (av.AudioLayout(layout).nb_channels, 1))
    frame = av.AudioFrame.from_ndarray(channels.astype(np.float32), "fltp", layout)
    frame.rate, frame.pts, frame.time_base = rate, 0, Fraction(1, rate)
    return frame


def save(path: Path, samples: Samples, codec: str = "flac", rate: int = RATE, layout: str = "mono") -> Path:
    with av.open(str(path), "w") as container:
        stream = container.add_stream(codec, rate, layout=layout)
        container.mux(stream.encode(frame_of(samples, rate, layout)) + stream.encode())
    return path


def hear(path: Path, needs: Needs) -> list[Sounds]:
    source = AudioSource(path, decibel_offset=None)
    return [batch.sounds for batch in source.read(source.beginning(), needs)]


def accuracy(clips: dict[Path, str], scratch: Path) -> Iterator[Row]:
    needs = Needs(sounds=frozenset(clips.values()))

    def labels(path: Path) -> set[str]:
        return {fold(label) for sounds in hear(path, needs) for label in sounds.label}

    def score(found: dict[Path, set[str]]) -> str:
        right = sum(label in found[path] for path, label in clips.items())
        false = sum(len(found[path] - {label}) for path, label in clips.items())
        return f"{right} of {len(clips)} right, {false} false alarms"

    published = {path: labels(path) for path in clips}
    yield "Clips as published", score(published)
    yield "Missed", ", ".join(path.stem for path, label in clips.items() if label not in published[path])
    wrong = (
        f"{other} in {path.stem}" for path, label in clips.items() for other in published[path] - {label}
    )
    yield "False alarms", ", ".join(wrong)
    samples = {path: load(path) for path in clips}
    for suffix, codec, rate, layout in FORMATS:
        copy = scratch / f"copy.{suffix}"
        found = {path: labels(save(copy, samples[path], codec, rate, layout)) for path in clips}
        same = sum(found[path] == published[path] for path in clips)
        yield f"As {codec}, {rate / 1000:g} kHz, {layout}", f"{score(found)}; same labels on {same}"
    quieter = {path: labels(save(scratch / "quiet.flac", samples[path] / 10)) for path in clips}
    yield "20 dB quieter", score(quieter)


def speed(clips: dict[Path, str], scratch: Path) -> Iterator[Row]:
    def timed(name: str, samples: Samples, needs: Needs) -> Row:
        path = save(scratch / "long.flac", samples)
        wall, cpu = time.perf_counter(), time.process_time()
        hear(path, needs)
        wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
        seconds = len(samples) / RATE
        return name, f"{seconds / wall:.1f} times real time ({seconds / cpu:.1f} by CPU time)"

    everything = np.tile(np.concatenate([load(path) for path in clips]), 4)
    yield timed("The clips' classes", everything, Needs(sounds=frozenset(clips.values())))
    yield timed("Any sound", everything, Needs(sounds=None))
    yield timed("Silence", everything * 0, Needs(sounds=None))

    words = Needs(sounds=frozenset({"speech"}), attributes=frozenset({"text"}))
    talks = [path for path, label in clips.items() if label == "speech"]
    for path in talks:  # which also loads the model before it is timed
        starts: dict[str, int] = {}
        for sounds in hear(path, words):
            starts |= {
                text: starts.setdefault(text, t) for text, t in zip(sounds.text, sounds.start, strict=True)
            }
        yield path.name, " ".join(f"[{start / 1e6:.1f} s] {text}" for text, start in starts.items())
    yield timed("Unbroken speech, with text", np.concatenate([load(path) for path in talks]), words)


def mix(video: Path, drill: Path, target: Path) -> Path:
    """The video with its sound turned down, and drilling at -1 dBFS from 21.2 s to 25.5 s."""
    samples, drilling = load(video) * 0.15, np.tile(load(drill), 3)
    samples[round(21.2 * RATE) :][: len(drilling)] += drilling * 0.85 / np.abs(drilling).max()
    with av.open(str(video)) as given, av.open(str(target), "w") as made:
        pictures = made.add_stream_from_template(given.streams.video[0])
        sound = made.add_stream("aac", RATE, layout="mono")
        packets = [packet for packet in given.demux(video=0) if packet.size]
        for packet in packets:
            packet.stream = pictures
        packets += sound.encode(frame_of(samples, RATE, "mono")) + sound.encode()
        made.mux(sorted(packets, key=lambda packet: (packet.dts or 0) * (packet.time_base or 1)))
    return target


def safety(media: Path, scratch: Path) -> Iterator[Row]:
    """GNOSIS's fourth query, through the command, start-up and pictures included."""
    advert = media / "video" / "hardhat-advert.mp4"
    drilled = mix(advert, media / "audio" / "drilling-1.wav", scratch / "drilled.mp4")
    (scratch / "scene.yaml").write_text("sources: {Pub01: {decibel_offset: 100}}")
    with av.open(str(advert)) as container:
        frames = container.streams.video[0].frames

    def run(pattern: str, video: Path) -> str:
        command = [Path(sys.executable).with_name("scenewatch"), "run", SAFETY.format(pattern), video]
        began = time.perf_counter()
        lines = subprocess.check_output(
            [*command, "--scene", scratch / "scene.yaml", "--out", scratch / "out"]
        )
        rate = frames / (time.perf_counter() - began)
        results = [json.loads(line) for line in lines.splitlines()]

        def failing(column: str) -> str:
            starts = [f"{r['window']['start']:g}" for r in results if not r["rows"][0][column]]
            return "all" if len(starts) == len(results) else ", ".join(starts) or "none"

        return (
            f"too loud: {failing('AudioCompliance')}; no PPE: {failing('PPECompliance')}; {rate:.0f} frames/s"
        )

    run(PATTERNS["as described"], advert)  # which converts the models
    for form, pattern in PATTERNS.items():
        for name, video in (("the advert", advert), ("with drilling", drilled)):
            yield f"Q4 {form}, {name} (windows by their start)", run(pattern, video)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("media", type=Path)
    media = parser.parse_args().media
    with (media / "audio" / "labels.csv").open() as file:
        clips = {media / "audio" / row["file"]: fold(row["label"]) for row in csv.DictReader(file)}
    table("Measure", "Result")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        for name, result in chain(accuracy(clips, scratch), speed(clips, scratch), safety(media, scratch)):
            row(name, result)


if __name__ == "__main__":
    main()
