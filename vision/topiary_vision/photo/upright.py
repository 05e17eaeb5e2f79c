"""A photo as every stage takes it, and a part of one."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

import numpy as np

from topiary_vision.arrays import Pixels, Points


@dataclass(frozen=True, slots=True)
class Photo:
    """An upright picture, which may have been decoded smaller than it was taken."""

    pixels: Pixels
    scale: float = 1.0
    """Full-size pixels for each of `pixels`."""
    taken: datetime | None = None
    """By the camera's own clock, if the file says."""
    closer: Callable[[Points], Region] | None = None
    """Decodes again the rectangle around (N, 2) full-size points, at the detail that the file has,
    up to the working size. None when `pixels` already hold all of it."""


@dataclass(frozen=True, slots=True)
class Region:
    """A part of a photo."""

    photo: Photo
    origin_xy: Points

    def to_whole(self, points_xy: Points) -> Points:
        """From the region's pixels to those of the whole photo at full size."""
        return np.asarray(self.origin_xy + points_xy * self.photo.scale, np.float32)

    def from_whole(self, points_xy: Points) -> Points:
        return np.asarray((points_xy - self.origin_xy) / self.photo.scale, np.float32)
