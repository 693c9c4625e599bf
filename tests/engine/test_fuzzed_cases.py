"""What `make fuzz` has found."""

import pytest
from scenewatch.engine.errors import InputError
from scenewatch.engine.sources.mot import MotSource
from scenewatch.engine.vidwin.coding import Decoder, Undecodable


def test_a_picture_in_colours_that_cannot_be_converted():
    in_ycgco = bytes.fromhex(
        "01 000000016764000aacb45d2f00000308000000030054789135 0000000168ee04f2c0"
        "0000016588843f9f812cfbdfe0523c2139ef339f"
    )
    with pytest.raises(Undecodable, match="colours cannot be converted"):
        Decoder().decode(in_ycgco).picture((32, 16))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("box", ["1e308,0,1e308,1", "inf,0,-inf,1"])
def test_a_box_that_overflows_gets_only_its_message(box, tmp_path):
    (tmp_path / "a.txt").write_text(f"1,1,{box}")
    with pytest.raises(InputError, match="line 1: the box must be four finite numbers"):
        MotSource(tmp_path / "a.txt", fps=1)
