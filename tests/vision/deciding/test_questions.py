"""Doubts are ranked by their chance and by what they would do to the scores."""

from tests.games import game
from topiary_scorer.doubts import Answer
from topiary_scorer.garden import Tile
from topiary_scorer.notation import parse_cell
from topiary_vision.deciding.questions import Question, worth_asking

GAME = game("A1 whale 3, A2 swan 2, C3 t-rex 1", "red A1 E, blue A2 E")


def question(at, number, chance, about=None):
    cell = parse_cell(at)
    answer = Answer(str(number), {cell: Tile(GAME.garden[cell].species, number)})
    return Question(
        parse_cell(about or at), f"Is {at} right?", Answer("as read"), [(chance, answer)]
    )


def asked(*questions):
    return [doubt.about for doubt in worth_asking(GAME, questions)]


def test_a_change_of_winner_comes_before_a_likelier_change_of_total():
    assert asked(question("A1", 4, 0.25), question("A2", 5, 0.2)) == ["A2", "A1"]


def test_what_is_unlikely_or_seen_by_nobody_is_not_asked():
    assert asked(question("A1", 4, 0.001), question("C3", 5, 0.1)) == []


def test_two_questions_with_one_answer_are_asked_once():
    assert asked(question("A1", 4, 0.3), question("A1", 4, 0.2, about="B1")) == ["A1"]


def test_the_first_answer_changes_nothing():
    (doubt,) = worth_asking(GAME, [question("A1", 4, 0.3)])
    assert [answer.apply(GAME) == GAME for answer in doubt.answers] == [True, False]
