"""A throw-away Neo4j on loopback, for tests, from the jars on Maven Central. Needs Java 17 and Maven.

python scripts/neo4j_server.py            # print its URL and run until Ctrl-C
python scripts/neo4j_server.py --fetch    # only fetch the jars into .tools/
"""

from __future__ import annotations

import argparse
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

VERSION = "5.26.30"
JARS = Path(__file__).resolve().parent.parent / ".tools" / f"neo4j-{VERSION}"
START_LIMIT = 300  # seconds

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


class Unavailable(RuntimeError):
    """This machine lacks Java or Maven, or cannot download the jars."""


def program(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise Unavailable(f"Neo4j needs `{name}`, which is not installed")
    return path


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


@contextmanager
def running() -> Iterator[str]:
    """The URL of an empty server, with its user and password."""
    java = program("java")
    fetch()
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory(prefix="scenewatch-neo4j-") as home:
        Path(home, "neo4j.conf").write_text(SETTINGS.format(port=port))
        log = Path(home, "console.log")
        command = [
            java,
            *("-Xmx768m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"),
            *(f"--add-opens=java.base/{name}=ALL-UNNAMED" for name in ("java.nio", "java.io", "sun.nio.ch")),
            *("-cp", str(JARS / "*"), "org.neo4j.server.CommunityEntryPoint"),
            *("--home-dir", home, "--config-dir", home, "--console-mode"),
        ]
        with log.open("w") as output:
            server = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
        try:
            deadline = time.monotonic() + START_LIMIT
            while "Started." not in log.read_text():
                if "UnsupportedClassVersionError" in log.read_text():
                    raise Unavailable("Neo4j needs Java 17 or later")
                if server.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"Neo4j did not start:\n{log.read_text()}")
                time.sleep(0.1)
            yield f"bolt://neo4j:{set_password(port)}@127.0.0.1:{port}"
        finally:
            server.kill()
            server.wait()


def set_password(port: int) -> str:
    from neo4j import GraphDatabase

    password = secrets.token_hex(12)
    change = "ALTER CURRENT USER SET PASSWORD FROM 'neo4j' TO $password"
    with GraphDatabase.driver(f"bolt://127.0.0.1:{port}", auth=("neo4j", "neo4j")) as driver:
        driver.execute_query(change, password=password, database_="system")
    return password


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
