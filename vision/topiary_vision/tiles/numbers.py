"""Each tile's number, decided from all the tiles of a photo together."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from topiary_scorer.garden import NUMBERS
from topiary_vision.arrays import Floats, Pixels
from topiary_vision.maths.odds import log_of, normalised
from topiary_vision.maths.patches import patch_matches
from topiary_vision.tiles.backs import face_down
from topiary_vision.tiles.faces import Face
from topiary_vision.tiles.inputs import BACK, NUMBERED, STRANGER
from topiary_vision.tiles.numerals import GLYPH_PX
from topiary_vision.weights import WEIGHTS

_GLYPH_SLACK_PX = 2
_FEWEST_TO_COMPARE = 8
_WITNESS = 0.7
"""How surely a tile must be read to show what its number looks like."""
_SIZE_SPREAD = 0.014
"""In tiles: the least by which hedges of one number differ in radius, between species."""
_LEAST = 1e-6


def number_odds(faces: Sequence[Face]) -> Floats:
    """(N, 6) probabilities: face down, then 1 to 5."""
    down, odds = face_down(faces), _own_odds(faces)
    up = np.flatnonzero(down < 0.5).tolist()
    shown = [faces[k] for k in up]
    odds[up] += _by_company(shown, shown, normalised(odds[up]))
    return np.asarray(np.c_[down, normalised(odds) * (1 - down)[:, None]], np.float32)


def numbers_beside(held: Sequence[Face], garden: Sequence[Face], numbers: Floats) -> Floats:
    """The same for tiles that are known to be face up, beside a garden that has these `numbers`."""
    up = np.flatnonzero(numbers[:, BACK] < 0.5).tolist()
    odds = _own_odds(held) + _by_company(held, [garden[k] for k in up], numbers[up, 1:])
    return np.asarray(np.c_[np.zeros(len(held)), normalised(odds)], np.float32)


def glyph_matches(these: Sequence[Pixels], those: Sequence[Pixels]) -> Floats:
    """(N, M), from -1 to 1."""
    patch = GLYPH_PX - 2 * _GLYPH_SLACK_PX
    arrays = np.array(these)[..., None], np.array(those)[..., None]
    return patch_matches(*arrays, patch, _GLYPH_SLACK_PX)[..., 0]


def _own_odds(faces: Sequence[Face]) -> Floats:
    classes = np.reshape([face.classes for face in faces], (-1, STRANGER + 1))
    own = classes[:, NUMBERED] + 1e-30
    return log_of(own / own.sum(1, keepdims=True), _LEAST)


def _by_company(faces: Sequence[Face], company: Sequence[Face], beliefs: Floats) -> Floats:
    """(N, 5) log odds, from other tiles of the box and what their numbers are believed to be."""
    if not faces or len(company) < _FEWEST_TO_COMPARE:
        return np.zeros((len(faces), len(NUMBERS)), np.float32)
    return _by_size(faces, company, beliefs) + _by_glyph(faces, company, beliefs)


def _by_glyph(faces: Sequence[Face], company: Sequence[Face], beliefs: Floats) -> Floats:
    """A numeral looks like the others of its number: this box's own 2 and its own 5."""
    matches = glyph_matches(*([face.numeral.glyph for face in each] for each in (faces, company)))
    others = np.array([[face is not other for other in company] for face in faces])
    witnesses = (beliefs > _WITNESS) & others[..., None]
    best = np.where(witnesses, matches[..., None], -1).max(1)
    odds = np.maximum(
        (best - best.max(1, keepdims=True)) * WEIGHTS.numbers.glyph_slope,
        -WEIGHTS.numbers.glyph_most,
    )
    return np.asarray(np.where(witnesses.any(1), odds, -WEIGHTS.numbers.glyph_most / 4), np.float32)


def _by_size(faces: Sequence[Face], company: Sequence[Face], beliefs: Floats) -> Floats:
    """Hedges grow with their number, in most boxes. Where they don't, this says nothing."""
    radii, numbers = np.array([face.disc[2] for face in company]), beliefs @ np.array(NUMBERS)
    slope = np.cov(numbers, radii)[0, 1] / (numbers.var() + 0.2)
    base = np.median(radii - slope * numbers)
    spread = max(float(np.abs(radii - base - slope * numbers).mean()) * 1.4, _SIZE_SPREAD)
    misses = np.array([face.disc[2] for face in faces])[:, None] - base - slope * np.array(NUMBERS)
    return np.asarray(
        -np.log1p((misses / spread) ** 2 / 4) * WEIGHTS.numbers.size_trust, np.float32
    )
