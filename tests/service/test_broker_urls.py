"""Celery reaches the Redis that the ledger does, and trusts no more than it."""

import os
import signal
import subprocess
from contextlib import closing

import pytest
import redis
from kombu.exceptions import OperationalError
from local_servers import Server, answers, free_port, program
from scenewatch.engine.cluster import tasks
from scenewatch.engine.cluster.tasks import SHARED_QUEUE, application
from scenewatch.engine.service.ledger import Change
from scenewatch.engine.service.redis_ledger import RedisLedger


@pytest.fixture(scope="module")
def places(tmp_path_factory):
    folder, port, tls = tmp_path_factory.mktemp("redis"), free_port(), free_port()
    pem = folder / "redis.pem"
    making = "req -x509 -nodes -newkey ed25519 -subj /CN=redis -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([program("openssl"), *making.split(), "-keyout", pem, "-out", pem], check=True)
    options = f"--bind 127.0.0.1 --port {port} --unixsocket socket --requirepass a;b+c --tls-port {tls} "
    options += "--tls-cert-file redis.pem --tls-key-file redis.pem --tls-auth-clients no"
    with Server([program("redis-server"), *options.split()], folder / "log", lambda: answers(port)):
        yield {"port": port, "tls": tls, "pem": pem, "socket": folder / "socket"}


def send(url):
    with application(url) as app, app.connection_for_write() as connection:
        connection.ensure_connection(max_retries=0)
        app.send_task("nothing", connection=connection)


@pytest.mark.parametrize(
    "form",
    [
        "redis://:a;b+c@127.0.0.1:{port}/1",
        "redis://default:a%3Bb%2Bc@127.0.0.1:{port}?db=2&socket_timeout=30",
        "rediss://:a;b+c@127.0.0.1:{tls}/3?ssl_ca_certs={pem}",
        "unix://:a;b+c@{socket}?db=4",
    ],
)
def test_a_task_lands_where_the_ledger_is(form, places, monkeypatch):
    monkeypatch.setenv("CELERY_BROKER_URL", "memory://")
    send(url := form.format(**places))
    with closing(redis.Redis.from_url(url)) as client:
        assert client.llen(SHARED_QUEUE) == 1


def test_the_password_goes_only_to_a_server_whose_certificate_is_trusted(places, monkeypatch):
    url = "rediss://:a%3Bb%2Bc@127.0.0.1:{tls}/0".format(**places)
    with pytest.raises(OperationalError, match="CERTIFICATE_VERIFY_FAILED"):
        send(url)
    monkeypatch.setenv("SSL_CERT_FILE", str(places["pem"]))
    send(url)
    with pytest.raises(OperationalError, match="mismatch"):
        send(url.replace("127.0.0.1", "localhost"))


def test_sending_to_a_redis_that_has_fallen_silent_fails(redis_server, monkeypatch):
    monkeypatch.setattr(tasks, "_TIMEOUT", 0.2)
    with application(redis_server.url) as app:
        app.send_task("nothing")
        os.kill(redis_server.pid, signal.SIGSTOP)
        with pytest.raises((OperationalError, redis.RedisError)):
            app.send_task("nothing")


@pytest.mark.parametrize(("number", "left"), [(0, [2, 3]), (2, [3]), (3, []), (9, [])])
def test_a_log_is_trimmed_by_number_whatever_it_has_lost(number, left, places):
    with closing(RedisLedger("redis://:a;b+c@127.0.0.1:{port}/5".format(**places))) as ledger:
        log = f"log {number}"
        ledger.commit(
            Change().append(log, b"").append(log, b"").append(log, b"").keep(log, 2).trim("none", 1)
        )
        ledger.commit(Change().trim(log, number))
        assert [entry[0] for entry in ledger.read(log, 0, 9)] == left
