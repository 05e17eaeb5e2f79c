"""Hands and players keep up with a correction."""

from dataclasses import replace

import pytest

from tests.games import game
from tests.topiary.plays.plays import (
    CONFIRM,
    TWO,
    answer,
    asking,
    choose,
    edited,
    hand,
    held,
    question,
    tile,
    visitor,
)
from topiary.plays.play import Play

GIVEN = edited(Play(TWO), hand("red", "hedge-b 1"), hand("blue", "hedge-e 2"), CONFIRM)


@pytest.mark.parametrize(
    ("correction", "again"),
    [
        (tile("A1", "hedge-f 1"), set()),
        (tile("B1", "hedge-b 3"), {"red"}),
        (tile("C1", "hedge-f 4"), {"red", "blue"}),
        (visitor("red A2 E", "red E3 W"), {"red"}),
        ({"type": "species", "names": {"hedge-b": "swan"}}, set()),
    ],
)
def test_only_a_player_whose_offer_has_changed_is_asked_again(correction, again):
    play = edited(GIVEN, correction)
    assert play.unsure_hands == again and play.result.final == (not again)


def test_a_merge_that_doubles_a_held_tile_is_impossible_and_asks_nobody_again():
    play = edited(GIVEN, {"type": "species", "names": {"hedge-b": "hedge-e"}})
    assert not play.unsure_hands and play.result.has("impossible")


def test_a_hand_that_is_given_again_counts_again():
    play = edited(GIVEN, tile("B1", "hedge-b 3"))
    assert held(play, "red") == "hedge-b 1"
    assert edited(play, hand("red", "hedge-b 1, hedge-b 2")).result.final


def test_a_typed_score_is_asked_again_too():
    play = edited(GIVEN, {"type": "hand", "colour": "red", "score": 1}, tile("B1", "hedge-b 3"))
    assert play.unsure_hands == {"red"} and play.hand_scores == {"red": 1}


def test_a_hand_tile_goes_with_the_garden_tile_that_it_was_picked_by():
    assert held(edited(GIVEN, tile("B1", "hedge-c 2")), "red") == "hedge-c 1"


def test_a_tile_chosen_by_name_keeps_its_name():
    table = game("A1 whale 4", "red A1 E, blue A2 E", red="whale 2")
    assert held(edited(Play(table), tile("A1", "sphere 4")), "red") == "whale 2"


def test_recolouring_a_visitor_and_back_keeps_the_turn_order():
    play = Play(replace(TWO, turn_order=("blue", "red")))
    play = edited(play, visitor("red A2 E", "pink A2 E"), visitor("pink A2 E", "red A2 E"))
    assert play.turn_order == ("blue", "red")


def test_a_whole_hand_with_real_names_stands_by_itself():
    table = game("A1 whale 4", "red A1 E, blue A2 E", red="whale 1, swan 2, swan 5")
    play = edited(Play(table), tile("A1", "swan 4"))
    assert play.game.hands == table.hands and not play.unsure_hands
    assert play.result.tally.scores["red"].hand == 2


def test_a_whole_hand_is_asked_again_if_an_unknown_tile_may_be_of_a_new_species():
    play = edited(GIVEN, hand("red", "other 3, hedge-c 2, hedge-a 5"))
    assert edited(play, tile("B2", "hedge-f 4")).unsure_hands == {"red"}
    assert not edited(play, tile("B2", "hedge-f 2")).unsure_hands


def test_merging_two_species_earns_their_bonus_and_takes_hands_along():
    merged = edited(GIVEN, {"type": "species", "names": {"hedge-b": "hedge-c"}})
    assert merged.result.tally.scores["red"].bonus == 2 and held(merged, "red") == "hedge-c 1"
    assert not merged.confirmed


def test_an_answer_that_renames_a_colour_takes_its_hand_name_and_turn_along():
    old = ", ".join(f"red {v.spot}" for v in TWO.visitors if v.colour == "red")
    brown = question("visitors red", answer("brown", remove=old, add=old.replace("red", "brown")))
    play = replace(asking(replace(TWO, turn_order=("blue", "red")), brown), names={"red": "Ana"})
    play = edited(play, hand("red", "hedge-b 1"), choose(1))
    assert (held(play, "brown"), play.names) == ("hedge-b 1", {"brown": "Ana"})
    assert play.game.turn_order == ("blue", "brown") and not play.unsure_hands


def test_a_colour_that_leaves_takes_its_hand_and_its_turn():
    table = game("B1 whale 2", "red A1 E, blue B1 SE", "red, blue", blue="whale 1")
    left = edited(Play(table), visitor(remove="blue B1 SE")).game
    assert (left.hands, left.turn_order) == ({}, ("red",))


def test_a_colour_that_was_a_misreading_takes_its_question_with_it():
    stray = edited(Play(TWO), visitor("red A2 E", "pink A2 E")).game
    play = asking(stray, question("visitors pink"), question("visitors red"))
    assert not edited(play, visitor("pink A2 E", "red A2 E")).questions
