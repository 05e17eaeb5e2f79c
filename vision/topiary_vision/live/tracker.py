"""Follow one table through a stream of frames. It knows nothing of cameras, files or clocks."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, Protocol

from topiary_scorer.garden import Game
from topiary_scorer.turns.rounds import is_over
from topiary_scorer.words import Words
from topiary_vision.arrays import Points
from topiary_vision.live import advice, gardens
from topiary_vision.live.advice import MOST_UNSEEN_CELLS
from topiary_vision.live.evidence import Evidence
from topiary_vision.live.moments import Moment, Moments
from topiary_vision.live.motion import Stillness, thumbnail_of
from topiary_vision.live.views import CELL_WINDOWS, plan_view, steady_corners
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
"""Of a changed table, before it is told. Two that agree are enough."""
_MOST_SURPRISES = 3
"""Further readings in a row, so that a place that is hard to read cannot take all the time."""
_ODD_S = 4.0
"""How long an odd view must last to be believed."""
_MOST_EARLIER = 3


class Reader(Protocol):
    def __call__(self, photo: Photo, /, *, insist: bool = False) -> Reading: ...


@dataclass(frozen=True, slots=True)
class Tracked:
    """The table after one frame."""

    status: Status = "searching"
    reading: Reading | None = None
    """The last good state with its record, where it last lay in the picture."""
    frame: Photo | None = None
    """The frame that `reading` belongs to."""
    changed: bool = False
    """True on the one frame with which the table settled in a new state."""
    new_game: bool = False
    """True if that state is of another game than the one before."""
    advice: tuple[Words, ...] = ()
    """What to change about the framing, as the latest reading found it."""


class Tracker:
    """Reads only when the picture has settled, or now and then, and adds the readings up."""

    def __init__(self, read: Reader, earlier: Sequence[Game] = ()) -> None:
        """If one of the `earlier` games is still on the table, its record goes on."""
        self._read, self._earlier = read, list(earlier)
        self._now = Tracked()
        self._stillness, self._stillness_around = Stillness(), Stillness()
        self._looked_s = self._due_s = self._read_s = -math.inf
        self._still: bool | None = None
        self._surprises = 0
        self._rest_s = 0.0
        self._odd_since_s: float | None = None
        self._corners_xy: Points | None = None
        self._begin_view()

    def _begin_view(self) -> None:
        self._evidence: Evidence | None = None
        self._moments = Moments()
        self._gist: object = None
        self._untold = 0
        self._is_topiary = self._is_told = False

    @property
    def pause_s(self) -> float:
        """How long after the last frame the next one is worth looking at."""
        return _RESTING_LOOK_S if self._rest_s else LOOK_EVERY_S

    def see(self, frame: Photo, time_s: float) -> Tracked:
        """Take the next frame. `time_s` is on any clock that does not go back."""
        self._now = replace(self._now, changed=False, new_game=False)
        if time_s - self._looked_s >= LOOK_EVERY_S:
            self._looked_s = time_s
            self._look(frame, time_s)
            if time_s >= self._due_s:
                self._due_s, self._read_s = time_s + self._consider(frame, time_s), time_s
        return self._now

    def _look(self, frame: Photo, time_s: float) -> None:
        thumbnail = thumbnail_of(frame, self._corners_xy)
        still = self._stillness.seconds(thumbnail, time_s) >= _SETTLE_S
        if still != self._still:
            self._still, self._surprises, self._rest_s = still, 0, 0.0
            self._due_s = time_s if still else time_s + _REFRESH_S
            self._show("moving", ())
        if not still and self._corners_xy is not None:
            self._moments.glimpse(plan_view(frame, self._corners_xy))
        if still and self._now.reading and is_over(self._now.reading.game):
            # Hands are turned up too far from the garden to count as movement.
            calm_s = self._stillness_around.seconds(thumbnail.whole(), time_s)
            if time_s - calm_s > self._read_s:
                wait_s = _RETRY_S if calm_s >= _SETTLE_S else _REFRESH_S
                self._due_s = min(self._due_s, self._read_s + wait_s)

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
        reading, refusal = self._reading_of(frame)
        if refusal:
            told = advice.for_no_garden(frame, refusal, self._now.reading is not None)
        if reading is None:
            self._show("covered", told)
            return self._rest(_RETRY_S)
        corners_xy = steady_corners(reading)
        moment = self._moments.at(plan_view(frame, corners_xy))
        if self._evidence and self._is_another_view(self._evidence, reading, moment):
            self._earlier = [self._evidence.game, *self._earlier][:_MOST_EARLIER]
            self._begin_view()
            moment = self._moments.at(moment.view)
        hidden = {cell for cell in reading.covered if moment.change.touches(CELL_WINDOWS[cell])}
        if len(hidden) > MOST_UNSEEN_CELLS or not self._believe(reading, moment, time_s):
            status: Status = "covered" if self._still else "moving"
            self._show(status, advice.for_garden(frame, reading, hidden))
            hopeless = len(hidden) > MOST_UNSEEN_CELLS
            return self._rest(_RETRY_S) if hopeless else self._hurry(_RETRY_S)
        evidence = self._count(reading, moment)
        self._corners_xy = corners_xy
        self._is_topiary |= refusal is None
        if not self._is_topiary:
            self._show("covered", told)
            return self._rest(_RETRY_S)
        return self._confirm(evidence, frame, reading)

    def _reading_of(self, frame: Photo) -> tuple[Reading | None, NoGarden | None]:
        """A garden with few tiles up may pass for another game's, so any grid is followed."""
        try:
            return self._read(frame), None
        except NoGarden as refusal:
            is_grid = refusal.corners_xy is not None
            return self._read(frame, insist=True) if is_grid else None, refusal

    def _is_another_view(self, evidence: Evidence, reading: Reading, moment: Moment) -> bool:
        """Of another game, or of this one from another side: the clues so far don't apply."""
        if len(reading.covered) > MOST_UNSEEN_CELLS:
            return False
        old, new = evidence.tiles.numbers, gardens.numbers_of(reading.game)
        # Where no pixel changed, or none is seen, it is only the reading that differs.
        for cell, number in old.items():
            if cell in reading.covered or not moment.change.touches(CELL_WINDOWS[cell]):
                new[cell] = number
        if not gardens.is_mostly_gone(old, new):
            return False
        cleared = self._still and gardens.has_lost_its_visitors(evidence.game, reading.game)
        again = gardens.continued([evidence.game, *self._earlier], reading.game)
        return bool(cleared or again) or gardens.is_replaced(old, new)

    def _believe(self, reading: Reading, moment: Moment, time_s: float) -> bool:
        """A clear view is believed at once, and an odd one only when it has lasted."""
        held = self._evidence.tiles.numbers.keys() if self._evidence else set()
        lost = held - reading.game.garden.keys() - reading.covered
        odd = (
            not self._still
            or (moment.arms and moment.change.arms())
            or any(moment.change.touches(CELL_WINDOWS[cell]) for cell in lost)
        )
        if self._odd_since_s is None:
            self._odd_since_s = time_s
        if odd and time_s - self._odd_since_s < _ODD_S:
            return False
        self._odd_since_s = None
        return True

    def _count(self, reading: Reading, moment: Moment) -> Evidence:
        self._moments.count(moment)
        if self._evidence is None:
            self._evidence = Evidence(reading, moment, self._earlier)
        else:
            self._evidence.add(reading, moment)
        return self._evidence

    def _confirm(self, evidence: Evidence, frame: Photo, reading: Reading) -> float:
        """Tell the table once its readings agree."""
        before, self._gist = self._gist, _gist(reading)
        self._untold += 1
        if self._gist != before and self._untold < _MOST_READINGS and self._still:
            return self._hurry(_CONFIRM_S)
        game = self._tell(evidence, frame).game
        told = advice.for_garden(frame, reading, reading.covered)
        self._show("settled", told)
        unheeded = gardens.pieces(reading.game) - gardens.pieces(game)
        self._surprises += (surprised := bool(unheeded) or self._gist != before)
        if surprised and self._still and self._surprises <= _MOST_SURPRISES:
            return self._hurry(_CONFIRM_S)
        return self._rest(_REFRESH_S)

    def _tell(self, evidence: Evidence, frame: Photo) -> Reading:
        before, now = self._now.reading, evidence.decided()
        first = not self._is_told and before is not None
        self._now = replace(
            self._now,
            reading=now,
            frame=frame,
            changed=before is None or _state(before) != _state(now),
            new_game=bool(first and before and not gardens.is_same_garden(before.game, now.game)),
        )
        self._untold, self._is_told = 0, True
        return now


def _gist(reading: Reading) -> object:
    """What two readings of one table share, whatever they call the species."""
    hands = [[tile.number for tile in hand.tiles] for hand in reading.table_hands]
    game = reading.game
    return gardens.numbers_of(game), set(game.visitors), is_over(game) and hands


def _state(reading: Reading) -> object:
    return reading.game, is_over(reading.game) and [hand.tiles for hand in reading.table_hands]
