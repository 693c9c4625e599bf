import csv
import os
import re
from pathlib import Path

import librosa
import numpy as np
import pytest
from scenewatch.extractors.labels import folded
from scenewatch.extractors.sound_labels import CLASSES, COVERS, SOUNDS, plain_names, plain_words
from scenewatch.extractors.yamnet import mel_bands


def test_the_classes_are_in_the_order_of_yamnets_outputs():
    with (Path(os.environ["SCENEWATCH_MODELS"]) / "yamnet_class_map.csv").open() as file:
        published = [row["display_name"].lower() for row in csv.DictReader(file)]
    assert len(CLASSES) == len(published) == 521
    for index, theirs in enumerate(published):
        ours = " ".join(name for name, kinds in COVERS.items() if min(kinds) == index) or CLASSES[index]
        assert set(re.findall(r"\w+", f"{ours} {CLASSES[index]}")) & set(re.findall(r"\w+", theirs)), theirs


def test_no_two_names_fold_alike():
    assert len(set(map(folded, SOUNDS))) == len(SOUNDS)


@pytest.mark.parametrize(
    ("name", "covered", "not_covered"),
    [
        ("drilling", "jackhammer", "sawing"),
        ("glass", "shatter", "crack"),
        ("siren", "ambulance", "alarm clock"),
        ("dog", "bark", "meow"),
        ("cat", "meow", "hiss"),
        ("gunshot", "machine gun", "cap gun"),
        ("alarm", "car alarm", "car horn"),
        ("baby", "baby cry", "baby laughter"),
        ("speech", "yell", "babbling"),
        ("music", "piano", "bicycle bell"),
    ],
)
def test_a_name_covers_its_kinds(name, covered, not_covered):
    assert CLASSES.index(covered) in COVERS[name]
    assert CLASSES.index(not_covered) not in COVERS[name]


def test_plain_names_stand_for_their_kinds():
    names = plain_names()
    assert len(set(names)) == len(names)
    assert {"dog", "chainsaw", "drilling"} <= set(names) <= SOUNDS
    assert not {"bark", "drill", "pop music", "small room"} & set(names)


@pytest.mark.parametrize(
    ("said", "seen"),
    [
        (" Help! Somebody, please\u2026 HELP.", "help somebody please help"),
        ("'It\u2019s 3.5 o'clock,' he said - at 10:30.", "it's 3.5 o'clock he said at 10:30"),
        ("\u00bfQu\u00e9?", "qu\u00e9"),
        ("\u092e\u0926\u0926!", "\u092e\u0926\u0926"),
    ],
)
def test_speech_is_lower_case_without_punctuation(said, seen):
    assert plain_words(said) == seen


def test_the_features_are_librosas():
    samples = np.random.default_rng(0).normal(0, 0.1, 16_000).astype(np.float32)
    theirs = librosa.feature.melspectrogram(
        y=np.pad(samples, 56), sr=16_000, n_fft=512, win_length=400, hop_length=160, center=False,
        power=1, n_mels=64, fmin=125, fmax=7500, htk=True, norm=None,
    )  # fmt: skip
    np.testing.assert_allclose(mel_bands(samples), theirs.T, rtol=1e-3)
