"""Tell one game from another by its pieces: play adds to them, and never changes one again."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from topiary_scorer.garden import SIZE, Cell, Facing, Game, Spot, Turn, Visitor

_FEWEST_CHANGED = 2
"""Tiles. One may be misread."""
_CHANGED_SHARE = 0.5
_FEWEST_RECOGNISED, _RECOGNISED_SHARE = 2, 0.7
"""Of a game's tiles and visitors."""
_QUARTER_TURNS = 4

Numbers = Mapping[Cell, int]
"""Numbers alone, as two readings may group and name the species differently."""


def numbers_of(game: Game) -> dict[Cell, int]:
    return {cell: tile.number for cell, tile in game.garden.items()}


def is_mostly_gone(old: Numbers, new: Numbers) -> bool:
    gone = sum(new.get(cell) != number for cell, number in old.items())
    return gone >= max(_FEWEST_CHANGED, len(old) * _CHANGED_SHARE)


def is_replaced(old: Numbers, new: Numbers) -> bool:
    """Whether most of the known tiles are gone, and others lie there: no arm can look like that."""
    others = sum(new.get(cell, number) != number for cell, number in old.items())
    return others >= _FEWEST_CHANGED and is_mostly_gone(old, new)


def has_lost_its_visitors(known: Game, seen: Game) -> bool:
    return len(seen.visitors) <= len(known.visitors) * _CHANGED_SHARE


def is_same_garden(known: Game, seen: Game) -> bool:
    """From whichever side of the table it is seen."""
    views = map(numbers_of, _from_each_side(seen))
    return not all(is_mostly_gone(numbers_of(known), view) for view in views)


def continued(earlier: Iterable[Game], seen: Game) -> Game | None:
    """The earlier game that is still on the table, turned to the side that it is now seen from."""
    there = pieces(seen)
    shared = [
        (len(pieces(game) & there), game) for each in earlier for game in _from_each_side(each)
    ]
    fitting = [
        (count, game)
        for count, game in shared
        if count >= max(_FEWEST_RECOGNISED, len(pieces(game)) * _RECOGNISED_SHARE)
    ]
    return max(fitting, key=lambda each: each[0])[1] if fitting else None


def pieces(game: Game) -> set[object]:
    return {*numbers_of(game).items(), *(visitor.spot.threshold_xy for visitor in game.visitors)}


def _from_each_side(game: Game) -> Iterator[Game]:
    def cell(old: Cell) -> Cell:
        return Cell(old.column, SIZE - 1 - old.row)

    def visitor(old: Visitor) -> Visitor:
        down, right = old.spot.facing.value
        return Visitor(old.colour, Spot(cell(old.spot.at), Facing((right, -down))))

    for _ in range(_QUARTER_TURNS):
        yield game
        game = replace(
            game,
            garden={cell(old): tile for old, tile in game.garden.items()},
            visitors=tuple(map(visitor, game.visitors)),
            turns=tuple(Turn(visitor(t.visitor), t.turned and cell(t.turned)) for t in game.turns),
        )
