"""The built-in spatial relations."""

from __future__ import annotations

import numpy as np

from ..extractors.observations import Flags, Floats
from .bodies import Bodies, Shapes, Zone
from .footage import lengths
from .rules import Distance, Share, rule

_SLACK = 1e-9  # so that a share of exactly 60% is "at least 60%" whatever the rounding


@rule(aliases=["LEFT"])
def left_of(a: Bodies, b: Bodies) -> Flags:
    return a.centre[:, 0] < b.centre[:, 0]


@rule(aliases=["RIGHT"])
def right_of(a: Bodies, b: Bodies) -> Flags:
    return left_of(b, a)


@rule(aliases=["ON_TOP_OF"])
def above(a: Bodies, b: Bodies) -> Flags:
    return a.centre[:, 1] < b.centre[:, 1]


@rule()
def below(a: Bodies, b: Bodies) -> Flags:
    return above(b, a)


@rule()
def front(a: Bodies, b: Bodies) -> Flags:
    return a.foot[:, 1] > b.foot[:, 1]


@rule()
def back(a: Bodies, b: Bodies) -> Flags:
    return front(b, a)


@rule(aliases=["NEAR"], symmetric=True, has_distance=True)
def close_to(a: Bodies, b: Bodies, *, distance: Distance = None) -> Flags:
    if distance is None:
        return lengths(a.centre - b.centre) <= np.maximum(a.diagonal, b.diagonal) + _SLACK
    return a.distance_to(b) <= distance


@rule()
def inside(a: Bodies, zone: Zone) -> Flags:
    return zone.holds(a.foot)


@rule(aliases=["INTERSECTS"], symmetric=True)
def intersect(a: Shapes, b: Shapes) -> Flags:
    return _refined("intersects", a, b, _boxes_meet(a, b))


@rule(symmetric=True)
def disjoint(a: Shapes, b: Shapes) -> Flags:
    return ~intersect(a, b)


@rule(aliases=["TOUCHES"], symmetric=True)
def touch(a: Shapes, b: Shapes) -> Flags:
    return intersect(a, b) & ~overlap(a, b)


@rule(symmetric=True)
def overlap(a: Shapes, b: Shapes, *, overlap: Share = 0) -> Flags:
    shared = _shared_by_boxes(a.box, b.box)
    least = np.minimum(a.area, b.area) * overlap
    if isinstance(a, Zone) or isinstance(b, Zone):
        import shapely

        maybe = _enough(shared, least)
        zone, bodies = (a, b) if isinstance(a, Zone) else (b, a)
        polygon, boxes = zone.geometry(maybe), bodies.geometry(maybe)
        area = bodies.area[maybe] * (covered := shapely.covers(polygon, boxes))
        # Cutting shapes is the slow part, and only those on the border need it.
        cut = ~covered & shapely.intersects(polygon, boxes)
        area[cut] = shapely.area(shapely.intersection(polygon, boxes[cut]))
        shared[maybe] = area
    return _enough(shared, least)


@rule(symmetric=True)
def overlap_top(a: Bodies, b: Bodies, *, overlap: Share = 0.5) -> Flags:
    def tops(small: Bodies, large: Bodies) -> Flags:
        third = large.box.copy()
        third[:, 3] = third[:, 1] + (third[:, 3] - third[:, 1]) / 3
        return (small.area <= large.area) & _enough(_shared_by_boxes(small.box, third), small.area * overlap)

    holds = _boxes_meet(a, b)
    a, b = a[holds], b[holds]
    holds[holds] = tops(a, b) | tops(b, a)
    return holds


@rule()
def contains(a: Shapes, b: Shapes) -> Flags:
    return _refined("contains", a, b, _box_covers(a, b))


@rule()
def within(a: Shapes, b: Shapes) -> Flags:
    return contains(b, a)


@rule()
def covered_by(a: Shapes, b: Shapes) -> Flags:
    return _refined("covers", b, a, _box_covers(b, a))


def _refined(predicate: str, a: Shapes, b: Shapes, by_boxes: Flags) -> Flags:
    """Between boxes, arithmetic is the answer. With a zone it only picks the rows for Shapely."""
    if isinstance(a, Zone) or isinstance(b, Zone):
        import shapely

        by_boxes[by_boxes] = getattr(shapely, predicate)(a.geometry(by_boxes), b.geometry(by_boxes))
    return by_boxes


def _common_sides(a: Floats, b: Floats) -> tuple[Floats, Floats]:
    width, height = (np.minimum(a[:, i + 2], b[:, i + 2]) - np.maximum(a[:, i], b[:, i]) for i in (0, 1))
    return width, height


def _boxes_meet(a: Shapes, b: Shapes) -> Flags:
    width, height = _common_sides(a.box, b.box)
    return (width >= 0) & (height >= 0)


def _shared_by_boxes(a: Floats, b: Floats) -> Floats:
    width, height = _common_sides(a, b)
    return np.maximum(width, 0) * np.maximum(height, 0)


def _box_covers(a: Shapes, b: Shapes) -> Flags:
    return np.asarray(((a.box[:, :2] <= b.box[:, :2]) & (b.box[:, 2:] <= a.box[:, 2:])).all(axis=1))


def _enough(area: Floats, least: Floats) -> Flags:
    return (area > _SLACK) & (area >= least * (1 - _SLACK))
