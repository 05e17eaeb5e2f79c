"""The pictures and paints that a box is known by."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from topiary_scorer.garden import Tile
from topiary_vision.arrays import Pixels


@dataclass(frozen=True, slots=True)
class Lesson:
    """What one photo teaches about a box. Pictures are upright and square."""

    tiles: Mapping[Tile, Pixels]
    back: Pixels | None = None
    colours: Mapping[str, tuple[float, ...]] = field(default_factory=dict)
    """The paint of each colour's figures: red, green and blue, from 0 to 1."""
