import re

import pytest

from topiary_scorer.first_release import recognised
from topiary_scorer.words import renamed, speaking

STORED = [
    "Is C3 a 2 or a 3?",
    "Is C3 whale 2 or face down?",
    "Is B1 a 4 like E5 or a 4 like no other tile?",
    "The tile at A4 can't be made out. What is it?",
    "Does red hold whale 2, a 1 like C3 and a 5 like no other tile?",
    "whale 2, a 1 like C3 and swan 5",
    "whale 2",
    "face down",
    "no visitor",
    "brown",
    "red, facing SE into B1",
    "Is the visitor at B1 SE red or brown?",
    "Does this blue visitor face SE into B1, or SW into A1?",
    "Has green a visitor at E2 W?",
    "Are the visitors that were read as brown really brown, or red?",
    "6 red visitors were read, not 5. Which is wrong?",
    "Only 4 of 5 red visitors were found. Is one missing?",
    "B1 SE reads differently from frame to frame.",
    "As read, swan 3 is at A1 and at B2, but the box has only one. Is B2 right?",
    "As read, 2 visitors (red and blue) are on A1 E, which holds one. Is A1 E right?",
    "The photo cuts off the top and left of the table, where visitors may stand. "
    "Move back until a tile's width of table shows all round the garden.",
    "No 5×5 garden found. The photo is dark. Add light and take it again. "
    "If it is there, give its four corners.",
]


@pytest.mark.parametrize("text", STORED)
def test_it_reads_as_before_in_english_and_has_no_english_in_chinese(text):
    said = recognised(text)
    assert str(said) == text
    with speaking("zh-TW"):
        assert not re.search("[A-Za-z]{2}", str(said))


def test_its_tiles_follow_a_renaming():
    said = renamed(recognised("Is C3 whale 2 or face down?"), species={"whale": "swan"})
    assert str(said) == "Is C3 swan 2 or face down?"


@pytest.mark.parametrize("text", ["", "Something else, entirely.", "Is " * 999])
def test_any_other_text_stays_as_it_is(text):
    assert recognised(text) == text
