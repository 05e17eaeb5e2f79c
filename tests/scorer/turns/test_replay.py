from dataclasses import replace

from tests.games import game
from tests.turns import played, record, until
from topiary_scorer.notation import parse_spot
from topiary_scorer.scoring import score
from topiary_scorer.turns.replay import BetterSpot, Highlights, Swing, highlights, steps


def test_each_step_is_the_table_as_it_stood():
    whole = played(3)
    for missed in 0, 5:
        for count, step in enumerate(steps(replace(whole, turns=whole.turns[missed:])), missed):
            then = until(whole, count)
            assert (step.table.garden, step.table.visitors) == (then.garden, then.visitors)
            totals = {colour: own.total for colour, own in score(then).scores.items()}
            assert step.totals == dict.fromkeys(whole.players, 0) | totals


def test_the_best_turn_the_worst_blow_and_the_better_spot():
    table = replace(
        record("red A3 E B3, blue A1 S A3, red E1 W -"),
        garden=game("C3 whale 4, B3 whale 3, A3 swan 5").garden,
    )
    seen = steps(table)
    assert [step.totals["red"] for step in seen] == [0, 9, 5, 5]
    red, blue = highlights(seen, "red"), highlights(seen, "blue")
    assert (red.best_turn, red.worst_blow) == (Swing(1, 9), Swing(2, 4))
    assert red.better_spot == BetterSpot(3, parse_spot("E3 W"), 9, 0)
    assert blue == Highlights(Swing(2, 5), None, None)
