"""What a run promises beside its answers: text stays text, runs stay apart, limits hold, memory is flat."""

import json
import pickle

import pytest
from little_scenes import rectangle, rows, standing, thing, write
from scenewatch.engine import InputError, RunError, run
from scenewatch.engine.pipeline import Pipeline
from scenewatch.engine.running import prepare
from scenewatch.engine.sources.observation_file import ObservationSource
from scenewatch.matcher import emission
from scenewatch.matcher.mirror import Mirror

AWKWARD = "a'b\"c`d{e}$graph \\u0060) DETACH DELETE n //"


def test_names_and_texts_stay_text(tmp_path, store):
    things = [standing(AWKWARD, AWKWARD, 5, 5, **{AWKWARD: AWKWARD})]
    scene = write(tmp_path, things, zones={AWKWARD: rectangle(0, 0, 9, 9)})
    name, text = "`" + AWKWARD.replace("`", "``") + "`", json.dumps(AWKWARD)
    query = (
        f"REGISTER QUERY {name} MATCH ({name}:{name})-[:INSIDE]->(z:Zone {{name: {text}}}) "
        f"WHERE {name}.{name} = {text} FROM cam WITHIN WINDOW(10) "
        f"RETURN {name}.id AS {name}, z.name, {text} AS t"
    )
    (result,) = run(query, scene=scene, store=store)
    assert (result.query, result.rows) == (AWKWARD, [{AWKWARD: AWKWARD, "z.name": AWKWARD, "t": AWKWARD}])


def test_two_runs_on_one_store_see_nothing_of_each_other_and_leave_nothing(tmp_path, store):
    def nodes():
        return store.read("MATCH (n) WHERE n.uid IS NOT NULL RETURN count(n)", {})

    before, runs = nodes(), []
    query = "REGISTER QUERY Q MATCH (n) WHERE NOT EXISTS { (:Dog) } "
    query += "FROM cam WITHIN WINDOW(2) RETURN count(n) AS n"
    for label, number in (("car", 2), ("dog", 3)):
        (folder := tmp_path / label).mkdir()
        scene = write(folder, [standing(n, label, 0, 0) for n in range(number)])
        runs.append(run(query, scene=scene, store=store, batch_frames=10))
    assert [[result.rows[0]["n"] for result in pair] for pair in zip(*runs, strict=True)] == [[2, 0]] * 5
    assert nodes() == before


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("MATCH (a), (b), (c), (d), (e) FROM cam RETURN count(*)", "combinations in one window"),
        ("MATCH (a) FROM cam WITHIN WINDOW(1) RETURN 1 / (count(a) - 20)", "by zero"),
    ],
)
def test_a_query_that_is_stopped_leaves_the_others_running(query, reason, tmp_path, store):
    scene = write(tmp_path, [standing(n, "car", 0, 0) for n in range(20)])
    text = (
        f"REGISTER QUERY Bad {query}; REGISTER QUERY After MATCH (e:Event) FROM Bad RETURN count(e);"
        "REGISTER QUERY Good MATCH (c:Car) FROM cam WITHIN WINDOW(5) RETURN count(c) AS n"
    )
    results = []
    with pytest.raises(RunError, match=f"Bad was stopped.*{reason}.*\nAfter was stopped with Bad"):
        results.extend(run(text, scene=scene, store=store, batch_frames=20))
    assert [(result.query, result.rows) for result in results] == [("Good", [{"n": 20}])] * 2


def test_results_before_a_bad_line_stand(tmp_path, embedded_store):
    scene = write(tmp_path, [standing(1, "car", 0, 0)])
    with (tmp_path / "cam.jsonl").open("a") as file:
        file.write('{"t": 10, "obj')
    results = []
    with pytest.raises(RunError, match=r"cam\.jsonl, line 101"):
        query = "REGISTER QUERY Q MATCH (c:Car) FROM cam WITHIN WINDOW(4) RETURN c.id AS id;"
        query += "REGISTER QUERY Later MATCH (e:Event) FROM Q WITHIN WINDOW(6) RETURN count(e)"
        results.extend(run(query, scene=scene, store=embedded_store))
    incomplete = [(result.end, result.incomplete) for result in results]
    assert incomplete == [(4, False), (6, False), (8, False), (12, True), (12, True)]


def test_results_of_a_long_gap_come_a_few_at_a_time(tmp_path, embedded_store):
    (file := tmp_path / "rare.csv").write_text("time,temp\n0,1\n10000,2\n")
    pipeline = Pipeline(
        prepare("REGISTER QUERY Q MATCH (r:Reading) FROM s RETURN r.temp", file), embedded_store
    )
    counts = []
    while not pipeline.is_over:
        counts.append(len(pipeline.step()))
    pipeline.close(clear_store=True)
    assert (sum(counts), max(counts)) == (20_000, 4096)


