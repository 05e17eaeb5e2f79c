"""A table in play, for the overlay and the scoreboard."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypedDict

from topiary.live.scoreboard import scoreboard_of
from topiary.plays import offers
from topiary.plays.play import Play
from topiary_scorer import gamefile
from topiary_scorer.garden import CELLS, Game
from topiary_webui.context import Json
from topiary_webui.games.summary import Ranking, ranking

if TYPE_CHECKING:
    from topiary_vision.reading import Reading


class TileInView(TypedDict):
    cell: str
    outline: list[list[float]]
    number: int | None
    slot: int | None
    covered: bool


class VisitorInView(TypedDict):
    colour: str
    spot: str
    foot: list[float]
    step: tuple[int, ...]


class TableInView(Ranking):
    tiles: list[TileInView]
    visitors: list[VisitorInView]
    game: Json
    signature: str
    """The same for one table, whatever its species and colours are called."""
    turn: str | None
    left: dict[str, int]
    doubted: list[str]
    over: bool
    hands: int


def table_view(reading: Reading, play: Play) -> TableInView:
    game, board = reading.game, scoreboard_of(play)
    garden, marks = game.garden, offers.marks(game.species)
    return {
        **ranking(Play(game)),
        "tiles": [
            {
                "cell": str(cell),
                "outline": read.outline_xy.round().tolist(),
                "number": garden[cell].number if cell in garden else None,
                "slot": marks[garden[cell].species] if cell in garden else None,
                "covered": cell in reading.covered,
            }
            for cell, read in reading.cells.items()
        ],
        "visitors": [
            {
                "colour": figure.visitor.colour,
                "spot": str(figure.visitor.spot),
                "foot": figure.foot_xy.round().tolist(),
                "step": figure.visitor.spot.facing.value[::-1],
            }
            for figure in reading.figures
        ],
        "game": gamefile.to_dict(game),
        "signature": _signature(game),
        "turn": board.turn,
        "left": board.left,
        "doubted": sorted(board.doubted),
        "over": board.over,
        "hands": board.hands,
    }


def _signature(game: Game) -> str:
    numbers = "".join(str(game.garden[c].number) if c in game.garden else "-" for c in CELLS)
    return " ".join([numbers, *sorted(str(visitor.spot) for visitor in game.visitors)])
