"""Whether two games are one table, from whichever side it was seen and however it was named."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

from topiary_scorer.garden import CELLS, CENTRE, Cell, Facing, Game, Spot, Visitor

MOST_MISREAD_TILES = 3
"""How many numbers may differ between two readings of one table."""
TELLING_TILES = 10
"""With fewer tiles face up, two gardens could be nearly alike by chance."""

_Turn = tuple[bool, int, int]
_TURNS: tuple[_Turn, ...] = tuple(product((False, True), (1, -1), (1, -1)))
"""The square's eight symmetries: whether rows and columns swap, then the sign of each."""


def _cells_at(*offsets: tuple[int, int]) -> tuple[Cell, ...]:
    """The cells that lie so far from the centre, along either axis and in any direction."""
    away = {c: sorted((abs(c.row - CENTRE.row), abs(c.column - CENTRE.column))) for c in CELLS}
    return tuple(cell for cell in CELLS if tuple(away[cell]) in offsets)


_RINGS = (_cells_at((0, 1), (1, 1)), _cells_at((0, 2), (2, 2)), _cells_at((1, 2)))


def marks(game: Game) -> list[str]:
    """Keys to look a table up by: the numbers on three rings of cells, the same from any side.

    No cell is on two rings, so two readings that differ in two tiles still share a mark.
    """
    views = list(_views(Game(game.garden)))
    return [
        f"{index}:" + min("".join(str(_number(view, cell)) for cell in ring) for view in views)
        for index, ring in enumerate(_RINGS)
    ]


def identical(one: Game, other: Game) -> bool:
    """The same garden and visitors, whatever the species are called."""
    return any(
        _pattern(view) == _pattern(other) and set(view.visitors) == set(other.visitors)
        for view in _views(one)
    )


def alike(one: Game, other: Game) -> bool:
    """As two photos of a table are. Species and colours are misread too often to go by."""
    if min(len(one.garden), len(other.garden)) < TELLING_TILES:
        return False
    theirs = {visitor.spot for visitor in other.visitors}
    for view in _views(one):
        misread = sum(_number(view, cell) != _number(other, cell) for cell in CELLS)
        ours = {visitor.spot for visitor in view.visitors}
        most_agree = 2 * len(ours & theirs) >= min(len(ours), len(theirs))
        if misread <= MOST_MISREAD_TILES and most_agree:
            return True
    return False


def _views(game: Game) -> Iterator[Game]:
    for turn in _TURNS:
        yield Game(
            {_moved(cell, turn): tile for cell, tile in game.garden.items()},
            tuple(Visitor(v.colour, _turned(v.spot, turn)) for v in game.visitors),
        )


def _step(down: int, right: int, turn: _Turn) -> tuple[int, int]:
    swap, row_sign, column_sign = turn
    return (right if swap else down) * row_sign, (down if swap else right) * column_sign


def _moved(cell: Cell, turn: _Turn) -> Cell:
    down, right = _step(cell.row - CENTRE.row, cell.column - CENTRE.column, turn)
    return Cell(CENTRE.row + down, CENTRE.column + right)


def _turned(spot: Spot, turn: _Turn) -> Spot:
    down, right = spot.facing.value
    return Spot(_moved(spot.at, turn), Facing(_step(down, right, turn)))


def _number(game: Game, cell: Cell) -> int:
    return game.garden[cell].number if cell in game.garden else 0


def _pattern(game: Game) -> list[tuple[Cell, int, int]]:
    """Each face-up tile, with its species counted in order of first appearance."""
    seen: dict[str, int] = {}
    return [
        (cell, tile.number, seen.setdefault(tile.species, len(seen)))
        for cell, tile in sorted(game.garden.items())
    ]
