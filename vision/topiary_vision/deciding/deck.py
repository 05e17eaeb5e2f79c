"""Decide tiles together, under the deck's rules: no tile twice, and only so many species."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from topiary_scorer.garden import MOST_SPECIES, NUMBERS
from topiary_vision.arrays import Floats
from topiary_vision.deciding.clues import TileClues
from topiary_vision.maths.odds import leaders, log_of, normalised
from topiary_vision.weights import WEIGHTS

Card = tuple[int, int] | None
"""A species' index and a number, or face down. Known species come first."""
Odds = NDArray[np.float64]

_OVERRULED = -30.0
"""For going against what a person has set."""
_SPARE_SPECIES = 3
_BEAM = 200
_LEAST_CHANCE = 0.001
_PLAINLY_DOWN = 0.9999


@dataclass(frozen=True, slots=True)
class Deal:
    chance: float
    cards: tuple[Card, ...]


class _Rows(NamedTuple):
    """Each row of every array is one way to deal the tiles so far."""

    species: NDArray[np.int_]
    """(rows, tiles); -1 for a tile that is face down, or not dealt yet."""
    numbers: NDArray[np.int_]
    held: NDArray[np.bool_]
    """(rows, species, 5)"""
    sizes: NDArray[np.int_]
    """(rows, species): how many of the tiles each one has."""
    kinship: Odds
    """(rows, species): the sum over each one's pairs."""


