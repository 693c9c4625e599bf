"""From a stream of samples to episodes of named sounds.

Classifiers score cells of a quarter second. Episodes begin and end on ticks of 10 ms.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Protocol

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from .observations import SECOND, Flags, Sounds
from .sound_labels import COMMONPLACE, SPEECH

Samples = NDArray[np.float32]
Transcriber = Callable[[Samples], str]

RATE = 16_000
TICKS = 100  # in a second
TICK = RATE // TICKS  # samples
CELLS = 4  # in a second
CELL = TICKS // CELLS  # ticks
SILENCE = 10 ** (-60 / 20)

_CLEAR = 0.6
_BRIEF, _LASTING = 3, 7  # cells: even a click is in three patches

_BLUR = TICKS // 2  # how far a patch sees beyond its cell
_QUIET = 10 ** (-20 / 20)  # of the peak nearby
_CONTEXT = 3 * TICKS  # the scores on either side that can change a tick's labels

_PAUSE = 3 * TICKS // 10
_UTTERANCE = (2 * TICKS, 10 * TICKS)  # the least that a pause cuts off, and the most
_BREATH = TICKS // 5  # given to the transcriber on either side of an episode


class Classifier(Protocol):
    @property
    def covers(self) -> Mapping[str, Collection[int]]:
        """The columns that each name stands for."""
        ...

    @property
    def width(self) -> int: ...

    @property
    def faint(self) -> float:
        """The score at which a lasting sound is believed."""
        ...

    def __call__(self, samples: Samples) -> Samples:
        """From two seconds, a row of scores for each cell of the second in their middle."""
        ...


def _silence(length: int) -> Samples:
    return np.zeros(length, np.float32)


@dataclass
class Memory:
    """The last few seconds. It begins with the silence before time 0."""

    first: int = -_CONTEXT  # the tick at which the three arrays begin, a whole second
    told: int = 0  # the tick up to which episodes have been given
    samples: Samples = field(default_factory=lambda: _silence(_CONTEXT * TICK))
    peaks: Samples = field(default_factory=lambda: _silence(_CONTEXT))  # of each tick, before resampling
    scores: Samples | None = None  # cells by labels

    @property
    def time(self) -> int:
        """`told` in microseconds."""
        return self.told * SECOND // TICKS


@dataclass(frozen=True)
class Label:
    name: str
    classifier: Classifier
    fallback: bool = False  # given only while none of its kinds is heard: `animal` yields to `dog`


class Listener:
    """Finds some labels. What it gives does not depend on how the stream is cut into pieces."""

    def __init__(
        self, labels: Sequence[Label], transcribe: Transcriber | None, decibel_offset: float | None
    ) -> None:
        self._transcribe = transcribe
        self._offset = np.nan if decibel_offset is None else decibel_offset
        self._classifiers = list(dict.fromkeys(label.classifier for label in labels))
        self._labels = [label for each in self._classifiers for label in labels if label.classifier is each]
        widths = [classifier.width for classifier in self._classifiers]
        offsets = dict(zip(self._classifiers, np.cumsum([0, *widths]).tolist(), strict=False))
        covers = [
            {offsets[label.classifier] + column for column in label.classifier.covers[label.name]}
            for label in self._labels
        ]
        self._columns = np.array([column for cover in covers for column in cover])
        self._groups = np.cumsum([0, *map(len, covers[:-1])])
        self._faint = np.array(
            [_CLEAR if label.name in COMMONPLACE else label.classifier.faint for label in self._labels]
        )
        self._kinds = np.zeros((len(covers), len(covers)), bool)  # label by the labels that it yields to
        for (row, general), (column, kind) in product(enumerate(covers), repeat=2):
            if self._labels[row].fallback and general & kind and not general <= kind:
                self._kinds[row, column] = kind < general or not self._labels[column].fallback

    def hear(self, memory: Memory, samples: Samples, peaks: Samples, *, last: bool = False) -> Sounds:
        """Take in more of the stream, and give the episodes from `memory.told` up to its new value."""
        memory.samples = np.concatenate([memory.samples, samples])
        memory.peaks = np.concatenate([memory.peaks, peaks])
        length = len(memory.peaks)
        if last:
            memory.samples = np.concatenate([memory.samples, _silence(_CONTEXT * TICK + 2 * RATE)])
            memory.peaks = np.concatenate([memory.peaks, _silence(_CONTEXT + 2 * TICKS)])
        scores = self._score(memory)
        since = memory.told - memory.first
        until = length if last else max(since, len(scores) * CELL - _CONTEXT)

        episodes = list(self._episodes(scores, memory.peaks))
        said = []
        if self._transcribe:
            speech = [(a, b) for index, a, b in episodes if self._labels[index].name == SPEECH]
            said, until = _utterances(speech, memory.peaks, since, until, last)
        rows = []
        for index, start, end in episodes:
            if self._transcribe and self._labels[index].name == SPEECH:
                rows += [
                    (index, a, b, self._transcribe(_spoken(memory.samples, a, b, start, end)))
                    for a, b in said
                    if start <= a < end
                ]
            elif max(start, since) < min(end, until):
                rows.append((index, max(start, since), min(end, until), None))
        sounds = self._sounds(rows, scores, memory)

        memory.told = memory.first + until
        past = max(0, until - _CONTEXT) // TICKS
        memory.first += past * TICKS
        memory.samples = memory.samples[past * RATE :]
        memory.peaks = memory.peaks[past * TICKS :]
        memory.scores = scores[past * CELLS :]
        return sounds

    def _score(self, memory: Memory) -> Samples:
        known = memory.scores
        if known is None:
            known = np.zeros((_CONTEXT // CELL, len(self._labels)), np.float32)
        parts = [known]
        seconds = min((len(memory.samples) - RATE // 2) // RATE, len(memory.peaks) // TICKS)
        for second in range(len(known) // CELLS, seconds):
            around = memory.samples[second * RATE - RATE // 2 :][: 2 * RATE]
            if not self._labels or np.abs(around).max() < SILENCE:
                parts.append(np.zeros((CELLS, len(self._labels)), np.float32))
            else:
                classes = np.hstack([classifier(around) for classifier in self._classifiers])
                parts.append(np.maximum.reduceat(classes[:, self._columns], self._groups, axis=1))
        return np.concatenate(parts)

    def _episodes(self, scores: Samples, peaks: Samples) -> Iterator[tuple[int, int, int]]:
        """Label, first tick and end. A sound is heard if it is clear for a moment or faint for longer."""
        heard = _count(scores >= _CLEAR, _BRIEF) > _BRIEF // 2
        faint = scores >= self._faint
        heard |= _count(faint, _LASTING) > _LASTING // 2
        heard |= faint & (_count(heard, _LASTING) > 0)  # its faint beginning and end
        present = np.flatnonzero(heard.any(axis=0))
        heard = heard[:, present]
        heard &= _count(heard @ self._kinds[np.ix_(present, present)].T, _BRIEF) == 0
        for index, cells in zip(present.tolist(), heard.T, strict=True):
            for start, end in _runs(cells) * CELL:
                start, end = start + _lead(peaks[start:end]), end - _lead(peaks[start:end][::-1])
                if start < end:
                    yield index, int(start), int(end)

    def _sounds(
        self, rows: list[tuple[int, int, int, str | None]], scores: Samples, memory: Memory
    ) -> Sounds:
        """A row for each cell, so that a window's peak and confidence are those of its own part."""
        cells = sorted(
            (max(start, edge), min(end, edge + CELL), index, text)
            for index, start, end, text in rows
            for edge in range(start // CELL * CELL, end, CELL)
        )
        if not cells:
            return Sounds()
        starts, ends, indices, texts = zip(*cells, strict=True)
        peaks = np.array([memory.peaks[a:b].max() for a, b in zip(starts, ends, strict=True)], np.float64)
        loudness = 20 * np.log10(np.maximum(peaks, 1e-6))
        return Sounds(
            start=(np.array(starts) + memory.first) * (SECOND // TICKS),
            end=(np.array(ends) + memory.first) * (SECOND // TICKS),
            label=np.array([self._labels[index].name for index in indices], object),
            confidence=scores[np.array(starts) // CELL, indices].astype(np.float64).clip(0.01),
            loudness=loudness,
            decibel=loudness + self._offset,
            text=np.array(texts, object),
        )


def _count(flags: Flags, span: int) -> NDArray[np.int64]:
    """How many are set among the `span` rows around each."""
    totals = np.pad(flags, ((span // 2 + 1, span // 2), (0, 0))).cumsum(axis=0)
    return totals[span:] - totals[:-span]


def _runs(flags: Flags) -> NDArray[np.int64]:
    return np.flatnonzero(np.diff(flags, prepend=False, append=False)).reshape(-1, 2)


def _lead(peaks: Samples) -> int:
    """The quiet ticks that a run begins with only because a patch saw the sound coming."""
    near = peaks[: 2 * _BLUR]
    loud = near >= max(near.max() * _QUIET, SILENCE)
    return min(int(loud.argmax()), _BLUR) if loud.any() else _BLUR


def _utterances(
    episodes: list[tuple[int, int]], peaks: Samples, since: int, until: int, last: bool
) -> tuple[list[tuple[int, int]], int]:
    """The whole utterances in `since` to `until`, and the tick before which none is unfinished."""
    shortest, longest = _UTTERANCE
    whole = []
    for start, end in episodes:
        start, end = max(start, since), min(end, until) if last else end
        while start < min(end, until):
            stop = min(end, start + longest)
            if stop > until:
                return whole, start
            cut = start + _cut(peaks[start:stop], shortest, must=stop < end)
            whole.append((start, cut))
            start = cut
    return whole, until


def _cut(peaks: Samples, shortest: int, must: bool) -> int:
    """The middle of the first pause; without one the end, or the quietest moment if the speech goes on."""
    for start, end in _runs(peaks < peaks.max() * _QUIET):
        if end - start >= _PAUSE and start >= shortest and end < len(peaks):
            return int(start + end) // 2
    if not must:
        return len(peaks)
    half = len(peaks) // 2
    return half + int(sliding_window_view(peaks[half:], _PAUSE // 3).max(axis=1).argmin()) + _PAUSE // 6


def _spoken(samples: Samples, start: int, end: int, episode_start: int, episode_end: int) -> Samples:
    """An utterance, with the soft sounds that trimming may have taken off its episode."""
    start -= _BREATH * (start == episode_start)
    end += _BREATH * (end == episode_end)
    return samples[start * TICK : end * TICK]
