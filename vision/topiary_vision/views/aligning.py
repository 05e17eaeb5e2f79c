"""Turn a further photo's view until its places are the first one's, if it is of that table."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from topiary_scorer.garden import CELLS, SIZE, Cell, Spot
from topiary_vision.arrays import Points
from topiary_vision.maths.geometry import Homography, inverse, project
from topiary_vision.maths.plan import PLACES, square_xy
from topiary_vision.tiles.inputs import BACK
from topiary_vision.tiles.looks import likeness
from topiary_vision.views.view import TileView, View
from topiary_vision.visitors.strips import SIDE_TO_PLAN

_MIRROR = np.array([[-1, 0, SIZE - 1], [0, 1, 0], [0, 0, 1]], np.float64)
_PLAIN_TILE, _PLAIN_FIGURE, _IN_SIGHT = 0.9, 0.5, 0.05
_SAME_PLACE = 0.35
"""Pitches between two photos' feet of one figure."""
_MOST_DIFFERING = 0.25
"""Of the face-up tiles, or of the figures, that both photos show plainly."""
_SLIPS = 1
"""So many more figures may differ: one is easily missed."""
_COMPARED, _SAME_DRAWING = 5, 0.5
"""So many tiles' drawings are compared, and the least likeness of a tile to itself."""


def aligned(view: View, first: View) -> View | None:
    """`view` in the cells and spots of `first`; None if it shows another table."""
    flip = _MIRROR if view.mirrored != first.mirrored else np.eye(3)
    ways = [_moved(view, turn @ flip) for turn in SIDE_TO_PLAN]
    best = max(ways, key=lambda way: _agreement(way, first))
    return best if _is_one_table(best, first) else None


def _agreement(one: View, other: View) -> float:
    tiles = [a.numbers @ b.numbers for a, b in zip(one.tiles, other.tiles, strict=True)]
    seen = ~(one.hidden | other.hidden)[: len(CELLS)]
    return float((np.array(tiles)[seen] - 0.5).sum() + sum(_figures_kept(one, other)) / 2)


def _is_one_table(one: View, other: View) -> bool:
    pairs = [
        (a, b)
        for a, b in zip(one.tiles, other.tiles, strict=True)
        if _is_plain(a) and _is_plain(b) and min(a.numbers[BACK], b.numbers[BACK]) < 0.5
    ]
    same = [(a, b) for a, b in pairs if a.numbers.argmax() == b.numbers.argmax()]
    if len(pairs) - len(same) > len(pairs) * _MOST_DIFFERING:
        return False
    # Either photo may have false figures, so each is asked only to have the other's.
    kept = max(_figures_kept(one, other), _figures_kept(other, one), key=lambda k: -k.count(False))
    if kept.count(False) > len(kept) * _MOST_DIFFERING + _SLIPS:
        return False
    clearest = sorted(same, key=lambda tiles: -min(tile.face.clarity for tile in tiles))
    looks = [tile.look for tiles in clearest[:_COMPARED] for tile in tiles if tile.look]
    alike = likeness(looks[::2], looks[1::2]).diagonal()
    return not same or bool(np.median(alike) > _SAME_DRAWING)


def _is_plain(tile: TileView) -> bool:
    return bool(tile.sight > _IN_SIGHT and tile.numbers.max() > _PLAIN_TILE)


def _figures_kept(one: View, other: View) -> list[bool]:
    """For each plain figure of `one` whose spot `other` shows: whether that has it too."""
    feet = np.reshape([figure.foot_xy for figure in other.figures], (-1, 2))
    return [
        bool((np.linalg.norm(feet - figure.foot_xy, axis=1) < _SAME_PLACE).any())
        for figure in one.figures
        if figure.heat > _PLAIN_FIGURE and figure.spots @ other.spot_sights > _IN_SIGHT
    ]


def _moved(view: View, move: Homography) -> View:
    """With its plan turned or mirrored by `move`."""
    back = inverse(move)
    places = _order(project(back, _PLACES_XY), _PLACES_XY)
    cells, spots = places[: len(CELLS)], places[len(CELLS) :] - len(CELLS)

    def tile(own: TileView) -> TileView:
        return replace(own, face=replace(own.face, outline_xy=project(move, own.face.outline_xy)))

    return replace(
        view,
        plan_to_photo=view.plan_to_photo @ back,
        corners_xy=view.corners_xy[_order(project(back, square_xy()), square_xy())],
        tiles=[tile(view.tiles[k]) for k in cells],
        hands=[[*map(tile, hand)] for hand in view.hands],
        figures=[
            replace(f, foot_xy=project(move, f.foot_xy), spots=f.spots[spots]) for f in view.figures
        ],
        spot_sights=view.spot_sights[spots],
        hidden=view.hidden[places],
        covers=[],
    )


def _order(these_xy: Points, among_xy: Points) -> np.ndarray:
    return np.asarray(np.linalg.norm(these_xy[:, None] - among_xy, axis=2).argmin(1))


def _own_point(place: Cell | Spot) -> tuple[float, float]:
    """A spot's is a little way along its sight line, which parts the two at a gap."""
    if isinstance(place, Cell):
        return place.column, place.row
    x, y = place.threshold_xy
    return (x + place.at.column) / 2, (y + place.at.row) / 2


_PLACES_XY = np.array([_own_point(place) for place in PLACES], np.float32)
