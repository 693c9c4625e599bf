"""Stored results reach real receivers: signed, in order, and whatever happens in between."""

import json
import queue
import re
import select
import shutil
import socket
import socketserver
import sqlite3
import threading
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from types import SimpleNamespace

import local_servers
import pytest
from mock_servers import serving, web
from scenewatch.engine import run
from scenewatch.engine.delivery import courier, forwarding
from scenewatch.engine.delivery.cursors import Cursors
from scenewatch.engine.delivery.deliveries import Deliveries
from scenewatch.engine.delivery.destinations import identity, restored, shown
from scenewatch.engine.delivery.signing import own_secret, signed
from scenewatch.engine.errors import InputError, Refused, RunError
from scenewatch.engine.guarded.guard import Guard
from scenewatch.engine.mqtt import Broker
from scenewatch.engine.results import Result
from serving import eventually

ROOT = Path(__file__).parents[2]
SECRET = "whsec_" + "A+/b" * 8
COUNT = "REGISTER QUERY Count MATCH (c:Car) FROM yard WITHIN TIMEWINDOW(1 s) RETURN count(c) AS cars"


def results(query, *numbers):
    return [Result(f"{query}-{n}", query, ("gate",), n, n + 1, 1.0, [{"cars": n}]) for n in numbers]


def ids(receiver):
    return [json.loads(request.body)["id"] for request in receiver.requests if request.status == 200]


def routes(**destinations):
    return [SimpleNamespace(name=name, to=to) for name, to in destinations.items()]


@pytest.fixture(autouse=True)
def hurry(monkeypatch):
    monkeypatch.setattr(courier, "FIRST_WAIT", 0.01)
    monkeypatch.setattr(courier, "LONGEST_WAIT", 0.1)
    monkeypatch.setattr(forwarding, "WAITS", (0.01, 0.01))


@pytest.fixture
def start(events, tmp_path):
    with ExitStack() as stack:

        def start(everywhere=(), guard=None, **destinations):
            deliveries = stack.enter_context(closing(Deliveries(events, tmp_path, everywhere, guard)))
            deliveries.route(routes(**destinations))
            return deliveries

        yield start


@contextmanager
def subscribed(url, topic):
    """A function that gives the next message."""
    broker, messages = Broker.parse(url), queue.SimpleQueue()
    client = broker.client()
    client.on_subscribe = lambda *_: messages.put(None)
    client.on_message = lambda _client, _data, message: messages.put(message)
    client.connect(broker.host, broker.port)
    client.subscribe(topic, 1)
    client.loop_start()
    try:
        assert messages.get(timeout=120) is None
        yield lambda: messages.get(timeout=120)
    finally:
        client.disconnect()
        client.loop_stop()


def test_the_signature_is_that_of_the_published_example():
    secret = "whsec_" + "MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw"
    headers = signed(secret, "msg_p5jXN8AQM9LWM0D4loKWxJek", 1614265330, b'{"test": 2432232314}')
    assert headers["webhook-signature"] == "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE="


def test_results_come_signed_and_in_order_through_failures(events, start, tmp_path):
    manual = {}
    exec(re.search(r"```python\n(.*?)```", (ROOT / "docs/delivery.md").read_text(), re.DOTALL)[1], manual)
    statuses = iter([200, 500, 404, 200, 429, 302])
    with web(lambda _: (next(statuses, 200), {}, b"")) as flaky, web() as other:
        events.add(results("A", 0))
        deliveries = start([flaky.url], A=[], B=[f"{other.url}/b#secret={SECRET}", flaky.url])
        made = [result for n in range(1, 130) for result in results("AB"[n % 3 % 2], n)]
        events.add(made)
        eventually(lambda: [each.delivered for each in deliveries.status()] == [129, 43])
    assert ids(flaky) == [result.id for result in made]
    assert ids(other) == [result.id for result in made if result.query == "B"]
    assert json.loads(flaky.requests[0].body) == made[0].as_dict()
    for request, secret in ((flaky.requests[0], own_secret(tmp_path)), (other.requests[0], SECRET)):
        assert manual["is_genuine"](secret, request.headers, request.body)
        assert not manual["is_genuine"](secret, request.headers, request.body + b" ")
    assert other.requests[0].path == "/b"
    assert (tmp_path / "webhook-secret").stat().st_mode & 0o077 == 0


def test_a_hanging_webhook_delays_nobody(events, start):
    released = threading.Event()
    with web(lambda _: (released.wait(120) and 200, {}, b"")) as hanging, web() as working:
        deliveries = start(A=[hanging.url, working.url])
        events.add(results("A", 1, 2, 3))
        eventually(lambda: [each.waiting for each in deliveries.status()] == [3, 0])
        assert (ids(hanging), len(ids(working))) == ([], 3)
        released.set()


