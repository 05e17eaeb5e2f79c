"""What happened between two still views of the table: where it changed, and in what order."""

from __future__ import annotations

from dataclasses import dataclass, replace

import cv2
import numpy as np

from topiary_scorer.turns.inferring import Arrival
from topiary_vision.arrays import Pixels
from topiary_vision.live.views import Change, Window

_MOST_GLIMPSES = 48
_ALIKE = 0.5
"""A glimpse shows a place as it was, or is, if it is this much nearer to that than the two are."""


@dataclass(frozen=True, slots=True)
class Moment:
    """A view that is read, and how it came about."""

    number: int
    """Of still spells, from 0."""
    reads: int
    """Readings that were counted before this one in the same spell."""
    before: Pixels
    """As the last spell ended."""
    glimpses: tuple[Pixels, ...]
    """Views of the movement since."""
    view: Pixels
    change: Change
    """Since the last reading that was counted."""
    news: Change
    """Since `before`."""
    arms: Change
    """What lies over the table now, and is no part of the game."""

    def first_seen(self, window: Window) -> Arrival:
        """When a place was first seen as it is now."""
        return Arrival(self.number, self._showing(self.view, window, len(self.glimpses))[0])

    def earliest(self, window: Window) -> Arrival:
        """Just after a place was last seen as it was. An arm may have hidden it since."""
        return Arrival(self.number, self._showing(self.before, window, -1)[-1] + 1)

    def _showing(self, view: Pixels, window: Window, otherwise: int) -> list[int]:
        def apart(one: Pixels, other: Pixels) -> float:
            return float(np.mean(cv2.absdiff(one[window], other[window])))

        near = apart(self.before, self.view) * _ALIKE
        return [k for k, each in enumerate(self.glimpses) if apart(each, view) < near] or [
            otherwise
        ]


class Moments:
    """Remembers the last view that was counted, and the glimpses since."""

    def __init__(self) -> None:
        self._last: Moment | None = None
        self._bare: Pixels | None = None
        self._glimpses: list[Pixels] = []

    @property
    def begun(self) -> bool:
        return self._last is not None

    def glimpse(self, view: Pixels) -> None:
        if len(self._glimpses) >= _MOST_GLIMPSES:
            del self._glimpses[::2]
        self._glimpses.append(view)

    def at(self, view: Pixels) -> Moment:
        """The moment that a view would be, if it were counted."""
        last = self._last
        if last is None or self._bare is None:
            everywhere = Change(np.ones(view.shape[:2], np.uint8))
            return Moment(0, 0, view, (), view, everywhere, everywhere, Change(everywhere.mask * 0))
        change, arms = Change.between(last.view, view), Change.between(self._bare, view).arms()
        if not self._glimpses:
            return replace(last, reads=last.reads + 1, view=view, change=change, arms=arms)
        return Moment(last.number + 1, 0, last.view, (*self._glimpses,), view, change, change, arms)

    def count(self, moment: Moment) -> None:
        under = moment.view if self._bare is None else self._bare
        self._bare = np.where(moment.arms.mask[..., None], under, moment.view)
        self._last, self._glimpses = moment, []
