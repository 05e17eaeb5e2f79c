"""Which box a lesson belongs in."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from topiary.boxes.box import StoredLesson, TaughtBox, new_identity, pictures_in, species_in
from topiary.boxes.joining import with_lesson
from topiary.boxes.names import free_name
from topiary.boxes.refusals import OtherBox
from topiary.boxes.tables import Tables
from topiary.boxes.thinning import in_use
from topiary_scorer.garden import MOST_SPECIES

if TYPE_CHECKING:
    from topiary.boxes.looks import Looks


def looks_on(tables: Tables) -> Looks:
    """Only now are OpenCV and the networks imported: listing sets needs neither."""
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


def add_whole(tables: Tables, empty: TaughtBox, lessons: Sequence[StoredLesson]) -> TaughtBox:
    """Keep a set that comes from elsewhere, by its own names unless they are more than eight."""
    names = species_in(pictures_in(lessons))
    if len(names) > MOST_SPECIES:
        return add_each(tables, empty, lessons, relabel=True)
    identities = {name: new_identity() for name in names}
    labels = {identity: name for name, identity in identities.items()}
    return tables.save(empty.with_lessons((each.renamed(identities) for each in lessons), labels))


def add_each(
    tables: Tables, box: TaughtBox, lessons: Iterable[StoredLesson], relabel: bool = False
) -> TaughtBox:
    """Join lessons to a box, losing no picture: those of other tiles make a box of their own.

    With `relabel`, a later sheet's names replace earlier ones.
    """
    looks, boxes = looks_on(tables), [tables.save(box)]
    for lesson in lessons:
        placed = None
        if home := box_shown(boxes, [lesson], looks):
            with suppress(OtherBox):
                placed = with_lesson(home, lesson, looks, relabel=relabel and lesson.is_sheet)
        if placed:
            boxes = [placed if each is home else each for each in boxes]
        else:
            sibling = tables.save(TaughtBox(free_name(box.name, tables.names())))
            boxes.append(with_lesson(sibling, lesson, looks))
    looks.keep(tables)
    first, *_ = map(tables.save, boxes)
    return first
