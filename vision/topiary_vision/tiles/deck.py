"""Decide tiles together, under the deck's rules: no tile twice, and only so many species.

The rules are costs in log odds, not bars, so that a clear reading stands even if it breaks one.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from topiary_scorer.garden import MOST_SPECIES, NUMBERS
from topiary_vision.maths.odds import leaders, log_of, normalised
from topiary_vision.reading import Floats

Card = tuple[int, int] | None
"""A species' index and a number, or face down. Known species come first."""

_TWICE = -9.0
_NINTH_SPECIES = -8.0
_BOXED_SPECIES = -4.0
"""For the species that two or three players leave in the box."""
_NUMERAL_TRUST = 0.85
_PEERS_BESIDE_KNOWN = 0.4
"""What likeness within the photo counts for, in a species whose pictures are known."""
_OVERLAP = 0.7
"""At 1, k tiles of one species give k − 1 pairs' worth of evidence; at 0, every pair counts."""
_BEAM = 200
_LEAST_CHANCE = 0.002


@dataclass(frozen=True, slots=True)
class Clues:
    numbers: Floats
    """(N, 6) probabilities: face down, then 1 to 5."""
    pairs: Floats
    """(N, N) log odds that two tiles are of one species."""
    known: Floats
    """(N, K, 5) log odds that a tile is each one of each known species."""
    taken: NDArray[np.bool_]
    """(K, 5): tiles that are somewhere else."""
    species_in_play: int = MOST_SPECIES


@dataclass(frozen=True, slots=True)
class Deal:
    chance: float
    cards: tuple[Card, ...]


def likely_deals(clues: Clues) -> list[Deal]:
    """The likeliest first. The others number their species as nearly like it as they can."""
    scores, species, numbers = _search(clues)
    deals: list[Deal] = []
    for chance, kinds, values in zip(normalised(scores), species, numbers, strict=True):
        if deals and chance < _LEAST_CHANCE:
            break
        cards = tuple((int(k), int(n)) if n else None for k, n in zip(kinds, values, strict=True))
        known = len(clues.taken)
        deals.append(Deal(float(chance), _like(deals[0].cards, cards, known) if deals else cards))
    return deals


def _search(clues: Clues) -> tuple[Floats, NDArray[np.int_], NDArray[np.int_]]:
    """A beam search. Each row of every array is one way to deal the tiles so far."""
    count, known = len(clues.numbers), len(clues.taken)
    slots = np.arange(known + MOST_SPECIES + 3)
    read = log_of(clues.numbers, 1e-6) * _NUMERAL_TRUST
    peer_weight = np.where(slots < known, _PEERS_BESIDE_KNOWN, 1)
    scores, kinship = np.zeros(1, np.float32), np.zeros((1, len(slots)))
    species, numbers = np.full((1, count), -1), np.zeros((1, count), int)
    held = np.zeros((1, len(slots), len(NUMBERS)), bool)
    held[0, :known] = clues.taken
    for tile in _order(clues):
        members = species[:, :, None] == slots
        sizes, links = members.sum(1), np.einsum("bts,t->bs", members, clues.pairs[tile])
        joining = _cohesion(kinship + links, sizes + 1) - _cohesion(kinship, sizes)
        opening = _opening(np.asarray(held.any(2)), known, clues.species_in_play)
        joining = np.add(joining * peer_weight, opening)
        gains = joining[:, :, None] + read[tile, 1:] + held * _TWICE - np.log(MOST_SPECIES)
        gains[:, :known] += clues.known[tile]
        options = np.c_[gains.reshape(len(scores), -1), np.full(len(scores), read[tile, 0])]
        scores, rows, choices = leaders(scores[:, None] + options, _BEAM)
        species, numbers, held, kinship = species[rows], numbers[rows], held[rows], kinship[rows]
        up = np.flatnonzero(choices < gains[0].size)
        slot, value = np.divmod(choices[up], len(NUMBERS))
        species[up, tile], numbers[up, tile], held[up, slot, value] = slot, value + 1, True
        kinship[up, slot] += links[rows[up], slot]
    return scores, species, numbers


def _order(clues: Clues) -> list[int]:
    """Each tile comes soon after its likest, so that the beam need not keep a choice open long."""
    waiting = sorted(range(len(clues.numbers)), key=lambda k: -clues.numbers[k, 1:].max())
    order = waiting[:1]
    while waiting := [k for k in waiting if k != order[-1]]:
        order.append(waiting[clues.pairs[np.ix_(waiting, order)].max(1).argmax()])
    return order


def _cohesion(kinship: NDArray[np.float64], sizes: NDArray[np.int_]) -> NDArray[np.float64]:
    """The pairs of a species are not independent, so a larger one's count for less each."""
    return np.asarray(kinship * (2 / np.maximum(sizes, 2)) ** _OVERLAP)


def _opening(used: NDArray[np.bool_], known: int, in_play: int) -> NDArray[np.float64]:
    """The log odds of each species' first tile. Of those unknown, only the next is offered."""
    fresh = used[:, known:].sum(1, keepdims=True)
    left = MOST_SPECIES - known - fresh
    slots = np.arange(used.shape[1])
    unknown = np.where(left > 0, np.log(np.maximum(left, 1)), _NINTH_SPECIES)
    odds = np.where(slots < known, 0, np.where(slots == known + fresh, unknown, -np.inf))
    odds = (
        odds + (used.sum(1, keepdims=True) == in_play) * (in_play < MOST_SPECIES) * _BOXED_SPECIES
    )
    return np.where(used, 0, odds)


def _like(best: tuple[Card, ...], cards: tuple[Card, ...], known: int) -> tuple[Card, ...]:
    names = {index: index for index in range(known)}
    pairs = Counter((a[0], b[0]) for a, b in zip(cards, best, strict=True) if a and b)
    for (own, theirs), _ in pairs.most_common():
        if own not in names and theirs not in names.values():
            names[own] = theirs
    unused = max([known - 1, *(card[0] for card in best if card)]) + 1
    for own in {card[0] for card in cards if card} - names.keys():
        names[own], unused = unused, unused + 1
    return tuple(card and (names[card[0]], card[1]) for card in cards)
