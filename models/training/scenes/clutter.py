"""What else is on the table after a game: hands, spare figures, the score board, mugs and paper."""

from __future__ import annotations

from collections.abc import Sequence

import cv2
import numpy as np

from models.training.scenes import digits, grounds, lettering, paint
from models.training.scenes.assets import Assets
from models.training.scenes.figures import Mould, Prism, Solid
from models.training.scenes.paint import Array, Rng, chance, pick
from models.training.scenes.stage import Card, Stage, rectangle

_SPARE_DISTANCE = 1.15
"""Tiles from the garden's edge beyond which a figure is not a visitor."""
_TRIES = 200


def add_clutter(
    rng: Rng,
    stage: Stage,
    assets: Assets,
    moulds: Sequence[Mould],
    rows: Sequence[Sequence[Array]],
) -> None:
    """`rows` are the pictures of tiles that lie side by side: hands, and tiles left over."""
    laid = np.vstack([tile.corners_xy for tile in stage.tiles] or [_UNSEEN])
    taken = [cv2.convexHull(laid.astype(np.float32))]
    taken += [rectangle(f.foot_xy, 0.55, 0).astype(np.float32) for f in stage.figures]
    middle, half = (laid.min(0) + laid.max(0)) / 2, np.ptp(laid, axis=0) / 2

    def room(size_wh: Sequence[float], nearest: float) -> tuple[Array, float] | None:
        """A free place beside what is laid, with its long side along the edge, more or less."""
        side = int(rng.integers(4))
        out, angle = (
            paint.ring(4)[side],
            (side + 1) * np.pi / 2 + rng.normal(0, pick(rng, (0.06, 0.4))),
        )
        reach = half[side % 2] + nearest + size_wh[1] / 2 + rng.exponential(0.35)
        centre = middle + out * reach + out[::-1] * rng.uniform(-1.2, 1.2) * half[1 - side % 2]
        outline = rectangle(centre, np.array(size_wh), angle).astype(np.float32)
        if any(cv2.intersectConvexConvex(outline, other)[0] > 0 for other in taken):
            return None
        taken.append(outline)
        return centre, angle

    rounding, crooked = stage.tiles[0].rounding if stage.tiles else 0.1, rng.uniform(0.03, 0.14)
    for row in rows:
        step, nearest = rng.uniform(1.02, 1.3), pick(rng, (0.3, 0.9), (1, 4))
        tries = (room((step * len(row) + 0.5, 1.4), nearest) for _ in range(_TRIES))
        centre, angle = next(filter(None, tries), (middle + half * 9, 0))
        turns = rng.integers(4, size=len(row)) if chance(rng, 0.4) else [2] * len(row)
        for k, picture in enumerate(row):
            offset = np.array([(k - (len(row) - 1) / 2) * step, rng.normal(0, crooked * 0.7)])
            own = angle + rng.normal(0, crooked) + turns[k] * np.pi / 2
            corners = rectangle(centre + offset @ paint.rotation(angle), 1, own)
            stage.tiles.append(Card(picture, corners, rounding))
    size = rng.uniform((2.4, 1.6), (5, 3.5))
    if chance(rng, 0.5) and (place := room(size.tolist(), 0.8)):
        stage.papers.append(Card(_board(rng, assets), rectangle(place[0], size, place[1]), 0.03))
        for mould in moulds:
            spot = place[0] + (rng.uniform(-0.42, 0.42, 2) * size) @ paint.rotation(place[1])
            marker = _drum(
                spot,
                rng.uniform(0.1, 0.2),
                rng.uniform(0.06, 0.25),
                pick(rng, (4, 14, 14)),
                mould.colour,
            )
            stage.props.append(
                mould.place(spot, rng.uniform(0, 7), False) if chance(rng, 0.2) else marker
            )
    for _ in range(pick(rng, (0, 0, 3, 9))):
        if moulds and (place := room((0.5, 0.5), _SPARE_DISTANCE - 0.1)):
            stage.props.append(
                pick(rng, moulds).place(place[0], rng.uniform(0, 7), chance(rng, 0.5))
            )
    for _ in range(pick(rng, (0, 0, 1, 2))):
        radius = paint.spread(rng, 0.35, 1)
        if place := room((radius * 2, radius * 2), 0.9):
            mug = _drum(place[0], radius, rng.uniform(0.2, 1.6), 24, paint.any_colour(rng))
            top = float(mug.prisms[0].front[0, 2])
            drink = _drum(place[0], radius * 0.86, top, 24, paint.dark(rng)).prisms[0].front
            stage.props += [mug, Solid([Prism(drink, drink - (0, 0, 0.01))], paint.dark(rng))]
    for _ in range(pick(rng, (0, 0, 1, 3))):
        size = pick(rng, (np.array([2.8, 0.16]), rng.uniform((2.5, 1.3), (5, 4))))
        if place := room(size.tolist(), 0.5):
            picture = pick(
                rng,
                (grounds.photograph(rng, assets, 128), paint.fill((8, 8), paint.any_colour(rng))),
            )
            stage.papers.append(
                Card(paint.to_bytes(picture), rectangle(place[0], size, place[1]), 0.05)
            )


_UNSEEN = rectangle(np.array([2.0, 2.0]), 0.2, 0)
"""Stands in for the tiles on a table that has none."""


def _drum(centre_xy: Array, radius: float, height: float, sides: int, colour: Array) -> Solid:
    ring = paint.ring(sides, float(centre_xy.sum()) * 9) * radius + centre_xy
    return Solid([Prism(np.c_[ring, [height] * sides], np.c_[ring, [0] * sides])], colour)


def _board(rng: Rng, assets: Assets) -> Array:
    """A score track: numbered spaces in rows."""
    size, count = 224, int(rng.integers(6, 12))
    canvas = grounds.wash(
        size, pick(rng, (paint.green, paint.pale, paint.any_colour))(rng), rng, rng
    )
    if chance(rng, 0.7):
        step, colour = size / count, paint.any_colour(rng)
        shape = pick(rng, (paint.ring(), paint.rounded_square(0.2)))
        space = paint.polygon((int(step),) * 2, (shape * 0.42 + 0.5) * step - 0.5)
        typeface, ink = digits.any_typeface(rng, assets), paint.against(rng, colour)
        numbers = [
            lettering.text_mask(typeface, str(k), step * 0.4) for k in rng.integers(60, size=5)
        ]
        for centre in (np.indices((count, count)).reshape(2, -1).T + 0.5) * step:
            paint.stamp(canvas, colour, space, centre)
            paint.stamp(canvas, ink, pick(rng, numbers), centre)
    return paint.to_bytes(canvas)
