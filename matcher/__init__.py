"""Observations to a graph, queries to Cypher, and the store. These names are what a plug-in's rule needs."""

from .bodies import Bodies, Shapes, Zone
from .rules import Distance, Duration, Share, Speed, ZoneName, rule

__all__ = ["Bodies", "Distance", "Duration", "Shapes", "Share", "Speed", "Zone", "ZoneName", "rule"]
