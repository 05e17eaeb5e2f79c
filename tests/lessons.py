"""Lessons for tests: of plain coloured tiles, which need no reader, and of the rendered photos."""

from dataclasses import replace
from datetime import datetime
from functools import cache

import numpy as np

from tests.games import tiles
from tests.tables import PHOTOS, SAMPLE_PHOTO, SHEET_SPECIES, true_game
from topiary.boxes import records, teaching
from topiary.boxes.box import TaughtBox
from topiary.boxes.filing import add_whole
from topiary.boxes.lesson import Picture, StoredLesson, hash_of
from topiary.boxes.teaching import NewLesson
from topiary.reading import pipeline
from topiary_scorer import gamefile
from topiary_scorer.names import made_up_names
from topiary_vision.doors.images import from_png, to_png

ROWS = tuple(SHEET_SPECIES.split(","))


def plain(names, source="sheet.jpg"):
    pngs = {
        tile: to_png(np.full((32, 32, 3), (40 * tile.number, len(tile.species), 0), np.uint8))
        for tile in tiles(names)
    }
    return with_pngs(StoredLesson(source, datetime(2025, 3, 14, 21, 5), ()), pngs)


def with_pngs(lesson, pngs):
    pictures = tuple(Picture(tile, hash_of(png)) for tile, png in pngs.items())
    return NewLesson(replace(lesson, pictures=pictures), {hash_of(p): p for p in pngs.values()})


def keep(store, name, *lessons):
    """Make a set of these lessons by their names alone, as an import does."""
    with store.writing() as tables:
        for new in lessons:
            tables.offer(new.pngs)
        return add_whole(tables, TaughtBox.new(name), records.keyed(x.lesson for x in lessons))


def contents(store, name):
    """Each lesson's source, date and PNGs by tile."""
    with store.reading() as tables:
        return [
            (lesson.source, lesson.taught, {str(t): tables.png(png) for t, png in lesson.pictures})
            for lesson in tables.get(name).named_lessons
        ]


@cache
def sheet():
    return teaching.from_sheet(pipeline.load(PHOTOS / "sheet.jpg"), "sheet.jpg", ROWS)


@cache
def table(name):
    """`sample`, `table-1` and `table-2` are of the sheet's box, and `table-3` is of another."""
    photo = pipeline.load(SAMPLE_PHOTO if name == "sample" else PHOTOS / f"{name}.jpg")
    return teaching.from_table(photo, f"{name}.jpg", gamefile.from_dict(true_game(name)))


def renamed(new, names):
    return replace(new, lesson=new.lesson.renamed(names))


def untaught(new):
    """With the names that a photo gets when it is read with no box."""
    return renamed(new, dict(zip(new.lesson.species, made_up_names(), strict=False)))


def relit(new, gain):
    """The same tiles in other light."""

    def lit(png):
        return to_png((from_png(png) * gain).clip(0, 255).astype(np.uint8))

    return with_pngs(new.lesson, {tile: lit(new.pngs[png]) for tile, png in new.lesson.pictures})
