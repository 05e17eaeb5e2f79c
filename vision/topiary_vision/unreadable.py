"""The ways in which reading a photo can fail."""

from __future__ import annotations

from typing import TYPE_CHECKING

from topiary_scorer.words import Refusal, Words

if TYPE_CHECKING:
    from topiary_vision.arrays import Points


class Unreadable(Refusal, ValueError):
    """The photo does not show what was asked for. The message says what to do next."""


class NoGarden(Unreadable):
    """No Topiary garden is in the photo. `corners_xy` is set when some other 5×5 grid is."""

    def __init__(self, message: Words, corners_xy: Points | None = None) -> None:
        super().__init__(message)
        self.corners_xy = corners_xy


class FurtherPhoto(Unreadable):
    """A further photo of a table has no garden in it, or that of another table."""

    def __init__(self, message: Words, index: int, other_table: bool) -> None:
        super().__init__(message)
        self.index, self.other_table = index, other_table
