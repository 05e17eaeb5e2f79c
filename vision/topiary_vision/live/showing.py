"""The game that many frames have voted for, laid over the reading of one of them."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from topiary_scorer.doubts import Doubt
from topiary_scorer.garden import CELLS, Cell, Game, Spot, Visitor
from topiary_scorer.places import PHOTO
from topiary_scorer.words import say
from topiary_vision.deciding.clues import Settled
from topiary_vision.deciding.decision import reconsider
from topiary_vision.maths.plan import to_photo, to_plan
from topiary_vision.reading import FigureReading, Reading


def showing(game: Game, reading: Reading, before: Reading | None = None) -> Reading:
    """`reading` must use the game's names. `before` knows where a visitor that it missed stands."""
    found = {figure.visitor: figure for figure in reading.figures}
    figures = tuple(found.get(v) or _missed(v, reading, before) for v in game.visitors)
    overruled: set[Cell | Spot] = {
        *(cell for cell in CELLS if game.garden.get(cell) != reading.game.garden.get(cell)),
        *(visitor.spot for visitor in set(game.visitors) ^ set(reading.game.visitors)),
    }
    doubts, hands = [d for d in reading.doubts if d.place == PHOTO], reading.table_hands
    if reading.clues:
        decision = reconsider(reading.clues, game, Settled())
        doubts += decision.doubts
        dealt = zip(hands, decision.table_hands, strict=True)
        hands = tuple(replace(hand, tiles=tiles) for hand, tiles in dealt)
    doubts += [
        Doubt(place, say("{place} reads differently from frame to frame.", place=place))
        for place in sorted(overruled - {doubt.place for doubt in doubts}, key=str)
    ]
    return replace(reading, game=game, figures=figures, doubts=tuple(doubts), table_hands=hands)


def _missed(visitor: Visitor, reading: Reading, before: Reading | None) -> FigureReading:
    plan_xy = np.array(visitor.spot.threshold_xy, np.float32)
    if before and (last := [figure for figure in before.figures if figure.visitor == visitor]):
        plan_xy = to_plan(last[0].foot_xy, before.corners_xy)[0]
    return FigureReading(visitor, to_photo(plan_xy, reading.corners_xy)[0], {visitor.spot: 1.0})
