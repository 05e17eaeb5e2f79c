"""Gather what a photo's tiles show, alone and beside a taught box, as clues."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from topiary_scorer.garden import NUMBERS
from topiary_vision.arrays import Floats, Pixels
from topiary_vision.box.choosing import box_shown, taught_numbers
from topiary_vision.box.known import Box
from topiary_vision.deciding.clues import TileClues
from topiary_vision.tiles.faces import Face
from topiary_vision.tiles.inputs import BACK
from topiary_vision.tiles.kinship import pair_odds
from topiary_vision.tiles.looks import Look, looks_of

_PLAINLY_DOWN = 0.995


@dataclass(frozen=True, slots=True)
class Gathered:
    clues: TileClues
    box: Box | None
    looks: Mapping[int, Look]
    """Of the tiles that may be face up, by index."""
    pictures: Sequence[Pixels]
    """Upright, as the box's own pictures are."""


def gather(
    faces: Sequence[Face], numbers: Floats, boxes: Sequence[Box], made: Mapping[int, Look]
) -> Gathered:
    """`numbers` are the faces' (N, 6) probabilities: face down, then 1 to 5.

    `made` are the looks that some of them have already, by index.
    """
    numbers, shown = numbers.copy(), np.flatnonzero(numbers[:, BACK] < _PLAINLY_DOWN)
    lacking = [k for k in shown.tolist() if k not in made]
    made = {**made, **dict(zip(lacking, looks_of([faces[k] for k in lacking]), strict=True))}
    looks = [made[k] for k in shown.tolist()]
    box, comparison = box_shown(boxes, looks, (numbers[shown, BACK] < 0.5).tolist())
    known = np.zeros((len(faces), comparison.odds.shape[1], len(NUMBERS)), np.float32)
    if box:
        numbers[shown] = taught_numbers(box, looks, comparison.matches, numbers[shown])
        known[shown] = comparison.odds
    pairs = np.zeros((len(faces), len(faces)), np.float32)
    pairs[np.ix_(shown, shown)] = pair_odds(looks, numbers[shown])
    turns = dict(zip(shown.tolist(), comparison.turns, strict=True))
    pictures = [
        np.ascontiguousarray(np.rot90(f.picture, turns.get(k, 0))) for k, f in enumerate(faces)
    ]
    clues = TileClues(numbers, pairs, known, box.species if box else ())
    return Gathered(clues, box, dict(zip(turns, looks, strict=True)), pictures)
