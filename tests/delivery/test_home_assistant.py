"""What running against Home Assistant itself has shown that it needs."""

from contextlib import closing
from types import SimpleNamespace

import local_servers
from scenewatch.engine.delivery import home_assistant
from scenewatch.engine.delivery.home_assistant import Discovery
from scenewatch.engine.delivery.topic import Topic
from scenewatch.engine.results import Result


def result(source, *rows):
    return Result("id", "Q", (source,), 0, 1, 1.0, list(rows))


def test_only_a_new_devices_first_event_waits_for_a_subscriber(monkeypatch):
    clock = SimpleNamespace(now=100.0, monotonic=lambda: clock.now)
    clock.sleep = lambda seconds: setattr(clock, "now", clock.now + seconds)
    monkeypatch.setattr(home_assistant, "time", clock)
    discovery, sent = Discovery("homeassistant", "scenewatch"), []
    for _ in range(2):
        for messages in (discovery.changes(["Q"]), discovery.states(result("gate", {"who": "Ada"}))):
            sent += [(message.topic.rpartition("/")[2], clock.now) for message in messages]
    assert sent == [("config", 100), ("event", 101), ("event", 101)]


def test_a_sensor_is_unknown_once_its_source_gives_no_number():
    def states(*given):
        messages = discovery.states(result(*given))
        return {each.topic.split("/")[3][:-9]: each.payload for each in messages if len(each.payload) < 9}

    discovery = Discovery("homeassistant", "scenewatch")
    assert states("gate", {"cars": 4}) == {"gate_cars": b"4"}
    assert states("gate 2", {"cars": 5}) == {"gate_2_cars": b"5"}
    assert states("gate") == states("gate", {"cars": 1}, {"cars": 2}) == {"gate_cars": b"None"}


def test_a_broker_that_retains_nothing_still_gets_the_results(tmp_path, caplog):
    settings = "allow_anonymous true\nretain_available false\nlog_type all"
    with local_servers.mosquitto(tmp_path, settings) as broker, closing(Topic(broker.url, None)) as topic:
        topic.announce(["Q"])
        topic.send(result("gate", {"cars": 4}))
        published = [line for line in broker.log.read_text().splitlines() if "Received PUBLISH" in line]
    assert len(published) == 1 and "'scenewatch'" in published[0]
    assert "the broker retains no messages" in caplog.text
