import copy
import pickle
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from pytest import approx
from scenewatch.engine.errors import InputError
from scenewatch.engine.scene import CustomModel
from scenewatch.engine.sources import audio
from scenewatch.engine.sources.audio import AudioSource, WithSoundtrack
from scenewatch.engine.sources.video import VideoSource
from scenewatch.engine.vidwin.needs import Needs
from scenewatch.extractors import sound_models, speech, yamnet
from scenewatch.extractors.models import ModelError
from sound_media import RATE, busy_signal, dial_tone, episodes, hear, needs, silence, spoken, write

STREET = np.concatenate([silence(2), dial_tone(3), silence(4), dial_tone(3), silence(1)])
IN_THE_STREET = [("telephone", 2, 5), ("telephone", 9, 12)]


def source(path, offset=None, **options):
    return AudioSource(path, decibel_offset=offset, **options)


def film(path, stretches, seconds, **options):
    pictures = [np.full((48, 64, 3), 90, np.uint8)] * round(seconds * 10)
    write(path, stretches, pictures=pictures, **options)
    return WithSoundtrack(
        VideoSource(path, model=None, lost=2_000_000, remember=0), path, decibel_offset=None
    )


def spans(found):
    return [
        (episode.label, approx(episode.start, abs=0.1), approx(episode.end, abs=0.1)) for episode in found
    ]


def test_an_episode_has_its_times_and_its_peak(tmp_path):
    tone, _ = hear(source(write(tmp_path / "a.wav", STREET), offset=100), "telephone", "dog")
    assert tone[:5] == ("telephone", 2, 5, approx(-6.02, abs=0.05), approx(93.98, abs=0.05))


def test_the_level_of_any_noise_is_measured_without_a_model(tmp_path, monkeypatch):
    monkeypatch.setattr(sound_models, "_yamnet", None)
    bang = np.concatenate([silence(3.3), dial_tone(0.05, 0.5), silence(5), dial_tone(2, 0.01), silence(3)])
    found = hear(source(write(tmp_path / "a.wav", bang), offset=100), "soundlevel")
    assert [(each.label, round(each.decibel)) for each in found] == [("sound level", 94), ("sound level", 60)]
    assert found[0].start <= 3.3 < 3.35 <= found[0].end < found[1].start <= 8.35


def test_each_part_of_an_episode_has_its_own_peak(tmp_path):
    recording = source(write(tmp_path / "a.wav", np.concatenate([dial_tone(3, 0.1), dial_tone(3, 0.5)])))
    (batch,) = recording.read(recording.beginning(), needs("telephone"))
    assert batch.sounds.loudness[batch.sounds.end <= 3e6].max() == approx(-20, abs=0.1)
    assert batch.sounds.loudness.max() == approx(-6, abs=0.1)
    assert np.isnan(batch.sounds.decibel).all()
    assert recording.contents().sound_properties == {"loudness", "text"}


@pytest.mark.parametrize(
    ("name", "codec", "rate", "gains"),
    [
        ("a.wav", "pcm_mulaw", 8_000, (1,)),
        ("a.wav", "pcm_u8", 11_025, (1,)),
        ("a.wav", "pcm_s24le", 96_000, (1, 1)),
        ("a.wav", "pcm_f32le", 44_100, (1, -1)),
        ("a.flac", "flac", 22_050, (0, 0, 1, 0, 0, 0)),
        ("a:b.mp3", "libmp3lame", 44_100, (1, 0)),
        ("a.m4a", "aac", 32_000, (1, 1)),
        ("a.ogg", "libopus", 48_000, (1,)),
        ("a.ts", "mp2", 48_000, (1, 1)),
    ],
)
def test_every_format_gives_the_same_sounds(tmp_path, name, codec, rate, gains):
    found = hear(source(write(tmp_path / name, STREET, codec, rate, gains)), "telephone", "dog")
    assert spans(found) == IN_THE_STREET
    assert found[0].loudness == approx(-6, abs=1)


def test_any_sound_is_given_once_under_its_plain_name(tmp_path):
    recording = source(write(tmp_path / "a.wav", dial_tone(3)))
    assert [episode.label for episode in hear(recording, "alarm", "dialtone")] == ["alarm", "dial tone"]
    found = episodes(recording.read(recording.beginning(), Needs(sounds=None)))
    assert [episode.label for episode in found] == ["telephone"]
    both = Needs(sounds=None, named_sounds=frozenset({"alarm"}))
    assert {e.label for e in episodes(recording.read(recording.beginning(), both))} == {"alarm", "telephone"}


