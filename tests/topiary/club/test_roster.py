from dataclasses import replace

import pytest

from tests.topiary.club.seasons import keep, play, wins
from topiary.club.records import Conflict
from topiary.club.roster import NameTaken
from topiary_scorer.notation import BadGame


@pytest.fixture
def roster(club):
    return club.roster


@pytest.fixture
def misspelt(history):
    keep(history, 1, "Ana", "Bo")
    return keep(history, 2, "Anna", "Bo")


def names_in(history, game):
    return list(history.get(game.id).play.names.values())


def test_a_name_is_one_player_in_any_case_or_width(history, roster):
    first = keep(history, 1, "ZOË")
    keep(history, 2, "\uff3aoe\u0308")
    keep(history, 3, "Zoë")
    assert wins(history) == {"ZOË": (3, 3)} and names_in(history, first) == ["ZOË"]
    roster.rename("zoë", "Zoë")
    assert names_in(history, first) == ["Zoë"]


def test_a_rename_reaches_every_game_and_frees_the_old_name(history, roster, misspelt):
    edited = history.save(misspelt.id, misspelt.revision, replace(misspelt.play, confirmed=True))
    roster.rename("Anna", " 安娜 ")
    with pytest.raises(Conflict):
        history.save(edited.id, edited.revision, misspelt.play)
    history.undo(edited.id, history.get(edited.id).revision)
    assert names_in(history, misspelt) == ["安娜", "Bo"]
    keep(history, 3, "Anna")
    assert wins(history) == {"Ana": (1, 1), "Anna": (1, 1), "安娜": (1, 1), "Bo": (2, 0)}


def test_a_rename_never_merges_by_itself(roster, misspelt):
    with pytest.raises(NameTaken) as refusal:
        roster.rename("Anna", "ana")
    assert refusal.value.holder.name == "Ana"
    with pytest.raises(BadGame):
        roster.rename("Anna", " ")


def test_a_name_that_was_typed_and_corrected_at_once_is_free(history, roster):
    game = keep(history, 1, "Anna")
    game = history.save(game.id, game.revision, play(1, "Ana"))
    assert [member.name for member in roster.members()] == ["Ana"]
    roster.rename("Ana", "Anna")
    history.undo(game.id, history.get(game.id).revision)
    assert wins(history) == {"Anna": (1, 1)}


def test_a_merge_is_undone_even_after_its_games_were_edited(history, roster, misspelt):
    roster.merge("Anna", "Ana")
    assert wins(history)["Ana"] == (2, 2) and names_in(history, misspelt) == ["Ana", "Bo"]
    game = history.get(misspelt.id)
    history.save(game.id, game.revision, replace(game.play, confirmed=True))
    later = keep(history, 3, "anna")
    assert names_in(history, later) == ["Ana"]
    (merged,) = roster.members()[0].merged
    roster.unmerge(merged.id)
    assert wins(history) == {"Anna": (2, 2), "Ana": (1, 1), "Bo": (2, 0)}


def test_merges_are_undone_in_any_order(history, roster, misspelt):
    keep(history, 3, "Hannah")
    roster.merge("Anna", "Ana")
    roster.merge("Ana", "Hannah")
    assert wins(history)["Hannah"] == (3, 3)
    assert roster.merge("Hannah", "Anna").name == "Hannah"
    roster.unmerge("Anna")
    assert wins(history) == {"Hannah": (2, 2), "Anna": (1, 1), "Bo": (2, 0)}


def test_taking_a_name_that_was_merged_in_turns_the_merge_round(history, roster, misspelt):
    roster.merge("Ana", "Anna")
    roster.rename("Anna", "Ana")
    assert wins(history) == {"Ana": (2, 2), "Bo": (2, 0)}
    roster.unmerge("Anna")
    assert names_in(history, misspelt) == ["Anna", "Bo"]


def test_two_who_sit_at_one_table_are_two(history, roster, misspelt):
    with pytest.raises(BadGame, match="against each other"):
        roster.merge("Anna", "Bo")
    roster.merge("Anna", "Ana")
    assert names_in(history, keep(history, 3, "Anna", "Ana")) == ["Anna", "Ana"]
