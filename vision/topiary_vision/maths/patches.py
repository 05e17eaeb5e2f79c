"""How well small pictures match, whatever the light, when they may lie a little apart."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from topiary_vision.arrays import Floats

_NOISE = 4.0
"""Of 255: a patch that varies by no more than this says little."""


def patch_matches(these: NDArray[Any], those: NDArray[Any], patch: int, slack: int) -> Floats:
    """(N, M, patches) correlations of (N, side, side, channels) pictures with M others.

    Each patch may move by `slack` pixels, so a border of that width is in no patch of `those`.
    """
    moved = _patches(these, patch, slack, range(2 * slack + 1))
    still = _patches(those, patch, slack, range(slack, slack + 1))
    # Many small products, since a large one would wake BLAS's threads.
    by_shift = moved.reshape(len(still), -1, len(these), moved.shape[2])
    matches = by_shift @ still.transpose(0, 2, 1)[:, None]
    return np.asarray(matches.max(1).transpose(1, 2, 0), np.float32)


def _patches(pictures: NDArray[Any], patch: int, slack: int, shifts: range) -> Floats:
    """(patches, shifts × N, values), each without its mean colour and of about unit length."""
    windows = sliding_window_view(np.asarray(pictures, np.float32), (patch, patch), (1, 2))
    span = (pictures.shape[1] - 2 * slack) // patch * patch
    cut = np.array(
        [windows[:, y : y + span : patch, x : x + span : patch] for y in shifts for x in shifts]
    )
    cut = cut.reshape(len(cut) * len(pictures), -1, pictures.shape[3], patch**2)
    cut -= np.einsum("npcv->npc", cut)[..., None] / patch**2
    cut = cut.reshape(*cut.shape[:2], -1)
    cut /= np.sqrt(np.einsum("npv,npv->np", cut, cut) + cut.shape[2] * _NOISE**2)[..., None]
    return cut.transpose(1, 0, 2)
