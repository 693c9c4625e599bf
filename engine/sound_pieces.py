"""Sound as it goes from a decoder, or from the edge, to the models."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Piece:
    """The next of two streams, of which `samples` may lag a little."""

    samples: NDArray[np.float32]
    peaks: NDArray[np.float32]  # of each tick, over all channels and at the original rate
    outages: list[tuple[int, int]]
    last: bool
