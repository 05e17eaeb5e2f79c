"""The garden's corners, as a person gives them."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from topiary_scorer.words import say
from topiary_vision.arrays import Points
from topiary_vision.unreadable import Unreadable


def corner_points(corners: Sequence[Sequence[float]] | None) -> Points | None:
    """Four typed (x, y) as the reader takes them; raise `Unreadable` if they frame nothing."""
    if corners is None:
        return None
    pairs = [corner for corner in corners if np.shape(corner) == (2,)]
    points = np.array(pairs, np.float32)
    if len(corners) == len(pairs) == 4 and np.isfinite(points).all():
        sides = np.roll(points, -1, axis=0).astype(float) - points
        following = np.roll(sides, -1, axis=0)
        if (sides[:, 0] * following[:, 1] > sides[:, 1] * following[:, 0]).all():
            return points
    raise Unreadable(
        say(
            "These corners do not frame a garden. Give x and y of the outer corners of A1, E1, E5 "
            "and A5: clockwise from the top left."
        )
    )
