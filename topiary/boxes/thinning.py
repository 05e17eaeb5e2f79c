"""Keeping a box small however many games teach it: a few varied pictures of each tile."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from topiary.boxes.box import PICTURES_EACH, TaughtBox
from topiary.boxes.lesson import Picture, StoredLesson, pictures_in
from topiary_scorer.garden import Tile

if TYPE_CHECKING:
    from topiary.boxes.looks import Looks


def thinned(box: TaughtBox, looks: Looks) -> TaughtBox:
    """Of two pictures that are most alike the older goes, unless it is from the latest sheet."""
    from_sheets = pictures_in(lesson for lesson in box.lessons if lesson.is_sheet)
    surest = {picture.tile: picture for picture in from_sheets}
    backs = dict.fromkeys(lesson.back for lesson in reversed(box.lessons) if lesson.back)
    spare = set([*backs][PICTURES_EACH:])
    for tile, pictures in _by_tile(tuple(looks.of(box.pictures))).items():
        while len(pictures) > PICTURES_EACH:
            older, newer = looks.most_alike(pictures)
            pictures.remove(gone := newer if older == surest.get(tile) else older)
            spare.add(gone.hash)
    lessons = box.facts.lessons.items()
    return box.with_lessons({key: each.keeping(each.hashes - spare) for key, each in lessons})


def ranked(lessons: Sequence[StoredLesson]) -> dict[Picture, int]:
    """From 0, how much each is needed without looking at it: a tile's first, then its latest."""
    return {
        picture: rank
        for first, *later in _by_tile(pictures_in(lessons)).values()
        for rank, picture in enumerate([first, *reversed(later)])
    }


def in_use(lessons: Sequence[StoredLesson]) -> list[Picture]:
    """All the pictures, or a choice of them from a box that has not been thinned yet."""
    return [picture for picture, rank in ranked(lessons).items() if rank < PICTURES_EACH]


def _by_tile(pictures: Sequence[Picture]) -> dict[Tile, list[Picture]]:
    groups: dict[Tile, list[Picture]] = {}
    for picture in pictures:
        groups.setdefault(picture.tile, []).append(picture)
    return groups
