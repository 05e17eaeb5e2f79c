"""Follow one table through a stream of frames. It knows nothing of cameras, files or clocks."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from topiary_scorer.garden import CELLS, Cell, Game
from topiary_scorer.words import Words
from topiary_vision.arrays import Pixels, Points
from topiary_vision.live import advice
from topiary_vision.live.advice import MOST_UNSEEN_CELLS
from topiary_vision.live.evidence import Contents, Evidence, Place, contents
from topiary_vision.live.gardens import is_cleared, is_replaced, is_same_garden
from topiary_vision.live.motion import Change, Stillness, plan_view
from topiary_vision.live.showing import showing
from topiary_vision.maths.plan import to_plan
from topiary_vision.photo.upright import Photo
from topiary_vision.reading import Reading
from topiary_vision.unreadable import NoGarden

Status = Literal["searching", "moving", "covered", "settled"]

LOOK_EVERY_S = 0.09
"""Frames that come closer together than this are not looked at."""
_RESTING_LOOK_S = 0.5
"""The same while nothing moves. A turn takes longer, and leaves its change to be seen."""
_SETTLE_S = 0.4
"""Stillness after which the table is read."""
_CONFIRM_S, _RETRY_S, _REFRESH_S = 0.15, 1.0, 3.0
"""The pause before the next reading: after a surprise, after a failure, and when all is well."""
_LONGEST_REST_S, _LONGEST_ADVISED_REST_S = 60.0, 15.0
"""While readings of a still picture tell nothing new, the pause triples up to this. It stays
shorter under advice, which a change too fine to count as movement, such as focus, may outdate."""
_MOST_READINGS = 3
"""Of a changed table: two that agree settle it, and otherwise three vote."""
_MOST_SURPRISES = 8
"""Hurried readings in a row, so that a place that is hard to read cannot take all the time."""
_UNSURE_S, _HIDDEN_S = 4.0, 30.0
"""How long an odd view must last to be believed: one that may hide something, one that does."""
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
    advice: tuple[Words, ...] = ()
    """What to change about the framing, as the latest reading found it."""


class Tracker:
    """Reads only when the picture has settled, or now and then, and lets the readings vote."""

    def __init__(self, read: Callable[[Photo], Reading]) -> None:
        self._read = read
        self._now = Tracked()
        self._stillness = Stillness()
        self._looked_s = self._due_s = -math.inf
        self._still: bool | None = None
        self._surprises = 0
        self._rest_s = 0.0
        self._oddity: tuple[object, float] = (None, 0.0)
        self._begin_game()

    def _begin_game(self) -> None:
        self._evidence = Evidence()
        self._unconfirmed: list[Reading] = []
        self._view: Pixels | None = None
        self._bare_view: Pixels | None = None  # from before anything came to rest by the garden

    @property
    def pause_s(self) -> float:
        """How long after the last frame the next one is worth looking at."""
        return _RESTING_LOOK_S if self._rest_s else LOOK_EVERY_S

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
            self._still, self._surprises, self._rest_s = still, 0, 0.0
            # A phone in the hand may never be still for two readings, so one waits for the next.
            self._unconfirmed = self._unconfirmed[-1:]
            self._due_s = time_s if still else time_s + _REFRESH_S
            self._show("moving", ())
        if time_s >= self._due_s:
            self._due_s = time_s + self._consider(frame, time_s)
        return self._now

    def _show(self, status: Status, told: tuple[Words, ...]) -> None:
        status = status if self._now.reading else "searching"
        self._now = replace(self._now, status=status, advice=told)

    def _rest(self, shortest_s: float) -> float:
        """The pause after a reading that leaves nothing to follow up."""
        if self._still:
            longest_s = _LONGEST_ADVISED_REST_S if self._now.advice else _LONGEST_REST_S
            self._rest_s = min(max(shortest_s, 3 * self._rest_s), longest_s)
        return max(shortest_s, self._rest_s)

    def _hurry(self, pause_s: float) -> float:
        self._rest_s = 0.0
        return pause_s

    def _consider(self, frame: Photo, time_s: float) -> float:
        """Read a frame and weigh it. Return the pause until the next reading."""
        try:
            raw = self._read(frame)
        except NoGarden as error:
            self._unconfirmed = []
            self._show("covered", advice.for_no_garden(frame, error, self._now.reading is not None))
            return self._rest(_RETRY_S)
        view = plan_view(frame, raw.corners_xy)
        if self._is_another_view(raw):
            self._begin_game()
        latest = self._unconfirmed[-1].game if self._unconfirmed else None
        reading = self._evidence.aligned(raw, latest)
        moved, arm = self._compare(reading, view)
        hidden = {cell for cell in reading.covered if cell in moved}
        if not self._believe(reading, moved, hidden, arm, time_s):
            self._unconfirmed = []
            told = advice.for_garden(frame, reading, hidden)
            self._show("covered" if self._still else "moving", told)
            hopeless = len(hidden) > MOST_UNSEEN_CELLS
            return self._rest(_RETRY_S) if hopeless else self._hurry(_RETRY_S)
        self._unconfirmed.append(reading)
        seen = [contents(each.game, each.covered) for each in self._unconfirmed]
        news = _differences(self._evidence.game, seen[-1])
        agreed = len(seen) >= _MOST_READINGS or seen[-2:-1] == seen[-1:]
        if not agreed and (news & moved or self._view is None):
            return self._hurry(_CONFIRM_S)
        first = self._view is None
        self._evidence.weigh(seen, moved if first else moved & news)
        self._unconfirmed, self._view = [], view
        if self._bare_view is None or not Change.between(self._bare_view, view).like_an_arm:
            self._bare_view = view
        self._settle(frame, reading, first)
        self._surprises += bool(disputed := _differences(self._evidence.game, seen[-1]))
        if disputed and self._surprises < _MOST_SURPRISES:
            return self._hurry(_CONFIRM_S)
        return self._rest(_REFRESH_S)

    def _is_another_view(self, reading: Reading) -> bool:
        """Of another game, or of this one from another side: the votes so far don't apply."""
        known, seen, unseen = self._evidence.game, reading.game, reading.covered
        if len(unseen) > MOST_UNSEEN_CELLS:
            return False
        cleared = bool(self._still) and is_cleared(known, seen, unseen)
        return cleared or is_replaced(known, seen, unseen)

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
        if len(hidden) > MOST_UNSEEN_CELLS:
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
            reading=showing(game, reading, None if first else before),
            frame=frame,
            changed=changed,
            new_game=first and before is not None and not is_same_garden(before.game, game),
            advice=advice.for_garden(frame, reading, reading.covered),
        )


def _centre_xy(cell: Cell) -> Points:
    return np.array([cell.column, cell.row], np.float32)


def _differences(game: Game, seen: Contents) -> set[Place]:
    held = contents(game)
    return {place for place, content in seen.items() if content != held[place]}
