"""Marking a reading against the truth, as docs/accuracy.md defines the figures."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from topiary_scorer.doubts import Doubt
from topiary_scorer.garden import CELLS, SPOTS, Cell, Game, Spot, Tile
from topiary_scorer.places import Place, VisitorsOf
from topiary_scorer.scoring import score

FIGURES = ("exact", "numerals", "tiles", "visitors", "silent", "doubts")


@dataclass(frozen=True, slots=True)
class Marks:
    """The defaults are those of a photo that was refused: wholly wrong, but not silently."""

    exact: bool = False
    numerals: float = 0
    tiles: float = 0
    visitors: float = 0
    silent: bool = False
    doubts: int = 0
    misread: tuple[Cell | Spot, ...] = ()


def mark(read: Game, doubts: Sequence[Doubt], true: Game, named: bool = False) -> Marks:
    """Hands are left aside. Unless the reading is `named`, species are right up to renaming."""
    garden = read.garden if named else renamed(read, true)
    cells = [cell for cell in CELLS if garden.get(cell) != true.garden.get(cell)]
    strays = set(read.visitors) ^ set(true.visitors)
    spots = [spot for spot in SPOTS if any(visitor.spot == spot for visitor in strays)]
    worth_asking: set[Place] = {*cells, *spots, *(VisitorsOf(v.colour) for v in strays)}
    if not named:
        worth_asking |= _muddled(read, true)
    exact = _totals(read) == _totals(true)
    crowd = max(len(read.visitors), len(true.visitors))
    return Marks(
        exact=exact,
        numerals=fmean(_number(read, cell) == _number(true, cell) for cell in CELLS),
        tiles=1 - len(cells) / len(CELLS),
        visitors=len(set(read.visitors) & set(true.visitors)) / crowd if crowd else 1,
        silent=not exact and worth_asking.isdisjoint(doubt.place for doubt in doubts),
        doubts=len(doubts),
        misread=(*cells, *spots),
    )


def means(marks: Sequence[Marks]) -> dict[str, float]:
    return {figure: fmean(getattr(each, figure) for each in marks) for figure in FIGURES}


def renamed(read: Game, true: Game) -> dict[Cell, Tile]:
    """The garden as read, under the true names that make most tiles agree; `?` for a spare one."""
    names = _best_pairing(Counter(_species_pairs(read, true).values()))
    return {c: Tile(names.get(t.species, "?"), t.number) for c, t in read.garden.items()}


def _best_pairing(counts: Mapping[tuple[str, str], int]) -> dict[str, str]:
    """One to one, with the highest sum. Eight true species have only 256 subsets to go through."""
    best: dict[frozenset[str], tuple[int, dict[str, str]]] = {frozenset(): (0, {})}
    for own in sorted({own for own, _ in counts}):
        options = [(other, count) for (each, other), count in counts.items() if each == own]
        for used, (total, names) in list(best.items()):
            for other, count in options:
                if other not in used and total + count > best.get(used | {other}, (0,))[0]:
                    best[used | {other}] = total + count, {**names, own: other}
    return max(best.values(), key=lambda each: each[0])[1]


def _muddled(read: Game, true: Game) -> set[Cell]:
    """The tiles of every species that was split, or merged with another."""
    pairs = _species_pairs(read, true)
    return {
        cell
        for cell, (own, other) in pairs.items()
        if any((own == a) != (other == b) for a, b in pairs.values())
    }


def _species_pairs(read: Game, true: Game) -> dict[Cell, tuple[str, str]]:
    both = [cell for cell in CELLS if cell in read.garden and cell in true.garden]
    return {cell: (read.garden[cell].species, true.garden[cell].species) for cell in both}


def _number(game: Game, cell: Cell) -> int:
    return game.garden[cell].number if cell in game.garden else 0


def _totals(game: Game) -> dict[str, int]:
    scores = score(Game(game.garden, game.visitors)).scores
    return {colour: each.total for colour, each in scores.items()}
