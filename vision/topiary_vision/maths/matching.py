"""Greedy matching."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeVar

A = TypeVar("A")
B = TypeVar("B")


def pair_off(best_first: Iterable[tuple[A, B]]) -> dict[A, B]:
    """One to one: each pair is taken unless an earlier one took either of its sides."""
    pairs: dict[A, B] = {}
    for one, other in best_first:
        if one not in pairs and other not in pairs.values():
            pairs[one] = other
    return pairs
