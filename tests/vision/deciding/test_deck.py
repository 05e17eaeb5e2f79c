"""The deck's rules settle close calls, and leave clear readings alone."""

import numpy as np

from topiary_vision.deciding.clues import TileClues
from topiary_vision.deciding.deck import Deck


def clues(*tiles, links=(), known=None):
    """Each tile is its drawing's letter and {number: probability}. `links` overrides likeness."""
    numbers = np.zeros((len(tiles), 6), np.float32)
    for row, (_, odds) in zip(numbers, tiles, strict=True):
        row[list(odds)] = list(odds.values())
    letters = np.array([letter for letter, _ in tiles])
    pairs = np.where(letters[:, None] == letters, 8, -8).astype(np.float32)
    for a, b, odds in links:
        pairs[a, b] = pairs[b, a] = odds
    known = np.zeros((len(tiles), 0, 5)) if known is None else known
    return TileClues(numbers, pairs, known, "pq"[: known.shape[1]])


def likely_deals(clues, **more):
    return Deck(clues, **more).likely_deals()


def groups(deal):
    kinds = [card and card[0] for card in deal.cards]
    return [kinds.index(kind) for kind in kinds]


def numbers(deal):
    return [card[1] if card else 0 for card in deal.cards]


def test_like_drawings_are_one_species_and_a_back_is_none():
    best = likely_deals(clues(("a", {1: 1}), ("b", {1: 1}), ("a", {4: 1}), ("c", {0: 1})))[0]
    assert (groups(best), numbers(best)) == ([0, 1, 0, 3], [1, 1, 4, 0])
    assert best.chance > 0.99


def test_an_unclear_numeral_is_not_one_that_its_species_has_already():
    assert numbers(likely_deals(clues(("a", {3: 1}), ("a", {3: 0.8, 5: 0.2})))[0]) == [3, 5]


def test_two_equal_numbers_part_drawings_that_are_only_rather_alike():
    best = likely_deals(clues(("a", {3: 1}), ("b", {3: 1}), links=[(0, 1, 3)]))[0]
    assert groups(best) == [0, 1]


def test_an_odd_drawing_joins_a_species_rather_than_be_a_ninth():
    eight = [(letter, {1: 1}) for letter in "abcdefgh"]
    assert groups(likely_deals(clues(*eight, ("i", {2: 1}), links=[(8, 5, -2)]))[0])[8] == 5
    assert groups(likely_deals(clues(*eight[:6], ("i", {2: 1}), links=[(6, 5, -2)]))[0])[6] == 6


def test_an_eighth_species_needs_better_evidence_when_one_is_in_the_box():
    tiles = [*((letter, {1: 1}) for letter in "abcdefg"), ("h", {2: 1})]
    for odds, in_play, group in (-2, 8, 7), (-2, 7, 0), (-8, 7, 7):
        deals = likely_deals(clues(*tiles, links=[(7, 0, odds)]), in_play=in_play)
        assert groups(deals[0])[7] == group


def test_a_close_call_keeps_its_alternative():
    first, second = likely_deals(clues(("a", {2: 0.7, 4: 0.3})))
    assert (numbers(first), numbers(second)) == ([2], [4])
    assert 0.25 < second.chance < 0.4


def test_a_known_tile_that_is_elsewhere_is_passed_over():
    known, taken = np.array([[[5.0] * 5, [4.0] * 5]]), np.zeros((2, 5), bool)
    assert likely_deals(clues(("a", {2: 1}), known=known), taken=taken)[0].cards == ((0, 2),)
    taken[0, 1] = True
    assert likely_deals(clues(("a", {2: 1}), known=known), taken=taken)[0].cards == ((1, 2),)
