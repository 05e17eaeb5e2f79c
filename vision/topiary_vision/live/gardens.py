"""Tell one game from another by its tiles: play turns tiles up, and never changes one again."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping

from topiary_scorer.garden import SIZE, Cell, Game

_FEWEST_CHANGED = 2
"""Tiles. One may be misread."""
_CHANGED_SHARE = 0.5
_QUARTER_TURNS = 4

_Numbers = Mapping[Cell, int]


def is_replaced(known: Game, seen: Game, unseen: Collection[Cell] = ()) -> bool:
    """Whether most of the known tiles are gone, and others lie there: no arm can look like that."""
    old, new = _numbers(known, unseen), _numbers(seen)
    others = sum(new.get(cell, number) != number for cell, number in old.items())
    return others >= _FEWEST_CHANGED and _mostly_gone(old, new)


def is_cleared(known: Game, seen: Game, unseen: Collection[Cell] = ()) -> bool:
    """Whether most of the known tiles are gone, and most of the visitors with them."""
    few = len(seen.visitors) <= len(known.visitors) * _CHANGED_SHARE
    return few and _mostly_gone(_numbers(known, unseen), _numbers(seen))


def is_same_garden(known: Game, seen: Game) -> bool:
    """From whichever side of the table it is seen."""
    old = _numbers(known)
    return not all(_mostly_gone(old, view) for view in _from_each_side(_numbers(seen)))


def _numbers(game: Game, unseen: Collection[Cell] = ()) -> _Numbers:
    """Numbers alone, as two readings may group and name the species differently."""
    return {cell: tile.number for cell, tile in game.garden.items() if cell not in unseen}


def _mostly_gone(old: _Numbers, new: _Numbers) -> bool:
    gone = sum(new.get(cell) != number for cell, number in old.items())
    return gone >= max(_FEWEST_CHANGED, len(old) * _CHANGED_SHARE)


def _from_each_side(numbers: _Numbers) -> Iterator[_Numbers]:
    for _ in range(_QUARTER_TURNS):
        yield numbers
        numbers = {Cell(c.column, SIZE - 1 - c.row): number for c, number in numbers.items()}
