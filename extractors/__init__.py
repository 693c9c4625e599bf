"""Pictures and sound to observations: models, tracker and attributes."""

from .home import silence_telemetry

silence_telemetry()
