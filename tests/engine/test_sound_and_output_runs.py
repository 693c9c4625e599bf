"""Sound and OUTPUT in whole runs."""

import json
import subprocess
import sys
from pathlib import Path

import av
import cv2
import numpy as np
import pytest
from pytest import approx
from scenewatch.api.cli import app
from scenewatch.engine import InputError, RunError, run
from sound_media import dial_tone, silence, spoken, write
from typer.testing import CliRunner


def street(path, seconds=8):
    """A car drives right at 50 px/s from 2 s to 6 s."""
    with path.open("w") as file:
        for tenth in range(seconds * 10):
            cars = [{"id": 7, "label": "car", "box": [5 * tenth, 100, 5 * tenth + 60, 160]}] * (
                20 <= tenth < 60
            )
            print(json.dumps({"t": tenth / 10, "objects": cars}), file=file)
    return path


def test_the_command_finds_a_sound_in_a_video_and_writes_its_files(tmp_path):
    sound = np.concatenate([silence(4), dial_tone(2), silence(3)])
    write(tmp_path / "a.mp4", sound, "aac", pictures=[np.full((120, 160, 3), 90, np.uint8)] * 90)
    (tmp_path / "scene.yaml").write_text("sources: {hall: {decibel_offset: 100}}")
    query = """REGISTER QUERY Ring OUTPUT ANN_IMAGE_QUERY_OUTPUT, K_GRAPH_DICT, CLIP, VIDEO_STREAM
        MATCH (s:Telephone) WHERE s.decibel > 90 FROM hall WITHIN TUMBLING_TIME_WINDOW(3) RETURN s.start"""
    command = [Path(sys.executable).with_name("scenewatch"), "run", query, "a.mp4", "--scene", "scene.yaml"]
    lines = subprocess.check_output([*command, "--out", "alerts"], cwd=tmp_path).splitlines()
    result = json.loads(lines[0])
    assert (result["window"], result["rows"]) == ({"start": 3, "end": 6}, [{"s.start": approx(4, abs=0.05)}])
    picture, graph, clip, stream = (tmp_path / name for name in result["files"])
    assert cv2.imread(picture).shape == (120, 160, 3)
    assert [node["properties"]["label"] for node in json.loads(graph.read_text())["nodes"]] == ["telephone"]
    with av.open(clip) as short, av.open(stream) as whole:
        assert short.duration / 1e6 == approx(8, abs=0.5)
        assert (whole.streams.video[0].frames, len(whole.streams.audio)) == (90, 1)


def test_a_query_finds_a_word_whatever_its_case(tmp_path, embedded_store):
    path = write(tmp_path / "a.wav", np.concatenate([silence(3), spoken("Help! Call the police.", tmp_path)]))
    query = "REGISTER QUERY Q MATCH (s:Speech) WHERE s.text CONTAINS 'Help!' FROM x EMIT ONCE RETURN s.start"
    assert [r.rows for r in run(query, path, store=embedded_store)] == [[{"s.start": approx(3, abs=0.2)}]]


@pytest.mark.parametrize("batch_frames", [1, 1000])
def test_a_crossing_is_drawn_where_it_happens(tmp_path, embedded_store, batch_frames):
    (tmp_path / "scene.yaml").write_text("sources: {x: {lines: {door: [[232, 140], [232, 300]]}}}")
    query = """REGISTER QUERY Cross OUTPUT ANN_IMAGE_BBOX, VIDEO_STREAM MATCH (c:Car)-[:CROSSES]->(:Line)
        FROM x WITHIN TUMBLING_TIME_WINDOW(5) RETURN c.id;
        REGISTER QUERY Slow MATCH (c:Car) FROM x WITHIN TUMBLING_TIME_WINDOW(60) RETURN count(c)"""
    options = {"scene": tmp_path / "scene.yaml", "store": embedded_store, "batch_frames": batch_frames}
    crossing, total = run(query, street(tmp_path / "a.jsonl"), out=tmp_path / "out", **options)
    assert not total.files

    def sides(picture):
        columns = np.flatnonzero(np.ptp(picture[120], axis=1) > 30)
        return approx((columns.min(), columns.max()), abs=3)

    assert sides(cv2.imread(crossing.files[0]).astype(int)) == (205, 265)
    with av.open(crossing.files[1]) as container:
        frames = [frame.to_ndarray(format="bgr24").astype(int) for frame in container.decode(video=0)]
    assert len(frames) == 80
    assert sides(frames[25]) == (125, 185)


def test_without_a_folder_nothing_is_written(tmp_path, embedded_store, monkeypatch, caplog):
    monkeypatch.chdir(tmp_path)
    query = "REGISTER QUERY Q OUTPUT ANN_IMAGE_BBOX MATCH (c:Car) FROM x EMIT ONCE RETURN c.id"
    (result,) = run(query, street(tmp_path / "a.jsonl"), store=embedded_store)
    assert (result.files, [path.name for path in tmp_path.iterdir()]) == ((), ["a.jsonl"])
    assert "without --out" in caplog.text


def test_pictures_are_not_written_among_the_source_images(tmp_path, embedded_store):
    cv2.imwrite(tmp_path / "1.png", np.zeros((32, 32, 3), np.uint8))
    query = "REGISTER QUERY Q OUTPUT ANN_IMAGE_BBOX MATCH (c:Car) FROM x RETURN c.id"
    with pytest.raises(InputError, match="is the source"):
        list(run(query, tmp_path, store=embedded_store, out=tmp_path))


def test_models_are_listed_and_verified(tmp_path, monkeypatch):
    def models(*arguments):
        return CliRunner().invoke(app, ["models", *arguments])

    assert "verified" in models("verify", "YOLO").output
    assert "YamNet_w8a8.onnx.zip" in models("download", "AudioDetection").output
    monkeypatch.setenv("SCENEWATCH_MODELS", str(tmp_path))
    monkeypatch.setenv("SCENEWATCH_HOME", str(tmp_path))
    assert {"missing:" in line for line in models().output.splitlines()} == {True}
    (tmp_path / "yolo26n.pt").write_text("not this")
    damaged = models("verify")
    assert "differs from the published file" in damaged.output
    assert isinstance(damaged.exception, RunError)
    assert isinstance(models("list", "Nothing").exception, InputError)
