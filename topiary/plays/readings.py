"""Photos into plays: a table, the same table by other corners, and a hand."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from topiary.boxes.teaching import box_of
from topiary.club.companion import Companion
from topiary.club.history import Record
from topiary.pipeline.photos import corner_points
from topiary.plays import changes
from topiary.plays.pictures import Album, illustrate, unread_shot
from topiary.plays.play import Play, Point, Question, Shot
from topiary_scorer.garden import Game
from topiary_scorer.hands import require_player
from topiary_scorer.notation import BadGame
from topiary_vision import table
from topiary_vision.box.known import Box
from topiary_vision.hands import close_up as hand
from topiary_vision.photo.loading import load_photo
from topiary_vision.reading import NoGarden, Photo, Reading, Unreadable


def default_box(companion: Companion) -> Box | None:
    return box_of(companion.sets, companion.sets.choose())


def play_of_photo(photo: Photo, box: Box | None, album: Album) -> Play:
    """A photo whose garden is not found is kept all the same, so that its corners can be marked."""
    try:
        return play_of_reading(photo, table.read_table(photo, box), album)
    except Unreadable as error:
        shot = unread_shot(photo, album)
        if isinstance(error, NoGarden) and error.corners_xy is not None:
            shot = replace(shot, corners_xy=(error.corners_xy / photo.scale).tolist())
        return Play(Game({}), shot=shot, problem=str(error))


def play_of_reading(photo: Photo, reading: Reading, album: Album) -> Play:
    shot, questions = illustrate(unread_shot(photo, album), photo, reading, album)
    return Play(reading.game, questions=questions, shot=shot)


def read_by_corners(companion: Companion, record: Record, corners_xy: Sequence[Point]) -> Record:
    """Read the kept photo afresh. Hands go, as the species may now have other names."""
    before, album = record.play, Album()
    shot = _shot(before)
    photo = load_photo(companion.history.picture(record.id, shot.whole))
    box = None if before.sample else default_box(companion)
    reading = table.read_table(photo, box, corner_points(_clockwise(corners_xy)))
    shot, questions = illustrate(shot, photo, reading, album)
    play = Play(reading.game, before.names, before.seating, {}, questions, shot)
    play = replace(play, sample=before.sample)
    return companion.history.save(record.id, record.revision, play, album.jpegs)


def read_hand(companion: Companion, record: Record, colour: str, content: bytes) -> Record:
    require_player(record.play.game, colour)
    play, album = changes.set_hand(record.play, colour, None), Album()
    tiles = _shot(play).tiles
    pictures = {
        cell: load_photo(companion.history.picture(record.id, tiles[str(cell)])).pixels
        for cell in play.game.garden
        if str(cell) in tiles
    }
    box = None if play.sample else default_box(companion)
    held = hand.read_hand(load_photo(content), colour, play.game, pictures, box)
    play = changes.set_hand(play, colour, held.tiles)
    if held.doubts:
        cut_out = album.add(np.hstack(held.pictures)) if held.pictures else None
        asked = tuple(Question(doubt, cut_out) for doubt in held.doubts)
        play = replace(play, questions=asked + play.questions)
    return companion.history.save(record.id, record.revision, play, album.jpegs)


def _shot(play: Play) -> Shot:
    if play.shot is None:
        raise BadGame("this game was entered without a photo: use the correction form")
    return play.shot


def _clockwise(corners_xy: Sequence[Point]) -> list[Point]:
    """People drag whichever handle is nearest. The first corner stays A1's."""
    middle_x, middle_y = np.mean(corners_xy, axis=0)

    def bearing(point: Point) -> float:
        return math.atan2(point[1] - middle_y, point[0] - middle_x)

    return sorted(corners_xy, key=lambda p: (bearing(p) - bearing(corners_xy[0])) % math.tau)
