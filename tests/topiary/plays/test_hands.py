"""Claiming the hands that lie on the table."""

from dataclasses import replace

import pytest
from hypothesis import given

from tests.games import legal_games
from tests.topiary.plays.plays import FINISHED, claim, edited, hand, lying
from topiary.plays import offers
from topiary_scorer.garden import NUMBERS, Tile
from topiary_scorer.notation import BadGame
from topiary_scorer.scoring import score

FIRST, SECOND, THIRD = FINISHED.hands
LYING = lying(FINISHED)


def test_each_hand_takes_one_tap_and_the_last_takes_none():
    assert edited(LYING, claim(0, FIRST)).game.hands == {FIRST: FINISHED.hands[FIRST]}
    play = edited(LYING, claim(0, FIRST), claim(1, SECOND))
    assert play.game == FINISHED and play.result.final


def test_a_change_of_mind_swaps_two_hands():
    play = edited(LYING, claim(0, SECOND), claim(1, FIRST), claim(0, FIRST))
    assert play.game == FINISHED


def test_the_last_hand_is_not_forced_on_anybody_while_it_may_be_another_s():
    spare = replace(LYING, table_hands=(*LYING.table_hands, LYING.table_hands[0]))
    play = edited(spare, claim(0, FIRST), claim(1, SECOND))
    assert THIRD not in play.game.hands
    assert edited(play, claim(3, None)).game == FINISHED


def test_the_last_hand_does_not_overrule_one_that_its_player_gave():
    play = edited(LYING, hand(THIRD, ""), claim(0, FIRST), claim(1, SECOND))
    assert play.game.hands[THIRD] == ()


def test_a_hand_that_is_nobody_s_scores_for_nobody():
    play = edited(LYING, claim(0, FIRST), claim(1, SECOND), claim(2, None))
    assert THIRD not in play.game.hands and play.result.provisional


@pytest.mark.parametrize("edit", [claim(3, FIRST), claim(-1, FIRST), claim(0, "pink")])
def test_a_claim_needs_a_hand_and_a_player(edit):
    with pytest.raises(BadGame):
        edited(LYING, edit)


@given(legal_games)
def test_the_offered_tiles_are_exactly_the_unlaid_ones_that_would_score(table):
    colour = table.players[0]
    deck = {Tile(species, number) for species in table.species for number in NUMBERS}
    scoring = {
        tile
        for tile in deck - set(table.garden.values())
        if score(replace(table, hands={colour: (tile,)})).scores[colour].hand
    }
    assert offers.hand_offers(table)[colour] == scoring
