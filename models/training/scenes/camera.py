"""A hand-held pinhole camera over the table. The table is z = 0, in tiles, with heights above 0."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from models.training.scenes import paint
from models.training.scenes.paint import Array, Rng


@dataclass(frozen=True)
class Camera:
    matrix: Array
    """(3, 4), to pixels whose origin is the picture's outer corner."""
    position: Array
    size_wh: tuple[int, int]

    def see(self, points: Array) -> Array:
        """(..., 2) pixels of (..., 3) points, or of (..., 2) points on the table."""
        seen = points @ self.matrix[:, : points.shape[-1]].T + self.matrix[:, 3]
        return np.asarray(seen[..., :2] / np.maximum(seen[..., 2:], 0.05))

    @property
    def table_to_photo(self) -> Array:
        return self.matrix[:, [0, 1, 3]]


def aim(
    rng: Rng, subject_xy: Array, size_wh: tuple[int, int], tilt: float, fill: float, yaw: float
) -> Camera:
    """Frame (N, 2) points so that they take up `fill` of the picture. Angles are in degrees."""
    back = np.array([0, 1]) @ paint.rotation(np.radians(yaw))
    up = np.array([*back * np.sin(np.radians(tilt)), np.cos(np.radians(tilt))])
    right = np.array([back[1], -back[0], 0])
    axes = np.array([right, np.cross(up, right), -up])
    axes[:2] = paint.rotation(rng.normal(0, 0.05)) @ axes[:2]
    size, focal = np.array(size_wh), max(size_wh) * paint.spread(rng, 0.68, 1.35)
    lens = np.array([[focal, 0, size[0] / 2], [0, focal, size[1] / 2], [0, 0, 1]])
    target = np.array([*subject_xy.mean(0), 0])
    distance, drift = 2.0 * float(np.ptp(subject_xy, axis=0).max()), rng.uniform(-0.4, 0.4, 2)
    for _ in range(8):
        position = target + up * distance
        camera = Camera(lens @ np.c_[axes, -axes @ position], position, size_wh)
        seen = camera.see(subject_xy)
        extent = np.ptp(seen, axis=0)
        wanted = size / 2 + drift * np.maximum(size - extent, 0)
        off = ((seen.min(0) + seen.max(0)) / 2 - wanted) * distance / focal
        target[:2] += right[:2] * off[0] + back * off[1]
        distance *= float((extent / size).max() / fill) ** 0.8
    return camera
