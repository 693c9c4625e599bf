"""Which model hears which name: YAMNet, and users' own Hugging Face audio classifiers."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from .hearing import CELLS, RATE, Classifier, Label, Listener, Samples, Transcriber
from .labels import folded
from .models import ModelError
from .sound_labels import LEVEL, PLAIN, SOUNDS, SPEECH, plain_names


class OwnClassifier:
    """A folder or a hub repository that `AutoModelForAudioClassification` loads."""

    faint = 0.5  # nothing is known of its low scores

    def __init__(self, place: str) -> None:
        from transformers import AutoConfig

        from .hub import hub_folder

        self._place = place if Path(place).is_absolute() else hub_folder(place)
        config = self._load(AutoConfig)
        self._independent = config.problem_type == "multi_label_classification"
        self.width: int = config.num_labels
        self.covers = {name.lower(): (column,) for column, name in config.id2label.items()}
        self._parts: tuple[Any, Any] | None = None

    def __call__(self, samples: Samples) -> Samples:
        import soxr
        import torch
        from transformers import AutoFeatureExtractor, AutoModelForAudioClassification

        if self._parts is None:
            self._parts = self._load(AutoFeatureExtractor), self._load(AutoModelForAudioClassification)
        extractor, model = self._parts
        rate = extractor.sampling_rate
        with torch.inference_mode():
            inputs = extractor(soxr.resample(samples, RATE, rate), sampling_rate=rate, return_tensors="pt")
            logits = model(**inputs).logits.float()
        scores = logits.sigmoid() if self._independent else logits.softmax(1)
        return np.repeat(scores.numpy(), CELLS, axis=0)

    def _load(self, kind: Any) -> Any:
        try:
            return kind.from_pretrained(self._place, trust_remote_code=False)
        except (OSError, ValueError) as error:
            reason = str(error).strip().splitlines()[0]
            raise ModelError(f"cannot load {self._place} as an audio classifier: {reason}") from error


class _Meter:
    """It is sure of all that it is shown, and silence is shown to no classifier."""

    faint, width = 1.0, 1

    @property
    def covers(self) -> dict[str, tuple[int]]:
        return {LEVEL: (0,)}

    def __call__(self, samples: Samples) -> Samples:
        return np.ones((CELLS, 1), np.float32)


class SoundModels:
    """A name that a user's model has is taken from that model."""

    def __init__(self, places: Sequence[str]) -> None:
        own = [OwnClassifier(place) for place in places]
        self._own = {folded(name): Label(name, model) for model in own for name in model.covers}
        self._built_in = {folded(name): name for name in SOUNDS if folded(name) not in self._own}
        self.names = frozenset([*self._built_in.values(), *(label.name for label in self._own.values())])

    def listener(
        self, names: Collection[str], *, any_sound: bool, text: bool, decibel_offset: float | None
    ) -> Listener:
        """For these folded names. It loads only the models that they need."""
        wanted = {*names, *((*map(folded, plain_names()), *self._own) if any_sound else ())}
        labels = [self._own[name] for name in sorted(wanted & self._own.keys())] + [
            Label(
                self._built_in[name],
                _Meter() if self._built_in[name] == LEVEL else _yamnet(),
                fallback=name not in names and self._built_in[name] not in PLAIN,
            )
            for name in sorted(wanted & self._built_in.keys())
        ]
        return Listener(labels, _whisper() if text and SPEECH in wanted else None, decibel_offset)


@cache
def _yamnet() -> Classifier:
    from .yamnet import YamNet

    return YamNet()


@cache
def _whisper() -> Transcriber:
    from .speech import Whisper

    return Whisper()