def test_a_restart_and_a_new_password_lose_and_repeat_nothing(events, start, caplog):
    port = local_servers.free_port()
    url = f"http://ann:hunter2@127.0.0.1:{port}/hunter3?key=hunter4"
    with web(port=port) as before:
        deliveries = start(A=[url])
        events.add(results("A", 1))
        eventually(lambda: deliveries.status()[0].delivered)
    events.add(results("A", 2))
    eventually(lambda: deliveries.status()[0].state == "retrying")
    assert "refused" in caplog.text
    assert "hunter" not in f"{deliveries.status()}{caplog.text}"
    deliveries.close()
    events.add(results("A", 3))
    with web(port=port) as after:
        start(A=[url.replace("hunter2", "new")])
        eventually(lambda: len(after.requests) == 2)
    assert (ids(before), ids(after)) == (["A-1"], ["A-2", "A-3"])
    assert after.requests[0].headers["Authorization"] == "Basic YW5uOm5ldw=="


def test_a_result_that_can_never_be_taken_is_set_aside(events, start):
    with web(lambda request: (413 if b"A-1" in request.body else 200, {}, b"")) as receiver:
        deliveries = start(A=[receiver.url])
        events.add(results("A", 1, 2))
        eventually(lambda: deliveries.status()[0].delivered)
    [status] = deliveries.status()
    assert (status.rejected, status.last_error) == (1, "result A-1 was set aside: it answered 413")


def test_a_destination_gets_only_what_is_made_while_it_is_named(events, start):
    with web() as receiver:
        deliveries = start(A=[receiver.url], B=[])
        events.add(results("B", 1))
        deliveries.route(routes(A=[], B=[receiver.url]))
        events.add(results("A", 2) + results("B", 3))
        eventually(lambda: receiver.requests)
    assert ids(receiver) == ["B-3"]


@pytest.mark.parametrize("scheme", ["http", "mqtt"])
def test_the_guard_holds_at_each_connection(events, start, monkeypatch, scheme):
    answers, real = iter(["198.51.100.7"]), socket.getaddrinfo
    with web() as back_end:
        deliveries = start(guard=Guard(back_ends=[back_end.url]))
        with pytest.raises(Refused):
            deliveries.check([f"{scheme}://localhost:{back_end.port}/a"])

        def resolver(host, *more, **options):
            return real(next(answers, "127.0.0.1") if host == "hook.test" else host, *more, **options)

        monkeypatch.setattr(socket, "getaddrinfo", resolver)
        deliveries.check(to := [f"{scheme}://hook.test:{back_end.port}/a"])
        deliveries.route(routes(A=to))
        events.add(results("A", 1))
        assert "back ends" in eventually(lambda: deliveries.status()[0].last_error)
    assert back_end.connections == 0


@pytest.mark.parametrize(
    "url",
    [
        *("", "ftp://a/b", "http://", "http://a:hunter/2@b/", "http://a/#secret=hunter", "http://a/#hunter"),
        *("http://a/\r\nhunter", "http://[a/", "http://a/***12ab", "http://\xe9..a/", "mqtt://***@a/b"),
        *("mqtt://a/b/#", "mqtt://a/+", "mqtt://a/$SYS", "mqtt://a/b?x=hunter", "mqtt://a/%00"),
    ],
)
def test_a_bad_destination_is_refused_without_being_quoted(start, url):
    with pytest.raises(InputError) as refusal:
        start().check([url])
    assert "hunter" not in str(refusal.value)


def test_what_is_shown_has_no_secret_and_can_be_sent_back():
    kept = [
        "https://a:hunter@h/hunter",
        f"https://h/?hunter#secret={SECRET}",
        "mqtts://a:hunter@h/t",
        "http://h",
    ]
    assert not re.search("hunter|whsec", "".join(map(shown, kept)))
    assert restored([*map(shown, kept), "http://new/a"], kept) == [*kept, "http://new/a"]


def test_the_record_of_format_1_opens_and_a_newer_one_is_refused(tmp_path):
    path = shutil.copy(Path(__file__).with_name("deliveries-1.sqlite"), tmp_path)
    route = identity("http://127.0.0.1:9000/hook"), "A"
    with closing(Cursors(path, "store")) as cursors:
        assert cursors.keep({route: 99}) == {route: 7}
    with closing(Cursors(path, "another store")) as cursors:
        assert cursors.keep({route: 2}) == {route: 2}
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 2")
    with pytest.raises(InputError, match="format 2"):
        Cursors(path, "store")


def test_mqtt_outlasts_its_broker(events, start, mosquitto):
    deliveries = start(A=[f"{mosquitto.url}/home/yard"])
    with subscribed(mosquitto.url, "home/#") as next_message:
        events.add(made := results("A", 1, 2))
        assert [(m.topic, json.loads(m.payload)) for m in (next_message(), next_message())] == [
            ("home/yard", result.as_dict()) for result in made
        ]
    eventually(lambda: deliveries.status()[0].delivered == 2)
    mosquitto.kill()
    events.add(results("A", 3))
    eventually(lambda: deliveries.status()[0].state == "retrying")
    deliveries.close()
    mosquitto.start()
    with subscribed(mosquitto.url, "home/#") as next_message:
        deliveries = start(A=[f"{mosquitto.url}/home/yard"])
        assert json.loads(next_message().payload)["id"] == "A-3"
    eventually(lambda: deliveries.status()[0].delivered == 1)
    mosquitto.restart()
    events.add(results("A", 4))
    eventually(lambda: deliveries.status()[0].delivered == 2)
    with subscribed(mosquitto.url, "homeassistant/device/+/config") as next_message:
        assert next_message().retain


