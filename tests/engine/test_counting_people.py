"""Footfall, Turns and Arrival on a MOTChallenge file, against a count in plain Python.

The file is a random crowd. Name a real one, at 10 frames a second, in SCENEWATCH_TEST_MOT to count that too.
"""

import os
import pickle
import random
from collections import Counter, defaultdict
from itertools import combinations, groupby, pairwise

import pytest
from little_scenes import rectangle
from scenewatch.engine.pipeline import Pipeline
from scenewatch.engine.running import prepare, run
from scenewatch.engine.scene import Scene, View

LINES = {"door": 400.25, "gate": 550.25}  # upright, from y = 100 to 450
ZONES = {"street": (420, 0, 768, 576), "drive": (0, 0, 350, 576)}
SCENE = Scene(
    sources={
        "cam": View(
            fps=10,
            lines={name: ((x, 100), (x, 450)) for name, x in LINES.items()},
            zones={name: rectangle(*corners) for name, corners in ZONES.items()},
        )
    }
)
QUERIES = """
REGISTER QUERY Arrival
MATCH (c:Person)-[a:INSIDE]->(:Zone {name: 'street'}), (c)-[b:INSIDE]->(:Zone {name: 'drive'})
WHERE SEQ(a, b) WITH c FROM cam EMIT ONCE RETURN c.id;
REGISTER QUERY Footfall MATCH (:Person)-[x:CROSSES]->(:Line {name: 'door'})
FROM cam WITHIN TUMBLING_TIME_WINDOW(10) RETURN x.direction AS way, count(x) AS people;
REGISTER QUERY Turns MATCH (v:Person)-[a:CROSSES]->(entry:Line), (v)-[b:CROSSES]->(exit:Line) WHERE SEQ(a, b)
FROM cam WITHIN TUMBLING_TIME_WINDOW(10) RETURN entry.name, exit.name, count(v) AS people;
"""
SETTLED = 3  # frames


@pytest.fixture(scope="module", params=["crowd", *filter(None, [os.environ.get("SCENEWATCH_TEST_MOT")])])
def people(request, tmp_path_factory):
    if request.param != "crowd":
        return request.param
    dice, lines = random.Random(1), []
    for person in range(1, 16):
        x, y, step = dice.uniform(300, 700), dice.uniform(80, 500), dice.uniform(-6, 6)
        for frame in range(first := dice.randrange(1, 250), first + dice.randrange(40, 200)):
            step = dice.uniform(-8, 8) if dice.random() < 0.03 else step
            x, y = x + step + dice.uniform(-5, 5), y + dice.uniform(-2, 2)
            lines.append(f"{frame},{person},{x - 15:.1f},{y - 80:.1f},30,80,1,-1,-1,-1\n")
    path = tmp_path_factory.mktemp("crowd") / "crowd.txt"
    path.write_text("".join(lines))
    return path


def paths(file):
    feet = defaultdict(list)
    with open(file) as lines:  # noqa: PTH123
        for frame, person, left, top, width, height, *_ in (map(float, line.split(",")) for line in lines):
            feet[int(person)].append((int(frame) - 1, left + width / 2, top + height))
    return {person: sorted(path) for person, path in feet.items()}


def crossings(path, line):
    stays = [list(stay) for _, stay in groupby(path, lambda foot: foot[1] > line)]
    side = path[0][1] > line
    for before, stay in pairwise(stays):
        (_, x0, y0), (frame, x1, y1) = before[-1], stay[0]
        if (len(stay) >= SETTLED or stay is stays[-1]) and (x1 > line) != side:
            side = x1 > line
            if 100 <= y0 + (y1 - y0) * (line - x0) / (x1 - x0) <= 450:
                yield frame, "in" if side else "out"


def entries(path, zone):
    x1, y1, x2, y2 = ZONES[zone]
    visits = []
    for frame in (frame for frame, x, y in path if x1 <= x <= x2 and y1 <= y <= y2):
        if visits and frame - visits[-1][1] < SETTLED:
            visits[-1][1] = frame + 1
        else:
            visits.append([frame, frame + 1])
    return [start for start, end in visits if end - start >= SETTLED]


def count(file):
    arrivals, footfall, turns = set(), Counter(), Counter()
    for person, path in paths(file).items():
        footfall.update((frame // 100 * 10, way) for frame, way in crossings(path, LINES["door"]))
        crossed = sorted((frame, name) for name, x in LINES.items() for frame, _ in crossings(path, x))
        turns.update(
            (then // 100 * 10, a, b) for (now, a), (then, b) in combinations(crossed, 2) if now < then
        )
        later = [frame for frame in entries(path, "drive") if any(f < frame for f in entries(path, "street"))]
        arrivals.update((frame / 10, person) for frame in later[:1])
    counted = ({(*key, number) for key, number in counts.items()} for counts in (footfall, turns))
    return dict(zip(("Arrival", "Footfall", "Turns"), (arrivals, *counted), strict=True))


def test_the_engine_counts_as_plain_python_does(people, store):
    found = defaultdict(list)
    for result in run(QUERIES, people, scene=SCENE, store=store):
        found[result.query] += [(result.start, *row.values()) for row in result.rows]
    expected = count(people)
    assert all(len(answers) >= 3 for answers in expected.values())
    assert {name: sorted(rows) for name, rows in found.items()} == {n: sorted(e) for n, e in expected.items()}


def test_resuming_after_any_batch_changes_nothing(people, store):
    queries = f"""{QUERIES}
    REGISTER QUERY Alone MATCH (p:Person) WHERE NOT (p)-[:NEAR]-(:Person)
    FROM cam FOR 2 s EMIT ONCE COOLDOWN 1 s RETURN p;
    REGISTER QUERY Busy MATCH (e:Event) FROM Arrival WITHIN WINDOW(8, 2) EMIT ON CHANGE RETURN count(e)"""
    results, saved, steps = [], pickle.dumps(None), 0
    while True:
        pipeline = Pipeline(
            prepare(queries, people, scene=SCENE, batch_frames=31), store, state=pickle.loads(saved)
        )
        if pipeline.is_over:
            break
        results += pipeline.step()
        saved, steps = pickle.dumps(pipeline.state), steps + 1
        pipeline.close(clear_store=True)
    assert steps > 10
    assert {result.query for result in results} == {"Arrival", "Footfall", "Turns", "Alone", "Busy"}
    assert results == list(run(queries, people, scene=SCENE, store=store))
