"""The service gives the results of `run`, and changes take effect while it runs."""

import gc
from contextlib import closing
from pathlib import Path

import make_observations
import numpy as np
import pytest
import yaml
from footage import write_video
from scenewatch import engine
from scenewatch.engine.errors import Conflict, InputError, NotFound
from scenewatch.engine.service import orders, stores, watching
from scenewatch.engine.service.feeds import observations_log
from scenewatch.engine.service.local_ledger import LocalLedger
from scenewatch.engine.service.stages import STAGE_TABLES
from scenewatch.engine.service.watches import MIRRORS
from scenewatch.engine.sources.live.recording import Recording
from scenewatch.grammar import QueryError
from scenewatch.matcher import asking
from services import COUNT, CROSSING, DOOR, ONCE, lines, results, service_on, state_of, stored, walkers
from serving import eventually

EXAMPLES = Path(make_observations.__file__).parent

PEOPLE = walkers(60)


@pytest.fixture
def service(tmp_path, neo4j_url):
    with service_on(tmp_path, neo4j_url) as service:
        service.add_source("cam", DOOR)
        yield service


def as_run(folder, query, store, seconds=70):
    (folder / "cam.jsonl").write_bytes(lines(PEOPLE, 0, seconds))
    (folder / "scene.yaml").write_text(yaml.safe_dump({"sources": {"cam": DOOR}}))
    found = engine.run(query, {"cam": folder / "cam.jsonl"}, scene=folder / "scene.yaml", store=store)
    return [result.as_dict() for result in found]


def test_the_ten_jobs_on_files_give_what_run_gives(tmp_path, neo4j_url, neo4j_store):
    make_observations.write_all(tmp_path)
    with service_on(tmp_path, neo4j_url) as service:
        for path in sorted(EXAMPLES.glob("*/query.mepl")):
            files = {file.stem: str(file) for file in (tmp_path / path.parent.name).iterdir()}
            scene = yaml.safe_load(path.with_name("scene.yaml").read_text())
            scene["sources"] = {
                n: {**(scene["sources"].get(n) or {}), "url": url} for n, url in files.items()
            }
            service.import_scene(yaml.safe_dump(scene))
            (query,) = service.register(path.read_text())
            expected = engine.run(path, files, scene=path.with_name("scene.yaml"), store=neo4j_store)
            expected = [result.as_dict() for result in expected]
            eventually(lambda name=query.name: state_of(service, name).state == "done")
            assert results(service, query.name, len(expected)) == expected
            service.remove_query(query.name)


def test_posted_observations_give_what_run_gives_across_restarts(tmp_path, neo4j_url, neo4j_store):
    for since in range(0, 75, 25):
        with service_on(tmp_path, neo4j_url) as service:
            if not since:
                service.add_source("cam", DOOR)
                service.register(f"{COUNT};\n{ONCE};\n// in or out\n{CROSSING}")
            for t in range(since, since + 25):
                assert service.push("cam", lines(PEOPLE, t, t + 1)) == 10
    with service_on(tmp_path, neo4j_url) as service:
        assert service.catalogue.query("Crossing").text == f"// in or out\n{CROSSING}"
        for name, query in {"Count": COUNT, "Once": ONCE, "Crossing": CROSSING}.items():
            expected = as_run(tmp_path, query, neo4j_store)
            assert results(service, name, len(expected)) == expected


def test_renewing_the_embedded_store_changes_no_result(tmp_path, neo4j_store, monkeypatch):
    with service_on(tmp_path, None) as service:
        service.add_source("cam", DOOR)
        service.register(ONCE)
        service.push("cam", lines(PEOPLE, 0, 15))
        results(service, "Once", 4)
        old = service._stores.get()
        with monkeypatch.context() as patched:
            patched.setattr(stores, "_LIFE", 0)
            service._retain()
        assert service._stores.get() is not old
        service.push("cam", lines(PEOPLE, 15, 70))
        assert results(service, "Once", len(PEOPLE)) == as_run(tmp_path, ONCE, neo4j_store)
        assert service.status().faults == []


def test_a_query_knows_nothing_of_the_time_before_it(service):
    service.push("cam", lines(PEOPLE, 0, 15))
    service.register(COUNT)
    service.push("cam", lines(PEOPLE, 15, 40))
    found = results(service, "Count", 2)
    assert [(each["window"]["start"], "incomplete" in each) for each in found[:2]] == [
        (10, True),
        (20, False),
    ]


def test_an_empty_scene_is_settled_at_once(service):
    service.register(COUNT)
    service.push("cam", b'{"t": 0}\n{"t": 10.01}')
    assert results(service, "Count", 1)[0]["rows"] == [{"people": 0}]


