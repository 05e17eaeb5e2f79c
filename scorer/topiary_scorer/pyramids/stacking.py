"""How high each piece of a stack sits, and which pieces can be seen from outside."""

from __future__ import annotations

from itertools import pairwise

from topiary_scorer.pyramids.pieces import Size, Stack

TIP_GAP_MM = 9.5
"""From the tip of a piece to the tip of the one that rests on it."""


def base_heights_mm(stack: Stack, tip_gap_mm: float = TIP_GAP_MM) -> tuple[float, ...]:
    """The height of each piece's base above the table."""
    heights = []
    tip = 0.0
    for size in stack:
        tip = max(tip + tip_gap_mm, size.height_mm)
        heights.append(tip - size.height_mm)
    return tuple(heights)


def hidden_pieces(stack: Stack) -> list[tuple[Size, Size]]:
    """Each piece that a larger one rests on and so covers, with that larger one."""
    return [(below, above) for below, above in pairwise(stack) if below < above]


def outward_look(stack: Stack) -> Stack:
    """The stack without those pieces that leave no trace when the plastic is opaque.

    They are the ones at the bottom that are each nested in the next. A piece hidden higher up
    still shows, by lifting those above it.
    """
    while len(stack) > 1 and stack[0] < stack[1]:
        stack = stack[1:]
    return stack