class Deck:
    """`bonds` is (N, N): 1 where two tiles are surely of one species, -1 where surely not.

    `taken` is (K, 5): tiles of the known species that are somewhere else.
    """

    def __init__(
        self,
        clues: TileClues,
        in_play: int = MOST_SPECIES,
        bonds: Floats | None = None,
        taken: NDArray[np.bool_] | None = None,
    ) -> None:
        self._clues, self._in_play, self._known = clues, in_play, len(clues.species)
        self._bonds = np.zeros_like(clues.pairs) if bonds is None else bonds
        self._slots = np.arange(max(self._known, MOST_SPECIES) + _SPARE_SPECIES)
        self._taken = np.zeros((len(self._slots), len(NUMBERS)), bool)
        self._taken[: self._known] = False if taken is None else taken
        self._read = log_of(clues.numbers, 1e-12) * WEIGHTS.deck.numeral_trust
        self._shown = np.flatnonzero(clues.numbers[:, 0] < _PLAINLY_DOWN).tolist()
        # The pairs of a species are not independent, so a larger one's count for less each.
        sizes = np.arange(len(clues.numbers) + 2)
        self._pair_worth = (2 / np.maximum(sizes, 2)) ** WEIGHTS.deck.overlap

    def likely_deals(self) -> list[Deal]:
        """A beam search; the likeliest first."""
        scores, rows = np.zeros(1, np.float32), self._rows([[None] * len(self._read)])
        for tile in self._order():
            gains, links = self._gains([tile], rows)
            scores, kept, choices = leaders(scores[:, None] + gains, _BEAM)
            rows = _Rows._make(part[kept] for part in rows)
            up = np.flatnonzero(choices < gains.shape[1] - 1)
            slot, value = np.divmod(choices[up], len(NUMBERS))
            rows.species[up, tile], rows.numbers[up, tile] = slot, value + 1
            rows.held[up, slot, value] = True
            rows.sizes[up, slot] += 1
            rows.kinship[up, slot] += links[kept[up], slot]
        chances = normalised(scores)
        likely = chances >= min(_LEAST_CHANCE, chances[0])
        each = zip(*(part[likely].tolist() for part in (chances, *rows[:2])), strict=True)
        return [
            Deal(chance, tuple((k, n) if n else None for k, n in zip(*cards, strict=True)))
            for chance, *cards in each
        ]

    def others(self, cards: Sequence[Card], most: int) -> dict[int, list[tuple[float, Card]]]:
        """For each tile that may be face up: its likeliest cards, if all the rest are `cards`."""
        if not self._shown:
            return {}
        rows = self._rows([[*cards[:k], None, *cards[k + 1 :]] for k in self._shown])
        gains, _ = self._gains(self._shown, rows)
        options = [*product(range(len(self._slots)), NUMBERS), None]
        each = zip(self._shown, normalised(gains), np.argsort(-gains)[:, :most], strict=True)
        return {tile: [(float(p[k]), options[k]) for k in best] for tile, p, best in each}

    def _rows(self, deals: Sequence[Sequence[Card]]) -> _Rows:
        species, numbers = np.array(
            [[card or (-1, 0) for card in deal] for deal in deals]
        ).transpose(2, 0, 1)
        members = species[:, :, None] == self._slots
        held = (members[..., None] & (numbers[:, :, None, None] == NUMBERS)).any(1) | self._taken
        kinship = (members * (np.tril(self._clues.pairs, -1) @ members)).sum(1, np.float64)
        return _Rows(species, numbers, held, members.sum(1), kinship)

    def _gains(self, tiles: list[int], rows: _Rows) -> tuple[Odds, Odds]:
        """(rows, species × 5 + 1) log odds of each card, face down last; and each species' pull.

        `tiles` are one for each row, or one for all.
        """
        count, slots = len(rows.species), len(self._slots)
        bins = (rows.species + 1 + np.arange(count)[:, None] * (slots + 1)).ravel()

        def summed(weights: NDArray[np.floating]) -> Odds:
            each = np.broadcast_to(weights, rows.species.shape).ravel()
            sums = np.bincount(bins, each, count * (slots + 1))
            return np.asarray(sums.reshape(count, -1)[:, 1:], np.float64)

        links, worth = summed(self._clues.pairs[tiles]), self._pair_worth
        joining = (rows.kinship + links) * worth[rows.sizes + 1] - rows.kinship * worth[rows.sizes]
        joining[:, : self._known] *= WEIGHTS.box.peer_trust
        joining += self._opening((rows.sizes > 0) | self._taken.any(1)) - np.log(MOST_SPECIES)
        if (bonds := self._bonds[tiles]).any():
            kin = summed(np.maximum(bonds, 0))
            joining += (kin.sum(1, keepdims=True) - summed(bonds)) * _OVERRULED
        gains = joining[:, :, None] + self._read[tiles, None, 1:] + rows.held * WEIGHTS.deck.twice
        gains[:, : self._known] += self._clues.known[tiles]
        down = np.broadcast_to(self._read[tiles, 0], count)
        return np.column_stack([gains.reshape(count, -1), down]), links

    def _opening(self, used: NDArray[np.bool_]) -> Odds:
        """The log odds of each species' first tile. Of those unknown, only the next is offered."""
        known = self._known
        ninth = WEIGHTS.deck.ninth_species if known < MOST_SPECIES else WEIGHTS.deck.not_in_the_box
        left = MOST_SPECIES - known - used[:, known:].sum(1, keepdims=True)
        unknown = np.where(left > 0, np.log(np.maximum(left, 1)), ninth)
        following = known + used[:, known:].argmin(1, keepdims=True)
        odds = np.where(
            self._slots < known, 0, np.where(self._slots == following, unknown, -np.inf)
        )
        if self._in_play < MOST_SPECIES:
            odds = odds + (used.sum(1, keepdims=True) == self._in_play) * WEIGHTS.deck.boxed_species
        return np.where(used, 0, odds)

    def _order(self) -> list[int]:
        """Each tile comes soon after its likest, so that no choice need stay open for long."""
        waiting = sorted(self._shown, key=lambda k: -self._clues.numbers[k, 1:].max())
        pull, order = self._clues.pairs - self._bonds * _OVERRULED, waiting[:1]
        while waiting := [k for k in waiting if k != order[-1]]:
            order.append(waiting[pull[np.ix_(waiting, order)].max(1).argmax()])
        return order
