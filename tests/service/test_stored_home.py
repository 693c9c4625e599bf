"""A home that an earlier run left in mid-stream opens whole.

If this fails after a change to anything that is packed into the ledger, see `orders.WORKING_FORMAT`.
To make a home of a new format: PYTHONPATH=scripts:tests python tests/service/test_stored_home.py
"""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from scenewatch.api.http.tokens import Role, load_tokens
from services import COUNT, CROSSING, DOOR, ONCE, lines, results, service_on, stored, walkers

HOME = Path(__file__).with_name("home-format-1.zip")
PEOPLE, CUT = walkers(40), 17.5


def test_a_home_of_format_1_goes_on_where_it_stopped(tmp_path, neo4j_url):
    shutil.unpack_archive(HOME, tmp_path)
    tokens = load_tokens(tmp_path / "home" / "tokens.json", {})
    assert list(map(tokens.role, (tmp_path / "tokens.txt").read_text().split())) == list(Role)

    with service_on(tmp_path, neo4j_url) as service:
        assert [query.text.rstrip(";") for query in service.catalogue.queries()] == [COUNT, ONCE, CROSSING]
        assert list(service.catalogue.source("cam").view.lines) == ["door"]
        (first,) = stored(service, "Count")
        assert first["rows"] == [{"people": 4}]
        assert len(service.events.get(first["id"]).result.evidence.nodes) == 4
        assert service.history.recorded("cam").as_dict()["ranges"][0][0] == 0

        service.push("cam", lines(PEOPLE, CUT, 50))
        counts = results(service, "Count", 4)
        assert [each["window"]["start"] for each in counts] == [0, 10, 20, 30]
        assert service.status().faults == []
        assert counts[1]["rows"] == [{"people": 6}] and "incomplete" not in counts[1]
        assert [each["rows"][0]["p.id"] for each in results(service, "Once", 11)] == list(range(1, 12))


def make(folder):
    with service_on(folder, None) as service:
        service.add_source("cam", DOOR)
        service.register(f"{COUNT};\n{ONCE};\n{CROSSING}")
        service.push("cam", lines(PEOPLE, 0, 15))
        results(service, "Count", 1), results(service, "Once", 4), results(service, "Crossing", 2)
        service.push("cam", lines(PEOPLE, 15, CUT))  # which comes after the checkpoints
    made = load_tokens(folder / "home" / "tokens.json", {})
    (folder / "tokens.txt").write_text("\n".join(made.new.values()))
    shutil.make_archive(str(HOME.with_suffix("")), "zip", folder)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        make(Path(scratch))
