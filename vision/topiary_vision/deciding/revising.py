"""Decide afresh from better clues, and keep what people have said about the table."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from topiary_scorer.garden import CELLS, Game, Visitor
from topiary_vision.deciding.clues import Clues, Settled
from topiary_vision.deciding.decision import Decision, dealing_of, decide, reconsider
from topiary_vision.deciding.visitors import figures_of
from topiary_vision.maths.matching import pair_off


def revise(clues: Clues, game: Game, settled: Settled) -> Decision:
    """Only what is `settled` stays as `game` has it. Species and colours keep their names."""
    visitors = _visitors(clues, game, settled)
    dealt = zip(
        CELLS, dealing_of(clues, replace(game, visitors=visitors), settled).best, strict=False
    )
    garden = {
        cell: game.garden.get(cell) if cell in settled.cells else tile for cell, tile in dealt
    }
    shown = {cell: tile for cell, tile in garden.items() if tile}
    return reconsider(clues, replace(game, garden=shown, visitors=visitors), settled)


def _visitors(clues: Clues, game: Game, settled: Settled) -> tuple[Visitor, ...]:
    """Those that stay keep their order."""
    old, new = figures_of(game.visitors, clues.figures), decide(clues).visitors
    names = _names(old, new)
    kept = [
        visitor
        for visitor in game.visitors
        if visitor.spot in settled.spots
        or (visitor.colour in settled.colours and visitor not in old.values())
    ]
    fresh = [
        Visitor(names[visitor.colour], visitor.spot)
        for k, visitor in new.items()
        if visitor.spot not in settled.spots and old.get(k) not in kept
    ]
    stay = [visitor for visitor in game.visitors if visitor in kept or visitor in fresh]
    return (*stay, *(visitor for visitor in fresh if visitor not in stay))


def _names(old: Mapping[int, Visitor], new: Mapping[int, Visitor]) -> dict[str, str]:
    """For each colour that is read now, what most of its figures were called."""
    votes = Counter((new[k].colour, old[k].colour) for k in old.keys() & new.keys())
    colours = sorted({visitor.colour for visitor in new.values()})
    unchanged = [(colour, colour) for colour in colours]
    # A newly seen colour whose name is taken gets one that has been given up.
    spare = [(colour, other) for colour in colours for other in colours]
    return pair_off([*(pair for pair, _ in votes.most_common()), *unchanged, *spare])
