"""The pictures kept with a play, all made from pixels alone, so none carries a location."""

from __future__ import annotations

import hashlib
from dataclasses import replace

import cv2
import numpy as np

from topiary.plays.play import Question, Shot
from topiary_scorer.doubts import Doubt
from topiary_scorer.garden import SIZE, SPOTS
from topiary_vision.photo.loading import shrink, to_jpeg
from topiary_vision.reading import Photo, Pixels, Reading

MARGIN_TILES = 1.07
"""Room round the garden for its visitors, and for the page's two rings of markers."""
SPAN_TILES = (-0.5 - MARGIN_TILES, SIZE - 0.5 + MARGIN_TILES)
"""What the picture of the garden shows on each axis, with A1's centre at 0."""
GARDEN_PX = 1200
THUMBNAIL_PX = 320
CUT_OUT_PX = 360
TILE_REACH_TILES = 0.75
"""A tile is often in doubt because its outline slipped, and the numeral must still show."""
EXACT_QUALITY = 95
"""For the pictures that are read again: the whole photo and its tiles."""
BEYOND_THE_PHOTO = (38, 53, 43)

_SPOTS = {str(spot): spot for spot in SPOTS}


class Album:
    """Collects JPEGs, each named by its content so that a browser may keep it for ever."""

    def __init__(self) -> None:
        self.jpegs: dict[str, bytes] = {}

    def add(self, pixels: Pixels, quality: int = 85) -> str:
        jpeg = to_jpeg(pixels, quality)
        name = f"{hashlib.sha256(jpeg).hexdigest()[:16]}.jpg"
        self.jpegs[name] = jpeg
        return name


def unread_shot(photo: Photo, album: Album) -> Shot:
    height, width = photo.pixels.shape[:2]
    thumbnail = album.add(shrink(photo.pixels, THUMBNAIL_PX))
    return Shot(album.add(photo.pixels, EXACT_QUALITY), thumbnail, (width, height))


def illustrate(
    shot: Shot, photo: Photo, reading: Reading, album: Album
) -> tuple[Shot, tuple[Question, ...]]:
    """Cut out the garden, its tiles, and what each doubt is about."""
    centres_xy = np.array([c.outline_xy.mean(0) for c in reading.cells.values()]) / photo.scale
    lattice_xy = np.array([(cell.column, cell.row) for cell in reading.cells], np.float64)
    to_tiles, _ = cv2.findHomography(centres_xy, lattice_xy)
    laid_xy = cv2.perspectiveTransform(centres_xy[None], to_tiles)[0].round(3).tolist()
    middle = (SIZE - 1) / 2
    garden = _from_above(photo, to_tiles, (middle, middle), SPAN_TILES[1] - middle, GARDEN_PX)
    shot = replace(
        shot,
        thumbnail=album.add(shrink(garden, THUMBNAIL_PX)),
        corners_xy=(reading.corners_xy / photo.scale).tolist(),
        garden=album.add(garden),
        centres_xy=dict(zip(map(str, reading.cells), laid_xy, strict=True)),
        tiles={str(cell): album.add(c.picture, EXACT_QUALITY) for cell, c in reading.cells.items()},
    )

    def cut_out(doubt: Doubt) -> str:
        if doubt.about in shot.centres_xy:
            (x, y), reach = shot.centres_xy[doubt.about], TILE_REACH_TILES
        elif doubt.about in _SPOTS:
            (x, y), reach = _SPOTS[doubt.about].threshold_xy, 1.1
        else:
            return shot.thumbnail
        return album.add(_from_above(photo, to_tiles, (x, y), reach, CUT_OUT_PX))

    return shot, tuple(Question(doubt, cut_out(doubt)) for doubt in reading.doubts)


def _from_above(
    photo: Photo,
    to_tiles: cv2.typing.MatLike,
    centre_xy: tuple[float, float],
    reach_tiles: float,
    side_px: int,
) -> Pixels:
    """The square of the table round `centre_xy`, as a camera straight above would see it."""
    zoom = side_px / (2 * reach_tiles)
    left, top = (zoom * (reach_tiles - at) for at in centre_xy)
    to_picture = np.array([[zoom, 0, left], [0, zoom, top], [0, 0, 1]]) @ to_tiles
    size = (side_px, side_px)
    warped = cv2.warpPerspective(photo.pixels, to_picture, size, borderValue=BEYOND_THE_PHOTO)
    return np.asarray(warped, np.uint8)
