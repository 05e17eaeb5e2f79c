import json

import pytest

from tests.games import SPECIES, game, tiles
from topiary_scorer import gamefile
from topiary_scorer.checks import faults
from topiary_scorer.garden import Tile
from topiary_scorer.hands import parse_hand, parse_order, with_hand, with_order
from topiary_scorer.notation import BadGame, split_list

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


ZOO = game("A1 rabbit 4, B1 seahorse 4, C1 cat 4, D1 t-rex 4, E1 whale 4", "red A3 E")


def from_a_flag(typed):
    return with_hand(ZOO, "red", parse_hand(typed)).hands["red"]


def from_a_file(typed):
    return gamefile.loads(json.dumps({**gamefile.to_dict(ZOO), "hands": {"red": typed}})).hands[
        "red"
    ]


def from_a_list_in_a_file(typed):
    return from_a_file(typed.split(","))


WAYS = pytest.mark.parametrize("read", [from_a_flag, from_a_file, from_a_list_in_a_file])


@WAYS
@pytest.mark.parametrize(
    "typed",
    [
        "rabbit 1, seahorse 1, and cat 3",
        "rabbit 1, seahorse 1 and cat 3.",
        "rabbit 1 & seahorse 1 + cat 3",
        "rabbits 1, sea horses 1, cats 3",
        "rabbit1,seahorse1,cat3",
        "rabbit 1/seahorse 1 / cat 3",
        "a rabbit 1, sea-horse: 1, and the cat - 3",
        "rabbit 1 | B1 1, and C1 3",
        "rabbit 1、seahorse 1和cat 3。",
    ],
)
def test_a_hand_is_read_as_it_was_meant(read, typed):
    assert read(typed) == tiles("rabbit 1, seahorse 1, cat 3")


@WAYS
def test_and_is_no_part_of_a_name_in_any_language(read):
    assert read("T Rex 1, 和鯨魚2, and other 3") == tiles("t-rex 1, whale 2, other 3")
    assert read("and goose 1, and 天鵝 2") == tiles("goose 1, swan 2")


@WAYS
@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("rabit", "rabbit"),
        ("cta", "cat"),
        ("whael", "whale"),
        ("big cat", "cat"),
        ("wale", "whale"),
    ],
)
def test_a_slip_is_refused_with_the_name_that_was_probably_meant(read, typed, meant):
    with pytest.raises(BadGame, match=f"write {meant},"):
        read(f"{typed} 3")


@WAYS
@pytest.mark.parametrize("name", ["pyramid", "bat", "horse", "salt and pepper", "b/w", "和平鴿"])
def test_a_name_unlike_any_in_the_garden_is_a_new_species(read, name):
    assert read(f"{name} 3") == (Tile(name, 3),)


def test_the_next_name_of_a_series_is_a_new_species():
    table = game("A1 shape-a 4, B1 shape-b 4", "red A3 E")
    assert with_hand(table, "red", tiles("shape-c 1")).hands["red"] == tiles("shape-c 1")


@pytest.mark.parametrize(
    "typed", ["red L, and blue M", "red L and blue M.", "red L/blue M", "red L & blue M"]
)
def test_a_list_is_split_as_people_write_one(typed):
    assert split_list(typed) == ["red L", "blue M"]
