"""Which box a lesson belongs in."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from topiary.boxes.box import TaughtBox, new_identity
from topiary.boxes.facts import Facts
from topiary.boxes.joining import with_lesson
from topiary.boxes.lesson import StoredLesson, hashes_in, pictures_in, species_in
from topiary.boxes.names import free_name
from topiary.boxes.refusals import OtherBox
from topiary.boxes.tables import Tables
from topiary.boxes.thinning import in_use
from topiary_scorer.garden import MOST_SPECIES

if TYPE_CHECKING:
    from topiary.boxes.looks import Looks


def looks_on(tables: Tables) -> Looks:
    """Only now are OpenCV and the networks imported: listing boxes needs neither."""
    from topiary.boxes.looks import Looks

    return Looks(tables)


def box_shown(
    boxes: Sequence[TaughtBox], lessons: Sequence[StoredLesson], looks: Looks
) -> TaughtBox | None:
    """The first box whose tiles the lessons show, or else the first box if they may be its rest."""
    shown = in_use(lessons)
    for box in boxes:
        if (box is boxes[0] and not box.lessons) or looks.recognises(in_use(box.lessons), shown):
            return box
    fits = boxes and len(boxes[0].labels) + len(species_in(shown)) <= MOST_SPECIES
    return boxes[0] if fits else None


def add_whole(tables: Tables, empty: TaughtBox, lessons: Mapping[str, StoredLesson]) -> TaughtBox:
    """Keep lessons that come from elsewhere, by their own names unless they are more than eight.

    Then they are joined by their pictures, and those of other tiles make a box of their own.
    """
    names = species_in(pictures_in(lessons.values()))
    if len(names) <= MOST_SPECIES:
        identities, stamp = {name: new_identity() for name in names}, empty.facts.next_stamp()
        box = empty.with_lessons(
            {
                key: replace(lesson.renamed(identities), number=number, stamp=stamp)
                for number, (key, lesson) in enumerate(lessons.items(), 1)
            }
        )
        return tables.save(box.with_names({identities[name]: name for name in names}))
    looks, boxes = looks_on(tables), [tables.save(empty)]
    for key, lesson in lessons.items():
        placed = None
        if home := box_shown(boxes, [lesson], looks):
            with suppress(OtherBox):
                placed = with_lesson(home, key, lesson, looks)
        if placed:
            boxes = [placed if each is home else each for each in boxes]
        else:
            sibling = tables.save(TaughtBox.new(free_name(empty.name, tables.names())))
            boxes.append(with_lesson(sibling, key, lesson, looks))
    first, *_ = map(tables.save, boxes)
    looks.keep(tables)
    return first


def sort_crowded(tables: Tables) -> None:
    """The first release let a box have any number of species, and knew them by their names."""
    for box in tables.boxes():
        if box.lessons != box.whole_lessons and not any(x.stamp for x in box.whole_lessons):
            names = {identity: name for identity, (_, name) in box.facts.names.items()}
            lessons = {key: x.renamed(names) for key, x in box.numbered.items() if x.pictures}
            tables.offer({png: tables.png(png) or b"" for png in hashes_in(lessons.values())})
            add_whole(tables, replace(box, facts=Facts(box.facts.name, box.facts.ids)), lessons)
