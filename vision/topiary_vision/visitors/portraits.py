"""A close-up of one figure, turned so that it stands upright, and which way it faces in that."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from topiary_vision.arrays import Floats, Pixels, Points
from topiary_vision.doors import networks
from topiary_vision.maths.geometry import Homography, rectify
from topiary_vision.maths.odds import normalised
from topiary_vision.maths.pictures import as_batch
from topiary_vision.visitors.strips import camera_over

PORTRAIT_PX = 56
AXES = 18
"""The facing reader's classes: steps over half a turn, as a figure's back is like its front."""
AXIS_ANGLES = np.arange(AXES) * np.pi / AXES
_TILE_PX = 72
_FOOT_BELOW_MIDDLE = 0.17
"""In tiles, for a figure seen from the side."""
_CARELESS_RADIANS = 0.33
_ANY_WAY_ROUND = 0.04
"""The share of figures that are set down with no care for their facing."""


@dataclass(frozen=True, slots=True)
class Portrait:
    pixels: Pixels
    tilt: float
    """Radians between the vertical and the line of sight."""
    right: float
    """The angle on the plan of what is to the right in the picture."""


def cut_portrait(
    pixels: Pixels, plan_to_photo: Homography, foot_xy: Points, tile: float, side: int = PORTRAIT_PX
) -> Portrait:
    """`tile` is a tile's width on the plan."""
    *camera_xy, height = camera_over(plan_to_photo, (pixels.shape[1], pixels.shape[0]))
    towards = np.array(camera_xy) - foot_xy
    tilt = min(float(np.arctan2(np.linalg.norm(towards), height)), 1.2)
    right = float(np.arctan2(-towards[0], towards[1]))
    cos, sin = np.cos(right), np.sin(right)
    to_plan = np.eye(3)
    to_plan[:2, :2] = np.array([[cos, -sin], [sin, cos]]) / (1, np.cos(tilt)) * tile / _TILE_PX
    foot_px = side / 2, side / 2 + _FOOT_BELOW_MIDDLE * _TILE_PX * np.sin(tilt)
    to_plan[:2, 2] = foot_xy - to_plan[:2, :2] @ foot_px
    to_photo = np.asarray(plan_to_photo @ to_plan, np.float64)
    return Portrait(rectify(pixels, to_photo, (side, side)), tilt, right)


def facing_odds(portraits: Sequence[Portrait], angles: Floats) -> Floats:
    """(N, M): how well each figure fits each of M angles on the plan; 1 says nothing."""
    if not portraits:
        return np.zeros((0, len(angles)), np.float32)
    batch = as_batch([portrait.pixels for portrait in portraits])
    tilts = np.array([[portrait.tilt] for portrait in portraits] * 2, np.float32)
    (read,) = networks.run("facing_reader", np.concatenate([batch, batch[..., ::-1]]), tilts)
    plain, mirrored = np.split(read, 2)
    axes = normalised((plain + mirrored[:, -np.arange(AXES)]) / 2)
    on_plan = np.array([[each.right] for each in portraits]) + AXIS_ANGLES
    fits = np.einsum("na,nam->nm", axes, near_axis(on_plan[..., None], angles, _CARELESS_RADIANS))
    fits /= near_axis(AXIS_ANGLES, np.zeros(1), _CARELESS_RADIANS).mean()
    return np.asarray(fits * (1 - _ANY_WAY_ROUND) + _ANY_WAY_ROUND, np.float32)


def near_axis(these: np.ndarray, those: np.ndarray, spread: float) -> Floats:
    """A bell from 1 to 0 as two angles part, whole half turns aside."""
    apart = (these - those + np.pi / 2) % np.pi - np.pi / 2
    return np.asarray(np.exp(-((apart / spread) ** 2) / 2), np.float32)
