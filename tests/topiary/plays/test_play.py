"""When a result is final."""

from dataclasses import replace

import pytest

from tests.topiary.plays.plays import (
    CONFIRM,
    FINISHED,
    TWO,
    answer,
    asked,
    asking,
    choose,
    edited,
    hand,
    question,
    tile,
    visitor,
)
from tests.webui.tables import LEVEL
from topiary.plays.play import Play

SEEN = question("B1", answer("a 3", "B1 hedge-b 3"))
HANDS = hand("red", ""), hand("blue", "")


def test_a_whole_and_possible_game_is_final():
    assert Play(FINISHED).result.final and edited(Play(TWO), *HANDS).result.final


def test_a_question_that_could_change_a_total_holds_the_result_back_until_it_is_answered():
    play = edited(asking(TWO, SEEN), *HANDS)
    assert play.result.provisional and not play.result.final
    assert edited(play, choose(0)).result.final


def test_confirming_passes_over_such_a_question_and_remembers_that():
    play = edited(asking(TWO, SEEN), CONFIRM)
    assert play.result.final and play.result.has("passed over")
    assert edited(play, choose(0)).result.reasons == ()


def test_a_correction_after_confirming_asks_again_what_was_passed_over():
    play = edited(asking(TWO, SEEN), CONFIRM, tile("B2", "hedge-a 5"), *HANDS)
    assert asked(play) == ["B1"] and not play.confirmed and not play.result.final


def test_a_question_that_can_change_no_total_holds_nothing_back():
    play = edited(asking(TWO, question("C5", answer("a 5", "C5 hedge-f 5"))), *HANDS)
    assert asked(play) == ["C5"] and play.result.final


def test_a_species_that_moves_no_total_matters_while_a_hand_is_not_wholly_known():
    doubt = question("B1", answer("another", "B1 hedge-f 2"))
    assert asking(TWO, doubt).result.weighty
    whole = hand("red", "other 1, other 2, other 3"), hand("blue", "other 4, other 5, other 5")
    assert not edited(asking(TWO, doubt), *whole).result.weighty


def test_two_questions_that_only_together_make_a_bonus_both_matter():
    doubts = [
        question("A1", answer("another", "A1 hedge-f 1")),
        question("B1", answer("another", "B1 hedge-f 2")),
    ]
    whole = hand("red", "other 1, other 2, other 3"), hand("blue", "other 4, other 5, other 5")
    assert len(edited(asking(TWO, *doubts), *whole).result.weighty) == 2


@pytest.mark.parametrize(
    "edits",
    [
        [hand("red", "hedge-c 1"), hand("blue", "hedge-c 1")],
        [tile("B2", "hedge-c 4")],
    ],
    ids=["one tile in two hands", "a tile laid twice"],
)
def test_an_impossible_game_stays_provisional_when_it_is_confirmed(edits):
    play = edited(Play(TWO), *edits, CONFIRM)
    assert play.confirmed and play.result.provisional and not play.result.final


def test_a_tie_is_not_final_until_somebody_says_who_started():
    play = edited(Play(LEVEL), CONFIRM)
    assert not play.result.provisional and not play.result.final
    assert edited(play, {"type": "order", "order": ["red", "green", "blue"]}).result.final


def test_a_half_tapped_hand_is_not_a_hand():
    begun = edited(Play(TWO), hand("blue", ""), hand("red", "hedge-b 1") | {"more": True})
    assert begun.result.status == "provisional" and not begun.counts
    assert edited(begun, hand("red", "hedge-b 1")).counts


def test_a_game_with_hidden_totals_is_out_of_the_standings_until_the_count():
    hidden = Play(FINISHED, hide_totals=True)
    assert hidden.hidden and not hidden.counts
    assert edited(hidden, CONFIRM).counts and not edited(hidden, CONFIRM).hidden


def test_confirming_says_which_visitor_is_missing():
    play = edited(Play(TWO), visitor(remove="red A2 E"), CONFIRM)
    assert [str(place) for reason in play.result.reasons for place in reason.at] == ["visitors red"]


def test_hiding_the_totals_changes_nothing_else():
    play = edited(Play(TWO), CONFIRM)
    assert edited(play, {"type": "hide totals", "on": True}) == replace(play, hide_totals=True)
