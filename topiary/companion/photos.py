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
from topiary.plays.hands import set_hand
from topiary.plays.play import Play, Question
from topiary.plays.questions import with_questions
from topiary.plays.shot import Point, Shot
from topiary.reading import pictures, pipeline
from topiary.reading.carrying import carried_over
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
            shot = replace(shot, corners_xy=(error.corners_xy / photo.scale).tolist())
        return Play(Game({}), shot=shot, problem=error.said)


def play_of_reading(photo: Photo, reading: Reading, album: Album, shot: Shot | None = None) -> Play:
    """`shot` is given if the whole photo is already kept."""
    shot = shot or pictures.unread_shot(photo, album)
    shot, garden = pictures.read_shot(shot, photo, reading, album)
    game = reading.game
    owners = {hand: colour for colour, hand in game.hands.items()}
    lying = (pictures.lying_hand(hand, photo, album) for hand in reading.table_hands)
    table_hands = tuple(replace(hand, owner=owners.get(hand.tiles)) for hand in lying)
    play = Play(game, seating=game.turn_order, shot=shot, table_hands=table_hands)
    play = replace(play, settled=frozenset(map(HandOf, game.hands.keys() - play.claims.keys())))
    questions = (
        Question(doubt, pictures.picture_for(play, doubt.place, lambda _: garden, album))
        for doubt in reading.doubts
    )
    return with_questions(play, questions)


def read_again(
    companion: Companion, record: Record, corners_xy: Sequence[Point], insist: bool = False
) -> Record:
    """Read the kept photo afresh between these corners. Players and hands are carried over."""
    before, album = record.play, Album()
    shot = _shot(before)
    photo = pipeline.load(companion.history.picture(record.id, shot.whole))
    boxes = boxes_for(companion, before.sample)
    reading = pipeline.read(photo, boxes, _clockwise(corners_xy), insist)
    play = carried_over(before, play_of_reading(photo, reading, album, shot))
    return editing.save(companion.history, record, play, album)


def frame(companion: Companion, record: Record, corners_xy: Sequence[Point]) -> Record:
    """Show the kept photo under the board, for a garden that is entered by hand."""
    shot, album, corners_xy = _shot(record.play), Album(), _clockwise(corners_xy)
    corner_points(corners_xy)
    photo = pipeline.load(companion.history.picture(record.id, shot.whole))
    shot = pictures.framed_shot(shot, photo, corners_xy, album)
    play = replace(record.play, shot=shot, problem=None)
    return companion.history.save(record.id, record.revision, play, album.contents)


def read_hand(companion: Companion, record: Record, colour: str, content: bytes) -> Record:
    play, album = set_hand(record.play, colour, None), Album()
    shot = _shot(play)
    laid = {
        cell: pipeline.load(companion.history.picture(record.id, shot.tiles[str(cell)])).pixels
        for cell in play.game.garden
        if str(cell) in shot.tiles
    }
    boxes = sorted(boxes_for(companion, play.sample), key=lambda box: box.name != shot.box)
    held = pipeline.read_hand(content, colour, play.game, laid, next(iter(boxes), None))
    play = set_hand(record.play, colour, held.tiles)
    picture = pictures.side_by_side(held.pictures, album) if held.doubts else None
    asked = (Question(replace(doubt, place=HandOf(colour)), picture) for doubt in held.doubts)
    play = with_questions(play, (*asked, *play.questions))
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
