"""Decide the figures together: a few colours, equal numbers of each, one visitor to a spot.

The rules only settle close calls. They are worth less than a clear reading.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from topiary_scorer.colours import COLOURS
from topiary_scorer.garden import SPOTS, VISITORS_EACH, Spot, Visitor
from topiary_vision.arrays import Floats
from topiary_vision.maths.odds import leaders, log_of, normalised
from topiary_vision.visitors.figures import Figure
from topiary_vision.weights import WEIGHTS

_FAINT, _FEW_MARKS = 0.4, 3
"""The heat of a mere mark, and how many of one colour begin to be a pattern."""
_EARLY_COLOUR = 1.0
_SPOTS_TRIED = 3
_BEAM = 200
_LEAST_CHANCE = 0.0005


@dataclass(frozen=True, slots=True)
class Crowd:
    chance: float
    visitors: tuple[Visitor | None, ...]
    """For each figure; None where it is no visitor."""

    @property
    def colours(self) -> set[str]:
        return {visitor.colour for visitor in self.visitors if visitor}


def likely_crowds(
    figures: Sequence[Figure], sure: Sequence[Visitor] = (), closed: Collection[Spot] = ()
) -> list[Crowd]:
    """The likeliest first. `sure` visitors are there too, and no figure is on a `closed` spot."""
    there_too = np.array([sum(v.colour == colour for v in sure) for colour in COLOURS])
    open_ = np.array([spot not in closed for spot in SPOTS])
    scores = np.zeros(1, np.float32)
    colours, spots = np.full((2, 1, len(figures)), -1)
    taken, used = np.zeros((1, len(SPOTS)), bool), there_too[None] > 0
    presences = _presences(figures)
    for index, figure in enumerate(figures):
        tried = np.argsort(-figure.spots * open_ + ~open_)[:_SPOTS_TRIED]
        placing = log_of(figure.spots[tried] * open_[tried]) * WEIGHTS.crowd.spot_trust
        placing = placing + taken[:, tried] * WEIGHTS.crowd.shared_spot
        crowded = used.sum(1, keepdims=True) >= max(VISITORS_EACH)
        colouring = _colour_odds(figure) + ~used * (
            WEIGHTS.crowd.new_colour + crowded * WEIGHTS.crowd.fifth_colour
        )
        gains = (colouring[:, :, None] + placing[:, None]).reshape(len(scores), -1)
        options = np.column_stack([gains + presences[index], np.zeros(len(scores))])
        scores, rows, choices = leaders(scores[:, None] + options, _BEAM)
        colours, spots, taken, used = colours[rows], spots[rows], taken[rows], used[rows]
        there = np.flatnonzero(choices < gains.shape[1])
        colour, spot = np.divmod(choices[there], _SPOTS_TRIED)
        colours[there, index], spots[there, index] = colour, tried[spot]
        used[there, colour] = taken[there, tried[spot]] = True
    chances = normalised(scores + _fairness(_counts(colours) + there_too))
    return [
        Crowd(float(chances[k]), tuple(map(_visitor, colours[k].tolist(), spots[k].tolist())))
        for k in np.argsort(-chances)
        if chances[k] >= min(_LEAST_CHANCE, chances.max())
    ]


def _presences(figures: Sequence[Figure]) -> Floats:
    """Log odds. Among many faint marks of its colour, a figure may be the cloth's pattern."""
    heats = np.minimum([figure.heat for figure in figures], 0.999)
    colours = np.sqrt(np.reshape([figure.colours for figure in figures], (-1, len(COLOURS))))
    faint = heats < _FAINT
    marks = (colours * colours[faint].sum(0)).sum(1) - faint
    alone = WEIGHTS.crowd.heat_slope * np.log(
        heats / (1 - heats) * (1 - WEIGHTS.crowd.even_heat) / WEIGHTS.crowd.even_heat
    )
    return np.asarray(alone - WEIGHTS.crowd.pattern * np.log1p(marks / _FEW_MARKS), np.float32)


def _colour_odds(figure: Figure) -> Floats:
    """Against the figure's likeliest colour: a figure whose colour is unclear is still there."""
    return np.asarray(
        log_of(figure.colours / figure.colours.max(), 3e-6) * WEIGHTS.crowd.colour_trust
    )


def _counts(colours: NDArray[np.int_]) -> NDArray[np.int_]:
    """(rows, colours), from rows of colours' indices in which -1 is nobody."""
    bins = len(COLOURS) + 1
    flat = (colours + 1 + np.arange(len(colours))[:, None] * bins).ravel()
    return np.bincount(flat, minlength=len(colours) * bins).reshape(-1, bins)[:, 1:]


def _fairness(counts: NDArray[np.int_]) -> NDArray[np.float64]:
    players, most = (counts > 0).sum(1), counts.max(1)
    each = np.array([VISITORS_EACH.get(int(count), 1 if count < 2 else 5) for count in players])
    finished = (players > 1) & ((counts == each[:, None]).sum(1) == players)
    behind = (np.maximum(most[:, None] - 1 - counts, 0) * (counts > 0)).sum(1)
    over = np.maximum(counts - each[:, None], 0).sum(1)
    # Early in a game every colour is new, which must count less against its only figure.
    early = (most <= 2) * np.minimum(players, max(VISITORS_EACH)) * _EARLY_COLOUR
    return np.asarray(
        finished * WEIGHTS.crowd.finished
        + (np.minimum(behind, 3) + over) * WEIGHTS.crowd.unequal
        + early
    )


@cache
def _visitor(colour: int, spot: int) -> Visitor | None:
    return Visitor(COLOURS[colour], SPOTS[spot]) if colour >= 0 else None
