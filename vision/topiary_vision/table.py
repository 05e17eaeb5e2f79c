"""A photo of the table to a reading: grid, tiles, visitors, doubts."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np

from topiary_scorer.checks import faults
from topiary_scorer.doubts import Doubt
from topiary_scorer.garden import CELLS, MOST_SPECIES, SPOTS, VISITORS_EACH, Cell, Game
from topiary_vision.box.known import Box, Known
from topiary_vision.deciding.questions import worth_asking
from topiary_vision.doors import networks
from topiary_vision.grid import quality
from topiary_vision.grid.fitting import Grid, find_grids, grid_within
from topiary_vision.maths.geometry import project
from topiary_vision.reading import CellReading, FigureReading, NoGarden, Photo, Points, Reading
from topiary_vision.tiles.backs import shows_topiary
from topiary_vision.tiles.cutting import read_faces
from topiary_vision.tiles.faces import Face
from topiary_vision.tiles.garden import GardenReading, read_garden
from topiary_vision.visitors.crowd import Crowd, likely_crowds
from topiary_vision.visitors.figures import Figure, find_figures
from topiary_vision.visitors.questions import colour_questions, count_doubts, figure_questions

_Visitors = tuple[list[Figure], list[Crowd]]

_CLEAR_TILE = 0.9
_HOW = "Take the photo from above, with all 25 tiles and the visitors in it."
_CLOSER = "Take a sharper photo from closer above, away from glare."
_STRANGE_BOX = (
    "These tiles are unlike the taught set's, so it was not used. "
    "Choose the set of this box, or teach a new one."
)


def read_table(photo: Photo, box: Box | None = None, corners_xy: Points | None = None) -> Reading:
    """Raise `NoGarden` if there is none. `corners_xy` says where it is, in full-size pixels."""
    grid, faces, (figures, crowds) = _garden_and_visitors(photo, corners_xy)
    standing = [(f, v) for f, v in zip(figures, crowds[0].visitors, strict=True) if v]
    standing.sort(key=lambda each: (each[1].colour, SPOTS.index(each[1].spot)))
    visitors = tuple(visitor for _, visitor in standing)
    garden = read_garden(faces, box or Known(), _species_in_play(Game({}, visitors)))
    game = Game(garden.tiles, visitors)

    questions = *garden.questions, *figure_questions(crowds), *colour_questions(figures, crowds[0])
    doubts = worth_asking(game, questions)
    covered = _covered(grid, garden)
    doubts += _not_yet_asked(doubts, _rule_doubts(game, covered))
    shown = [face.picture for cell, face in zip(CELLS, faces, strict=True) if cell in game.garden]
    complaints = [
        *quality.complaints(photo.pixels, grid, shown),
        *[_STRANGE_BOX] * garden.strange_box,
    ]

    none = np.zeros(0, np.float32)
    cells = {
        cell: CellReading(outline * photo.scale, face.picture, odds, garden.looks.get(cell, none))
        for cell, outline, face, odds in zip(
            CELLS, grid.outlines_xy, faces, garden.numbers, strict=True
        )
    }
    placed = tuple(
        FigureReading(
            visitor,
            project(grid.plan_to_photo, figure.foot_xy) * photo.scale,
            {spot: float(p) for spot, p in zip(SPOTS, figure.spots, strict=True) if p > 1e-3},
        )
        for figure, visitor in standing
    )
    every = (*(Doubt("photo", complaint) for complaint in complaints), *doubts)
    return Reading(game, grid.corners_xy * photo.scale, cells, placed, every, covered)


def find_garden(
    photo: Photo, corners_xy: Points | None = None, begin: Callable[[Grid], None] = lambda _: None
) -> tuple[Grid, list[Face]]:
    """The grid, in the photo's own pixels, and its 25 tiles.

    `begin` is told of each grid before its tiles are read, so that other work can run beside that.
    """
    pixels, strangers = photo.pixels, []
    given = [] if corners_xy is None else [grid_within(pixels, corners_xy / photo.scale)]
    for grid in given or find_grids(pixels):
        begin(grid)
        faces = read_faces(pixels, grid.outlines_xy, grid.regular_xy)
        if shows_topiary(faces):
            return grid, faces
        strangers.append((grid, [face.picture for face in faces]))
    if not strangers:
        advice = quality.fault(pixels) or _HOW
        raise NoGarden(f"No 5×5 garden found. {advice} If it is there, give its four corners.")
    advice = next(quality.complaints(pixels, *strangers[0]), _CLOSER)
    raise NoGarden(
        "A 5×5 grid was found, but not Topiary's tiles, which are numbered 1 to 5. "
        f"If this is Topiary: {advice}",
        strangers[0][0].corners_xy * photo.scale,
    )


def _garden_and_visitors(
    photo: Photo, corners_xy: Points | None
) -> tuple[Grid, list[Face], _Visitors]:
    """Side by side, unless other photos have the other cores: a thread then only costs memory."""
    if not networks.may_add_thread():
        grid, faces = find_garden(photo, corners_xy)
        return grid, faces, _visitors(photo, grid)
    with ThreadPoolExecutor(1) as beside:
        begun: list[Future[_Visitors]] = []
        grid, faces = find_garden(
            photo, corners_xy, lambda each: begun.append(beside.submit(_visitors, photo, each))
        )
        return grid, faces, begun[-1].result()


def _visitors(photo: Photo, grid: Grid) -> _Visitors:
    figures = find_figures(photo.pixels, grid)
    return figures, likely_crowds(figures)


def _species_in_play(game: Game) -> int:
    """Until someone has two visitors out, a fourth player may be still to move."""
    few = len(game.players) < min(max(VISITORS_EACH), len(game.visitors))
    return MOST_SPECIES - few


def _covered(grid: Grid, garden: GardenReading) -> frozenset[Cell]:
    unclear = ~grid.found & (garden.numbers[:, 1:].max(1) < _CLEAR_TILE)
    return frozenset(cell for cell, hidden in zip(CELLS, unclear, strict=True) if hidden)


def _rule_doubts(game: Game, covered: frozenset[Cell]) -> Iterator[Doubt]:
    for fault in faults(game):
        for place in fault.places:
            yield Doubt(place, f"As read, {fault.message}. Is {place} right?")
    for cell in sorted(covered):
        yield Doubt(str(cell), f"The tile at {cell} can't be made out. What is it?")
    yield from count_doubts(game)


def _not_yet_asked(asked: Sequence[Doubt], more: Iterator[Doubt]) -> list[Doubt]:
    abouts = {doubt.about for doubt in asked}
    return list({doubt.about: doubt for doubt in more if doubt.about not in abouts}.values())
