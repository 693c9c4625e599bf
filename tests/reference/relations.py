"""Every relation, tested for every pair in every frame, and then joined into runs."""

import math
from itertools import groupby, permutations

import shapely

from .things import Moment, Span, Thing, centre, diagonal, fold, foot

ALIASES = {"left": "leftof", "right": "rightof", "ontopof": "above", "near": "closeto"}
SYMMETRIC = {"disjoint", "touch", "intersect", "overlap", "overlaptop", "closeto", "sameframe"}
PARAMETERS = {
    "closeto": "distance",
    "overlap": "overlap",
    "overlaptop": "overlap",
    "sitting": "overlap",
    "highvolumetraffic": "count",
}
ROAD_VEHICLES = {"bicycle", "car", "motorcycle", "bus", "truck", "van"}
SEATS = {"chair", "couch", "bench"}
BETWEEN_BOXES = {
    "leftof": lambda a, b: centre(a)[0] < centre(b)[0],
    "rightof": lambda a, b: centre(a)[0] > centre(b)[0],
    "above": lambda a, b: centre(a)[1] < centre(b)[1],
    "below": lambda a, b: centre(a)[1] > centre(b)[1],
    "front": lambda a, b: a[3] > b[3],
    "back": lambda a, b: a[3] < b[3],
}
BETWEEN_SHAPES = {
    "disjoint": shapely.disjoint,
    "touch": shapely.touches,
    "intersect": shapely.intersects,
    "contains": shapely.contains,
    "within": shapely.within,
    "coveredby": shapely.covered_by,
}


def canonical(name):
    return ALIASES.get(fold(name), fold(name))


def edges(recording, name, parameter, settings):
    """All runs of one relation in one source."""
    objects = [node for node in recording.nodes if node.kind == "object"]
    if name == "crosses":
        lines = [node for node in recording.nodes if node.kind == "line"]
        return [edge for node in objects for line in lines for edge in _crossings(node, line, settings)]
    found = []
    for a, b in _pairs(recording, name, objects):
        if name == "sameframe":
            start, end = max(a.start, b.start), min(a.end, b.end)
            moments = [moment for moment in a.moments if start <= moment.frame.start < end]
            found += (
                [Thing("relation", a.source, start, end, {}, moments, ends=(a, b))] if start < end else []
            )
            continue
        frames = [frame for frame in recording.frames if frame.overlaps(a) and frame.overlaps(b)]
        holding = [_holds(recording, name, parameter, a, b, frame) for frame in frames]
        for run in _debounced(frames, holding, settings):
            moments = [_moment(recording, name, a, b, frame) for frame in frames if frame.overlaps(run)]
            found.append(Thing("relation", a.source, run.start, run.end, {}, moments, ends=(a, b)))
    return found


def _pairs(recording, name, objects):
    zones = [node for node in recording.nodes if node.kind == "zone"]
    if name == "highvolumetraffic":
        return [(node, node) for node in objects]
    if name == "inside":
        return [(node, zone) for node in objects for zone in zones]
    if name == "sameframe":
        nodes = [node for node in recording.nodes if node.kind in ("object", "sound", "reading")]
    else:
        nodes = objects + zones if name in BETWEEN_SHAPES or name == "overlap" else objects
    pairs = [(a, b) for a, b in permutations(nodes, 2) if not (a.is_place and b.is_place)]

    def rank(node):
        return node.is_place, node.start, node.kind, node.fixed.get("id", 0), nodes.index(node)

    return [(a, b) for a, b in pairs if name not in SYMMETRIC or rank(a) < rank(b)]


def _at(node, frame):
    return next((moment.values for moment in node.moments if moment.frame == frame), {})


def _shape(node, frame):
    return node.shape if node.is_place else shapely.box(*_at(node, frame)["box"])


def _share(a, b):
    return a.intersection(b).area / min(a.area, b.area)


def _distance(recording, a, b):
    if recording.to_ground:
        return math.dist(recording.to_ground(foot(a)), recording.to_ground(foot(b)))
    return math.dist(centre(a), centre(b))


