"""Sheets, lessons from games, and sets that know only part of a box."""

import re
from dataclasses import replace

import numpy as np
import pytest

from tests.tables import SHEET_SPECIES
from tests.vision.rendered import (
    can_be_answered_to,
    mirrored,
    painted,
    pasted,
    photo,
    reads_as,
    truth,
)
from topiary_scorer.garden import Tile
from topiary_vision.box.known import Box
from topiary_vision.box.lesson import Lesson
from topiary_vision.grid.fitting import lattices
from topiary_vision.maths.geometry import UNIT_SQUARE, project
from topiary_vision.photo.upright import Photo
from topiary_vision.table import read_table
from topiary_vision.teaching import learn_sheet, learn_table
from topiary_vision.unreadable import Unreadable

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
    assert read_table(photo(name), [Box.of([lesson])]).game.garden == truth(name).garden


def test_a_sheet_may_be_photographed_on_its_side(lesson):
    turned = learn_sheet(Photo(np.ascontiguousarray(np.rot90(photo("sheet").pixels))), SPECIES)
    assert read_table(photo("sample"), [Box.of([turned])]).game.garden == truth("sample").garden


@pytest.mark.parametrize("seed", range(3))
def test_a_set_that_knows_27_of_40_tiles_reads_no_worse_than_none(lesson, seed):
    """With seed 0 two species are wholly unknown; the others lack tiles here and there."""
    order = np.random.default_rng(seed).permutation(40) if seed else range(40)
    part = dict([*lesson.tiles.items()][k] for k in order[:27])
    untaught, taught = (
        read_table(photo("sample")),
        read_table(photo("sample"), [Box.of([Lesson(part)])]),
    )
    assert reads_as(taught, "sample")
    assert len(taught.doubts) <= len(untaught.doubts)
    known = {cell: tile for cell, tile in truth("sample").garden.items() if tile in part}
    assert known.items() <= taught.game.garden.items()


def test_another_boxs_set_is_set_aside_with_a_doubt(lesson):
    reading = read_table(photo("table-3"), [Box.of([lesson])])
    assert can_be_answered_to(reading, "table-3")
    assert "unlike the taught set" in reading.doubts[0].message


def test_a_game_of_another_table_teaches_nothing():
    with pytest.raises(Unreadable, match="differ at"):
        learn_table(photo("sample"), truth("table-1"))


def test_a_correction_is_learned_as_given():
    game = truth("sample")
    cell, tile = next(iter(game.garden.items()))
    corrected = replace(game, garden={**game.garden, cell: Tile("oak", tile.number)})
    assert Tile("oak", tile.number) in learn_table(photo("sample"), corrected).tiles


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


def test_a_mirrored_sheet_teaches_the_tiles_as_printed():
    box = Box.of([learn_sheet(mirrored(photo("sheet")), SPECIES)])
    assert read_table(photo("sample"), [box]).game.garden == truth("sample").garden


def test_a_photo_of_a_game_is_no_sheet():
    assert "needs its game file" in refusal(photo("sample"))


def test_of_several_boxes_the_one_in_the_photo_is_used(lesson):
    boxes = Box.of([lesson]), Box.of([learn_table(photo("table-3"), truth("table-3"))])
    assert read_table(photo("table-3"), boxes).box is boxes[1]
    assert read_table(photo("sample"), boxes[::-1]).box is boxes[0]


def test_known_pictures_give_the_numbers_however_the_numerals_read(lesson):
    """As in a box whose 2 looks just like a 5, and whose 5 like a 2."""

    def odd(tile):
        return Tile(tile.species, {2: 5, 5: 2}.get(tile.number, tile.number))

    box = Box.of([Lesson({odd(tile): picture for tile, picture in lesson.tiles.items()})])
    wanted = {cell: odd(tile) for cell, tile in truth("sample").garden.items()}
    assert read_table(photo("sample"), [box]).game.garden == wanted


def test_a_game_teaches_the_back_and_the_names_that_people_give_their_colours():
    game = truth("sample")
    visitors = [replace(v, colour=v.colour.replace("red", "pink")) for v in game.visitors]
    learned = learn_table(photo("sample"), replace(game, visitors=tuple(visitors)))
    assert learned.back is not None
    assert "pink" in read_table(photo("sample"), [Box.of([learned])]).game.players
