"""Lessons and boxes as JSON, for the database and for exported files."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any

from topiary.boxes.box import TaughtBox
from topiary.boxes.facts import Facts, Stamped
from topiary.boxes.lesson import Picture, StoredLesson, species_in
from topiary.boxes.names import box_name
from topiary_scorer.garden import NUMBERS
from topiary_scorer.notation import parse_colour, parse_name, parse_tile

DAMAGE = (ValueError, KeyError, TypeError, AttributeError, RecursionError, OverflowError)
"""What reading a broken record raises."""

_LONGEST_SOURCE = 200
_GAME_SOURCE = "game "
_GAME_ID_DIGITS = 12


def game_source(game_id: str) -> str:
    return _GAME_SOURCE + game_id


def printable_source(text: str) -> str:
    return "".join(c if c.isprintable() else "?" for c in text[:_LONGEST_SOURCE])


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


def lesson_from_dict(data: Mapping[str, Any]) -> StoredLesson:
    """Only `source`, `taught` and `tiles` need be there, as the first release wrote no more."""
    source = printable_source(str(data["source"]))
    tiles = {parse_tile(tile): str(png) for tile, png in data["tiles"].items()}
    pictures = tuple(map(Picture._make, tiles.items()))
    in_rows = len(pictures) == len(species_in(pictures)) * len(NUMBERS)
    game, back = data.get("game", _game_in(source)), data.get("back")
    return StoredLesson(
        source=source,
        taught=datetime.fromisoformat(data["taught"]).replace(tzinfo=None),
        pictures=pictures,
        is_sheet=bool(data.get("sheet", in_rows)),
        game=str(game) if game else None,
        back=str(back) if back else None,
        colours={parse_colour(c): _measure(v) for c, v in data.get("colours", {}).items()},
        names={each: parse_name(name) for each, name in data.get("names", {}).items()},
        number=int(data.get("number", 0)),
        stamp=str(data.get("stamp", "")),
        forgotten=str(data.get("forgotten", "")),
    )


def keyed(lessons: Iterable[StoredLesson]) -> dict[str, StoredLesson]:
    """Lessons that came without keys, under those that any device would give them."""
    seen, by_key = Counter[str](), {}
    for lesson in lessons:
        key = lesson.game or f"{lesson.taught} {lesson.source}"
        by_key[f"{key} {seen[key]}" if seen[key] else key] = lesson
        seen[key] += 1
    return by_key


def box_to_dict(box: TaughtBox) -> dict[str, Any]:
    facts = box.facts
    lessons = {
        key: lesson_to_dict(x)
        | {"names": x.names, "number": x.number, "stamp": x.stamp, "forgotten": x.forgotten}
        for key, x in facts.lessons.items()
    }
    return {
        "name": facts.name,
        "ids": sorted(facts.ids),
        "lessons": lessons,
        "names": facts.names,
        "joins": facts.joins,
        "deleted": facts.deleted,
        "guesses": box.guesses,
    }


def box_from_dict(data: Mapping[str, Any], name: str, box_id: str, is_default: bool) -> TaughtBox:
    """The lessons of an upgraded box are a list, until it is next saved."""
    (stamp, own_name), lessons = data["name"], data["lessons"]
    facts = Facts(
        Stamped(stamp, box_name(own_name)),
        frozenset(map(str, [box_id, *data["ids"]])),
        keyed(map(lesson_from_dict, lessons))
        if isinstance(lessons, list)
        else {key: lesson_from_dict(each) for key, each in lessons.items()},
        {each: Stamped(at, parse_name(label)) for each, (at, label) in data["names"].items()},
        {each: Stamped(at, str(stays)) for each, (at, stays) in data["joins"].items()},
        data["deleted"],
    )
    facts.next_stamp()  # which fails on any stamp that is none
    guesses = tuple((str(goes), str(stays)) for goes, stays in data["guesses"])
    return TaughtBox(name, box_id, facts, guesses, is_default)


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
