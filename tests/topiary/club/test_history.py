import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.games import game
from topiary.club.history import History, Missing, StorageFault
from topiary.plays.changes import answer
from topiary.plays.play import Play
from topiary_scorer.garden import Game

PLAY = Play(game("A1 whale 1", "red A1 E"), {"red": "Ana"})

# The picture is larger than SQLite's cache, so the file itself has been written to by then.
DIES_WHILE_SAVING = """
import os, sys
from pathlib import Path
from topiary_scorer.garden import Game
from topiary.club import history as store

store._put = lambda *_: os.kill(os.getpid(), 9)
history = store.History(Path(sys.argv[1]))
history.save(sys.argv[2], 1, store.Play(Game({})), {"large.jpg": bytes(8_000_000)})
"""


@pytest.fixture
def path(home):
    return home / "history.sqlite3"


def execute(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def test_a_kill_in_the_middle_of_a_save_loses_no_saved_game(path):
    saved = History(path).add(PLAY, "table.jpg", {"whole.jpg": b"pixels"})
    killed = subprocess.run([sys.executable, "-c", DIES_WHILE_SAVING, path, saved.id])
    assert killed.returncode == -9 and path.stat().st_size > 1_000_000
    history = History(path)
    assert history.records() == [saved]
    assert history.picture(saved.id, "whole.jpg") == b"pixels"
    with pytest.raises(Missing):
        history.picture(saved.id, "large.jpg")


def test_a_history_of_version_1_opens(path):
    execute(path, Path(__file__).with_name("version-1.sql").read_text("utf-8"))
    history = History(path)
    (record,) = history.records()
    play = record.play
    assert (play.names, play.hand_scores) == ({"red": "Ana"}, {"red": 3})
    assert play.tally.scores["red"].total == 1 + 3
    assert answer(play, 0, 1).tally.scores["red"].total == 2 + 3
    assert history.picture(record.id, play.shot.whole) == b"pixels"
    assert history.undo(record.id, record.revision).play.hand_scores == {}


def test_a_history_from_a_newer_release_is_left_alone(path):
    execute(path, "PRAGMA user_version = 2")
    with pytest.raises(StorageFault, match="newer Topiary"):
        History(path)


def test_only_untouched_empty_games_are_cleared_away(path):
    history = History(path)
    empty, kept = history.add(Play(Game({})), "empty"), history.add(PLAY, "kept")
    execute(path, "UPDATE games SET created = datetime('now', '-2 days')")
    history.add(PLAY, "today")
    assert history.get(kept.id) == kept
    with pytest.raises(Missing):
        history.get(empty.id)
