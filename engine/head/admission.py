"""Refuses a query that surely does not fit. In doubt it is let in, since the adapter can still make room."""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping

from ..scaling.capacity import Fleet
from ..scaling.placement import Stream, place
from .demand import Camera, Gauge


def refusal(
    queries: Collection[str],
    before: Mapping[str, Camera],
    after: Mapping[str, Camera],
    gauges: Mapping[str, Gauge],
    fleet: Fleet,
) -> str | None:
    """What is missing for the new `queries`, if anything. `fleet` is the workers at their best."""
    asked = [camera for camera in after.values() if not set(camera.queries).isdisjoint(queries)]
    if not (asked and fleet.offers):
        return None
    offered = {name for node in fleet.nodes() for name in node.services}
    if unknown := sorted({name for camera in asked for name in camera.services} - offered):
        return f"no worker has the service {', '.join(unknown)}; start one with the plug-in"
    if not fleet.is_timed:
        return None

    shares = [
        gauge.usual / gauge.frames
        for source, gauge in gauges.items()
        if gauge.usual is not None
        and gauge.frames
        and source in before
        and not before[source].feed.needs.exact
    ]

    def demand(camera: Camera | None) -> float:
        gauge = camera and gauges.get(camera.feed.source)
        if not (camera and gauge and gauge.feed == camera.feed.id):
            return 0
        earlier = before.get(camera.feed.source)
        looks = gauge.frames if camera.feed.needs.exact else gauge.usual if earlier else None
        if looks is None or (earlier and earlier.feed.needs.exact > camera.feed.needs.exact):
            looks = gauge.frames * min(shares, default=0)
        return looks * fleet.weights.get(camera.workload, 0)

    grown = {
        c.feed.source: more for c in asked if (more := demand(c) - demand(before.get(c.feed.source))) > 0
    }
    if not grown:
        return None
    # Cameras of a lower priority will give way.
    least = min(after[source].priority for source in grown)
    streams = [Stream(n, demand(c), c.services, c.priority) for n, c in after.items() if c.priority >= least]
    added = sum(grown.values())
    if not (missing := min(sum(place(streams, fleet.nodes()).missing.values()), added)):
        return None
    workers = math.ceil(missing / fleet.average)
    return (
        f"it needs {added:.1f} more looks a second of {fleet.unit}, and {added - missing:.1f} are idle "
        f"at its priority, so {missing:.1f} are missing; add {workers} worker{'s' * (workers > 1)} like "
        "these, or ask for a lower accuracy or a higher priority"
    )
