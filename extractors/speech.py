"""Whisper: the words of one utterance."""

from __future__ import annotations

from typing import Any

import numpy as np

from .hearing import RATE, Samples
from .models import ModelError
from .services import WHISPER
from .sound_labels import plain_words

_NO_SPEECH = 0.6  # Whisper's own threshold; it invents words for a stretch that has none
_TOKENS_A_SECOND = 25  # beyond any speaker: a model that goes on so long is repeating itself


class Whisper:
    def __init__(self) -> None:
        folders = {file.fetch().parent for file in WHISPER}
        if len(folders) > 1:
            names = ", ".join(file.name for file in WHISPER)
            raise ModelError(f"SCENEWATCH_MODELS holds only a part of Whisper; it needs {names}")

        from transformers import WhisperForConditionalGeneration, WhisperProcessor
        from transformers.utils import logging

        logging.set_verbosity_error()
        logging.disable_progress_bar()
        folder = folders.pop()
        self._processor: Any = WhisperProcessor.from_pretrained(folder)
        self._model: Any = WhisperForConditionalGeneration.from_pretrained(folder).eval()

    def __call__(self, samples: Samples) -> str:
        import torch

        settings = self._model.generation_config
        level = samples / max(np.abs(samples).max(), 1e-3) / 2
        features = self._processor(level, sampling_rate=RATE, return_tensors="pt").input_features
        with torch.inference_mode():
            encoded = self._model.get_encoder()(features)
            start = torch.tensor([[settings.decoder_start_token_id]])
            first = self._model(encoder_outputs=encoded, decoder_input_ids=start).logits[0, 0].softmax(0)
            if first[settings.no_timestamps_token_id - 1] > _NO_SPEECH:
                return ""
            chances = {language: float(first[token]) for language, token in settings.lang_to_id.items()}
            most = 12 + _TOKENS_A_SECOND * len(samples) // RATE
            tokens = self._model.generate(
                encoder_outputs=encoded,
                language=max(chances, key=chances.__getitem__),
                task="transcribe",
                max_new_tokens=most,
            )[0]
        if len(tokens) >= most:
            return ""
        return plain_words(self._processor.decode(tokens, skip_special_tokens=True))
