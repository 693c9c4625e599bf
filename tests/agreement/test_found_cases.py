"""Cases on which the engine and the reference once differed, cut down to what mattered."""

from collections import Counter

import pytest
from comparison import assert_agreement
from make_observations import moves, stands, write

SCENE = """
sources:
  gate: {start: 2026-05-01 22:00:00}
  yard: {start: 2026-05-01 22:00:02, zones: {west: [[0, 0], [100, 0], [100, 200]]}}
"""
CASES = {
    "speeds wanted of one source among several": (
        [moves(1, "car", (1, 0, 100), (4, 300, 100))],
        "MATCH (c:Car) FROM gate WITHIN WINDOW(4) RETURN c.speed AS x "
        "REGISTER QUERY Other MATCH (o:Object) FROM gate, yard WITHIN WINDOW(4) RETURN count(o) AS x",
        [100, 1, 0],
    ),
    "a temporal operator of null is null": (
        [stands(1, "car", 0, 4, 100, 100)],
        "MATCH (c:Car) OPTIONAL MATCH (p:Person) FROM gate WITHIN WINDOW(2) RETURN DURING(c, p) AS x",
        [None, None],
    ),
    "a quantifier in an EXISTS that finds nothing": (
        [stands(1, "car", 0, 4, 100, 100)],
        "MATCH (c:Car) WHERE NOT EXISTS { (p:Person) WHERE any(n IN [1] WHERE n > 0) } "
        "FROM gate WITHIN WINDOW(4) RETURN c.id AS x",
        [1],
    ),
    "an EXISTS that names nothing of the row, beside one that does": (
        [
            stands(1, "car", 0, 4, 100, 100),
            stands(2, "dog", 0, 1, 500, 100),
            stands(3, "person", 2, 3, 110, 100),
        ],
        "MATCH (c:Car) WHERE NOT EXISTS { (:Dog) } AND NOT (c)-[:NEAR]-(:Person) "
        "FROM gate WITHIN WINDOW(1) RETURN count(c) AS x",
        [0, 1, 0, 1],
    ),
    "a variable that is null is not matched anew": (
        [stands(1, "car", 0, 4, 100, 100), stands(2, "dog", 0, 4, 110, 100)],
        "MATCH (c:Car) OR (d:Dog) WITH * WHERE NOT (d)-[:NEAR]-(c) "
        "FROM gate WITHIN WINDOW(4) RETURN coalesce(c.id, d.id) AS x",
        [1, 2],
    ),
    "an optional relation's end beside an outer node's start": (
        [
            stands(1, "person", 0, 4, 500, 100),
            stands(2, "car", 0, 4, 100, 100),
            stands(3, "chair", 0, 4, 100, 300),
        ],
        "MATCH (p:Person) OPTIONAL MATCH (c:Car)-[m:ABOVE]->(:Chair) WHERE m.end > p.start "
        "FROM gate WITHIN WINDOW(4) RETURN c.id AS x",
        [2],
    ),
    "the relations that CONJ names need not hold at one moment": (
        [
            stands(1, "car", 0, 4, 300, 100),
            stands(2, "dog", 0, 1, 100, 100),
            stands(3, "cat", 2, 4, 100, 100),
        ],
        "MATCH (:Dog)-[a:LEFT_OF]->(c:Car), (:Cat)-[b:LEFT_OF]->(c) WHERE CONJ(a, b) "
        "FROM gate WITHIN WINDOW(4) RETURN c.id AS x",
        [1],
    ),
    "zones are there before their source begins": (
        [],
        "MATCH (z:Zone) FROM gate, yard WITHIN WINDOW(2) RETURN count(z) AS x",
        [1, 1, 1],
    ),
    "the same rows from other tracks are no change": (
        [
            stands(1, "car", 0, 2, 100, 100, color="red"),
            stands(2, "car", 0, 4, 300, 100, color="blue"),
            stands(3, "car", 2, 4, 500, 100, color="red"),
        ],
        "MATCH (c:Car) FROM gate EMIT ON CHANGE RETURN c.color AS x",
        ["blue", "red"],
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_found_case(name, store, tmp_path):
    actors, query, values = CASES[name]
    sources = {"gate": tmp_path / "gate.jsonl", "yard": tmp_path / "yard.jsonl"}
    write(sources["gate"], 4, actors)
    write(sources["yard"], 4, [])
    (tmp_path / "scene.yaml").write_text(SCENE)
    results = assert_agreement(
        f"REGISTER QUERY Q {query}", sources, tmp_path / "scene.yaml", store, batch_frames=1
    )
    got = [row["x"] for result in results for row in result["rows"]]
    assert Counter(got) == Counter(values)
