"""A served process and a cluster of real workers. Their detector sleeps, so its speed is known."""

from pathlib import Path

import httpx
from cluster import Cluster
from footage import GREEN, drawn, write_video
from scenewatch.engine.vidwin.seeing import WORKERS
from serving import Served, eventually

PLUGIN = ["--plugin", str(Path(__file__).parent.parent / "service" / "coloured_blocks.py")]
YARD = {"zones": {"yard": [[0, 0], [320, 0], [320, 240], [0, 240]]}}


def belt(folder, name, fps):
    places = (frame * 100 // fps - 30 for frame in range(4 * fps))
    write_video(folder / f"{name}.mp4", (drawn((x, 100, 30, 40, GREEN)) for x in places), fps=fps)


def camera(name, clip, **keys):
    return {"name": name, "url": f"{clip}.mp4", "loop": True, "record": False, **keys}


def exact(name, source, priority, pattern="(c:Crate)"):
    qos = f"accuracy = 'high', priority = '{priority}'"
    match = f"MATCH {pattern} FROM {source} WITHIN WINDOW(1)"
    return {"query": f"REGISTER QUERY {name} {match} WITH_QOS {qos} RETURN count(c)"}


def by_name(things):
    return {each["name"]: each for each in things}


def test_one_machine_refuses_what_cannot_fit_gives_way_by_priority_and_recovers(tmp_path):
    for name, fps in ("slow", 4), ("usual", 8), ("fast", 50):
        belt(tmp_path, name, fps)
    with Served(
        tmp_path, "--folder", tmp_path, *PLUGIN, environment={"BLOCKS_DELAY": str(WORKERS / 30)}
    ) as served:

        def scaling():
            return served.ask("GET", "/status")["scaling"]

        def is_shed(query):
            return [
                each.get("shed", False)
                for each in served.ask("GET", f"/queries/{query}/results?limit=1000")["results"]
            ]

        assert scaling()["capacity"] is None
        for source in camera("door", "slow"), camera("yard", "usual", **YARD), camera("road", "fast"):
            served.ask("POST", "/sources", json=source)
        served.ask("POST", "/queries", json=exact("Urgent", "door", "high"))
        served.ask(
            "POST", "/queries", json=exact("Bulk", "*", "low", "(c:Crate)-[:INSIDE]->(:Zone {name: 'yard'})")
        )
        assert 10 < eventually(lambda: scaling()["capacity"]) <= 30
        eventually(lambda: (by_name(served.ask("GET", "/status")["sources"])["road"]["rate"] or 0) > 30)
        for _ in range(2):  # the second of these rounds of the governor began after that rate was there
            eventually(lambda before=scaling(): scaling() != before)  # noqa: B008

        refused = served.client.post("/queries", json=exact("Greedy", "road", "high"))
        assert refused.status_code == 409 and "looks a second of Crates" in refused.json()["error"]
        assert "are missing; add" in refused.json()["error"]
        assert served.client.get("/queries/Greedy").status_code == 404
        assert served.client.post("/queries", json=exact("Odd", "door", "urgent")).status_code == 422
        served.ask("POST", "/queries", json=exact("Sharing", "door", "low"))  # it adds no look

        served.ask("DELETE", "/sources/road")
        for name in "ab":
            served.ask("POST", "/sources", json=camera(name, "fast", **YARD))
        eventually(
            lambda: by_name(scaling()["streams"])["yard"]["quality"] not in ("full", "half resolution")
        )
        assert scaling()["workers_wanted"] >= 3
        metrics = served.client.get("/metrics").text
        assert 'scenewatch_source_quality{quality="full",source="door"} 1' in metrics
        assert "scenewatch_workers_wanted " in metrics

        for name in "ab":
            served.ask("DELETE", f"/sources/{name}")
        eventually(lambda: scaling()["decisions"][0]["outcome"] == "full")
        eventually(lambda: not is_shed("Bulk")[-1])
        assert any(is_shed("Bulk")) and is_shed("Urgent") and not any(is_shed("Urgent"))
        decisions = scaling()["decisions"][::-1]
        assert [each["action"] for each in decisions[:2]] == ["refuse", "lower"]
        assert "s behind" in decisions[1]["reason"]
        assert not any("door" in each["subjects"] for each in decisions)


def test_messages_follow_the_placement_and_a_lost_workers_streams_move(tmp_path, neo4j_url):
    arguments = {"api": [*PLUGIN, "--no-adapt"], "edge": PLUGIN, "worker": PLUGIN}
    with Cluster(tmp_path, workers=0, store=neo4j_url, arguments=arguments) as cluster:
        headers = {"Authorization": f"Bearer {cluster.token}"}
        client = httpx.Client(base_url=cluster.url, headers=headers, timeout=120, trust_env=False)
        belt(cluster.media, "belt", 10)

        def status():
            return client.get("/status").json()

        def join(speed):
            process = cluster.add_worker({"BLOCKS_DELAY": str(WORKERS / speed)})
            return next(each["name"] for each in status()["workers"] if each["pid"] == process.pid)

        def workers():
            return by_name(status()["scaling"]["workers"])

        def goes_on(looks):
            before = status()["sources"][0]["analysed"]
            eventually(lambda: status()["sources"][0]["analysed"] > before + looks)

        fast = join(60)
        client.post("/sources", json=camera("belt", "belt")).raise_for_status()
        client.post("/queries", json=exact("Beat", "belt", "medium")).raise_for_status()
        eventually(lambda: workers().get(fast, {}).get("capacity"))
        slow = join(24)
        goes_on(25)
        # On a shared queue the newcomer would have had half of those, which is enough to be timed.
        assert workers()[slow]["capacity"] is None and "Crates" in workers()[slow]["services"]
        assert status()["scaling"]["streams"][0]["workers"] == {fast: 1}

        cluster.workers[0].kill()
        eventually(lambda: status()["scaling"]["streams"][0]["workers"] == {slow: 1})
        assert status()["scaling"]["decisions"][0]["reason"] == f"{fast} has gone"
        assert 3 < eventually(lambda: workers()[slow]["capacity"]) <= 24
        goes_on(10)
        beats = client.get("/queries/Beat/results?limit=1000").json()["results"]
        assert beats and not any(each.get("incomplete") for each in beats[1:]) and not status()["faults"]
