"""What no person could read. The generator makes it now and then, and the exams leave it out."""

from __future__ import annotations

from dataclasses import replace
from itertools import combinations

import cv2
import numpy as np

from models.training.scenes import paint
from models.training.scenes.assets import Assets
from models.training.scenes.editions import Edition
from models.training.scenes.homemade import Homemade
from models.training.scenes.paint import Array
from models.training.scenes.shots import Shot
from models.training.scenes.stage import Figure
from topiary_scorer.garden import CELLS, MOST_SPECIES, SIZE, SPOTS, Spot

_MOST_COVERED = 1 / 3
"""Of a hedge, by its numerals."""
_FAINTEST_NUMERAL, _FAINTEST_FIGURE = 60, 28
"""Of 255: how much its strongest parts must stand out from what is under them."""
_SAME_DRAWING = 0.02
"""The mean difference in shape and shade, from 0 to 1, under which two species are one."""
_NEAREST_FEET = 0.27
"""In tiles. Nearer than that, one figure is inside the other."""
_STRAY, _TURNED = 0.15, 0.4
"""In pitches and in radians: how far a person expects a figure to be off its spot."""
_LEAN = 0.1


def is_legible_edition(edition: Edition | Homemade) -> bool:
    """Numerals show and leave the hedges in view, and no two species are one drawing."""
    for species in range(MOST_SPECIES):
        number = species % 5 + 1
        face, other, bare = (
            edition.face(species, number, t) for t in (None, str(number % 5 + 1), "")
        )
        covered = _change(face.pixels, bare.pixels)[face.hedge > 0] > 0
        strokes = np.sort(_change(face.pixels, other.pixels).ravel())[-20]
        if covered.mean() > _MOST_COVERED or strokes < _FAINTEST_NUMERAL:
            return False
    drawings = [paint.resize(d.mask / 255 * (d.shade / 255 + 0.5), 48, 48) for d in edition.species]
    return all(np.abs(a - b).mean() > _SAME_DRAWING for a, b in combinations(drawings, 2))


def is_legible_table(shot: Shot, assets: Assets) -> bool:
    """Every figure shows against the table, stands by itself, and is nearest to its own spot."""
    figures = shot.stage.figures
    centres = np.array([tile.corners_xy.mean(0) for tile in shot.stage.tiles[: len(CELLS)]])
    nodes = np.array([(cell.column, cell.row) for cell in CELLS], np.float32)
    to_plan = cv2.estimateAffine2D(centres, nodes, ransacReprojThreshold=9)[0]
    if any(_spot_of(f, to_plan @ (*f.foot_xy, 1)) != f.visitor.spot for f in figures):
        return False
    if any(
        np.linalg.norm(a.foot_xy - b.foot_xy) < _NEAREST_FEET for a, b in combinations(figures, 2)
    ):
        return False
    return _all_show(shot, assets)


def _spot_of(figure: Figure, place_xy: Array) -> Spot:
    """Going by the figure's true place and angle, as a person at the table would."""

    def cost(spot: Spot) -> float:
        threshold, ahead = np.array(spot.threshold_xy), np.array(spot.facing.value[::-1])
        outward = (threshold > SIZE - 1) * 1.0 - (threshold < 0)
        off = place_xy - threshold + (ahead + outward) * _LEAN
        out = np.clip(off @ outward / (outward @ outward), 0, 1)
        turn = 0 if figure.angle is None else figure.angle - np.arctan2(ahead[1], ahead[0])
        turn = (turn + np.pi / 2) % np.pi - np.pi / 2
        return float(((off - out * outward) ** 2).sum() / _STRAY**2 + (turn / _TURNED) ** 2)

    return min(SPOTS, key=cost)


def _all_show(shot: Shot, assets: Assets) -> bool:
    """Each against the same scene with every figure made of air."""
    airy = [replace(f, solid=replace(f.solid, opacity=0)) for f in shot.stage.figures]
    change = _change(
        shot.lit(assets), replace(shot, stage=replace(shot.stage, figures=airy)).lit(assets)
    )
    for figure in shot.stage.figures:
        corners = np.vstack([end for p in figure.solid.prisms for end in (p.front, p.back)])
        hull = cv2.convexHull(shot.camera.see(corners).astype(np.int32))
        inside = change[cv2.fillConvexPoly(np.zeros_like(change), hull, 1) > 0]
        if not inside.size or np.percentile(inside, 75) < _FAINTEST_FIGURE:
            return False
    return True


def _change(one: Array, other: Array) -> Array:
    red, green, blue = cv2.split(cv2.absdiff(one, other))
    return np.maximum(np.maximum(red, green), blue)
