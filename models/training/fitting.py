"""Fit the reader's weights to rendered photos, and write them into `topiary_vision/weights.py`.

Each group is fitted in turn, by the log loss of the truth at its own stage. A weight moves only
if that gains more than the move costs, so one that the photos say little about stays as it is.
These editions are harder than most real boxes: keep a group's new values only if the photo tests
still pass and `evaluation` gains.
"""

from __future__ import annotations

import argparse
import math
import re
from collections.abc import Callable, Sequence
from dataclasses import fields
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from models.training.evidence import Evidence, kept_evidence
from models.training.exams import KINDS, exams
from topiary.checking.marks import mark
from topiary_scorer.garden import CELLS, MOST_SPECIES, Game
from topiary_vision import weights
from topiary_vision.arrays import Floats
from topiary_vision.deciding.clues import Clues, TileClues
from topiary_vision.deciding.colours import expected_colours
from topiary_vision.deciding.crowd import likely_crowds
from topiary_vision.deciding.decision import decide
from topiary_vision.deciding.deck import Deck
from topiary_vision.weights import WEIGHTS

Loss = Callable[[], float]

_SEED = 7
_STEPS = 0.3, 0.12
"""Log ratios."""
_FINE = {"even": 0.3, "by_strangers": 0.3, "by_kin": 0.15, "least": 0.4, "clear_drawing": 0.5}
"""Thresholds, which take this share of a step."""
_MOST = {"size_trust": 2.0, "finished": 5.0, "least_risk": 0.06}
"""Where these photos flatter: their hedges always grow with the number, their games are all
finished, and too few are misread to show what a question saves."""
_MOVING = 3.0
"""The loss that a move must gain, for each unit of log ratio."""
_LOST_CAUSE = 0.002
"""A chance that the truth always keeps, so that one hopeless photo cannot rule the fit."""
_SILENT = 100
"""A table that is wrong with no question is as bad as so many questions."""


def main() -> None:
    parser = argparse.ArgumentParser("python -m models.training.fitting", description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"of {', '.join(STAGES)}")
    parser.add_argument("--work", type=Path, default=Path("build/training"))
    parser.add_argument("--editions", type=int, default=40, help="and a quarter as many odd ones")
    arguments = parser.parse_args()
    photos = [
        evidence
        for kind in KINDS
        for exam in exams(
            arguments.work, _SEED, arguments.editions // (1 if kind == "usual" else 4), kind
        )
        for evidence in kept_evidence(exam, arguments.work)
    ]
    for name in arguments.groups or STAGES:
        before, after = fit(group := getattr(WEIGHTS, name), STAGES[name](photos))
        print(f"{name}: loss {before:.1f} to {after:.1f} on {len(photos)} photos", flush=True)
        source = Path(weights.__file__)
        source.write_text(written(source.read_text("utf-8"), group), "utf-8")


def fit(group: Any, loss: Loss) -> tuple[float, float]:
    """Change the fields of `group` one at a time. Return the loss before and after."""
    first = best = loss()
    for step in _STEPS:
        for name in (each.name for each in fields(group)):
            for ratio in (math.exp(way * step * _FINE.get(name, 1)) for way in (1, -1)):
                start = kept = getattr(group, name)
                setattr(group, name, float(f"{kept * ratio:.3g}"))
                while (
                    tried := loss() if _is_allowed(group, name) else best
                ) < best - _MOVING * step:
                    best, kept = tried, getattr(group, name)
                    setattr(group, name, float(f"{kept * ratio:.3g}"))
                setattr(group, name, kept)
                if kept != start:
                    break
    return first, best


def _is_allowed(group: Any, name: str) -> bool:
    return bool(getattr(group, name) <= _MOST.get(name, math.inf))


def written(source: str, group: Any) -> str:
    """The table's source, with the values of one group."""
    head, name, rest = source.partition(f"class {type(group).__name__}:")
    for each in fields(group):
        line = f"    {each.name}: float = "
        rest = re.sub(f"{line}.*", f"{line}{getattr(group, each.name)}", rest, count=1)
    return head + name + rest


def _numbers(photos: Sequence[Evidence]) -> Loss:
    def loss(photo: Evidence) -> float:
        true = [photo.game.garden[c].number if c in photo.game.garden else 0 for c in CELLS]
        return -float(np.log(photo.numbers()[range(len(CELLS)), true] + _LOST_CAUSE).sum())

    return lambda: sum(map(loss, photos))


def _species(photos: Sequence[Evidence], taught: bool = False) -> Loss:
    read = [(photo, photo.numbers()) for photo in photos if photo.boxes or not taught]
    return lambda: sum(_deal_loss(p.tiles(numbers, taught), p.game) for p, numbers in read)


def _deck(photos: Sequence[Evidence]) -> Loss:
    read = [(p.tiles(p.numbers(), taught), p.game) for p in photos for taught in (False, True)]
    return lambda: sum(_deal_loss(*each) for each in read)


def _deal_loss(tiles: TileClues, game: Game) -> float:
    """Of the true garden, under any names."""
    true, chance = [game.garden.get(cell) for cell in CELLS], _LOST_CAUSE
    for deal in Deck(tiles, MOST_SPECIES - (len(game.players) < 4)).likely_deals():
        both = list(zip(deal.cards, true, strict=False))
        if all((card and card[1]) == (tile and tile.number) for card, tile in both):
            names = {(card[0], tile.species) for card, tile in both if card and tile}
            chance += deal.chance * (len(names) == len(dict(names)) == len(game.species))
    return -math.log(chance)


def _crowd(photos: Sequence[Evidence]) -> Loss:
    def loss(photo: Evidence) -> float:
        true, crowds = {*photo.game.visitors}, likely_crowds(photo.figures)
        right = (crowd for crowd in crowds if {*filter(None, crowd.visitors)} == true)
        return -math.log(sum(crowd.chance for crowd in right) + _LOST_CAUSE)

    return lambda: sum(map(loss, photos))


def _asking(photos: Sequence[Evidence]) -> Loss:
    def clues(photo: Evidence, numbers: Floats) -> Clues:
        return Clues(photo.tiles(numbers, False), photo.figures, expected_colours({}), frozenset())

    def loss(clues: Clues, true: Game) -> float:
        decision = decide(clues)
        marks = mark(decision.game, decision.doubts, true)
        return marks.doubts + marks.silent * _SILENT

    read = [(clues(photo, photo.numbers()), photo.game) for photo in photos]
    return lambda: sum(loss(*each) for each in read)


STAGES: dict[str, Callable[[Sequence[Evidence]], Loss]] = {
    "numbers": _numbers,
    "kin": _species,
    "cues": _species,
    "box": partial(_species, taught=True),
    "deck": _deck,
    "crowd": _crowd,
    "asking": _asking,
}
"""For each group of weights, its loss on some photos."""

if __name__ == "__main__":
    main()
