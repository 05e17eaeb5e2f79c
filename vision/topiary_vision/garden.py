"""Find the garden in a photo: a 5×5 grid whose tiles are Topiary's, and the figures round it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from topiary_scorer.garden import CELLS
from topiary_scorer.words import joined, say
from topiary_vision.arrays import Floats, Points
from topiary_vision.box.known import Box
from topiary_vision.doors.workers import side_by_side
from topiary_vision.grid import quality
from topiary_vision.grid.fitting import Grid, find_grids, grid_within
from topiary_vision.grid.regions import in_detail, regions_of
from topiary_vision.grid.surroundings import goes_on
from topiary_vision.photo.upright import Photo, Region
from topiary_vision.tiles.faces import Face, read_tiles
from topiary_vision.tiles.layout import Layout
from topiary_vision.tiles.looks import looks_of
from topiary_vision.tiles.numbers import number_odds
from topiary_vision.tiles.other_games import is_oblong, shows_topiary
from topiary_vision.unreadable import NoGarden
from topiary_vision.visitors.figures import Figure, find_figures

_PLAIN_HEAT, _FEWEST_PLAIN = 0.4, len(CELLS) - 3
"""With no numerals to bear it out, a grid is only believed if so many tiles are so plain."""
_CLEAR_HEAT = 0.75
"""A grid of fainter tiles may be a part of a score board, whose numbers are no proof."""
_FROM_ABOVE = say("Take the photo from above, with all 25 tiles and the visitors in it.")
_CLOSER = say("If this is Topiary, take a sharper photo from closer above, away from glare.")


@dataclass(frozen=True, slots=True)
class Garden:
    """Positions are in the pixels of `region`."""

    region: Region
    grid: Grid
    faces: Sequence[Face]
    layout: Layout
    numbers: Floats
    """(25, 6) probabilities: face down, then 1 to 5."""
    figures: Sequence[Figure]

    @property
    def corners_xy(self) -> Points:
        """In the whole photo. The tiles' own corners are truer than the grid's."""
        outlines = np.array([face.outline_xy for face in self.faces])
        return self.region.to_whole(replace(self.grid, outlines_xy=outlines).corners_xy)


def find_garden(
    photo: Photo, boxes: Sequence[Box] = (), corners_xy: Points | None = None, insist: bool = False
) -> Garden:
    """Raise `NoGarden` if there is none. With `insist`, the plainest grid is taken for one."""
    strangers = []
    for region, grid in _grids(photo, corners_xy):
        garden = _looked_at(region, grid)
        if _is_topiary(garden, boxes):
            return garden
        strangers.append(garden)
    plain = [g for g in strangers if _is_plain(g)]
    if insist and strangers:
        return (plain or strangers)[0]
    if plain:
        raise _another_game(plain[0])
    advice = quality.fault(photo.pixels) or _FROM_ABOVE
    if corners_xy is not None:
        raise NoGarden(
            joined([say("No 5×5 garden found within those corners."), advice], "sentences")
        )
    said = say("No 5×5 garden found."), advice, say("If it is there, give its four corners.")
    raise NoGarden(joined(said, "sentences"))


def _grids(photo: Photo, corners_xy: Points | None) -> Iterator[tuple[Region, Grid]]:
    for region in regions_of(photo):
        if corners_xy is not None:
            yield in_detail(photo, region, grid_within(photo.pixels, region.from_whole(corners_xy)))
            return
        for grid in find_grids(region.photo.pixels):
            yield in_detail(photo, region, grid)


def _looked_at(region: Region, grid: Grid) -> Garden:
    pixels = region.photo.pixels
    (faces, layout), figures = side_by_side(
        lambda: read_tiles(pixels, list(grid.outlines_xy)), lambda: find_figures(pixels, grid)
    )
    return Garden(region, grid, faces, layout, number_odds(faces), figures)


def _is_plain(garden: Garden) -> bool:
    found = int((garden.grid.heats > _PLAIN_HEAT).sum()) >= _FEWEST_PLAIN
    return found and not goes_on(garden.region.photo.pixels, garden.grid)


def _is_topiary(garden: Garden, boxes: Sequence[Box]) -> bool:
    """A taught box is known by its pictures, whatever its numerals are like."""
    height, width = garden.region.photo.pixels.shape[:2]
    faint = np.median(garden.grid.heats) < _CLEAR_HEAT
    if faint and goes_on(garden.region.photo.pixels, garden.grid):
        return False
    numbered = shows_topiary(garden.faces, garden.numbers)
    if numbered and not is_oblong(garden.grid, garden.faces, (width, height)):
        return True
    shown = np.flatnonzero(garden.numbers[:, 0] < 0.5).tolist() if boxes else []
    looks = looks_of([garden.faces[k] for k in shown])
    return any(box.recognises(looks) for box in boxes)


def _another_game(garden: Garden) -> NoGarden:
    pictures = [face.picture for face in garden.faces]
    complaint = quality.complaint(garden.grid, pictures)
    advice = quality.MISPLACED if garden.grid.misplaced else _CLOSER
    found = say("A 5×5 grid was found, but not Topiary's tiles, which are numbered 1 to 5.")
    corners = garden.region.to_whole(garden.grid.corners_xy)
    return NoGarden(joined([found, complaint.said if complaint else advice], "sentences"), corners)
