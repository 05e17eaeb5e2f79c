"""Histories that the first release wrote."""

import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from tests.topiary.club.seasons import dump, execute, games, wins
from topiary.club import ledger
from topiary.club.companion import Companion
from topiary.club.history import History
from topiary.club.records import DamagedGame
from topiary.plays.changes import answer
from topiary.storage.faults import TooNew

HERE = Path(__file__).parent
DATA_FOLDER = HERE.parents[1] / "release" / "written" / "data-folder.zip"
FIRST_COLUMNS = {
    "games": "id, created, played, source, revision, listed, play, lesson",
    "earlier": "game, revision, play",
    "pictures": "*",
}


@pytest.fixture
def season(path):
    execute(path, (HERE / "version-1-season.sql").read_text("utf-8"))


def contents(path):
    with closing(sqlite3.connect(path)) as db:
        return {
            table: sorted(db.execute(f"SELECT {columns} FROM {table}"))
            for table, columns in FIRST_COLUMNS.items()
        }


def test_a_data_folder_migrates_whole_and_a_copy_is_kept(home, path):
    with zipfile.ZipFile(DATA_FOLDER) as folder:
        folder.extractall(home)
    before, held = dump(path), contents(path)
    assert all(held.values())
    History(path).recent(1)
    History(path).recent(1)
    assert contents(path) == held
    (copy,) = home.glob("history-*")
    assert dump(copy) == before


def test_a_migration_that_fails_changes_nothing(season, path, monkeypatch):
    before = dump(path)
    monkeypatch.setattr(ledger, "enter", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        History(path).recent(1)
    assert dump(path) == before


def test_a_question_and_an_undo_step_of_version_1_still_work(path):
    execute(path, (HERE / "version-1.sql").read_text("utf-8"))
    history = History(path)
    (record,) = games(history)
    play = record.play
    assert (play.names, play.hand_scores) == ({"red": "Ana"}, {"red": 3})
    assert play.result.tally.scores["red"].total == 1 + 3
    assert answer(play, 0, 1).result.tally.scores["red"].total == 2 + 3
    assert history.picture(record.id, play.shot.whole) == b"pixels"
    assert history.undo(record.id, record.revision).play.hand_scores == {}


def test_finished_games_keep_their_place_unless_impossible_or_undecided(season, history):
    counted = {game.source for game in games(history) if game.counts}
    assert counted == {"first.json", "again.json", "misspelt.json", "nameless.json"}
    assert wins(history)["小明"][0] == 3


def test_an_old_duplicate_is_pointed_out_and_one_word_makes_it_count_once(season, history):
    by_source = {game.source: game for game in games(history)}
    again = by_source["again.json"]
    assert (again.duplicate_of, again.separate) == (by_source["first.json"].id, True)
    history.set_separate(again.id, False)
    assert wins(history)["Ana"][0] == 1


def test_undo_in_an_old_game_brings_back_no_corrected_name(season, home):
    club = Companion.at(home)
    club.roster.rename("Anna", "Hannah")
    (game,) = games(club.history, player=club.roster.find("Hannah").id)
    assert "Hannah" in club.history.undo(game.id, game.revision).play.names.values()


def test_a_damaged_record_is_carried_over_as_it_is(season, path):
    execute(path, "UPDATE games SET play = substr(play, 1, 99) WHERE source = 'nameless.json'")
    held = contents(path)
    found = games(History(path))
    assert len(found) == 7 and sum(isinstance(game, DamagedGame) for game in found) == 1
    assert contents(path) == held


def test_a_history_from_a_newer_release_is_left_alone(path):
    execute(path, "PRAGMA user_version = 99")
    with pytest.raises(TooNew):
        History(path).recent(1)
