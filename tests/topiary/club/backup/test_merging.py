import shutil
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import pytest

from tests import lessons
from tests.topiary.club.seasons import (
    backed_up,
    dump,
    execute,
    games,
    keep,
    photographed,
    play,
    restored,
    wins,
)
from topiary.club.companion import Companion
from topiary.club.results import Result, Seat


def rename_winner(companion, game_id, name):
    game = companion.history.get(game_id)
    names = {**game.play.names, game.play.tally.winners[0]: name}
    return companion.history.save(game_id, game.revision, replace(game.play, names=names))


def winners(companion):
    return sorted(g.play.names[g.play.tally.winners[0]] for g in games(companion.history))


@pytest.fixture
def shared(club, other):
    """The id of a game that both computers have."""
    game = keep(club.history, 1, "Ana")
    restored(other, backed_up(club))
    return game.id


def test_restored_twice_among_other_games_each_is_there_once(club, history, other):
    shot, pictures = photographed(play(1, "Ana", "Bo"), b"the photo")
    seen = history.add(shot, "table.jpg", pictures, datetime(2024, 12, 31, 23, 59))
    edited = rename_winner(club, keep(history, 2, "Chen").id, "小明")
    logged = history.log(Result("treehouse", (Seat("red", "Ana", won=True),), {"house": "LMS"}))
    lessons.keep(club.boxes, "club", lessons.plain("whale 1, swan 2"))
    own = keep(other.history, 3, "ana", played=datetime(2026, 1, 1))
    backup = backed_up(club)

    first = restored(other, backup)
    once = dump(other.history.database.path), other.boxes.all()
    second = restored(other, backup)

    assert (first.added, first.boxes, second.added, second.known, second.boxes) == (3, 1, 0, 3, 0)
    assert (dump(other.history.database.path), other.boxes.all()) == once
    assert games(other.history) == [own, edited, seen]
    assert other.history.logged(logged.id) == logged
    assert other.history.picture(seen.id, shot.shot.whole) == b"the photo"
    assert other.boxes.get("club").tiles == club.boxes.get("club").tiles
    assert wins(other.history)["ana"] == (2, 2)
    assert "Chen" in other.history.undo(edited.id, edited.revision).play.names.values()


def test_an_old_backup_takes_back_no_change(club, history):
    game = keep(history, 1, "Ana", "Bo")
    backup = backed_up(club)
    rename_winner(club, game.id, "Chen")
    club.roster.rename("Bo", "Bob")
    before = games(history)
    assert restored(club, backup).known == 1 and games(history) == before


def test_a_game_changed_only_in_the_backup_is_brought_up_to_date(club, other, shared):
    for name in ("Bo", "Chen"):
        rename_winner(club, shared, name)
        assert restored(other, backed_up(club)).advanced == 1
    assert winners(other) == ["Chen"] and restored(club, backed_up(other)).known == 1
    other.history.undo(shared, other.history.get(shared).revision)
    assert winners(other) == ["Bo"]


def test_a_game_changed_on_both_sides_keeps_both_and_counts_once(club, other, shared):
    rename_winner(club, shared, "Bo")
    rename_winner(other, shared, "Chen")
    assert [restored(other, backed_up(club)).forked for _ in range(2)] == [1, 0]
    assert winners(other) == ["Bo", "Chen"] and wins(other.history) == {"Chen": (1, 1)}
    rename_winner(club, shared, "Dee")
    for _ in range(2):
        restored(other, backed_up(club))
        restored(club, backed_up(other))
    assert winners(other) == winners(club) == ["Chen", "Dee"]


def test_the_same_change_on_both_sides_is_one_version(club, other, shared):
    rename_winner(club, shared, "Misspelt")
    rename_winner(club, shared, "Bo")
    rename_winner(other, shared, "Bo")
    assert restored(other, backed_up(club)).known == 1


def test_two_copies_of_the_first_release_s_folder_agree(home, path, tmp_path):
    execute(path, (Path(__file__).parents[1] / "version-1-season.sql").read_text("utf-8"))
    copy = Companion.at(shutil.copytree(home, tmp_path / "copy"))
    club = Companion.at(home)
    rename_winner(club, games(club.history)[-1].id, "Dee")
    done = restored(copy, backed_up(club))
    assert (done.known, done.advanced, done.forked) == (6, 1, 0)
    assert wins(copy.history) == wins(club.history)


def test_a_deleted_game_comes_back_from_a_backup_but_is_in_none(club, history, other):
    game = keep(history, 1)
    backup = backed_up(club)
    history.delete(game.id)
    assert restored(other, backed_up(club)).added == 0
    assert restored(club, backup).added == 1 and games(history) == [game]


def test_one_table_entered_on_both_computers_counts_once(club, history, other):
    keep(history, 1, "Ana")
    keep(other.history, 1, "Ana")
    restored(other, backed_up(club))
    assert wins(other.history) == {"Ana": (1, 1)}


def test_duplicates_renames_and_merges_travel(club, history, other):
    keep(history, 1, "Anan")
    history.set_separate(keep(history, 1, "Anna").id, True)
    keep(history, 1, "Anna")
    club.roster.rename("Anan", "Ana")
    club.roster.merge("Anna", "Ana")
    restored(other, backed_up(club))
    assert games(other.history) == games(history) and wins(other.history) == {"Ana": (2, 2)}
    other.roster.unmerge("Anna")
    assert wins(other.history) == {"Ana": (1, 1), "Anna": (1, 1)}


def test_a_sound_copy_is_restored_beside_a_damaged_game(club, history, path):
    keep(history, 1, "Ana")
    backup = backed_up(club)
    execute(path, "UPDATE games SET play = 'what is left'")
    restored(club, backup)
    restored(club, backup)
    sound, damaged = games(history)
    history.delete(damaged.id)
    assert history.get(sound.id).counts and b"what is left" in path.read_bytes()


def test_damaged_boxes_here_cost_only_the_boxes(club, history, other):
    keep(history, 1)
    lessons.keep(club.boxes, "club", lessons.plain("whale 1"))
    other.boxes.path.write_bytes(b"not a database" * 99)
    done = restored(other, backed_up(club))
    assert done.added == 1 and "damaged" in str(done.problem)
    assert other.boxes.path.read_bytes() == b"not a database" * 99
