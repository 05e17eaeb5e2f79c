"""Keeping a box small however many games teach it: a few varied pictures of each tile."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from topiary.boxes.box import PICTURES_EACH, Picture, StoredLesson, TaughtBox, pictures_in
from topiary_scorer.garden import Tile

if TYPE_CHECKING:
    from topiary.boxes.looks import Looks


def thinned(box: TaughtBox, looks: Looks) -> TaughtBox:
    """Of two pictures that are most alike the older goes, unless it is from the latest sheet."""
    from_sheets = pictures_in(lesson for lesson in box.lessons if lesson.is_sheet)
    surest = {picture.tile: picture for picture in from_sheets}
    spare: set[Picture] = set()
    for tile, pictures in _by_tile(tuple(looks.of(box.pictures))).items():
        while len(pictures) > PICTURES_EACH:
            older, newer = looks.most_alike(pictures)
            spare.add(gone := newer if older == surest.get(tile) else older)
            pictures.remove(gone)
    lessons, backs = [], 0
    for lesson in reversed(box.lessons):
        backs += lesson.back is not None
        back = lesson.back if backs <= PICTURES_EACH else None
        lessons.append(replace(lesson.without(spare), back=back))
    return box.with_lessons(reversed(lessons))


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
