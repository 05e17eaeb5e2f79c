"""A pinhole camera over a table. The world is in millimetres: x right, y away and z up."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


@dataclass(frozen=True, slots=True)
class Camera:
    eye: Array
    axes: Array
    """(3, 3): the picture's right and down, and the line of sight."""
    focal_px: float = 1.0
    centre_xy: tuple[float, float] = (0.0, 0.0)

    def project(self, points: Array) -> Array:
        """(N, 3) points to (N, 2) pixels."""
        seen = (points - self.eye) @ self.axes.T
        return np.asarray(seen[:, :2] / seen[:, 2:] * self.focal_px + self.centre_xy)

    def sight_lines(self, pixels_xy: Array) -> Array:
        """(N, 2) pixels to (N, 3) unit vectors."""
        ways = (pixels_xy - self.centre_xy) / self.focal_px @ self.axes[:2] + self.axes[2]
        return np.asarray(ways / np.sqrt(np.einsum("ij,ij->i", ways, ways))[:, None])

    def depth(self, point: Array) -> float:
        return float((point - self.eye) @ self.axes[2])

    def with_lens(self, focal_px: float, centre_xy: Array) -> Camera:
        return replace(self, focal_px=focal_px, centre_xy=(centre_xy[0], centre_xy[1]))

    @property
    def table_to_picture(self) -> Array:
        """The homography of the plane z = 0, whose third coordinate is depth."""
        x, y = self.centre_xy
        lens = np.array([[self.focal_px, 0, x], [0, self.focal_px, y], [0, 0, 1]])
        return np.asarray(lens @ np.column_stack([self.axes[:, :2], -self.axes @ self.eye]))


def look_at(
    target: Array, distance: float, elevation: float, bearing: float, roll: float
) -> Camera:
    """Angles are in radians."""
    flat = math.cos(elevation)
    sight = np.array([flat * math.sin(bearing), flat * math.cos(bearing), -math.sin(elevation)])
    right = np.array([math.cos(bearing), -math.sin(bearing), 0])
    down = np.cross(sight, right)
    sin, cos = math.sin(roll), math.cos(roll)
    axes = np.array([cos * right + sin * down, cos * down - sin * right, sight])
    return Camera(target - distance * sight, axes)
