"""The pictures kept with a play, all made from pixels alone, so none carries a location."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import replace

import cv2
import numpy as np

from topiary.plays.play import Play
from topiary.plays.shot import MARGIN_TILES, SPAN_TILES, LyingHand, Point, Shot
from topiary_scorer.garden import SIZE, Cell, Spot
from topiary_scorer.places import HandOf, Place
from topiary_vision.arrays import Pixels
from topiary_vision.doors.images import to_jpeg
from topiary_vision.maths.geometry import UNIT_SQUARE, Homography, between, project, scaling
from topiary_vision.maths.pictures import shrink
from topiary_vision.photo.upright import Photo
from topiary_vision.reading import Reading, TableHand

GARDEN_PX = 1200
THUMBNAIL_PX = 320
CUT_OUT_PX = 360
TILE_REACH_TILES = 0.75
"""A tile is often in doubt because its outline slipped, and the numeral must still show."""
FIGURE_REACH_TILES = 1.0
EXACT_QUALITY = 95
"""For the pictures that are read again: the whole photo and its tiles."""
BEYOND_THE_PHOTO = (38, 53, 43)

OUTER_CORNERS_XY = UNIT_SQUARE * SIZE - 0.5
"""The garden's, in tiles."""


class Album:
    """Collects what is to be kept, each named by its content so that it never changes."""

    def __init__(self) -> None:
        self.contents: dict[str, bytes] = {}
        self.jpegs = self.contents

    def add(self, pixels: Pixels, quality: int = 85) -> str:
        return self.keep(to_jpeg(pixels, quality), "jpg")

    def keep(self, content: bytes, ending: str) -> str:
        name = f"{hashlib.sha256(content).hexdigest()[:16]}.{ending}"
        self.contents[name] = content
        return name


def unread_shot(photo: Photo, album: Album) -> Shot:
    height, width = photo.pixels.shape[:2]
    thumbnail = album.add(shrink(photo.pixels, THUMBNAIL_PX))
    return Shot(album.add(photo.pixels, EXACT_QUALITY), thumbnail, (width, height))


def framed_shot(shot: Shot, photo: Photo, corners_xy: Sequence[Point], album: Album) -> Shot:
    """With the garden between these corners seen from above, and nothing read."""
    to_tiles = between(np.array(corners_xy), OUTER_CORNERS_XY)
    return _showing(shot, _garden(photo, to_tiles), corners_xy, album)


def read_shot(shot: Shot, photo: Photo, reading: Reading, album: Album) -> tuple[Shot, Pixels]:
    """With the garden seen from above, which is also returned, and each tile cut out."""
    centres_xy = np.array([c.outline_xy.mean(0) for c in reading.cells.values()]) / photo.scale
    lattice_xy = np.array([(cell.column, cell.row) for cell in reading.cells], np.float64)
    to_tiles = np.asarray(cv2.findHomography(centres_xy, lattice_xy)[0], np.float64)
    feet_xy = np.array([figure.foot_xy for figure in reading.figures]) / photo.scale
    garden = _garden(photo, to_tiles)

    def on_the_plan(places: Sequence[object], points_xy: np.ndarray) -> dict[str, Point]:
        laid_xy = project(to_tiles, points_xy).astype(float).round(3).tolist()
        return dict(zip(map(str, places), laid_xy, strict=True))

    shot = replace(
        _showing(shot, garden, (reading.corners_xy / photo.scale).tolist(), album),
        centres_xy=on_the_plan(list(reading.cells), centres_xy),
        feet_xy=on_the_plan([figure.visitor.spot for figure in reading.figures], feet_xy),
        tiles={str(cell): album.add(c.picture, EXACT_QUALITY) for cell, c in reading.cells.items()},
        clues=album.keep(reading.clues.dumps(), "clues") if reading.clues else None,
        box=reading.box.name if reading.box else None,
        mirrored=reading.mirrored,
    )
    return shot, garden


def lying_hand(hand: TableHand, photo: Photo, album: Album) -> LyingHand:
    radius = np.linalg.norm(hand.outlines_xy - hand.at_xy, axis=-1).max()
    at_xy = (hand.at_xy / photo.scale).astype(float).round(1).tolist()
    picture = side_by_side(hand.pictures, album)
    return LyingHand(hand.tiles, at_xy, round(float(radius) / photo.scale, 1), picture)


def picture_for(
    play: Play, place: Place, pixels_of: Callable[[str], Pixels], album: Album
) -> str | None:
    """What to show beside a question. A tile or a figure is in the very middle of its cut-out."""
    shot = play.shot
    if isinstance(place, HandOf) and place.colour in play.claims:
        return play.table_hands[play.claims[place.colour]].picture
    if not (shot and shot.garden and isinstance(place, Cell | Spot)):
        return None if shot is None or isinstance(place, HandOf) else shot.thumbnail
    garden = pixels_of(shot.garden)
    reach = TILE_REACH_TILES if isinstance(place, Cell) else FIGURE_REACH_TILES
    to_tiles = scaling((SPAN_TILES[1] - SPAN_TILES[0]) / len(garden), SPAN_TILES[0], SPAN_TILES[0])
    return album.add(_from_above(garden, to_tiles, shot.position_xy(place), reach, CUT_OUT_PX))


def side_by_side(tiles: Sequence[Pixels], album: Album) -> str | None:
    return album.add(np.hstack(tiles)) if tiles else None


def _showing(shot: Shot, garden: Pixels, corners_xy: Sequence[Point], album: Album) -> Shot:
    thumbnail = album.add(shrink(garden, THUMBNAIL_PX))
    return Shot(shot.whole, thumbnail, shot.size_wh, corners_xy, album.add(garden))


def _garden(photo: Photo, to_tiles: Homography) -> Pixels:
    middle = (SIZE - 1) / 2
    return _from_above(photo.pixels, to_tiles, (middle, middle), SIZE / 2 + MARGIN_TILES, GARDEN_PX)


def _from_above(
    pixels: Pixels, to_tiles: Homography, centre_xy: Point, reach_tiles: float, side_px: int
) -> Pixels:
    """The square of the table round `centre_xy`, as a camera straight above would see it."""
    zoom = side_px / (2 * reach_tiles)
    left, top = (zoom * (reach_tiles - at) for at in centre_xy)
    to_picture, size = scaling(zoom, left, top) @ to_tiles, (side_px, side_px)
    warped = cv2.warpPerspective(pixels, to_picture, size, borderValue=BEYOND_THE_PHOTO)
    return np.asarray(warped, np.uint8)