def test_home_assistant_discovers_a_query_and_loses_it_again(events, start, mosquitto):
    name = "Cars {{ 1 }}/+#é"
    with subscribed(mosquitto.url, "homeassistant/#") as next_message:
        deliveries = start(**{name: [mosquitto.url]})
        events.add(results(name, 3))
        online, first, config, cars, event = (next_message() for _ in range(5))
        deliveries.route([])
        removal, cleared, offline = (next_message() for _ in range(3))
    assert re.fullmatch(r"homeassistant/device/[A-Za-z0-9_-]+/config", config.topic)
    assert (first.topic, removal.topic, removal.payload) == (config.topic, config.topic, b"")
    assert (cleared.topic, cleared.payload) == (cars.topic, b"")
    device = json.loads(config.payload)
    assert device["device"]["identifiers"] and device["origin"]["name"] and device["device"]["name"] == name
    assert [(m.topic, m.payload) for m in (online, offline)] == [
        (device["availability_topic"], state) for state in (b"online", b"offline")
    ]
    parts = {part["platform"]: part for part in device["components"].values()}
    assert parts["event"]["unique_id"] != parts["sensor"]["unique_id"]
    assert (parts["sensor"]["name"], parts["sensor"]["state_topic"], cars.payload) == (
        "gate cars",
        cars.topic,
        b"3",
    )
    assert parts["event"]["state_topic"] == event.topic
    assert json.loads(event.payload)["event_type"] in parts["event"]["event_types"]


def test_what_a_broker_refuses_is_not_taken_for_delivered(events, start, tmp_path):
    (tmp_path / "rights").write_text("topic readwrite open\n")
    settings = f"allow_anonymous true\nmax_packet_size 2000\nacl_file {tmp_path / 'rights'}"
    with local_servers.mosquitto(tmp_path / "broker", settings) as broker:
        deliveries = start(A=[f"{broker.url}/open", f"{broker.url}/shut?discovery=off"])
        events.add([*results("A", 1), Result("big", "A", (), 0, 1, 1, [{"a": "a" * 3000}]), *results("A", 2)])
        eventually(lambda: deliveries.status()[0].delivered == 2 and deliveries.status()[1].last_error)
        opened, shut = deliveries.status()
    assert (opened.rejected, shut.delivered, shut.waiting) == (1, 0, 3)
    assert "Not authorized" in shut.last_error


@pytest.mark.parametrize("refusal", [b"\x20\x02\x00\x01", b""])
def test_a_broker_without_mqtt_5_is_spoken_to_in_3(events, start, mosquitto, refusal):
    class OldBroker(socketserver.BaseRequestHandler):
        def handle(self):
            if b"MQTT\x05" in self.request.recv(16, socket.MSG_PEEK):
                self.request.recv(4096)
                return self.request.sendall(refusal)
            with socket.create_connection(("127.0.0.1", mosquitto.port)) as real:
                other = {real: self.request, self.request: real}
                while data := (ready := select.select(other, [], [])[0][0]).recv(4096):
                    other[ready].sendall(data)

    with serving(OldBroker) as old, subscribed(mosquitto.url, "scenewatch") as next_message:
        start(A=[f"mqtt://127.0.0.1:{old.port}"])
        events.add(results("A", 1))
        assert json.loads(next_message().payload)["id"] == "A-1"


def test_a_run_sends_what_it_yields(embedded_store, mosquitto):
    with web() as receiver, subscribed(mosquitto.url, "yard") as next_message:
        to = [receiver.url, f"{mosquitto.url}/yard"]
        made = [each.id for each in run(COUNT, ROOT / "docs/tour/yard.jsonl", store=embedded_store, to=to)]
        assert len(made) > 2
        assert made == ids(receiver) == [json.loads(next_message().payload)["id"] for _ in made]


def test_a_run_that_cannot_deliver_fails_after_all_its_results(embedded_store):
    statuses, made = iter([503, 200]), []
    with web(lambda _: (next(statuses, 500), {}, b"")) as receiver, pytest.raises(RunError) as failure:
        made.extend(run(COUNT, ROOT / "docs/tour/yard.jsonl", store=embedded_store, to=receiver.url))
    assert made == list(run(COUNT, ROOT / "docs/tour/yard.jsonl", store=embedded_store))
    assert (ids(receiver), len(receiver.requests)) == ([made[0].id], 5)
    assert f"{receiver.url}: it answered 500" in str(failure.value)
    assert "Count's at 1 s" in str(failure.value)
