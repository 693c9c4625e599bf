"""docker-compose.yml as Compose reads it, and its commands as local processes."""

import json
import os
import re
import subprocess

import httpx
import psutil
import pytest
from cluster import ROOT, SERVICES, Cluster
from local_servers import program
from mock_servers import web
from serving import eventually


@pytest.fixture(scope="module")
def services(tmp_path_factory):
    """With no variable set."""
    command = [program("docker-compose"), "--env-file", os.devnull, "config", "--format", "json"]
    bare = {"HOME": str(tmp_path_factory.mktemp("home"))}
    done = subprocess.run(command, cwd=ROOT, env=bare, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)["services"]


def test_compose_has_every_part_and_only_loopback_ports(services):
    assert services.keys() == {"secrets", "redis", "neo4j", "api", "edge", "worker"}
    ports = [
        (port["host_ip"], port["published"]) for each in services.values() for port in each.get("ports", ())
    ]
    assert sorted(ports) == [("127.0.0.1", port) for port in ("7474", "7687", "8000")]
    for name in services.keys() - {"secrets"}:
        assert services[name]["healthcheck"]["test"] and services[name]["restart"] == "unless-stopped"


def test_nothing_ties_a_worker_to_one_container(services):
    worker = services["worker"]
    assert not worker.keys() & {"container_name", "hostname", "ports"}
    assert [each["source"] for each in worker["volumes"] if not each.get("read_only")] == ["cache"]


def test_the_image_has_what_the_compose_file_runs():
    installed = re.search(r"install (docker/.*) /usr/local/bin", (ROOT / "Dockerfile").read_text())[1].split()
    assert sorted(installed) == ["docker/has-joined", "docker/with-secrets"]
    assert all(os.access(ROOT / name, os.X_OK) for name in installed)
    copied = re.findall(r"^!(.*)", (ROOT / ".dockerignore").read_text(), re.MULTILINE)
    packages = re.findall(
        r'^"scenewatch\.\w+" = "(\w+)"', (ROOT / "pyproject.toml").read_text(), re.MULTILINE
    )
    assert {*packages, "docker", "pyproject.toml", "README.md", "LICENSE"} == set(copied)


def test_secrets_are_made_once_unless_given(tmp_path):
    def secrets(folder, **given):
        (tmp_path / folder).mkdir(exist_ok=True)
        script = [ROOT / "docker" / "make-secrets", tmp_path / folder]
        subprocess.run(script, env={"PATH": os.defpath, **given}, check=True)
        return {path.name: path.read_text() for path in (tmp_path / folder).iterdir()}

    first = secrets("a")
    assert re.fullmatch("neo4j/[0-9a-f]{48}\n", first["neo4j-auth"])
    assert len({*first.values(), *secrets("b").values()}) == 2 * len(first)
    assert secrets("a") == first
    assert secrets("a", SCENEWATCH_TOKEN="my $own") == first | {"token": "my $own\n"}


@pytest.mark.parametrize("password", ["7 short", "from/base64=", "-like-an-option"])
def test_a_password_that_neo4js_image_cannot_take_is_refused_and_not_kept(password, tmp_path):
    script, variables = [ROOT / "docker" / "make-secrets", tmp_path], {"PATH": os.defpath}
    done = subprocess.run(
        script, env=variables | {"NEO4J_PASSWORD": password}, capture_output=True, text=True
    )
    assert done.returncode == 2 and "eight or more" in done.stderr and not any(tmp_path.iterdir())
    subprocess.run(script, env=variables | {"NEO4J_PASSWORD": "8 ok-$*?"}, check=True)


def test_the_commands_make_a_cluster_that_delivers(tmp_path):
    query = "REGISTER QUERY Cars MATCH (c:Car) FROM yard WITHIN WINDOW(5) RETURN count(c) AS cars"
    with (
        Cluster(tmp_path, workers=1) as cluster,
        web() as receiver,
        httpx.Client(
            base_url=cluster.url, headers={"Authorization": f"Bearer {cluster.token}"}, timeout=120
        ) as api,
    ):
        (cluster.media / "yard.jsonl").write_bytes((ROOT / "docs/tour/yard.jsonl").read_bytes())
        assert api.post("/sources", json={"name": "yard", "url": "yard.jsonl"}).status_code == 201
        for url in (cluster.url, cluster.broker, cluster.store):
            aimed = f"http://localhost:{url.rpartition(':')[2]}"
            assert api.post("/sources", json={"name": "other", "url": aimed}).status_code == 403
            assert api.post("/queries", json={"query": query, "to": [aimed]}).status_code == 403
        assert api.post("/queries", json={"query": query, "to": [receiver.url]}).status_code == 201
        eventually(lambda: len(receiver.requests) == 2)
        assert [json.loads(each.body)["rows"] for each in receiver.requests] == [[{"cars": 1}]] * 2

        assert all(cluster.is_healthy(name) for name in SERVICES.keys() - {"secrets"})
        shown = cluster.logs() + repr([psutil.Process(part.pid).cmdline() for part in cluster.parts])
        for name in ("token", "read-token", "redis", "neo4j"):
            assert (tmp_path / "secrets" / name).read_text().strip() not in shown
        cluster.workers[0].kill(grace=60)
        eventually(lambda: not cluster.is_healthy("worker"))
        assert cluster.is_healthy("edge")
