"""Find a tile among the known pictures of its box: the same print, in other light."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from topiary_vision.arrays import Floats
from topiary_vision.maths.patches import patch_matches
from topiary_vision.tiles.inputs import TURNS
from topiary_vision.tiles.looks import Look
from topiary_vision.tiles.numbers import glyph_matches

_PATCH_PX, _SLACK_PX = 8, 1
_GLYPH_SHARE = 0.2
"""What the numeral counts for, beside the whole picture."""


def picture_matches(looks: Sequence[Look], known: Sequence[Look]) -> tuple[Floats, list[int]]:
    """(N, M) matches from -1 to 1, and the quarter turns that each of `looks` took for its best."""
    theirs = np.array([look.thumbnail for look in known])
    turned = np.array([[np.rot90(look.thumbnail, k) for k in range(TURNS)] for look in looks])
    roughly = patch_matches(
        turned.reshape(-1, *theirs.shape[1:])[:, 1:-1:2, 1:-1:2],
        theirs[:, 1:-1:2, 1:-1:2],
        _PATCH_PX // 2,
        0,
    )
    turns = roughly.mean(2).max(1).reshape(-1, TURNS).argmax(1)
    matches = patch_matches(turned[range(len(looks)), turns], theirs, _PATCH_PX, _SLACK_PX).mean(2)
    glyphs = glyph_matches([look.glyph for look in looks], [look.glyph for look in known])
    # A tile that was the wrong way up was not cut at its numeral.
    glyphs = np.where(turns[:, None] == 0, glyphs, matches)
    return np.asarray(matches + (glyphs - matches) * _GLYPH_SHARE, np.float32), turns.tolist()
