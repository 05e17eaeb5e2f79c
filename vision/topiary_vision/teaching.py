"""What one photo teaches about a box."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from itertools import islice

import numpy as np

from topiary_scorer.garden import CELLS, NUMBERS, Game, Tile
from topiary_scorer.names import made_up_names
from topiary_scorer.words import all_of, say
from topiary_vision.arrays import Points
from topiary_vision.box.lesson import Lesson
from topiary_vision.box.sheet import read_sheet
from topiary_vision.deciding.visitors import figures_of
from topiary_vision.garden import Garden, find_garden
from topiary_vision.photo.upright import Photo
from topiary_vision.tiles.inputs import BACK
from topiary_vision.unreadable import Unreadable

_CONTRADICTED = 0.01
_MOST_CONTRADICTED = 0.3
"""The share of cells that a person may have corrected against a clear reading."""
_MADE_OUT = 0.2
"""A tile that is less plainly face up would make a poor picture to know it by."""
_FEWEST_FIGURES = 2


def learn_sheet(photo: Photo, species: Sequence[str] | None) -> Lesson:
    """`species` names the rows from the top. Raise `Unreadable`, naming any place that is wrong."""
    rows = read_sheet(photo.pixels)
    names = species or list(islice(made_up_names(), len(rows)))
    if len(names) != len(rows):
        raise Unreadable(
            say(
                "{rows} rows of tiles found, but {named} species named. "
                "Name each row, from the top, and have them all in the photo.",
                rows=len(rows),
                named=len(names),
            )
        )
    named = zip(names, rows, strict=True)
    return Lesson({Tile(name, n): row[n - 1].picture for name, row in named for n in NUMBERS})


def learn_table(photo: Photo, game: Game, corners_xy: Points | None = None) -> Lesson:
    """The face-up tiles of `game`. Raise `Unreadable` if the photo shows another garden."""
    garden = find_garden(photo, corners_xy=corners_xy, insist=True)
    _refuse_another(garden, game)
    faces = dict(zip(CELLS, garden.faces, strict=True))
    tiles = {t: faces[c].picture for c, t in game.garden.items() if faces[c].face_up > _MADE_OUT}
    backs = [face for cell, face in faces.items() if cell not in game.garden]
    back = min(backs, key=lambda face: face.face_up).picture if backs else None
    return Lesson(tiles, back, _paints(garden, game))


def _refuse_another(garden: Garden, game: Game) -> None:
    """An odd numeral is misread as one and the same number each time, which is no difference."""
    odds = {cell: garden.numbers[CELLS.index(cell)] for cell in game.garden}
    read = {cell: int(odds[cell].argmax()) for cell in odds}

    def is_usual(number: int, as_read: int) -> bool:
        alike = [
            read[cell] == as_read for cell, tile in game.garden.items() if tile.number == number
        ]
        return as_read != BACK and sum(alike) > max(len(alike) / 2, 1)

    wrong = [
        cell
        for cell, tile in sorted(game.garden.items())
        if odds[cell][tile.number] < _CONTRADICTED and not is_usual(tile.number, read[cell])
    ]
    if len(wrong) > max(len(game.garden) * _MOST_CONTRADICTED, 1):
        raise Unreadable(
            say(
                "The photo and the game differ at {cells}. "
                "Give this photo's own game, with A1 at the photo's top left.",
                cells=all_of(wrong),
            )
        )


def _paints(garden: Garden, game: Game) -> dict[str, tuple[float, ...]]:
    figures, paints = garden.figures, defaultdict(list)
    for index, visitor in figures_of(game.visitors, figures).items():
        paints[visitor.colour].append(figures[index].paint)
    return {
        colour: tuple(round(value, 3) for value in np.median(own, axis=0).tolist())
        for colour, own in paints.items()
        if len(own) >= _FEWEST_FIGURES
    }
