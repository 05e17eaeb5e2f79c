"""Topiary's own words as types: cells, spots, tiles, visitors and a game."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum

SIZE = 5
COLUMNS = "ABCDE"
NUMBERS = (1, 2, 3, 4, 5)
MOST_SPECIES = 8
TILES_IN_BOX = MOST_SPECIES * len(NUMBERS)
HAND_SIZE = 3
VISITORS_EACH = {2: 8, 3: 6, 4: 5}
"""Visitors for each player, by the number of players."""


@dataclass(frozen=True, slots=True, order=True)
class Cell:
    """A place in the garden, counted from 0 at the top left; written `A1` to `E5`."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"{COLUMNS[self.column]}{self.row + 1}"

    @property
    def inside(self) -> bool:
        return 0 <= self.row < SIZE and 0 <= self.column < SIZE

    def step(self, facing: Facing, count: int = 1) -> Cell:
        down, right = facing.value
        return Cell(self.row + down * count, self.column + right * count)


class Facing(Enum):
    """A direction of view, as (rows down, columns right), with N up in the photo."""

    N = (-1, 0)
    NE = (-1, 1)
    E = (0, 1)
    SE = (1, 1)
    S = (1, 0)
    SW = (1, -1)
    W = (0, -1)
    NW = (-1, -1)

    @property
    def diagonal(self) -> bool:
        return all(self.value)


@dataclass(frozen=True, slots=True)
class Spot:
    """The first tile seen and the direction of view; written `B1 SE`."""

    at: Cell
    facing: Facing

    def __str__(self) -> str:
        return f"{self.at} {self.facing.name}"

    @property
    def on_edge(self) -> bool:
        return self.at.inside and not self.at.step(self.facing, -1).inside

    @property
    def line(self) -> tuple[Cell, ...]:
        """The cells in view, nearest first."""
        cells = (self.at.step(self.facing, count) for count in range(SIZE))
        return tuple(cell for cell in cells if cell.inside)

    @property
    def threshold_xy(self) -> tuple[float, float]:
        """Where the sight line enters the garden, in tiles, with A1's centre at (0, 0)."""
        down, right = self.facing.value
        return self.at.column - right / 2, self.at.row - down / 2

    @property
    def twin(self) -> Spot | None:
        """The other diagonal served by the same gap; None for a straight or corner spot."""
        return _TWINS.get(self)


CELLS = tuple(Cell(row, column) for row in range(SIZE) for column in range(SIZE))
CENTRE = Cell(SIZE // 2, SIZE // 2)
SPOTS = tuple(s for s in (Spot(cell, facing) for cell in CELLS for facing in Facing) if s.on_edge)
_THRESHOLDS = [(spot, spot.threshold_xy) for spot in SPOTS]
_TWINS = {a: b for a, here in _THRESHOLDS for b, there in _THRESHOLDS if here == there and a != b}


@dataclass(frozen=True, slots=True, order=True)
class Tile:
    """A species and its number; written `whale 3`."""

    species: str
    number: int

    def __str__(self) -> str:
        return f"{self.species} {self.number}"


@dataclass(frozen=True, slots=True)
class Visitor:
    colour: str
    spot: Spot


@dataclass(frozen=True, slots=True)
class Turn:
    """The visitor that was put down, and the cell that was left face up, if any."""

    visitor: Visitor
    turned: Cell | None = None


@dataclass(frozen=True, slots=True)
class Game:
    """A table as it stands. `garden` holds the face-up tiles only. It may be an impossible game."""

    garden: Mapping[Cell, Tile]
    visitors: tuple[Visitor, ...] = ()
    hands: Mapping[str, tuple[Tile, ...]] = field(default_factory=dict)
    turn_order: tuple[str, ...] = ()
    turns: tuple[Turn, ...] = ()
    """In order of play, from when the game was first watched."""

    @property
    def players(self) -> tuple[str, ...]:
        """The colours that have visitors, in order of first appearance."""
        return tuple(dict.fromkeys(visitor.colour for visitor in self.visitors))

    @property
    def species(self) -> tuple[str, ...]:
        """The species that are face up in the garden, by name."""
        return tuple(sorted({tile.species for tile in self.garden.values()}))
