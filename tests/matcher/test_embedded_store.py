import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from scenewatch.matcher.store import StoreUnavailable, open_store

HOME = Path(os.environ["SCENEWATCH_HOME"])
RUN = """
import sys, time
from pathlib import Path
from scenewatch.matcher.store import open_store

with open_store(None, Path(sys.argv[1])) as store:
    if sys.argv[2] != "starting":
        store.read("RETURN 1", {})
    print("open", flush=True)
    sys.stdin.read()
"""


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)
    return condition()


def alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    folder = tmp_path / "temporary files"
    folder.mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    return folder


def start(cache, stage="ready"):
    """A run in a process group of its own, and its keeper and server."""
    run = subprocess.Popen(
        [sys.executable, "-c", RUN, cache, stage],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # background jobs ignore it
    )
    assert run.stdout.readline() == b"open\n"
    assert eventually(lambda: len(psutil.Process(run.pid).children(recursive=True)) == 2)
    return run, psutil.Process(run.pid).children(recursive=True)


@pytest.mark.parametrize(
    ("stage", "ending"), [("ready", signal.SIGINT), ("ready", signal.SIGKILL), ("starting", signal.SIGKILL)]
)
def test_a_killed_run_leaves_no_process_and_no_folder(stage, ending, scratch):
    run, children = start(HOME, stage)
    with run:
        assert [folder.stat().st_mode & 0o777 for folder in scratch.iterdir()] == [0o700]
        os.killpg(run.pid, ending)
        run.wait()
    assert eventually(lambda: not any(map(alive, children)))
    assert list(scratch.iterdir()) == []


def test_it_listens_on_loopback_only_and_ends_with_its_keeper(scratch):
    run, (keeper, server) = start(HOME)
    with run:
        assert {socket.laddr.ip for socket in server.net_connections()} == {"127.0.0.1"}
        password = next(scratch.glob("*/password")).read_text()
        assert password not in " ".join(keeper.cmdline() + server.cmdline())
        keeper.kill() if sys.platform == "linux" else keeper.terminate()
        assert eventually(lambda: not alive(server))


def test_two_stores_at_once_and_the_archive(embedded_store, scratch, tmp_path):
    cache = tmp_path / "a cache"
    with open_store(None, cache) as other:
        other.write([("CREATE (:OnlyHere)", {})])
        assert other.read("MATCH (n:OnlyHere) RETURN count(n)", {}) == [[1]]
        assert embedded_store.read("MATCH (n:OnlyHere) RETURN count(n)", {}) == [[0]]
    assert list(scratch.iterdir()) == []
    assert embedded_store.read("RETURN 1", {}) == [[1]]
    with pytest.raises(StoreUnavailable, match="closed"):
        other.read("RETURN 1", {})

    assert eventually(lambda: [path.suffix for path in cache.glob("*")] == [".jsa"], seconds=600)
    run, (_, server) = start(cache)
    with run:
        assert any(mapped.path.endswith(".jsa") for mapped in server.memory_maps())


def test_java_cannot_start(scratch, monkeypatch):
    monkeypatch.setenv("_JAVA_OPTIONS", "-Xmx1k")
    with pytest.raises(StoreUnavailable, match=r"did not start: .*heap"), open_store(None, HOME) as store:
        store.read("RETURN 1", {})
    assert list(scratch.iterdir()) == []