def test_silence_costs_no_inference_and_no_speech_no_whisper(tmp_path, monkeypatch):
    def refuse(*_):
        raise AssertionError("a model ran")

    monkeypatch.setattr(speech.Whisper, "__call__", refuse)
    assert hear(source(write(tmp_path / "a.wav", dial_tone(3))), "speech", text=True) == []
    monkeypatch.setattr(yamnet.YamNet, "__call__", refuse)
    assert hear(source(write(tmp_path / "b.wav", dial_tone(12, peak=0.0005))), "telephone") == []


def test_words_are_found_when_they_are_said(tmp_path):
    first, second = spoken("Good morning, everyone.", tmp_path), spoken("Help! Call the police.", tmp_path)
    lead = silence(9 - len(first) / RATE - 1)  # the second utterance runs over the end of a batch
    recording = source(write(tmp_path / "a.wav", np.concatenate([silence(1), first, lead, second])))
    morning, help = hear(recording, "speech", text=True)
    assert (morning.text, morning.start) == ("good morning everyone", approx(1, abs=0.3))
    assert (help.text, help.start) == ("help call the police", approx(9, abs=0.3))
    assert [(e.start, e.end, e.text) for e in hear(recording, "speech")] == [
        (e.start, e.end, None) for e in (morning, help)
    ]


@pytest.fixture
def long_talk(tmp_path, monkeypatch):
    """Cutting speech up is under test here, so an utterance's text is a digest of its samples."""
    monkeypatch.setattr(sound_models, "_whisper", lambda: lambda samples: f"{np.abs(samples).sum():.1f}")
    talk = spoken("and the quick brown fox jumps over the lazy dog " * 9 + ". Then it stops.", tmp_path)
    return source(write(tmp_path / "a.wav", np.concatenate([STREET, talk, STREET])))


def test_long_speech_is_cut_into_utterances_without_gaps(long_talk):
    (whole,), parts = hear(long_talk, "speech"), hear(long_talk, "speech", text=True)
    assert whole.end - whole.start > 25
    assert (parts[0].start, parts[-1].end) == (whole.start, whole.end)
    assert all(a.end == b.start for a, b in pairwise(parts))
    assert max(part.end - part.start for part in parts) <= 10


def test_the_size_of_a_batch_changes_nothing(long_talk, monkeypatch):
    def found():
        batches = long_talk.read(long_talk.beginning(), Needs(sounds=None, attributes=frozenset({"text"})))
        return sorted((e.start, e.end, e.label, e.loudness, e.text) for e in episodes(batches))

    expected = found()
    monkeypatch.setattr(audio, "PIECE", 1)
    assert found() == expected


def assert_resumes(recording, wanted):
    position, batches, positions = recording.beginning(), [], []
    for batch in recording.read(position, wanted):
        batches.append(batch)
        positions.append(copy.deepcopy(position))
    assert len(batches) > 2
    for before, batch in pairwise(batches):
        assert (before.end <= batch.sounds.start).all() and (batch.sounds.end <= batch.end).all()
    for index, saved in enumerate(positions):
        assert list(map(repr, recording.read(saved, wanted))) == list(map(repr, batches[index + 1 :]))


def test_reading_resumes_from_any_batch(long_talk):
    assert_resumes(long_talk, needs("speech", "telephone", text=True))


def test_the_position_does_not_grow(tmp_path):
    recording = source(write(tmp_path / "a.wav", np.tile(STREET, 10), rate=8_000))
    position = recording.beginning()
    sizes = [len(pickle.dumps(position)) for _ in recording.read(position, needs("telephone"))]
    assert max(sizes[:-1]) < 1.1 * sizes[0]


@pytest.mark.parametrize(("first_frame", "first_sample"), [(0, 0), (5, 7), (7, 5)])
def test_a_sound_track_is_on_the_videos_clock(tmp_path, first_frame, first_sample):
    stretches = {first_sample: silence(1), 9: dial_tone(2), 13: dial_tone(2)}
    video = film(tmp_path / "a.mkv", stretches, 17 - first_frame, first_frame=first_frame)
    expected = [("telephone", start - first_frame, start + 2 - first_frame) for start in (9, 13)]
    assert spans(hear(video, "telephone")) == expected


def test_sound_after_the_last_frame_is_heard_but_padding_adds_no_time(tmp_path):
    assert spans(hear(film(tmp_path / "a.mkv", STREET, 1), "telephone")) == IN_THE_STREET
    video = film(tmp_path / "b.mp4", dial_tone(3.1), 3, codec="aac")
    assert list(video.read(video.beginning(), needs("telephone")))[-1].end == 3_000_000


