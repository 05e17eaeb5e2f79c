"""Photos become lessons, and lessons are kept."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from topiary.boxes import records
from topiary.boxes.box import TaughtBox, new_identity
from topiary.boxes.filing import box_shown
from topiary.boxes.joining import with_lesson
from topiary.boxes.lesson import Picture, StoredLesson, hash_of
from topiary.boxes.looks import Looks
from topiary.boxes.names import box_name, spare_name, species_names
from topiary.boxes.refusals import BadSet, OtherBox
from topiary.boxes.store import BoxStore
from topiary.boxes.tables import Tables
from topiary.boxes.thinning import thinned
from topiary_scorer.checks import faults
from topiary_scorer.garden import Game
from topiary_scorer.notation import BadGame
from topiary_scorer.words import say
from topiary_vision.arrays import Pixels
from topiary_vision.box.lesson import Lesson
from topiary_vision.corners import corner_points
from topiary_vision.doors.images import to_png
from topiary_vision.photo.upright import Photo
from topiary_vision.teaching import learn_sheet, learn_table


@dataclass(frozen=True, slots=True)
class NewLesson:
    """Under its photo's own names, with its pictures by hash."""

    lesson: StoredLesson
    pngs: Mapping[str, bytes]


def from_sheet(photo: Photo, source: str, species: Sequence[str] | None = None) -> NewLesson:
    """From a photo of tiles in rows, which `species` names from the top."""
    names = None if species is None else species_names(species)
    return _coded(learn_sheet(photo, names), source, is_sheet=True)


def from_table(
    photo: Photo,
    source: str,
    game: Game,
    corners: Sequence[Sequence[float]] | None = None,
    game_id: str | None = None,
) -> NewLesson:
    """From the face-up tiles of a table, as its corrected game names them."""
    if problems := [fault.said for fault in faults(Game(game.garden))]:
        raise BadGame(*problems)
    learned = learn_table(photo, game, corners_xy=corner_points(corners))
    return _coded(learned, source, game_id=game_id)


def teach(
    store: BoxStore, new: NewLesson, name: str | None = None, *, insist: bool = False
) -> TaughtBox:
    """Keep a lesson, in one transaction with forgetting its game's earlier one.

    It goes to the box of that name, made if need be; with no name, to the box that it shows.
    Raises `OtherBox` if its tiles are strange there, unless told to `insist`.
    """
    lesson = new.lesson
    with store.writing() as tables:
        tables.offer(new.pngs)
        looks, boxes = Looks(tables), _candidates(tables, name)
        box = boxes[0] if insist else box_shown(boxes, [lesson], looks)
        if box is None:
            raise OtherBox(boxes[0].name)
        key = lesson.game or new_identity()
        box = with_lesson(box, key, lesson, looks, may_skip=not lesson.is_sheet)
        box = tables.save(thinned(box, looks))
        for other in tables.boxes():
            if other.id != box.id and other.lesson_of(key):
                tables.save(other.forgetting(key))
        looks.by_hash([lesson.back] if lesson.back else [])
        looks.keep(tables)
        if name is None and not tables.has_choice:
            tables.choose(box)
        return tables.get(box.name)


def _candidates(tables: Tables, name: str | None) -> list[TaughtBox]:
    if name is not None:
        return [tables.find(name) or TaughtBox.new(box_name(name))]
    boxes = sorted(tables.boxes(), key=lambda box: not box.is_default)
    return boxes or [TaughtBox.new(spare_name(tables.names()))]


def _coded(
    learned: Lesson, source: str, is_sheet: bool = False, game_id: str | None = None
) -> NewLesson:
    if not learned.tiles:
        raise BadSet(say("There is no face-up tile to learn from. Use a photo of a finished game."))
    pngs: dict[str, bytes] = {}

    def kept(pixels: Pixels) -> str:
        png = to_png(pixels)
        pngs[hash_of(png)] = png
        return hash_of(png)

    lesson = StoredLesson(
        source=records.printable_source(source),
        taught=datetime.now().replace(microsecond=0),
        pictures=tuple(Picture(tile, kept(pixels)) for tile, pixels in learned.tiles.items()),
        is_sheet=is_sheet,
        game=game_id,
        back=None if learned.back is None else kept(learned.back),
        colours=learned.colours,
    )
    return NewLesson(lesson, pngs)
