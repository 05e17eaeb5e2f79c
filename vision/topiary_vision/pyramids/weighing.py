"""What an error of measurement costs a reading, and which readings are worth asking about."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")

TAIL_DEGREES = 6
MOST_CHOICES = 4


def misfit(errors: NDArray[Any], spread: float) -> NDArray[np.float64]:
    """The cost in nats of each error, by Student's t, so that one wild measure can't decide."""
    cost = (TAIL_DEGREES + 1) / 2 * np.log1p((errors / spread) ** 2 / TAIL_DEGREES)
    return np.asarray(cost, np.float64)


def rivals(scores: Mapping[T, float], least_odds: float) -> list[T]:
    """The best by log score, then the few whose odds against it are at least `least_odds`."""
    ranked = sorted(scores, key=lambda option: -scores[option])[:MOST_CHOICES]
    return [each for each in ranked if scores[each] - scores[ranked[0]] >= math.log(least_odds)]