def test_a_video_with_sound_resumes_from_any_batch(tmp_path):
    assert_resumes(film(tmp_path / "a.mp4", np.tile(STREET, 3), 14, codec="aac"), needs("telephone"))


def test_no_sound_is_decoded_unless_it_is_needed(tmp_path, monkeypatch):
    video = film(tmp_path / "a.mkv", STREET, 2)
    monkeypatch.delattr(audio, "read_blocks")
    assert sum(len(batch.times) for batch in video.read(video.beginning(), needs())) == 20


def test_a_video_without_sound_refuses_a_sound_query(tmp_path):
    video = film(tmp_path / "a.mp4", {}, 1)
    assert not video.contents().sounds
    with pytest.raises(InputError, match=r"a\.mp4 has no sound track; name a recording"):
        hear(video, "telephone")


def test_a_damaged_stretch_is_an_outage_and_the_rest_keeps_its_time(tmp_path):
    path = write(
        tmp_path / "a.m4a",
        np.concatenate([np.random.default_rng(0).normal(0, 0.1, 6 * RATE), silence(2), dial_tone(2)]),
        "aac",
    )
    content = bytearray(path.read_bytes())
    middle = len(content) // 3
    content[middle : middle + 8000] = b"\x55" * 8000
    path.write_bytes(content)
    batches = list(source(path).read(source(path).beginning(), needs("telephone")))
    outages = np.array([outage for batch in batches for outage in batch.outages])
    assert 1e6 < outages.min() < outages.max() < 6e6
    assert spans(episodes(batches)) == [("telephone", 8, 10)]


def test_the_missing_end_of_a_file_is_an_outage(tmp_path):
    path = write(tmp_path / "a.m4a", dial_tone(8), "aac", options={"movflags": "+faststart"})
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    outages = [
        o for batch in source(path).read(source(path).beginning(), needs("dog")) for o in batch.outages
    ]
    assert (outages[0][0], outages[-1][1]) == (approx(4e6, abs=5e5), approx(8e6, abs=1e5))


def test_a_file_that_is_no_recording_is_refused(tmp_path):
    (tmp_path / "a.wav").write_text("nothing")
    with pytest.raises(InputError, match=r"a\.wav: not a media file"):
        source(tmp_path / "a.wav")


def test_a_missing_model_says_what_to_do(tmp_path, monkeypatch):
    monkeypatch.setenv("SCENEWATCH_MODELS", str(tmp_path))
    monkeypatch.setenv("SCENEWATCH_HOME", str(tmp_path))
    monkeypatch.setattr(yamnet, "YAMNET", replace(yamnet.YAMNET, url=(tmp_path / "gone").as_uri()))
    with pytest.raises(ModelError, match=r"put YamNet\.tflite in a folder and set SCENEWATCH_MODELS"):
        yamnet.YamNet()


def test_a_users_own_classifier_adds_its_names(tmp_path):
    import soxr
    import torch
    from transformers import ASTConfig, ASTFeatureExtractor, ASTForAudioClassification

    torch.manual_seed(0)
    extractor = ASTFeatureExtractor(num_mel_bins=32, max_length=200)
    shape = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 1, "intermediate_size": 16}
    names = {0: "Worn_Bearing", 1: "Normal"}
    model = ASTForAudioClassification(ASTConfig(num_mel_bins=32, max_length=200, id2label=names, **shape))
    examples = [soxr.resample(sound(2), RATE, 16_000) for sound in (busy_signal, dial_tone)]
    inputs = extractor(examples, sampling_rate=16_000, return_tensors="pt")
    optimiser = torch.optim.Adam(model.parameters(), 0.01)
    for _ in range(40):
        optimiser.zero_grad()
        model(**inputs, labels=torch.tensor([0, 1])).loss.backward()
        optimiser.step()
    model.save_pretrained(tmp_path / "own")
    extractor.save_pretrained(tmp_path / "own")

    path = write(tmp_path / "a.wav", np.concatenate([dial_tone(4), busy_signal(4), dial_tone(4)]))
    recording = source(path, models=[CustomModel(str(tmp_path / "own"), "sound")])
    assert {"worn_bearing", "siren"} <= recording.contents().sounds
    found = hear(recording, "wornbearing", "telephone")
    assert {e.label: (e.start, e.end) for e in found} == {
        "worn_bearing": approx((4, 8), abs=1.25),
        "telephone": approx((0, 12), abs=0.5),
    }
    with pytest.raises(ModelError, match="as an audio classifier"):
        source(path, models=[CustomModel(str(tmp_path), "sound")]).contents()
