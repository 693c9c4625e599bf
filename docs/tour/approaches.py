from numpy.typing import ArrayLike
from scenewatch.matcher import Bodies, Distance, rule


@rule(has_distance=True)
def approaches(a: Bodies, b: Bodies, *, by: Distance = 10) -> ArrayLike:
    """a is nearer to where b is than it was a second ago."""
    return a.ago(1).distance_to(b) - a.distance_to(b) >= by
