import gc
import subprocess
import threading
from contextlib import closing

import local_servers
import pytest
from live_parts import until
from paho.mqtt.publish import single
from scenewatch.engine import run
from scenewatch.engine.errors import InputError
from scenewatch.engine.packing import pack, unpack
from scenewatch.engine.scene import Scene, View
from scenewatch.engine.sources.live.sensor import columns
from scenewatch.engine.sources.opening import Opener
from scenewatch.engine.vidwin.needs import Needs
from scenewatch.grammar.errors import QueryError
from serving import eventually


def publish(broker, topic, payload, retain=False):
    single(topic, payload, 1, retain, "127.0.0.1", broker.port)


def values(batches):
    return [row.columns["value"] for batch in batches for row in batch.readings]


@pytest.mark.parametrize(
    ("payload", "expected"),
    [
        (b'{"temperature": 21.5, "open": false}', {"temperature": 21.5, "open": False}),
        (b'{"a": {"b": {"c": 1}, "d": [2, null]}}', {"a_b_c": 1, "a_d_0": 2, "a_d_1": None}),
        (b'{"n": 18446744073709551615}', {"n": "18446744073709551615"}),
        *(
            (text, {"value": value, "door": value})
            for text, value in [
                (b" 21.5\r\n", 21.5),
                (b"+3", 3),
                (b"ON", "ON"),
                (b'"ON"', "ON"),
                (b"007", "007"),
            ]
        ),
        *((text, {"value": value, "door": value}) for text, value in [(b"True", True), (b"nan", None)]),
        (b"\xff", {"value": "\ufffd", "door": "\ufffd"}),
    ],
)
def test_a_message_as_columns(payload, expected):
    assert columns("home/door", payload) == {"topic": "home/door", **expected}


def test_a_quiet_topic_goes_on_and_what_was_missed_is_an_outage(mosquitto):
    opener, url = Opener(Scene(), patient=True), f"{mosquitto.url}/home/#"
    with closing(opener.open(url, View())) as source:
        batches = source.read(position := source.beginning(), Needs())
        quiet = until(batches, lambda taken: len(taken) == 2)
        assert source.begin < quiet[0].end < quiet[1].end
        assert not any(batch.outages or batch.readings for batch in quiet)
        for payload in ("0", "9".rjust(65_537), "1".rjust(65_536), "2"):  # one is too large
            publish(mosquitto, "home/a/b", payload)
        assert values(until(batches, lambda taken: len(values(taken)) == 3)) == [0, 1, 2]

        mosquitto.kill()
        broken = until(batches, lambda taken: taken[-1].outages)
        assert not source.state().up
        mosquitto.start()
        publish(mosquitto, "home/a", 7, retain=True)
        broken += until(batches, values)
        outages = [outage for batch in broken for outage in batch.outages]
        assert [start for start, _ in outages[1:]] == [end for _, end in outages[:-1]]
        assert outages[-1][1] <= broken[-1].readings[0].start
        saved = unpack(pack(position))
    assert list(batches) == []

    with closing(opener.open(url, View())) as again:
        resumed = until(again.read(saved, Needs()), values)
    assert resumed[0].outages[0][0] == broken[-1].end
    assert again.begin == source.begin


def test_a_query_on_a_topic(mosquitto, embedded_store):
    query = (
        "REGISTER QUERY Hot MATCH (r:Reading) WHERE r.{} > 200 FROM oven EMIT ONCE RETURN r.topic AS topic"
    )
    publish(mosquitto, "kitchen/oven", '{"Temperature": 230}', retain=True)
    url, before = f"{mosquitto.url}/kitchen/+", set(threading.enumerate())
    with closing(run(query.format("temperature"), url, store=embedded_store)) as results:
        assert next(results).rows == [{"topic": "kitchen/oven"}]
    with pytest.raises(QueryError, match="did you mean 'temperature'"):
        run(query.format("temprature"), scene=Scene(sources={"oven": View(url, properties=("temperature",))}))
    gc.collect()
    eventually(
        lambda: "scenewatch-live" not in [thread.name for thread in set(threading.enumerate()) - before]
    )


def test_a_wrong_password_is_named_and_not_shown(tmp_path):
    subprocess.run(
        [local_servers.program("mosquitto_passwd"), "-c", "-b", tmp_path / "users", "me", "a#b"], check=True
    )
    with local_servers.mosquitto(tmp_path, "password_file users") as broker:
        url = broker.url.replace("//", "//me:{}@") + "/a"
        Opener(Scene()).open(url.format("a%23b"), View()).close()
        with pytest.raises(InputError, match=r"^mqtt://\*\*\*@.*Not authorized.*password$"):
            Opener(Scene()).open(url.format("hunter2"), View())
        with pytest.raises(InputError, match="name a topic"):
            Opener(Scene()).open(broker.url, View())
        with pytest.raises(InputError, match="wildcard"):
            Opener(Scene(), patient=True).open(f"{broker.url}/a#/b", View())
