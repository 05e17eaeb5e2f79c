"""Sheets, lessons from games, and sets that know only part of a box."""

import re
from dataclasses import replace

import numpy as np
import pytest

from tests.tables import SHEET_SPECIES
from tests.vision.rendered import can_be_answered_to, painted, pasted, photo, reads_as, truth
from topiary_scorer.garden import Tile
from topiary_vision.box.known import Box
from topiary_vision.box.teaching import learn_sheet, learn_table
from topiary_vision.grid.fitting import lattices
from topiary_vision.maths.geometry import UNIT_SQUARE, project
from topiary_vision.reading import Photo, Unreadable
from topiary_vision.table import read_table

SPECIES = SHEET_SPECIES.split(",")


@pytest.fixture(scope="module")
def lesson():
    return learn_sheet(photo("sheet"), SPECIES)


@pytest.fixture(scope="module")
def outline():
    """Of the sheet's tile at a row and place, counted from 1."""
    lattice = next(lattices(photo("sheet").pixels))
    # The finder's outlines miss some of the dark band at the foot of these tiles.
    first = np.min(list(lattice.members), axis=0) + UNIT_SQUARE - (0.5, 0.42)
    return lambda row, place: project(lattice.to_photo, np.add(first, (place - 1, row - 1)))


def refusal(sheet):
    with pytest.raises(Unreadable) as error:
        learn_sheet(sheet, SPECIES)
    return str(error.value)


def places(message):
    return re.findall(r"row (\d), place (\d)", message)


@pytest.mark.parametrize("name", ["table-1", "table-2"])
def test_a_sheet_names_every_tile(lesson, name):
    assert read_table(photo(name), Box([lesson])).game.garden == truth(name).garden


def test_a_sheet_may_be_photographed_on_its_side(lesson):
    turned = learn_sheet(Photo(np.ascontiguousarray(np.rot90(photo("sheet").pixels))), SPECIES)
    assert read_table(photo("sample"), Box([turned])).game.garden == truth("sample").garden


@pytest.mark.parametrize("seed", range(3))
def test_a_set_that_knows_27_of_40_tiles_reads_no_worse_than_none(lesson, seed):
    """With seed 0 two species are wholly unknown; the others lack tiles here and there."""
    order = np.random.default_rng(seed).permutation(40) if seed else range(40)
    part = dict([*lesson.items()][k] for k in order[:27])
    untaught, taught = read_table(photo("sample")), read_table(photo("sample"), Box([part]))
    assert reads_as(taught, "sample")
    assert len(taught.doubts) <= len(untaught.doubts)
    known = {cell: tile for cell, tile in truth("sample").garden.items() if tile in part}
    assert known.items() <= taught.game.garden.items()


def test_another_boxs_set_is_set_aside_with_a_doubt(lesson):
    reading = read_table(photo("table-3"), Box([lesson]))
    assert can_be_answered_to(reading, "table-3")
    assert "unlike the taught set" in reading.doubts[0].message


def test_tonights_unnamed_species_are_joined_to_those_known():
    box = Box([learn_table(photo("table-1"), truth("table-1"))])
    tonight, true = read_table(photo("sample")).game, truth("sample")
    learned = learn_table(photo("sample"), tonight, box)
    assert {t for t in learned if t.species in box.species} == {
        t for t in true.garden.values() if t.species in box.species
    }
    assert len(learned) == len(true.garden)


def test_a_game_of_another_table_teaches_nothing():
    with pytest.raises(Unreadable, match="differ at"):
        learn_table(photo("sample"), truth("table-1"))


def test_a_correction_is_learned_as_given():
    game = truth("sample")
    cell, tile = next(iter(game.garden.items()))
    corrected = replace(game, garden={**game.garden, cell: Tile("oak", tile.number)})
    assert Tile("oak", tile.number) in learn_table(photo("sample"), corrected)


def test_a_missing_tile_is_named_by_its_place(outline):
    sheet = photo("sheet")
    table = np.median(sheet.pixels[:40], (0, 1)).tolist()
    message = refusal(painted(sheet, outline(3, 2), table))
    assert places(message) == [("3", "2")]


def test_two_tiles_out_of_order_are_named(outline):
    sheet = photo("sheet")
    swapped = pasted(
        pasted(sheet, outline(6, 2), outline(6, 4)), outline(6, 4), outline(6, 2), sheet
    )
    message = refusal(swapped)
    assert places(message) == [("6", "2"), ("6", "4")]
    assert "has a 4 where the 2 belongs" in message


def test_a_doubled_tile_is_named(outline):
    message = refusal(pasted(photo("sheet"), outline(2, 3), outline(7, 3)))
    assert "row 2, place 3 belongs in row 7" in message
