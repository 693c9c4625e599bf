"""Opens a file of video or sound."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import av
from av.container import InputContainer
from av.error import ArgumentError, FFmpegError, InvalidDataError
from av.error import EOFError as EndOfFile
from av.stream import Stream

from ..errors import InputError
from ..file_kinds import PLAYLISTS

# A list of other files is read only under a list's name, so no file that the guard has passed can become one.
_NO_LISTS = ",".join(sorted(av.formats_available - {"concat", "dash", "hls", "imf"}))


def open_media(path: Path) -> InputContainer:
    try:
        if not path.stat().st_size:
            raise InputError(f"{path}: the file is empty")
        options = {"protocol_whitelist": "file"}
        if path.suffix.lower() not in PLAYLISTS:
            options["format_whitelist"] = _NO_LISTS
        # Absolute, or a name with a colon would be a protocol.
        return av.open(path.absolute(), options=options, metadata_errors="replace")
    except (InvalidDataError, EndOfFile, ArgumentError) as error:
        raise InputError(f"{path}: not a media file, or one that was cut off before its index") from error
    except (OSError, FFmpegError) as error:
        raise InputError(f"{path}: {error.strerror}") from error


def packets_of(container: InputContainer, *streams: Stream) -> Iterator[av.Packet]:
    """Of these streams, or of all that it had when it was opened."""
    with suppress(IndexError):  # PyAV's, after the last packet, if a stream has begun since
        yield from container.demux(*streams)
