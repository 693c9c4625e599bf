"""The guard and the deliveries, as a user of `scenewatch serve` meets them."""

import json
from pathlib import Path

import pytest
from mock_servers import web
from serving import Served, eventually

YARD = Path(__file__).parents[2] / "docs" / "tour" / "yard.jsonl"
CARS = "REGISTER QUERY Cars MATCH (c:Car) FROM {} WITHIN WINDOW(1) RETURN count(c) AS cars"


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    (folder / "media").mkdir()
    (folder / "media" / "yard.jsonl").write_bytes(YARD.read_bytes())
    with Served(folder, "--folder", folder / "media") as served:
        yield served


def test_a_killed_service_goes_on_where_its_webhook_stopped(served):
    taken, room = [], [3]

    def answer(request):
        if len(taken) >= room[0]:
            return 503, {}, b""
        taken.append(json.loads(request.body))
        return 204, {}, b""

    with web(answer) as receiver:
        served.ask("POST", "/sources", json={"name": "yard", "url": "yard.jsonl"})
        served.ask("POST", "/queries", json={"query": CARS.format("yard"), "to": [f"{receiver.url}/hunter"]})
        results = served.results("Cars", 10)
        eventually(lambda: served.ask("GET", "/deliveries")["deliveries"][0]["state"] == "retrying")
        served.restart()
        room[0] = 100
        eventually(lambda: len(taken) >= 10)
    assert taken == results
    shown = [served.ask("GET", path) for path in ("/queries", "/deliveries", "/status")]
    assert "hunter" not in f"{shown}{served.client.get('/metrics').text}{served.log.read_text()}"
    with served.client_with(served.read_token) as reader:
        assert reader.get("/deliveries/secret").status_code == 403


def test_no_route_leads_round_the_guard(served):
    client, upload = served.client, served.ask("PUT", "/uploads/a.jsonl", content=YARD.read_bytes())["url"]
    served.ask("POST", "/sources", json={"name": "own", "url": upload})
    for keys in (
        {"url": str(YARD)},
        {"url": f"{served.url}/health"},
        {"url": upload, "gallery": str(YARD.parent)},
        {"url": upload, "models": [{"model": upload}]},
    ):
        assert client.post("/sources", json={"name": "other", **keys}).status_code == 403
        assert client.put("/sources/own", json={"name": "own", **keys}).status_code == 403
        assert client.put("/scene", content=json.dumps({"sources": {"other": keys}})).status_code == 403
    for keys in ({"gallery": str(YARD.parent)}, {"models": [{"model": upload}]}):
        assert client.put("/scene", content=json.dumps(keys)).status_code == 403
    for path in ("/queries", "/check", "/jobs"):
        query = CARS.replace("Cars", "Other").format(f"'{YARD}'")
        assert client.post(path, json={"query": query}).status_code in (404, 422)
