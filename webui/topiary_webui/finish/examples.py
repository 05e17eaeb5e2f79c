"""The examples of How scoring works. Only the tiles are given here: the scorer does the sums."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from topiary_scorer.finish.count import bonus_cells
from topiary_scorer.garden import Cell, Facing, Game, Spot, Tile, Visitor
from topiary_scorer.notation import parse_garden_tile, parse_tile, split_list
from topiary_scorer.scoring import Score, Tally, score

_ALONG_THE_TOP = Spot(Cell(0, 0), Facing.E)
_ALONG_THE_BOTTOM = Spot(Cell(4, 0), Facing.E)


class Hedge(NamedTuple):
    """One place on a sight line. A `tile` of None is face down."""

    tile: Tile | None
    seen: bool
    earns_bonus: bool


class Line(NamedTuple):
    """One visitor, what lies before it, and its player's score."""

    colour: str
    hedges: list[Hedge]
    score: Score


def _laid(spot: Spot, tiles: str) -> dict[Cell, Tile]:
    along = zip(spot.line, map(parse_garden_tile, split_list(tiles)), strict=False)
    return {cell: tile for cell, tile in along if tile}


def _line(colour: str, tiles: str, hand: str = "") -> Line:
    garden, hands = _laid(_ALONG_THE_TOP, tiles), {colour: tuple(map(parse_tile, split_list(hand)))}
    own = score(Game(garden, (Visitor(colour, _ALONG_THE_TOP),), hands)).scores[colour]
    (view,) = own.views
    seen, paired = {sighting.cell for sighting in view.seen}, set(bonus_cells(view))
    hedges = [Hedge(garden.get(cell), cell in seen, cell in paired) for cell in _ALONG_THE_TOP.line]
    return Line(colour, hedges, own)


def _tie(red_sees: str, blue_sees: str, hand_scores: Mapping[str, int]) -> Tally:
    garden = _laid(_ALONG_THE_TOP, red_sees) | _laid(_ALONG_THE_BOTTOM, blue_sees)
    visitors = Visitor("red", _ALONG_THE_TOP), Visitor("blue", _ALONG_THE_BOTTOM)
    return score(Game(garden, visitors, turn_order=TURN_ORDER), hand_scores)


TURN_ORDER = ("red", "blue")
SIGHT = (
    _line("red", "whale 1, swan 3, t-rex 2, -, spiral 5"),
    _line("blue", "elephant 3, sphere 3, swan 1, pyramid 4, whale 2"),
)
BONUS = _line("yellow", "whale 2, swan 3, whale 4, swan 1, spiral 5")
HAND = _line("green", "t-rex 2, -, whale 4, swan 4, -", "whale 3, t-rex 3, swan 1")
TIES = (
    _tie("whale 3, swan 5", "t-rex 2, spiral 4, sphere 5", {"red": 4, "blue": 1}),
    _tie("whale 3, swan 5", "t-rex 1, spiral 3, sphere 4", {"red": 4, "blue": 4}),
)
