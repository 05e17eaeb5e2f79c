"""Teaching the default set from the companion: by a confirmed game, or by a sheet."""

from __future__ import annotations

import io
import json
import re
import threading
from collections.abc import Sequence

import numpy as np
from PIL import Image

from topiary.boxes import teaching
from topiary.boxes.sets import BadSet, TaughtSet
from topiary.club.companion import Companion
from topiary.club.history import Record
from topiary.pipeline.photos import corner_points
from topiary.plays.play import Play
from topiary_scorer import gamefile
from topiary_scorer.checks import faults
from topiary_scorer.garden import Game, Tile
from topiary_vision.photo.loading import load_photo, shrink, to_jpeg

FIRST_SET = "My box"
"""The set that is made, and made the default, when there is no default to teach."""
THUMBNAIL_PX = 128

_one_at_a_time = threading.Lock()


def can_teach(play: Play) -> bool:
    photographed = play.shot is not None and play.shot.garden is not None and not play.sample
    return photographed and bool(_settled(play).garden) and not faults(Game(play.game.garden))


def has_taught(record: Record, taught: TaughtSet | None) -> bool:
    """Whether the set still has this game's lesson, and the garden is as it was then."""
    return bool(_lessons_of(record, taught)) and record.lesson == _fingerprint(record.play)


def game_of(source: str) -> str | None:
    """The id of the game that a lesson came from, if it came from one."""
    found = re.fullmatch(r"game ([0-9a-f]{12})", source)
    return found[1] if found else None


def teach_game(companion: Companion, record: Record) -> Record:
    """A game gives one lesson: teaching from it again, after a correction, replaces the first."""
    shot, sets = record.play.shot, companion.sets
    if shot is None or not can_teach(record.play):
        raise BadSet("Only a photo of your own table, with no tile in conflict, can teach the box.")
    photo = load_photo(companion.history.picture(record.id, shot.whole))
    with _one_at_a_time:
        name = _default_name(companion)
        for number in _lessons_of(record, sets.find(name)):
            sets.remove_lesson(name, number)
        game, corners_xy = _settled(record.play), corner_points(shot.corners_xy)
        teaching.teach_table(sets, name, photo, f"game {record.id}", game, corners_xy)
        sets.set_default(name)
    return companion.history.note_lesson(record.id, _fingerprint(record.play))


def teach_sheet(companion: Companion, content: bytes, species: Sequence[str] | None) -> None:
    photo = load_photo(content)
    with _one_at_a_time:
        name = _default_name(companion)
        teaching.teach_sheet(companion.sets, name, photo, "sheet of tiles", species)
        companion.sets.set_default(name)


def thumbnails(companion: Companion, taught: TaughtSet) -> dict[Tile, bytes]:
    """A small JPEG of each known tile, from the latest lesson that has it."""
    pngs: dict[Tile, bytes] = {}
    for lesson in companion.sets.lessons(taught.name):
        pngs.update(lesson.pngs)
    return {tile: _thumbnail(png) for tile, png in pngs.items()}


def _thumbnail(png: bytes) -> bytes:
    with Image.open(io.BytesIO(png)) as picture:
        return to_jpeg(shrink(np.array(picture.convert("RGB")), THUMBNAIL_PX), 80)


def _default_name(companion: Companion) -> str:
    default = companion.sets.choose()
    return default.name if default else FIRST_SET


def _settled(play: Play) -> Game:
    """The garden without the tiles that a question is still open about."""
    doubted = {question.doubt.about for question in play.questions}
    return Game({cell: t for cell, t in play.game.garden.items() if str(cell) not in doubted})


def _fingerprint(play: Play) -> str:
    return json.dumps(gamefile.to_dict(_settled(play))["garden"])


def _lessons_of(record: Record, taught: TaughtSet | None) -> list[int]:
    lessons = taught.lessons if taught else ()
    return [lesson.number for lesson in lessons if game_of(lesson.source) == record.id]
