"""Makes a hint from the tracks: how soon each must be seen again, and how small it may be made."""

from __future__ import annotations

import numpy as np

from ...extractors.extraction import Extraction
from ...extractors.observations import SECOND, Flags, Floats, micros
from ...extractors.tracker import LIKELY, SURE, Tracker
from ...extractors.tracks import NEVER
from .attention import Attention
from .hints import SMALL, Hint, Sight
from .looks import LAG, Look
from .mapper import Mapper
from .picking import GLANCING

_PACE = 0.47  # seconds between looks at one size a second; the error of a forecast grows with its square
_SHORTEST, _LONGEST = 0.1, 0.5  # seconds between looks while anything moves
_KEEN = 0.4  # of the wait, for an object that is doubtful or about to pass a line
_AT_REST = 0.1  # sizes a second
_NEAR = 1.3  # sizes
_CROWD = 2  # moving objects that near, itself included, beyond which one needs more looks
_PROVEN = 1.5  # the sum of a track's confidences
_SETTLED = 3  # a track's lead in sightings over other labels, from which it will hardly turn into one

# The model pixels along an object of each confidence, at which it should still be found.
_CONFIDENCES, _EXTENTS = (0.5, 0.6, 0.8), (400, 110, 64)
_COARSEST = 0.25  # of the scale of a look at the whole picture
TINY = 9  # model pixels along an object that needs a close-up,
_CLOSE, _CLOSER = 20, 28  # and in it, if it is sure and if it is not
_MOST_SCALE = 1.5


def sight(extraction: Extraction, tracker: Tracker) -> Sight:
    return Sight(
        extraction.side,
        extraction.packs,
        extraction.glances
        and tracker.lost > GLANCING,  # a glance may miss a thing, but must not end its track
        bool(extraction.describers) or not extraction.packs,
        micros(1 / extraction.rate) if extraction.rate else NEVER,
    )


def advise(
    tracker: Tracker, mapper: Mapper, look: Look, extraction: Extraction, attention: Attention
) -> Hint:
    """From the tracks as they are after the look."""
    tracks, time, size = tracker.live, look.time, look.size
    ahead = tracks.forecast(time + LAG)
    half = np.exp(ahead.shape) / 2
    extent = np.exp(ahead.shape.mean(axis=1))
    speed = np.hypot(*ahead.velocity.T) / extent
    confirmed, followed = tracks.id > 0, tracks.missed == NEVER
    inside = (np.abs(ahead.centre / size - 0.5) < 0.5 + half / size).all(axis=1)
    in_sight = (tracks.missed > time - LAG) & inside
    moving = in_sight & (speed > _AT_REST)
    wanted = extraction.wanted(tracks.family)
    relevant = wanted | (moving & ~tracks.still & (tracks.loyalty < _SETTLED))
    mapper.learn(time, tracks.box[wanted & confirmed & moving & ~tracks.still], size)

    apart = np.linalg.norm(tracks.centre[:, None] - tracks.centre[moving], axis=2) / tracks.size[:, None]
    crowding = np.maximum((apart < _NEAR).sum(axis=1) / _CROWD, 1)
    wait = np.clip(_PACE / np.sqrt(np.maximum(speed, _AT_REST) * crowding), _SHORTEST, _LONGEST)
    # A likely newcomer, or a proven object that has vanished, needs another look even if no pixel changes.
    vanished = wanted & confirmed & ~followed & tracks.still & (tracks.evidence >= _PROVEN) & inside
    vanished &= (likely := tracks.confidence >= LIKELY)  # or faint finds would keep a post alive as a person
    urgent = vanished | (wanted & ~confirmed & in_sight & likely)
    paced = relevant & confirmed & moving
    doubtful = ~followed | (tracks.confidence < SURE) | ~wanted
    keen = (
        paced & ~tracks.still & (doubtful | _near_edges(ahead.centre, half, ahead.velocity, size, attention))
    )

    base = extraction.side / max(size)
    needed = np.interp(np.where(wanted, tracks.confidence * followed, 1), _CONFIDENCES, _EXTENTS) / extent
    scale = np.clip(np.where(confirmed | ~relevant, needed, base), _COARSEST * base, base)
    tiny = wanted & (extent * base < np.where(followed, TINY, SMALL))
    scale[tiny] = np.clip((np.where(doubtful, _CLOSER, _CLOSE) / extent)[tiny], base, max(_MOST_SCALE, base))
    growth = half * ahead.growth[:, None]
    told = (in_sight & (wanted | ~tracks.still) & (confirmed | ~wanted)) | urgent  # a guess explains nothing
    return Hint(
        time,
        sight(extraction, tracker),
        min(_least(wait[paced]), micros(_LONGEST) if urgent.any() else NEVER),
        _least(_KEEN * wait[keen]),
        bool((vanished & (tracks.missed == time)).any()) and not look.whole,
        np.hstack([ahead.centre - half, ahead.centre + half])[told],
        np.hstack([ahead.velocity - growth, ahead.velocity + growth])[told],
        scale[told],
        urgent[told],
        mapper.regions(time, size),
    )


def _near_edges(
    centre: Floats, half: Floats, velocity: Floats, size: tuple[int, int], attention: Attention
) -> Flags:
    """Whether each object's feet are within a look's travel of a line or a zone's outline."""
    if not attention.edges:
        return np.zeros(len(centre), bool)
    segments = np.array(sorted(attention.edges)) * (size * 2)
    along = segments[:, 2:] - segments[:, :2]
    feet = (centre + half * (0, 1))[:, None] - segments[:, :2]
    share = np.clip((feet * along).sum(axis=2) / np.maximum((along**2).sum(axis=1), 1e-9), 0, 1)
    distance = np.linalg.norm(feet - share[..., None] * along, axis=2).min(axis=1)
    return distance < _LONGEST * np.hypot(*velocity.T)


def _least(waits: Floats) -> int:
    return round(waits.min() * SECOND) if len(waits) else NEVER
