"""How well each of the 204 arrangements explains a line of groups."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from topiary_scorer.pyramids.pieces import OPAQUE
from topiary_scorer.pyramids.stacking import outward_look
from topiary_scorer.pyramids.trio import ARRANGEMENTS, Group, Pose, Trio
from topiary_vision.pyramids import channels as ch
from topiary_vision.pyramids.groups import SeenGroup
from topiary_vision.pyramids.weighing import misfit

SCALE_SPREAD = 0.05
"""Of the logarithm of a group's pixels to the millimetre, round that of its trio."""
LEAST_KIND = 1e-4
"""No reading of the network's is trusted further than this."""


def fit_arrangements(line: Sequence[SeenGroup], colour: str) -> dict[Trio, float]:
    """The log likelihood of each arrangement that has as many groups; 0 is a perfect fit."""
    trios = [trio for trio in ARRANGEMENTS if len(trio.groups) == len(line)]
    bases_mm = np.array([[max(group.sizes).base_mm for group in trio.groups] for trio in trios])
    scales = np.log([seen.frame.base_px for seen in line] / bases_mm)
    costs = misfit(scales - scales.mean(axis=1, keepdims=True), SCALE_SPREAD).sum(axis=1)
    return {
        trio: sum(_look(*pair, colour) for pair in zip(line, trio.groups, strict=True)) - cost
        for trio, cost in zip(trios, costs.tolist(), strict=True)
    }


def _look(seen: SeenGroup, group: Group, colour: str) -> float:
    if group.pose is Pose.UPRIGHT:
        stack = outward_look(group.sizes) if colour in OPAQUE else group.sizes
        kinds = [ch.STACKS.index(stack)] if len(stack) > 1 else [ch.LONE, ch.LYING]
        likelihood = (1 - seen.lying) * seen.kinds[kinds].sum()
    else:
        points_right = math.sin(seen.frame.lean) > 0
        likelihood = seen.lying * (points_right == (group.pose is Pose.RIGHT))
    return math.log(likelihood + LEAST_KIND)
