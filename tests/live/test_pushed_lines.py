import json
import pickle
import random

import pytest
from scenewatch.engine.errors import InputError
from scenewatch.engine.packing import pack, unpack
from scenewatch.engine.sources.observation_file import ObservationSource
from scenewatch.engine.sources.pushed import Pushed
from scenewatch.engine.vidwin.needs import Needs
from scenewatch.extractors.observations import SECOND

TOLERANCES = {"lost": 2 * SECOND, "remember": 60 * SECOND}


def car(x, **more):
    return {"label": "car", "box": [x, 0, x + 40, 30], **more}


def text(*lines):
    return "".join(json.dumps(line) + "\n" for line in lines).encode()


def rows(batches):
    """Frames, sightings and sounds, whatever the batches."""
    frames, seen, heard = [], [], []
    for batch in batches:
        objects, sounds = batch.objects, batch.sounds
        frames += zip(
            batch.times.tolist(), [*batch.times[1:].tolist(), batch.end], batch.analysed, strict=True
        )
        colors = objects.attributes.get("color", [None] * len(objects))
        seen += zip(batch.times[objects.frame], objects.track, objects.box.tolist(), colors, strict=True)
        heard += zip(sounds.start, sounds.end, sounds.label, strict=True)
    return frames, seen, heard


@pytest.mark.parametrize("ids", [True, False])
@pytest.mark.parametrize("seed", range(5))
def test_any_portions_give_what_the_file_gives(tmp_path, seed, ids):
    chance, lines, time = random.Random(seed), [], 0.25
    for step in range(120):
        time += chance.choice([0, 0.04, 0.1, 0.5])
        cars = [car(step + 200 * n, **({"id": n} if ids else {})) for n in range(3) if chance.random() < 0.6]
        cars = [each | {"color": "red"} if chance.random() < 0.1 else each for each in cars]
        lines.append({"t": time, "objects": cars, "sounds": [{"label": "horn"}] * chance.randrange(2)})
    lines.append({"t": time + 1})
    (tmp_path / "all.jsonl").write_bytes(text(*lines))
    file = ObservationSource(tmp_path / "all.jsonl", **TOLERANCES)
    frames, seen, heard = rows(file.read(file.beginning(), Needs()))

    state, batches = Pushed(**TOLERANCES), []
    while lines:
        size = chance.choice([1, 1, 2, 15])
        portion, lines = lines[:size], lines[size:]
        taken, batch = state.push(text(*portion))
        assert taken == len(portion)
        batches += [batch] if batch else []
        state = unpack(pack(state))
    assert rows(batches) == (frames[:-1], seen, heard)
    assert state.begin == 0
    assert (state.contents.objects, state.contents.sounds) == ({"car"}, {"horn"})


def test_a_post_settles_everything_before_its_last_time():
    state = Pushed(**TOLERANCES)
    assert state.push(text({"t": 9.5})) == (1, None)
    assert state.push(text({"t": 10.0}))[1].end == 10 * SECOND


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        (text({"t": 3}, {"t": 2.5}), r"line 2: time goes back to 2.5; put the earliest first$"),
        (text({"t": 0.5}), r"line 1: time goes back to 0.5.*earlier posts reached 1\)"),
        (text({"t": 3}) + b"\n{", "line 3: not one whole JSON object"),
        (text({"t": 3}, {"t": 4, "objects": [{"label": "car"}]}), "line 2: an object needs a 'box'"),
        (text({"t": 3, "objects": [car(0, confidence=7)]}, {"t": 4}), "line 1: 'confidence' must be"),
        (text({"t": 3}, {"t": 1_700_000_000}), "line 2: .* over a year after"),
        (text({"t": "2026-05-01 10:00:00"}), "line 1: .* not of the same kind"),
        (text({"t": 3, "objects": [car(0)] * 20_001}), "line 1: a frame may hold at most 20,000"),
        (b"[1]", "line 1: each line must be a JSON object"),
    ],
    ids=range(9),
)
def test_a_bad_line_is_named_and_nothing_is_taken(bad, message):
    state = Pushed(**TOLERANCES)
    state.push(text({"t": 0, "objects": [car(0)]}, {"t": 1, "objects": [car(2)]}))
    before = pickle.dumps(state)
    with pytest.raises(InputError, match=message):
        state.push(bad)
    assert pickle.dumps(state) == before


def test_a_repeated_post_is_taken_once():
    state, first, second = Pushed(**TOLERANCES), text({"t": 0}, {"t": 1}), text({"t": 2, "objects": [car(0)]})
    assert [state.push(post)[0] for post in (first, second, second, first, b" \r\n")] == [2, 1, 0, 0, 0]
    assert len(state.push(text({"t": 3}))[1].objects) == 1


@pytest.mark.parametrize(
    "times",
    [
        (1777674600, 1777674601.5),
        (1777674600000, 1777674601500),
        ("2026-05-01 23:30", "2026-05-01 23:30:01.5"),
    ],
)
def test_unix_times_and_dates_stay_unix_time(times):
    state = Pushed(**TOLERANCES, timezone="Europe/Dublin")
    _, batch = [state.push(b"\xef\xbb\xbf" + text({"t": time})) for time in times][-1]
    assert state.begin == 1777674600 * SECOND
    assert (batch.times.tolist(), batch.end) == ([state.begin], state.begin + 1_500_000)


@pytest.mark.parametrize("given_first", [True, False])
def test_given_and_tracked_ids_never_meet(given_first):
    state = Pushed(**TOLERANCES)
    state.push(text({"t": 0, "objects": [car(0), *[car(300, id=1)] * given_first]}, {"t": 0.1}))
    both = [car(0), car(300, id=1), car(600, id=2)]
    _, batch = state.push(text({"t": 0.2, "objects": both}, {"t": 0.3}))
    assert len(set(batch.objects.track)) == 3
