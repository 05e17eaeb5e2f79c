import pytest
from hypothesis import given
from hypothesis import strategies as st

from topiary_scorer.pyramids.icetowers import (
    parse_tower,
    scores,
    strays,
    warnings,
    winners,
    write_tower,
)
from topiary_scorer.pyramids.pieces import COLOURS, BadPyramids, Piece, Size

pieces = st.builds(Piece, st.sampled_from(COLOURS), st.sampled_from(Size))
tables = st.lists(st.lists(pieces, min_size=1, max_size=6).map(tuple), max_size=8)


def towers(*texts):
    return [parse_tower(text) for text in texts]


def test_a_tower_goes_to_the_colour_on_top():
    game = towers("red L, blue M", "red S", "green L, red S")
    assert scores(game) == {"blue": 5, "red": 5, "green": 0}
    assert winners(game) == ("blue", "red")


@given(tables)
def test_every_pip_is_scored_once_and_notation_round_trips(game):
    assert sum(scores(game).values()) == sum(piece.size for tower in game for piece in tower)
    assert towers(*map(write_tower, game)) == game


def test_typing_is_forgiving():
    typed = parse_tower(" RED large ,light  blue m; Gray Small,")
    assert write_tower(typed) == "red L, light blue M, grey S"


@pytest.mark.parametrize("typed", ["紅大、藍中", "紅色 大\uff0c藍色\u3000中", "紅L,藍\uff2d"])
def test_a_tower_is_typed_in_chinese(typed):
    assert write_tower(parse_tower(typed)) == "red L, blue M"


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        (" , ", "it is empty"),
        ("red XL", "does not end in a size"),
        ("L", "has no colour"),
        ("red L blue M", "needs a comma"),
        ("紅大藍中", "needs a comma"),
        ("<b> L", "is not a colour"),
    ],
)
def test_a_bad_tower_has_its_fault_named(typed, fault):
    with pytest.raises(BadPyramids, match=fault):
        parse_tower(typed)


def test_equal_sets_raise_no_warning():
    game = towers("red L, blue L, red M", "blue M, red S", "blue S")
    assert (warnings(game), strays(game)) == ((), 0)


def test_unequal_sets_and_an_impossible_cap_are_warned_of():
    game = towers("red L, blue L, red M", "red S, blue M", "blue M")
    cap, sets = map(str, warnings(game))
    assert "Tower 2 has a larger piece on a smaller one" in cap
    assert "blue has 1 large, 2 medium, 0 small" in sets
    assert strays(game) == 2
