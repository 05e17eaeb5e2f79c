"""Pick out, from loose tiles, those that lie in rows and columns."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from topiary_vision.arrays import Floats, Points
from topiary_vision.grid.finding import SURE, Finds, starting_at
from topiary_vision.maths.geometry import (
    UNIT_SQUARE,
    Homography,
    between,
    inverse,
    project,
    side_lengths,
)

Node = tuple[int, int]
"""Column and row."""

_RIGHT = np.array([1, 0], np.float32)
_STEPS = np.array([[1, 0], [0, 1], [-1, 0], [0, -1]], np.float32)
_PITCHES = 0.85, 1.85
"""From a tile's centre to its neighbour's, in tiles."""
_OFF_LINE = 0.34
"""How far a tile may lie from its node, in pitches."""
_SIZE_RATIO = 1.35
_CUT_SHORT = 0.08
"""Of a tile's side."""
_SEEDS = 6
_COUNTED, _FURTHER_WEIGHT = 30, 0.05
_MOST_RINGS, _SCRAP = 10, 1 / 3
"""The second is the share of all the tiles that a lattice must exceed to use up its seeds."""
_SAME_PLACE, _SAME_SIZE = 0.2, 0.15
"""In pitches, and as a log ratio."""


@dataclass(frozen=True, slots=True)
class Member:
    outline_xy: Points
    """Clockwise from the lattice's top left."""
    heat: float
    miss: float
    """From its node, in pitches."""

    @property
    def merit(self) -> float:
        return self.heat * (1 - self.miss)


@dataclass(frozen=True, slots=True)
class Lattice:
    members: Mapping[Node, Member]
    to_photo: Homography
    tile_wh: Floats
    """A tile's size, in pitches."""

    @property
    def merit(self) -> float:
        """Only the plainest tiles count in full, so that a cloth cannot win by its size alone."""
        each = sorted(member.merit for member in self.members.values())
        return sum(each[-_COUNTED:]) + sum(each[:-_COUNTED]) * _FURTHER_WEIGHT

    def holds(self, finds: Finds) -> NDArray[np.bool_]:
        """Which finds are its tiles, and not others that merely lie over them."""
        on_plan = project(inverse(self.to_photo), finds.outlines_xy)
        centres = on_plan.mean(1)
        near = np.abs(centres - centres.round()).max(1) < _SAME_PLACE
        alike = np.abs(np.log(side_lengths(on_plan).mean(1) / self.tile_wh.mean())) < _SAME_SIZE
        filled = np.array([tuple(node) in self.members for node in centres.round().tolist()], bool)
        return np.asarray(near & alike & filled)

    def outline_at(self, node: Node) -> Points:
        """A node's tile, or where one would lie, as far astray as its neighbours are."""
        if node in self.members:
            return self._whole(node)
        near = [n for n in self.members if abs(n[0] - node[0]) + abs(n[1] - node[1]) == 1]
        centres = np.reshape([self.members[n].outline_xy.mean(0) for n in near], (-1, 2))
        astray = project(inverse(self.to_photo), centres) - np.reshape(near, (-1, 2))
        centre = node + astray.sum(0) / (len(near) + 1)
        return project(self.to_photo, (UNIT_SQUARE - 0.5) * self.tile_wh + centre)

    def _whole(self, node: Node) -> Points:
        """All tiles are of one size. One that seems smaller has lost a side, away from its node."""
        outline = self.members[node].outline_xy
        on_plan = project(inverse(self.to_photo), outline)
        lacking = self.tile_wh - side_lengths(on_plan).reshape(2, 2).mean(0)
        if (lacking < self.tile_wh * _CUT_SHORT).all():
            return outline
        lacking, centre = np.maximum(lacking, 0), on_plan.mean(0)
        shift = np.clip(node - centre, -lacking / 2, lacking / 2)
        return project(self.to_photo, on_plan + (UNIT_SQUARE - 0.5) * lacking + shift)


def find_lattice(finds: Finds) -> Lattice | None:
    """The plainest lattice, its rows running as nearly left to right as they can."""
    sure = finds.hotter_than(SURE / 2)
    outlines = starting_at(sure.outlines_xy, _RIGHT)
    links = _neighbours(outlines)
    best, used = None, set()
    seeds = sorted(range(len(links)), key=lambda k: -len(links[k]) - sure.heats[k])
    tried = 0
    for seed in seeds:
        if seed in used or len({step % 2 for step in links[seed]}) < 2 or tried == _SEEDS:
            continue
        tried += 1
        lattice = _grown(finds, _seeded(outlines, seed, links[seed]))
        places = project(inverse(lattice.to_photo), outlines.mean(1))
        # A seed that gave only a scrap may have been crooked: its neighbours get their turn.
        if len(lattice.members) > len(outlines) * _SCRAP:
            nodes = np.round(places).astype(int).tolist()
            used |= {k for k, node in enumerate(nodes) if tuple(node) in lattice.members}
        if best is None or lattice.merit > best.merit:
            best = lattice
    return best and _upright(finds, best)


