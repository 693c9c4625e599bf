"""FFmpeg goes by a file's content, so any name may hide a playlist that leads to other files."""

from __future__ import annotations

import errno
from pathlib import Path

import av
from av.error import FFmpegError

from ..errors import InputError, Refused
from ..file_kinds import PLAYLISTS, is_images, needs_no_model

# FFmpeg's readers that open nothing but their own input.
SELF_CONTAINED = (
    "aac,ac3,aiff,amr,ape,apng,asf,au,av1,avi,caf,dhav,dts,dv,eac3,flac,flv,gif,h263,h264,hevc,ivf,jpeg_pipe,"
    "live_flv,loas,m4v,matroska,mjpeg,mov,mp3,mpeg,mpegts,mpegvideo,mpjpeg,mxf,nut,obu,ogg,rm,vvc,w64,wav,wtv,"
    "wv,yuv4mpegpipe"
)


def check_stands_alone(path: Path) -> None:
    if needs_no_model(str(path)) or is_images(path):
        return  # FFmpeg never sees it
    if path.suffix.lower() in PLAYLISTS:
        raise Refused(f"{path.name} is a playlist, which only the service's own scene file can name")
    try:
        # The format is checked as soon as it is recognised, before its reader runs.
        options = {"format_whitelist": SELF_CONTAINED, "protocol_whitelist": "file", "probesize": "32"}
        av.open(path, options=options, metadata_errors="replace").close()
    except FFmpegError as error:
        if error.errno == errno.EINVAL:
            raise Refused(
                f"{path.name} is a playlist, or of a format that only the service's own scene file can name"
            ) from None
        raise InputError(f"{path.name}: not a media file, or one that was cut off before its index") from None
