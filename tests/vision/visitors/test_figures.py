"""From the visitor finder's maps to one cell for each figure."""

import numpy as np

from topiary_vision.visitors.figures import foot_cells

PLACES = np.indices((12, 20), np.float32)[::-1]


def feet_found(*feet_xy):
    """The heat has one peak, at the first foot. Each cell points to its nearest foot."""
    offsets = np.reshape(feet_xy, (-1, 2, 1, 1)).astype(np.float32) - PLACES
    distances = np.linalg.norm(offsets, axis=1)
    heat = 0.9 * np.exp(-(distances[0] ** 2) / 8)
    offset = np.take_along_axis(offsets, distances.argmin(0)[None, None], 0)[0]
    return [tuple((PLACES + offset)[:, *cell]) for cell in foot_cells(heat, offset)]


def test_a_wide_peak_is_one_figure():
    assert feet_found((8, 6)) == [(8, 6)]


def test_two_figures_that_touch_are_both_found():
    assert feet_found((8, 6), (11, 6)) == [(8, 6), (11, 6)]
