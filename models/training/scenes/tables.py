"""Lay out a garden, a grid or a hand, as people do: never quite straight."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np

from models.training.scenes.figures import Mould
from models.training.scenes.paint import Array, Rng, chance, pick
from models.training.scenes.stage import Card, Figure, Stage, rectangle
from topiary_scorer.garden import (
    CELLS,
    CENTRE,
    HAND_SIZE,
    MOST_SPECIES,
    NUMBERS,
    SIZE,
    SPOTS,
    VISITORS_EACH,
    Game,
    Spot,
    Tile,
    Visitor,
)


def deal(rng: Rng, colours: Sequence[str]) -> Game:
    """A finished game. Species are named by their index in the edition."""
    species = rng.permutation(MOST_SPECIES)[: MOST_SPECIES - (len(colours) < 4)]
    deck = [Tile(str(name), number) for name in species for number in NUMBERS]
    deck = [deck[k] for k in rng.permutation(len(deck))]
    count = VISITORS_EACH[len(colours)] * len(colours)
    others = [CELLS[k] for k in rng.permutation(len(CELLS)) if CELLS[k] != CENTRE]
    garden = {cell: deck.pop() for cell in sorted([CENTRE, *others[: count - rng.integers(5)]])}
    appeal = np.array([len(spot.line) + 1.0 for spot in SPOTS])
    spots = rng.choice(len(SPOTS), count, False, appeal / appeal.sum())
    visitors = tuple(Visitor(colours[k % len(colours)], SPOTS[s]) for k, s in enumerate(spots))
    hands = {colour: tuple(deck.pop() for _ in range(HAND_SIZE)) for colour in colours}
    return Game(garden, visitors, hands, tuple(colours))


def lay_grid(
    rng: Rng,
    pictures: Sequence[Array],
    columns: int,
    any_turn: bool,
    width: float = 1,
    gapless: bool = False,
) -> Stage:
    """Tiles 1 tall and `width` wide, row by row, the first centred on (0, 0)."""
    gap = (
        0
        if gapless
        else pick(
            rng, (rng.uniform(0, 0.04), rng.uniform(0.04, 0.2), rng.uniform(0.2, 0.45)), (2, 5, 2.5)
        )
    )
    gaps = gap * rng.uniform(0.85, 1.15, 2) * (1 if width == 1 else rng.uniform(0.7, 1.6, 2))
    slop = rng.uniform(0.3, 1) * min(0.002 + gap * 0.26, 0.06)
    crooked = slop * 1.3
    if not gapless and chance(rng, 0.45):
        slop, crooked = rng.uniform(0.02, 0.045 + gap * 0.16), rng.uniform(0.03, 0.11)
    rounding = 0 if gapless else pick(rng, (0.01, rng.uniform(0.03, 0.2)), (1, 3))
    cards = []
    for index, picture in enumerate(pictures):
        centre = np.array(divmod(index, columns))[::-1] * np.add(gaps, (width, 1)) + rng.normal(
            0, slop, 2
        )
        corners = rectangle(centre, np.array([width, 1]), rng.normal(0, crooked))
        turns = rng.integers(4) * any_turn if width == 1 else 0
        cards.append(Card(picture, np.roll(corners, turns, 0), rounding))
    return Stage(cards, seamless=gapless and chance(rng, 0.6))


def add_visitors(
    rng: Rng, stage: Stage, visitors: Sequence[Visitor], moulds: Mapping[str, Mould]
) -> None:
    """Stand or lay each visitor at its spot round the 25 tiles that `stage` starts with."""
    centres = np.array([tile.corners_xy.mean(0) for tile in stage.tiles[: len(CELLS)]]).reshape(
        SIZE, SIZE, 2
    )
    pitch = (centres[-1, -1] - centres[0, 0]) / (SIZE - 1)
    lying_share = pick(rng, (0, 1, 0.35), (4, 2, 2))
    turn_spread = pick(rng, (0.07, 0.18, 0.33), (3, 4, 2))
    standoff, slop = rng.uniform(0.04, 0.36), rng.uniform(0.015, 0.085)
    habit, scatter = pick(rng, (0, rng.uniform(0.05, 0.3)), (1, 2)), rng.uniform(0.02, 0.11)
    spots = {visitor.spot for visitor in visitors}
    # In widths of a figure. Some tables have them shoulder to shoulder, or one behind the other.
    room = pick(rng, (0.9, rng.uniform(0.55, 0.8)), (3, 2))
    for visitor in visitors:
        spot, mould, lying = visitor.spot, moulds[visitor.colour], chance(rng, lying_share)
        ahead = np.array(spot.facing.value[::-1], float)
        outward = _outward(spot)
        aside = -ahead - outward
        threshold = np.array(spot.threshold_xy) * pitch - outward * (pitch - 1) / 2
        threshold += (
            centres[spot.at.row, spot.at.column] - pitch * (spot.at.column, spot.at.row)
        ) / 2
        lean = max(habit, mould.width * room**2 * 0.68 * (spot.twin in spots), 0.12 * mould.turned)
        for attempt in range(12):
            reach = (
                (mould.height if lying else mould.width * 0.8) / 2
                + standoff
                + rng.normal(0, scatter)
            )
            foot = threshold + outward * max(reach, 0.13) / np.linalg.norm(outward) ** rng.random()
            foot += aside * lean * rng.uniform(0.75, 1.25) + rng.normal(
                0, slop + attempt * 0.008, 2
            )
            nearest = max(mould.width * room, mould.thickness * 1.1)
            if all(np.linalg.norm(foot - other.foot_xy) > nearest for other in stage.figures):
                break
        angle = np.arctan2(ahead[1], ahead[0]) + np.clip(rng.normal(0, turn_spread), -0.6, 0.6)
        # Some set a figure down any way round; then only its place tells.
        if not lying and (spot.twin is None or lean > 0.12) and chance(rng, turn_spread * 0.3):
            angle = rng.uniform(0, 7)
        facing = None if mould.turned and not lying else float(angle)
        stage.figures.append(Figure(visitor, foot, mould.place(foot, angle, lying), facing))


def lay_hand(rng: Rng, pictures: Sequence[Array]) -> Stage:
    step, crooked, rounding = rng.uniform(1.03, 1.4), rng.uniform(0.01, 0.1), rng.uniform(0, 0.2)
    any_turn, cards = chance(rng, 0.3), []
    for index, picture in enumerate(pictures):
        centre = np.array([index % 3 * step, index // 3 * step + rng.normal(0, crooked)])
        angle = rng.normal(0, crooked + (step - 1) * 0.3) + rng.integers(4) * np.pi / 2 * any_turn
        cards.append(Card(picture, rectangle(centre, 1, angle), rounding))
    return Stage(cards)


def _outward(spot: Spot) -> Array:
    """Away from the garden at a spot: along one axis, or along both at a corner."""
    return np.array([(value > SIZE - 1) - (value < 0) for value in spot.threshold_xy], float)
