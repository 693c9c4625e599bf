"""On random scenes and queries, the engine agrees with the reference, however its input is batched.

For a longer search, set SCENEWATCH_TEST_SCENES to a number of scenes.
"""

import os
from random import Random

import reference
from comparison import assert_agreement, run
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from random_queries import random_queries, random_veql
from random_scenes import write_scene

# A case comes from one seed, which spreads cases evenly but leaves Hypothesis nothing to shrink.
randoms = st.randoms(use_true_random=True)


def searching(scenes):
    scenes = int(os.environ.get("SCENEWATCH_TEST_SCENES", scenes))
    return settings(max_examples=scenes, derandomize=True, deadline=None, phases=[Phase.generate])


def case(random, folder, queries=10):
    """The query text, the sources that it names, and the scene file."""
    sources, scene = write_scene(random, folder)
    everywhere = "REGISTER QUERY Everywhere MATCH (o:Object) FROM gate, yard, probe WITHIN WINDOW(2) RETURN o"
    return "\n\n".join([*random_queries(random, queries), random_veql(random), everywhere]), sources, scene


def agree(random, store, folder):
    assert_agreement(*case(random, folder), store, batch_frames=random.choice([1, 3, 8, 100]))


@searching(scenes=24)
@given(random=randoms)
def test_agreement_on_the_embedded_store(random, embedded_store, tmp_path_factory):
    agree(random, embedded_store, tmp_path_factory.mktemp("scene"))


@searching(scenes=2)  # Neo4j is slow to plan each new query
@given(random=randoms)
def test_agreement_on_neo4j(random, neo4j_store, tmp_path_factory):
    agree(random, neo4j_store, tmp_path_factory.mktemp("scene"))


@searching(scenes=8)
@given(random=randoms, batch_frames=st.sampled_from([1, 2, 5]))
def test_batches_change_nothing(random, batch_frames, embedded_store, tmp_path_factory):
    arguments = (*case(random, tmp_path_factory.mktemp("scene"), queries=6), embedded_store)
    assert run(*arguments, batch_frames=batch_frames) == run(*arguments)


def test_many_random_queries_find_something(tmp_path):
    """Agreeing on empty results would prove little."""
    fruitful = 0
    for seed in range(10):
        results = reference.evaluate(*case(Random(seed), tmp_path))
        found = {result.query for result in results if any(any(row.values()) for row in result.rows)}
        fruitful += len({name for name in found if name[1:].isdigit()})
    assert fruitful >= 40
