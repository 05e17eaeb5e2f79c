"""Measure the reader on rendered photos of held-out editions, and print a table."""

from __future__ import annotations

import argparse
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import astuple, fields, replace
from pathlib import Path

import numpy as np

from models.training.exams import Exam, Sitting, exams
from models.training.marks import Marks, mark
from models.training.scenes.exposure import unpack
from topiary_scorer.garden import Game
from topiary_scorer.scoring import score
from topiary_vision.box.known import Box
from topiary_vision.box.teaching import learn_sheet
from topiary_vision.hands.close_up import read_hand
from topiary_vision.reading import Photo, Reading, Unreadable
from topiary_vision.table import read_table

_PUBLISHED_SEED = 100
"""Kept for the published figures. Thresholds are chosen on other seeds."""


def main() -> None:
    parser = argparse.ArgumentParser("python -m models.training.evaluation", description=__doc__)
    parser.add_argument("--work", type=Path, default=Path("build/training"))
    parser.add_argument("--editions", type=int, default=50)
    parser.add_argument("--seed", type=int, default=_PUBLISHED_SEED)
    arguments = parser.parse_args()
    rows: dict[str, list[tuple[Marks, list[bool]]]] = defaultdict(list)
    refused = 0
    for exam in exams(arguments.work, arguments.seed, arguments.editions):
        boxes: list[Box | None] = [None]
        with suppress(Unreadable):
            boxes.append(Box([learn_sheet(Photo(unpack(exam.sheet)), exam.species)]))
        refused += len(boxes) == 1
        for box in boxes:
            for row, marks, hands in _sit(exam, box):
                rows[row].append((marks, hands))
    print("| | photos |", *(f"{field.name} |" for field in fields(Marks)), "hands |")
    print("|---" * (len(fields(Marks)) + 3) + "|")
    for row, results in rows.items():
        means = np.mean([astuple(marks) for marks, _ in results], axis=0)
        right = np.mean([each for _, hands in results for each in hands])
        print(f"| {row} | {len(results)} |", *(f"{mean:.3f} |" for mean in (*means, right)))
    print(f"\nSheets refused: {refused} of {arguments.editions}")


def _sit(exam: Exam, box: Box | None) -> Iterator[tuple[str, Marks, list[bool]]]:
    for sitting in exam.sittings:
        row = f"{'taught' if box else 'untaught'}, {'harsh' if sitting.harsh else 'ordinary'}"
        try:
            reading = read_table(Photo(unpack(sitting.photo)), box)
        except Unreadable:
            yield row, Marks(), [False] * len(sitting.hands)
        else:
            hands = [_hand_is_right(reading, sitting, colour, box) for colour in sitting.hands]
            yield row, mark(reading, sitting, box is not None), hands


def _hand_is_right(reading: Reading, sitting: Sitting, colour: str, box: Box | None) -> bool:
    pictures = {cell: each.picture for cell, each in reading.cells.items()}
    try:
        hand = read_hand(Photo(unpack(sitting.hands[colour])), colour, reading.game, pictures, box)
    except Unreadable:
        return False
    game = replace(reading.game, hands={colour: hand.tiles})
    return colour in game.players and _points(game, colour) == _points(sitting.game, colour)


def _points(game: Game, colour: str) -> int:
    return score(game).scores[colour].hand


if __name__ == "__main__":
    main()