def test_at_low_latency_a_frame_has_its_result_before_the_next_is_known(service):
    query = "REGISTER QUERY Now MATCH (p:Person) FROM cam WITH_QOS latency = 'low' RETURN p.id"
    service.register(f"{query}; {query.replace('Now', 'Last')}, p.ended")
    service.push("cam", lines(PEOPLE, 0, 0.1))
    for frame in range(1, 5):  # each line tells where the frame before it ends
        service.push("cam", lines(PEOPLE, frame / 10, (frame + 1) / 10))
        assert results(service, "Now", frame)[-1]["window"]["end"] == frame / 10
    assert [each["rows"] for each in results(service, "Last", 3)] == [[{"p.id": 1, "p.ended": False}]] * 3


def test_cameras_share_the_room_for_recent_video(tmp_path, neo4j_url):
    noise = np.random.default_rng(0).integers(0, 256, (20, 120, 160, 3), np.uint8)
    keys = {"url": str(write_video(tmp_path / "noise.mp4", noise)), "loop": True}
    with service_on(tmp_path, neo4j_url, keep_gb=0.003) as service:

        def limits():
            recordings = (each for each in gc.get_objects() if type(each) is Recording)
            return [each.most_bytes for each in recordings if tmp_path in each.folder.parents]

        for count in (1, 2):
            service.add_source(f"camera{count}", keys)
            eventually(lambda count=count: limits() == [3_000_000 // count] * count)


def test_drawing_another_zone_starts_no_query_again(service):
    service.register(f"{ONCE}; {CROSSING}")
    service.push("cam", lines(PEOPLE, 0, 14))
    results(service, "Once", 3)
    service.replace_source("cam", DOOR | {"zones": {"new": [[0, 0], [9, 0], [9, 9]]}})
    service.push("cam", lines(PEOPLE, 14, 70))
    assert [each["rows"][0]["p.id"] for each in results(service, "Once", 18)] == list(range(1, 19))
    assert not any("incomplete" in each for each in results(service, "Crossing", 12))


def test_nothing_that_a_query_rests_on_can_go(service):
    service.register(CROSSING)
    service.register(
        "REGISTER QUERY Busy MATCH (e:Event) FROM Crossing WITHIN WINDOW(20) RETURN count(e) AS n"
    )
    with pytest.raises(Conflict, match=r"break the query Crossing.*no lines"):
        service.replace_source("cam", {})
    with pytest.raises(Conflict, match="in the FROM of Crossing"):
        service.remove_source("cam")
    with pytest.raises(Conflict, match="in the FROM of Busy"):
        service.remove_query("Crossing")
    with pytest.raises(Conflict, match="already"):
        service.register(CROSSING.replace("Crossing", "crossing"))
    service.push("cam", lines(PEOPLE, 0, 70))
    assert [each["rows"] for each in results(service, "Busy", 3)] == [[{"n": 6}], [{"n": 6}], [{"n": 6}]]


def test_a_mistake_has_its_place_and_registers_nothing(service, tmp_path):
    with pytest.raises(QueryError, match="did you mean 'person'") as mistake:
        service.register(f"{COUNT};\n{ONCE.replace('Person', 'Persn')}")
    assert (mistake.value.line, mistake.value.column) == (2, 30)
    (file := tmp_path / "seen.jsonl").write_bytes(lines(PEOPLE, 0, 1))
    with pytest.raises(QueryError, match="unknown source"):
        service.register(COUNT.replace("FROM cam", f"FROM '{file}'"))
    with pytest.raises(NotFound):
        service.catalogue.query("Count")


def test_a_namesake_has_results_of_its_own(service):
    for people in (PEOPLE[:1], PEOPLE[:2]):
        service.register(COUNT)
        service.push("cam", lines(people, 0, 15))
        assert results(service, "Count", 1)[0]["rows"] == [{"people": len(people)}]
        service.remove_query("Count")
        service.remove_source("cam")
        service.add_source("cam", {})


def test_from_all_takes_up_later_sources_that_fit(service):
    service.register(CROSSING.replace("FROM cam", "FROM *"))
    (veql,) = service.register("SELECT COUNT(o) FROM cam WHERE o.label = 'person' WITHIN TIMEWINDOW(10)")
    service.add_source("later", DOOR)
    service.add_source("no door", {})
    for name in ("cam", "later", "no door"):
        service.push(name, lines(PEOPLE[:1], 0, 15))
    assert sorted(each["sources"] for each in results(service, "Crossing", 2)) == [["cam"], ["later"]]
    assert state_of(service, "Crossing").sources == ["cam", "later"]
    assert results(service, veql.name, 1)[0]["query"] == "Query1"


def test_a_source_that_stays_behind_is_an_outage_and_one_that_catches_up_is_not(service):
    service.import_scene("lateness: 1\nsources: {other: {}}")
    service.register(COUNT.replace("FROM cam", "FROM cam, other"))
    service.push("cam", lines(PEOPLE, 0, 15))
    service.push("other", lines([], 0, 14.5))
    assert "incomplete" not in results(service, "Count", 1)[0]
    service.push("cam", lines(PEOPLE, 15, 28))
    assert results(service, "Count", 2)[1]["incomplete"]
    service.push("other", lines([], 14.5, 45))
    service.push("cam", lines(PEOPLE, 28, 45))
    assert ["incomplete" in each for each in results(service, "Count", 4)] == [False, True, True, False]


def test_a_batch_that_always_fails_is_set_aside(service, monkeypatch):
    take = watching._Tireless.take

    def fussy(pipeline, reader, batch, broke):
        if 14_500_000 in batch.times and not batch.outages:
            raise ArithmeticError("no good")
        take(pipeline, reader, batch, broke)

    monkeypatch.setattr(watching._Tireless, "take", fussy)
    service.register(COUNT)
    for t in range(35):
        service.push("cam", lines(PEOPLE, t, t + 1))
    assert ["incomplete" in each for each in results(service, "Count", 3)] == [False, True, False]
    (fault,) = service.status().faults
    assert (fault.subject, fault.reason) == (
        "Count",
        "13.9 s to 14.9 s of 'cam' was set aside after 3 failures: ArithmeticError: no good",
    )


def test_a_line_outside_the_picture_is_named(service, tmp_path):
    clip = write_video(tmp_path / "small.mp4", [np.zeros((120, 160, 3), np.uint8)] * 3)
    service.add_source("small", {"url": str(clip), **DOOR})
    service.register(CROSSING.replace("FROM cam", "FROM small"))
    (fault,) = eventually(lambda: service.status().faults)
    assert "'door' takes up none of the 160 by 120 pixels of 'small'" in fault.reason


def test_a_window_that_is_too_large_does_not_end_its_query(service, monkeypatch):
    monkeypatch.setattr(asking, "MAX_ROWS", 2)
    service.register(COUNT)
    service.push("cam", lines(PEOPLE[:3], 0, 19))
    assert "was not evaluated" in eventually(lambda: service.status().faults)[0].reason
    service.push("cam", lines([], 19, 31))
    assert [each["window"]["start"] for each in results(service, "Count", 2)] == [10, 20]


def test_what_is_removed_leaves_nothing_behind(service, neo4j_store, tmp_path):
    service.register(ONCE)
    service.push("cam", lines(PEOPLE, 0, 9))
    results(service, "Once", 1)
    with closing(LocalLedger(tmp_path / "home" / "ledger.sqlite")) as ledger:
        (graph,), (feed,) = ledger.table(MIRRORS), orders.load_roster(ledger).feeds
        nodes = "MATCH (n:Object) WHERE n.uid STARTS WITH $graph RETURN n.key", {"graph": graph}
        assert neo4j_store.read(*nodes)
        eventually(lambda: not ledger.length(observations_log(feed)))
        service.remove_query("Once")
        service.remove_source("cam")
        eventually(lambda: not ledger.table(MIRRORS))
        assert not neo4j_store.read(*nodes)
        assert not any(map(ledger.table, STAGE_TABLES))


def test_a_scene_file_undoes_no_edits(tmp_path, neo4j_url):
    (scene := tmp_path / "scene.yaml").write_text(
        yaml.safe_dump({"sources": {"a": DOOR, "b": DOOR, "c": DOOR}})
    )
    (file := tmp_path / "seen.jsonl").write_bytes(lines(PEOPLE, 0, 1))
    with service_on(tmp_path, neo4j_url, scene=scene) as service:
        service.replace_source("a", {})
        service.add_source("b", {"url": str(file)})
        service.remove_source("c")
        assert list(service.catalogue.source("b").view.lines) == ["door"]
        with pytest.raises(InputError, match="already running"), service_on(tmp_path, neo4j_url):
            pass
    scene.write_text(yaml.safe_dump({"sources": {"a": DOOR, "b": {"fps": 5}, "c": DOOR}}))
    with service_on(tmp_path, neo4j_url, scene=scene) as service:
        a, b = service.catalogue.sources()
        assert (a.view.lines, b.view.url, b.view.fps) == ({}, str(file), 5)


def test_an_earlier_release_begins_anew_and_keeps_all_else(tmp_path, neo4j_url, monkeypatch):
    with service_on(tmp_path, neo4j_url) as service:
        service.add_source("cam", {})
        service.register(COUNT)
        service.push("cam", lines(PEOPLE, 0, 15))
        before = results(service, "Count", 1)
    monkeypatch.setattr(orders, "WORKING_FORMAT", orders.WORKING_FORMAT - 1)
    with service_on(tmp_path, neo4j_url) as service:
        assert stored(service, "Count") == before
        service.push("cam", lines(PEOPLE, 15, 35))
        later = results(service, "Count", 3)[1:]
        assert [(each["window"]["start"], "incomplete" in each) for each in later] == [
            (10, True),
            (20, False),
        ]
