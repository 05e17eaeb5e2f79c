"""What the image door is asked for, and what it gives."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from topiary_vision.arrays import Pixels


class Rectangle(NamedTuple):
    """A part of a photo, in its full-size upright pixels."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def size_wh(self) -> tuple[int, int]:
        return self.right - self.left, self.bottom - self.top

    @property
    def long_side(self) -> int:
        return max(self.size_wh)

    def scaled(self, across: float, down: float) -> Rectangle:
        return Rectangle(
            *(round(edge * by) for edge, by in zip(self, (across, down) * 2, strict=True))
        )


@dataclass(frozen=True, slots=True)
class Decoded:
    pixels: Pixels
    size_wh: tuple[int, int]
    """Of the whole upright photo, as it was taken."""
    taken: datetime | None
