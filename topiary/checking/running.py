"""Reading each case's photo afresh, and marking it."""

from __future__ import annotations

import math
from collections.abc import Generator, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from typing import Any

from topiary.boxes.reading import boxes_of
from topiary.boxes.store import BoxStore, Chosen
from topiary.checking.cases import Case, Known, opened
from topiary.checking.marks import Marks, mark
from topiary.plays.report import Failure
from topiary.reading import pipeline, tables
from topiary_scorer.notation import BadGame
from topiary_scorer.words import say
from topiary_vision.box.known import Box
from topiary_vision.doors.workers import in_order
from topiary_vision.reading import Reading
from topiary_vision.unreadable import NoGarden, Unreadable


@dataclass(frozen=True, slots=True)
class Checked:
    source: str
    marks: Marks
    refused: bool = False

    def to_dict(self) -> dict[str, Any]:
        figures = asdict(self.marks) | {"misread": list(map(str, self.marks.misread))}
        return {"source": self.source, **figures, "refused": self.refused}


def check_all(
    cases: Sequence[Case | Failure], store: BoxStore, chosen: Chosen
) -> Generator[Checked | Failure]:
    """In order, on all cores. Close it to stop early."""
    return in_order(partial(_checked, boxes=boxes_of(store, chosen)), cases)


def _checked(case: Case | Failure, boxes: Sequence[Box]) -> Checked | Failure:
    if isinstance(case, Failure):
        return case
    try:
        known = opened(case)
        if not known.game.garden:
            raise BadGame(say("its game has no tiles: correct the game first"))
        table = _read(known, boxes)
    except NoGarden:
        return Checked(case.source, Marks(), refused=True)
    except BadGame as error:
        return Failure(str(case.game_path or case.source), error.said)
    except Unreadable as error:
        return Failure(case.source, error.said)
    doubts = tables.report_of(table, case.source).doubts
    return Checked(case.source, mark(table.game, doubts, known.game))


def _read(known: Known, boxes: Sequence[Box]) -> Reading:
    """Unaided, except that A1 is the corner that the person took it to be."""
    photo = pipeline.load(known.photo)
    table = pipeline.read(photo, boxes)
    found = table.corners_xy.tolist()
    first = known.corners[0] if known.corners else found[0]
    turns = found.index(min(found, key=lambda corner: math.dist(corner, first)))
    return pipeline.read(photo, boxes, found[turns:] + found[:turns]) if turns else table
