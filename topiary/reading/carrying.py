"""Carrying the players and their hands over to a fresh reading of the same photo."""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import replace

import numpy as np

from topiary.plays.changes import rename_species
from topiary.plays.following import with_colours, with_hands_kept
from topiary.plays.play import Play
from topiary.plays.questions import reopened, with_questions
from topiary.plays.shot import LyingHand, Shot
from topiary.reading.pictures import OUTER_CORNERS_XY
from topiary_scorer.garden import Cell
from topiary_scorer.names import is_made_up, is_other, made_up_names
from topiary_scorer.places import HandOf, VisitorsOf
from topiary_vision.maths.geometry import between, project
from topiary_vision.maths.matching import pair_off


def carried_over(before: Play, fresh: Play) -> Play:
    """`fresh`'s table with all else of `before`. A hand whose offer changed is asked again."""
    before, fresh = _in_one_set_of_colours(*_in_one_set_of_species(before, fresh))
    held = {tile.species for hand in before.game.hands.values() for tile in hand}
    gone = (held & set(before.game.species)) - set(fresh.game.species)
    kept = with_hands_kept(before, fresh.game, dict.fromkeys(gone), {})
    kept = replace(
        reopened(kept),
        shot=fresh.shot,
        problem=None,
        table_hands=tuple(_owned(hand, kept) for hand in fresh.table_hands),
        settled=frozenset(place for place in kept.settled if isinstance(place, HandOf)),
        merged=frozenset(),
        corrected=True,
    )
    about_hands = (q for q in before.questions if isinstance(q.doubt.place, HandOf))
    return with_questions(kept, (*about_hands, *fresh.questions))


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
    fresh = rename_species(fresh, real)
    names = {name: real.get(each, each) for name, each in now.items()}
    held = {tile.species for hand in before.game.hands.values() for tile in hand}
    own = {name for name in (*before.game.species, *held) if not is_other(name)}
    one_box = bool(before.shot and fresh.shot and before.shot.box == fresh.shot.box is not None)
    unused = made_up_names({*own, *fresh.game.species})
    for name in sorted(own - names.keys()):
        # With no box to go by, one made-up name in two readings need not be one species.
        if name in names.values() or (is_made_up(name) and not one_box):
            names[name] = next(unused)
    return rename_species(before, names), fresh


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


def _owned(hand: LyingHand, before: Play) -> LyingHand:
    for old in before.table_hands:
        if math.dist(old.at_xy, hand.at_xy) < hand.radius_px / 2:
            return replace(hand, owner=old.owner, nobodys=old.nobodys)
    return hand
