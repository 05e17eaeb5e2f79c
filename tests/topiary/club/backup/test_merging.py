import shutil
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import pytest

from tests import lessons
from tests.topiary.club.seasons import (
    backed_up,
    book,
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
from topiary.club.scoresheets import Scoresheet, Seat


def rename_winner(companion, game_id, name):
    game = companion.history.get(game_id)
    names = {**game.play.names, game.play.result.tally.winners[0]: name}
    return companion.history.save(game_id, game.revision, replace(game.play, names=names))


def winners(companion):
    return sorted(g.play.names[g.play.result.tally.winners[0]] for g in games(companion.history))


def pool(one, other):
    restored(one, backed_up(other))
    restored(other, backed_up(one))
    assert book(one) == book(other)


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
    logged = history.log(Scoresheet("treehouse", (Seat("red", "Ana", won=True),), {"house": "LMS"}))
    lessons.keep(club.boxes, "club", lessons.plain("whale 1, swan 2"))
    own = keep(other.history, 3, "ana", played=datetime(2026, 1, 1))
    backup = backed_up(club)

    first = restored(other, backup)
    once = dump(other.history.database.path), other.boxes.all()
    second = restored(other, backup)

    assert (first.counts, second.counts) == ({"added": 3}, {"known": 3})
    assert (len(first.boxes), second.boxes) == (1, [])
    assert (dump(other.history.database.path), other.boxes.all()) == once
    assert [game.id for game in games(other.history)] == [own.id, edited.id, seen.id]
    assert other.history.get(edited.id).play == edited.play
    assert other.history.logged(logged.id).scoresheet == logged.scoresheet
    assert other.history.picture(seen.id, shot.shot.whole) == b"the photo"
    assert other.boxes.get("club").tiles == club.boxes.get("club").tiles
    assert wins(other.history)["Ana"] == (2, 2)
    assert (
        "Chen"
        in other.history.undo(edited.id, other.history.get(edited.id).revision).play.names.values()
    )


def test_an_old_backup_takes_back_no_change(club, history):
    game = keep(history, 1, "Ana", "Bo")
    backup = backed_up(club)
    rename_winner(club, game.id, "Chen")
    club.roster.rename("Bo", "Bob")
    before = games(history)
    assert restored(club, backup).counts == {"known": 1} and games(history) == before


def test_a_game_changed_only_in_the_backup_is_brought_up_to_date(club, other, shared):
    for name in ("Bo", "Chen"):
        rename_winner(club, shared, name)
        assert restored(other, backed_up(club)).counts == {"changed": 1}
    assert winners(other) == ["Chen"] and restored(club, backed_up(other)).counts == {"known": 1}
    other.history.undo(shared, other.history.get(shared).revision)
    assert winners(other) == ["Bo"]


def test_a_date_changed_here_and_a_name_there_give_one_game_with_both(club, other, shared):
    club.history.set_played(shared, datetime(2025, 1, 2, 20))
    rename_winner(other, shared, "Chen")
    pool(club, other)
    assert [game.played.day for game in games(club.history)] == [2] and winners(club) == ["Chen"]


def test_of_two_changes_to_one_thing_the_later_stands_and_undo_reaches_the_other(
    club, other, shared
):
    rename_winner(club, shared, "Bo")
    rename_winner(other, shared, "Chen")
    for here, backup in (club, backed_up(other)), (other, backed_up(club)):
        assert [game.id for game in restored(here, backup).games["both changed"]] == [shared]
        assert restored(here, backup).counts == {"known": 1} and winners(here) == ["Chen"]
        here.history.undo(shared, here.history.get(shared).revision)
        assert winners(here) == ["Bo"]


def test_players_are_told_apart_by_identity_before_name(club, other, shared):
    other.roster.rename("Ana", "Ana K")
    keep(other.history, 2, "Ana", "Ana K")
    pool(club, other)
    assert wins(club.history) == {"Ana K": (2, 1), "Ana": (1, 1)}


def test_two_copies_of_the_first_release_s_folder_agree(home, path, tmp_path):
    execute(path, (Path(__file__).parents[1] / "version-1-season.sql").read_text("utf-8"))
    copy = Companion.at(shutil.copytree(home, tmp_path / "copy"))
    club = Companion.at(home)
    rename_winner(club, games(club.history)[-1].id, "Dee")
    done = restored(copy, backed_up(club))
    assert done.counts == {"known": 6, "changed": 1}
    assert wins(copy.history) == wins(club.history)


def test_a_deleted_game_stays_deleted_on_both_sides_and_can_be_brought_back(club, other, shared):
    old = backed_up(other)
    club.history.delete(shared)
    assert restored(club, old).counts == {"kept deleted": 1}
    assert [game.id for game in restored(other, backed_up(club)).games["removed"]] == [shared]
    assert games(club.history) == games(other.history) == []
    other.bin.bring_back(shared)
    pool(club, other)
    assert winners(club) == ["Ana"]


def test_a_game_that_was_erased_here_can_be_rescued_from_a_backup(club, other, shared):
    club.history.delete(shared)
    club.bin.erase(shared)
    restored(club, backed_up(other))
    assert games(club.history) == [] and [game.id for game in club.bin.games()] == [shared]
    club.bin.bring_back(shared)
    assert winners(club) == ["Ana"]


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
    assert book(other) == book(club) and wins(other.history) == {"Ana": (2, 2)}
    other.roster.unmerge("Anna")
    assert wins(other.history) == {"Ana": (1, 1), "Anna": (1, 1)}


@pytest.mark.parametrize(
    "damage", ["UPDATE games SET play = 'what is left'", "UPDATE pictures SET content = 'bits'"]
)
def test_a_damaged_record_or_picture_is_mended(club, history, path, damage):
    shot, pictures = photographed(play(1, "Ana"), b"the photo")
    game = history.add(shot, "table.jpg", pictures)
    backup = backed_up(club)
    execute(path, damage)
    assert restored(club, backup).counts == {"mended": 1}
    assert history.get(game.id).counts
    assert history.picture(game.id, shot.shot.whole) == b"the photo"


@pytest.mark.parametrize("ruin", [b"", b"not a database" * 99])
def test_a_ruined_history_is_set_aside_for_the_backup(club, other, shared, ruin):
    other.history.database.path.write_bytes(ruin)
    assert restored(other, backed_up(club)).set_aside.read_bytes() == ruin
    assert winners(other) == ["Ana"]


def test_damaged_boxes_here_cost_only_the_boxes(club, history, other):
    keep(history, 1)
    lessons.keep(club.boxes, "club", lessons.plain("whale 1"))
    other.boxes.path.write_bytes(b"not a database" * 99)
    done = restored(other, backed_up(club))
    assert done.counts == {"added": 1} and "damaged" in str(done.problem)
    assert other.boxes.path.read_bytes() == b"not a database" * 99
