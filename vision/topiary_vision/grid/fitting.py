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
_SMALLEST_TILE = 0.016
"""Of the photo's long side. A finer lattice is a weave or a print."""
_EASY_PITCH_PX, _LONG_SIDES_PX = 36, (128, 1024)
"""Where a garden's size is known: the pitch to search at, within these long sides."""
_STRAIGHT_PITCH_PX = 48
_STRAIGHT_MARGIN = 1.65
"""Pitches beyond the outermost centres: enough to see whether the grid goes on."""
_LATTICES_TRIED = 2
_LONGEST_LINE = 12
_FEWEST_TO_FOLLOW = 6
_FEWEST_IN_GARDEN = 18
_FEWEST_IN_LINE = 2
_FURTHER_LINE = 4
"""This many tiles in line beside a grid make it a larger one. A hand has only three."""
_FAINT_SHARE, _FULL_SHARE = 0.45, 0.7
"""Of a grid's usual heat: enough to be part of it, and enough to make it go on. The finder sees
faint tiles wherever the pattern leads it to expect one."""
_AS_GOOD = 0.85
"""The share of the first look's merit at which the straightened one takes its place."""
_USUAL_TILE, _IN_LINE = 0.87, 0.2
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
            if origin := _garden_in(lattice):
                settled.append(lattice)
                if not _goes_on(lattice, origin):
                    yield _grid(lattice, origin, finds)


def grid_within(pixels: Pixels, corners_xy: Points) -> Grid:
    """The grid whose outer corners a person has pointed out, roughly."""
    square = UNIT_SQUARE * (SIZE - 1 + _USUAL_TILE) - _USUAL_TILE / 2
    guess = Lattice({}, between(square, corners_xy), np.full(2, _USUAL_TILE, np.float32))
    nodes = _window((0, 0))
    finds = _straight_finds(pixels, guess.to_photo, nodes)
    lattice = snapped(finds, snapped(finds, guess, nodes), nodes)
    # A fit to a few tiles says less than the corners do.
    if len(lattice.members) < len(nodes) / 2:
        lattice = Lattice(lattice.members, guess.to_photo, lattice.tile_wh)
    pitch_px = side_lengths(corners_xy).mean() / SIZE
    long_side_px = int(np.clip(max(pixels.shape) * _EASY_PITCH_PX / pitch_px, *_LONG_SIDES_PX))
    grid = _grid(lattice, (0, 0), find_tiles(pixels, long_side_px))
    found = (grid.heats > SURE).reshape(SIZE, SIZE)
    thin = min(found.sum(0).min(), found.sum(1).min()) < _FEWEST_IN_LINE
    wider = snapped(finds, lattice)
    goes_on = found.any() and _goes_on(
        replace(wider, members={**wider.members, **lattice.members}), (0, 0)
    )
    return replace(grid, misplaced=bool(goes_on or (thin and found.mean() > 0.5)))


def _lattice_of(pixels: Pixels, finds: Finds) -> Lattice | None:
    first = find_lattice(finds)
    if first is None or len(first.members) < _FEWEST_TO_FOLLOW:
        return None
    outlines = np.array([member.outline_xy for member in first.members.values()])
    large = np.median(side_lengths(outlines)) > max(pixels.shape) * _SMALLEST_TILE
    return _looked_at_again(pixels, first) if large else None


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


def _straight_finds(pixels: Pixels, plan_to_photo: Homography, nodes: set[Node]) -> Finds:
    low, extent = np.min(list(nodes), axis=0), np.ptp(list(nodes), axis=0)
    width, height = ((extent + 2 * _STRAIGHT_MARGIN) * _STRAIGHT_PITCH_PX).astype(int)
    to_photo = plan_to_photo @ scaling(1 / _STRAIGHT_PITCH_PX, *(low - _STRAIGHT_MARGIN))
    return find_tiles(rectify(pixels, to_photo, (int(width), int(height)))).moved(to_photo)


def _window(origin: Node) -> set[Node]:
    return {(origin[0] + cell.column, origin[1] + cell.row) for cell in CELLS}


def _garden_in(lattice: Lattice) -> Node | None:
    """The top left node of the fullest 5×5 window, if that is full enough."""

    def merit(origin: Node) -> float:
        return sum(lattice.members[n].merit for n in _window(origin) & lattice.members.keys())

    columns, rows = (set(axis) for axis in zip(*lattice.members, strict=True))
    origin = max(((column, row) for column in columns for row in rows), key=merit)
    filled = np.zeros((SIZE, SIZE), bool)
    for column, row in _window(origin) & _plain(lattice, origin, _FAINT_SHARE):
        filled[row - origin[1], column - origin[0]] = True
    thinnest = min(filled.sum(0).min(), filled.sum(1).min())
    return origin if filled.sum() >= _FEWEST_IN_GARDEN and thinnest >= _FEWEST_IN_LINE else None


def _goes_on(lattice: Lattice, origin: Node) -> bool:
    sure = {n for n in _plain(lattice, origin, _FULL_SHARE) if lattice.members[n].miss < _IN_LINE}
    shifted = [(origin[0] + x, origin[1] + y) for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1))]
    return any(len(sure & _window(each) - _window(origin)) >= _FURTHER_LINE for each in shifted)


def _plain(lattice: Lattice, origin: Node, share: float) -> set[Node]:
    """The nodes that have at least a share of the usual heat in a window."""
    usual = np.median([lattice.members[n].heat for n in _window(origin) & lattice.members.keys()])
    return {node for node, m in lattice.members.items() if m.heat > max(usual * share, SURE / 2)}


def _grid(lattice: Lattice, origin: Node, around: Finds) -> Grid:
    nodes = [(origin[0] + cell.column, origin[1] + cell.row) for cell in CELLS]
    outlines = np.array([lattice.outline_at(node) for node in nodes])
    heats = [lattice.members[node].heat if node in lattice.members else 0 for node in nodes]
    return Grid(outlines, np.array(heats, np.float32), around)
