"""Teaching from the companion: by a confirmed game, or by a sheet."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass

from topiary.boxes import records, teaching
from topiary.boxes.box import TaughtBox
from topiary.boxes.refusals import BadSet
from topiary.boxes.store import BoxStore
from topiary.club.companion import Companion
from topiary.club.records import Record
from topiary.plays.play import Play
from topiary.reading import pipeline
from topiary_scorer import gamefile
from topiary_scorer.checks import faults
from topiary_scorer.garden import Game
from topiary_scorer.words import Words, say

_SHEET_SOURCE = "sheet of tiles"


@dataclass(frozen=True, slots=True)
class Standing:
    """How a game stands with the boxes."""

    can_teach: bool
    taught: bool
    """Whether a box has this game's lesson, and the garden is as it was then."""
    box: TaughtBox | None
    """The box that it taught, or else the one that it would be read with first."""
    off: bool
    damage: tuple[Words, ...]


def standing(companion: Companion, record: Record) -> Standing:
    chosen = companion.boxes.for_reading()
    pupil = next((taught for taught in chosen.boxes if taught.lesson_of(record.id)), None)
    return Standing(
        can_teach=can_teach(record.play),
        taught=pupil is not None and record.lesson == _fingerprint(record.play),
        box=pupil or chosen.first,
        off=chosen.is_off,
        damage=chosen.damage,
    )


def can_teach(play: Play) -> bool:
    photographed = play.shot is not None and play.shot.garden is not None and not play.sample
    return photographed and bool(_settled(play).garden) and not faults(Game(play.game.garden))


def teach_game(companion: Companion, record: Record, into: object = None) -> Record:
    """Teach the box that the game shows, in place of its earlier lesson; or raise `OtherBox`.

    `into` is the name of a box, old or new, that a person has said it belongs in. Without it,
    nothing is taught while the choice is No taught box.
    """
    shot = record.play.shot
    if shot is None or not can_teach(record.play):
        raise BadSet(
            say("Only a photo of your own table, with no tile in conflict, can teach the box.")
        )
    name = into if isinstance(into, str) else None
    if name is None and companion.boxes.for_reading().is_off:
        return record
    photo = pipeline.load(companion.history.picture(record.id, shot.whole))
    source, garden = records.game_source(record.id), _settled(record.play)
    lesson = teaching.from_table(photo, source, garden, shot.corners_xy, record.id)
    teaching.teach(companion.boxes, lesson, name, insist=name is not None)
    return companion.history.note_lesson(record.id, _fingerprint(record.play))


def teach_sheet(
    store: BoxStore, content: bytes, species: Sequence[str] | None, into: str | None = None
) -> TaughtBox:
    """As `teach_game`; but to lay out a sheet is to ask for a taught box, so that one is used."""
    lesson = teaching.from_sheet(pipeline.load(content), _SHEET_SOURCE, species)
    taught = teaching.teach(store, lesson, into, insist=into is not None)
    if store.choose() is None:
        store.set_default(taught.name)
    return taught


def _settled(play: Play) -> Game:
    """The garden without the tiles that a question is still open about."""
    doubted = play.doubted
    return Game({cell: tile for cell, tile in play.game.garden.items() if cell not in doubted})


def _fingerprint(play: Play) -> str:
    return json.dumps(gamefile.to_dict(_settled(play))["garden"])
