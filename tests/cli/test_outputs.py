"""An output replaces only an earlier output of its own kind, and nothing in the data folder."""

import zipfile

import pytest

from tests.lessons import keep, plain
from tests.tables import PHOTOS
from topiary.boxes.store import BoxStore

KINDS = ("csv", "report", "export")


@pytest.fixture
def write(run, game_file):
    keep(BoxStore.at_home(), "ours", plain("whale 1"))

    def write(kind, path):
        if kind == "export":
            return run("sets", "export", "ours", path, "--force").exit_code
        return run("score", game_file, f"--{kind}", path).exit_code

    return write


@pytest.mark.parametrize("kind", KINDS)
def test_an_output_replaces_its_own_kind_and_no_other(write, tmp_path, kind):
    folder = tmp_path / "files"
    assert [write(each, folder / each) for each in KINDS] == [0, 0, 0]
    with zipfile.ZipFile(folder / "club.zip", "w") as backup:
        backup.writestr("backup.json", "{}")
    (folder / "table.jpg").write_bytes((PHOTOS / "hand.jpg").read_bytes())
    (folder / "fees.csv").write_text("name,paid\nAna,100\n")
    before = {path: path.read_bytes() for path in folder.iterdir() if path.name != kind}
    assert all(write(kind, path) for path in before)
    assert {path: path.read_bytes() for path in before} == before
    assert write(kind, folder / kind) == 0


@pytest.mark.parametrize("kind", KINDS)
def test_nothing_in_the_data_folder_is_replaced_or_forestalled(write, home, tmp_path, kind):
    (tmp_path / "link").symlink_to(home)
    before = (home / "sets.sqlite3").read_bytes()
    for name in "sets.sqlite3", "history.sqlite3", "lan.key":
        assert write(kind, home / name) and write(kind, tmp_path / "link" / name)
    assert [path.read_bytes() for path in home.iterdir()] == [before]


def test_an_overlay_goes_beside_another_file_of_its_name(run, tmp_path):
    (tmp_path / "sample.overlay.jpg").write_text("notes")
    for _ in range(2):
        run("score", PHOTOS / "sample.jpg", "--overlay", tmp_path)
    assert (tmp_path / "sample.overlay.jpg").read_text() == "notes"
    assert len(list(tmp_path.glob("*.overlay.jpg"))) == 2
