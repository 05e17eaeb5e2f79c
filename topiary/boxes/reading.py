"""Stored sets as the reader takes them."""

from __future__ import annotations

from functools import lru_cache

from topiary.boxes.looks import pixels_of
from topiary.boxes.sets import Chosen, SetStore, TaughtSet
from topiary.boxes.thinning import in_use
from topiary_vision.box.known import Box

_BOXES_KEPT = 8


def boxes_of(store: SetStore, chosen: Chosen) -> tuple[Box, ...]:
    """Those that know any tile, in order. A damaged picture is left out."""
    return tuple(box for taught in chosen.sets if (box := _box_of(store, taught)))


@lru_cache(maxsize=_BOXES_KEPT)
def _box_of(store: SetStore, taught: TaughtSet) -> Box | None:
    used = set(in_use(taught.named_lessons))
    with store.reading() as shelf:
        pixels = {p: px for p in used if (px := pixels_of(shelf, p.hash)) is not None}
    lessons = [{p.tile: pixels[p] for p in x.pictures if p in pixels} for x in taught.named_lessons]
    return Box([each for each in lessons if each]) if any(lessons) else None
