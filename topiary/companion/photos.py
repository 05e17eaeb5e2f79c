"""Photos into plays: a table, the same table read again or entered by hand, and a hand."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from topiary.boxes.reading import boxes_of
from topiary.club.companion import Companion
from topiary.club.records import Record
from topiary.companion import editing
from topiary.plays.hands import take_back
from topiary.plays.play import Play
from topiary.plays.report import as_corners
from topiary.plays.shot import Point, Shot
from topiary.reading import pictures, pipeline, tables
from topiary.reading.carrying import carried_over, with_claims_on, with_reading
from topiary.reading.pictures import Album
from topiary_scorer.garden import Game
from topiary_scorer.notation import BadGame
from topiary_scorer.places import HandOf
from topiary_scorer.words import say
from topiary_vision.box.known import Box
from topiary_vision.corners import corner_points
from topiary_vision.photo.upright import Photo
from topiary_vision.reading import Reading
from topiary_vision.unreadable import NoGarden, Unreadable

MOST_PHOTOS = 5


def boxes_for(companion: Companion, sample: bool = False) -> Sequence[Box]:
    """The sample is of no box that the user has."""
    return () if sample else boxes_of(companion.boxes, companion.boxes.for_reading())


def play_of_photo(photo: Photo, boxes: Sequence[Box], album: Album) -> Play:
    """A photo that is refused is kept all the same, so that there is a way on."""
    try:
        return play_of_reading(photo, pipeline.read(photo, boxes), album)
    except Unreadable as error:
        shot = pictures.unread_shot(photo, album)
        if isinstance(error, NoGarden) and error.corners_xy is not None:
            shot = replace(shot, corners_xy=as_corners(error.corners_xy / photo.scale))
        return Play(Game({}), shot=shot, problem=error.said)


def play_of_reading(photo: Photo, reading: Reading, album: Album) -> Play:
    return pictures.pictured(tables.play_of(reading), [photo], reading, album)


def read_again(
    companion: Companion, record: Record, corners_xy: Sequence[Point], insist: bool = False
) -> Record:
    """Read the kept photos afresh between these corners. Players and hands are carried over."""
    album = Album()
    fresh, _ = _read_kept(companion, record, [], _clockwise(corners_xy), insist, album)
    return editing.save(companion.history, record, carried_over(record.play, fresh), album)


def add_photo(companion: Companion, record: Record, content: bytes) -> Record:
    """Read one more photo together with those kept. All that people have said stands.

    If none was read so far, it takes their place.
    """
    before, album, photo = record.play, Album(), pipeline.load(content)
    if not (before.shot and before.shot.tiles):
        reading = pipeline.read(photo, boxes_for(companion, before.sample))
        play = carried_over(replace(before, shot=None), play_of_reading(photo, reading, album))
        return editing.save(companion.history, record, play, album)
    if len(before.shot.further) + 1 >= MOST_PHOTOS:
        said = say(
            "a game takes up to {most} photos: answer its questions instead", most=MOST_PHOTOS
        )
        raise BadGame(said)
    fresh, reading = _read_kept(companion, record, [photo], before.shot.corners_xy, True, album)
    play = with_reading(before, fresh, tables.revised(with_claims_on(before, fresh), reading))
    return editing.save(companion.history, record, replace(play, corrected=before.corrected), album)


def _read_kept(
    companion: Companion,
    record: Record,
    more: Sequence[Photo],
    corners_xy: Sequence[Point] | None,
    insist: bool,
    album: Album,
) -> tuple[Play, Reading]:
    shot, boxes = _shot(record.play), boxes_for(companion, record.play.sample)
    kept = (companion.history.picture(record.id, name) for name in (shot.whole, *shot.further))
    photos = [*map(pipeline.load, kept), *more]
    reading = pipeline.read(photos[0], boxes, corners_xy, insist, photos[1:])
    return pictures.pictured(tables.play_of(reading), photos, reading, album, shot), reading


def frame(companion: Companion, record: Record, corners_xy: Sequence[Point]) -> Record:
    """Show the kept photo under the board, for a garden that is entered by hand."""
    shot, album, corners_xy = _shot(record.play), Album(), _clockwise(corners_xy)
    corner_points(corners_xy)
    photo = pipeline.load(companion.history.picture(record.id, shot.whole))
    shot = pictures.framed_shot(shot, photo, corners_xy, album)
    play = replace(record.play, shot=shot, problem=None)
    return companion.history.save(record.id, record.revision, play, album.contents)


def read_hand(companion: Companion, record: Record, colour: str, content: bytes) -> Record:
    play, album = take_back(record.play, colour), Album()
    shot = _shot(play)
    laid = {
        cell: pipeline.load(companion.history.picture(record.id, shot.tiles[str(cell)])).pixels
        for cell in play.game.garden
        if str(cell) in shot.tiles
    }
    boxes = sorted(boxes_for(companion, play.sample), key=lambda box: box.name != shot.box)
    held = pipeline.read_hand(content, colour, play.game, laid, next(iter(boxes), None))
    play = tables.with_close_up(record.play, colour, held)
    shown = {k: album.add(picture) for k, picture in enumerate(held.pictures) if held.doubts}
    own = [q for q in play.asked if q.place == HandOf(colour) and q.hand_tile is not None]
    asked = (replace(q, picture=shown[q.hand_tile or 0]) if q in own else q for q in play.asked)
    play = replace(play, asked=tuple(asked))
    return editing.save(companion.history, record, play, album)


def _shot(play: Play) -> Shot:
    if play.shot is None:
        raise BadGame(say("this game was entered without a photo: use the correction form"))
    return play.shot


def _clockwise(corners_xy: Sequence[Point]) -> list[Point]:
    """People drag whichever handle is nearest. The first corner stays A1's."""
    middle_x, middle_y = np.mean(corners_xy, axis=0)

    def bearing(point: Point) -> float:
        return math.atan2(point[1] - middle_y, point[0] - middle_x)

    return sorted(corners_xy, key=lambda p: (bearing(p) - bearing(corners_xy[0])) % math.tau)
