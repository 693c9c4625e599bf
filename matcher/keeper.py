"""A program that runs the embedded store for as long as its own standard input stays open.

The system closes that pipe however the process at its other end dies, so even `kill -9` leaves
neither a server nor its folder. Arguments: the ArcadeDB package, the cache and the time limit. It
writes one line, `ready PORT PASSWORD` or `failed REASON`, and closes its output once all is gone.
It is run by path and imports only the standard library, so that it starts at once.
"""

import os
import signal
import subprocess
import sys
import tempfile
import threading
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

_LISTENING = "BOLT connections on /127.0.0.1:"
_STARTED = "Server started in"
_PR_SET_PDEATHSIG = 1
_NO_LIMIT = str(2**31 - 1)

_JAVA_OPTIONS = (
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "--enable-native-access=ALL-UNNAMED",
    "--add-opens=java.base/java.util.concurrent.atomic=ALL-UNNAMED",
    "--add-opens=java.base/java.nio.channels.spi=ALL-UNNAMED",
    "--add-opens=java.base/java.lang=ALL-UNNAMED",
)
_SERVER_OPTIONS = (
    "-Xmx512m",
    "-XX:TieredStopAtLevel=1",
    "-Djava.net.preferIPv4Stack=true",
    "-Djava.io.tmpdir=.",
)
_SETTINGS = {
    "server.rootPath": ".",
    "server.rootPasswordPath": "password",
    "server.defaultDatabases": "g[]",
    "server.mode": "test",  # `production` hides error messages
    "server.plugins": "Bolt:com.arcadedb.bolt.BoltProtocolPlugin",
    "bolt.host": "127.0.0.1",
    "bolt.port": "0",
    # A client that passes one of these limits hangs, so let the heap be the limit.
    "bolt.maxMessageSize": _NO_LIMIT,
    "bolt.packstream.maxValueLength": _NO_LIMIT,
    "bolt.packstream.maxElements": _NO_LIMIT,
    "server.httpIncomingHost": "127.0.0.1",
    "server.httpIncomingPort": "0",
    "server.httpsIoThreads": "1",
    "server.httpWorkerThreads": "4",
    "server.saltIterations": "1",  # the password is random, so stretching it adds nothing
    "server.healthCheck.enabled": "false",
    "queryMaxHeapElementsAllowedPerOp": "-1",  # queries have a budget in bytes too
    "serverMetrics": "false",
    "polyglotEngineEnabled": "false",
    "support.autoRegister": "false",
    "opencypher.loadCsv.allowRemoteUrls": "false",
    "txWAL": "false",  # the graph is thrown away
}


def keep(package: Path, cache: Path, time_limit_ms: str) -> None:
    jars = sorted((package / "jars").glob("*.jar"))
    java = [str(package / "jre" / "bin" / "java"), *_JAVA_OPTIONS, "-cp", os.pathsep.join(map(str, jars))]
    # Java takes an archive only for the very files that it was made from.
    version = zlib.crc32(repr((java, [jar.stat().st_mtime for jar in jars])).encode())
    archive = cache / f"store-{version:08x}.jsa"
    archived = archive.exists()
    settings = _SETTINGS | {"command.timeout": time_limit_ms}
    command = [
        *java,
        *_SERVER_OPTIONS,
        f"-XX:SharedArchiveFile={archive}" if archived else "-XX:DumpLoadedClassList=classes",
        *(f"-Darcadedb.{name}={value}" for name, value in settings.items()),
        "com.arcadedb.server.ArcadeDBServer",
    ]
    classes = b""
    with tempfile.TemporaryDirectory(prefix="scenewatch-store-") as folder:
        if _serve(command, Path(folder)) and not archived:
            classes = Path(folder, "classes").read_bytes()
    os.close(1)
    if classes:
        _make_archive(java, classes, archive)


def _serve(command: list[str], folder: Path) -> bool:
    """Run the server until told to stop. True if it started and the run went well."""
    password = os.urandom(24).hex()
    (folder / "password").write_text(password)  # only the user can enter the folder
    server = subprocess.Popen(
        command,
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        preexec_fn=_dying_with_parent(),
    )
    started = threading.Event()
    try:
        threading.Thread(target=_follow_log, args=(server, password, started), daemon=True).start()
        return os.read(0, 1) == b"." and started.is_set()
    finally:
        server.kill()
        server.wait()


def _dying_with_parent() -> Callable[[], object] | None:
    """On Linux, the server also ends if the keeper itself is killed."""
    if sys.platform != "linux":
        return None
    import ctypes

    prctl = ctypes.CDLL(None).prctl
    return lambda: prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def _follow_log(server: "subprocess.Popen[str]", password: str, started: threading.Event) -> None:
    port, reason = "", "Java gave no reason"
    for line in server.stdout or ():  # to its end, as a full pipe would block the server
        if _LISTENING in line:
            port = line.split(_LISTENING)[1].split()[0]
        elif _STARTED in line and not started.is_set():
            started.set()
            _report(f"ready {port} {password}" if port else f"failed {reason}")
        elif line.strip() and not line[0].isspace():
            reason = line.strip()
    if not started.is_set():
        _report(f"failed {reason}")


def _report(line: str) -> None:
    with suppress(OSError):  # nobody listens any more
        os.write(1, f"{line}\n".encode())


def _make_archive(java: list[str], classes: bytes, archive: Path) -> None:
    """Save the classes that this run loaded in a form that halves the next start."""
    if sys.platform != "win32":
        os.nice(19)
    archive.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=archive.parent) as folder:
        Path(folder, "classes").write_bytes(classes[: classes.rfind(b"\n") + 1])
        dump = ["-Xshare:dump", "-XX:SharedClassListFile=classes", "-XX:SharedArchiveFile=archive"]
        subprocess.run([*java, *dump], cwd=folder, capture_output=True, check=True)
        Path(folder, "archive").replace(archive)


if __name__ == "__main__":
    if sys.platform == "linux" and sys.getfilesystemencoding() == "utf-8":
        os.environ["LC_ALL"] = "C.UTF-8"  # in the C locale, Java cannot start from a path with accents
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        keep(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3])
    except OSError as error:
        _report(f"failed {error}")
