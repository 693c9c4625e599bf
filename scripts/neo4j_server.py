"""A Neo4j on loopback, for tests and `make cluster`, from the jars on Maven Central.

It needs Java 17 and Maven.

python scripts/neo4j_server.py            # print its URL and run until Ctrl-C
python scripts/neo4j_server.py --fetch    # only fetch the jars into .tools/
"""

from __future__ import annotations

import argparse
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from local_servers import TOOLS, Server, Unavailable, answers, free_port, kept_secret, program

VERSION = "5.26.30"
JARS = TOOLS / f"neo4j-{VERSION}"

POM = f"""<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>scenewatch</groupId><artifactId>test-server</artifactId><version>1</version>
  <dependencies>
    <dependency><groupId>org.neo4j</groupId><artifactId>neo4j</artifactId><version>{VERSION}</version></dependency>
  </dependencies>
</project>
"""
SETTINGS = """
server.bolt.enabled=true
server.bolt.listen_address=127.0.0.1:{port}
server.bolt.advertised_address=127.0.0.1:{port}
server.http.enabled=false
server.https.enabled=false
server.memory.pagecache.size=128m
db.tx_log.preallocate=false
db.transaction.monitor.check.interval=200ms
dbms.usage_report.enabled=false
dbms.security.auth_enabled=true
"""


def fetch() -> None:
    if JARS.exists():
        return
    JARS.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=JARS.parent) as folder:
        Path(folder, "pom.xml").write_text(POM)
        goal = "org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy-dependencies"
        command = [program("mvn"), "-B", "-q", goal, "-DincludeScope=runtime", "-DoutputDirectory=jars"]
        maven = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        if maven.returncode:
            reason = (maven.stdout + maven.stderr).strip().partition("\n")[0]
            raise Unavailable(f"Maven could not fetch Neo4j {VERSION}: {reason}")
        Path(folder, "jars").rename(JARS)


def neo4j(folder: Path, password: str | None = None, settings: Mapping[str, str] | None = None) -> Server:
    """A server on the data in `folder`. Its URL has the user and password."""
    java = [
        program("java"),
        *("-Xmx768m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"),
        *(f"--add-opens=java.base/{name}=ALL-UNNAMED" for name in ("java.nio", "java.io", "sun.nio.ch")),
    ]
    fetch()
    folder.mkdir(parents=True, exist_ok=True)
    port, password, log = free_port(), password or kept_secret(folder / "password"), folder / "neo4j.log"
    lines = [f"{name}={value}\n" for name, value in (settings or {}).items() if f"\n{name}=" not in SETTINGS]
    (folder / "neo4j.conf").write_text(SETTINGS.format(port=port) + "".join(lines))
    home = str(folder.absolute())
    # It would look up this machine's name, and stop without a word if that has no address.
    (folder / "hosts").write_text(f"127.0.0.1 localhost {socket.gethostname()}\n")
    command = [
        *(
            *java,
            f"-Djdk.net.hosts.file={home}/hosts",
            "-cp",
            str(JARS / "*"),
            "org.neo4j.server.CommunityEntryPoint",
        ),
        *("--home-dir", home, "--config-dir", home, "--console-mode"),
    ]

    def ready() -> bool:
        if "UnsupportedClassVersionError" in log.read_text():
            raise Unavailable("Neo4j needs Java 17 or later")
        if up := answers(port) and "Started." in log.read_text().rpartition("Starting...")[2]:
            set_first_password(port, password)
        return up

    return Server(command, log, ready, {"bolt": f"bolt://neo4j:{password}@127.0.0.1:{port}"})


def set_first_password(port: int, password: str) -> None:
    from neo4j import GraphDatabase
    from neo4j.exceptions import AuthError

    change = "ALTER CURRENT USER SET PASSWORD FROM 'neo4j' TO $password"
    with (
        suppress(AuthError),
        GraphDatabase.driver(f"bolt://127.0.0.1:{port}", auth=("neo4j", "neo4j")) as driver,
    ):
        driver.execute_query(change, password=password, database_="system")


@contextmanager
def running() -> Iterator[str]:
    """The URL of an empty server."""
    with tempfile.TemporaryDirectory(prefix="scenewatch-neo4j-") as home, neo4j(Path(home)) as server:
        yield server.url


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--fetch", action="store_true", help="only fetch the jars")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        if parser.parse_args().fetch:
            return fetch()
        with suppress(KeyboardInterrupt), running() as url:
            print(url, flush=True)
            while True:
                time.sleep(3600)
    except Unavailable as reason:
        sys.exit(str(reason))


if __name__ == "__main__":
    main()
