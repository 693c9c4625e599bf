"""Whether the shapes of a scene make sense. Each check raises ValueError with the reason."""

from __future__ import annotations

from itertools import combinations

from .scene import Point

Points = tuple[Point, ...]

# A triangle's area, as a share of the box around all the points.
_FLAT = 1e-4
_CLEAR = 0.02  # too large to be turned over by careless measuring


def polygon(points: Points) -> Points:
    """Without repeated corners, such as a last one that closes it."""
    corners = tuple(a for a, b in zip(points, points[1:] + points[:1], strict=True) if a != b)
    if len(corners) < 3:
        raise ValueError("a zone needs three or more different points")
    if not any(_turn(*corners[:2], corner) for corner in corners[2:]):
        raise ValueError("the zone has no area: its points are in a straight line")
    if not _convex(corners):  # most zones are, and `check` then does without Shapely's slow import
        import shapely

        if not shapely.Polygon(corners).is_valid:
            raise ValueError("the zone's outline crosses itself; list its corners in order around it")
    return corners


def line(points: Points) -> Points:
    if len(points) != 2 or points[0] == points[1]:
        raise ValueError("a line needs exactly two different points")
    return points


def check_ground(pixels: Points, metres: Points) -> None:
    if len(pixels) != len(metres) or len(pixels) < 4:
        raise ValueError("`pixels` and `metres` must list the same four or more places")
    in_picture, on_ground = _triangles(pixels), _triangles(metres)
    least = {three: min(abs(in_picture[three]), abs(on_ground[three])) for three in in_picture}
    fours = combinations(range(len(pixels)), 4)
    if not any(all(least[three] > _FLAT for three in combinations(four, 3)) for four in fours):
        raise ValueError("the ground needs four places of which no three are in a straight line")
    # A view of a plane turns all triangles over, or none.
    if len({in_picture[three] * on_ground[three] > 0 for three in least if least[three] > _CLEAR}) > 1:
        raise ValueError("`pixels` and `metres` do not list the places in the same order")


def in_sight(points: Points, size: tuple[float, float]) -> bool:
    """False if the shape lies wholly to one side of the picture."""
    axes = zip(zip(*points, strict=True), size, strict=True)
    return all(max(along) >= 0 and min(along) <= extent for along, extent in axes)


def _turn(a: Point, b: Point, c: Point) -> float:
    """Twice the triangle's area, signed by the way round."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _convex(corners: Points) -> bool:
    """Every corner is strictly to the same side of every edge but its own."""
    rounds = (corners[first:] + corners[:first] for first in range(len(corners)))
    side = _turn(*corners[:3])
    return all(_turn(a, b, c) * side > 0 for a, b, *others in rounds for c in others)


def _triangles(points: Points) -> dict[tuple[int, ...], float]:
    width, height = (max(along) - min(along) for along in zip(*points, strict=True))
    box = 2 * width * height or 1
    return {three: _turn(*(points[i] for i in three)) / box for three in combinations(range(len(points)), 3)}
