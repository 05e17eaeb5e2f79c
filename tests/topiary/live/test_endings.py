from dataclasses import replace
from random import Random

from tests.games import deal
from topiary.live.endings import Endings

FIRST, SECOND = deal(Random(1)), deal(Random(2))


def less(game, tiles=0, visitors=0):
    return replace(
        game, garden=dict(list(game.garden.items())[tiles:]), visitors=game.visitors[visitors:]
    )


def numbers(*games):
    return list(map(Endings().number_of, games))


def test_a_game_ends_with_its_last_visitors_even_if_one_is_never_seen():
    assert numbers(less(FIRST, 6, 6), less(FIRST, 2, 2), less(FIRST, 0, 1)) == [None, 1, 1]


def test_a_table_that_is_being_cleared_is_not_its_end():
    clearing = less(FIRST, 1), less(FIRST, 0, 1), less(FIRST, 17), less(FIRST, 17, 9)
    assert numbers(FIRST, *clearing, FIRST) == [1, None, None, None, None, 1]


def test_another_garden_is_another_ending_though_it_has_fewer_pieces():
    assert numbers(FIRST, less(SECOND, 6), SECOND) == [1, 2, 2]
