"""Tables of Treehouse and IceTowers, dealt at random and set out carelessly."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from models.training.pyramids.camera import Array, Camera
from topiary_scorer.pyramids.pieces import COLOURS, Piece, Size
from topiary_scorer.pyramids.stacking import base_heights_mm
from topiary_scorer.pyramids.trio import ARRANGEMENTS, Pose, Trio

COMMONNESS = np.array([3.5, 4.5, 3.5, 3.5, 3, 2.5, 2, 1.8, 1, 1.8, 0.7, 1])
"""Of each of `COLOURS`. Yellow and white have extra, being hard to see."""
BEHIND_ANOTHER = 0.2
"""The share of scattered towers that stand where they could pass for the top of another."""
SQUARE = np.array([[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]])


@dataclass(frozen=True, slots=True)
class Placed:
    """A stack or a lone piece on the table."""

    pieces: tuple[Piece, ...]
    pose: Pose
    corners: Array
    """(pieces, 5, 3): each base's corners, anticlockwise as seen from the tip, then the tip."""

    @property
    def rims(self) -> Array:
        """(pieces, 3): the middle of each base."""
        return np.asarray(self.corners[:, :4].mean(axis=1))

    @property
    def widest(self) -> Size:
        return max(piece.size for piece in self.pieces)

    def shifted(self, x: float, y: float) -> Placed:
        return replace(self, corners=self.corners + np.array([x, y, 0]))

    def turned(self, angle: float) -> Placed:
        """About the middle of the table."""
        return replace(self, corners=self.corners @ _turn(angle, 0, 1))

    def silhouette(self, camera: Camera, shape: tuple[int, ...]) -> NDArray[np.uint8]:
        mask = np.zeros(shape, np.uint8)
        for solid in self.corners:
            hull = cv2.convexHull((camera.project(solid) * 16).astype(np.int32))
            cv2.fillConvexPoly(mask, hull, (1,), shift=4)
        return mask


def pick_colours(rng: Generator, count: int) -> list[str]:
    chosen = rng.choice(len(COLOURS), count, replace=False, p=COMMONNESS / COMMONNESS.sum())
    return [COLOURS[index] for index in chosen]


def deal_trios(rng: Generator, count: int) -> dict[str, Trio]:
    """Stacks get more than their share of the 204, as they are the hardest to read."""
    weights = np.array([{1: 5.0, 2: 3.0, 3: 0.5}[len(trio.groups)] for trio in ARRANGEMENTS])
    chosen = rng.choice(len(ARRANGEMENTS), count, p=weights / weights.sum())
    return {c: ARRANGEMENTS[i] for c, i in zip(pick_colours(rng, count), chosen, strict=True)}


def deal_towers(rng: Generator, players: int, trios_each: int) -> list[tuple[Piece, ...]]:
    """Cap at random, as a game does; now and then as if a piece between had been mined."""
    colours = pick_colours(rng, players)
    hand = [Piece(colour, size) for colour in colours for size in Size] * trios_each
    order = np.argsort([-piece.size + rng.normal(0, 0.8) for piece in hand])
    towers: list[tuple[Piece, ...]] = []
    tallest, eagerness = rng.choice([4, 5, 6, 9]), rng.uniform(0.65, 0.95)
    for piece in (hand[index] for index in order):
        mined = rng.random() < 0.12
        open_to = [
            index
            for index, tower in enumerate(towers)
            if len(tower) < tallest
            and tower[-1].size >= piece.size
            and (mined or tower[-1].colour != piece.colour)
        ]
        if open_to and rng.random() < eagerness:
            towers[rng.choice(open_to)] += (piece,)
        else:
            towers.append((piece,))
    return [towers[index] for index in rng.permutation(len(towers))]


def deal_odds_and_ends(rng: Generator, count: int) -> list[tuple[Piece, ...]]:
    """Mostly lone pieces and short towers, with some trees, as a table in mid-game has."""
    colours = pick_colours(rng, int(rng.integers(1, 6)))
    towers = []
    for height in rng.choice(np.arange(1, 5), count, p=(0.6, 0.22, 0.15, 0.03)).tolist():
        sizes = sorted((Size(size) for size in rng.integers(1, 4, height)), reverse=True)
        if height == 3 and rng.random() < 0.5:
            sizes = [Size.L, Size.M, Size.S]
        dyes = rng.choice(colours, 1 if rng.random() < 0.3 else height).tolist() * height
        towers.append(tuple(map(Piece, dyes, sizes)))
    return towers


def set_out_trios(rng: Generator, trios: dict[str, Trio], elevation: float) -> list[Placed]:
    """One or two trios to a row, with rows so far apart that they seldom overlap in the picture."""
    lines = _trio_lines(rng, trios)
    abreast = 2 if len(lines) > 3 or (len(lines) > 1 and rng.random() < 0.25) else 1
    pitch = (30 + rng.uniform(28, 70) / math.tan(elevation)) * rng.uniform(0.95, 1.2)
    placed = []
    for index, line in enumerate(lines):
        row, column = divmod(index, abreast)
        x = (column - (abreast - 1) / 2) * 175 + rng.uniform(-14, 14)
        y = row * pitch + rng.uniform(-6, 6)
        placed += [group.shifted(x, y) for group in line]
    return placed


