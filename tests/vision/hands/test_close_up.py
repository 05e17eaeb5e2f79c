"""A photo of three tiles, matched to the garden's species."""

from dataclasses import replace

import numpy as np
import pytest

from tests.tables import SHEET_SPECIES
from tests.vision.rendered import mirrored, photo, truth
from topiary_scorer.names import is_other
from topiary_vision.box.known import Box
from topiary_vision.hands.close_up import read_hand
from topiary_vision.photo.upright import Photo
from topiary_vision.table import read_table
from topiary_vision.teaching import learn_sheet
from topiary_vision.unreadable import Unreadable

GAME, HAND = truth("sample"), truth("hand").hands["blue"]


@pytest.fixture(scope="module")
def pictures():
    return {cell: each.picture for cell, each in read_table(photo("sample")).cells.items()}


@pytest.fixture(scope="module")
def gone():
    """The game without any tile of the first hand tile's species."""
    kept = {cell: tile for cell, tile in GAME.garden.items() if tile.species != HAND[0].species}
    return replace(GAME, garden=kept)


@pytest.mark.parametrize("turns", [0, 1, 2])
def test_the_tiles_take_the_gardens_names_whichever_way_up(pictures, turns):
    turned = Photo(np.ascontiguousarray(np.rot90(photo("hand").pixels, turns)))
    read = read_hand(turned, "blue", GAME, pictures)
    assert sorted(tile.species for tile in read.tiles) == sorted(tile.species for tile in HAND)
    # An animal covers part of the 4: a misreading must come with the right answer on offer.
    offered = [a.hands["blue"] for doubt in read.doubts for a in doubt.answers if a.hands]
    assert sorted(HAND) in map(sorted, [read.tiles, *offered])


def test_a_species_that_is_not_in_the_garden_is_other(pictures, gone):
    first, *rest = read_hand(photo("hand"), "blue", gone, pictures).tiles
    assert (is_other(first.species), first.number, *rest) == (True, HAND[0].number, *HAND[1:])


def test_a_mirrored_hand_is_turned_back_and_says_so(pictures):
    read = read_hand(mirrored(photo("hand")), "blue", GAME, pictures)
    assert sorted(read.tiles) == sorted(HAND)
    # One scale cuts the 1 off its tile, and another shows it plainly, so nothing is asked.
    assert ["mirrored" in doubt.message for doubt in read.doubts] == [True]


def test_a_taught_set_names_it(pictures, gone):
    box = Box.of([learn_sheet(photo("sheet"), SHEET_SPECIES.split(","))])
    assert read_hand(photo("hand"), "blue", gone, pictures, box).tiles == HAND


@pytest.mark.parametrize("name", ["no-garden", "sample"])
def test_a_photo_of_anything_but_three_tiles_is_refused(pictures, name):
    with pytest.raises(Unreadable, match="not 3"):
        read_hand(photo(name), "blue", GAME, pictures)
