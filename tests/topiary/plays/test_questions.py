"""Answers change only what they show, and never what a person has set."""

from dataclasses import replace

from tests.topiary.plays.plays import (
    TWO,
    answer,
    asked,
    asking,
    choose,
    edited,
    question,
    tile,
    visitor,
)
from topiary.plays.effects import choices
from topiary_scorer.garden import Tile
from topiary_scorer.notation import parse_cell, parse_spot
from topiary_scorer.words import Colour, say

A1, B1 = parse_cell("A1"), parse_cell("B1")
SWAP = question(
    "A1", answer("like B1", "A1 hedge-b 1, B1 hedge-a 2"), answer("a 3", "A1 hedge-a 3")
)
ABOUT_B1 = question("B1", answer("a 3", "B1 hedge-b 3"))
FLIP = question("D1 SE", answer("the other way", remove="blue D1 SE", add="blue C1 SW"))


def labels(play, index=0):
    return [str(choice.said) for choice in choices(play.questions[index], play.game)]


def test_correcting_a_place_settles_its_question_and_no_other():
    play = asking(TWO, ABOUT_B1, FLIP)
    assert asked(edited(play, tile("B1", None))) == ["D1 SE"]
    assert asked(edited(play, tile("A1", None))) == ["B1", "D1 SE"]
    assert asked(edited(play, visitor("blue D1 SE", "blue C1 SW"))) == ["B1"]


def test_the_first_answer_leaves_the_table_as_it_is():
    answered = edited(asking(TWO, ABOUT_B1, FLIP), choose(0, doubt=1))
    assert answered.game == TWO and asked(answered) == ["B1"] and not answered.corrected


def test_an_answer_says_what_else_it_changes():
    assert labels(asking(TWO, SWAP)) == ["as read", "like B1; B1 becomes hedge-a 2", "a 3"]
    assert labels(asking(TWO, FLIP)) == ["as read", "the other way"]
    crowd = answer("nobody", remove="blue D1 SE, red A2 E", add="blue A2 E, red B1 S")
    assert labels(asking(TWO, question("D1 SE", crowd)))[1] == (
        "nobody; the visitor at A2 E becomes blue; red has a visitor at B1 S"
    )


def test_an_answer_does_not_repeat_what_its_own_words_say():
    there = say("{colour} at {spot}", colour=Colour("blue"), spot=parse_spot("B1 S"))
    moved = answer(there, remove="blue D1 SE", add="blue B1 S")
    assert labels(asking(TWO, question("D1 SE", moved)))[1] == "blue at B1 S"
    like = say("{tile} (like {cell})", tile=Tile("hedge-b", 2), cell=B1)
    swapped = answer(like, "A1 hedge-b 2, B1 hedge-b 1")
    assert labels(asking(TWO, question("A1", swapped)))[1].endswith("; B1 becomes hedge-b 1")


def test_no_answer_overrules_a_tile_that_was_answered_as_read():
    play = edited(asking(TWO, ABOUT_B1, SWAP), choose(0))
    assert labels(play) == ["as read", "a 3"]


def test_no_answer_overrules_a_correction_even_if_the_reader_offers_it_again():
    play = edited(asking(TWO), tile("B1", "hedge-b 5"), visitor("blue D1 SE", "red D1 SE"))
    recolour = question("A2 E", answer("blue", remove="red A2 E, red D1 SE", add="blue A2 E"))
    play = replace(play, asked=(SWAP, ABOUT_B1, recolour))
    assert asked(play) == ["A1"] and labels(play) == ["as read", "a 3"]


def test_an_answer_stays_when_a_correction_agrees_with_it():
    play = edited(asking(TWO, SWAP), tile("B1", "hedge-a 2"))
    assert labels(play) == ["as read", "like B1", "a 3"]


def test_no_answer_is_offered_that_makes_an_impossible_game():
    twice = question("B1", answer("as C1", "B1 hedge-c 4"), answer("a 3", "B1 hedge-b 3"))
    assert labels(asking(TWO, twice)) == ["as read", "a 3"]


def test_no_two_answers_read_alike():
    twins = [answer("a new one", f"A1 hedge-{letter} 1") for letter in "ffg"]
    assert labels(asking(TWO, question("A1", *twins))) == [
        "as read",
        "a new one",
        "a new one; A1 becomes hedge-g 1",
    ]


def test_a_visitor_that_was_turned_by_an_answer_is_not_asked_about_again():
    play = edited(asking(TWO, FLIP), choose(1))
    back = question("C1 SW", answer("the other way", remove="blue C1 SW", add="blue D1 SE"))
    assert asked(replace(play, asked=(back,))) == []


def test_open_answers_follow_a_renamed_species_and_a_changed_colour():
    play = edited(
        asking(TWO, ABOUT_B1, FLIP),
        {"type": "species", "names": {"hedge-b": "swan"}},
        {"type": "names", "names": {}, "colours": {"blue": "cyan"}},
        choose(1),
        choose(1),
    )
    assert play.game.garden[B1] == Tile("swan", 3)
    assert play.game.players == ("red", "cyan") and str(play.game.visitors[-1].spot) == "C1 SW"
