"""A game that many frames have decided, laid over the reading of one of them."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from topiary_scorer.garden import SPOTS, Game
from topiary_scorer.places import PHOTO
from topiary_vision.deciding.clues import Clues, Settled
from topiary_vision.deciding.decision import Decision, reconsider
from topiary_vision.deciding.visitors import figures_of
from topiary_vision.live.hints import heeding
from topiary_vision.live.views import steady_corners
from topiary_vision.maths.plan import to_photo
from topiary_vision.reading import FigureReading, Reading


def clues_of(reading: Reading) -> Clues:
    if reading.clues is None:
        raise ValueError("only a reading of a picture can be followed")
    return reading.clues


def showing(decision: Decision, clues: Clues, reading: Reading) -> Reading:
    """`decision` was made from `clues`, whose hands are those of `reading`."""
    corners_xy, seen = steady_corners(reading), {v: k for k, v in decision.visitors.items()}
    figures = []
    for visitor in decision.game.visitors:
        foot_xy, spots = np.array(visitor.spot.threshold_xy, np.float32), {visitor.spot: 1.0}
        if visitor in seen:
            figure = clues.figures[seen[visitor]]
            foot_xy, spots = figure.foot_xy, dict(zip(SPOTS, figure.spots.tolist(), strict=True))
        figures.append(FigureReading(visitor, to_photo(foot_xy, corners_xy)[0], spots))
    hands = zip(reading.table_hands, decision.table_hands, strict=True)
    return replace(
        reading,
        game=decision.game,
        figures=tuple(figures),
        doubts=(*(doubt for doubt in reading.doubts if doubt.place == PHOTO), *decision.doubts),
        covered=clues.covered,
        table_hands=tuple(replace(hand, tiles=tiles) for hand, tiles in hands),
        clues=clues,
    )


def as_it_was(game: Game, reading: Reading) -> Reading:
    """A frame that was kept, read as the game that was shown with it."""
    clues = clues_of(reading)
    seen = figures_of(game.visitors, clues.figures)
    clues = replace(clues, figures=heeding(clues.figures, seen, game))
    return showing(reconsider(clues, replace(game, hands={}), Settled()), clues, reading)
