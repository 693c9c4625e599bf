"""A file is replaced whole, or left as it was."""

import pytest
from scenewatch.engine.whole_files import PRIVATE, replacing


def test_a_write_that_fails_leaves_the_old_file_and_nothing_else(tmp_path):
    (path := tmp_path / "a").write_bytes(b"old")
    with pytest.raises(OSError, match="full"), replacing(path) as file:
        file.write(b"half")
        raise OSError("full")
    assert {each.name: each.read_bytes() for each in tmp_path.iterdir()} == {"a": b"old"}


def test_a_private_file_is_private_even_after_a_crash_left_a_draft(tmp_path):
    (draft := tmp_path / "draft").write_bytes(b"left behind")
    draft.chmod(0o644)
    with replacing(path := tmp_path / "a", PRIVATE, draft) as file:
        file.write(b"new")
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (b"new", PRIVATE)
