"""Follow one table through a stream of frames. It knows nothing of cameras, files or clocks."""

from __future__ import annotations

import math
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from topiary_scorer.doubts import Doubt
from topiary_scorer.garden import CELLS, Cell, Game
from topiary_scorer.wording import listed
from topiary_vision.live.evidence import Contents, Evidence, Place, contents
from topiary_vision.live.motion import Change, Stillness, plan_view
from topiary_vision.maths.plan import to_photo, to_plan
from topiary_vision.reading import FigureReading, Photo, Pixels, Points, Reading, Unreadable

Status = Literal["searching", "moving", "covered", "settled"]

LOOK_EVERY_S = 0.09
"""Frames that come closer together than this are not looked at."""
_SETTLE_S = 0.4
"""Stillness after which the table is read."""
_CONFIRM_S, _RETRY_S, _REFRESH_S = 0.15, 1.0, 3.0
"""The pause before the next reading: after a surprise, after a failure, and when all is well."""
_MOST_READINGS = 3
"""Of a changed table: two that agree settle it, and otherwise three vote."""
_MOST_SURPRISES = 8
"""Hurried readings in a row, so that a place that is hard to read cannot take all the time."""
_UNSURE_S, _HIDDEN_S = 4.0, 30.0
"""How long an odd view must last to be believed: one that may hide something, one that does."""
_MOST_UNSEEN_CELLS = 2
"""A view with more cells newly hidden than this is never believed."""
_CELL_REACH_TILES, _FOOT_REACH_TILES = 0.35, 0.25


@dataclass(frozen=True, slots=True)
class Tracked:
    """The table after one frame."""

    status: Status = "searching"
    reading: Reading | None = None
    """The last good state, where it last lay in the picture."""
    frame: Photo | None = None
    """The frame that `reading` belongs to."""
    changed: bool = False
    """True on the one frame with which the table settled in a new state."""
    new_game: bool = False
    """True if that state is of another game than the one before."""
    advice: tuple[str, ...] = ()


class Tracker:
    """Reads only when the picture has settled, or now and then, and lets the readings vote."""

    def __init__(self, read: Callable[[Photo], Reading]) -> None:
        self._read = read
        self._now = Tracked()
        self._stillness = Stillness()
        self._looked_s = self._due_s = -math.inf
        self._still: bool | None = None
        self._surprises = 0
        self._oddity: tuple[object, float] = (None, 0.0)
        self._begin_game()

    def _begin_game(self) -> None:
        self._evidence = Evidence()
        self._unconfirmed: list[Reading] = []
        self._view: Pixels | None = None
        self._bare_view: Pixels | None = None  # from before anything came to rest by the garden

    def see(self, frame: Photo, time_s: float) -> Tracked:
        """Take the next frame. `time_s` is on any clock that does not go back."""
        self._now = replace(self._now, changed=False, new_game=False)
        if time_s - self._looked_s < LOOK_EVERY_S:
            return self._now
        self._looked_s = time_s
        held = self._now.reading
        corners_xy = held.corners_xy if held else None
        still = self._stillness.seconds(frame, time_s, corners_xy) >= _SETTLE_S
        if still != self._still:
            self._still, self._surprises, self._unconfirmed = still, 0, []
            self._due_s = time_s if still else time_s + _REFRESH_S
            self._show("moving")
        if time_s >= self._due_s:
            self._due_s = time_s + self._consider(frame, time_s)
        return self._now

    def _show(self, status: Status, advice: tuple[str, ...] | None = None) -> None:
        self._now = replace(
            self._now,
            status=status if self._now.reading else "searching",
            advice=self._now.advice if advice is None else advice,
        )

    def _consider(self, frame: Photo, time_s: float) -> float:
        """Read a frame and weigh it. Return the pause until the next reading."""
        try:
            raw = self._read(frame)
        except Unreadable as error:
            self._unconfirmed = []
            self._show("covered", (str(error),) if self._still else None)
            return _RETRY_S
        view = plan_view(frame, raw.corners_xy)
        latest = self._unconfirmed[-1].game if self._unconfirmed else None
        reading = self._evidence.aligned(raw, latest)
        moved, arm = self._compare(reading, view)
        if self._still and _is_another_game(self._evidence.game, reading, moved):
            self._begin_game()
            reading, moved, arm = raw, set(contents(raw.game)), False
        hidden = {cell for cell in reading.covered if cell in moved}
        if not self._believe(reading, moved, hidden, arm, time_s):
            self._unconfirmed = []
            self._show("covered" if self._still else "moving", _advice(reading, hidden))
            return _RETRY_S
        self._unconfirmed.append(reading)
        seen = [contents(each.game, each.covered) for each in self._unconfirmed]
        news = _differences(self._evidence.game, seen[-1])
        agreed = len(seen) >= _MOST_READINGS or seen[-2:-1] == seen[-1:]
        if not agreed and (news & moved or self._view is None):
            return _CONFIRM_S
        first = self._view is None
        self._evidence.weigh(seen, moved if first else moved & news)
        self._unconfirmed, self._view = [], view
        if self._bare_view is None or not Change.between(self._bare_view, view).like_an_arm:
            self._bare_view = view
        self._settle(frame, reading, first)
        self._surprises = self._surprises + 1 if _differences(self._evidence.game, seen[-1]) else 0
        return _CONFIRM_S if 0 < self._surprises < _MOST_SURPRISES else _REFRESH_S

    def _compare(self, reading: Reading, view: Pixels) -> tuple[set[Place], bool]:
        """The places whose pixels changed since the last good state, and whether an arm is in."""
        held = self._now.reading
        if held is None or self._view is None or self._bare_view is None:
            return set(contents(reading.game)), False
        change = Change.between(self._view, view)
        moved: set[Place] = {c for c in CELLS if change.near(_centre_xy(c), _CELL_REACH_TILES)}
        for each in held, reading:
            for figure in each.figures:
                if change.near(to_plan(figure.foot_xy, each.corners_xy)[0], _FOOT_REACH_TILES):
                    moved.add(figure.visitor.spot.threshold_xy)
        return moved, change.like_an_arm and Change.between(self._bare_view, view).like_an_arm

    def _believe(
        self, reading: Reading, moved: set[Place], hidden: set[Cell], arm: bool, time_s: float
    ) -> bool:
        """A clear view is believed at once, and an odd one only when it has lasted."""
        held, seen = contents(self._evidence.game), contents(reading.game, reading.covered)
        lost = {place for place in moved & seen.keys() if not held[place] <= seen[place]}
        fewer = len(reading.game.visitors) < len(self._evidence.game.visitors)
        unsure = arm or not self._still
        if len(hidden) > _MOST_UNSEEN_CELLS:
            patience_s = math.inf
        elif self._view is not None and (hidden or (lost and unsure)):
            patience_s = _HIDDEN_S
        else:
            patience_s = _UNSURE_S if hidden or unsure or (lost and fewer) else 0.0
        oddity = (patience_s, hidden, lost)
        if oddity != self._oddity[0]:
            self._oddity = (oddity, time_s)
        return time_s - self._oddity[1] >= patience_s

    def _settle(self, frame: Photo, reading: Reading, first: bool) -> None:
        before, game = self._now.reading, self._evidence.game
        changed = before is None or before.game != game
        self._now = Tracked(
            status="settled",
            reading=_showing(game, reading, before),
            frame=frame,
            changed=changed,
            new_game=changed and first and before is not None,
            advice=_advice(reading, reading.covered),
        )


