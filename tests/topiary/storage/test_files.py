import errno
from pathlib import Path

import pytest

from topiary.storage.faults import Full
from topiary.storage.files import drafting, replacing, save


def test_a_save_that_fails_leaves_the_old_file_and_no_draft(tmp_path):
    path = tmp_path / "scores.csv"
    save(path, b"old")
    with pytest.raises(Full, match="disk is full"), replacing(path) as stream:
        stream.write(b"new")
        raise OSError(errno.ENOSPC, "No space left on device")
    assert [(file, file.read_bytes()) for file in tmp_path.iterdir()] == [(path, b"old")]


def test_a_save_keeps_a_link_and_the_files_mode(tmp_path):
    path, link = tmp_path / "game.json", tmp_path / "link.json"
    path.touch(0o600)
    link.symlink_to(path)
    save(link, b"new")
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (b"new", 0o600)


def test_work_goes_beside_a_file_that_excel_holds_open(tmp_path, monkeypatch):
    path, replace = tmp_path / "scores.csv", Path.replace
    save(path, b"old")

    def as_on_windows(self, target):
        if target == path:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(self, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    with drafting(path, or_beside=True) as draft:
        draft.stream.write(b"new")
    assert (draft.path.name, draft.path.read_bytes()) == ("scores-2.csv", b"new")
    with pytest.raises(PermissionError):
        save(path, b"newer")
    assert path.read_bytes() == b"old"
