"""Lessons and sets as JSON, for the database and for exported files."""

from __future__ import annotations

import json
import math
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from topiary.boxes.box import Picture, StoredLesson, TaughtBox, species_in
from topiary_scorer.garden import NUMBERS
from topiary_scorer.notation import parse_colour, parse_tile

DAMAGE = (ValueError, KeyError, TypeError, AttributeError, RecursionError)
"""What reading a broken record raises."""

_LONGEST_SOURCE = 200
_GAME_SOURCE = "game "
_GAME_ID_DIGITS = 12


def game_source(game_id: str) -> str:
    return _GAME_SOURCE + game_id


def lesson_to_dict(lesson: StoredLesson) -> dict[str, Any]:
    return {
        "source": lesson.source,
        "taught": lesson.taught.isoformat(timespec="seconds"),
        "tiles": {str(tile): png for tile, png in lesson.pictures},
        "sheet": lesson.is_sheet,
        "game": lesson.game,
        "back": lesson.back,
        "colours": dict(lesson.colours),
    }


def lesson_from_dict(data: Mapping[str, Any], number: int = 0) -> StoredLesson:
    """Only `source`, `taught` and `tiles` need be there, as the first release wrote no more."""
    source = printable_source(str(data["source"]))
    tiles = {parse_tile(tile): str(png) for tile, png in data["tiles"].items()}
    pictures = tuple(map(Picture._make, tiles.items()))
    in_rows = len(pictures) == len(species_in(pictures)) * len(NUMBERS)
    game, back = data.get("game", _game_in(source)), data.get("back")
    colours = {parse_colour(c): _measure(v) for c, v in data.get("colours", {}).items()}
    return StoredLesson(
        source=source,
        taught=datetime.fromisoformat(data["taught"]),
        pictures=pictures,
        is_sheet=bool(data.get("sheet", in_rows)),
        game=str(game) if game else None,
        back=str(back) if back else None,
        colours=colours,
        number=number,
    )


def printable_source(text: str) -> str:
    return "".join(c if c.isprintable() else "?" for c in text[:_LONGEST_SOURCE])


def dumps(taught: TaughtBox) -> str:
    lessons = {lesson.number: lesson_to_dict(lesson) for lesson in taught.lessons}
    return json.dumps({"labels": taught.labels, "lessons": lessons, "last": taught.last_lesson})


def loads(text: bytes, name: str, set_id: str, is_default: bool) -> TaughtBox:
    data = json.loads(text)
    labels = {identity: str(label) for identity, label in data["labels"].items()}
    lessons = tuple(lesson_from_dict(each, int(n)) for n, each in data["lessons"].items())
    return TaughtBox(name, labels, lessons, int(data["last"]), set_id, is_default)


def _game_in(source: str) -> str | None:
    """The first release kept a lesson's game only in its source."""
    game_id = source.removeprefix(_GAME_SOURCE)
    is_id = len(game_id) == _GAME_ID_DIGITS and not game_id.strip("0123456789abcdef")
    return game_id if is_id and game_id != source else None


def _measure(values: Any) -> tuple[float, ...]:
    measure = tuple(map(float, values))
    if not all(map(math.isfinite, measure)):
        raise ValueError("not a colour")
    return measure
