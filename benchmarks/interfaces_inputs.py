"""Files and live sources of a given size, for `interfaces.py`."""

from __future__ import annotations

import math
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count, cycle, islice, takewhile
from pathlib import Path
from typing import Any

import av
import numpy as np
import street
from av.video.frame import PictureType
from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion

SEED = 1000  # no other benchmark's street, and no test's
SECONDS = 4  # of each excerpt
# Each with its clip and where it begins: a face, a cut and then hard hats; a few words and a pause.
_EXCERPTS = {"video": ("hardhat-advert.mp4", 7), "audio": ("talking-on-phone.mp4", 5)}
FPS, RATE = 30, 48_000
# COCO's joints of someone standing, in shares of the box.
_JOINTS = np.array(
    [(0.5, 0.08)] * 5
    + [(0.5 + side, y) for y in (0.2, 0.35, 0.5, 0.52, 0.75, 0.97) for side in (0.25, -0.25)]
)


def observations(path: Path, seconds: int, at_once: int = 6, *, poses: bool = False) -> Path:
    lines = street.frames(seconds, at_once, SEED)
    return street.write_lines(path, map(_posed, lines) if poses else lines)


def _posed(line: dict[str, Any]) -> dict[str, Any]:
    """Each person waves their arms."""
    for seen in line["objects"]:
        if seen["label"] == "person":
            corner, opposite = np.reshape(seen["box"], (2, 2))
            joints = _JOINTS.copy()
            joints[9:11, 1] -= 0.3 * (1 + math.sin(line["t"] + seen["id"]))
            seen["keypoints"] = (corner + joints * (opposite - corner)).round(1).tolist()
    return line


def mot_rows(path: Path, seconds: int) -> Path:
    with path.open("w") as file:
        for number, line in enumerate(street.frames(seconds, 6, SEED), 1):
            for seen in line["objects"]:
                x1, y1, x2, y2 = seen["box"]
                print(f"{number},{seen['id']},{x1},{y1},{x2 - x1:.1f},{y2 - y1:.1f},1,-1,-1,-1", file=file)
    return path


def readings(path: Path, seconds: int) -> Path:
    """One a second."""
    values = np.random.default_rng(SEED).normal(20, 5, seconds)
    times = np.datetime64("2026-05-01T00:00:00") + np.arange(seconds)
    path.write_text("time,value\n" + "".join(map("{},{:.2f}\n".format, times, values)))
    return path


def _excerpt(videos: Path, kind: str) -> list[Any]:
    name, start = _EXCERPTS[kind]
    with av.open(videos / name) as source:
        early = takewhile(lambda frame: frame.time < start + SECONDS, source.decode(**{kind: 0}))
        return [frame for frame in early if frame.time >= start]


def recording(path: Path, videos: Path, seconds: int, *, pictures: bool = True) -> Path:
    """The excerpts again and again, so that every length holds the same things."""
    with av.open(path, "w") as output:
        sound = output.add_stream("aac", RATE)
        if pictures:
            frames = _excerpt(videos, "video")
            video = output.add_stream("libx264", FPS, {"g": str(2 * FPS), "preset": "veryfast"})
            video.width, video.height = frames[0].width, frames[0].height
            for number, frame in enumerate(islice(cycle(frames), seconds * FPS)):
                frame.pts, frame.time_base, frame.pict_type = number, Fraction(1, FPS), PictureType.NONE
                output.mux(video.encode(frame))
            output.mux(video.encode())
        written = 0
        for frame in cycle(_excerpt(videos, "audio")):
            if written >= seconds * frame.rate:
                break
            frame.pts, frame.time_base = written, Fraction(1, frame.rate)
            output.mux(sound.encode(frame))
            written += frame.samples
        output.mux(sound.encode())
    return path


def stills(folder: Path, videos: Path, number: int) -> Path:
    folder.mkdir(parents=True)
    for name, frame in enumerate(islice(cycle(_excerpt(videos, "video")[::FPS]), number)):
        frame.to_image().save(folder / f"{name:04}.jpg")
    return folder


@contextmanager
def sensor(port: int, topic: str, rate: int) -> Iterator[None]:
    """Publishes so many numbers a second to a broker on this machine."""
    client, over = Client(CallbackAPIVersion.VERSION2), threading.Event()

    def publish() -> None:
        began = time.monotonic()
        for number in count():
            if over.wait(began + number / rate - time.monotonic()):
                return
            client.publish(topic, str(number % 40))

    client.connect("127.0.0.1", port)
    client.loop_start()
    threading.Thread(target=publish).start()
    try:
        yield
    finally:
        over.set()
        client.disconnect()
        client.loop_stop()


class _Accepting(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(204)
        self.end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """It would print a line for each result."""


@contextmanager
def webhook() -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), _Accepting) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
