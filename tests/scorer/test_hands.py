import pytest

from tests.games import SPECIES, game, tiles
from topiary_scorer.checks import faults
from topiary_scorer.hands import parse_hand, parse_order, with_hand, with_order
from topiary_scorer.notation import BadGame

NAMELESS = game("C3 hedge-a 4, A1 hedge-b 2", "red A3 E, blue A1 E")
NAMED = game("C3 whale 4", "red A3 E, blue A1 E")


def test_a_cell_stands_for_its_species():
    hand = with_hand(NAMELESS, "red", parse_hand(" c3 2;A1 1 , OTHER 5,")).hands["red"]
    assert hand == tiles("hedge-a 2, hedge-b 1, other 5")


def test_two_other_tiles_of_one_number_are_not_the_same_tile():
    table = with_hand(NAMELESS, "red", parse_hand("other 2, other 2"))
    assert faults(with_hand(table, "blue", parse_hand("other 2"))) == ()


@pytest.mark.parametrize(
    ("table", "colour", "typed", "cause"),
    [
        (NAMELESS, "red", "whale 2", "have no names"),
        (NAMELESS, "red", "B2 2", "B2 is face down"),
        (NAMELESS, "green", "C3 2", "colours are red and blue"),
        (NAMED, "red", "whale 2 swan 1", "put commas"),
        (NAMED, "red", "whale", "not a tile"),
        (NAMED, "red", "C3", "not a tile"),
        (NAMED, "red", "whale 0", "from 1 to 5"),
        (NAMED, "red", "", "not a hand"),
        (NAMED, "red", "whale 1, whale 2, whale 3, swan 1", "not a hand"),
    ],
)
def test_a_hand_that_cannot_be_meant_is_refused(table, colour, typed, cause):
    with pytest.raises(BadGame, match=cause):
        with_hand(table, colour, parse_hand(typed))


def test_a_whole_taught_set_knows_every_name():
    assert with_hand(NAMED, "red", tiles("swan 1"), SPECIES).hands == {"red": tiles("swan 1")}
    with pytest.raises(BadGame, match="not a taught species"):
        with_hand(NAMED, "red", tiles("goose 1"), SPECIES)


def test_a_turn_order_names_each_player_once():
    assert with_order(NAMED, parse_order(" Blue, RED")).turn_order == ("blue", "red")
    for typed in "red", "red,red", "red,green", "":
        with pytest.raises(BadGame, match="turn order"):
            with_order(NAMED, parse_order(typed))
