"""Cut a tile again, wider, where a band that is like the table has passed for its edge."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from topiary_vision.arrays import Pixels, Points
from topiary_vision.maths.geometry import UNIT_SQUARE, area, between, project
from topiary_vision.tiles.glances import Glance, glance_at
from topiary_vision.tiles.layout import Layout

_OFF_CENTRE, _WIDENING = 0.25, 0.15
_AT_THE_EDGE = 0.425, 0.46
"""In tiles from the middle: a numeral's centre is never so far out, or it is partly cut off."""
_WHOLE = 0.6
"""The share of the box's usual numeral that shows on a tile that was cut well."""
_BETTER = 1.5
_LARGEST = 1.1
"""Of a tile's expected area, or the usual one if that is more. A wider cut takes in the table."""


def recut(
    pixels: Pixels, glances: Sequence[Glance], layout: Layout, expected_xy: Sequence[Points]
) -> list[Glance]:
    """Only on the numeral's side, since it is the numeral's loss that shows the fault."""
    turns, best = layout.turns(glances).argmax(1).tolist(), list(glances)
    upright = {k: g.turned(turns[k]) for k, g in enumerate(glances) if g.face_up > 0.5}
    again = [k for k, glance in upright.items() if _shown(glance, layout) < _WHOLE]
    place = layout.frames[0].place_xy - 0.5
    outward = np.sign(place) * (np.abs(place) > _OFF_CENTRE)
    wider = UNIT_SQUARE + outward * _WIDENING * ((UNIT_SQUARE - 0.5) * outward > 0)
    outlines = [project(between(UNIT_SQUARE, upright[k].outline_xy), wider) for k in again]
    areas = [abs(area(outline)) for outline in expected_xy]
    for k, second in zip(again, glance_at(pixels, outlines), strict=True):
        # A neighbour's numeral may have come into view, but it would be another way up.
        same_way_up = layout.turns([second]).argmax() == 0
        enough = max(_shown(upright[k], layout) * _BETTER, _WHOLE / 2)
        fits = abs(area(second.outline_xy)) < max(areas[k], np.median(areas)) * _LARGEST
        if same_way_up and fits and _shown(second, layout) > enough:
            best[k] = second.turned(-turns[k])
    return best


def _shown(upright: Glance, layout: Layout) -> float:
    """How much of a numeral is where the box has them, and clear of the tile's edge."""
    near = layout.heat > layout.heat.max() / 5
    out = np.abs(layout.moved_on(upright, layout.frames[0]).place_xy - 0.5).max()
    return float(
        upright.numerals[near].max() / layout.heat.max() * np.interp(out, _AT_THE_EDGE, (1, 0))
    )
