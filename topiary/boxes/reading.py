"""Stored boxes as the reader takes them."""

from __future__ import annotations

from contextlib import suppress
from functools import lru_cache

from topiary.boxes.box import PICTURES_EACH, TaughtBox
from topiary.boxes.looks import Looks
from topiary.boxes.refusals import Unusable
from topiary.boxes.store import BoxStore, Chosen
from topiary.boxes.thinning import in_use
from topiary_vision.box.known import Box

_BOXES_KEPT = 8


def boxes_of(store: BoxStore, chosen: Chosen) -> tuple[Box, ...]:
    """Those that know any tile, in order. A damaged picture is left out."""
    boxes = (_box_of(store, taught) for taught in chosen.boxes)
    return tuple(box for box in boxes if box.tiles)


@lru_cache(maxsize=_BOXES_KEPT)
def _box_of(store: BoxStore, taught: TaughtBox) -> Box:
    lessons = taught.named_lessons
    with store.reading() as tables:
        looks = Looks(tables)
        tiles = looks.of(in_use(lessons))
        backs = looks.by_hash([lesson.back for lesson in lessons if lesson.back][-PICTURES_EACH:])
    if looks.fresh:
        # A full or read-only disk costs only the time to look again.
        with suppress(Unusable), store.writing() as tables:
            looks.keep(tables)
    colours = {colour: paint for lesson in lessons for colour, paint in lesson.colours.items()}
    named = [picture.tile for picture in tiles]
    return Box(named, list(tiles.values()), list(backs.values()), colours, taught.name)
