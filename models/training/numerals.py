"""Numerals alone, in many more hands than there are printed boxes."""

from __future__ import annotations

import cv2
import numpy as np

from models.training.prints import PrintedBox
from models.training.scenes import lettering, paint
from models.training.scenes.assets import Assets
from models.training.scenes.editions import PRINT_PX
from models.training.scenes.exposure import pack, unpack
from models.training.scenes.other_games import OTHER_MARKS
from models.training.scenes.paint import Rng, pick
from topiary_scorer.garden import NUMBERS

PATCH_PX = 72
_CLEAR_OF_OTHERS = 0.42
"""In tiles, from a numeral that the face has already."""


def print_numerals(rng: Rng, assets: Assets, boxes: list[PrintedBox]) -> list[bytes]:
    """One edition's 1 to 5 and then a mark of some other game, each in the middle of a JPEG."""
    while True:
        box, layout = pick(rng, boxes), lettering.Layout.invent(rng)
        places, theirs = lettering.PLACEMENTS[layout.placement][1], box.faces[0].numerals
        nearest = np.abs(theirs.centres_xy - 0.5 - np.array(places[0][:2]) * 0.37).max(1)
        if len(places) == 1 and nearest.min() > _CLEAR_OF_OTHERS + max(theirs.height - 0.26, 0):
            break
    seed, patches = paint.new_seed(rng), []
    for text in (*map(str, NUMBERS), pick(rng, OTHER_MARKS)):
        canvas, style = (
            paint.to_float(unpack(pick(rng, box.faces).pixels)),
            np.random.default_rng(seed),
        )
        (centre,) = lettering.paint_numerals(canvas, text, layout, assets, style, rng).centres_xy
        move = np.c_[np.eye(2), np.round(PATCH_PX / 2 - centre * PRINT_PX)]
        table = (rng.random(3) * 255).tolist()
        patch = cv2.warpAffine(
            paint.to_bytes(canvas), move, (PATCH_PX, PATCH_PX), borderValue=table
        )
        patches.append(pack(patch, 97))
    return patches
