"""The store that needs no server: ArcadeDB as a child process, which `keeper` looks after."""

from __future__ import annotations

import subprocess
import sys
import threading
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from .store_address import Address
from .store_errors import StoreUnavailable

_START_LIMIT = 120  # seconds; it takes one, but a busy machine must not fail


class EmbeddedServer:
    """Starts in the background, with an empty graph that is thrown away when it stops."""

    def __init__(self, cache: Path, time_limit: float) -> None:
        package = find_spec("arcadedb_embedded")  # importing it would load a Java bridge
        if package is None or package.origin is None:
            raise StoreUnavailable("the embedded store needs the package arcadedb-embedded")
        keeper = Path(__file__).with_name("keeper.py")
        arguments = [Path(package.origin).parent, cache.absolute(), str(round(time_limit * 1000))]
        self._keeper = subprocess.Popen(
            [sys.executable, "-I", "-S", keeper, *arguments],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,  # a signal to our process group must not stop it tidying up
        )
        assert self._keeper.stdin and self._keeper.stdout
        self._orders, self._reports = self._keeper.stdin, self._keeper.stdout

    def address(self) -> Address:
        """Wait until the server answers. Call it once."""
        deadline = threading.Timer(_START_LIMIT, self._orders.close)
        deadline.daemon = True
        deadline.start()
        state, _, details = self._reports.readline().decode().strip().partition(" ")
        deadline.cancel()
        if state != "ready":
            raise StoreUnavailable(f"the embedded store did not start: {details or 'it was stopped'}")
        port, password = details.split()
        return Address(f"bolt://127.0.0.1:{port}", "root", password, "g")

    def stop(self, *, finished: bool) -> None:
        """Return once the server and its folder are gone.

        After a first run that `finished`, the keeper stays a few seconds to make the class-data archive.
        """
        with suppress(OSError, ValueError):  # the keeper has already gone
            self._orders.write(b"." if finished else b"!")
        self._orders.close()
        self._reports.read()
        self._reports.close()
        threading.Thread(target=self._keeper.wait, daemon=True).start()
