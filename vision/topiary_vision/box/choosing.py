"""Which taught box a photo shows, and what that box says of each tile."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from topiary_vision.arrays import Floats
from topiary_vision.box.known import Box, Comparison, Known
from topiary_vision.box.pictures import picture_matches
from topiary_vision.tiles.inputs import BACK
from topiary_vision.tiles.looks import Look
from topiary_vision.weights import WEIGHTS

_SURELY = 1.8
"""The familiarity from which no further box is tried."""
_PLAIN_MATCH = 0.45
_SIDE_MOST = 8.0
"""In log odds."""
_FEWEST_TO_JUDGE = 4
"""One odd tile does not make a box strange."""


def box_shown(
    boxes: Sequence[Box], looks: Sequence[Look], face_up: Sequence[bool]
) -> tuple[Box | None, Comparison]:
    """The first box that the looks are surely of, or else the likeliest, if any is likely."""
    best: tuple[Box | None, Comparison] = None, Known().compare(looks)
    for box in boxes:
        comparison = box.compare(looks)
        familiarity = comparison.familiarity * len(looks) / max(sum(face_up), 1)
        if (
            box is boxes[0]
            and sum(face_up) < _FEWEST_TO_JUDGE
            and comparison.odds.max(initial=0) > 0
        ):
            familiarity = max(familiarity, 1)
        if familiarity >= 1 and familiarity > best[1].familiarity:
            best = box, replace(comparison, familiarity=familiarity)
        if familiarity >= _SURELY:
            break
    return best


def taught_numbers(box: Box, looks: Sequence[Look], matches: Floats, numbers: Floats) -> Floats:
    """`numbers`, allowing for how this box's numerals are misread, and for its known pictures."""
    up = numbers[:, 1:] @ box.misreadings.T + 1e-12
    up *= (numbers[:, 1:].sum(1) / up.sum(1))[:, None]
    rivals = np.full(len(looks), _PLAIN_MATCH)
    if box.backs and looks:
        rivals = np.maximum(picture_matches(looks, box.backs)[0].max(1), _PLAIN_MATCH * 0.6)
    lead = np.clip(
        (matches - rivals) * WEIGHTS.box.side_slope, -_SIDE_MOST if box.backs else 0, _SIDE_MOST
    )
    # A tile that matches nothing is in glare, or is not known yet: that makes it no back.
    lead[(lead < 0) & (rivals < _PLAIN_MATCH)] = 0
    odds = np.c_[numbers[:, BACK] * np.exp(-lead), up]
    return np.asarray(odds / odds.sum(1, keepdims=True), np.float32)