@pytest.mark.parametrize("frames", [9, 1000])  # a window at a time, and all at once
def test_an_outage_marks_its_windows_and_satisfies_no_absence(frames, tmp_path, store, monkeypatch):
    read = ObservationSource.read

    def with_outage(self, position, needs):
        for batch in read(self, position, needs):
            batch.outages.extend([(4_500_000, 5_000_000)] * (4_500_000 in batch.times))
            yield batch

    monkeypatch.setattr(ObservationSource, "read", with_outage)
    text = """
    REGISTER QUERY Cars MATCH (c:Car) FROM cam WITHIN WINDOW(2) RETURN c.id;
    REGISTER QUERY NoDog MATCH (c:Car) WHERE NOT EXISTS { (:Dog) } FROM cam WITHIN WINDOW(2) RETURN c.id;
    REGISTER QUERY Neg MATCH (d:Dog) WHERE NEG(d) FROM cam WITHIN WINDOW(2) RETURN d;
    REGISTER QUERY Dogs MATCH (d:Dog) FROM cam RETURN d;
    REGISTER QUERY Quiet MATCH (e:Event) WHERE NEG(e) FROM Dogs WITHIN WINDOW(2) RETURN e"""
    results = list(
        run(text, scene=write(tmp_path, [standing(1, "car", 0, 0)]), store=store, batch_frames=frames)
    )
    assert [(result.query, result.start) for result in results if result.incomplete] == [("Cars", 4)]
    for query in ("NoDog", "Neg", "Quiet"):
        assert [result.start for result in results if result.query == query] == [0, 2, 6, 8]


def test_a_parked_car_alerts_once_even_if_it_is_hidden_for_a_while(tmp_path, embedded_store):
    scene = write(tmp_path, [standing(1, "car", 0, 0, until=2), thing(1, "car", (7, 0, 0), (10, 0, 0))])
    assert rows("MATCH (c:Car) FROM cam EMIT ONCE RETURN c.id", scene, embedded_store) == [(1,)]
    assert rows("MATCH (c:Car) FROM cam WITHIN WINDOW(10) RETURN c.start", scene, embedded_store) == [
        (0,),
        (7,),
    ]


def test_events_end_with_their_source_even_if_the_next_sample_lies_beyond_it(tmp_path, embedded_store):
    text = """
    REGISTER QUERY Sample MATCH (c:Car) FROM cam WITHIN WINDOW(1, 100) RETURN c.id;
    REGISTER QUERY Count MATCH (e:Event) FROM Sample WITHIN WINDOW(5) RETURN count(e)"""
    scene = write(tmp_path, [standing(1, "car", 0, 0)])
    results = run(text, scene=scene, store=embedded_store, batch_frames=10)
    assert [(result.query, result.end) for result in results] == [("Sample", 1), ("Count", 5), ("Count", 10)]


def test_a_lone_file_stands_once_for_all_the_names_in_from(tmp_path, embedded_store):
    write(tmp_path, [standing(1, "car", 0, 0)])
    query = "REGISTER QUERY Q MATCH (c:Car) FROM yard, gate WITHIN WINDOW(10) RETURN count(c) AS n"
    (result,) = run(query, tmp_path / "cam.jsonl", store=embedded_store)
    assert (result.sources, result.rows) == (("yard",), [{"n": 1}])


def test_fractions_are_refused_where_there_is_no_picture_to_scale_them(tmp_path, embedded_store):
    scene = write(tmp_path, [standing(1, "car", 99, 99)], size=[1, 1], zones={"all": rectangle(0, 0, 1, 1)})
    with pytest.raises(InputError, match="boxes in pixels and its scene in fractions"):
        rows("MATCH (c)-[:INSIDE]->(z) FROM cam RETURN c", scene, embedded_store)


def test_state_does_not_grow_with_the_tracks_that_have_passed(tmp_path, embedded_store, monkeypatch):
    monkeypatch.setattr(emission, "_FEW", 10)
    cars = [thing(n, "car", (n, 0, 50), (n + 4, 400, 50), color="red") for n in range(300)]
    scene = write(tmp_path, cars, seconds=300, lines={"a": [[99, 0], [99, 99]], "b": [[299, 0], [299, 99]]})
    scene.write_text(scene.read_text() + "remember: 5\n")
    text = """
    REGISTER QUERY Turns MATCH (c)-[a:CROSSES]->(), (c)-[b:CROSSES]->() WHERE SEQ(a, b)
    FROM cam EMIT ONCE RETURN c, a.speed;
    REGISTER QUERY Pairs MATCH (a)-[r:LEFT_OF]->(b) FROM cam WITHIN WINDOW(10, 2) RETURN max_count(r);
    REGISTER QUERY Events MATCH (e:Event) FROM Turns WITHIN WINDOW(10) RETURN count(e)"""
    pipeline = Pipeline(prepare(text, scene=scene, batch_frames=100), embedded_store)
    sizes, found = [], 0
    while not pipeline.is_over:
        found += sum(result.query == "Turns" for result in pipeline.step())
        sizes.append(len(pickle.dumps(pipeline.state)))
    pipeline.close(clear_store=True)
    assert found == 297
    assert max(sizes[15:]) < 1.05 * max(sizes[:6])


def test_few_nodes_of_a_long_window_share_an_index_entry(tmp_path, store, monkeypatch):
    """ArcadeDB deletes a node in a time that grows with how many have its `graph`."""
    monkeypatch.setattr(Mirror, "retire", lambda *_: None)  # so that the last window is still there
    (log := tmp_path / "log.csv").write_text("time,value\n" + "".join(f"{n},{n}\n" for n in range(600)))
    text = "REGISTER QUERY Q MATCH (r:Reading) FROM log WITHIN WINDOW(300) RETURN sum(r.value) AS total"
    pipeline, totals = Pipeline(prepare(text, log, batch_frames=100), store), []
    while not pipeline.is_over:
        totals += [result.rows[0]["total"] for result in pipeline.step()]
    (mirror,) = pipeline.mirrors.values()
    sharing = "MATCH (n:Reading) WHERE n.uid STARTS WITH $name RETURN n.graph, count(n)"
    counts = [count for _, count in store.read(sharing, {"name": mirror.name})]
    pipeline.close(clear_store=True)
    assert totals == [sum(range(300)), sum(range(300, 600))]
    assert (sum(counts), max(counts)) == (300, 128)