def snapped(finds: Finds, guess: Lattice, nodes: set[Node] | None = None) -> Lattice:
    """A lattice refitted to the tiles that lie at its nodes, or at those of `nodes`."""
    on_plan = starting_at(project(inverse(guess.to_photo), finds.outlines_xy), _RIGHT)
    outlines, centres = project(guess.to_photo, on_plan), on_plan.mean(1)
    misses = np.abs(centres - centres.round()).max(1)
    ratios = side_lengths(on_plan).reshape(-1, 2, 2).mean(1) / guess.tile_wh
    fits = (misses <= _OFF_LINE) & (np.abs(np.log(ratios)).max(1) < np.log(_SIZE_RATIO))
    members: dict[Node, Member] = {}
    each = zip(*(part[fits].tolist() for part in (centres, finds.heats, misses)), strict=True)
    for outline, ((x, y), heat, miss) in zip(outlines[fits], each, strict=True):
        node = round(x), round(y)
        if nodes is None or node in nodes:
            member = Member(outline, heat, miss)
            if node not in members or member.merit > members[node].merit:
                members[node] = member
    return _fitted(members, guess) if len(members) > 2 else guess


def _neighbours(outlines_xy: Points) -> list[dict[int, tuple[int, float]]]:
    """For each tile, by each of `_STEPS` that leads to one of like size: which, and how far."""
    if not len(outlines_xy):
        return []
    own_plans = (between(outline, UNIT_SQUARE - 0.5) for outline in outlines_xy)
    around = np.array([project(to_plan, outlines_xy) for to_plan in own_plans])
    centres, sizes = around.mean(2).swapaxes(1, 2), side_lengths(around).mean(2)[:, None]
    along, aside = _STEPS @ centres, np.abs(_STEPS[:, ::-1] @ centres)
    fits = (along > _PITCHES[0]) & (along < _PITCHES[1]) & (aside < _OFF_LINE * along)
    fits &= (sizes < _SIZE_RATIO) & (sizes > 1 / _SIZE_RATIO)
    nearest = np.where(fits, along + aside, np.inf).argmin(2).tolist()
    return [
        {step: (k, float(along[n, step, k])) for step, k in enumerate(own) if fits[n, step, k]}
        for n, own in enumerate(nearest)
    ]


def _seeded(outlines_xy: Points, seed: int, links: Mapping[int, tuple[int, float]]) -> Lattice:
    pitches = [[p for step, (_, p) in links.items() if step % 2 == axis] for axis in range(2)]
    tile_wh = np.array([1 / np.mean(each) for each in pitches], np.float32)
    top = outlines_xy[seed, 1] - outlines_xy[seed, 0]
    members = {(0, 0): Member(outlines_xy[seed], 1, 0)}
    for step, (index, _) in links.items():
        node = int(_STEPS[step, 0]), int(_STEPS[step, 1])
        members[node] = Member(starting_at(outlines_xy[index], top), 1, 0)
    alone = between((UNIT_SQUARE - 0.5) * tile_wh, outlines_xy[seed])
    return _fitted(members, Lattice({}, alone, tile_wh))


def _grown(finds: Finds, lattice: Lattice) -> Lattice:
    """Add a ring at a time, since a fit holds only near the tiles that it was made from."""
    around = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
    for _ in range(_MOST_RINGS):
        before = lattice.members.keys()
        reach = {(column + x, row + y) for column, row in before for x, y in around}
        lattice = snapped(finds, lattice, reach)
        if lattice.members.keys() == before:
            break
    return lattice


def _fitted(members: Mapping[Node, Member], guess: Lattice) -> Lattice:
    outlines = np.array([member.outline_xy for member in members.values()])
    sides = side_lengths(project(inverse(guess.to_photo), outlines))
    tile_wh = np.median(sides.reshape(-1, 2), axis=0).astype(np.float32)
    corners = np.array(list(members))[:, None] + (UNIT_SQUARE - 0.5) * tile_wh
    to_photo, _ = cv2.findHomography(corners.reshape(-1, 2), outlines.reshape(-1, 2))
    if to_photo is None or abs(np.linalg.det(to_photo)) < 1e-6:
        return guess
    return Lattice(members, np.asarray(to_photo, np.float64), tile_wh)


def _upright(finds: Finds, lattice: Lattice) -> Lattice:
    """A crooked seed may have started the rows a quarter turn round."""
    middle = np.mean(list(lattice.members), axis=0)
    steps = project(lattice.to_photo, middle + _STEPS) - project(lattice.to_photo, middle)
    steps /= np.linalg.norm(steps, axis=1, keepdims=True)
    turns = int((steps[:, 0] + np.roll(steps[:, 1], -1)).argmax())
    if not turns:
        return lattice
    turn = np.eye(3)
    turn[:2, :2] = _STEPS[[turns, (turns + 1) % 4]].T
    turned = Lattice({}, lattice.to_photo @ turn, np.roll(lattice.tile_wh, turns))
    nodes = np.round(np.array(list(lattice.members)) @ turn[:2, :2]).astype(int)
    return snapped(finds, turned, {(int(column), int(row)) for column, row in nodes})
