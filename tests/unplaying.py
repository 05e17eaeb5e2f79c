"""Stills of a whole game, made by taking the pieces off a photo of its end."""

from dataclasses import replace
from itertools import zip_longest
from random import Random

import cv2
import numpy as np

from tests.tables import PHOTOS, true_game
from topiary.reading import pipeline
from topiary_scorer import gamefile
from topiary_scorer.garden import CELLS, CENTRE, Turn
from topiary_vision.maths.plan import to_photo
from topiary_vision.photo.upright import Photo

FIGURE_TILES = 0.4


def an_evening():
    """The true game of a rendered table, with a record, and its stills at 1280 × 960."""
    game = with_a_record(gamefile.from_dict(true_game("painted/evening")))
    whole = pipeline.load(PHOTOS / "painted" / "evening.jpg").pixels
    pixels = cv2.resize(whole, (1280, 960), interpolation=cv2.INTER_AREA)
    return game, stills_of(pixels, pipeline.read(Photo(pixels)), game)


def with_a_record(game):
    """Colours take turns, and each face-up tile goes to a visitor that could have turned it."""
    each = ([v for v in game.visitors if v.colour == colour] for colour in game.turn_order)
    visitors = [visitor for round_ in zip_longest(*each) for visitor in round_ if visitor]
    turned, random = {}, Random(0)

    def place(cell, tried):
        for visitor in random.sample(visitors, len(visitors)):
            if cell in visitor.spot.line and visitor not in tried:
                tried.add(visitor)
                if visitor not in turned or place(turned[visitor], tried):
                    turned[visitor] = cell
                    return True
        return False

    for cell in sorted(game.garden.keys() - {CENTRE}):
        place(cell, set())
    turns = tuple(Turn(visitor, turned.get(visitor)) for visitor in visitors)
    return replace(game, visitors=tuple(visitors), turns=turns)


def after(game, turns):
    """A finished game as it stood after so many turns."""
    whole = with_a_record(replace(game, hands={}))
    played = whole.turns[:turns]
    later = {turn.turned for turn in whole.turns[turns:]}
    garden = {cell: tile for cell, tile in whole.garden.items() if cell not in later}
    return replace(whole, garden=garden, visitors=tuple(t.visitor for t in played), turns=played)


def stills_of(pixels, reading, game):
    """The table before the first turn and after each, and last of all with its hands.

    `reading` only says where things lie in `pixels`.
    """
    outlines = {cell: reading.cells[cell].outline_xy for cell in CELLS}
    tile_px = np.linalg.norm(reading.corners_xy[0] - reading.corners_xy[2]) / 7.5
    tiles = {cell: _inside(pixels, [outline], 1.06) for cell, outline in outlines.items()}
    garden = np.any(list(tiles.values()), axis=0)
    hands = _inside(pixels, [o for hand in reading.table_hands for o in hand.outlines_xy], 1.3)
    feet = [_foot(visitor, reading) for visitor in game.visitors]
    down, across = np.indices(garden.shape, np.float32)
    apart = np.array([np.hypot(across - x, down - y) for x, y in feet])
    figures, nearest = (apart.min(0) < FIGURE_TILES * tile_px) & ~garden, apart.argmin(0)

    table = np.where((figures | hands)[..., None], _bare(pixels, figures | hands | garden), pixels)
    backs = [cell for cell in CELLS if cell not in game.garden]
    for cell in filter(None, (turn.turned for turn in game.turns)):
        back = min(backs, key=lambda b: abs(b.row - cell.row) + abs(b.column - cell.column))
        matrix = cv2.getPerspectiveTransform(outlines[back], outlines[cell])
        table[tiles[cell]] = cv2.warpPerspective(pixels, matrix, pixels.shape[1::-1])[tiles[cell]]
    stills = [table.copy()]
    for k, turn in enumerate(game.turns):
        new = (figures & (nearest == k)) | tiles.get(turn.turned, False)
        table[new] = pixels[new]
        stills.append(table.copy())
    return [*stills, pixels]


def _inside(pixels, outlines, grown):
    mask = np.zeros(pixels.shape[:2], np.uint8)
    for outline in outlines:
        middle = outline.mean(0)
        cv2.fillConvexPoly(mask, np.int32((outline - middle) * grown + middle), 1)
    return mask > 0


def _foot(visitor, reading):
    for figure in reading.figures:
        if figure.visitor.spot == visitor.spot or (
            figure.visitor.colour == visitor.colour and figure.visitor.spot == visitor.spot.twin
        ):
            return figure.foot_xy
    behind = np.array(visitor.spot.facing.value[::-1]) * 0.25
    return to_photo(visitor.spot.threshold_xy - behind, reading.corners_xy)[0]


def _bare(pixels, taken):
    """The table's own colour, carried in under whatever lies on it."""
    size = pixels.shape[1::-1]
    small = cv2.resize(pixels, None, fx=0.25, fy=0.25, interpolation=cv2.INTER_AREA)
    mask = cv2.dilate(cv2.resize(np.uint8(taken), small.shape[1::-1]), np.ones((3, 3)))
    return cv2.resize(cv2.inpaint(small, mask, 4, cv2.INPAINT_TELEA), size)
