from random import Random

import pytest

from tests.games import deal, game
from topiary_scorer.finish.count import steps
from topiary_scorer.scoring import score


@pytest.mark.parametrize("seed", range(20))
def test_the_steps_add_up_to_the_tally_and_each_to_its_tiles(seed):
    table = deal(Random(seed))
    tally = score(table)
    counted = steps(tally)
    for colour, own in tally.scores.items():
        for part in "sight", "bonus", "hand":
            points = [s.points for s in counted if (s.colour, s.part) == (colour, part)]
            assert sum(points) == getattr(own, part)
    assert all(sum(step.cells.values()) == step.points for step in counted)
    players = len(table.players)
    parts = ["sight"] * len(table.visitors) + ["bonus"] * players + ["hand"] * players
    assert [step.part for step in counted] == parts


def test_players_take_turns_whoever_wins_and_keep_their_best_visitor_for_last():
    table = game("A1 whale 5, A2 swan 1, A3 swan 2", "red A1 E, red A2 E, blue A3 E")
    counted = steps(score(table, {"red": 4}))
    assert [(step.colour, step.points) for step in counted] == [
        *[("blue", 2), ("red", 1), ("red", 5)],
        *[("blue", 0), ("red", 0)],
        *[("blue", 0), ("red", 4)],
    ]
