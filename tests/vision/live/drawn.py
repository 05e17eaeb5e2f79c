"""Plain drawings of a table, and true readings of them."""

import cv2
import numpy as np

from topiary_scorer.colours import COLOURS
from topiary_scorer.garden import CELLS, SPOTS, Game
from topiary_vision.deciding.clues import Clues, TileClues
from topiary_vision.deciding.colours import expected_colours
from topiary_vision.live.tracker import Tracker
from topiary_vision.maths.plan import to_photo
from topiary_vision.photo.upright import Photo
from topiary_vision.reading import CellReading, Reading
from topiary_vision.visitors.figures import Figure

CORNERS = np.array([[140, 35], [340, 35], [340, 235], [140, 235]], np.float32)


def centre(cell):
    return to_photo([cell.column, cell.row], CORNERS)[0].astype(int)


def _plan_foot(visitor):
    return visitor.spot.threshold_xy - np.array(visitor.spot.facing.value[::-1]) * 0.3


def foot(visitor):
    return to_photo(_plan_foot(visitor), CORNERS)[0]


def drawn(table):
    pixels = np.full((270, 480, 3), (120, 95, 70), np.uint8)
    for cell in CELLS:
        tile = table.garden.get(cell)
        colour = (230, 225, 150 + 20 * tile.number) if tile else (60, 130, 50)
        cv2.rectangle(pixels, centre(cell) - 17, centre(cell) + 17, colour, cv2.FILLED)
    for visitor in table.visitors:
        colour = {"red": (220, 20, 20), "blue": (20, 40, 220)}[visitor.colour]
        cv2.circle(pixels, foot(visitor).astype(int), 8, colour, cv2.FILLED)
    return pixels


def plainly(table, filmed=lambda points_xy: points_xy):
    """`filmed` takes points of the drawing to the frame."""
    tiles = [table.garden.get(cell) for cell in CELLS]
    species = np.array([tile.species if tile else "-" for tile in tiles])
    numbers = np.float32([np.eye(6)[tile.number if tile else 0] for tile in tiles]).clip(1e-4, 1)
    pairs = np.where(species[:, None] == species, 8, -8) * np.outer(*[species != "-"] * 2)
    figures = [
        Figure(
            np.float32(_plan_foot(visitor)),
            0.9,
            np.float32([spot == visitor.spot for spot in SPOTS]),
            np.float32([colour == visitor.colour for colour in COLOURS]),
            np.zeros(3, np.float32),
        )
        for visitor in table.visitors
    ]
    seen = TileClues(numbers, np.float32(pairs), np.zeros((len(CELLS), 0, 5), np.float32), ())
    around = np.float32([(-17, -17), (17, -17), (17, 17), (-17, 17)])
    cells = {c: CellReading(filmed(centre(c) + around), None, None, None) for c in CELLS}
    clues = Clues(seen, figures, expected_colours({}), frozenset())
    return Reading(table, filmed(CORNERS), cells, (), (), clues=clues)


def tables_of(*games):
    """Without the record, and whatever the species are called."""

    def table(game):
        tiles = sorted(game.garden.items())
        names = [tile.species for _, tile in tiles]
        return [(cell, names.index(t.species), t.number) for cell, t in tiles], set(game.visitors)

    return list(map(table, games))


def watch_still(read, pixels=None, seconds=10):
    """How things stand when one picture has been shown for a while."""
    tracker = Tracker(read)
    frame = Photo(drawn(Game({})) if pixels is None else pixels)
    return [tracker.see(frame, tenths / 10) for tenths in range(seconds * 10)][-1]
