"""A photo of the table to a reading: the garden with its figures, the hands, the decision."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from topiary_scorer.doubts import Doubt
from topiary_scorer.garden import CELLS, CENTRE, SPOTS, Cell, Visitor
from topiary_scorer.places import PHOTO
from topiary_scorer.words import Message, say
from topiary_vision.arrays import Floats, Points
from topiary_vision.box.known import Box
from topiary_vision.deciding.clues import Clues
from topiary_vision.deciding.colours import expected_colours, with_paints
from topiary_vision.deciding.decision import Decision, decide
from topiary_vision.deciding.gathering import Gathered, gather
from topiary_vision.garden import Garden, find_garden
from topiary_vision.grid import quality
from topiary_vision.hands.lying import find_hands
from topiary_vision.maths.geometry import project
from topiary_vision.photo.upright import Photo
from topiary_vision.reading import CellReading, FigureReading, Reading, TableHand
from topiary_vision.tiles.faces import Face
from topiary_vision.tiles.inputs import BACK
from topiary_vision.tiles.numbers import numbers_beside
from topiary_vision.visitors.figures import Figure

STRANGE_BOX = say(
    "These tiles are unlike the taught set's, so it was not used. "
    "Choose the set of this box, or teach a new one."
)
_CENTRE_DOWN = 0.05
"""How much less likely the centre is to be face down than it looks."""
_CLEAR_TILE = 0.9
_POSSIBLE_SPOT = 1e-3


def read_table(
    photo: Photo, boxes: Sequence[Box] = (), corners_xy: Points | None = None, insist: bool = False
) -> Reading:
    """Read with whichever of `boxes` the photo shows. Raise `NoGarden` if it shows no garden.

    `corners_xy` says where that is, in full-size pixels. With `insist`, any grid is a garden.
    """
    garden = find_garden(photo, boxes, corners_xy, insist)
    faces, tiles = _all_tiles(garden, boxes)
    paints = tiles.box.colours if tiles.box else {}
    figures = [with_paints(figure, paints) for figure in garden.figures]
    clues = Clues(
        tiles.clues, figures, expected_colours(paints), _covered(garden, tiles.clues.numbers)
    )
    decision = decide(clues)
    complaints = _complaints(garden, decision, bool(boxes) and tiles.box is None)
    return Reading(
        decision.game,
        garden.corners_xy,
        {cell: _cell(garden, tiles, k) for k, cell in enumerate(CELLS)},
        tuple(_figure(garden, figures[k], visitor) for k, visitor in _in_order(decision)),
        (*(Doubt(PHOTO, complaint) for complaint in complaints), *decision.doubts),
        clues.covered,
        tuple(_hands(garden, faces, tiles, clues, decision)),
        tiles.box,
        garden.layout.mirrored,
        clues,
    )


def _all_tiles(garden: Garden, boxes: Sequence[Box]) -> tuple[list[Face], Gathered]:
    """The garden's, and then those of the hands."""
    hands = find_hands(garden.region.photo.pixels, garden.grid, garden.faces, garden.layout)
    held = [face for hand in hands for face in hand]
    numbers = np.vstack([garden.numbers, numbers_beside(held, garden.faces, garden.numbers)])
    numbers[CELLS.index(CENTRE), BACK] *= _CENTRE_DOWN
    faces = [*garden.faces, *held]
    return faces, gather(faces, numbers / numbers.sum(1, keepdims=True), boxes)


def _covered(garden: Garden, numbers: Floats) -> frozenset[Cell]:
    unclear = (garden.grid.heats == 0) & (numbers[: len(CELLS), 1:].max(1) < _CLEAR_TILE)
    return frozenset(cell for cell, hidden in zip(CELLS, unclear, strict=True) if hidden)


def _complaints(garden: Garden, decision: Decision, strange: bool) -> Iterator[Message]:
    shown = [garden.faces[CELLS.index(cell)].picture for cell in decision.game.garden]
    yield from quality.complaints(garden.region.photo.pixels, garden.grid, shown)
    if garden.layout.mirrored:
        yield quality.MIRRORED
    if strange:
        yield STRANGE_BOX


def _cell(garden: Garden, tiles: Gathered, index: int) -> CellReading:
    outline = garden.region.to_whole(garden.faces[index].outline_xy)
    look = tiles.looks[index].hedges[0] if index in tiles.looks else np.zeros(0, np.float32)
    return CellReading(outline, tiles.pictures[index], tiles.clues.numbers[index], look)


def _in_order(decision: Decision) -> list[tuple[int, Visitor]]:
    return sorted(decision.visitors.items(), key=lambda each: decision.game.visitors.index(each[1]))


def _figure(garden: Garden, figure: Figure, visitor: Visitor) -> FigureReading:
    foot = garden.region.to_whole(project(garden.grid.plan_to_photo, figure.foot_xy))
    chances = zip(SPOTS, figure.spots.tolist(), strict=True)
    return FigureReading(visitor, foot, {spot: p for spot, p in chances if p > _POSSIBLE_SPOT})


def _hands(
    garden: Garden, faces: Sequence[Face], tiles: Gathered, clues: Clues, decision: Decision
) -> Iterator[TableHand]:
    for own, hand in zip(clues.hands, decision.table_hands, strict=True):
        outlines = garden.region.to_whole(np.array([faces[k].outline_xy for k in own]))
        yield TableHand(
            hand, outlines.mean((0, 1)), outlines, tuple(tiles.pictures[k] for k in own)
        )
