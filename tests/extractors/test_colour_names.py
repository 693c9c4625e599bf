import numpy as np
import pytest
from scenewatch.extractors.colour import colour

PAINTS = {  # BGR
    "black": (25, 22, 20),
    "white": (235, 232, 228),
    "grey": (130, 128, 125),
    "red": (35, 30, 170),
    "orange": (20, 120, 240),
    "yellow": (40, 210, 230),
    "green": (60, 130, 40),
    "blue": (170, 80, 30),
    "purple": (150, 40, 110),
    "pink": (190, 160, 245),
    "brown": (35, 65, 110),
}
GRASS, SKY = (70, 180, 110), (240, 170, 110)


@pytest.mark.parametrize("ground", [GRASS, SKY])
@pytest.mark.parametrize("name", PAINTS)
def test_paint_wins_over_windows_and_a_background_that_fills_half_the_box(name, ground):
    picture = np.full((200, 300, 3), ground, np.uint8)
    picture[75:135, 95:205] = PAINTS[name]
    picture[78:95, 110:190] = (40, 40, 40)
    assert colour(picture, np.array([75.0, 55, 225, 145])) == name


def test_a_persons_colour_is_the_top():
    picture = np.full((200, 100, 3), GRASS, np.uint8)
    picture[25:85, 38:62], picture[85:190, 38:62] = PAINTS["red"], PAINTS["blue"]
    assert colour(picture, np.array([25.0, 0, 75, 200])) == "red"
