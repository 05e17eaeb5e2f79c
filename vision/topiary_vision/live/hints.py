"""What the order of play says of each figure. Like the other rules, it only settles close calls."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from topiary_scorer.colours import COLOURS
from topiary_scorer.garden import SPOTS, Cell, Game, Visitor
from topiary_scorer.turns.rounds import all_have_played
from topiary_vision.arrays import Floats
from topiary_vision.visitors.figures import Figure

_OFF_THE_LINE, _OUT_OF_TURN = 1e-3, 1e-2
"""How much less likely a spot is whose line lacks the turned tile, and a colour that is not due."""
_FACES_WRONG = 0.05
"""How often a figure at a gap seems plainly to face along the other diagonal."""
_TWINS = [SPOTS.index(spot.twin or spot) for spot in SPOTS]


def heeding(figures: Sequence[Figure], seen: Mapping[int, Visitor], game: Game) -> list[Figure]:
    """The figures as `game`'s turns show them. `seen` is its visitors, by their figures' index."""
    heeded, numbers = list(figures), {turn.visitor: n for n, turn in enumerate(game.turns)}
    for k, visitor in seen.items():
        if visitor not in numbers:
            continue
        if cell := game.turns[numbers[visitor]].turned:
            heeded[k] = replace(heeded[k], spots=_seeing(cell, heeded[k].spots))
        if due := _due(game, numbers[visitor]):
            odds = heeded[k].colours * [1 if name == due else _OUT_OF_TURN for name in COLOURS]
            heeded[k] = replace(heeded[k], colours=_shares(odds))
    return heeded


def _seeing(cell: Cell, spots: Floats) -> Floats:
    either_way = np.maximum(spots, spots[_TWINS] * _FACES_WRONG)
    return _shares(either_way * [1 if cell in spot.line else _OFF_THE_LINE for spot in SPOTS])


def _due(game: Game, number: int) -> str | None:
    """The colour that turn `number` should have, where the turns on each side of it agree."""
    order = game.turn_order
    if not order or not all_have_played(game):
        return None
    around = [
        (order.index(colour) + number - near) % len(order)
        for near, turn in enumerate(game.turns)
        if 0 < abs(near - number) <= 2 and (colour := turn.visitor.colour) in order
    ]
    return order[around[0]] if len(around) > 1 and len(set(around)) == 1 else None


def _shares(odds: NDArray[np.floating]) -> Floats:
    return np.asarray(odds / odds.sum(), np.float32)
