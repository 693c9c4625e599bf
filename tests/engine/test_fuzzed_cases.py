"""What `make fuzz` has found."""

import pytest
from scenewatch.engine.vidwin.coding import Decoder, Undecodable


def test_a_picture_in_colours_that_cannot_be_converted():
    in_ycgco = bytes.fromhex(
        "01 000000016764000aacb45d2f00000308000000030054789135 0000000168ee04f2c0"
        "0000016588843f9f812cfbdfe0523c2139ef339f"
    )
    with pytest.raises(Undecodable, match="colours cannot be converted"):
        Decoder().decode(in_ycgco).picture((32, 16))
