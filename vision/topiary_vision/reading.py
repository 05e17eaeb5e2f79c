"""What a photo was read as, and where each thing lies in it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from topiary_scorer.doubts import Doubt
from topiary_scorer.garden import Cell, Game, Spot, Tile, Visitor
from topiary_vision.arrays import Floats, Pixels, Points

if TYPE_CHECKING:
    from topiary_vision.box.known import Box
    from topiary_vision.deciding.clues import Clues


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
    """A table as read. Positions are in pixels of its first photo, upright and at full size."""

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
    covered_spots: frozenset[Spot] = frozenset()
    """Those where a figure could not have been seen."""
    corners_in: tuple[Points, ...] = ()
    """`corners_xy` in the first photo, and the same four corners in each further one."""
    shown_by: Mapping[Cell | Spot, int] = field(default_factory=dict)
    """Which of those photos shows each place best."""


@dataclass(frozen=True, slots=True)
class HandReading:
    tiles: tuple[Tile, ...]
    pictures: tuple[Pixels, ...]
    doubts: tuple[Doubt, ...]
