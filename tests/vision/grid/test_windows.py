"""Which five rows of a lattice are taken for the garden."""

import numpy as np
import pytest

from topiary_vision.grid.lattice import Lattice, Member
from topiary_vision.grid.windows import garden_in, lone_garden, window

FULL = [0.9] * 5
HAND = [0, 0.95, 0.95, 0.95, 0]


def lattice_of(*rows):
    members = {
        (x, y): Member(np.zeros((4, 2), np.float32), heat, 0.05)
        for y, row in enumerate(rows)
        for x, heat in enumerate(row)
        if heat
    }
    return Lattice(members, np.eye(3), np.full(2, 0.87, np.float32))


@pytest.mark.parametrize("edge", [[0, 0.45, 0.45, 0.9, 0.9], [0.45] * 5], ids=["arm", "backs"])
def test_a_plain_hand_in_line_does_not_take_the_place_of_a_faint_row(edge):
    assert garden_in(lattice_of(edge, *[FULL] * 4, HAND)) == (0, 0)
    assert garden_in(lattice_of(HAND, *[FULL] * 4, edge)) == (0, 1)


def test_only_25_plain_tiles_with_nothing_beside_them_are_a_lone_garden():
    assert lone_garden(lattice_of(*[FULL] * 5)) == window((0, 0))
    assert not lone_garden(lattice_of(*[FULL] * 5, HAND))
    assert not lone_garden(lattice_of(*[FULL] * 4, [0.9, 0.9, 0.45, 0.9, 0.9]))
