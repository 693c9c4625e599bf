"""Drawn videos whose truth is known, and a detector for what they show."""

from fractions import Fraction
from pathlib import Path

import av
import cv2
import numpy as np
from scenewatch.engine.sources.video import VideoSource
from scenewatch.engine.vidwin.needs import Needs
from scenewatch.extractors.detections import Detections, column
from scenewatch.extractors.observations import SECOND
from scenewatch.extractors.services import Service, find_service

BIKES = Path(__file__).resolve().parents[2] / ".models" / "bikes.mp4"
TOLERANCES = {"model": None, "lost": 2 * SECOND, "remember": 3600 * SECOND}
NO_OBJECTS = Needs(labels=frozenset())
RED, GREEN = (0, 0, 255), (0, 255, 0)


def backdrop(size=(320, 240), seed=0):
    patches = np.random.default_rng(seed).integers(60, 160, (6, 8), np.uint8)
    return cv2.cvtColor(cv2.resize(patches, size, interpolation=cv2.INTER_CUBIC), cv2.COLOR_GRAY2BGR)


def drawn(*blocks, size=(320, 240), seed=0):
    """Each block is x, y, width, height, colour."""
    picture = backdrop(size, seed)
    for x, y, width, height, colour in blocks:
        cv2.rectangle(picture, (int(x), int(y)), (int(x + width), int(y + height)), colour, -1)
    return picture


def write_video(path, pictures, *, fps=10, codec="libx264", stamps=None, rotation=0, **options):
    """`stamps` are milliseconds."""
    with av.open(path, "w", options=options) as container:
        stream = None
        for number, picture in enumerate(pictures):
            if stream is None:
                settings = {"g": "10", "preset": "veryfast", "threads": "1"} | (
                    {"qmax": "2"} if codec == "mpeg4" else {}
                )
                stream = container.add_stream(codec, fps, options=settings)
                stream.height, stream.width = picture.shape[:2]
                if stamps:
                    stream.codec_context.time_base = Fraction(1, 1000)
                if rotation:
                    stream.set_display_rotation(rotation)
            frame = av.VideoFrame.from_ndarray(picture, "bgr24")
            frame.pts, frame.time_base = (
                (stamps[number], Fraction(1, 1000)) if stamps else (number, Fraction(1, fps))
            )
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return path


class Blocks:
    """Finds red blocks as cars and green ones as people, and counts its calls."""

    def __init__(self):
        self.calls = []
        self.services = [
            Service("Blocks", labels=("car", "person"), detector=lambda: self, general=True),
            find_service("ColorDetection"),
        ]

    def __call__(self, picture):
        self.calls.append(picture.shape)
        boxes, labels = [], []
        for label, channel in (("car", 2), ("person", 1)):
            mask = cv2.subtract(picture[..., channel], picture[..., 0]) > 128
            for x, y, width, height, _ in cv2.connectedComponentsWithStats(mask.view(np.uint8))[2][1:]:
                if min(width, height) > 3:
                    boxes.append((x, y, x + width, y + height))
                    labels.append(label)
        return Detections(np.array(boxes, float).reshape(-1, 4), column(labels), np.full(len(boxes), 0.9))

    def video(self, path):
        return VideoSource(path, **TOLERANCES, services=self.services)


def read(source, needs=Needs()):  # noqa: B008
    return list(source.read(source.beginning(), needs))


def times(batches):
    return [time for batch in batches for time in batch.times.tolist()]


def sightings(batches):
    """Rows of time, id, label, box, confidence and attributes."""
    return [
        (
            int(batch.times[found.frame[row]]),
            found.track[row],
            found.label[row],
            found.box[row].tolist(),
            float(found.confidence[row]),
            {name: values[row] for name, values in found.attributes.items()},
        )
        for batch in batches
        for found in [batch.objects]
        for row in range(len(found))
    ]


def plain(batches):
    """In a form that can be compared."""
    return [(b.end, b.times.tolist(), b.analysed.tolist(), b.outages, sightings([b])) for b in batches]
