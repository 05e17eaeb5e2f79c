"""The lattice, from made-up finds."""

import numpy as np
from hypothesis import given, strategies

from topiary_vision.grid.finding import Finds
from topiary_vision.grid.lattice import find_lattice
from topiary_vision.maths.geometry import UNIT_SQUARE, between, project

TILTED = between(UNIT_SQUARE * 4, np.array([[300, 200], [700, 240], [820, 600], [160, 520]]))
GARDEN = [(column, row) for row in range(5) for column in range(5)]


def outline(centre, size=0.85):
    return project(TILTED, (UNIT_SQUARE - 0.5) * size + centre)


def finds(outlines):
    return Finds(np.array(outlines, np.float32), np.full(len(outlines), 0.8, np.float32))


def from_the_top_left(lattice):
    origin = np.min(list(lattice.members), axis=0)
    return {tuple((node - origin).tolist()): m.outline_xy for node, m in lattice.members.items()}


@given(strategies.integers(0, 10_000))
def test_a_crooked_garden_is_found_whatever_order_and_corner_its_tiles_come_in(seed):
    rng = np.random.default_rng(seed)
    laid = {node: outline(node + rng.uniform(-0.06, 0.06, 2)) for node in GARDEN}
    shuffled = [np.roll(laid[GARDEN[k]], rng.integers(4), 0) for k in rng.permutation(25)]
    found = from_the_top_left(find_lattice(finds(shuffled)))
    assert found.keys() == laid.keys()
    assert all(np.allclose(found[node], laid[node], atol=0.1) for node in laid)


def test_tiles_off_the_lines_or_of_another_size_are_left_out():
    strays = [outline((1.5, 5.5)), outline((2.5, 5.5)), outline((5, 2), 0.4)]
    lattice = find_lattice(finds([*map(outline, GARDEN), *strays]))
    assert from_the_top_left(lattice).keys() == set(GARDEN)


def test_a_garden_beats_a_larger_but_fainter_cloth():
    checks = [outline((6 + x * 0.5, y * 0.5), 0.42) for x in range(8) for y in range(8)]
    both = finds([*map(outline, GARDEN), *checks])
    both.heats[len(GARDEN) :] = 0.45
    assert from_the_top_left(find_lattice(both)).keys() == set(GARDEN)


def test_a_lattice_holds_its_own_tiles_but_not_others_that_lie_over_them():
    lattice = find_lattice(finds([*map(outline, GARDEN)]))
    others = [outline((1, 1)), outline((1.4, 1)), outline((1, 1), 0.6), outline((6, 1))]
    assert lattice.holds(finds(others)).tolist() == [True, False, False, False]


def test_a_missed_tile_gets_its_outline_from_the_others():
    lattice = find_lattice(finds([outline(node) for node in GARDEN if node != (3, 1)]))
    column, row = np.min(list(lattice.members), axis=0)
    assert np.allclose(lattice.outline_at((column + 3, row + 1)), outline((3, 1)), atol=2)


def test_one_row_or_nothing_is_no_lattice():
    assert find_lattice(finds([outline((column, 0)) for column in range(5)])) is None
    assert find_lattice(Finds(np.zeros((0, 4, 2), np.float32), np.zeros(0, np.float32))) is None
