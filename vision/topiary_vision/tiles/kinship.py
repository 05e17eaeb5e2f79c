"""The odds that two tiles are of one species."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from topiary_scorer.garden import Tile
from topiary_vision.arrays import Floats
from topiary_vision.tiles.cues import Cue, Pairs, colour_cue, judged, print_cue
from topiary_vision.tiles.inputs import BACK
from topiary_vision.tiles.looks import Look, likeness
from topiary_vision.weights import WEIGHTS

_USUAL_STRANGERS, _USUAL_KIN = np.full(40, 0.25), np.full(5, 0.8)
"""Likenesses to go by until a box has shown enough of its own."""
_LEAST_KIN = 0.72
"""Among a game's first few tiles, the likest may be no kin at all."""
_SURE_NUMBER = 0.9
_ENOUGH_STRANGERS = 3, 14
"""Pairs of one number: too few to judge a cue by, and enough."""


def pair_odds(looks: Sequence[Look], numbers: Floats) -> Floats:
    """(N, N) log odds among the tiles of one photo, whose `number_odds` are `numbers`."""
    face_up, cosines = numbers[:, BACK] < 0.5, likeness(looks, looks)
    even = even_likeness(cosines[np.ix_(face_up, face_up)])
    drawn = cosines.copy()
    if face_up.sum() > len(_USUAL_KIN):
        # A plain round hedge is a little like everything.
        usual = np.median(cosines[:, face_up], 1)
        drawn -= (usual[:, None] + usual - 2 * usual[face_up].mean()) * WEIGHTS.kin.commonplace
    odds = kin_odds(drawn, even)
    strangers, others = _by_number(numbers)
    enough = np.interp(strangers.sum() / 2, _ENOUGH_STRANGERS, (0, 1))
    if enough and others.any():
        drawing = judged(np.sqrt(1.001 - cosines.clip(max=1))[None], strangers, others)
        cues = colour_cue(looks, strangers, others), print_cue(looks, strangers, others)
        odds += (_with_cues(odds, drawing, cues) - odds) * enough
    # Two backs are alike, which does not make them a species.
    odds *= ~np.outer(~face_up, ~face_up)
    np.fill_diagonal(odds, 0)
    return odds


def even_likeness(cosines: Floats, tiles: Sequence[Tile] | None = None) -> float:
    """From a box's (N, N) likenesses, that at which two tiles are as likely kin as not."""
    others = strangers = ~np.eye(len(cosines), dtype=bool)
    if tiles is not None:
        species, numbers = np.array([t.species for t in tiles]), np.array([t.number for t in tiles])
        strangers = species[:, None] != species
        others = strangers | (numbers[:, None] != numbers)
    # One pair in ten is of one species, so both ranks mean the same among strangers.
    nearer = np.percentile(np.r_[cosines[strangers], _USUAL_STRANGERS], 89 if tiles else 80)
    kin = max(np.median(np.r_[cosines.max(1, initial=0, where=others), _USUAL_KIN]), _LEAST_KIN)
    weights = WEIGHTS.kin
    return float(weights.even + weights.by_strangers * nearer + weights.by_kin * kin)


def kin_odds(cosines: Floats, even: float) -> Floats:
    """The log odds of one species against two, for each of many likenesses in one box."""
    return _capped((cosines - even) * WEIGHTS.kin.slope)


def _by_number(numbers: Floats) -> tuple[Pairs, Pairs]:
    """The pairs that surely have one number, and those that surely have two."""
    read, sure = numbers[:, 1:].argmax(1), numbers[:, 1:].max(1) > _SURE_NUMBER
    both = np.outer(sure, sure) & ~np.eye(len(read), dtype=bool)
    return both & (read[:, None] == read), both & (read[:, None] != read)


def _with_cues(odds: Floats, drawing: Cue, cues: Sequence[Cue]) -> Floats:
    """The drawing gives way only to a cue that is clearer than it."""
    weights = WEIGHTS.cues
    least = max(weights.least, drawing.clearness)
    trusts = [np.clip(np.log(cue.clearness / least) * weights.growth, 0, 1) for cue in cues]
    unclear = np.clip(np.log(weights.clear_drawing / drawing.clearness) * weights.yielding, 0, 1)
    kept = 1 - max(trusts) * unclear
    odds = odds * kept
    for cue, trust in zip(cues, trusts, strict=True):
        even = cue.kin * min(cue.clearness**weights.between, weights.furthest_kin)
        said = _capped(np.log(even / cue.apart) * weights.slope) * trust
        # Two species may share a colour. Unlike colours say more than like ones.
        odds = odds + np.where(said > 0, said * (1 - kept * weights.shared), said)
    return np.asarray(odds, np.float32)


def _capped(odds: Floats) -> Floats:
    return np.asarray(WEIGHTS.kin.surest * np.tanh(odds / WEIGHTS.kin.surest), np.float32)
