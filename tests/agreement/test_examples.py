"""The ten jobs give the answers that their recordings were written to give, as does the reference."""

from pathlib import Path

import make_observations
import pytest
from comparison import assert_agreement, same
from reference.expressions import Bag
from reference.results import Properties

EXAMPLES = Path(make_observations.__file__).parent
# The start and end of each result's window, and its rows.
ANSWERS = {
    "arrival": [(12.5, 13, [{"c.id": 1, "c.color": "red"}])],
    "footfall": [
        (0, 900, [{"way": "in", "people": 2}, {"way": "out", "people": 1}]),
        (900, 1800, [{"way": "in", "people": 1}]),
    ],
    "turns": [
        (
            0,
            900,
            [
                {"entry.name": "west", "exit.name": "east", "vehicles": 2},
                {"entry.name": "west", "exit.name": "north", "vehicles": 1},
            ],
        ),
        (900, 1800, [{"entry.name": "east", "exit.name": "west", "vehicles": 1}]),
    ],
    "dwell": [
        (
            0,
            3600,
            [
                {"z.name": "shelves", "visits": 3, "seconds": 40},
                {"z.name": "till", "visits": 2, "seconds": 30},
            ],
        )
    ],
    "lingering": [(99.5, 100, [{"p.id": 2}]), (409.5, 410, [{"p.id": 4}])],
    "no-helmet": [(14.5, 15, [{"p.id": 2}])],
    "break-in": [(11, 26, [{"p.source": "yard", "g.loudness": -8.5}])],
    "unattended-bag": [
        (139.5, 140, [{"b": Properties(id=1, label="suitcase", color="black", duration=140)}])
    ],
    "near-miss": [(4, 5, [{"p.id": 2, "v.id": 1, "r.distance": 2**0.5}])],
    "unserved-queue": [(89.5, 90, [{"waiting": 6}])],
}


@pytest.fixture(scope="module")
def recordings(tmp_path_factory):
    folder = tmp_path_factory.mktemp("examples")
    make_observations.write_all(folder)
    return folder


@pytest.mark.parametrize("job", sorted(path.parent.name for path in EXAMPLES.glob("*/query.mepl")))
def test_job(job, recordings, store):
    sources = {path.stem: path for path in sorted((recordings / job).iterdir())}
    query = (EXAMPLES / job / "query.mepl").read_text()
    results = assert_agreement(query, sources, EXAMPLES / job / "scene.yaml", store)
    got = [[result["window"]["start"], result["window"]["end"], result["rows"]] for result in results]
    assert same([[start, end, Bag(rows)] for start, end, rows in ANSWERS[job]], got), got
