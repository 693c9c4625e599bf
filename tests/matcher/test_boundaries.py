"""Exactly on a limit, where random scenes seldom fall. The values follow from the rules of the language."""

import pytest
from make_observations import moves, stands, write
from scenewatch import engine
from scenewatch.extractors.observations import SECOND
from scenewatch.grammar.model import Window
from scenewatch.matcher.emission import Emission, Identity
from scenewatch.matcher.table import ints
from scenewatch.matcher.windows import CountWindows

# Two frames a second, for six seconds. A car is 90 by 50, and a person 30 by 90.
SCENE = """
debounce: 1
lost: 0.5
remember: 2
sources:
  cam:
    zones: {bay: [[0, 0], [200, 0], [200, 200], [0, 200]]}
    lines: {door: [[300, 100], [300, 200]]}
"""
IN, OUT, WEST, EAST = (100, 100), (250, 300), (250, 150), (350, 150)
WHOLE = "FROM cam WITHIN WINDOW(6) RETURN"
STAYS = f"MATCH (:Car)-[r:INSIDE]->(:Zone) {WHOLE} r.start, r.end"
CROSSINGS = f"MATCH (:Car)-[r:CROSSES]->(:Line) {WHOLE} r.start, r.direction"


def hops(*places):
    """A car that is at each (time, place) until the next."""
    ends = [time for time, _ in places[1:]] + [6]
    return [stands(1, "car", time, end, *place) for (time, place), end in zip(places, ends, strict=True)]


def cars(*spans):
    return [stands(n, "car", start, end, 100 * n, 300) for n, (start, end) in enumerate(spans, 1)]


def pairs(condition):
    return f"MATCH (a:Car), (b:Car) WHERE {condition} {WHOLE} a.id, b.id"


