"""Mark a reading against the truth."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
from scipy.optimize import linear_sum_assignment

from models.training.exams import Sitting
from topiary_scorer.garden import CELLS, SIZE, Cell, Game, Tile
from topiary_scorer.scoring import score
from topiary_vision.maths.geometry import side_lengths
from topiary_vision.reading import Reading


@dataclass(frozen=True)
class Marks:
    """As docs/accuracy.md defines them. The defaults are those of a photo that was refused."""

    grid: bool = False
    numerals: float = 0
    tiles: float = 0
    visitors: float = 0
    exact: bool = False
    silent: bool = False
    doubts: int = 0


def mark(reading: Reading, sitting: Sitting, taught: bool) -> Marks:
    read, true = reading.game, replace(sitting.game, hands={})
    garden = read.garden if taught else renamed(read, true)
    cells = {cell for cell in CELLS if garden.get(cell) != true.garden.get(cell)}
    figures = set(read.visitors) ^ set(true.visitors)
    places = {*map(str, cells if taught else cells | _muddled(read, true))}
    places |= {about for v in figures for about in (str(v.spot), f"visitors {v.colour}")}
    exact = _totals(read) == _totals(true)
    tile_px = side_lengths(sitting.corners_xy).mean() / SIZE
    return Marks(
        bool(np.linalg.norm(reading.corners_xy - sitting.corners_xy, axis=1).max() < tile_px / 3),
        sum(_number(read, cell) == _number(true, cell) for cell in CELLS) / len(CELLS),
        1 - len(cells) / len(CELLS),
        len({*read.visitors} & {*true.visitors}) / max(len(read.visitors), len(true.visitors)),
        exact,
        not exact and places.isdisjoint(doubt.about for doubt in reading.doubts),
        len(reading.doubts),
    )


def renamed(read: Game, true: Game) -> dict[Cell, Tile]:
    """The garden as read, under the true names that make most tiles agree."""
    agreed = np.zeros((len(read.species), len(true.species)))
    for cell in read.garden.keys() & true.garden.keys():
        own, other = read.garden[cell].species, true.garden[cell].species
        agreed[read.species.index(own), true.species.index(other)] += 1
    matches = zip(*linear_sum_assignment(-agreed), strict=True)
    names = {read.species[own]: true.species[other] for own, other in matches}
    return {c: Tile(names.get(t.species, "?"), t.number) for c, t in read.garden.items()}


def _muddled(read: Game, true: Game) -> set[Cell]:
    """The tiles of every species that was split, or merged with another."""
    both = read.garden.keys() & true.garden.keys()
    pairs = {cell: (read.garden[cell].species, true.garden[cell].species) for cell in both}
    return {
        cell
        for cell, (own, other) in pairs.items()
        if any((own == a) != (other == b) for a, b in pairs.values())
    }


def _number(game: Game, cell: Cell) -> int:
    return game.garden[cell].number if cell in game.garden else 0


def _totals(game: Game) -> dict[str, int]:
    return {colour: own.total for colour, own in score(game).scores.items()}
