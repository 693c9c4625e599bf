"""SAME_FRAME: two things that one source holds at one moment."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import product

import numpy as np

from ..grammar.vocabulary import Kind, Signature
from .elements import Node
from .rules import Rule, register
from .runs import pieces
from .table import Table, ints, overlapping

_SEEN = (Kind.OBJECT, Kind.SOUND, Kind.READING)

SAME_FRAME = Signature("SAME_FRAME", frozenset(product(_SEEN, _SEEN)), symmetric=True)
register(Rule(SAME_FRAME))


def same_frame(nodes: Iterable[Node], since: int, until: int) -> Table:
    """The stretches between two times that two things share."""
    present = [node for node in nodes if node.kind in _SEEN and max(node.start, since) < min(node.end, until)]
    present.sort(key=lambda node: (node.start, node.key))
    key = ints(node.key for node in present)
    start, end = (
        ints(max(node.start, since) for node in present),
        ints(min(node.end, until) for node in present),
    )
    a, b = overlapping(start, end)
    return pieces(key[a], key[b], np.zeros_like(a), start[b], np.minimum(end[a], end[b]))