def _centre_xy(cell: Cell) -> Points:
    return np.array([cell.column, cell.row], np.float32)


def _differences(game: Game, seen: Contents) -> set[Place]:
    held = contents(game)
    return {place for place, content in seen.items() if content != held[place]}


def _is_another_game(game: Game, reading: Reading, moved: Collection[Place]) -> bool:
    """Half of the tiles and visitors are gone from a table that is in plain view."""
    if any(cell in moved for cell in reading.covered):
        return False
    new = reading.game
    gone = sum(cell in moved and new.garden.get(cell) != tile for cell, tile in game.garden.items())
    return gone >= max(2, len(game.garden) / 2) and len(new.visitors) <= len(game.visitors) / 2


def _advice(reading: Reading, unseen: Collection[Cell]) -> tuple[str, ...]:
    advice = [doubt.message for doubt in reading.doubts if doubt.about == "photo"]
    if len(unseen) > _MOST_UNSEEN_CELLS:
        advice.append("Part of the garden is hidden. Clear the view, or move the camera back.")
    elif unseen:
        advice.append(f"Glare on {listed(sorted(unseen))}, or something in the way.")
    return tuple(advice)


def _showing(game: Game, reading: Reading, before: Reading | None) -> Reading:
    """The believed game, laid where the latest reading found the table."""
    figures = {figure.visitor: figure for figure in reading.figures}
    for visitor in set(game.visitors) - figures.keys():
        foot_xy = np.array(visitor.spot.threshold_xy, np.float32)
        for figure in before.figures if before else ():
            if before and figure.visitor == visitor:
                foot_xy = to_plan(figure.foot_xy, before.corners_xy)[0]
        foot_xy = to_photo(foot_xy, reading.corners_xy)[0]
        figures[visitor] = FigureReading(visitor, foot_xy, {visitor.spot: 1.0})
    # Where the votes overruled this reading, its own question no longer fits.
    overruled = {str(c) for c in CELLS if game.garden.get(c) != reading.game.garden.get(c)}
    overruled |= {str(v.spot) for v in set(game.visitors) ^ set(reading.game.visitors)}
    doubts = [doubt for doubt in reading.doubts if doubt.about not in overruled]
    doubts += [
        Doubt(at, f"{at} reads differently from frame to frame.") for at in sorted(overruled)
    ]
    shown = tuple(figures[visitor] for visitor in game.visitors)
    return replace(reading, game=game, figures=shown, doubts=tuple(doubts))
