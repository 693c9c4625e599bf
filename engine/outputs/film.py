"""MP4 files that a browser plays: H.264 and AAC, with the index in front."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import Any

import av
import numpy as np

from ...extractors.detections import Picture
from ...extractors.observations import SECOND
from ..sources.audio_decoding import Block, mono, read_blocks, sound_track
from ..sources.media import open_media

_MICROSECOND = Fraction(1, SECOND)
_CLOCK = Fraction(1, 90_000)
_PROFILES = {"Baseline", "Constrained Baseline", "Main", "High"}


class Film:
    """Pictures or copied packets, with the sound of `recording` from its container time `origin` on.

    Times count from the film's beginning.
    """

    def __init__(self, target: Path, recording: Path | None, origin: int) -> None:
        self._container = av.open(str(target.absolute()), "w", "mp4", {"movflags": "+faststart"})
        self._video: av.VideoStream | None = None
        self._encodes = False
        self._audio: av.AudioStream | None = None
        self._blocks: Iterator[Block] = iter(())
        self._block: Block | None = None  # the next
        self._heard = 0  # samples
        self._waiting: list[av.Packet] = []
        if recording:
            with open_media(recording) as container:
                if sound_track(container):
                    self._blocks = read_blocks(recording, origin, seek=True)

    def add_picture(self, time: int, picture: Picture) -> None:
        height, width = (max(2, side - side % 2) for side in picture.shape[:2])
        if self._video is None:
            options = {"preset": "veryfast", "crf": "21", "bf": "0"}
            self._video = self._container.add_stream("libx264", options=options, time_base=_CLOCK)
            self._video.height, self._video.width, self._video.pix_fmt = height, width, "yuv420p"
            self._video.codec_context.colorspace = 6  # BT.601, which the conversion below uses
            self._encodes = True
            self._begin_sound()
        frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(picture[:height, :width]), "bgr24")
        frame.pts, frame.time_base = time, _MICROSECOND
        self._add_sound(time)
        self._mux(self._video.encode(frame))

    def add_packet(self, packet: av.Packet) -> None:
        assert packet.time_base and packet.dts is not None
        if self._video is None:
            assert isinstance(packet.stream, av.VideoStream)
            self._video = self._container.add_stream_from_template(packet.stream)
            self._begin_sound()
        packet.stream = self._video
        self._add_sound(round(packet.dts * packet.time_base * SECOND))
        self._container.mux(packet)

    def close(self, end: int) -> None:
        with self._container:
            if self._video is None:
                self._begin_sound()
            elif self._encodes:
                self._mux(self._video.encode())
                self._mux([], end)
            self._add_sound(end)
            if self._audio:
                self._container.mux(self._audio.encode())

    def _mux(self, packets: list[av.Packet], end: int | None = None) -> None:
        """One packet is held back, because the last must be told how long it lasts."""
        self._waiting += packets
        if end is not None and self._waiting:
            last = self._waiting[-1]
            assert last.pts is not None and last.time_base
            last.duration = max(1, round(end * _MICROSECOND / last.time_base) - last.pts)
        while len(self._waiting) > (end is None):
            self._container.mux(self._waiting.pop(0))

    def _begin_sound(self) -> None:
        self._block = next(self._blocks, None)
        if self._block:
            layout = "stereo" if len(self._block.channels) == 2 else "mono"
            # The usual coder takes four times as long, and is better only at far lower bit rates.
            self._audio = self._container.add_stream("aac", 48_000, {"aac_coder": "fast"}, layout=layout)

    def _add_sound(self, until: int) -> None:
        while self._audio and (block := self._block):
            part, rest = np.split(block.channels, [max(0, until * block.rate // SECOND - self._heard)], 1)
            if part.size:
                part = np.nan_to_num(part if len(part) == 2 else mono(part)[None], posinf=0, neginf=0)
                frame = av.AudioFrame.from_ndarray(
                    np.ascontiguousarray(part), "fltp", self._audio.layout.name
                )
                frame.rate, frame.pts, frame.time_base = block.rate, self._heard, Fraction(1, block.rate)
                self._heard += frame.samples
                self._container.mux(self._audio.encode(frame))
            if rest.size:
                self._block = replace(block, channels=rest)
                return
            self._block = next(self._blocks, None)


def copy_clip(target: Path, recording: Path, start: int, end: int, earliest: int) -> bool:
    """Copies the video from the key frame before `start`, in container time, if a browser can play that.

    False, and nothing written, if it cannot or if that key frame comes before `earliest`.
    """
    with open_media(recording) as container:
        stream = container.streams.best("video")
        # A ring's stretch is a NUT file, which cannot tell a browser to turn the picture.
        is_upright = container.format.name == "nut" and container.metadata.get("turns", "0") == "0"
        is_indexed = "mp4" in container.format.name or is_upright
        if not (isinstance(stream, av.VideoStream) and stream.time_base and is_indexed):
            return False
        codec = stream.codec_context
        if codec.name != "h264" or codec.profile not in _PROFILES or codec.pix_fmt != "yuv420p":
            return False
        unit = stream.time_base * SECOND
        container.seek(int(start / unit), stream=stream)
        packets = []
        for packet in container.demux(stream):
            if packet.pts is None or (packet.dts or 0) * unit >= end:
                break
            packets.append(packet)
        if is_upright and not _give_decoding_times(packets):
            return False
        times = [packet.pts for packet in packets]
        # A key frame that later packets come before opens a group that leans on the previous one.
        if not (packets and packets[0].is_keyframe and earliest <= times[0] * unit <= start):
            return False
        if min(times) < times[0] or any(packet.is_discard or packet.is_corrupt for packet in packets):
            return False
        film = Film(target, recording, round(times[0] * unit))
        length = round((max(p.pts + (p.duration or 0) for p in packets) - times[0]) * unit)
        for packet in packets:
            packet.pts, packet.dts = packet.pts - times[0], packet.dts - times[0]
            film.add_packet(packet)
        film.close(length)
        return True


def _give_decoding_times(packets: list[Any]) -> bool:
    """NUT stores none. They must rise, and come no later than the showing; False if two frames share one."""
    times = sorted(packet.pts for packet in packets)
    lead = max((time - packet.pts for time, packet in zip(times, packets, strict=True)), default=0)
    for time, packet in zip(times, packets, strict=True):
        packet.dts = time - lead
    return len(set(times)) == len(times)
