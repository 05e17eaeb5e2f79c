"""Measure the shipped networks on scenes that they were not trained on. Needs Numba only."""

from __future__ import annotations

import argparse
import json
import time
from collections import Counter
from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.random import Generator

from models.training.pyramids.layout import deal_odds_and_ends, deal_towers, pick_colours
from models.training.pyramids.scene import Scene, Studio
from models.training.pyramids.tables import table_tops
from topiary_scorer.pyramids.doubts import TrioOf
from topiary_scorer.pyramids.trio import ARRANGEMENTS
from topiary_vision.pyramids.groups import see_groups
from topiary_vision.pyramids.towers import see_towers, settle
from topiary_vision.pyramids.trios import read_trios
from topiary_vision.unreadable import Unreadable

SEED = 1_000_000
"""Training scenes have a seed of their own."""

Marks = dict[str, float]


def mark_trios(rng: Generator, studio: Studio, round_table: bool = False) -> Marks:
    colours = pick_colours(rng, int(rng.integers(1, 6)))
    shoot = studio.trios_round_table if round_table else studio.trios
    truth = {colour: ARRANGEMENTS[rng.integers(len(ARRANGEMENTS))] for colour in colours}
    try:
        reading = read_trios(shoot(rng, truth).pixels)
    except Unreadable:
        return {"trios": 0, "exact": 0, "silent": 0, "doubts": 0}
    wrong = {TrioOf(colour) for colour, _ in reading.trios.items() ^ truth.items()}
    return {
        "trios": len(reading.trios.items() & truth.items()) / len(truth),
        "exact": not wrong,
        "silent": bool(wrong) and not wrong & {doubt.place for doubt in reading.doubts},
        "doubts": len(reading.doubts),
    }


def mark_row(rng: Generator, studio: Studio) -> Marks:
    return _mark_towers(studio.towers(rng, deal_towers(rng, int(rng.integers(2, 4)), 3)))


def mark_scattered(rng: Generator, studio: Studio) -> Marks:
    return _mark_towers(studio.scattered(rng, deal_odds_and_ends(rng, int(rng.integers(1, 10)))))


def _mark_towers(scene: Scene) -> Marks:
    truth = [label.pieces for label in scene.labels]
    try:
        towers, doubts = settle(see_towers(scene.pixels)[0])
    except Unreadable:
        towers, doubts = [], []
    right = (Counter(towers) & Counter(truth)).total() / max(len(towers), len(truth))
    return {"towers": right, "exact": right == 1, "doubts": len(doubts)}


def mark_bare_table(rng: Generator, studio: Studio) -> Marks:
    try:
        see_groups(studio.bare_table(rng).pixels)
    except Unreadable:
        return {"refused": 1}
    return {"refused": 0}


MARKERS: dict[str, Callable[[Generator, Studio], Marks]] = {
    "trios in rows": mark_trios,
    "trios round a table": partial(mark_trios, round_table=True),
    "towers in a row": mark_row,
    "scattered towers": mark_scattered,
    "bare": mark_bare_table,
}


def evaluate(kind: str, count: int) -> Marks:
    tops = table_tops(np.random.default_rng(SEED), min(count, 60))
    studio = Studio(tops, large_base_px=(55, 95), margin_mm=(15, 50))
    start = time.process_time()
    rows = [MARKERS[kind](np.random.default_rng([SEED, n]), studio) for n in range(count)]
    means = {name: sum(row[name] for row in rows) / count for name in rows[0]}
    means["cpu_seconds"] = (time.process_time() - start) / count
    return {name: round(value, 3) for name, value in means.items()}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenes", type=int, default=100, help="how many of each kind")
    scenes = parser.parse_args().scenes
    for each in MARKERS:
        print(each, json.dumps(evaluate(each, scenes)))