CASES = {
    "no sample begins where the source ends": (
        cars((0, 6)),
        "MATCH (c:Car) FROM cam WITHIN WINDOW(1, 3) RETURN count(c)",
        [(1,), (1,)],
    ),
    "a match of values is new after a window without it": (
        cars((0, 1), (3, 4)),
        "MATCH (c:Car) WITH count(c) AS n WHERE n > 0 FROM cam EMIT ONCE RETURN n",
        [(1,), (1,)],
    ),
    "another order is a change if the query orders": (
        [stands(1, "car", 0, 6, 100, 300), moves(2, "car", (0, 0, 300), (6, 300, 300))],
        "MATCH (c:Car) FROM cam WITHIN WINDOW(1) EMIT ON CHANGE RETURN c.id ORDER BY c.bounding_box[0]",
        [(2,), (1,), (1,), (2,)],
    ),
    "a gap of one debounce is kept": (hops((0, IN), (2, OUT), (3, IN)), STAYS, [(0, 2), (3, 6)]),
    "a shorter gap is filled": (hops((0, IN), (2, OUT), (2.5, IN)), STAYS, [(0, 6)]),
    "a run of one debounce is kept": (hops((0, OUT), (2, IN), (3, OUT)), STAYS, [(2, 3)]),
    "one debounce on a side settles it": (
        hops((0, WEST), (2, EAST), (3, WEST)),
        CROSSINGS,
        [(2, "in"), (3, "out")],
    ),
    "a track settles where it ends": (hops((0, WEST), (5.5, EAST)), CROSSINGS, [(5.5, "in")]),
    "the end of a line is part of it": (hops((0, (250, 200)), (2, (350, 200))), CROSSINGS, [(2, "in")]),
    "without waiting, a crossing comes when its side is settled": (
        hops((0, WEST), (2, EAST)),
        CROSSINGS.replace("RETURN", "WITH_QOS latency = 'low' RETURN"),
        [(2.5, "in")],
    ),
    "a turn ends a run of a relation with directions": (
        [moves(1, "car", (0, 0, 300), (3, 600, 300), (3.5, 600, 300), (6, 0, 300))],
        f"MATCH (c:Car)-[r:MOVING]->(c) {WHOLE} r.direction",
        [("right",), ("left",)],
    ),
    "a distance of exactly the limit is near": (
        cars((0, 6), (0, 6)),
        f"MATCH (a:Car {{id: 1}})-[:NEAR {{distance: 100}}]-(b:Car) {WHOLE} b.id",
        [(2,)],
    ),
    "boxes that share a side touch": (
        [stands(1, "car", 0, 6, 100, 300), stands(2, "car", 0, 6, 190, 300)],
        f"MATCH (a:Car {{id: 1}})-[:TOUCH]-(b:Car) {WHOLE} b.id",
        [(2,)],
    ),
    "the top is a third": (
        [
            stands(1, "person", 0, 6, 100, 300),
            stands(2, "hat", 0, 6, 100, 248),
            stands(3, "hat", 0, 6, 100, 249),
        ],
        f"MATCH (h:Hat)-[:OVERLAP_TOP]-(:Person) {WHOLE} h.id",
        [(2,)],
    ),
    "what meets is not before": (cars((0, 2), (2, 4), (2.5, 4)), pairs("BEFORE(a, b)"), [(1, 3)]),
    "what starts together is not during": (cars((0, 4), (0, 2), (1, 3)), pairs("DURING(a, b)"), [(3, 1)]),
    "what meets shares no moment": (cars((0, 2), (2, 4), (3, 5)), pairs("EQ(a, b)"), [(2, 3), (3, 2)]),
    "all of three must share the moment": (
        cars((0, 2), (1, 4), (3, 5)),
        f"MATCH (a:Car), (b:Car), (c:Car) WHERE EQ(a, b, c) {WHOLE} count(*)",
        [(0,)],
    ),
    "a confidence of exactly the limit is enough": (
        [stands(n, "car", 0, 6, 100 * n, 300, confidence=p) for n, p in ((1, 0.5), (2, 0.49))],
        "MATCH (c:Car) FROM cam WITHIN WINDOW(6) WITH_QOS confidence = 0.5 RETURN c.id",
        [(1,)],
    ),
    "a match that both sides of an OR give is one": (
        cars((0, 6)),
        f"MATCH (c:Car) OR (c:Vehicle) {WHOLE} c.id",
        [(1,)],
    ),
    "a value that comes up to a limit is a change": (
        cars((0, 6)),
        "MATCH (c:Car) WHERE c.duration >= 2 FROM cam WITHIN WINDOW(1) RETURN c.id",
        [(1,)] * 5,
    ),
    "what is back after exactly `remember` is the same thing": (
        [
            stands(1, "car", 0, 1, *IN),
            stands(1, "car", 3, 6, *IN),
            stands(2, "car", 0, 1, *OUT),
            stands(2, "car", 3.5, 6, *OUT),
        ],
        "MATCH (c:Car) FROM cam EMIT ONCE RETURN c.id",
        [(1,), (2,), (2,)],
    ),
    "a label stands until it is outvoted": (
        [stands(1, "car", 0, 1, *IN), stands(1, "bus", 1, 3, *IN)],
        "MATCH (o:Object) FROM cam WITHIN WINDOW(1) RETURN o.label",
        [("car",), ("car",), ("bus",)],
    ),
}


@pytest.mark.parametrize("frames", [1, 100])
@pytest.mark.parametrize("name", CASES)
def test_boundary(name, frames, embedded_store, tmp_path):
    actors, query, rows = CASES[name]
    write(source := tmp_path / "cam.jsonl", 6, actors)
    (scene := tmp_path / "scene.yaml").write_text(SCENE)
    results = engine.run(
        f"REGISTER QUERY Q {query}", source, scene=scene, store=embedded_store, batch_frames=frames
    )
    assert [tuple(row.values()) for result in results for row in result.rows] == rows


def test_a_count_window_is_known_with_its_last_frame_and_holds_no_other_result_back_before():
    windows = CountWindows(Window("frames", 2, 2), 0)
    windows.add_frames(ints([0, SECOND]), 2 * SECOND, final=False)
    assert [each.tolist() for each in windows.upcoming(9, None)] == [[0], [2 * SECOND]]
    windows.advance(1)
    assert windows.next_bounds == (2 * SECOND, 2 * SECOND + 1)


def test_a_used_match_is_forgotten_once_any_part_of_it_cannot_come_back():
    whole, part = Identity(frozenset({1, 2}), ()), Identity(frozenset({1, 3}), ())
    emission = Emission(lasting=0, once=True, on_change=False, cooldown=0, ordered=False, used={whole, part})
    emission.tidy(lambda: {1, 2})
    assert emission.used == {whole}
