"""Good files that PyAV or FFmpeg trip over."""

import av
import numpy as np
import pytest
from footage import write_video
from scenewatch.engine.sources import pixels
from scenewatch.engine.sources.decoding import Video
from scenewatch.engine.sources.media import packets_of
from sound_media import dial_tone, write


@pytest.mark.parametrize("matrix", [3, 8, *range(10, 18)])
def test_a_colour_matrix_that_ffmpeg_refuses_is_taken_for_that_of_hd(matrix):
    def read(stated):
        frame.colorspace = stated
        return pixels.picture(frame, (32, 32)).tolist(), pixels.grey(frame, (16, 16)).tolist()

    red = av.VideoFrame.from_ndarray(np.full((32, 32, 3), (0, 0, 200), np.uint8), "bgr24")
    frame = red.reformat(format="yuv420p")
    assert read(matrix) == read(1) != read(5)


def test_sound_that_begins_late_is_no_damage(tmp_path):
    pictures = list(np.random.default_rng(0).integers(0, 255, (200, 32, 32, 3), np.uint8))
    silent = write_video(tmp_path / "a.ts", pictures).read_bytes()
    loud = write(tmp_path / "b.ts", dial_tone(1), "aac", pictures=pictures[:10]).read_bytes()
    (path := tmp_path / "joined.ts").write_bytes(silent * 3 + loud + silent * 3)
    with av.open(path) as container:
        assert not container.streams.audio
    video = Video(path)
    assert [frame.broken for frame in video.frames(video.first)] == [None] * 1210


def test_the_packets_end_where_pyav_misses_a_late_stream():
    class Container:  # whether the real one does depends on the byte after an array's end
        def demux(self):
            yield from "ab"
            raise IndexError

    assert list(packets_of(Container())) == ["a", "b"]
