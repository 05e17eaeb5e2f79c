"""Find a garden's grid, or a sheet's, in an uncropped photo."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np

from topiary_scorer.garden import CELLS, SIZE
from topiary_vision.arrays import Floats, Pixels, Points
from topiary_vision.grid.finding import SURE, Finds, find_tiles
from topiary_vision.grid.lattice import Lattice, Node, find_lattice, snapped
from topiary_vision.grid.windows import (
    FEWEST_IN_LINE,
    garden_in,
    has_a_further_line,
    lone_garden,
    window,
)
from topiary_vision.maths.geometry import (
    UNIT_SQUARE,
    Homography,
    between,
    inverse,
    project,
    rectify,
    scaling,
    side_lengths,
)

_LOOKS_PX = 512, 832, 320
"""Long sides to search the photo at, in turn."""
_SMALLEST_TILE, _LARGE_TILE = 0.016, 0.055
"""Of the photo's long side. A finer lattice is a weave or a print, and a coarser is easily seen."""
_EASY_PITCH_PX, _LONG_SIDES_PX = 36, (128, 1024)
"""Where a garden's size is known: the pitch to search at, within these long sides."""
_STRAIGHT_PITCH_PX = 48
_NEAR_MARGIN, _WIDE_MARGIN = 1.0, 1.65
"""Pitches beyond the outermost centres: to see their tiles, and whether the grid goes on."""
_LATTICES_TRIED = 2
_LONGEST_LINE = 12
_FEWEST_TO_FOLLOW = 6
_AS_GOOD = 0.85
"""The share of the first look's merit at which the straightened one takes its place."""
_USUAL_TILE = 0.87
"""In pitches."""
_NODES = np.array([(cell.column, cell.row) for cell in CELLS], np.float32)


@dataclass(frozen=True)
class Grid:
    """A garden's 25 tiles, row by row."""

    outlines_xy: Points
    """(25, 4, 2), each clockwise from the corner nearest A1's outer one."""
    heats: Floats
    """(25,): how plainly each tile was found; 0 where its place is only inferred."""
    around: Finds
    """Every tile of about that size in the photo, the garden's own among them."""
    misplaced: bool = False
    """Whether corners that a person gave leave a line of tiles out, or take in a line of none."""

    @property
    def corners_xy(self) -> Points:
        return self.outlines_xy[[0, SIZE - 1, -1, -SIZE], range(4)]

    @property
    def tile_sides(self) -> Points:
        """(25, 4), in pitches."""
        return side_lengths(project(inverse(self.plan_to_photo), self.outlines_xy))

    @cached_property
    def plan_to_photo(self) -> Homography:
        """From pitches, with A1's centre at (0, 0)."""
        return np.asarray(cv2.findHomography(_NODES, self.outlines_xy.mean(1))[0], np.float64)


def lattices(pixels: Pixels) -> Iterator[Lattice]:
    """The photo's main lattice at each scale that shows one, checked in a straightened view."""
    for long_side_px in _LOOKS_PX:
        if lattice := _lattice_of(pixels, find_tiles(pixels, long_side_px)):
            yield lattice


def find_grids(pixels: Pixels) -> Iterator[Grid]:
    """Each 5×5 grid, the plainest first: a score board or a cloth may have one too."""
    settled: list[Lattice] = []
    for long_side_px in _LOOKS_PX:
        finds = find_tiles(pixels, long_side_px)
        passed: list[Lattice] = []
        while len(passed) < _LATTICES_TRIED:
            if not (lattice := _lattice_of(pixels, _outside(finds, [*settled, *passed]))):
                break
            passed.append(lattice)
            if origin := garden_in(lattice):
                settled.append(lattice)
                if not has_a_further_line(lattice, origin):
                    yield _grid(lattice, origin, finds)


