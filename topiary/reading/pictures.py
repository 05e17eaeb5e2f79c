"""The pictures kept with a play, all made from pixels alone, so none carries a location."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from statistics import mode

import cv2
import numpy as np

from topiary.plays.play import Play
from topiary.plays.questions import Question
from topiary.plays.report import as_corners, rounded
from topiary.plays.shot import MARGIN_TILES, SPAN_TILES, LyingHand, Point, Shot
from topiary_scorer.doubts import Flaw
from topiary_scorer.garden import SIZE, Cell, Spot
from topiary_scorer.places import HandOf
from topiary_vision.arrays import Pixels
from topiary_vision.doors.images import to_jpeg
from topiary_vision.maths.geometry import UNIT_SQUARE, Homography, between, project, scaling
from topiary_vision.maths.pictures import shrink
from topiary_vision.photo.upright import Photo
from topiary_vision.reading import Reading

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


def pictured(
    play: Play, photos: Sequence[Photo], table: Reading, album: Album, kept: Shot | None = None
) -> Play:
    """The play of this reading with its pictures, and in their pixels. `kept` has its photo."""
    photo = photos[0]
    shot = kept or unread_shot(photo, album)
    further = (album.add(each.pixels, EXACT_QUALITY) for each in photos[1 + len(shot.further) :])
    shot, gardens = _read_shot(
        replace(shot, further=(*shot.further, *further)), photos, table, album
    )
    lying = (
        LyingHand(
            hand.tiles,
            rounded(found.at_xy / photo.scale),
            round(hand.radius_px / photo.scale, 1),
            album.add(np.hstack(found.pictures)),
            tuple(map(album.add, found.pictures)),
        )
        for hand, found in zip(play.table_hands, table.table_hands, strict=True)
    )
    asked = (replace(q, flaw=q.flaw and _scaled(q.flaw, photo.scale)) for q in play.asked)
    play = replace(play, shot=shot, table_hands=tuple(lying), asked=tuple(asked))
    return with_cut_outs(play, gardens.get, album)


def with_cut_outs(play: Play, pixels_of: Callable[[str], Pixels | None], album: Album) -> Play:
    """Give a picture to each question that lacks one. A tile or a figure is in its very middle."""

    def picture(question: Question, shot: Shot) -> str | None:
        place = question.place
        if isinstance(place, HandOf):
            if place.colour not in play.claims or place in play.settled:
                return None
            hand, index = play.table_hands[play.claims[place.colour]], question.hand_tile
            return (
                hand.tile_pictures[index]
                if hand.tile_pictures and index is not None
                else hand.picture
            )
        if not (shot.garden and isinstance(place, Cell | Spot)):
            return shot.thumbnail
        garden = pixels_of(shot.better.get(str(place), shot.garden))
        return None if garden is None else album.add(_cut_out(garden, shot, place))

    if not (shot := play.shot):
        return play
    asked = (replace(q, picture=q.picture or picture(q, shot)) for q in play.asked)
    return replace(play, asked=tuple(asked))


def _read_shot(
    shot: Shot, photos: Sequence[Photo], reading: Reading, album: Album
) -> tuple[Shot, dict[str, Pixels]]:
    """With each tile cut out, and the garden seen from above. Those pictures are given by name."""
    photo, corners_xy = photos[0], reading.corners_xy / photos[0].scale
    centres_xy = np.array([c.outline_xy.mean(0) for c in reading.cells.values()]) / photo.scale
    lattice_xy = np.array([(cell.column, cell.row) for cell in reading.cells], np.float64)
    to_tiles = np.asarray(cv2.findHomography(centres_xy, lattice_xy)[0], np.float64)
    feet_xy = np.array([figure.foot_xy for figure in reading.figures]) / photo.scale
    gardens = [_garden(photo, to_tiles)]
    for other, own_xy in zip(photos[1:], reading.corners_in[1:], strict=True):
        gardens.append(_garden(other, to_tiles @ between(own_xy / other.scale, corners_xy)))
    best = mode(reading.shown_by.values()) if reading.shown_by else 0
    names = {k: album.add(gardens[k]) for k in {*reading.shown_by.values()} - {best}}

    def on_the_plan(places: Sequence[object], points_xy: np.ndarray) -> dict[str, Point]:
        laid_xy = (rounded(xy, 3) for xy in project(to_tiles, points_xy))
        return dict(zip(map(str, places), laid_xy, strict=True))

    shot = replace(
        _showing(shot, gardens[best], corners_xy.tolist(), album),
        better={str(place): names[k] for place, k in reading.shown_by.items() if k != best},
        centres_xy=on_the_plan(list(reading.cells), centres_xy),
        feet_xy=on_the_plan([figure.visitor.spot for figure in reading.figures], feet_xy),
        tiles={str(cell): album.add(c.picture, EXACT_QUALITY) for cell, c in reading.cells.items()},
        clues=album.keep(reading.clues.dumps(), "clues") if reading.clues else None,
        box=reading.box.name if reading.box else None,
        mirrored=reading.mirrored,
    )
    return shot, {name: gardens[k] for k, name in (*names.items(), (best, shot.garden or ""))}


def _scaled(flaw: Flaw, scale: float) -> Flaw:
    outlines = (tuple(rounded((x / scale, y / scale)) for x, y in o) for o in flaw.outlines_xy)
    return replace(flaw, outlines_xy=tuple(outlines))


def _cut_out(garden: Pixels, shot: Shot, place: Cell | Spot) -> Pixels:
    reach = TILE_REACH_TILES if isinstance(place, Cell) else FIGURE_REACH_TILES
    to_tiles = scaling((SPAN_TILES[1] - SPAN_TILES[0]) / len(garden), SPAN_TILES[0], SPAN_TILES[0])
    return _from_above(garden, to_tiles, shot.position_xy(place), reach, CUT_OUT_PX)


def _showing(shot: Shot, garden: Pixels, corners_xy: Sequence[Point], album: Album) -> Shot:
    thumbnail = album.add(shrink(garden, THUMBNAIL_PX))
    corners = as_corners(corners_xy)
    return Shot(
        shot.whole, thumbnail, shot.size_wh, corners, album.add(garden), further=shot.further
    )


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
