"""What is told about one input, and its line of JSON."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, Any

from topiary_scorer import checks, gamefile
from topiary_scorer.doubts import Doubt
from topiary_scorer.garden import Cell, Game, Tile
from topiary_scorer.scoring import Score, Tally, score
from topiary_scorer.wording import verdict_said
from topiary_scorer.words import Words, say

if TYPE_CHECKING:
    from topiary_vision.arrays import Points
    from topiary_vision.reading import Reading

Corners = tuple[tuple[float, float], ...]
"""The outer corners of A1, E1, E5 and A5, in pixels of the full-size upright photo."""


@dataclass(frozen=True, slots=True)
class HandOnTable:
    """Three tiles that lie face up beside the garden."""

    held: tuple[Tile, ...]
    at: tuple[float, float]
    nearest: Cell
    owner: str | None

    @property
    def tiles(self) -> tuple[str, ...]:
        return tuple(map(str, self.held))


@dataclass(frozen=True, slots=True)
class Report:
    """A scored game, with all that qualifies the score."""

    source: str
    game: Game
    tally: Tally
    provisional: bool
    warnings_said: tuple[Words, ...]
    doubts: tuple[Doubt, ...]
    corners: Corners | None
    taken: datetime | None
    table_hands: tuple[HandOnTable, ...] | None
    """None where none were looked for, as in a game file."""

    @property
    def scores(self) -> Mapping[str, Score]:
        return self.tally.scores

    @property
    def winners(self) -> tuple[str, ...]:
        return self.tally.winners

    @property
    def warnings(self) -> tuple[str, ...]:
        return tuple(map(str, self.warnings_said))

    @property
    def verdict_said(self) -> Words:
        return verdict_said(self.tally, self.provisional)

    @property
    def verdict(self) -> str:
        return str(self.verdict_said)

    def to_dict(self) -> dict[str, Any]:
        """What `topiary score --json` prints."""
        lying = [{"tiles": list(h.tiles), "at": list(h.at)} for h in self.table_hands or ()]
        return {
            "source": self.source,
            "game": gamefile.to_dict(self.game),
            "scores": {
                colour: {"sight": s.sight, "bonus": s.bonus, "hand": s.hand, "total": s.total}
                for colour, s in self.scores.items()
            },
            "winners": list(self.winners),
            "tie_break": self.tally.tie_break,
            "provisional": self.provisional,
            "warnings": list(self.warnings),
            "doubts": [{"about": doubt.about, "message": doubt.message} for doubt in self.doubts],
            "corners": self.corners and [list(corner) for corner in self.corners],
            "taken": self.taken and self.taken.isoformat(),
            **({} if self.table_hands is None else {"table_hands": lying}),
        }


@dataclass(frozen=True, slots=True)
class Failure:
    """An input that could not be scored. `corners` is set when a 5×5 grid was found in it."""

    source: str
    said: Words
    corners: Corners | None = None
    wrong_call: bool = False
    """What was given beside the input is surely at fault."""
    another_game: bool = False
    """Its grid's tiles were not taken for Topiary's."""

    @property
    def error(self) -> str:
        return str(self.said)

    def to_dict(self) -> dict[str, Any]:
        found = {"corners": [list(corner) for corner in self.corners]} if self.corners else {}
        return {"source": self.source, "error": self.error, **found}


def make_report(
    game: Game,
    source: str = "",
    *,
    doubts: Iterable[Doubt] = (),
    corners_xy: Points | None = None,
    taken: datetime | None = None,
    hand_scores: Mapping[str, int] | None = None,
    warnings: Iterable[Words] = (),
    table_hands: tuple[HandOnTable, ...] | None = None,
) -> Report:
    """Score a game. Where it is impossible, each place in conflict gets a doubt."""
    asked = list(doubts)
    for fault in checks.faults(game):
        unasked = [place for place in fault.at if all(doubt.place != place for doubt in asked)]
        asked += [Doubt(place, say("Check this: {fault}.", fault=fault.said)) for place in unasked]
    typed = hand_scores or {}
    return Report(
        source=source,
        game=game,
        tally=score(game, typed),
        provisional=checks.is_provisional(game, typed),
        warnings_said=(*(warning.said for warning in checks.warnings(game, typed)), *warnings),
        doubts=tuple(asked),
        corners=as_corners(corners_xy),
        taken=taken,
        table_hands=table_hands,
    )


def hands_on_table(table: Reading, claims: Mapping[str, int]) -> tuple[HandOnTable, ...]:
    owners = {index: colour for colour, index in claims.items()}
    centres = {cell: read.outline_xy.mean(axis=0) for cell, read in table.cells.items()}
    return tuple(
        HandOnTable(
            hand.tiles,
            _rounded(hand.at_xy),
            min(centres, key=lambda cell: math.dist(centres[cell], hand.at_xy)),
            owners.get(index),
        )
        for index, hand in enumerate(table.table_hands)
    )


def as_corners(corners_xy: Points | None) -> Corners | None:
    return None if corners_xy is None else tuple(map(_rounded, corners_xy))


def _rounded(point_xy: Points) -> tuple[float, float]:
    x, y = point_xy.tolist()
    return round(x, 1), round(y, 1)
