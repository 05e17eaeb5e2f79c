"""Where two photos of one long row of towers show the same towers."""

from __future__ import annotations

from collections.abc import Sequence

from topiary_scorer.pyramids.icetowers import Tower

MISREAD_WORTH = -1
"""Of a pair of towers that differ in one piece; a like pair is worth its pieces, and one more."""
UNLIKE_WORTH = -5


def overlap(row: Sequence[Tower], more: Sequence[Tower]) -> range:
    """The places in `more` that seem to be in `row` already; empty if none does.

    `more` is slid along `row`, so it may go on from either end, lie within it or hold it all.
    It may also have been taken from the other side.
    """
    best, most = range(0), 0
    for line, least_shared in ((row, 1), (row[::-1], 2)):
        for start in range(len(line) - 1, -len(more), -1):
            shared = range(max(-start, 0), min(len(line) - start, len(more)))
            worth = sum(_likeness(line[start + place], more[place]) for place in shared)
            if worth > most and len(shared) >= least_shared:
                best, most = shared, worth
    return best


def _likeness(one: Tower, other: Tower) -> int:
    if one == other:
        return len(one) + 1
    nearly = _less_one(one) & (_less_one(other) | {other}) or one in _less_one(other)
    return MISREAD_WORTH if nearly else UNLIKE_WORTH


def _less_one(tower: Tower) -> set[Tower]:
    return {tower[:level] + tower[level + 1 :] for level in range(len(tower))}
