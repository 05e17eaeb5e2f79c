"""Each figure followed from reading to reading, with when it came."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from topiary_scorer.garden import SPOTS, Spot
from topiary_scorer.turns.inferring import Arrival
from topiary_vision.arrays import Floats
from topiary_vision.live.moments import Moment
from topiary_vision.live.views import foot_window
from topiary_vision.maths.matching import pair_off
from topiary_vision.maths.odds import log_of, normalised
from topiary_vision.visitors.figures import Figure

PLAIN_HEAT = 0.4
_MERE_MARK, _FORGOTTEN_HEAT = 0.25, 0.04
_SAME_PLACE, _NEXT_TO, _BUMPED = 0.2, 0.5, 0.75
"""In tiles, between two feet."""
_LONGEST_MEMORY = 12
"""Readings. It is long, as a figure is seen best before others crowd round it."""
_UNANNOUNCED_MISSES, _MOST_MISSES = 3, 4
"""A figure that turns up where no pixel changed starts as if so many readings had missed it."""
_UNMISTAKABLE_HEAT = 0.6
"""Unless it has this heat: one of the table's own colour changes hardly a pixel."""
_OUTSHINES = 2.5
"""A figure with so many times the heat of a mark that was at its place is not that mark."""
_WATCHED_ODDS, _SCENERY_ODDS = 2.5, 0.25
"""For a figure that was seen to come, and for one that was there before play began."""
_OTHER_COLOUR = 0.01
"""The chance that two readings are of one colour, below which they are not."""
_MOST_GONE = 8
_LEAST = 1e-7


@dataclass(frozen=True, slots=True)
class Track:
    figure: Figure
    """The mean of its readings. One that missed it has no heat."""
    reads: int
    arrival: Arrival = field(default_factory=Arrival)
    watched: bool = False
    """Whether the pixels there changed as it came."""
    best_heat: float = 0
    """Of any one reading."""

    @property
    def colour(self) -> int:
        return int(self.figure.colours.argmax())

    @property
    def spot(self) -> Spot:
        return SPOTS[int(self.figure.spots.argmax())]

    def apart(self, other: Track) -> float:
        return math.dist(self.figure.foot_xy, other.figure.foot_xy)

    def joined(self, other: Track) -> Track:
        old, new = self.figure, other.figure
        reads = self.reads + other.reads
        heat = (old.heat * self.reads + new.heat * other.reads) / reads
        share = new.heat * other.reads / (heat * reads)

        def odds(one: Floats, other: Floats) -> Floats:
            return normalised(log_of(one, _LEAST) * (1 - share) + log_of(other, _LEAST) * share)

        figure = replace(
            new,
            foot_xy=old.foot_xy + (new.foot_xy - old.foot_xy) * share,
            heat=heat,
            spots=odds(old.spots, new.spots),
            colours=odds(old.colours, new.colours),
            paint=old.paint + (new.paint - old.paint) * share,
        )
        best_heat = max(self.best_heat, new.heat)
        return replace(self, figure=figure, reads=min(reads, _LONGEST_MEMORY), best_heat=best_heat)

    def missed(self, times: int) -> Track:
        return self.joined(Track(replace(self.figure, heat=0), times))


