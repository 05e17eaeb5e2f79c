"""Between stored sets and the reader: photos become lessons, and lessons become a box."""

from __future__ import annotations

import io
from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache
from pathlib import Path

import numpy as np
from PIL import Image

from topiary.boxes.sets import BadSet, SetStore, StoredLesson, TaughtSet, species_names
from topiary.pipeline.photos import corner_points
from topiary_scorer.checks import faults
from topiary_scorer.garden import Game, Tile
from topiary_scorer.notation import BadGame
from topiary_vision.box.known import Box
from topiary_vision.box.teaching import learn_sheet, learn_table
from topiary_vision.photo.loading import load_photo
from topiary_vision.reading import Lesson, Photo, Pixels, Points

_NEWEST_PICTURES = 3
"""A tile is read by its first picture and this many of its latest, so a big set stays quick."""


@lru_cache(maxsize=2)
def box_of(store: SetStore, taught: TaughtSet | None) -> Box | None:
    """A set as the reader takes it, built once for each revision; None if it knows nothing."""
    if taught is None or not taught.lessons:
        return None
    pngs: dict[Tile, list[tuple[int, bytes]]] = {}
    for index, stored in enumerate(store.lessons(taught.name)):
        for tile, png in stored.pngs.items():
            pngs.setdefault(tile, []).append((index, png))
            del pngs[tile][1:-_NEWEST_PICTURES]
    lessons: dict[int, dict[Tile, Pixels]] = {}
    for tile, kept in pngs.items():
        for index, png in kept:
            with Image.open(io.BytesIO(png)) as picture:
                lessons.setdefault(index, {})[tile] = np.array(picture.convert("RGB"))
    return Box([lessons[index] for index in sorted(lessons)])


def teach_file(
    store: SetStore,
    name: str,
    path: Path,
    species: Sequence[str] | None = None,
    game: Game | None = None,
    corners: Sequence[Sequence[float]] | None = None,
) -> TaughtSet:
    """Add a photo on disk to a set: a table if its game is given, and otherwise a sheet."""
    photo = load_photo(path)
    if game is None:
        return teach_sheet(store, name, photo, path.name, species)
    return teach_table(store, name, photo, path.name, game, corner_points(corners))


def teach_sheet(
    store: SetStore, name: str, photo: Photo, source: str, species: Sequence[str] | None = None
) -> TaughtSet:
    """Add a photo of tiles in rows to a set, which is made if need be."""
    names = None if species is None else species_names(species)
    return _keep(store, name, learn_sheet(photo, names, box_of(store, store.find(name))), source)


def teach_table(
    store: SetStore,
    name: str,
    photo: Photo,
    source: str,
    game: Game,
    corners_xy: Points | None = None,
) -> TaughtSet:
    """Add the face-up tiles of a table photo, as its corrected game names them."""
    if problems := [fault.message for fault in faults(Game(game.garden))]:
        raise BadGame(*problems)
    lesson = learn_table(photo, game, box_of(store, store.find(name)), corners_xy)
    return _keep(store, name, lesson, source)


def _keep(store: SetStore, name: str, lesson: Lesson, source: str) -> TaughtSet:
    if not lesson:
        raise BadSet("There is no face-up tile to learn from. Use a photo of a finished game.")
    pngs = {}
    for tile, pixels in lesson.items():
        buffer = io.BytesIO()
        Image.fromarray(pixels).save(buffer, "PNG")
        pngs[tile] = buffer.getvalue()
    return store.add_lesson(name, StoredLesson(source, datetime.now(), pngs))
