"""Keep the record in step with a table that has been corrected."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

from topiary_scorer.garden import CENTRE, Cell, Game, Turn, Visitor
from topiary_scorer.turns.rounds import unrecorded, visitors_left
from topiary_scorer.words import Colour, Words, say

_NEXT_DOOR_TILES = 1.0


def mended(game: Game) -> Game:
    """A turn that fits nothing on the table stays as it is, as the next correction may place it."""
    if not game.turns:
        return game
    game = replace(game, turns=_following_visitors(game))
    game = replace(game, turns=_with_missed_turns(game))
    return replace(game, turns=_following_tiles(game))


def unplaced(game: Game) -> list[Words]:
    """Where the record and the table disagree."""
    said: list[Words] = []
    for number, turn in enumerate(game.turns, 1):
        if turn.visitor not in game.visitors:
            said.append(
                say(
                    "turn {number} cannot be placed: {colour} has no visitor at {spot}",
                    number=number,
                    colour=Colour(turn.visitor.colour),
                    spot=turn.visitor.spot,
                )
            )
    if game.turns and not unrecorded(game):
        said += [
            say("it is not known which turn left {cell} face up", cell=c) for c in _spare(game)
        ]
    return said


def _following_visitors(game: Game) -> tuple[Turn, ...]:
    """Each turn whose visitor has gone takes the one that was put in its stead."""
    turns, spare = list(game.turns), unrecorded(game)
    lost = [k for k, turn in enumerate(turns) if turn.visitor not in game.visitors]
    # Otherwise the game was joined late, and a visitor with no turn may be from before that.
    reach = math.inf if len(spare) <= len(lost) else _NEXT_DOOR_TILES

    def apart(pair: tuple[int, Visitor]) -> float:
        old, new = turns[pair[0]].visitor, pair[1]
        if old.spot == new.spot:
            return -1
        tiles = math.dist(old.spot.threshold_xy, new.spot.threshold_xy)
        return tiles if (old.colour == new.colour and tiles <= reach) or tiles == 0 else math.inf

    while lost and spare:
        k, visitor = nearest = min(((k, v) for k in lost for v in spare), key=apart)
        if apart(nearest) == math.inf:
            break
        turns[k] = replace(turns[k], visitor=visitor)
        lost.remove(k)
        spare.remove(visitor)
    return tuple(turns)


def _with_missed_turns(game: Game) -> tuple[Turn, ...]:
    """A colour's only visitor with no turn goes to the only place where that colour was skipped."""
    turns, spare, order = list(game.turns), unrecorded(game), game.turn_order
    for visitor in spare:
        if visitor.colour not in order or sum(v.colour == visitor.colour for v in spare) > 1:
            continue
        seat = order.index(visitor.colour)
        neighbours = order[seat - 1], order[(seat + 1) % len(order)]
        over = not any(visitors_left(game).values())
        colours = [*(turn.visitor.colour for turn in turns), *order[:over]]
        gaps = [k for k in range(1, len(colours)) if (colours[k - 1], colours[k]) == neighbours]
        if len(gaps) == 1:
            turns.insert(gaps[0], Turn(visitor))
    return tuple(turns)


def _following_tiles(game: Game) -> tuple[Turn, ...]:
    """A tile that no turn left face up goes to the only turn that could have."""
    turns = [t if t.turned in game.garden else replace(t, turned=None) for t in game.turns]
    # A turn whose tile has just gone is the likeliest to have turned the one that came.
    emptied = [k for k, turn in enumerate(game.turns) if turn != turns[k]]
    anyone = [] if unrecorded(game) else range(len(turns))
    for cell in _spare(game):
        able = _able(turns, emptied, cell) or _able(turns, anyone, cell)
        if len(able) == 1:
            turns[able[0]] = replace(turns[able[0]], turned=cell)
    return tuple(turns)


def _able(turns: Sequence[Turn], among: Sequence[int], cell: Cell) -> list[int]:
    return [k for k in among if not turns[k].turned and cell in turns[k].visitor.spot.line]


def _spare(game: Game) -> list[Cell]:
    return sorted(game.garden.keys() - {CENTRE, *(turn.turned for turn in game.turns)})
