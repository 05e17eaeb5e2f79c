import pytest

from topiary.storage.files import replacing, save


def test_a_save_that_fails_leaves_the_old_file_and_no_draft(tmp_path):
    path = tmp_path / "scores.csv"
    save(path, b"old")
    with pytest.raises(OSError, match="full"), replacing(path) as stream:
        stream.write(b"new")
        raise OSError("the disk is full")
    assert [(file, file.read_bytes()) for file in tmp_path.iterdir()] == [(path, b"old")]


def test_a_save_keeps_a_link_and_the_files_mode(tmp_path):
    path, link = tmp_path / "game.json", tmp_path / "link.json"
    path.touch(0o600)
    link.symlink_to(path)
    save(link, b"new")
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (b"new", 0o600)
