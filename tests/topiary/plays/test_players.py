"""Names, colours, seats and the turn order."""

from dataclasses import replace

import pytest

from tests.topiary.plays.plays import CONFIRM, TWO, edited, hand, held
from tests.webui.tables import LEVEL
from topiary.plays.play import Play
from topiary.plays.players import with_company
from topiary_scorer.notation import BadGame


def names(colours=None, **names):
    return {"type": "names", "names": names, "colours": colours or {}}


def test_naming_one_player_leaves_the_others_and_makes_up_no_seating():
    play = edited(Play(LEVEL), names(red="Ana"), names(blue="Bo"))
    assert play.names == {"red": "Ana", "blue": "Bo"} and play.seating == ()
    assert edited(play, names(red="")).names == {"blue": "Bo"}


def test_two_players_cannot_have_one_name():
    with pytest.raises(BadGame, match="add an initial"):
        edited(Play(LEVEL), names(red="O'Dea"), names(blue="o’dea"))


def test_two_colours_change_places_with_their_hands_and_names():
    play = edited(Play(TWO), hand("red", "hedge-b 1"), names(red="Ana"), CONFIRM)
    swapped = edited(play, names({"red": "blue", "blue": "red"}))
    assert (held(swapped, "blue"), swapped.names) == ("hedge-b 1", {"blue": "Ana"})
    assert swapped.result.final and swapped.confirmed


def test_a_merged_player_keeps_their_own_hand_and_is_asked_again():
    play = edited(Play(TWO), hand("red", "hedge-b 1"), hand("blue", "hedge-e 2"), CONFIRM)
    merged = edited(play, names({"blue": "red"}))
    assert held(merged, "red") == "hedge-b 1" and merged.unsure_hands == {"red"}


def test_players_who_swap_colours_keep_their_seats():
    last = Play(LEVEL, {"red": "Ana", "blue": "Bo", "green": "Cy"}, ("red", "blue", "green"))
    play = with_company(Play(LEVEL), last)
    play = edited(play, {"type": "match", "names": {"red": "Bo", "blue": "Ana", "green": "Cy"}})
    assert [play.names[colour] for colour in play.seating] == [
        "Ana",
        "Bo",
        "Cy",
    ] and play.seating == ("blue", "red", "green")


def test_a_game_with_names_of_its_own_keeps_them():
    own = Play(LEVEL, {"red": "Dee"})
    assert with_company(own, replace(own, names={"red": "Ana"})) == own
