from dataclasses import replace

import numpy as np

from tests.games import game, tiles
from topiary_scorer.doubts import Doubt
from topiary_scorer.garden import CELLS
from topiary_scorer.places import parse_place
from topiary_vision.maths.plan import to_photo
from topiary_vision.overlay import draw_overlay
from topiary_vision.photo.upright import Photo
from topiary_vision.reading import CellReading, FigureReading, Reading, TableHand

CORNERS = np.array([[200, 200], [1200, 200], [1200, 1200], [200, 1200]], np.float32)
SQUARE = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * 0.45
RED, DOUBTED = (255, 0, 0), (255, 0, 200)


def drawn(*doubted, species="whale", hands=()):
    """On a photo that was decoded at half its size, where a tile's pitch is 100 pixels."""
    table = game(f"A1 {species} 1, B1 swan 2", "red A3 E")
    cells = {
        cell: CellReading(to_photo(SQUARE + cell_xy, CORNERS), None, None, None)
        for cell in CELLS
        for cell_xy in [(cell.column, cell.row)]
    }
    figure = FigureReading(table.visitors[0], np.array([120, 700], np.float32), {})
    reading = Reading(
        table, CORNERS, cells, (figure,), tuple(Doubt(parse_place(at), "") for at in doubted)
    )
    photo = Photo(np.zeros((800, 700, 3), np.uint8), 2.0)
    return draw_overlay(photo, replace(reading, table_hands=hands))


def test_each_species_has_a_colour_and_each_visitor_an_arrow_along_its_sight():
    pixels = drawn()
    whale, swan, face_down = (tuple(pixels[105, x]) for x in (150, 250, 350))
    assert len({whale, swan, face_down, (0, 0, 0)}) == 4
    assert (tuple(pixels[350, 96]), pixels[314, 60].any()) == (RED, False)


def test_only_a_doubted_place_is_marked():
    assert not (drawn() == DOUBTED).all(axis=2).any()
    rows, columns = np.nonzero((drawn("B1") == DOUBTED).all(axis=2))
    assert (rows.min() // 100, rows.max() // 100) == (1, 1)
    assert (columns.min() // 100, columns.max() // 100) == (2, 2)


def test_chinese_names_are_drawn_as_themselves_and_not_as_boxes():
    names = "鯨魚", "鸚鵡", "鼴鼠", "\U000f0000" * 2
    assert len({drawn(species=name).tobytes() for name in names}) == len(names)


def test_a_hand_on_the_table_is_drawn_in_its_species_colours():
    outlines = np.array([to_photo(np.add(SQUARE, (column, 6)), CORNERS) for column in range(3)])
    hand = TableHand(tiles("swan 1, whale 2, other 3"), outlines.mean((0, 1)), outlines, ())
    pixels = drawn(hands=(hand,))
    assert not drawn()[650:].any()
    assert [tuple(pixels[750, x]) for x in (105, 205)] == [
        tuple(pixels[105, x]) for x in (250, 150)
    ]
