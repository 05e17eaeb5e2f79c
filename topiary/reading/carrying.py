"""Carrying the players and their hands over to a fresh reading of the same photo."""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import replace

import numpy as np

from topiary.plays.play import Play
from topiary.plays.shot import Shot
from topiary.plays.table import with_colours, with_species, with_table
from topiary.reading.pictures import OUTER_CORNERS_XY
from topiary_scorer.garden import Cell, Game
from topiary_scorer.names import is_made_up, is_other, made_up_names
from topiary_scorer.places import HandOf, VisitorsOf
from topiary_vision.maths.geometry import between, project
from topiary_vision.maths.matching import pair_off


def carried_over(before: Play, fresh: Play) -> Play:
    """`fresh`'s table with all else of `before`, but for its corrections."""
    before, fresh = _in_one_set_of_colours(*_in_one_set_of_species(before, fresh))
    kept = with_reading(before, fresh, fresh.game)
    hands = frozenset(place for place in kept.settled if isinstance(place, HandOf))
    return replace(kept, settled=hands, corrected=before.corrected if before.blank else True)


def with_reading(before: Play, fresh: Play, table: Game) -> Play:
    """`before` with `fresh`'s pictures and questions, and the tiles and visitors of `table`."""
    gone = filter(is_made_up, set(before.game.species) - set(table.species))
    kept = with_claims_on(with_table(before, table, dict.fromkeys(gone)), fresh)
    close_ups = (q for q in before.asked if isinstance(q.place, HandOf) and q.place in kept.settled)
    return replace(kept, shot=fresh.shot, asked=(*close_ups, *fresh.asked), passed=frozenset())


def with_claims_on(before: Play, fresh: Play) -> Play:
    """With `fresh`'s hands on the table. One that lies where another did is that one."""
    now = {
        old: new
        for old, was in enumerate(before.table_hands)
        for new, hand in enumerate(fresh.table_hands)
        if math.dist(was.at_xy, hand.at_xy) < hand.radius_px / 2
    }
    claims = {colour: now[index] for colour, index in before.claims.items() if index in now}
    lost = {c for c in before.claims.keys() - claims.keys() if HandOf(c) in before.doubted}
    return replace(
        before,
        table_hands=fresh.table_hands,
        claims=claims,
        nobodys=frozenset(now[index] for index in before.nobodys if index in now),
        open_hands=before.open_hands | lost,
    )


def _in_one_set_of_species(before: Play, fresh: Play) -> tuple[Play, Play]:
    """Species are matched by the tiles that both readings have. A real name is kept."""
    old, new = before.game.garden, fresh.game.garden
    pairs = [(old[a], new[b]) for a, b in _same_cells(before, fresh).items() if b in new]
    votes = Counter((a.species, b.species) for a, b in pairs if a.number == b.number)
    now = pair_off(pair for pair, _ in votes.most_common())
    real = {
        made_up: name
        for name, made_up in now.items()
        if is_made_up(made_up) and not is_made_up(name) and name not in fresh.game.species
    }
    fresh = with_species(fresh, real)
    names = {name: real.get(each, each) for name, each in now.items()}
    held = {tile.species for hand in before.game.hands.values() for tile in hand}
    own = {name for name in (*before.game.species, *held) if not is_other(name)}
    one_box = bool(before.shot and fresh.shot and before.shot.box == fresh.shot.box is not None)
    unused = made_up_names({*own, *fresh.game.species})
    for name in sorted(own - names.keys()):
        # With no box to go by, one made-up name in two readings need not be one species.
        if name in names.values() or (is_made_up(name) and not one_box):
            names[name] = next(unused)
    return with_species(before, names), fresh


def _in_one_set_of_colours(before: Play, fresh: Play) -> tuple[Play, Play]:
    gone = set(before.game.players) - set(fresh.game.players)
    come = set(fresh.game.players) - set(before.game.players)
    if not len(gone) == len(come) == 1:
        return before, fresh
    old, new = gone.pop(), come.pop()
    if VisitorsOf(old) in before.settled:
        return before, with_colours(fresh, {new: old})
    return with_colours(before, {old: new}), fresh


def _same_cells(before: Play, fresh: Play) -> dict[Cell, Cell]:
    """Each face-up tile's cell in the fresh grid, which may be turned or a column along."""
    old, new = _corners(before.shot), _corners(fresh.shot)
    cells = list(before.game.garden)
    if old is None or new is None:
        return {cell: cell for cell in cells}
    to_fresh = between(new, OUTER_CORNERS_XY) @ between(OUTER_CORNERS_XY, old)
    moved_xy = project(to_fresh, np.array([(cell.column, cell.row) for cell in cells]))
    return {cell: Cell(round(y), round(x)) for cell, (x, y) in zip(cells, moved_xy, strict=True)}


def _corners(shot: Shot | None) -> np.ndarray | None:
    return np.array(shot.corners_xy) if shot and shot.corners_xy else None
