"""Log odds and probabilities."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from topiary_vision.arrays import Floats

_HOPELESS = 22.0
"""Log odds behind the leader from which nothing catches up."""


def normalised(log_odds: ArrayLike) -> Floats:
    """Probabilities that add up to 1 along the last axis."""
    values = np.asarray(log_odds, np.float64)
    odds = np.exp(values - values.max(-1, keepdims=True))
    return np.asarray(odds / odds.sum(-1, keepdims=True), np.float32)


def log_of(probabilities: ArrayLike, least: float = 1e-9) -> Floats:
    return np.asarray(np.log(np.maximum(probabilities, least)), np.float32)


def leaders(scores: NDArray[Any], most: int) -> tuple[Floats, NDArray[np.intp], NDArray[np.intp]]:
    """A step of a beam search: the best of (rows, choices) log scores, with their two indices."""
    flat = scores.ravel()
    near = np.flatnonzero(flat > flat.max() - _HOPELESS)
    if len(near) > most:
        near = near[flat[near] >= np.partition(flat[near], -most)[-most]]
    best = near[np.argsort(-flat[near], kind="stable")[:most]]
    rows, choices = np.divmod(best, scores.shape[1])
    return flat[best].astype(np.float32), rows, choices
