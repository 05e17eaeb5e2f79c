"""A box as the page draws it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, TypedDict

from flask import url_for

from topiary.boxes.box import TILES_IN_A_BOX, TaughtBox
from topiary.boxes.lesson import Picture, StoredLesson, pictures_in
from topiary.boxes.refusals import damaged_box, damaged_lesson
from topiary.companion.overview import Overview, figure, overview
from topiary.storage.faults import Damaged
from topiary_scorer.garden import NUMBERS, Tile
from topiary_scorer.names import is_made_up
from topiary_scorer.words import sentence
from topiary_webui.context import companion


class SpeciesView(TypedDict):
    name: str
    named: bool
    joined: bool
    """Whether a person has made it of two, which can be parted again."""
    pictures: list[str | None]


class LessonView(TypedDict):
    number: int
    source: str
    kind: Literal["game", "sheet", "table"]
    page: str | None
    players: list[str]
    taught: str
    tiles: int
    pictures: list[str]


class DamageView(TypedDict):
    message: str
    edit: dict[str, str] | None
    """The edit that sets it aside, where there is one."""


class BoxView(TypedDict):
    name: str | None
    known: int
    of: int
    species: list[SpeciesView]
    lessons: list[LessonView]
    sets: list[str]
    default: str | None
    off: bool
    figure: dict[str, int]
    damage: list[DamageView]


class ChangedView(BoxView):
    changed: str | None


def box_view(wanted: str | None) -> BoxView:
    seen = overview(companion(), wanted)
    box = seen.shown
    lessons = box.named_lessons if box else ()
    return {
        "name": box.name if box else None,
        "known": box.known if box else 0,
        "of": TILES_IN_A_BOX,
        "species": list(_species(seen, box)) if box else [],
        "lessons": [_lesson(seen, lesson) for lesson in lessons],
        "sets": [each.name for each in seen.sets],
        "default": next((each.name for each in seen.sets if each.is_default), None),
        "off": seen.is_off,
        "figure": figure(companion())._asdict(),
        "damage": list(_damage(seen, lessons)),
    }


def _url(seen: Overview, picture: Picture) -> str | None:
    sound = picture.hash not in seen.damaged_pictures
    return url_for("box.picture", png_hash=picture.hash) if sound else None


def _species(seen: Overview, box: TaughtBox) -> Iterator[SpeciesView]:
    surest_last = sorted(box.lessons, key=lambda lesson: lesson.is_sheet)
    pictures = {p.tile: url for p in pictures_in(surest_last) if (url := _url(seen, p))}
    for identity, name in sorted(box.labels.items(), key=lambda label: label[1]):
        yield {
            "name": name,
            "named": not is_made_up(name),
            "joined": box.last_join(identity) is not None,
            "pictures": [pictures.get(Tile(identity, number)) for number in NUMBERS],
        }


def _lesson(seen: Overview, lesson: StoredLesson) -> LessonView:
    record = seen.games.get(lesson.game or "")
    return {
        "number": lesson.number,
        "source": lesson.source,
        "kind": "game" if lesson.game else "sheet" if lesson.is_sheet else "table",
        "page": url_for("games.page", game_id=record.id) if record else None,
        "players": list(record.play.names.values()) if record else [],
        "taught": lesson.taught.isoformat(),
        "tiles": len(lesson.pictures),
        "pictures": [url for picture in lesson.pictures if (url := _url(seen, picture))],
    }


def _damage(seen: Overview, lessons: tuple[StoredLesson, ...]) -> Iterator[DamageView]:
    if seen.fault:
        cure = {"type": "set aside"} if isinstance(seen.fault, Damaged) else None
        yield {"message": sentence(seen.fault.said), "edit": cure}
    for name in seen.damaged_sets:
        yield {"message": str(damaged_box(name)), "edit": {"type": "delete", "set": name}}
    for lesson in lessons:
        if count := len(lesson.hashes & seen.damaged_pictures):
            yield {"message": str(damaged_lesson(lesson.number, count)), "edit": None}
