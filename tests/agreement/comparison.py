"""Runs the engine, and holds its results against the reference's."""

import math
from collections import defaultdict
from itertools import zip_longest

import reference
from reference.expressions import Bag
from reference.results import Properties
from scenewatch import engine

MOST_ANSWERS = 3000  # past this many right answers, a result need only hold rows that some of them hold


def run(text, sources, scene, store, **options):
    return [result.as_dict() for result in engine.run(text, sources, scene=scene, store=store, **options)]


def assert_agreement(text, sources, scene, store, **options):
    """Gives the engine's results."""
    got = run(text, sources, scene, store, **options)
    found = differences(reference.evaluate(text, sources, scene), got)
    assert not found, "\n".join([*found.values(), f"in {text}", f"with {scene}"])
    return got


def differences(expected, got):
    """The first difference in each query's results, by the query's name."""
    streams = defaultdict(lambda: ([], []))
    for result in expected:
        streams[result.query, *result.sources][0].append(result)
    for result in got:
        streams[result["query"], *result["sources"]][1].append(result)
    found = {}
    for stream, results in streams.items():
        for right, given in zip_longest(*results):
            if not (right and given and _agrees(right, given)):
                wanted = right and (right.window, next(right.answers()))
                found.setdefault(stream[0], f"{stream}:\n  expected {wanted}\n  got      {given}")
    return found


def _agrees(right, given):
    if not same(right.window, given["window"]):
        return False
    for tried, answer in enumerate(right.answers()):
        if tried == MOST_ANSWERS:
            return len(answer.rows) == len(given["rows"]) and _all_among(given["rows"], right.candidates)
        sure = answer.confidence is None or same(answer.confidence, given["confidence"])
        if sure and same(answer.rows if right.ordered else Bag(answer.rows), given["rows"]):
            return True
    return False


def same(expected, got):
    if isinstance(expected, Properties):
        return isinstance(got, dict) and all(same(value, got.get(name)) for name, value in expected.items())
    if isinstance(expected, dict):
        return isinstance(got, dict) and expected.keys() == got.keys() and same(Properties(expected), got)
    if isinstance(expected, list):
        if not isinstance(got, list) or len(expected) != len(got):
            return False
        return _all_among(got, expected) if isinstance(expected, Bag) else all(map(same, expected, got))
    if type(expected) in (int, float) and type(got) in (int, float):
        return math.isclose(expected, got, abs_tol=1e-5)
    return expected == got and isinstance(expected, bool) == isinstance(got, bool)


def _all_among(got, expected):
    left = list(expected)
    for item in got:
        index = next((index for index, other in enumerate(left) if same(other, item)), None)
        if index is None:
            return False
        del left[index]
    return True