class FigureMemory:
    def __init__(self, from_the_start: bool) -> None:
        """`from_the_start` if the first readings will be of a garden in which nobody has played."""
        self.tracks: list[Track] = []
        self._from_the_start = from_the_start
        self._gone: deque[Track] = deque(maxlen=_MOST_GONE)
        """One that was bumped, or hidden for a while, came when it first did."""

    @property
    def figures(self) -> list[Figure]:
        """One for each track. When it came counts for it, or against it."""
        return [replace(track.figure, heat=self._heat(track)) for track in self.tracks]

    def add(self, figures: Sequence[Figure], hidden: Collection[Spot], moment: Moment) -> None:
        """Count a reading, in which no figure on a `hidden` spot could be seen."""
        seen = [track for figure in figures if (track := Track(figure, 1)).spot not in hidden]
        pairs = _paired(self.tracks, seen)
        new = [track for k, track in enumerate(seen) if k not in pairs.values()]
        plain = [track for track in new if track.figure.heat > PLAIN_HEAT]
        kept = []
        for k, track in enumerate(self.tracks):
            window, now = foot_window(track.figure.foot_xy), seen[pairs[k]] if k in pairs else None
            moved = moment.change.touches(window)
            crowded = any(track.apart(other) < _NEXT_TO for other in plain)
            if now and _is_another(track, now, moved):
                new.append(now)
            elif now:
                kept.append(replace(track, reads=0) if moved and not crowded else track)
                kept[-1] = kept[-1].joined(now)
            elif (
                track.spot in hidden or moment.arms.touches(window) or self._is_behind(track, seen)
            ):
                kept.append(track)
            elif not moved:
                kept.append(track.missed(1))
            elif self._heat(track) > PLAIN_HEAT and not self._is_scenery(track):
                self._gone.appendleft(track)
        kept += [self._newcomer(track, moment) for track in new]
        kept.sort(key=lambda track: -track.figure.heat)
        self.tracks = [track for track in kept if track.figure.heat > _FORGOTTEN_HEAT]

    def date(self, arrivals: Mapping[int, Arrival], otherwise: Arrival) -> None:
        """Say when the tracks came, by index."""
        self.tracks = [
            replace(track, arrival=arrivals.get(k, otherwise), watched=k in arrivals)
            for k, track in enumerate(self.tracks)
        ]

    def _is_behind(self, track: Track, seen: Sequence[Track]) -> bool:
        """Whether a figure that was plain may now be hidden by one of another colour."""
        near = (each for each in seen if each.apart(track) < _NEXT_TO)
        others = (each for each in near if each.colour != track.colour)
        return all(
            any(each.figure.heat > PLAIN_HEAT for each in group) for group in ([track], others)
        )

    def _newcomer(self, track: Track, moment: Moment) -> Track:
        for old in self._gone:
            alike = old.colour == track.colour and track.figure.heat > old.figure.heat / _OUTSHINES
            if alike and old.apart(track) < _BUMPED:
                self._gone.remove(old)
                return replace(track, arrival=old.arrival, watched=old.watched)
        window = foot_window(track.figure.foot_xy)
        announced = moment.news.touches(window)
        heat, arrival = track.figure.heat, moment.earliest(window)
        track = replace(track, arrival=arrival, watched=announced, best_heat=heat)
        unexplained = not announced and heat < _UNMISTAKABLE_HEAT
        return track.missed(min(moment.reads + _UNANNOUNCED_MISSES * unexplained, _MOST_MISSES))

    def _is_scenery(self, track: Track) -> bool:
        return self._from_the_start and not track.arrival.moment

    def _heat(self, track: Track) -> float:
        heat, times = track.figure.heat, _SCENERY_ODDS if self._is_scenery(track) else 1
        if track.watched and track.arrival.moment and track.best_heat > _MERE_MARK:
            times = _WATCHED_ODDS
        return heat * times / (heat * times + 1 - heat)


def _is_another(old: Track, new: Track, moved: bool) -> bool:
    """Whether a figure has been put where only a mark was, or one of another colour."""
    outshines = new.figure.heat > (old.figure.heat if moved else old.best_heat) * _OUTSHINES
    if not moved:
        return outshines and not old.watched and new.figure.heat > PLAIN_HEAT
    return outshines or float(old.figure.colours @ new.figure.colours) < _OTHER_COLOUR


def _paired(old: Sequence[Track], new: Sequence[Track]) -> dict[int, int]:
    """By index, the nearest first; of two as near, those of one colour and heat."""
    costs = {
        (k, n): one.apart(other) / _SAME_PLACE
        + (one.colour != other.colour)
        + abs(one.figure.heat - other.figure.heat)
        for k, one in enumerate(old)
        for n, other in enumerate(new)
        if one.apart(other) < _SAME_PLACE
    }
    return pair_off(sorted(costs, key=costs.__getitem__))
