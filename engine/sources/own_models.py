"""The picture models that a scene file names, as services."""

from __future__ import annotations

from collections.abc import Sequence

from ...extractors.custom import classifier_service, detector_service
from ...extractors.detectors import with_model
from ...extractors.services import Service
from ...grammar.errors import suggest
from ...grammar.vocabulary import GROUPS, fold
from ..errors import InputError
from ..scene import CustomModel


def with_own_models(
    services: Sequence[Service], models: Sequence[CustomModel], main: str | None
) -> list[Service]:
    """`main` is the model that takes the default detector's place, if any."""
    own = [detector_service(model.model) for model in models if model.task == "detect"]
    for model in models:
        if model.task == "classify" and model.property:
            known = {label for service in with_model([*services, *own], main) for label in service.labels}
            labels = [label for name in model.labels for label in _labels(name, known, model)]
            own.append(classifier_service(model.model, model.property, labels))
    return [*services, *own]


def _labels(name: str, known: set[str], model: CustomModel) -> list[str]:
    for group, members in GROUPS.items():
        if fold(group) == fold(name):
            return sorted(members)
    if fold(name) not in map(fold, known):
        raise InputError(f"{model.model}: unknown label {name!r}{suggest(name, [*known, *GROUPS])}")
    return [name]
