"""The table after each turn, and the turns that mattered most to each player.

Hands and face-down tiles are left out of it: nobody saw what they were at the time.
"""

from __future__ import annotations

from dataclasses import dataclass

from topiary_scorer.garden import SPOTS, Game, Spot, Turn, Visitor
from topiary_scorer.scoring import score, view_of


@dataclass(frozen=True, slots=True)
class Step:
    turn: Turn | None
    """None for the table as the record finds it."""
    table: Game
    totals: dict[str, int]
    """For every player of the game."""


@dataclass(frozen=True, slots=True)
class Swing:
    step: int
    points: int
    """Gained or lost, and so never negative."""


@dataclass(frozen=True, slots=True)
class BetterSpot:
    step: int
    spot: Spot
    points: int
    instead_of: int
    """What the visitor scored where it was put, its own turn's tile included."""


@dataclass(frozen=True, slots=True)
class Highlights:
    best_turn: Swing | None
    worst_blow: Swing | None
    """The turn of another's that cost this player most."""
    better_spot: BetterSpot | None


def steps(game: Game) -> list[Step]:
    """Step `n` is after turn `n`. A turn that cannot be placed shows its tile, and no visitor."""

    def after(count: int) -> Step:
        later = game.turns[count:]
        cells, visitors = {turn.turned for turn in later}, {turn.visitor for turn in later}
        table = Game(
            {cell: tile for cell, tile in game.garden.items() if cell not in cells},
            tuple(visitor for visitor in game.visitors if visitor not in visitors),
        )
        totals = {colour: own.total for colour, own in score(table).scores.items()}
        turn = game.turns[count - 1] if count else None
        return Step(turn, table, dict.fromkeys(game.players, 0) | totals)

    return [after(count) for count in range(len(game.turns) + 1)]


def highlights(played: list[Step], colour: str) -> Highlights:
    gains, losses, spots = [], [], []
    for number, step in enumerate(played[1:], 1):
        before = played[number - 1]
        change = step.totals[colour] - before.totals[colour]
        if step.turn and step.turn.visitor.colour == colour:
            gains += [Swing(number, change)] * (change > 0)
            if step.turn.visitor in step.table.visitors:
                spots.append(_best_spot(number, step.turn.visitor, before.table, step.table))
        elif change < 0:
            losses.append(Swing(number, -change))
    better = [spot for spot in spots if spot and spot.points > spot.instead_of]
    return Highlights(
        max(gains, key=lambda swing: swing.points, default=None),
        max(losses, key=lambda swing: swing.points, default=None),
        max(better, key=lambda spot: spot.points - spot.instead_of, default=None),
    )


def _best_spot(step: int, visitor: Visitor, before: Game, after: Game) -> BetterSpot | None:
    taken = {other.spot for other in after.visitors}
    free = (Visitor(visitor.colour, spot) for spot in SPOTS if spot not in taken)
    best = max((view_of(v, before.garden) for v in free), key=lambda v: v.total, default=None)
    scored = view_of(visitor, after.garden).total
    return BetterSpot(step, best.visitor.spot, best.total, scored) if best else None
