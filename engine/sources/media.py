"""Opens a file of video or sound."""

from __future__ import annotations

from pathlib import Path

import av
from av.container import InputContainer
from av.error import EOFError as EndOfFile
from av.error import FFmpegError, InvalidDataError

from ..errors import InputError


def open_media(path: Path) -> InputContainer:
    try:
        if not path.stat().st_size:
            raise InputError(f"{path}: the file is empty")
        # Absolute, or a name with a colon would be a protocol. A playlist in disguise stays on this disk.
        return av.open(path.absolute(), options={"protocol_whitelist": "file"}, metadata_errors="replace")
    except (InvalidDataError, EndOfFile) as error:
        raise InputError(f"{path}: not a media file, or one that was cut off before its index") from error
    except (OSError, FFmpegError) as error:
        raise InputError(f"{path}: {error.strerror}") from error
