"""How well each of the 204 arrangements explains a line of groups."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import combinations_with_replacement

import numpy as np

from topiary_scorer.pyramids.pieces import OPAQUE
from topiary_scorer.pyramids.stacking import outward_look
from topiary_scorer.pyramids.trio import ARRANGEMENTS, Group, Pose, Trio
from topiary_vision.pyramids import channels as ch
from topiary_vision.pyramids.groups import SeenGroup, elevation
from topiary_vision.pyramids.perspective import growth_per_px
from topiary_vision.pyramids.weighing import misfit

SCALE_SPREAD = 0.05
"""Of the logarithm of a group's pixels to the millimetre, round that of its trio."""
LEAST_KIND = 1e-4
"""No reading of the network's is trusted further than this."""
STEEPEST_LINE = math.radians(40)
"""A line that is steeper than this in the picture runs away from the camera."""


def heading(groups: Sequence[SeenGroup]) -> float:
    """Radians clockwise from the right, of a line that runs away from the camera; else 0."""
    places = sorted(group.frame.anchor_xy for group in groups)
    ends = max(combinations_with_replacement(places, 2), key=lambda pair: math.dist(*pair))
    (left, top), (right, bottom) = ends
    angle = math.atan2(bottom - top, right - left)
    return angle if abs(angle) > STEEPEST_LINE else 0


def in_line(groups: Sequence[SeenGroup]) -> tuple[SeenGroup, ...]:
    """From the end that is further left."""
    angle = heading(groups)
    way = math.cos(angle), math.sin(angle)
    return tuple(sorted(groups, key=lambda group: float(np.dot(group.frame.anchor_xy, way))))


def fit_arrangements(line: Sequence[SeenGroup], colour: str) -> dict[Trio, float]:
    """The log likelihood of each arrangement that has as many groups; 0 is a perfect fit."""
    trios = [trio for trio in ARRANGEMENTS if len(trio.groups) == len(line)]
    bases_mm = np.array([[max(group.sizes).base_mm for group in trio.groups] for trio in trios])
    frames, angle = [seen.frame for seen in line], heading(line)
    scales = np.log([frame.base_px for frame in frames] / bases_mm)
    if angle:
        scales -= np.array([frame.y for frame in frames]) * growth_per_px(frames, elevation(line))
    costs = misfit(scales - scales.mean(axis=1, keepdims=True), SCALE_SPREAD).sum(axis=1)
    return {
        trio: sum(_look(*pair, colour, angle) for pair in zip(line, trio.groups, strict=True))
        - cost
        for trio, cost in zip(trios, costs.tolist(), strict=True)
    }


def _look(seen: SeenGroup, group: Group, colour: str, angle: float) -> float:
    if group.pose is Pose.UPRIGHT:
        stack = outward_look(group.sizes) if colour in OPAQUE else group.sizes
        kinds = [ch.STACKS.index(stack)] if len(stack) > 1 else [ch.LONE, ch.LYING]
        likelihood = (1 - seen.lying) * seen.kinds[kinds].sum()
    else:
        points_right = math.sin(seen.frame.lean - angle) > 0
        likelihood = seen.lying * (points_right == (group.pose is Pose.RIGHT))
    return math.log(likelihood + LEAST_KIND)
