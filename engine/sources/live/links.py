"""One connection to a stream, a camera or a looping file: its packets, timed in Unix microseconds."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, suppress
from fractions import Fraction
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import av
from av.container import InputContainer, OutputContainer
from av.error import FFmpegError
from av.format import Flags
from av.stream import Disposition
from av.video.stream import VideoStream

from ....extractors.observations import SECOND, micros
from ...errors import InputError
from ...guarded.streams import open_stream
from ...urls import WEB, is_camera, scheme
from ..audio_decoding import sound_track
from ..media import open_media, packets_of
from .clocks import SteadyClock, StreamClock

if TYPE_CHECKING:
    from ...guarded.guard import Guard

MICROSECOND = Fraction(1, SECOND)

_TIMEOUT = 10.0  # seconds, to connect and for each packet
_SEGMENT = 15 * SECOND  # the longest wait for a segment of HLS
_SURVEY = 3 * SECOND // 10  # without a fresher packet, after which the first ones are placed
_LONGEST_SURVEY = 3 * SECOND
_MOST_BUFFERED = 120 * SECOND  # that a live stream sends at once
_MOST_SURVEYED = 64 << 20  # bytes
_NEVER_FILES = ("rtsp", "flv", "live_flv", "mpjpeg", "hls", "video4linux2,v4l2", "avfoundation", "dshow")
_KEY_FRAME = 60 * SECOND  # the longest wait for the first
_STALLED = 10 * SECOND  # behind, at which a loop begins anew


class Finite(InputError):
    ADVICE = "this is a file and not a live stream; upload it, or set `loop: true` to play it for ever"


class Timed(NamedTuple):
    packet: av.Packet  # whose `pts` is the time
    is_video: bool
    arrival: int


class _Stamped(NamedTuple):
    packet: av.Packet
    is_video: bool
    arrival: int
    pts: int  # the stream's own, in microseconds, or else the arrival
    dts: int


def open_link(location: str, guard: Guard | None, verify: bool) -> AbstractContextManager[InputContainer]:
    if is_camera(location):
        return _open_camera(location.removeprefix("camera:") or "0")
    if not (kind := scheme(location)):
        return open_media(Path(guard.location(location) if guard else location).expanduser())
    url = kind + location[len(kind) :]  # FFmpeg knows a scheme in lower case only
    options = {"analyzeduration": str(SECOND), "fpsprobesize": "0", "tls_verify": str(int(verify))}
    if kind.startswith("rtsp"):
        options |= {"rtsp_transport": "tcp", "allowed_media_types": "video+audio"}
        if url.endswith("#udp"):
            url, options["rtsp_transport"] = url.removesuffix("#udp"), "udp"
    if kind in WEB:
        options |= {"live_start_index": "-1"}
    patience = _TIMEOUT + (_SEGMENT / SECOND if kind in WEB and "m3u" in url.lower() else 0)
    return open_stream(url, guard, options, (patience, patience))


def _open_camera(name: str) -> InputContainer:
    if sys.platform == "darwin":
        return av.open(name, format="avfoundation", options={"framerate": "30"}, timeout=_TIMEOUT)
    if sys.platform == "win32":
        return av.open(f"video={name}", format="dshow", timeout=_TIMEOUT)
    device = f"/dev/video{name}" if name.isdecimal() else name
    if not Path(device).is_char_device():
        raise OSError(f"there is no camera {device}")
    try:
        return av.open(device, format="v4l2", options={"input_format": "mjpeg"}, timeout=_TIMEOUT)
    except FFmpegError:
        return av.open(device, format="v4l2", timeout=_TIMEOUT)


class Link:
    """Its streams' decoders outlast the connection, for the packets that are still waiting."""

    def __init__(self, container: InputContainer, clock: SteadyClock) -> None:
        self._container, self._clock = container, clock
        moving = [s for s in container.streams.video if not s.disposition & Disposition.attached_pic]
        if moving and not any(stream.codec_context for stream in moving):
            raise OSError("there is no decoder for its video")
        decodable = (stream for stream in moving if stream.codec_context)
        self.video: VideoStream | None = max(decodable, key=lambda s: s.width * s.height, default=None)
        self.audio = sound_track(container)
        if not (self.video or self.audio) or container.format.name == "tty":
            raise OSError("what it gives is not video or sound")
        self._streams = [stream for stream in (self.video, self.audio) if stream]
        self._format = container.format.name
        self.burst = _SEGMENT if self._format == "hls" else 0
        self.turns = 0  # quarter turns to the left that make its pictures upright
        self.video_decoder = self.video and self.video.codec_context
        self.audio_decoder = self.audio and self.audio.codec_context
        self._encoder = _jpeg_encoder(self.video) if self.video and self.video.name == "rawvideo" else None
        if self._encoder:  # raw frames are too large to keep
            self.video_decoder = av.CodecContext.create("mjpeg", "r")
        if decoder := self.video_decoder:
            # Threads for whole frames delay each by one, which pays only for the largest pictures.
            is_large = decoder.width * decoder.height > 2_500_000
            decoder.thread_type, decoder.thread_count = ("AUTO", 2) if is_large else ("SLICE", 1)

    @property
    def is_finite(self) -> bool:
        container = self._container
        has_end = self._format == "hls" or (self._format != "rtsp" and bool(container.size))
        return has_end and bool(container.duration) and self._format != "mpjpeg"

    def copy_streams(self, output: OutputContainer) -> dict[bool, Any]:
        """Adds streams for its packets. Gives them by whether they are video."""
        streams: dict[bool, Any] = {}
        if encoder := self._encoder:
            streams[True] = output.add_mux_stream("mjpeg", width=encoder.width, height=encoder.height)
        elif self.video:
            streams[True] = output.add_stream_from_template(self.video, opaque=True)
        if self.video:
            streams[True].time_base = MICROSECOND
        with suppress(ValueError):  # a codec that the file cannot hold
            if self.audio:
                streams[False] = output.add_stream_from_template(self.audio, opaque=True)
        return streams

    def received(self, pause: int) -> Iterator[Timed]:
        """As they come, from the first key frame on."""
        clocks = {is_video: StreamClock(pause, self.burst) for is_video in (True, False)}
        stamped = self._stamped(self._container)
        for packet, is_video, arrival, pts, dts in chain(self._surveyed(stamped, clocks), stamped):
            packet.pts = packet.dts = pts + clocks[is_video].offset(dts, arrival)
            yield Timed(packet, is_video, arrival)

    def looped(
        self, reopen: Callable[[], AbstractContextManager[InputContainer]], wait: Callable[[float], object]
    ) -> Iterator[Timed]:
        """A file's, again and again, each when it is due.

        Each pass opens it anew, because a seek would flush the decoders under whoever is using them.
        """
        leading, step = self._streams[0], 1
        if self.video:
            with reopen() as container:
                first = next(container.decode(container.streams[self.video.index]), None)
            self.turns = round(first.rotation / 90) % 4 if isinstance(first, av.VideoFrame) else 0
            step = micros(1 / float(self.video.guessed_rate or 25))
        length = _micros(leading.duration, leading.time_base) or self._container.duration
        start = end = self._clock.now()
        while True:
            with reopen() as container:
                origin = None
                for packet, is_video, _, pts, dts in self._stamped(container, is_file=True):
                    origin = pts if origin is None else origin
                    time = packet.pts = packet.dts = start + pts - origin
                    if is_video or not self.video:
                        end = max(end, time + (packet.duration or step))
                        if (early := start + dts - origin - self._clock.now()) < -_STALLED:
                            raise OSError("the machine was asleep, or its clock was set")
                        wait(max(early, 0) / SECOND)
                    elif length and time >= start + length:
                        continue
                    yield Timed(packet, is_video, self._clock.now())
            if end - start < SECOND // 10:
                raise OSError("it is too short to be played in a loop")
            start = end

    def _stamped(self, container: InputContainer, is_file: bool = False) -> Iterator[_Stamped]:
        waiting_since = self._clock.now() if self.video else None
        has_clock = not container.format.flags & Flags.no_timestamps.value
        has_clock &= self._format != "mpjpeg" and not self._format.endswith("_pipe")
        expected = {True: 0, False: 0}
        for packet in packets_of(container, *(container.streams[stream.index] for stream in self._streams)):
            arrival, is_video = self._clock.now(), packet.stream.type == "video"
            if waiting_since is not None and not (is_video and packet.is_keyframe):
                if arrival - waiting_since > _KEY_FRAME:
                    raise OSError("no key frame has come")
                continue
            if not packet.size:
                continue
            waiting_since, tick = None, packet.time_base
            stated = [_micros(stamp, tick) for stamp in (packet.pts, packet.dts)]
            stamps = [stamp for stamp in stated if stamp is not None] or [expected[is_video]]
            if is_video and not (has_clock or is_file):
                stamps = [arrival]
            duration = _micros(packet.duration, tick) or 0
            packet, expected[is_video] = self._keepable(packet) if is_video else packet, stamps[-1] + duration
            packet.time_base, packet.duration = MICROSECOND, duration
            yield _Stamped(packet, is_video, arrival, stamps[0], stamps[-1])

    def _keepable(self, packet: av.Packet) -> av.Packet:
        if self._encoder and self.video:
            (frame,) = self.video.codec_context.decode(packet)
            frame.pts = None
            return self._encoder.encode(frame)[0]
        # A device's packets are its driver's own memory, which goes when it is closed.
        return copied(packet) if "v4l2" in self._format else packet

    def _surveyed(self, packets: Iterator[_Stamped], clocks: dict[bool, StreamClock]) -> Iterator[_Stamped]:
        """Holds the first packets until the stream has stopped outrunning the clock."""
        held: list[_Stamped] = []
        size = waits = freshened = 0
        may_be_file = self._format not in _NEVER_FILES
        try:
            for each in packets:
                waits += bool(held) and each.arrival - held[-1].arrival > _SURVEY
                if clocks[each.is_video].survey(each.dts, each.arrival) > _SURVEY // 20 or not held:
                    freshened = each.arrival
                held.append(each)
                size += each.packet.size
                if may_be_file and (size > _MOST_SURVEYED or each.dts - held[0].dts > _MOST_BUFFERED):
                    break
                # Only a segment that was waited for shows how fresh they can be.
                is_steady = waits >= 2 if self.burst else each.arrival - freshened > _SURVEY
                is_long = each.arrival - held[0].arrival > _LONGEST_SURVEY + 2 * self.burst
                if is_steady or is_long or size > _MOST_SURVEYED:
                    may_be_file = False
                    break
        except FFmpegError:  # which is how a response of no stated length ends
            if not (held and may_be_file):
                raise
        if held and may_be_file:
            raise Finite(Finite.ADVICE)
        held.reverse()
        while held:
            yield held.pop()


def copied(packet: av.Packet) -> av.Packet:
    """Without its times."""
    copy = av.Packet(packet.size)
    copy.update(packet)  # pyright: ignore[reportArgumentType]
    copy.is_keyframe = packet.is_keyframe
    return copy


def _jpeg_encoder(stream: VideoStream) -> av.VideoCodecContext:
    encoder = av.CodecContext.create("mjpeg", "w")
    encoder.width, encoder.height, encoder.pix_fmt = stream.width, stream.height, "yuvj420p"
    encoder.time_base, encoder.thread_count, encoder.qmin, encoder.qmax = MICROSECOND, 1, 3, 3
    return encoder


def _micros(ticks: int | None, base: Any) -> int | None:
    if ticks is None or not base:
        return None
    return (2 * ticks * SECOND * base.numerator + base.denominator) // (2 * base.denominator)
