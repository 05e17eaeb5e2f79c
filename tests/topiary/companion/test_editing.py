"""After each change the reader decides the rest again, by clues that are kept beside the game."""

import pytest

from tests.topiary.plays.plays import (
    CONFIRM,
    asked,
    choose,
    claim,
    decided,
    edited,
    hand,
    held,
    tile,
)
from tests.vision.deciding.test_decision import ROW, clues
from topiary.club.history import History
from topiary.companion import editing
from topiary.plays.stored import dumps
from topiary_scorer.doubts import Doubt
from topiary_scorer.places import PHOTO

TWO_OR_THREE = [("a", {2: 0.6, 3: 0.4}), ("a", {3: 0.55, 4: 0.45}), *ROW[2:]]
"""If A1 is the 3, then B1 can't be."""


class Table:
    def __init__(self, folder, seen, *more, damaged=None):
        play, kept = decided(seen, *more)
        if damaged:
            kept[getattr(play.shot, damaged)] = b"damaged"
        self.history = History(folder / "history.sqlite3")
        self.record = self.history.add(play, "table.jpg", kept)

    def edit(self, *edits):
        for edit in edits:
            self.record = editing.save(self.history, self.record, edited(self.record.play, edit))
        return self.record.play


@pytest.fixture
def table(tmp_path):
    return lambda *seen, **how: Table(tmp_path, *seen, **how)


def test_a_correction_drops_the_question_that_it_settles_and_undo_brings_it_back(table):
    at = table(clues(TWO_OR_THREE))
    first = at.record.play
    assert sorted(asked(first)) == ["A1", "B1"]
    species = first.game.species[0]
    assert asked(at.edit(tile("B1", f"{species} 3"))) == []
    assert at.history.undo(at.record.id, at.record.revision).play == first
    assert len(dumps(first)) < len(clues(TWO_OR_THREE).dumps())


def test_a_question_that_a_correction_raises_has_its_cut_out(table):
    at = table(clues(ROW))
    play = at.edit(tile("A1", f"{at.record.play.game.species[0]} 2"))
    assert asked(play) == ["B1"]
    assert at.history.picture(at.record.id, play.questions[0].picture).startswith(b"\xff\xd8")


def test_a_question_about_the_photo_stays_until_it_is_answered(table):
    at = table(clues(ROW), Doubt(PHOTO, "It is dark."))
    assert asked(at.edit(tile("E5", None))) == ["photo"]
    assert asked(at.edit(choose(0), tile("E4", None))) == []


def test_with_damaged_clues_the_questions_that_are_there_can_still_be_answered(table):
    at = table(clues(TWO_OR_THREE), damaged="clues")
    assert len(asked(at.edit(choose(0)))) == 1


def test_with_a_damaged_photo_a_question_is_asked_without_its_cut_out(table):
    at = table(clues(ROW), damaged="garden")
    play = at.edit(tile("A1", f"{at.record.play.game.species[0]} 2"))
    assert asked(play) == ["B1"]
    assert play.questions[0].picture is None


def test_a_doubtful_tile_of_a_claimed_hand_is_a_question_if_it_could_score(table):
    doubtful = [("b", {1: 0.6, 2: 0.4}), ("c", {5: 1}), ("d", {5: 1})]
    at = table(clues(ROW, doubtful))
    play = at.edit(claim(0, "red"))
    assert asked(play) == ["hand red"] and play.questions[0].picture == "hand.jpg"
    play = at.edit(choose(1))
    assert asked(play) == [] and play.result.tally.scores["red"].hand == 2


def test_a_claimed_hand_follows_a_correction_unless_a_person_has_set_it(table):
    at = table(clues(ROW, [("b", {1: 1}), ("c", {5: 1}), ("d", {5: 1})]))
    play = at.edit(claim(0, "red"), tile("C1", "swan 3"), tile("D1", "swan 4"))
    assert "swan 1" in held(play, "red") and not play.unsure_hands
    assert held(at.edit(hand("red", "swan 2"), tile("E5", None)), "red") == "swan 2"


def test_confirming_raises_no_question(table):
    at = table(clues(TWO_OR_THREE))
    before = at.record.play
    play = at.edit(CONFIRM)
    assert play.confirmed and play.questions == before.questions
