import subprocess
import sys
from dataclasses import replace
from datetime import datetime

import pytest

from tests.topiary.club.seasons import EVENING, execute, games, keep, photographed, play, wins
from topiary.club import versions
from topiary.club.history import History
from topiary.club.records import Conflict, DamagedGame, DamagedPicture, Missing
from topiary.club.scoresheets import Scoresheet, Seat
from topiary.plays.play import Play
from topiary_scorer.garden import Game

# The picture is larger than SQLite's cache, so the file itself has been written to by then.
DIES_WHILE_SAVING = """
import os, sys
from pathlib import Path
from topiary_scorer.garden import Game
from topiary.club import history as store, ledger

ledger.enter = lambda *_: os.kill(os.getpid(), 9)
history = store.History(Path(sys.argv[1]))
history.save(sys.argv[2], 1, store.Play(Game({})), {"large.jpg": bytes(8_000_000)})
"""


def test_a_kill_in_the_middle_of_a_save_loses_no_saved_game(path):
    saved = History(path).add(play(1), "table.jpg", {"whole.jpg": b"pixels"})
    killed = subprocess.run([sys.executable, "-c", DIES_WHILE_SAVING, path, saved.id])
    assert killed.returncode == -9 and path.stat().st_size > 1_000_000
    history = History(path)
    assert games(history) == [saved]
    assert history.picture(saved.id, "whole.jpg") == b"pixels"
    with pytest.raises(Missing):
        history.picture(saved.id, "large.jpg")


def test_only_untouched_empty_games_are_cleared_away(history, path):
    empty, kept = history.add(Play(Game({})), "empty"), keep(history, 1)
    execute(path, "UPDATE games SET created = datetime('now', '-2 days')")
    keep(history, 2)
    assert history.get(kept.id) == kept
    assert not history.has(empty.id)


def test_standings_follow_a_save_and_its_undo(history):
    game = keep(history, 1, "Ana", "Bo")
    swapped = history.save(game.id, game.revision, play(1, "Bo", "Ana"))
    assert wins(history) == {"Bo": (1, 1), "Ana": (1, 0)}
    with pytest.raises(Conflict):
        history.save(game.id, game.revision, play(1))
    history.undo(game.id, swapped.revision)
    assert wins(history) == {"Ana": (1, 1), "Bo": (1, 0)}


def test_only_final_results_count(history):
    named = play(1, "Ana")
    history.add(replace(named, game=replace(named.game, hands={})), "no hands")
    history.add(replace(play(2, "Ana"), sample=True), "sample")
    twice = play(3, "Ana")
    one, other, *_ = twice.game.garden
    garden = {**twice.game.garden, one: twice.game.garden[other]}
    history.add(replace(twice, game=replace(twice.game, garden=garden)), "impossible")
    assert len(games(history)) == 3 and wins(history) == {}


def test_undo_goes_back_a_limited_number_of_steps(history, monkeypatch):
    monkeypatch.setattr(versions, "UNDO_STEPS", 2)
    game = keep(history, 1, "A")
    for name in "BCDE":
        game = history.save(game.id, game.revision, play(1, name))
    for _ in range(3):
        game = history.undo(game.id, game.revision)
    assert list(game.play.names.values()) == ["C"] and not game.can_undo


def test_a_change_of_date_can_be_undone(history):
    game = history.set_played(keep(history, 1).id, datetime(2024, 1, 2, 19))
    assert game.played == datetime(2024, 1, 2, 19)
    assert history.undo(game.id, game.revision).played == EVENING


def test_the_latest_games_are_found_by_what_they_have(history):
    named = keep(history, 1, "Ana", played=datetime(2025, 1, 1))
    shot, pictures = photographed(play(2))
    seen = history.add(shot, "table.jpg", pictures, datetime(2025, 1, 2))
    last = keep(history, 3, played=datetime(2025, 1, 3))
    assert history.recent(2) == [last, seen]
    assert history.last_company() == named
    assert history.finished(5) == [seen]


def test_a_pyramid_game_has_standings_of_its_own(history):
    keep(history, 1, "Ana", "Bo")
    seats = (Seat("red", "Ana", 4), Seat("blue", "bo", 9, won=True))
    logged = history.log(Scoresheet("icetowers", seats, {"towers": []}))
    draw = (Seat("red", "Ana", won=True), Seat("blue", "bo", won=True))
    history.log(Scoresheet("treehouse", draw))
    assert history.logged(logged.id).scoresheet.table == {"towers": []}
    assert wins(history) == {"Ana": (1, 1), "Bo": (1, 0)}
    assert wins(history, kind="icetowers") == {"Bo": (1, 1), "Ana": (1, 0)}
    assert wins(history, kind="treehouse") == {"Ana": (1, 0), "Bo": (1, 0)}
    with pytest.raises(Missing):
        history.get(logged.id)


@pytest.mark.parametrize(
    "damage",
    ["play = '{\"game\":'", "play = CAST(X'FFFE' AS TEXT)", "play = X'00'", "played = 'once'"],
)
def test_a_damaged_record_costs_only_itself(history, path, damage):
    sound, broken = keep(history, 1, "Ana"), keep(history, 2, "Bo")
    execute(path, f"UPDATE games SET {damage} WHERE id = '{broken.id}'")
    found, rest = games(history)
    assert isinstance(found, DamagedGame) and found.id == broken.id and rest == sound
    assert history.recent(5) == [sound] and history.last_company() == sound
    with pytest.raises(DamagedGame):
        history.save(broken.id, broken.revision, play(2))


def test_a_picture_with_a_byte_changed_is_named_as_damaged(history, path):
    shot, pictures = photographed(play(1))
    game = history.add(shot, "table.jpg", pictures)
    execute(path, "UPDATE pictures SET content = 'pixeIs'")
    with pytest.raises(DamagedPicture):
        history.picture(game.id, shot.shot.whole)
    assert games(history) == [game]
