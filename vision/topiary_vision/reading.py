"""What a photo was read as, where each thing lies in it, and the ways reading can fail."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from topiary_scorer.doubts import Doubt
from topiary_scorer.garden import Cell, Game, Spot, Tile, Visitor

Pixels = NDArray[np.uint8]
"""(height, width, 3), RGB."""
Floats = NDArray[np.float32]
Points = NDArray[np.float32]
"""(..., 2), as x and y."""

Lesson = Mapping[Tile, Pixels]
"""Upright, square pictures of named tiles: what one photo teaches about a box."""


@dataclass(frozen=True, slots=True)
class Photo:
    """An upright picture, which may have been decoded smaller than it was taken."""

    pixels: Pixels
    scale: float = 1.0
    """Full-size pixels for each of `pixels`."""


@dataclass(frozen=True, slots=True)
class CellReading:
    outline_xy: Points
    """(4, 2), clockwise from the corner nearest A1's outer one."""
    picture: Pixels
    """The tile cut out square and turned upright."""
    numbers: Floats
    """(6,) probabilities: face down, then 1 to 5."""
    features: Floats
    """What the drawing looks like; only `topiary_vision.likeness` knows how to compare two."""


@dataclass(frozen=True, slots=True)
class FigureReading:
    visitor: Visitor
    foot_xy: Points
    """(2,)"""
    spots: Mapping[Spot, float]
    """The probability of each spot that it may be on."""


@dataclass(frozen=True, slots=True)
class Reading:
    """A table read from a photo. Positions are in pixels of the full-size upright photo."""

    game: Game
    corners_xy: Points
    """(4, 2), the outer corners of A1, E1, E5 and A5."""
    cells: Mapping[Cell, CellReading]
    figures: tuple[FigureReading, ...]
    doubts: tuple[Doubt, ...]
    """Most pressing first."""
    covered: frozenset[Cell] = frozenset()
    """Cells where no tile could be made out: under an arm, in glare or out of the frame."""


@dataclass(frozen=True, slots=True)
class HandReading:
    tiles: tuple[Tile, ...]
    pictures: tuple[Pixels, ...]
    doubts: tuple[Doubt, ...]


class Unreadable(ValueError):
    """The photo does not show what was asked for. The message says what to do next."""


class NoGarden(Unreadable):
    """No Topiary garden is in the photo. `corners_xy` is set when some other 5×5 grid is."""

    def __init__(self, message: str, corners_xy: Points | None = None) -> None:
        super().__init__(message)
        self.corners_xy = corners_xy