def grid_within(pixels: Pixels, corners_xy: Points) -> Grid:
    """The grid whose outer corners a person has pointed out, roughly."""
    square = UNIT_SQUARE * (SIZE - 1 + _USUAL_TILE) - _USUAL_TILE / 2
    guess = Lattice({}, between(square, corners_xy), np.full(2, _USUAL_TILE, np.float32))
    nodes = window((0, 0))
    finds = _straight_finds(pixels, guess.to_photo, nodes)
    lattice = snapped(finds, snapped(finds, guess, nodes), nodes)
    # A fit to a few tiles says less than the corners do.
    if len(lattice.members) < len(nodes) / 2:
        lattice = Lattice(lattice.members, guess.to_photo, lattice.tile_wh)
    pitch_px = side_lengths(corners_xy).mean() / SIZE
    long_side_px = int(np.clip(max(pixels.shape) * _EASY_PITCH_PX / pitch_px, *_LONG_SIDES_PX))
    grid = _grid(lattice, (0, 0), find_tiles(pixels, long_side_px))
    found = (grid.heats > SURE).reshape(SIZE, SIZE)
    thin = min(found.sum(0).min(), found.sum(1).min()) < FEWEST_IN_LINE
    wider = snapped(finds, lattice)
    larger = found.any() and has_a_further_line(
        replace(wider, members={**wider.members, **lattice.members}), (0, 0)
    )
    return replace(grid, misplaced=bool(larger or (thin and found.mean() > 0.5)))


def _lattice_of(pixels: Pixels, finds: Finds) -> Lattice | None:
    first = find_lattice(finds)
    if first is None or len(first.members) < _FEWEST_TO_FOLLOW:
        return None
    outlines = np.array([member.outline_xy for member in first.members.values()])
    sides = side_lengths(outlines) / max(pixels.shape)
    if np.median(sides) <= _SMALLEST_TILE:
        return None
    if sides.min() > _LARGE_TILE and (nodes := lone_garden(first)):
        # There is nothing to search for, but the straightened view has truer corners.
        again = snapped(_straight_finds(pixels, first.to_photo, nodes, _NEAR_MARGIN), first, nodes)
        if again.members.keys() == nodes:
            return again
    return _looked_at_again(pixels, first)


def _outside(finds: Finds, others: list[Lattice]) -> Finds:
    free = np.ones(len(finds.heats), bool)
    for lattice in others:
        free &= ~lattice.holds(finds)
    return Finds(finds.outlines_xy[free], finds.heats[free])


def _looked_at_again(pixels: Pixels, lattice: Lattice) -> Lattice:
    for _ in range(2):
        nodes = {node for node, member in lattice.members.items() if member.heat > SURE / 2}
        if not nodes or np.ptp(list(nodes), axis=0).max() > _LONGEST_LINE:
            break
        again = find_lattice(_straight_finds(pixels, lattice.to_photo, nodes))
        if again is None or again.merit < lattice.merit * _AS_GOOD:
            break
        lattice = again
        if len(lattice.members) < len(nodes) + SIZE:
            break
    return lattice


def _straight_finds(
    pixels: Pixels, plan_to_photo: Homography, nodes: set[Node], margin: float = _WIDE_MARGIN
) -> Finds:
    low, extent = np.min(list(nodes), axis=0), np.ptp(list(nodes), axis=0)
    width, height = ((extent + 2 * margin) * _STRAIGHT_PITCH_PX).astype(int)
    to_photo = plan_to_photo @ scaling(1 / _STRAIGHT_PITCH_PX, *(low - margin))
    return find_tiles(rectify(pixels, to_photo, (int(width), int(height)))).moved(to_photo)


def _grid(lattice: Lattice, origin: Node, around: Finds) -> Grid:
    nodes = [(origin[0] + cell.column, origin[1] + cell.row) for cell in CELLS]
    outlines = np.array([lattice.outline_at(node) for node in nodes])
    heats = [lattice.members[node].heat if node in lattice.members else 0 for node in nodes]
    return Grid(outlines, np.array(heats, np.float32), around)
