"""Pictures and sound to observations: models, tracker and attributes."""