def _holds(recording, name, parameter, a, b, frame):
    box, other = _at(a, frame).get("box"), _at(b, frame).get("box")
    if name in BETWEEN_BOXES:
        return BETWEEN_BOXES[name](box, other)
    if name == "inside":
        return b.shape.covers(shapely.Point(foot(box)))
    if name == "closeto":
        if parameter is None:
            return math.dist(centre(box), centre(other)) <= max(diagonal(box), diagonal(other))
        return _distance(recording, box, other) <= parameter
    if name == "highvolumetraffic":
        vehicles = [
            node
            for node in recording.nodes
            if node.kind == "object" and _at(node, frame).get("label") in ROAD_VEHICLES
        ]
        return a in vehicles and len(vehicles) > (5 if parameter is None else parameter)
    first, second = _shape(a, frame), _shape(b, frame)
    if name in BETWEEN_SHAPES:
        return bool(BETWEEN_SHAPES[name](first, second))
    if name == "overlap":
        return _share(first, second) > 0 and _share(first, second) >= (parameter or 0)
    least = 0.5 if parameter is None else parameter
    if name == "sitting":
        return (
            _at(a, frame)["label"] == "person"
            and _at(b, frame)["label"] in SEATS
            and _share(first, second) >= least
        )
    assert name == "overlaptop", name
    return any(
        small.intersection(_top_third(large)).area / small.area >= least - 1e-9  # thirds are not exact
        for small, large in ((first, second), (second, first))
        if small.area <= large.area
    )


def _top_third(shape):
    x1, y1, x2, y2 = shape.bounds
    return shapely.box(x1, y1, x2, y1 + (y2 - y1) / 3)


def _moment(recording, name, a, b, frame):
    values = {"speed": _at(a, frame).get("speed")}
    if name == "closeto":
        values["distance"] = _distance(recording, _at(a, frame)["box"], _at(b, frame)["box"])
    return Moment(frame, values)


def _runs(frames, states):
    """Each unbroken stretch of one state, with its frames."""
    pairs = groupby(zip(frames, states, strict=True), lambda pair: pair[1])
    return [(state, [frame for frame, _ in run]) for state, run in pairs]


def _lasts(run):
    return run[-1].end - run[0].start


def _debounced(frames, holding, settings):
    runs, filled = _runs(frames, holding), []
    for index, (holds, run) in enumerate(runs):
        # A relation that lingers for all of a gap is unbroken.
        short = _lasts(run) <= settings.debounce if settings.causal else _lasts(run) < settings.debounce
        filled += [holds or (0 < index < len(runs) - 1 and short)] * len(run)
    spans = [Span(run[0].start, run[-1].end) for holds, run in _runs(frames, filled) if holds]
    if settings.causal:
        return [Span(span.start, min(span.end + settings.debounce, frames[-1].end)) for span in spans]
    return [span for span in spans if span.end - span.start >= settings.debounce]


def _crossings(node, line, settings):
    (ax, ay), (bx, by) = line.shape.coords
    frames = [moment.frame for moment in node.moments]
    feet = [foot(moment.values["box"]) for moment in node.moments]
    # Positive on the right, in the picture, of a line drawn from top to bottom.
    offsets = [(by - ay) * (x - ax) - (bx - ax) * (y - ay) for x, y in feet]
    sides = ["in" if offset > 0 else "out" if offset < 0 else None for offset in offsets]
    settled = None
    for side, stay in _runs(frames, sides):
        at_an_end = stay[0] == frames[0] or stay[-1] == frames[-1]
        if side is None or not (at_an_end or _lasts(stay) >= settings.debounce):
            continue
        index = frames.index(stay[0])
        if settled not in (None, side) and shapely.LineString(feet[index - 1 : index + 1]).intersects(
            line.shape
        ):
            wait = settings.debounce if settings.causal else 0
            frame = next((frame for frame in stay if frame.end - stay[0].start >= wait), stay[-1])
            moments = [Moment(frame, {"speed": _at(node, frame)["speed"]})]
            yield Thing(
                "relation",
                node.source,
                frame.start,
                frame.end,
                {"direction": side},
                moments,
                ends=(node, line),
            )
        settled = side
