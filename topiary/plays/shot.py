"""What a play keeps of its photo. Pictures and clues are given by their stored names."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from topiary_scorer.garden import SIZE, Cell, Spot, Tile

Point = tuple[float, float]

MARGIN_TILES = 1.07
"""Room round the garden for its visitors, and for the page's two rings of markers."""
SPAN_TILES = (-0.5 - MARGIN_TILES, SIZE - 0.5 + MARGIN_TILES)
"""What the picture of the garden shows on each axis, with A1's centre at 0."""
_STANDING_BACK_TILES = 0.3
"""How far outside the garden to look for a figure that was not read."""


@dataclass(frozen=True, slots=True)
class Shot:
    """Cells and spots are given as text."""

    whole: str
    thumbnail: str
    size_wh: tuple[int, int]
    corners_xy: tuple[Point, ...] | None = None
    """In pixels of `whole`."""
    garden: str | None = None
    """The garden seen from above; None until it is found."""
    centres_xy: Mapping[str, Point] = field(default_factory=dict)
    """Where each tile lies in `garden`, in tiles, with A1's place at (0, 0)."""
    tiles: Mapping[str, str] = field(default_factory=dict)
    """Each tile's picture; none if the garden is entered by hand over the photo."""
    feet_xy: Mapping[str, Point] = field(default_factory=dict)
    """Where each figure stands in `garden`, by the spot that it was read on."""
    clues: str | None = None
    """What the reader needs to decide again."""
    box: str | None = None
    """The taught box that it was read with."""
    mirrored: bool = False
    further: tuple[str, ...] = ()
    """More photos of the same table. All places and pixels are those of `whole`."""
    better: Mapping[str, str] = field(default_factory=dict)
    """Another photo's `garden`, for each place that it shows better."""

    def position_xy(self, place: Cell | Spot) -> Point:
        """Where a tile or a figure is in `garden`, in tiles."""
        if isinstance(place, Cell):
            return self.centres_xy.get(str(place), (place.column, place.row))
        if foot_xy := self.feet_xy.get(str(place)) or self.feet_xy.get(str(place.twin)):
            return foot_xy
        x, y = (
            at + ((at > SIZE - 1) - (at < 0)) * _STANDING_BACK_TILES for at in place.threshold_xy
        )
        return x, y


@dataclass(frozen=True, slots=True)
class LyingHand:
    """Three tiles turned up beside the garden."""

    tiles: tuple[Tile, ...]
    at_xy: Point
    """In pixels of the shot's `whole`, as is `radius_px`."""
    radius_px: float
    picture: str | None = None
    tile_pictures: tuple[str, ...] = ()
