"""Which 5×5 of a lattice's nodes are a garden. A window is named by its top left node."""

from __future__ import annotations

import numpy as np

from topiary_scorer.garden import CELLS, SIZE
from topiary_vision.grid.finding import SURE
from topiary_vision.grid.lattice import Lattice, Node

FEWEST_IN_LINE = 2
_FEWEST_IN_GARDEN = 18
_FURTHER_LINE = 4
"""This many tiles in line beside a grid make it a larger one. A hand has only three."""
_FAINT_SHARE, _FULL_SHARE = 0.45, 0.7
"""Of a grid's usual heat: enough to be part of it, and enough to make it go on. The finder sees
faint tiles wherever the pattern leads it to expect one."""
_PLAIN_HEAT = 0.6
_IN_LINE = 0.2
"""In pitches."""


def window(origin: Node) -> set[Node]:
    return {(origin[0] + cell.column, origin[1] + cell.row) for cell in CELLS}


def garden_in(lattice: Lattice) -> Node | None:
    """The top left node of the fullest 5×5 window, if that is full enough."""

    def merit(origin: Node) -> float:
        # Capped, or the three faces of a hand would outweigh a row of plain backs.
        own = (lattice.members[node] for node in window(origin) & lattice.members.keys())
        return sum(min(member.heat, _PLAIN_HEAT) * (1 - member.miss) for member in own)

    columns, rows = (set(axis) for axis in zip(*lattice.members, strict=True))
    origin = max(((column, row) for column in columns for row in rows), key=merit)
    filled = np.zeros((SIZE, SIZE), bool)
    for column, row in window(origin) & _plain(lattice, origin, _FAINT_SHARE):
        filled[row - origin[1], column - origin[0]] = True
    thinnest = min(filled.sum(0).min(), filled.sum(1).min())
    return origin if filled.sum() >= _FEWEST_IN_GARDEN and thinnest >= FEWEST_IN_LINE else None


def has_a_further_line(lattice: Lattice, origin: Node) -> bool:
    sure = {n for n in _plain(lattice, origin, _FULL_SHARE) if lattice.members[n].miss < _IN_LINE}
    shifted = [(origin[0] + x, origin[1] + y) for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1))]
    return any(len(sure & window(each) - window(origin)) >= _FURTHER_LINE for each in shifted)


def _plain(lattice: Lattice, origin: Node, share: float) -> set[Node]:
    """The nodes that have at least a share of the usual heat in a window."""
    usual = np.median([lattice.members[n].heat for n in window(origin) & lattice.members.keys()])
    return {node for node, m in lattice.members.items() if m.heat > max(usual * share, SURE / 2)}


def lone_garden(lattice: Lattice) -> set[Node]:
    """Its nodes, if it has 25 plain tiles in a square and nothing else that may be one."""
    heats = {node: member.heat for node, member in lattice.members.items() if member.heat > SURE}
    plain = {node for node, heat in heats.items() if heat > _PLAIN_HEAT}
    return plain if plain and plain == heats.keys() == window(min(plain)) else set()
