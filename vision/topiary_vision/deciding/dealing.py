"""The likely ways to name every tile of a table, given what people have set."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence

import numpy as np

from topiary_scorer.garden import CELLS, NUMBERS, Tile
from topiary_scorer.names import is_other, made_up_names, other_tile
from topiary_vision.arrays import Floats
from topiary_vision.box.known import names_by_odds
from topiary_vision.deciding.clues import TileClues
from topiary_vision.deciding.deck import Card, Deck
from topiary_vision.maths.matching import pair_off

Tiles = tuple[Tile | None, ...]
"""One for each tile of the clues; None is face down."""

_SET = 25.0
"""Log odds for the taught species that a person has named."""
_MISLED = 2.0
"""The most that a settled tile's likeness to those of another species still counts for."""
_OTHERS_TRIED = 6


class Dealing:
    """`standing` is the tiles as the game has them, by index, and `settled` those that are sure."""

    def __init__(
        self,
        clues: TileClues,
        in_play: int,
        standing: Mapping[int, Tile | None] | None = None,
        settled: Collection[int] = (),
    ) -> None:
        self._standing = {k: tile for k, tile in (standing or {}).items() if tile}
        self.known = _known_names(clues, self._standing)
        fixed = {k: self._standing.get(k) for k in settled}
        bonds = _bonds(clues.pairs, self._standing, fixed, self.known)
        deck = Deck(_with_fixed(clues, self._standing, fixed, self.known), in_play, bonds)
        deals = deck.likely_deals()
        self._cards = deals[0].cards
        self._others = deck.others(self._cards, _OTHERS_TRIED)
        self.best = self._named(self._cards, self._standing)
        like = {k: tile for k, tile in enumerate(self.best) if tile} | self._standing
        self.deals = [(deal.chance, self._named(deal.cards, like)) for deal in deals]

    def chances(self, index: int) -> dict[Tile | None, float]:
        """What one tile may be, likeliest first.

        The search keeps few deals, so each tile is also tried alone against the best.
        """
        chances: dict[Tile | None, float] = defaultdict(float)
        for chance, tiles in self.deals:
            chances[tiles[index]] += chance
        if index not in self._others:
            return chances
        names = {
            card[0]: tile.species
            for card, tile in zip(self._cards, self.best, strict=True)
            if card and tile
        }
        names |= dict(enumerate(self.known))
        own = next(made_up_names({*names.values(), *(t.species for t in self._standing.values())}))
        for chance, card in self._others[index]:
            tile = card and Tile(names.get(card[0], own), card[1])
            chances[tile] = max(chances[tile], chance * (tile != self.best[index]))
        return dict(sorted(chances.items(), key=lambda each: -each[1]))

    def held(
        self, tiles: Sequence[Tile | None], garden: Collection[str], beside: Collection[Tile]
    ) -> tuple[Tile, ...]:
        """Tiles as a hand names them: a species neither taught nor in `garden` is `other`."""
        hand: list[Tile] = []
        for tile in filter(None, tiles):
            named = tile.species in garden or tile.species in self.known
            hand.append(tile if named else other_tile(tile.number, [*beside, *hand]))
        return tuple(hand)

    def _named(self, cards: Sequence[Card], like: Mapping[int, Tile]) -> Tiles:
        """Each unknown species takes the name that most of its tiles have in `like`."""
        shared = Counter(
            (card[0], like[k].species)
            for k, card in enumerate(cards)
            if card and k in like and not is_other(like[k].species)
        )
        names = pair_off([*enumerate(self.known), *(pair for pair, _ in shared.most_common())])
        fresh = made_up_names({*self.known, *(tile.species for tile in like.values())})
        for card in filter(None, cards):
            if card[0] not in names:
                names[card[0]] = next(fresh)
        return tuple(card and Tile(names[card[0]], card[1]) for card in cards)


def _known_names(clues: TileClues, standing: Mapping[int, Tile]) -> list[str]:
    """The taught species, as the game calls them: people may have renamed them there."""
    garden = {
        k: t for k, t in standing.items() if k < len(CELLS) and t.species not in clues.species
    }
    used = {tile.species for tile in standing.values()}
    free = [k for k, name in enumerate(clues.species) if name not in used]
    odds = clues.known[list(garden), :, [tile.number - 1 for tile in garden.values()]][:, free]
    theirs = [tile.species for tile in garden.values()]
    names = names_by_odds(odds, theirs, [clues.species[k] for k in free])
    renamed = {ours: their for their, ours in names.items()}
    return [renamed.get(name, name) for name in clues.species]


def _with_fixed(
    clues: TileClues,
    standing: Mapping[int, Tile],
    fixed: Mapping[int, Tile | None],
    names: Sequence[str],
) -> TileClues:
    numbers, pairs, known = clues.numbers.copy(), clues.pairs.copy(), clues.known.copy()
    for index, tile in fixed.items():
        numbers[index] = np.arange(1 + len(NUMBERS)) == (tile.number if tile else 0)
        if tile:
            named = np.array([name == tile.species for name in names], bool)
            known[index] = np.where(named, _SET, -_SET)[:, None]
            kin = np.array([other.species == tile.species for other in standing.values()])
            odds = pairs[index, list(standing)]
            odds = np.where(kin, np.maximum(odds, 0), np.minimum(odds, _MISLED))
            pairs[index, list(standing)] = pairs[list(standing), index] = odds
    return TileClues(numbers, pairs, known, clues.species)


def _bonds(
    pairs: Floats,
    standing: Mapping[int, Tile],
    fixed: Mapping[int, Tile | None],
    known: Sequence[str],
) -> Floats:
    """A made-up name means "like those", so settled tiles are tied to typical ones."""
    typical = {}
    for name in {tile.species for tile in standing.values()} - {*known}:
        own = [k for k, tile in standing.items() if tile.species == name and k not in fixed]
        if own:
            typical[name] = own[pairs[np.ix_(own, own)].sum(1).argmax()]
    bonds, sure = np.zeros_like(pairs), [k for k, tile in fixed.items() if tile]
    for one in sure:
        for other in {*sure, *typical.values()} - {one}:
            names = standing[one].species, standing[other].species
            if not all(map(is_other, names)):
                bonds[one, other] = bonds[other, one] = 1 if names[0] == names[1] else -1
    return bonds