def set_round_table(rng: Generator, trios: dict[str, Trio], house: bool = False) -> list[Placed]:
    """Each trio before its player, at its own angle, with its left end further left.

    With `house`, the last trio lies in the middle instead.
    """
    lines = _trio_lines(rng, trios)
    radius, first = 25 + 19 * len(trios) + rng.uniform(0, 20), rng.uniform(0, math.tau)
    placed = []
    if house:
        radius, angle = max(radius, rng.uniform(105, 140)), rng.normal(0, 0.3)
        placed += [group.turned(angle) for group in lines.pop()]
    for seat, line in enumerate(lines):
        bearing = first + math.tau * seat / len(lines)
        angle = math.remainder(bearing + rng.normal(0, 0.2), math.pi)
        x, y = radius * math.sin(bearing), -radius * math.cos(bearing)
        placed += [group.turned(angle).shifted(x, y) for group in line]
    return placed


def set_out_towers(rng: Generator, towers: Sequence[tuple[Piece, ...]]) -> list[Placed]:
    tip_gap = rng.uniform(7, 11.5)
    return _line_up(rng, [_build(rng, tower, Pose.UPRIGHT, tip_gap) for tower in towers])


def scatter_towers(
    rng: Generator, towers: Sequence[tuple[Piece, ...]], fallen: float
) -> list[Placed]:
    """From a huddle to a loose spread. `fallen` is the share of lone pieces that lie down."""
    tip_gap, room = rng.uniform(7, 11.5), rng.choice([0.5, 2.0, 8.0, 30.0])
    placed: list[Placed] = []
    for tower in towers:
        pose = Pose.LEFT if len(tower) == 1 and rng.random() < fallen else Pose.UPRIGHT
        group = _build(rng, tower, pose, tip_gap).turned(rng.uniform(0, math.tau))
        bearing = rng.uniform(0, math.tau)
        if placed and rng.random() < BEHIND_ANOTHER:
            group = group.shifted(*placed[rng.integers(len(placed))].rims[0, :2])
            bearing = rng.normal(math.pi / 2, 0.2)
        step = 3 * math.cos(bearing), 3 * math.sin(bearing)
        gap = rng.uniform(0, room)
        while any(_gap(group, other) < gap for other in placed):
            group = group.shifted(*step)
        placed.append(group)
    return placed


def _gap(one: Placed, other: Placed) -> float:
    """Roughly, between their footprints."""
    middles = [group.corners[0, :, :2].mean(axis=0) for group in (one, other)]
    reaches = [g.widest.base_mm * (0.58 if g.pose is Pose.UPRIGHT else 1.1) for g in (one, other)]
    return math.dist(*middles) - sum(reaches)


def _trio_lines(rng: Generator, trios: dict[str, Trio]) -> list[list[Placed]]:
    tip_gap = rng.uniform(7.5, 10.5)
    return [
        _line_up(
            rng,
            [
                _build(rng, tuple(Piece(colour, size) for size in g.sizes), g.pose, tip_gap)
                for g in trio.groups
            ],
        )
        for colour, trio in trios.items()
    ]


def _line_up(rng: Generator, groups: Sequence[Placed]) -> list[Placed]:
    widest_gap, wander = rng.choice([4, 12, 22]), rng.uniform(1, 11)
    line, edge = [], 0.0
    for group in groups:
        xs = group.corners[..., 0]
        line.append(group.shifted(edge - xs.min(), rng.uniform(-wander, wander)))
        edge += np.ptp(xs) + rng.uniform(0, widest_gap)
    return [group.shifted(-edge / 2, 0) for group in line]


def _build(rng: Generator, pieces: tuple[Piece, ...], pose: Pose, tip_gap: float) -> Placed:
    sizes = tuple(piece.size for piece in pieces)
    corners = np.zeros((len(pieces), 5, 3))
    for solid, size, lift in zip(corners, sizes, base_heights_mm(sizes, tip_gap), strict=True):
        solid[:4, :2] = SQUARE * size.base_mm
        solid[4, 2] = size.height_mm
        solid[:, 2] += lift
    if pose is Pose.UPRIGHT:
        yaw = rng.normal(0, 0.25) if rng.random() < 0.4 else rng.uniform(-0.8, 0.8)
        twist = rng.choice([0.0, 0.04, 0.1])
        for solid in corners[1:]:  # a piece hangs from its tip, and is seldom quite level
            solid[:4, :2] += rng.normal(0, twist * 7, 2)
        turned = [solid @ _turn(yaw + rng.normal(0, twist), 0, 1) for solid in corners]
        return Placed(pieces, pose, np.array(turned))
    topple = math.pi / 2 + math.atan(sizes[0].base_mm / 2 / sizes[0].height_mm)
    yaw = np.clip(rng.normal(0, 0.25), -0.6, 0.6) + (math.pi if pose is Pose.LEFT else 0)
    corners = corners @ _turn(topple, 2, 0) @ _turn(yaw, 0, 1)
    corners -= np.array([0, corners[0, :, 1].mean(), corners[..., 2].min()])
    return Placed(pieces, pose, corners)


def _turn(angle: float, start: int, towards: int) -> Array:
    """The matrix that turns row vectors from one axis towards another."""
    matrix = np.eye(3)
    matrix[start, start] = matrix[towards, towards] = math.cos(angle)
    matrix[start, towards], matrix[towards, start] = math.sin(angle), -math.sin(angle)
    return matrix
