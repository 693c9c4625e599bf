"""Clips whose frames say which they are, a reader of live sources, and a web server that plays a camera."""

import threading
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import av
import cv2
import numpy as np
from scenewatch.engine.vidwin.looks import Gap
from scenewatch.extractors.observations import SECOND

FPS = 10
STEP = SECOND // FPS
LATENESS = 20 * SECOND  # so that a busy machine makes no outage
_BITS = 6
_LIMIT = 90  # seconds


def numbered(number, size=(192, 96)):
    bits = np.array([[255 * (number >> bit & 1) for bit in range(_BITS)]], np.uint8)
    return cv2.cvtColor(cv2.resize(bits, size, interpolation=cv2.INTER_NEAREST), cv2.COLOR_GRAY2BGR)


def number_of(picture):
    bits = cv2.resize(picture[..., 1], (_BITS, 1), interpolation=cv2.INTER_AREA)[0] > 128
    return int(bits @ (1 << np.arange(_BITS)))


def numbered_clip(path, frames=20, size=(192, 96), codec="libx264", rotation=0, **settings):
    with av.open(path, "w") as container:
        stream = container.add_stream(codec, FPS, {"g": "5", "threads": "1", **settings})
        stream.width, stream.height = size
        if rotation:
            stream.set_display_rotation(rotation)
        for number in range(frames):
            picture = np.rot90(numbered(number), -rotation // 90).copy()
            frame = av.VideoFrame.from_ndarray(picture, "bgr24")
            frame.pts = number
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return path


def until(items, is_enough):
    """Takes items until what has been taken is enough."""
    taken, deadline = [], time.monotonic() + _LIMIT
    for item in items:
        taken.append(item)
        if is_enough(taken):
            return taken
        assert time.monotonic() < deadline, taken[-5:]
    raise AssertionError(f"it ended after {taken[-5:]}")


def frames_in(items):
    return [item for item in items if not isinstance(item, Gap)]


def outages_in(items):
    return [item for item in items if isinstance(item, Gap) and item.outage]


def take_frames(items, count):
    return until(items, lambda taken: len(frames_in(taken)) >= count)


def assert_unbroken(items):
    starts = [item.start if isinstance(item, Gap) else item.time for item in items]
    assert starts[1:] == [item.end for item in items[:-1]]
    assert all(frame.time < frame.end for frame in frames_in(items))


def assert_in_order(numbers, frames=20):
    assert len(numbers) > 1 and set(np.diff(numbers) % frames) == {1}, numbers


@contextmanager
def web_server(answer):
    """`answer` is given each GET's handler. Gives the server's URL."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            with suppress(OSError):  # the client has left
                answer(self)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def send(handler, status=200, body=b"", **headers):
    handler.send_response(status)
    for name, value in headers.items():
        handler.send_header(name.replace("_", "-"), value)
    handler.end_headers()
    handler.wfile.write(body)


def send_mjpeg(handler, pictures):
    send(handler, Content_Type="multipart/x-mixed-replace; boundary=next")
    for picture in pictures:
        jpeg = cv2.imencode(".jpg", picture)[1].tobytes()
        part = b"--next\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n%s\r\n"
        handler.wfile.write(part % (len(jpeg), jpeg))
        time.sleep(1 / FPS)
