from dataclasses import replace

from tests.turns import played, record
from topiary_scorer.garden import SPOTS, Tile, Visitor
from topiary_scorer.notation import parse_cell
from topiary_scorer.turns.mending import mended, unplaced

GAMES = [played(seed) for seed in range(20)]


def corrected(game, old=None, new=None):
    visitors = [visitor for visitor in game.visitors if visitor != old]
    return mended(replace(game, visitors=(*visitors, *filter(None, [new]))))


def test_a_record_that_fits_is_left_alone_even_if_it_starts_late():
    for missed, game in enumerate(GAMES[:15]):
        late = replace(game, turns=game.turns[missed:])
        assert (mended(late), unplaced(late)) == (late, [])


def test_a_moved_or_recoloured_visitor_keeps_its_turn():
    for game in GAMES:
        old = game.visitors[5]
        free = next(spot for spot in SPOTS if spot not in {v.spot for v in game.visitors})
        for new in Visitor(old.colour, free), Visitor("pink", old.spot):
            after = corrected(game, old, new)
            assert (after.turns[5], unplaced(after)) == (replace(game.turns[5], visitor=new), [])
            assert corrected(after, new, old).turns == game.turns


def test_a_turn_whose_visitor_is_removed_is_named_until_it_is_put_back():
    game = GAMES[0]
    without = corrected(game, old=game.visitors[6])
    (said,) = map(str, unplaced(without))
    assert "turn 7" in said and str(game.visitors[6].spot) in said
    assert corrected(without, new=game.visitors[6]).turns == game.turns


def test_a_visitor_from_before_the_record_does_not_take_a_removed_ones_turn():
    game = record("red A1 E -, blue A2 E -, red E5 W -, blue E4 W -", "red, blue")
    late = replace(game, turns=game.turns[2:])
    assert corrected(late, old=game.visitors[2]).turns == late.turns


def test_a_visitor_that_the_camera_missed_gets_the_turn_that_its_colour_skipped():
    for game in GAMES:
        for k in 7, len(game.turns) - 1:
            missed = replace(game, turns=game.turns[:k] + game.turns[k + 1 :])
            assert [turn.visitor for turn in mended(missed).turns] == list(game.visitors)


def test_a_tile_follows_its_correction_or_is_said_to_have_no_turn():
    game = record("red A1 E B1, blue A2 E -, red D5 N -")
    b1, c1, d2 = map(parse_cell, ("B1", "C1", "D2"))
    down = mended(replace(game, garden={c: t for c, t in game.garden.items() if c != b1}))
    assert (down.turns[0].turned, unplaced(down)) == (None, [])
    moved = mended(replace(down, garden={**down.garden, c1: Tile("swan", 5)}))
    assert (moved.turns[0].turned, unplaced(moved)) == (c1, [])
    either = mended(replace(game, garden={**game.garden, d2: Tile("swan", 5)}))
    assert either.turns == game.turns
    assert ["D2" in str(said) for said in unplaced(either)] == [True]
