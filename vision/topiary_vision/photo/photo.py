"""A photo as the reader takes it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from topiary_vision import reading
from topiary_vision.reading import Points


@dataclass(frozen=True, slots=True)
class Photo(reading.Photo):
    taken: datetime | None = None
    """By the camera's own clock, if the file says."""
    closer: Callable[[Points], Region] | None = None
    """Decodes again the rectangle around (N, 2) full-size points, at the detail that the file has,
    up to the working size. None when `pixels` already hold all of it."""


@dataclass(frozen=True, slots=True)
class Region:
    """A part of a photo. Its pixel `xy` is at `origin_xy + xy * photo.scale` in the whole."""

    photo: Photo
    origin_xy: Points
