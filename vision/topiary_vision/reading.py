"""A photo, what it was read as, and where each thing lies in it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from topiary_scorer.doubts import Doubt
from topiary_scorer.garden import Cell, Game, Spot, Tile, Visitor

if TYPE_CHECKING:
    from topiary_vision.box.known import Box
    from topiary_vision.deciding.clues import Clues

Pixels = NDArray[np.uint8]
"""(height, width, 3), RGB."""
Floats = NDArray[np.float32]
Points = NDArray[np.float32]
"""(..., 2), as x and y."""


@dataclass(frozen=True, slots=True)
class Photo:
    """An upright picture, which may have been decoded smaller than it was taken."""

    pixels: Pixels
    scale: float = 1.0
    """Full-size pixels for each of `pixels`."""
    taken: datetime | None = None
    """By the camera's own clock, if the file says."""
    closer: Callable[[Points], Region] | None = None
    """Decodes again the rectangle around (N, 2) full-size points, at the detail that the file has,
    up to the working size. None when `pixels` already hold all of it."""


@dataclass(frozen=True, slots=True)
class Region:
    """A part of a photo."""

    photo: Photo
    origin_xy: Points

    def to_whole(self, points_xy: Points) -> Points:
        """From the region's pixels to those of the whole photo at full size."""
        return np.asarray(self.origin_xy + points_xy * self.photo.scale, np.float32)

    def from_whole(self, points_xy: Points) -> Points:
        return np.asarray((points_xy - self.origin_xy) / self.photo.scale, np.float32)


@dataclass(frozen=True, slots=True)
class CellReading:
    outline_xy: Points
    """(4, 2), clockwise from the corner nearest A1's outer one."""
    picture: Pixels
    """The tile cut out square and turned upright."""
    numbers: Floats
    """(6,) probabilities: face down, then 1 to 5."""
    look: Floats
    """A unit vector, whose dot product with another is how alike their hedges are.
    Empty for a tile that is plainly face down."""


@dataclass(frozen=True, slots=True)
class FigureReading:
    visitor: Visitor
    foot_xy: Points
    """(2,)"""
    spots: Mapping[Spot, float]
    """The probability of each spot that it may be on."""


@dataclass(frozen=True, slots=True)
class TableHand:
    """Three tiles that lie face up beside the garden."""

    tiles: tuple[Tile, ...]
    at_xy: Points
    """(2,), the middle of the three."""
    outlines_xy: Points
    """(3, 4, 2)"""
    pictures: tuple[Pixels, ...]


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
    table_hands: tuple[TableHand, ...] = ()
    """Clockwise round the garden, from the corner at A1."""
    box: Box | None = None
    """The taught box that the photo shows."""
    mirrored: bool = False
    """Cells and positions are as the photo shows them; the tiles' pictures are turned back."""
    clues: Clues | None = None
    """What it takes to decide again, once a person has settled something."""


@dataclass(frozen=True, slots=True)
class HandReading:
    tiles: tuple[Tile, ...]
    pictures: tuple[Pixels, ...]
    doubts: tuple[Doubt, ...]


@dataclass(frozen=True, slots=True)
class Lesson:
    """What one photo teaches about a box. Pictures are upright and square."""

    tiles: Mapping[Tile, Pixels]
    back: Pixels | None = None
    colours: Mapping[str, tuple[float, ...]] = field(default_factory=dict)
    """The paint of each colour's figures: red, green and blue, from 0 to 1."""
