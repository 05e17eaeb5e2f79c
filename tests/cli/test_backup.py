"""`topiary backup` and `topiary restore`"""

import zipfile
from pathlib import Path

from tests.topiary.club.seasons import execute, games, keep
from topiary.club.companion import Companion

DATA_FOLDER = Path(__file__).parents[1] / "release" / "written" / "data-folder.zip"


def test_the_first_release_s_folder_moves_to_another_computer(run, home, tmp_path, monkeypatch):
    with zipfile.ZipFile(DATA_FOLDER) as folder:
        folder.extractall(home)
    backup = tmp_path / "備份.zip"
    assert run("backup", backup).exit_code == 0
    here, there = Companion.at(home), Companion.at(tmp_path / "there")
    own = keep(there.history, 1)
    monkeypatch.setenv("TOPIARY_HOME", str(tmp_path / "there"))
    first, second = run("restore", backup), run("restore", backup)
    assert (first.exit_code, second.exit_code) == (0, 0)
    assert "added" in first.stdout and "added" not in second.stdout
    moved = [game for game in games(there.history) if game != own]
    assert [(g.id, g.play, g.played) for g in moved] == [
        (g.id, g.play, g.played) for g in games(here.history)
    ]
    photos = [(game.id, game.play.shot.whole) for game in moved if game.play.shot]
    assert photos and all(there.history.picture(*p) == here.history.picture(*p) for p in photos)
    boxes = [[(box.name, box.tiles) for box in side.boxes.all()] for side in (here, there)]
    assert boxes[0] and boxes[0] == boxes[1]


def test_a_refused_file_leaves_the_data_folder_untouched(run, home, game_file, tmp_path):
    for file in (game_file, tmp_path / "missing.zip", tmp_path):
        refused = run("restore", file)
        assert refused.exit_code == 1 and "Error" in refused.stderr
    assert not list(home.iterdir())


def test_a_backup_that_lacks_something_says_so(run, home, tmp_path):
    game = keep(Companion.at(home).history, 1)
    execute(home / "history.sqlite3", "UPDATE games SET play = ''")
    taken = run("backup", tmp_path / "backup.zip")
    assert taken.exit_code == 1 and game.id in taken.stderr and (tmp_path / "backup.zip").exists()


def test_a_backup_is_not_written_over_the_history_or_through_a_file(run, home, game_file):
    game = keep(history := Companion.at(home).history, 1)
    assert run("backup", home / "history.sqlite3").exit_code == 2 and games(history) == [game]
    refused = run("backup", game_file / "backup.zip")
    assert refused.exit_code == 1 and "backup.zip" in refused.stderr


def test_a_backup_replaces_no_other_kind_of_file(run, tmp_path):
    (photo := tmp_path / "table.jpg").write_bytes(b"the only photo")
    assert run("backup", photo).exit_code == 2 and photo.read_bytes() == b"the only photo"


def test_a_backup_replaces_only_one_whose_games_it_has(run, home, tmp_path):
    history, backup = Companion.at(home).history, tmp_path / "club.zip"
    for seed in 1, 2:
        last = keep(history, seed)
        assert run("backup", backup).exit_code == 0
    season = backup.read_bytes()
    assert list(tmp_path.glob("*.zip")) == [backup]
    history.delete(last.id)
    assert "club-2.zip" in run("backup", backup).stdout and backup.read_bytes() == season
