"""Measure the reader on rendered photos of held-out editions, and print a table."""

from __future__ import annotations

import argparse
import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import numpy as np

from models.training.exams import KINDS, Sitting, exams, taught_boxes
from models.training.scenes.exposure import unpack
from topiary.checking.marks import FIGURES, mark
from topiary_scorer.garden import SIZE, Game, Visitor
from topiary_scorer.scoring import score
from topiary_vision.box.known import Box
from topiary_vision.hands.close_up import read_hand
from topiary_vision.maths.geometry import side_lengths
from topiary_vision.maths.matching import pair_off
from topiary_vision.photo.upright import Photo
from topiary_vision.reading import Reading
from topiary_vision.table import read_table
from topiary_vision.unreadable import Unreadable

_PUBLISHED_SEED = 100
"""Kept for the published figures. Thresholds are chosen on other seeds."""
_COLUMNS = "grid", *FIGURES, "renamed", "found", "final", "hands"


def main() -> None:
    parser = argparse.ArgumentParser("python -m models.training.evaluation", description=__doc__)
    parser.add_argument("--work", type=Path, default=Path("build/training"))
    parser.add_argument("--editions", type=int, default=50)
    parser.add_argument("--seed", type=int, default=_PUBLISHED_SEED)
    parser.add_argument("--kind", choices=KINDS, default=KINDS[0])
    arguments = parser.parse_args()
    rows: dict[str, list[Sequence[float]]] = defaultdict(list)
    refused = 0
    for exam in exams(arguments.work, arguments.seed, arguments.editions, arguments.kind):
        taught = taught_boxes(exam)
        refused += not taught
        for name, boxes in ("untaught", []), ("taught", taught):
            for sitting in exam.sittings:
                light = "harsh" if sitting.harsh else "seated" if sitting.seated else "ordinary"
                rows[f"{name}, {light}"].append(_sit(sitting, boxes))
    print("| | photos |", *(f"{column} |" for column in _COLUMNS))
    print("|---" * (len(_COLUMNS) + 2) + "|")
    for row, results in rows.items():
        print(f"| {row} | {len(results)} |", *(f"{mean:.3f} |" for mean in np.mean(results, 0)))
    print(f"\nSheets refused: {refused} of {arguments.editions}")


def _sit(sitting: Sitting, boxes: Sequence[Box]) -> Sequence[float]:
    """One figure for each of `_COLUMNS`."""
    try:
        reading = read_table(Photo(unpack(sitting.photo)), boxes)
    except Unreadable:
        return [0] * len(_COLUMNS)
    tile_px = side_lengths(sitting.corners_xy).mean() / SIZE
    marks = mark(reading.game, reading.doubts, sitting.game, named=bool(boxes))
    hands = {
        colour: hand.tiles
        for colour, middle in sitting.hands_xy.items()
        for hand in reading.table_hands
        if math.dist(hand.at_xy, middle) < tile_px
    }
    whole = len(hands) == len(sitting.hands_xy)
    return [
        np.linalg.norm(reading.corners_xy - sitting.corners_xy, axis=1).max() < tile_px / 3,
        *(getattr(marks, figure) for figure in FIGURES),
        mark(_recoloured(reading.game, sitting.game), (), sitting.game).exact,
        len(hands) / max(len(sitting.hands_xy), len(reading.table_hands)),
        whole and _totals(replace(reading.game, hands=hands)) == _totals(sitting.game),
        fmean(_close_up_is_right(reading, sitting, colour) for colour in sitting.close_ups),
    ]


def _recoloured(read: Game, true: Game) -> Game:
    """With each colour under the true name of most of its figures."""
    true_at = {visitor.spot: visitor.colour for visitor in true.visitors}
    pairs = Counter((v.colour, true_at[v.spot]) for v in read.visitors if v.spot in true_at)
    names = pair_off([pair for pair, _ in pairs.most_common()])
    visitors = (Visitor(names.get(v.colour, v.colour), v.spot) for v in read.visitors)
    return replace(read, visitors=tuple(visitors))


def _close_up_is_right(reading: Reading, sitting: Sitting, colour: str) -> bool:
    pictures = {cell: each.picture for cell, each in reading.cells.items()}
    photo = Photo(unpack(sitting.close_ups[colour]))
    try:
        hand = read_hand(photo, colour, reading.game, pictures, reading.box)
    except Unreadable:
        return False
    read = score(replace(reading.game, hands={colour: hand.tiles})).scores.get(colour)
    return read is not None and read.hand == score(sitting.game).scores[colour].hand


def _totals(game: Game) -> dict[str, int]:
    return {colour: each.total for colour, each in score(game).scores.items()}


if __name__ == "__main__":
    main()
