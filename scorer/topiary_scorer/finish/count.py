"""A tally taken apart into the steps in which a table would count it aloud."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Literal

from topiary_scorer.garden import Cell, Visitor
from topiary_scorer.scoring import Score, Tally, View

Part = Literal["sight", "bonus", "hand"]


@dataclass(frozen=True, slots=True)
class Step:
    part: Part
    colour: str
    points: int
    visitors: tuple[Visitor, ...] = ()
    """Whose lines to light."""
    cells: Mapping[Cell, int] = field(default_factory=dict)
    """The tiles that earn the points, and how many each."""


def steps(tally: Tally) -> list[Step]:
    """Visitor by visitor, then bonuses, then hands. The order gives nothing of the ranking away."""
    scores = dict(sorted(tally.scores.items()))
    best_last = (sorted(score.views, key=lambda view: view.sight) for score in scores.values())
    return [
        *(_sight(view) for turn in zip_longest(*best_last) for view in turn if view),
        *(_bonus(colour, score) for colour, score in scores.items()),
        *(_hand(colour, score) for colour, score in scores.items()),
    ]


def bonus_cells(view: View) -> Iterator[Cell]:
    """The seen tiles that earn a point, as another of their species is seen too."""
    species = [sighting.tile.species for sighting in view.seen]
    return (sighting.cell for sighting in view.seen if species.count(sighting.tile.species) > 1)


def _sight(view: View) -> Step:
    cells = {sighting.cell: sighting.tile.number for sighting in view.seen}
    return Step("sight", view.visitor.colour, view.sight, (view.visitor,), cells)


def _bonus(colour: str, score: Score) -> Step:
    earning = [view for view in score.views if view.bonus]
    cells = [cell for view in earning for cell in bonus_cells(view)]
    visitors = tuple(view.visitor for view in earning)
    return Step("bonus", colour, score.bonus, visitors, {c: cells.count(c) for c in cells})


def _hand(colour: str, score: Score) -> Step:
    cells: dict[Cell, int] = {}
    for held in score.held:
        if held.points and (seen := held.highest_seen):
            cells[seen.cell] = cells.get(seen.cell, 0) + held.points
    return Step("hand", colour, score.hand, cells=cells)
