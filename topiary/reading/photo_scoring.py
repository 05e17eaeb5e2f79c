"""The part of scoring that looks at pixels: a photo of the table, and photos of hands."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from topiary.boxes.reading import boxes_of
from topiary.plays.play import Play
from topiary.plays.report import Report
from topiary.reading import pipeline, tables
from topiary.reading.hands import with_options
from topiary.reading.options import Options
from topiary_scorer.words import Colour, say
from topiary_vision.box.known import Box
from topiary_vision.photo.loading import Source
from topiary_vision.photo.upright import Photo
from topiary_vision.reading import Reading
from topiary_vision.unreadable import Unreadable


@dataclass(frozen=True, slots=True)
class Scored:
    """A photo's report, and what it was made from."""

    report: Report
    photos: Sequence[Photo]
    table: Reading


def read_photos(photo: Photo, options: Options) -> tuple[Sequence[Photo], Reading]:
    """Raise `Unreadable` if it does not show a table."""
    boxes = boxes_of(options.store, options.sets)
    also = [_further(source) for source in options.also]
    return [photo, *also], pipeline.read(photo, boxes, options.corners, options.insist, also)


def _further(source: Source) -> Photo:
    try:
        return pipeline.load(source)
    except Unreadable as error:
        raise Unreadable(say("The further photo: {cause}", cause=error.said)) from error


def score_reading(photos: Sequence[Photo], table: Reading, source: str, options: Options) -> Scored:
    """Hands are evidence, and change which doubts matter, so the table is decided again."""
    taught = options.sets.named(table.box.name) if table.box else None
    play = _with_close_ups(with_options(tables.play_of(table), options, taught), options, table)
    if options.hands.colours and table.clues:
        play = tables.decided_again(play, table.clues)
    report = tables.report_of(table, source, play)
    return Scored(replace(report, taken=photos[0].taken, notes=options.sets.damage), photos, table)


def typed_with_close_ups(play: Play, options: Options) -> Play:
    """A typed game has no pictures, so its hands' photos are matched with a taught box."""
    if boxes := boxes_of(options.store, options.sets):
        return _with_close_ups(play, options, None, boxes[0])
    raise Unreadable(
        say(
            "{colour}'s hand photo has no pictures to be matched with, as the game is typed. "
            "Type the hand, or name a taught set.",
            colour=Colour(next(iter(options.hands.photos))),
        )
    )


def _with_close_ups(
    play: Play, options: Options, table: Reading | None, box: Box | None = None
) -> Play:
    cells, box = (table.cells, table.box) if table else ({}, box)
    pictures = {cell: read.picture for cell, read in cells.items() if cell in play.game.garden}
    for colour, photo in options.hands.photos.items():
        try:
            held = pipeline.read_hand(photo, colour, play.game, pictures, box)
        except Unreadable as error:
            said = say("{colour}'s hand photo: {cause}", colour=Colour(colour), cause=error.said)
            raise Unreadable(said) from error
        play = tables.with_close_up(play, colour, held)
    return play
