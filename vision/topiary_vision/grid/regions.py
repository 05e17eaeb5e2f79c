"""Where to look in a photo whose garden is small, as in a panorama."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from topiary_vision.grid.fitting import Grid, grid_within
from topiary_vision.maths.geometry import UNIT_SQUARE, project, side_lengths
from topiary_vision.maths.plan import square_xy
from topiary_vision.photo.upright import Photo, Region

_PANORAMA = 1.9
"""A photo this many times as long as it is high is also searched a part at a time."""
_MOST_PARTS = 12
_FINE_TILE_PX = 85
"""Smaller tiles are decoded again, if the file has more detail."""
_WORTH_DECODING = 1.3
_TABLE_PITCHES = 3.6
"""What is decoded round the garden: enough for visitors and hands."""


def regions_of(photo: Photo) -> Iterator[Region]:
    """The whole photo, and then overlapping parts of a long one."""
    yield Region(photo, np.zeros(2, np.float32))
    size = np.array(photo.pixels.shape[1::-1])
    if size.max() < size.min() * _PANORAMA:
        return
    count = min(int(2 * size.max() / size.min()) - 1, _MOST_PARTS)
    part = np.minimum(size, max(2 * size.max() // (count + 1), size.min() * 4 // 3))
    for left, top in np.linspace(0, size - part, count).astype(int):
        origin = np.array([left, top], np.float32) * photo.scale
        if photo.closer:
            yield photo.closer(origin + UNIT_SQUARE * part * photo.scale)
        else:
            pixels = photo.pixels[top : top + part[1], left : left + part[0]]
            yield Region(Photo(np.ascontiguousarray(pixels), photo.scale), origin)


def in_detail(photo: Photo, region: Region, grid: Grid) -> tuple[Region, Grid]:
    """The table round a grid that was found in `region`, at the detail that it needs."""
    fine = np.median(side_lengths(grid.outlines_xy)) >= _FINE_TILE_PX
    if fine or photo.closer is None or region.photo.scale < _WORTH_DECODING:
        return region, grid
    closer = photo.closer(region.to_whole(project(grid.plan_to_photo, square_xy(_TABLE_PITCHES))))
    if closer.photo.scale * _WORTH_DECODING > region.photo.scale:
        return region, grid
    corners = closer.from_whole(region.to_whole(grid.corners_xy))
    return closer, grid_within(closer.photo.pixels, corners)
