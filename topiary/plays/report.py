"""What is told about one input, and its line of JSON."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from topiary.plays import play_file
from topiary.plays.play import Play
from topiary.plays.result import Result
from topiary_scorer import checks
from topiary_scorer.doubts import Doubt
from topiary_scorer.garden import Cell, Tile
from topiary_scorer.scoring import Score
from topiary_scorer.turns.mending import unplaced
from topiary_scorer.words import Words, say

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
    """A play's result, and where it came from."""

    play: Play
    source: str = ""
    corners: Corners | None = None
    taken: datetime | None = None
    table_hands: tuple[HandOnTable, ...] | None = None
    """None where none were looked for, as in a game file."""
    notes: tuple[Words, ...] = ()
    """Warnings that are not about the game."""

    @property
    def game(self) -> Play:
        return play_file.as_filed(self.play)

    @property
    def result(self) -> Result:
        return self.play.result

    @property
    def scores(self) -> Mapping[str, Score]:
        return self.result.scores

    @property
    def winners(self) -> tuple[str, ...]:
        return self.result.winners

    @property
    def provisional(self) -> bool:
        return self.result.provisional

    @property
    def verdict(self) -> str:
        return str(self.result.verdict(self.play.names))

    @property
    def doubts(self) -> tuple[Doubt, ...]:
        """Where the game is impossible, each place in conflict has one."""
        doubts: list[Doubt] = list(self.play.questions)
        for fault in (reason for reason in self.result.reasons if reason.kind == "impossible"):
            unasked = [place for place in fault.at if all(d.place != place for d in doubts)]
            doubts += [Doubt(p, say("Check this: {fault}.", fault=fault.said)) for p in unasked]
        return tuple(doubts)

    @property
    def warnings_said(self) -> tuple[Words, ...]:
        """The result's reasons that the doubts and the verdict leave out, and what is only odd."""
        game, told = self.play.game, ("impossible", "tie")
        reasons = (reason.said for reason in self.result.reasons if reason.kind not in told)
        odd = (found.said for found in checks.warnings(game, self.play.hand_scores))
        return tuple(dict.fromkeys((*odd, *reasons, *unplaced(game), *self.notes)))

    @property
    def warnings(self) -> tuple[str, ...]:
        return tuple(map(str, self.warnings_said))

    def to_dict(self) -> dict[str, Any]:
        """What `topiary score --json` prints."""
        lying = [{"tiles": list(h.tiles), "at": list(h.at)} for h in self.table_hands or ()]
        return {
            "source": self.source,
            "game": play_file.to_dict(self.play),
            "scores": {
                colour: {"sight": s.sight, "bonus": s.bonus, "hand": s.hand, "total": s.total}
                for colour, s in self.scores.items()
            },
            "winners": list(self.winners),
            "tie_break": self.result.tally.tie_break,
            "provisional": self.provisional,
            "status": self.result.status,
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


def as_corners(corners_xy: Iterable[Iterable[float]] | None) -> Corners | None:
    return None if corners_xy is None else tuple(map(rounded, corners_xy))


def rounded(point_xy: Iterable[float], digits: int = 1) -> tuple[float, float]:
    x, y = point_xy
    return round(float(x), digits), round(float(y), digits)
