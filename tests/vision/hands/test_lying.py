"""Hands that lie beside the garden, on a careless table of painted tiles."""

from dataclasses import replace

import numpy as np
import pytest

from tests.tables import SHEET_SPECIES
from tests.vision.rendered import grown, mirrored, pasted, photo, reads_as, truth
from topiary_scorer.garden import CELLS
from topiary_scorer.scoring import score
from topiary_vision.box.known import Box
from topiary_vision.table import read_table
from topiary_vision.teaching import learn_sheet

GAME = truth("painted/evening")


@pytest.fixture(scope="module")
def evening():
    return read_table(photo("painted/evening"))


def numbers(hands):
    return sorted(sorted(tile.number for tile in hand) for hand in hands)


def totals(game):
    return {colour: each.total for colour, each in score(game).scores.items()}


def claimed(reading):
    """The game with each table hand given to the player who truly has its numbers."""
    hands = [hand.tiles for hand in reading.table_hands]
    owned = {
        c: next(h for h in hands if numbers([h]) == numbers([own])) for c, own in GAME.hands.items()
    }
    return replace(reading.game, hands=owned)


def test_one_photo_of_a_box_never_seen_gives_the_final_totals(evening):
    assert reads_as(evening, "painted/evening")
    assert numbers(hand.tiles for hand in evening.table_hands) == numbers(GAME.hands.values())
    assert totals(claimed(evening)) == totals(GAME)
    assert not evening.game.hands


def test_a_taught_box_names_every_tile_of_every_hand():
    box = Box.of([learn_sheet(photo("painted/sheet"), SHEET_SPECIES.split(","))])
    reading = read_table(photo("painted/evening"), [box])
    assert reading.game.garden == GAME.garden
    assert {frozenset(hand.tiles) for hand in reading.table_hands} == set(
        map(frozenset, GAME.hands.values())
    )


def test_a_mirrored_table_has_the_same_totals_and_says_so(evening):
    reading = read_table(mirrored(photo("painted/evening")))
    assert (reading.mirrored, evening.mirrored) == (True, False)
    assert totals(claimed(reading)) == totals(GAME)
    assert "mirrored" in reading.doubts[0].message


def test_three_tiles_face_down_are_no_hand(evening):
    back = next(evening.cells[cell] for cell in CELLS if cell not in GAME.garden).outline_xy
    spoilt = source = photo("painted/evening")
    for outline in evening.table_hands[0].outlines_xy:
        spoilt = pasted(spoilt, grown(outline, 1.04), grown(back, 1.04), source)
    left = read_table(spoilt).table_hands
    assert numbers(hand.tiles for hand in left) == numbers(h.tiles for h in evening.table_hands[1:])


def test_a_hand_is_where_its_tiles_are(evening):
    for hand in evening.table_hands:
        assert np.allclose(hand.at_xy, hand.outlines_xy.mean((0, 1)))
        assert len(hand.pictures) == len(hand.tiles) == 3
