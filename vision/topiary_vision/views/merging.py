"""Aligned views of one table as one view. Each counts for a place as far as it shows it well.

Photos of one thing err alike, so their log odds are averaged, not added.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from topiary_vision.arrays import Floats
from topiary_vision.hands.lying import bearing
from topiary_vision.maths.matching import pair_off
from topiary_vision.maths.odds import log_of, normalised
from topiary_vision.tiles.inputs import BACK
from topiary_vision.views.view import TileView, View
from topiary_vision.visitors.figures import Figure

Hand = Sequence[TileView]

_SAME_TILE, _SAME_HAND, _SAME_FIGURE = 0.4, 1.4, 0.3
"""In pitches."""
_OTHER_COLOUR = 0.15
"""The pitches that count against two figures being one, if their colours differ wholly."""
_UNSEEN_HEAT = 0.05
"""The heat of a figure in a photo that has none there."""
_LEAST, _FAINTEST_SIGHT = 1e-6, 1e-4


def merged(views: Sequence[View]) -> View:
    """In the first one's pixels, and with its covers."""
    first = views[0]
    if len(views) == 1:
        return first
    return replace(
        first,
        tiles=[_garden_tile(each) for each in zip(*(view.tiles for view in views), strict=True)],
        hands=_hands(views),
        figures=_figures(views),
        spot_sights=np.max([view.spot_sights for view in views], 0),
        hidden=np.all([view.hidden for view in views], 0),
        tilt=min(view.tilt for view in views),
        complaint=first.complaint if all(view.complaint for view in views) else None,
    )


def _pooled(chances: Sequence[Floats], weights: Sequence[float] | Floats) -> Floats:
    logs = log_of(np.array(chances), _LEAST)
    return normalised(np.average(logs, 0, np.add(weights, _FAINTEST_SIGHT)))


def _tile(seen: Sequence[TileView]) -> TileView:
    """A photo that takes a tile for a back has no say in its number."""
    sights, downs = np.array([(tile.sight, tile.numbers[BACK]) for tile in seen]).T
    down, up = _pooled(list(np.c_[downs, 1 - downs]), sights)
    numbers = [normalised(log_of(tile.numbers[1:], 1e-30)) for tile in seen]
    pooled = np.asarray(np.r_[down, _pooled(numbers, sights * (1 - downs)) * up], np.float32)
    best = max(seen, key=lambda tile: tile.sight * (tile.numbers @ pooled))
    return TileView(best.face, pooled, float(sights.max()), best.look)


def _garden_tile(seen: Sequence[TileView]) -> TileView:
    tile = _tile(seen)
    return replace(tile, face=replace(tile.face, outline_xy=seen[0].face.outline_xy))


def _hands(views: Sequence[View]) -> list[Hand]:
    groups: list[list[Hand]] = []
    for view in views:
        lying = [(k, n) for k in range(len(view.hands)) for n in range(len(groups))]
        apart = {(k, n): math.dist(_middle(view.hands[k]), _middle(groups[n][0])) for k, n in lying}
        # A hand that was moved between two photos is still one hand, and stays where it was.
        moved = [(k, n) for k, n in lying if _numbers(view.hands[k]) == _numbers(groups[n][0])]
        near = [pair for pair in lying if apart[pair] < _SAME_HAND]
        known = pair_off(sorted([*near, *moved], key=lambda pair: apart[pair]))
        for k, hand in enumerate(view.hands):
            if k not in known:
                groups.append([hand])
            elif (k, known[k]) in near:
                groups[known[k]].append(hand)
    return sorted(map(_hand, groups), key=lambda hand: bearing(_middle(hand)))


def _hand(seen: Sequence[Hand]) -> Hand:
    """The first photo's tiles keep their order."""
    best = max(seen, key=lambda hand: min(tile.sight for tile in hand))
    tiles = [tile for hand in seen for tile in hand]
    same = [
        [k for k, tile in enumerate(tiles) if math.dist(tile.centre_xy, own.centre_xy) < _SAME_TILE]
        for own in best
    ]
    return [_tile([tiles[k] for k in each]) for each in sorted(same)]


def _middle(hand: Hand) -> Floats:
    return np.asarray(np.mean([tile.centre_xy for tile in hand], 0))


def _numbers(hand: Hand) -> list[int]:
    return sorted(int(tile.numbers.argmax()) for tile in hand)


def _figures(views: Sequence[View]) -> list[Figure]:
    """The plainest first."""
    groups: list[dict[int, Figure]] = []
    for index, view in enumerate(views):
        costs = {
            (k, n): _cost(figure, plainest)
            for n, plainest in enumerate(max(g.values(), key=lambda f: f.heat) for g in groups)
            for k, figure in enumerate(view.figures)
            if math.dist(figure.foot_xy, plainest.foot_xy) < _SAME_FIGURE
        }
        known = pair_off(sorted(costs, key=lambda pair: costs[pair]))
        for k, figure in enumerate(view.figures):
            if k in known:
                groups[known[k]][index] = figure
            else:
                groups.append({index: figure})
    return sorted((_figure(group, views) for group in groups), key=lambda figure: -figure.heat)


def _cost(one: Figure, other: Figure) -> float:
    """Of taking two for one figure. A faint mark beside a plain figure must not stand for it."""
    unlike = 1 - np.sqrt(one.colours * other.colours).sum() + 1 - min(one.heat, other.heat)
    return math.dist(one.foot_xy, other.foot_xy) + float(unlike) * _OTHER_COLOUR


def _figure(group: dict[int, Figure], views: Sequence[View]) -> Figure:
    where = max(group.values(), key=lambda figure: figure.heat).spots
    sights = np.array([where @ view.spot_sights for view in views]) + _FAINTEST_SIGHT
    heats = np.array([group[k].heat if k in group else _UNSEEN_HEAT for k in range(len(views))])
    seen, weights = list(group.values()), (sights * heats)[list(group)]
    return Figure(
        np.average([figure.foot_xy for figure in seen], 0, weights).astype(np.float32),
        float(np.average(heats, 0, sights)),
        _pooled([figure.spots for figure in seen], weights),
        _pooled([figure.colours for figure in seen], weights),
        np.average([figure.paint for figure in seen], 0, weights).astype(np.float32),
    )
