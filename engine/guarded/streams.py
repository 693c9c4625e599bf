"""Opens a network stream so that FFmpeg itself never chooses an address."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Any

import av
from av.container import InputContainer
from av.error import FFmpegError

from ..errors import Refused
from ..urls import STREAMS, WEB, scheme
from .files import SELF_CONTAINED
from .relay import Relay

if TYPE_CHECKING:
    from .guard import Guard
    from .web import Site

_RTSP = {"protocol_whitelist": "rtsp,tcp", "format_whitelist": "rtsp,asf", "rtsp_transport": "tcp"}
_RTMP = {"protocol_whitelist": "rtmp,tcp", "format_whitelist": "flv,live_flv"}
_HTTP = {
    "protocol_whitelist": "none",
    "format_whitelist": f"hls,webvtt,{SELF_CONTAINED}",
    "http_persistent": "0",  # which works on FFmpeg's own connections only
    "http_multiple": "0",
}


@contextmanager
def open_stream(
    url: str,
    guard: Guard | None,
    options: Mapping[str, str],
    timeout: float | tuple[float, float] | None,
    **more: Any,
) -> Iterator[InputContainer]:
    """As `av.open`, but certificates are checked unless `tls_verify` is 0. May raise Refused or OSError."""
    more = {"mode": "r", "timeout": timeout, "metadata_errors": "replace", **more}
    guard = None if guard and guard.trusts(url) else guard
    if guard is None and scheme(url) not in ("https", "rtsps", "rtmps"):
        with av.open(url, options=dict(options), **more) as container:
            yield container
        return
    patience = max(timeout) if isinstance(timeout, tuple) else timeout
    verify = options.get("tls_verify") != "0"
    if scheme(url) in WEB:
        from .web import Site

        with _explaining(site := Site(url, guard, patience, verify)), closing(site.open(url)) as first:
            more |= {"io_open": site.open} | ({"format": "hls"} if first.is_playlist else {})
            with av.open(first, options={**options, **_HTTP}, **more) as container:
                yield container
    elif scheme(url) in STREAMS:
        options = {**options, **(_RTSP if url.lower().startswith("rtsp") else _RTMP)}
        with (
            _explaining(relay := Relay(guard, patience, verify)),
            av.open(relay.through(url), options=options, **more) as container,
        ):
            yield container
    else:
        raise Refused("a stream is an RTSP, RTMP or HTTP URL")


@contextmanager
def _explaining(between: Site | Relay) -> Iterator[None]:
    """FFmpeg only sees its input end; what stands between knows why."""
    try:
        yield
    except FFmpegError:
        if between.failure:
            raise between.failure from None
        raise
    finally:
        between.close()
