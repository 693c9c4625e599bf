"""A user's own detector or image classifier as a service."""

from __future__ import annotations

from collections.abc import Sequence

from .detections import Picture
from .detectors import load_detector, load_model
from .models import ModelError
from .observations import Floats
from .services import Service


def detector_service(name: str) -> Service:
    """Its labels join the built-in ones, and it takes over any that both have."""
    model = load_detector(name)
    return Service(
        name, labels=model.labels, attributes=model.attributes, detector=lambda: model, general=True
    )


def classifier_service(name: str, attribute: str, labels: Sequence[str]) -> Service:
    """Its answer for a crop becomes the `attribute` of objects with these labels, or of all without any."""

    def describe(picture: Picture, boxes: Floats) -> dict[str, list[str]]:
        corners = boxes.astype(int).tolist()
        crops = (picture[y1 : y2 + 1, x1 : x2 + 1] for x1, y1, x2, y2 in corners)
        return {attribute: [model.classify(crop) for crop in crops]}

    model = load_model(name)
    if model.finds_boxes:
        raise ModelError(f"{name} is a detector, so its task is `detect`")
    return Service(
        f"{name}:{attribute}",
        attributes=(attribute,),
        describer=lambda: describe,
        describes=tuple(labels) or None,
    )
