"""A box as the page draws it."""

from __future__ import annotations

from collections.abc import Iterator

from flask import url_for

from topiary.boxes.box import TILES_IN_A_BOX, Picture, StoredLesson, pictures_in
from topiary.boxes.refusals import damaged_box, damaged_lesson
from topiary.companion.overview import Overview, figure, overview
from topiary.storage.faults import Damaged
from topiary_scorer.garden import NUMBERS, Tile
from topiary_scorer.names import is_made_up
from topiary_scorer.words import sentence
from topiary_webui.context import Json, companion


def box_view(wanted: str | None) -> Json:
    seen = overview(companion(), wanted)
    box = seen.shown
    lessons = box.named_lessons if box else ()
    surest_last = sorted(lessons, key=lambda lesson: lesson.is_sheet)
    pictures = {p.tile: url for p in pictures_in(surest_last) if (url := _url(seen, p))}
    return {
        "name": box and box.name,
        "known": box.known if box else 0,
        "of": TILES_IN_A_BOX,
        "species": [
            {
                "name": name,
                "named": not is_made_up(name),
                "pictures": [pictures.get(Tile(name, number)) for number in NUMBERS],
            }
            for name in (box.species if box else ())
        ],
        "lessons": [_lesson(seen, lesson) for lesson in lessons],
        "sets": [taught.name for taught in seen.sets],
        "default": next((taught.name for taught in seen.sets if taught.is_default), None),
        "off": seen.is_off,
        "figure": figure(companion())._asdict(),
        "damage": list(_damage(seen, lessons)),
    }


def _url(seen: Overview, picture: Picture) -> str | None:
    sound = picture.hash not in seen.damaged_pictures
    return url_for("box.picture", png_hash=picture.hash) if sound else None


def _lesson(seen: Overview, lesson: StoredLesson) -> Json:
    record = seen.games.get(lesson.game or "")
    return {
        "number": lesson.number,
        "source": lesson.source,
        "kind": "game" if lesson.game else "sheet" if lesson.is_sheet else "table",
        "page": record and url_for("games.page", game_id=record.id),
        "players": list(record.play.names.values()) if record else [],
        "taught": lesson.taught.isoformat(),
        "tiles": len(lesson.pictures),
        "pictures": [url for picture in lesson.pictures if (url := _url(seen, picture))],
    }


def _damage(seen: Overview, lessons: tuple[StoredLesson, ...]) -> Iterator[Json]:
    """Each with the edit that sets it aside, where there is one."""
    if seen.fault:
        cure = {"type": "set aside"} if isinstance(seen.fault, Damaged) else None
        yield {"message": sentence(seen.fault.said), "edit": cure}
    for name in seen.damaged_sets:
        yield {"message": str(damaged_box(name)), "edit": {"type": "delete", "set": name}}
    for lesson in lessons:
        if count := len(lesson.hashes & seen.damaged_pictures):
            yield {"message": str(damaged_lesson(lesson.number, count)), "edit": None}
