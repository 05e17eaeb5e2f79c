"""Photos of a table to a reading: what each shows, all of them together, and the decision."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import compress

import numpy as np

from topiary_scorer.doubts import Doubt
from topiary_scorer.garden import CELLS, CENTRE, NUMBERS, SPOTS, Cell, Spot, Visitor
from topiary_scorer.places import PHOTO
from topiary_scorer.words import say
from topiary_vision.arrays import Points
from topiary_vision.box.known import Box
from topiary_vision.deciding.clues import Clues
from topiary_vision.deciding.colours import expected_colours, with_paints
from topiary_vision.deciding.decision import Decision, decide
from topiary_vision.deciding.gathering import Gathered, gather
from topiary_vision.garden import find_garden
from topiary_vision.grid import quality
from topiary_vision.maths.geometry import project
from topiary_vision.maths.plan import PLACES
from topiary_vision.photo.upright import Photo
from topiary_vision.reading import CellReading, FigureReading, Reading, TableHand
from topiary_vision.tiles.inputs import BACK
from topiary_vision.unreadable import FurtherPhoto, NoGarden
from topiary_vision.views.aligning import aligned
from topiary_vision.views.flaws import flaws
from topiary_vision.views.merging import merged
from topiary_vision.views.view import View, view_of
from topiary_vision.visitors.figures import Figure

STRANGE_BOX = say(
    "These tiles are unlike the taught set's, so it was not used. "
    "Choose the set of this box, or teach a new one."
)
_CENTRE_DOWN = 0.05
"""How much less likely the centre is to be face down than it looks."""
_UNSEEN = 0.9, *[0.1 / len(NUMBERS)] * len(NUMBERS)
"""A tile that no photo shows scores nothing, until a person says what it is."""
_POSSIBLE_SPOT = 1e-3


def read_table(
    photo: Photo,
    boxes: Sequence[Box] = (),
    corners_xy: Points | None = None,
    insist: bool = False,
    also: Iterable[Photo] = (),
) -> Reading:
    """Read with whichever of `boxes` the photo shows. Raise `NoGarden` if it shows no garden.

    `corners_xy` says where that is, in full-size pixels. With `insist`, any grid is a garden.
    `also` are further photos of the table, from any side. Raise `FurtherPhoto` if one is not.
    """
    garden = find_garden(photo, boxes, corners_xy, insist)
    first = view_of(garden)
    views = [first, *(_further(each, k, first, boxes) for k, each in enumerate(also))]
    view = merged(views)
    tiles = _gathered(view, boxes)
    paints = tiles.box.colours if tiles.box else {}
    figures = [with_paints(figure, paints) for figure in view.figures]
    hidden = list(compress(PLACES, view.hidden))
    covered = frozenset(place for place in hidden if isinstance(place, Cell))
    clues = Clues(tiles.clues, figures, expected_colours(paints), covered)
    decision = decide(clues)
    notes = compress(
        (quality.MISPLACED, quality.MIRRORED, STRANGE_BOX),
        (garden.grid.misplaced, view.mirrored, boxes and tiles.box is None),
    )
    return Reading(
        decision.game,
        view.corners_xy,
        {cell: _cell(view, tiles, k) for k, cell in enumerate(CELLS)},
        tuple(_figure(view, figures[k], visitor) for k, visitor in _in_order(decision)),
        (
            *flaws(view, decision.game, decision.doubts),
            *(Doubt(PHOTO, note) for note in notes),
            *decision.doubts,
        ),
        covered,
        tuple(_hands(view, tiles, clues, decision)),
        tiles.box,
        view.mirrored,
        clues,
        frozenset(place for place in hidden if isinstance(place, Spot)),
        tuple(each.corners_xy for each in views),
        dict(zip(PLACES, np.argmax([each.sights for each in views], 0).tolist(), strict=True)),
    )


def _further(photo: Photo, index: int, first: View, boxes: Sequence[Box]) -> View:
    """Agreeing with the first photo is proof enough that its tiles are Topiary's."""
    try:
        view = aligned(view_of(find_garden(photo, boxes, insist=True)), first)
    except NoGarden:
        said = say("No 5×5 garden found in the further photo. Take it with all 25 tiles in view.")
        raise FurtherPhoto(said, index, other_table=False) from None
    if view is None:
        said = say("The further photo is of another table. Take one of this table, as it stands.")
        raise FurtherPhoto(said, index, other_table=True)
    return view


def _gathered(view: View, boxes: Sequence[Box]) -> Gathered:
    """The garden's tiles, and then those of the hands."""
    tiles = [*view.tiles, *(tile for hand in view.hands for tile in hand)]
    numbers = np.array([tile.numbers for tile in tiles])
    numbers[CELLS.index(CENTRE), BACK] *= _CENTRE_DOWN
    hidden = np.flatnonzero(view.hidden[: len(CELLS)])
    # As plain backs, what covers them is compared with nothing.
    numbers[hidden] = np.eye(len(_UNSEEN))[BACK]
    faces, looks = [t.face for t in tiles], {k: t.look for k, t in enumerate(tiles) if t.look}
    gathered = gather(faces, numbers / numbers.sum(1, keepdims=True), boxes, looks)
    numbers = gathered.clues.numbers.copy()
    numbers[hidden] = _UNSEEN
    return replace(gathered, clues=replace(gathered.clues, numbers=numbers))


def _cell(view: View, tiles: Gathered, index: int) -> CellReading:
    outline = project(view.plan_to_photo, view.tiles[index].face.outline_xy)
    look = tiles.looks[index].hedges[0] if index in tiles.looks else np.zeros(0, np.float32)
    return CellReading(outline, tiles.pictures[index], tiles.clues.numbers[index], look)


def _in_order(decision: Decision) -> list[tuple[int, Visitor]]:
    return sorted(decision.visitors.items(), key=lambda each: decision.game.visitors.index(each[1]))


def _figure(view: View, figure: Figure, visitor: Visitor) -> FigureReading:
    foot = project(view.plan_to_photo, figure.foot_xy)
    chances = zip(SPOTS, figure.spots.tolist(), strict=True)
    return FigureReading(visitor, foot, {spot: p for spot, p in chances if p > _POSSIBLE_SPOT})


def _hands(view: View, tiles: Gathered, clues: Clues, decision: Decision) -> Iterator[TableHand]:
    for lying, own, hand in zip(view.hands, clues.hands, decision.table_hands, strict=True):
        outlines = project(view.plan_to_photo, np.array([tile.face.outline_xy for tile in lying]))
        yield TableHand(
            hand, outlines.mean((0, 1)), outlines, tuple(tiles.pictures[k] for k in own)
        )
