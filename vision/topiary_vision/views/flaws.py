"""What another photo would mend. A flaw that leaves nothing in doubt is not mentioned."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from topiary_scorer.doubts import Doubt, Flaw
from topiary_scorer.garden import CELLS, SIZE, VISITORS_EACH, Cell, Game, Spot
from topiary_scorer.places import PHOTO
from topiary_scorer.words import Message, all_of, say, say_in
from topiary_vision.maths.geometry import project
from topiary_vision.maths.plan import PLACES
from topiary_vision.tiles.inputs import BACK
from topiary_vision.views.cover import Cover
from topiary_vision.views.view import View

_TOUCHED = 0.15
"""The share of a place from which a cover may be why it is in doubt."""
_WELL_SHOWN = 0.4
"""The sight of a place from which no cover is to blame for a doubt about it."""
_FEW_TILES = 3
_LOW_DEGREES, _MANY_DOUBTS = 44, 2
_VEIL = 55
"""By so much, of 255, the darks of a tile in glare are lighter than those of most tiles."""
_SIDES = (
    say_in("side of a photo", "top"),
    say_in("side of a photo", "right"),
    say_in("side of a photo", "bottom"),
    say_in("side of a photo", "left"),
)


def flaws(view: View, game: Game, doubts: Sequence[Doubt]) -> list[Doubt]:
    """The most pressing first. `doubts` are the others that the table has raised."""
    asked = {doubt.place for doubt in doubts}
    unsure = np.array([place in asked for place in PLACES])
    # Once every visitor is found, a hidden spot can only be an empty one.
    matter = np.array([isinstance(place, Cell) for place in PLACES]) | _lacks_visitors(game)
    covers = [*view.covers, *_glares(view, unsure)]
    found, left = [], (view.hidden & matter) | (unsure & (view.sights < _WELL_SHOWN))
    for kind in "cut_off", "covered", "glare":
        blamed = unsure | left if kind == "glare" else left
        own = [c for c in covers if c.kind == kind and (c.shares[blamed] > _TOUCHED).any()]
        if own:
            under = (sum(cover.shares for cover in own) > _TOUCHED) & blamed
            found.append(_doubt(view, own, tuple(compress(PLACES, under))))
            left, unsure = left & ~under, unsure & ~under
    found += [view.complaint] if view.complaint else []
    if not found and view.tilt > _LOW_DEGREES and len(doubts) >= _MANY_DOUBTS:
        said = say("The photo was taken from low down. Stand up, and take another from above.")
        flaw = Flaw("low_angle", places=tuple(compress(PLACES, unsure)))
        found.append(Doubt(PHOTO, said, flaw=flaw))
    return found


def _lacks_visitors(game: Game) -> bool:
    counts = Counter(visitor.colour for visitor in game.visitors)
    return {*counts.values()} != {VISITORS_EACH.get(len(counts))}


def _glares(view: View, unsure: NDArray[np.bool_]) -> Iterator[Cover]:
    """Sheen over a tile that is in doubt. It hides nothing outright, but lifts the darks."""
    if not unsure[: len(CELLS)].any():
        return
    darks = np.array([np.percentile(t.face.picture[::4, ::4].min(2), 10) for t in view.tiles])
    up = np.array([tile.numbers[BACK] < 0.5 for tile in view.tiles])
    usual = max(np.median(darks[side]) for side in (up, ~up) if side.sum() > _FEW_TILES)
    for k in np.flatnonzero((darks > usual + _VEIL) & unsure[: len(CELLS)]).tolist():
        yield Cover("glare", [view.tiles[k].face.outline_xy], np.eye(len(PLACES), dtype="f4")[k])


def _doubt(view: View, covers: Sequence[Cover], places: tuple[Cell | Spot, ...]) -> Doubt:
    outlines = (project(view.plan_to_photo, each) for c in covers for each in c.outlines_xy)
    rounded = tuple(tuple((round(x), round(y)) for x, y in each.tolist()) for each in outlines)
    return Doubt(PHOTO, _said(covers[0].kind, places), flaw=Flaw(covers[0].kind, rounded, places))


def _said(kind: str, places: Sequence[Cell | Spot]) -> Message:
    if kind == "glare":
        return say("Glare hides part of the garden. Take another photo from another side.")
    if kind == "covered":
        return say("Something covers part of the table. Move it away, and take another photo.")
    inside = [p for p in places if isinstance(p, Spot) and p.twin] or places
    sides = sorted({_side(place) for place in inside})
    return say(
        "The picture cuts off the {sides} of the table, where visitors may stand. "
        "Move back until a tile's width of table shows all round the garden.",
        sides=all_of(_SIDES[side] for side in sides),
    )


def _side(place: Cell | Spot) -> int:
    x, y = place.threshold_xy if isinstance(place, Spot) else (place.column, place.row)
    return int(np.argmin([y, SIZE - 1 - x, SIZE - 1 - y, x]))
