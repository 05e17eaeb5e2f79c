"""Plain drawings of a table, and true readings of them."""

import cv2
import numpy as np

from topiary_scorer.garden import CELLS, Game
from topiary_vision.live.tracker import Tracker
from topiary_vision.maths.plan import to_photo
from topiary_vision.photo.upright import Photo
from topiary_vision.reading import FigureReading, Reading

CORNERS = np.array([[140, 35], [340, 35], [340, 235], [140, 235]], np.float32)


def centre(cell):
    return to_photo([cell.column, cell.row], CORNERS)[0].astype(int)


def foot(visitor):
    behind = np.array(visitor.spot.facing.value[::-1]) * 0.3
    return to_photo(visitor.spot.threshold_xy - behind, CORNERS)[0]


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


def plainly(table):
    figures = tuple(FigureReading(v, foot(v), {v.spot: 1.0}) for v in table.visitors)
    return Reading(table, CORNERS, {}, figures, ())


def watch_still(read, pixels=None, seconds=10):
    """How things stand when one picture has been shown for a while."""
    tracker = Tracker(read)
    frame = Photo(drawn(Game({})) if pixels is None else pixels)
    return [tracker.see(frame, tenths / 10) for tenths in range(seconds * 10)][-1]
