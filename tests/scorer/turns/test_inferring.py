from dataclasses import replace
from random import Random

import pytest

from tests.turns import played, record, until
from topiary_scorer.turns.inferring import Arrival, recorded
from topiary_scorer.turns.rounds import visitors_left, whose_turn
from topiary_scorer.turns.slips import slips

SEEDS = range(40)


def watched(game, moments=None, pause=0, glimpses=True):
    """Turn `k` is seen at `moments[k]`, and its tile `pause` later."""
    arrivals = {}
    for k, turn in enumerate(game.turns):
        moment = 2 * k + 1 if moments is None else moments[k]
        arrivals[turn.visitor] = Arrival(moment, 8 * k * glimpses)
        arrivals[turn.turned] = Arrival(moment and moment + pause, (8 * k + 2) * glimpses)
    shuffled = tuple(Random(0).sample(game.visitors, len(game.visitors)))
    return recorded(replace(game, visitors=shuffled, turns=(), turn_order=()), arrivals)


@pytest.mark.parametrize("pause", [0, 1])
def test_a_game_is_recorded_as_it_was_played_with_or_without_a_pause_before_the_tile(pause):
    for game in map(played, SEEDS):
        assert watched(game, pause=pause) == game
        assert not slips(game)


def test_turns_with_no_still_moment_between_are_put_in_order_by_the_rules():
    for seed in SEEDS:
        game, start = played(seed), seed % 5
        moments = [k + 1 + (k % 5 == start) for k in range(len(game.turns))]
        assert watched(game, moments) == game
        unglimpsed = watched(game, moments, glimpses=False)
        assert (unglimpsed.visitors, unglimpsed.turn_order) == (game.visitors, game.turn_order)


def test_a_game_joined_late_has_a_record_from_there_and_the_true_first_player():
    for seed in SEEDS:
        game, missed = played(seed), 1 + seed % 11
        seen = watched(game, [max(0, k + 1 - missed) for k in range(len(game.turns))])
        assert (seen.turns, seen.turn_order) == (game.turns[missed:], game.turn_order)
        assert not slips(seen)


def test_a_visitor_that_was_noticed_late_gets_its_own_turn_and_tile():
    for game in map(played, SEEDS):
        arrivals = {
            piece: Arrival(k + 1)
            for k, turn in enumerate(game.turns)
            for piece in (turn.visitor, turn.turned)
        }
        arrivals[game.visitors[6]] = arrivals[game.visitors[7]]
        assert recorded(game, arrivals).visitors == game.visitors
    game = record("red A1 E B1, blue A2 E B2, red A4 E B4, blue A5 E B5, red E1 S -, blue D1 S -")
    arrivals = {p: Arrival(k) for k, t in enumerate(game.turns, 1) for p in (t.visitor, t.turned)}
    assert recorded(game, arrivals | {game.visitors[2]: Arrival(6)}).turns == game.turns


def test_a_tile_that_is_turned_before_its_visitor_is_put_down_is_no_slip():
    game = record("red A1 E -, blue A2 E B2")
    first, second = game.visitors
    arrivals = {first: Arrival(1), game.turns[1].turned: Arrival(2), second: Arrival(3)}
    assert not slips(recorded(replace(game, visitors=(first,)), arrivals))
    assert recorded(game, arrivals).turns == game.turns


def test_a_player_out_of_turn_is_recorded_so_and_is_one_slip():
    for seed in SEEDS:
        game = played(seed, players=3 + seed % 2)
        turns = list(game.turns)
        turns[9:11] = turns[10], turns[9]
        seen = watched(replace(game, turns=tuple(turns)))
        assert (list(seen.turns), seen.turn_order) == (turns, game.turn_order)
        assert [(s.kind, s.turn) for s in slips(seen)] == [("out of turn", turns[9])]


def test_a_tile_off_the_line_is_recorded_so_and_is_one_slip():
    game = record("red A1 E B1, blue A2 E D4, red A5 E B5", "red, blue")
    assert watched(game) == game
    assert [(s.kind, s.turn) for s in slips(game)] == [("off the line", game.turns[1])]


def test_whose_turn_it_is_and_the_visitors_left_are_known_once_all_have_played():
    game = played(1, players=3)
    due = [whose_turn(watched(until(game, count))) for count in range(19)]
    assert due == [None] * 4 + [turn.visitor.colour for turn in game.turns[4:]] + [None]
    assert visitors_left(until(game, 3)) == {}
    assert list(visitors_left(until(game, 4)).values()) == [4, 5, 5]
