"""What each tower may be, from its rims and the known sizes of the pieces."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from topiary_scorer.pyramids.icetowers import Tower
from topiary_scorer.pyramids.pieces import COLOURS, Piece, Size, Stack
from topiary_scorer.pyramids.stacking import base_heights_mm
from topiary_vision.pyramids import channels as ch
from topiary_vision.pyramids.groups import SeenGroup, elevation
from topiary_vision.pyramids.palette import colour_weights
from topiary_vision.pyramids.perspective import likely_slopes
from topiary_vision.pyramids.rims import Count, Rim
from topiary_vision.pyramids.weighing import misfit

LOG_BASES_MM = np.log([size.base_mm for size in Size])
SCALE_SPREAD = 0.045
"""Of the logarithm of a tower's pixels to the millimetre, round what its place gives."""
BASE_SPREAD = 0.07
STEP_SPREAD = 0.22
"""Of the logarithm of the height from one rim to the next."""
STEEPNESS_SPREAD = 0.1
"""In radians."""
MOST_STEEPNESS = math.radians(75)
LOOK_WEIGHT = 0.8
"""How far a piece's look is trusted to tell its size."""
LONE_WEIGHT = 1.0
"""How far a tower's look as a whole is trusted to tell whether it is one piece."""
PIECE_NATS = 0.75
"""The usual misfit of one more piece, given back so that fewer pieces have no advantage."""
FURTHEST_OPTION = 6.0
"""In nats below a tower's best reading."""

Options = dict[Tower, float]
"""Readings of one tower, with their log likelihoods."""


def tower_options(groups: Sequence[SeenGroup], towers: Sequence[list[Count]]) -> list[Options]:
    shapes = [list(_shapes(g, c)) for g, c in zip(groups, towers, strict=True)]
    by_foot = np.array(
        [[max(s for _, stack, s in each if stack[0] is size) for size in Size] for each in shapes]
    )
    foot_costs = _foot_costs(groups, by_foot)
    palette = colour_weights(np.array([rim.colours for counts in towers for rim in counts[0].rims]))
    found = []
    for each, costs in zip(shapes, foot_costs, strict=True):
        scored = [(rims, stack, score - costs[stack[0] - 1]) for rims, stack, score in each]
        floor = max(score for _, _, score in scored) - FURTHEST_OPTION
        options: Options = {}
        for rims, stack, score in scored:
            for tower, cost in _coloured(rims, stack, palette) if score > floor else ():
                options[tower] = max(options.get(tower, -math.inf), score - cost)
        floor = max(options.values()) - FURTHEST_OPTION
        found.append({tower: score for tower, score in options.items() if score > floor})
    return found


def _shapes(group: SeenGroup, counts: list[Count]) -> Iterator[tuple[list[Rim], Stack, float]]:
    """Each count of the rims, with each run of sizes that capping allows, and its score."""
    lone = float(group.kinds[[ch.LONE, ch.LYING]].sum())
    for count in counts:
        stacks = list(combinations_with_replacement(reversed(Size), len(count.rims)))
        scores = _size_scores(count.rims, stacks, min(group.steepness, MOST_STEEPNESS))
        as_a_whole = lone if len(count.rims) == 1 else 1 - lone
        scores += LONE_WEIGHT * math.log(as_a_whole + 0.01)
        for stack, score in zip(stacks, scores.tolist(), strict=True):
            yield count.rims, stack, count.log_likelihood + PIECE_NATS * len(stack) + score


def _size_scores(rims: list[Rim], stacks: list[Stack], steepness: float) -> NDArray[np.float64]:
    sizes = np.array(stacks) - 1
    looks = np.log([rim.sizes + 0.01 for rim in rims])[np.arange(len(rims)), sizes]
    scores = np.asarray(looks.mean(axis=1) * LOOK_WEIGHT * math.sqrt(len(rims)), np.float64)
    widths = LOG_BASES_MM[sizes] - LOG_BASES_MM[sizes[:, :1]]
    seen_widths = np.array([rim.log_base - rims[0].log_base for rim in rims])
    scores -= misfit(widths - seen_widths, BASE_SPREAD).sum(axis=1)
    if len(rims) > 1:
        steps = np.diff([base_heights_mm(stack) for stack in stacks]) / np.exp(
            LOG_BASES_MM[sizes[:, :1]]
        )
        seen_steps = np.maximum(np.diff([rim.height for rim in rims]), 0.05)
        spread = math.hypot(STEP_SPREAD, STEEPNESS_SPREAD * math.tan(steepness))
        scores -= misfit(np.log(seen_steps / steps / math.cos(steepness)), spread).sum(axis=1)
    return scores


def _foot_costs(groups: Sequence[SeenGroup], by_foot: NDArray[np.float64]) -> NDArray[np.float64]:
    """(towers, sizes): the cost of each size at each foot, given the table's scale.

    The scale is not known, so each tower is judged by the scales that suit the others.
    """
    frames = [group.frame for group in groups]
    scales = np.log([frame.base_px for frame in frames])[:, None] - LOG_BASES_MM
    slopes, slope_costs = likely_slopes(frames, elevation(groups))
    middles = np.arange(scales.min(), scales.max() + 0.01, 0.02)
    rows = (middles[:, None, None] + slopes).reshape(-1, len(frames), 1)
    costs = misfit(scales - rows, SCALE_SPREAD)
    each = (by_foot - costs).max(axis=2)
    totals = each.sum(axis=1) - np.tile(slope_costs, len(middles))
    others = totals[:, None] - each
    return np.asarray(-((others - others.max(axis=0))[..., None] - costs).max(axis=0))


def _coloured(
    rims: list[Rim], stack: Stack, palette: NDArray[np.float64]
) -> Iterator[tuple[Tower, float]]:
    """The likeliest colouring, and those that differ from it in one piece, with their costs."""
    costs = -np.log([rim.colours * palette + 1e-6 for rim in rims])
    costs -= costs.min(axis=1, keepdims=True)
    best = tuple(Piece(COLOURS[c], size) for c, size in zip(costs.argmin(1), stack, strict=True))
    for level, colour in np.argwhere(costs < FURTHEST_OPTION).tolist():
        piece = Piece(COLOURS[colour], stack[level])
        yield (*best[:level], piece, *best[level + 1 :]), float(costs[level, colour])
