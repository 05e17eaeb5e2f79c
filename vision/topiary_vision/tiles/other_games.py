"""Whether a 5×5 grid is a garden, or some other game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

import numpy as np

from topiary_scorer.garden import CELLS, CENTRE, MOST_SPECIES
from topiary_vision.arrays import Floats
from topiary_vision.grid.fitting import Grid
from topiary_vision.maths.geometry import inverse, scaling
from topiary_vision.tiles.backs import copies_a_back, most_of_one_hue
from topiary_vision.tiles.faces import Face
from topiary_vision.tiles.inputs import BACK

_CLEAR_NUMERAL, _CLEAR_SHARE = 0.8, 0.35
_FEW_NUMERALS = 5
_TOPIARY_SHARE = 0.76
"""Of a garden's tiles, at least this share shows a numeral or the box's back."""
_FOREIGN_SHARE = 0.3
"""Of its numerals, at most this share may be taken for a mark such as an 8."""
_SPARE_COPIES = 3
"""Misreadings by which one number may seem to be there more often than the box has it."""
_OBLONG, _SQUASHED = 1.22, 1.38
"""The second is for a picture that was squashed to three quarters. Cards are just beyond."""
_PLAIN_HEAT, _PLAINLY_CLEAR = 0.4, 0.8
_FOCAL_LENGTHS = 0.55, 0.7, 0.9, 1.3, 2.0
"""In long sides of the picture, which may have been cropped."""
_SKEW = 0.1
"""A lens that leaves rows and columns so many radians further from square is not the one."""


def shows_topiary(faces: Sequence[Face], numbers: Floats) -> bool:
    """`numbers` are the 25 faces' `number_odds`."""
    numbered = [k for k, face in enumerate(faces) if face.numbered > 0.5]
    clear = [int(numbers[k].argmax()) for k in numbered if numbers[k, 1:].max() > _CLEAR_NUMERAL]
    backs = [f for k, f in enumerate(faces) if k not in numbered and numbers[k, BACK] > 0.5]
    foreign = sum(face.numeral.foreign > 0.5 for face in faces if face.face_up > 0.5)
    if len(clear) < max(1, len(numbered) * _CLEAR_SHARE):
        return False
    if foreign > max(1, len(numbered) * _FOREIGN_SHARE):
        return False
    if max(Counter(clear).values()) > MOST_SPECIES + _SPARE_COPIES:
        return False
    # Among look-alike cards, one stray mark must not pass for a game that has just begun.
    centre = faces[CELLS.index(CENTRE)]
    if len(clear) < _FEW_NUMERALS and (centre.numbered < 0.5 or copies_a_back(centre, backs)):
        return False
    return len(numbered) + most_of_one_hue(backs) >= len(faces) * _TOPIARY_SHARE


def is_oblong(grid: Grid, faces: Sequence[Face], photo_wh: tuple[int, int]) -> bool:
    """Whether no lens could make square tiles look like these. A plain garden may be squashed."""
    clear = [face.clarity > _CLEAR_NUMERAL for face in faces if face.face_up > 0.5]
    plain = grid.heats.min() > _PLAIN_HEAT and sum(clear) >= len(clear) * _PLAINLY_CLEAR
    width, height = np.median(grid.tile_sides.reshape(-1, 2), axis=0)
    lenses = [scaling(focal * max(photo_wh), *np.divide(photo_wh, 2)) for focal in _FOCAL_LENGTHS]
    axes = np.array([(inverse(lens) @ grid.plan_to_photo)[:, :2] for lens in lenses])
    across, down = np.linalg.norm(axes, axis=1).T
    skew = np.abs(axes.prod(2).sum(1)) / (across * down)
    ratios, fitting = across * width / (down * height), skew < skew.min() + _SKEW
    ordinary = fitting & (np.array(_FOCAL_LENGTHS) < max(_FOCAL_LENGTHS))
    if plain and ordinary.any() and not _all_beyond(ratios[ordinary], _SQUASHED):
        return False
    return _all_beyond(ratios[fitting], _OBLONG)


def _all_beyond(ratios: Floats, most: float) -> bool:
    return bool(ratios.min() > most or ratios.max() < 1 / most)
