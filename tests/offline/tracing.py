"""Runs a command in a network that has only loopback, and lists where it and its children tried to go."""

import os
import re
import subprocess

from local_servers import program

# Libraries keep quiet by themselves in CI and under pytest, and a proxy would hide the address.
_HIDDEN = re.compile(
    r"CI|GITHUB_.*|PYTEST_.*|.*_proxy|HF_.*|YOLO_.*|OPENVINO_.*|NNCF_.*|ORT_.*", re.IGNORECASE
)
_ADDRESS = re.compile(r'sin6?_port=htons\((\d+)\)[^}]*?"([^"]+)"')
_RESOLVERS = re.compile(r'sun_path="([^"]*(?:avahi|systemd/resolve)[^"]*)"')
_HERE = ("127.0.0.1", "::1", "::ffff:127.0.0.1")


def traced(command, folder, environment=None):
    """Its output, and each address and port that it connected or sent to. `folder` is its home."""
    variables = {name: value for name, value in os.environ.items() if not _HIDDEN.fullmatch(name)}
    isolating = [program("unshare"), "--map-root-user", "--net", "--uts"]
    # With a name that is not in /etc/hosts, asking for its own address is a look-up too.
    with_loopback = ["sh", "-c", 'hostname unlisted && "$0" link set lo up && exec "$@"', program("ip")]
    calls = "trace=connect,sendto,sendmsg,sendmmsg"
    tracing = [program("strace"), "-f", "--seccomp-bpf", "-e", calls, "-s", "0", "-o", folder / "trace"]
    done = subprocess.run(
        [*isolating, *with_loopback, *tracing, *command],
        env=variables | {"HOME": str(folder)} | (environment or {}),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr[-4000:]
    trace = (folder / "trace").read_text()
    places = {(host, int(port)) for port, host in _ADDRESS.findall(trace)}
    return done.stdout, places | {(path, 53) for path in _RESOLVERS.findall(trace)}


def outside(places):
    """A look-up of a name counts, even if the resolver is on this machine."""
    return {(host, port) for host, port in places if host not in _HERE or port == 53}
