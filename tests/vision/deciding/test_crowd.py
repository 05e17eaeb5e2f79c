"""Equal numbers settle close calls. They never invent a visitor or overrule a clear one."""

from collections import Counter

import numpy as np

from tests.games import game
from topiary_scorer.colours import COLOURS
from topiary_scorer.garden import SPOTS, Game
from topiary_scorer.notation import parse_spot
from topiary_vision.deciding.crowd import likely_crowds
from topiary_vision.deciding.visitors import count_doubts, figure_questions
from topiary_vision.visitors.figures import Figure

STRAIGHT = [str(spot) for spot in SPOTS if not spot.facing.diagonal]


def figure(colours, spots, heat=0.9):
    """Each is a name, or {name: probability}."""
    colours, spots = ({each: 1} if isinstance(each, str) else each for each in (colours, spots))
    return Figure(
        np.zeros(2, np.float32),
        heat,
        np.array([spots.get(str(spot), 0) for spot in SPOTS], np.float32),
        np.array([colours.get(colour, 0) for colour in COLOURS], np.float32),
        np.zeros(3, np.float32),
    )


def table(reds, blues):
    return list(map(figure, ["red"] * reds + ["blue"] * blues, STRAIGHT))


def counts(figures):
    return Counter(visitor.colour for visitor in likely_crowds(figures)[0].visitors if visitor)


def test_an_unclear_colour_goes_to_the_player_who_lacks_one():
    unclear = figure({"blue": 0.5, "purple": 0.3, "red": 0.2}, "A1 SE")
    assert counts([*table(7, 8), unclear]) == {"red": 8, "blue": 8}


def test_a_faint_figure_counts_only_if_one_is_lacking():
    faint = figure("red", "A1 SE", heat=0.28)
    assert counts([*table(7, 8), faint]) == counts([*table(8, 8), faint]) == {"red": 8, "blue": 8}


def test_a_cloth_of_many_faint_dots_is_no_third_player():
    diagonal = [str(spot) for spot in SPOTS if spot.facing.diagonal]
    heats = np.linspace(0.55, 0.1, len(diagonal))
    dots = [figure("green", spot, heat) for spot, heat in zip(diagonal, heats, strict=True)]
    assert counts([*table(8, 8), *dots]) == {"red": 8, "blue": 8}
    assert counts([*table(6, 6), *dots[:6]]) == {"red": 6, "blue": 6, "green": 6}


def test_an_unfinished_or_unfair_table_is_read_as_it_stands():
    for reds, blues in (0, 0), (1, 0), (3, 2), (7, 8), (9, 7):
        assert counts(table(reds, blues)) == Counter(red=reds, blue=blues)


def test_two_figures_at_one_gap_take_a_diagonal_each():
    either = {"B1 SE": 0.7, "A1 SW": 0.3}
    (best, *_) = likely_crowds([figure("red", "B1 SE"), figure("blue", either)])
    assert [str(visitor.spot) for visitor in best.visitors] == ["B1 SE", "A1 SW"]


def test_a_facing_that_cannot_be_made_out_is_asked_and_the_answer_turns_the_figure():
    figures = [*table(7, 8), figure("red", {"B1 SE": 0.55, "A1 SW": 0.45})]
    crowds = likely_crowds(figures)
    standing = crowds[0].visitors
    (question,) = figure_questions(figures, crowds, standing, Game({}, standing), ())
    (chance, answer), *_ = question.rivals
    assert (str(question.place), round(chance, 1)) == ("B1 SE", 0.5)
    assert answer.apply(Game({}, crowds[0].visitors)).visitors[-1].spot == parse_spot("A1 SW")


def test_a_missing_visitor_is_asked_about_only_when_the_counts_suggest_it():
    def asked(reds, blues):
        colours = ["red"] * reds + ["blue"] * blues
        standing = ", ".join(f"{c} {spot}" for c, spot in zip(colours, STRAIGHT, strict=False))
        return [doubt.about for _, doubt in count_doubts(game(visitors=standing), [], [], ())]

    assert asked(8, 8) == asked(4, 3) == []
    assert asked(7, 8) == asked(2, 4) == asked(9, 8) == ["visitors red"]
