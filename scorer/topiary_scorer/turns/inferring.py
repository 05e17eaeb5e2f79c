"""The record of a game, worked out from when each piece now on the table was first seen.

It is worked out afresh for each state of the table, so a misreading that is put right later
leaves no trace in it.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby, pairwise, permutations
from typing import NamedTuple

from topiary_scorer.garden import CENTRE, VISITORS_EACH, Cell, Game, Spot, Turn, Visitor
from topiary_scorer.turns.rounds import Round


class Arrival(NamedTuple):
    moment: int = 0
    """Counts the still views of the table. What was in the first, 0, belongs to no turn."""
    glimpse: int = 0
    """Counts the frames of the movement before that view. Arms get in the way, so it is a hint."""


Arrivals = Mapping[Visitor | Cell, Arrival]

# What speaks against a tile being a turn's. From `_NO_TURN` up, it is rather nobody's.
_AFTER_A_PAUSE, _WITH_THE_NEXT, _TILE_FIRST, _NOTICED_LATE = 1.0, 2.0, 2.5, 5.0
_OTHER_DIAGONAL, _OFF_THE_LINE = 2.5, 6.0
_GLIMPSED_FIRST, _EACH_GLIMPSE = 0.3, 0.01
_MOST_FOR_GLIMPSES = 1.5
_NO_TURN = 8.0
_FAR_FETCHED = 3.5
"""A turn with this much more against it than a tile's likeliest is not tried."""
_BEAM = 40


def recorded(game: Game, arrivals: Arrivals) -> Game:
    """`game` with its turns, and with its turn order once each colour has been seen to play."""
    watched = {v: arrivals[v] for v in game.visitors if arrivals.get(v, Arrival()).moment}
    if not watched:
        return replace(game, turns=(), turn_order=())
    before = [visitor for visitor in game.visitors if visitor not in watched]
    order, played = _in_order(watched, before)
    times = _in_sequence([watched[visitor] for visitor in played])
    tiles = {c: arrivals[c] for c in game.garden if arrivals.get(c, Arrival()).moment}
    tiles.pop(CENTRE, None)
    turned = _shared_out(tiles, [visitor.spot for visitor in played], times)
    known = len(order) > 1 and {visitor.colour for visitor in played} >= {*order}
    return replace(
        game,
        visitors=(*before, *played),
        turns=tuple(map(Turn, played, turned)),
        turn_order=order if known else (),
    )


def _in_order(
    watched: Mapping[Visitor, Arrival], before: Sequence[Visitor]
) -> tuple[tuple[str, ...], list[Visitor]]:
    """The turn order that needs the fewest slips, and the visitors as they were then played."""
    seen = sorted(watched, key=watched.__getitem__)
    moments = [list(group) for _, group in groupby(seen, lambda v: watched[v].moment)]
    counts = Counter(visitor.colour for visitor in (*seen, *before))
    head_start = Counter(visitor.colour for visitor in before)

    def faults(order: Sequence[str], played: Sequence[Visitor]) -> int:
        round_ = Round(order, before)
        ahead = sum(head_start[one] < head_start[other] for one, other in pairwise(order))
        return ahead + sum(not round_.play(visitor.colour) for visitor in played)

    def surprise(way: tuple[Sequence[str], Sequence[Visitor]]) -> tuple[int, int]:
        return faults(*way), sum(watched[a] > watched[b] for a, b in pairwise(way[1]))

    colours = [colour for colour, _ in counts.most_common(max(VISITORS_EACH))]
    ways = [(o, list(_by_the_rules(moments, Round(o, before)))) for o in permutations(colours)]
    order, played = min(ways, key=surprise)
    # One that showed up along with another may have stood there unnoticed since its own turn.
    for visitor in (v for group in moments if len(group) > 1 for v in group):
        if faults(order, played):
            others = [other for other in played if other != visitor]
            places = range(played.index(visitor), -1, -1)
            tries = ([*others[:k], visitor, *others[k:]] for k in places)
            played = min(tries, key=lambda each: faults(order, each))
    return order, played


def _by_the_rules(moments: Sequence[Sequence[Visitor]], round_: Round) -> Iterator[Visitor]:
    for waiting in map(list, moments):
        while waiting:
            waiting.remove(visitor := min(waiting, key=lambda v: round_.wait(v.colour)))
            round_.play(visitor.colour)
            yield visitor


def _in_sequence(times: Sequence[Arrival]) -> list[Arrival]:
    """A visitor that was moved back to an earlier turn came just before the next one."""
    dated = list(times)
    for k in reversed(range(len(dated) - 1)):
        if dated[k].moment > dated[k + 1].moment:
            since = dated[k - 1].moment if k else 0
            dated[k] = Arrival(min(max(since, dated[k + 1].moment - 1), dated[k + 1].moment))
    return dated


def _shared_out(
    tiles: Mapping[Cell, Arrival], spots: Sequence[Spot], times: Sequence[Arrival]
) -> tuple[Cell | None, ...]:
    """Each turn's tile, by a beam search for the sharing that has least against it."""
    ways: list[tuple[float, tuple[Cell | None, ...]]] = [(0, ())]
    costs = {
        cell: [_against(cell, seen, spot, times, k) for k, spot in enumerate(spots)]
        for cell, seen in tiles.items()
    }
    limits = {cell: min(_NO_TURN, min(own) + _FAR_FETCHED) for cell, own in costs.items()}
    for k in range(len(spots)):
        options: list[tuple[Cell | None, float]] = [(None, 0)]
        options += [(c, own[k] - _NO_TURN) for c, own in costs.items() if own[k] < limits[c]]
        longer = [
            (so_far + cost, (*way, cell))
            for so_far, way in ways
            for cell, cost in options
            if cell is None or cell not in way
        ]
        best: dict[frozenset[Cell | None], tuple[float, tuple[Cell | None, ...]]] = {}
        for each in sorted(longer, key=lambda each: each[0]):
            best.setdefault(frozenset(each[1]), each)
        ways = list(best.values())[:_BEAM]
    return ways[0][1]


def _against(cell: Cell, seen: Arrival, spot: Spot, times: Sequence[Arrival], k: int) -> float:
    """How much speaks against turn `k`, whose visitor is at `spot`, having turned `cell`."""
    own, last = times[k], k == len(times) - 1
    if seen.moment == own.moment:
        lag = seen.glimpse - own.glimpse
        timing = min(
            lag * _EACH_GLIMPSE if lag >= 0 else -lag * _GLIMPSED_FIRST, _MOST_FOR_GLIMPSES
        )
    elif seen.moment < own.moment:
        timing = _TILE_FIRST if k == 0 or seen.moment >= times[k - 1].moment else _NO_TURN
    elif last or seen.moment < times[k + 1].moment:
        timing = _AFTER_A_PAUSE
    else:
        timing = _WITH_THE_NEXT if seen.moment == times[k + 1].moment else _NOTICED_LATE
    if cell in spot.line:
        return timing
    if last and seen.moment > own.moment and not (spot.twin and cell in spot.twin.line):
        return _NO_TURN  # the next player may have begun with the tile
    return timing + (_OTHER_DIAGONAL if spot.twin and cell in spot.twin.line else _OFF_THE_LINE)
