"""The hands that lie on the table: what each holds, and what to ask about one of its tiles."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import permutations

from topiary_scorer.checks import faults
from topiary_scorer.doubts import Answer
from topiary_scorer.garden import CELLS, Game, Tile
from topiary_scorer.names import OTHER, is_other, other_tile
from topiary_scorer.places import HandOf
from topiary_scorer.words import Colour, say
from topiary_vision.deciding.clues import Clues, Settled
from topiary_vision.deciding.dealing import Dealing
from topiary_vision.deciding.questions import FAR_FETCHED, Question
from topiary_vision.deciding.tiles import describe

Hands = tuple[tuple[Tile, ...], ...]

_NUMBER_FIRST = 20
"""In log odds of a species: a tile that a person has named goes where its number is."""


def table_hands(clues: Clues, game: Game, dealing: Dealing) -> Hands:
    hands: list[tuple[Tile, ...]] = []
    for own in clues.hands:
        beside = [tile for hand in hands for tile in hand]
        hands.append(dealing.held([dealing.best[k] for k in own], game.species, beside))
    return tuple(hands)


def set_tiles(clues: Clues, game: Game, settled: Settled) -> Iterator[tuple[int, Tile]]:
    """The tiles of claimed hands that a person has set, each with its index in the clues."""

    def fit(index: int, tile: Tile) -> float:
        kin = [CELLS.index(c) for c, other in game.garden.items() if other.species == tile.species]
        likeness = clues.tiles.pairs[index, kin].mean() if kin else 0
        return float(clues.tiles.numbers[index, tile.number] * _NUMBER_FIRST + likeness)

    for colour, claim in settled.claims.items():
        own = clues.hands[claim] if claim < len(clues.hands) else ()
        hand = game.hands.get(colour, ())
        if colour in settled.hands:
            ways = [list(zip(way, hand, strict=True)) for way in permutations(own, len(hand))]
            yield from max(ways, key=lambda way: sum(fit(*pair) for pair in way), default=[])
        else:
            pairs = enumerate(zip(own, hand, strict=False))
            yield from (pair for k, pair in pairs if (colour, k) in settled.hand_tiles)


def hand_questions(
    clues: Clues, game: Game, dealing: Dealing, settled: Settled
) -> Iterator[Question]:
    for colour, claim in settled.claims.items():
        if colour not in settled.hands and claim < len(clues.hands):
            for k, index in enumerate(clues.hands[claim][: len(game.hands[colour])]):
                if (colour, k) not in settled.hand_tiles:
                    yield from tile_question(game, colour, k, dealing.chances(index), dealing.known)


def tile_question(
    game: Game, colour: str, index: int, chances: Mapping[Tile | None, float], known: Sequence[str]
) -> Iterator[Question]:
    """About one tile of a hand, if it could be another. Every species that it could be is offered.

    `known` are the species that have names, whether or not they are in the garden.
    """
    hand, named = game.hands[colour], [*dict.fromkeys([*game.species, *known])]
    elsewhere = [tile for tiles in game.hands.values() for tile in tiles]

    def kind(tile: Tile) -> Tile:
        return tile if tile.species in named else Tile(OTHER, tile.number)

    odds: dict[Tile, float] = defaultdict(float)
    for tile, chance in chances.items():
        if tile and chance > FAR_FETCHED:
            odds[kind(tile)] += chance
    for species in (*named, OTHER):
        odds.setdefault(Tile(species, hand[index].number), 0)
    del odds[kind(hand[index])]

    def answer(tile: Tile) -> Answer:
        tiles = (*hand[:index], tile, *hand[index + 1 :])
        return Answer(describe(tile, game.garden), hands={colour: tiles})

    rivals, broken = [], len(faults(game))
    for tile, chance in sorted(odds.items(), key=lambda each: -each[1]):
        rival = answer(other_tile(tile.number, elsewhere) if is_other(tile.species) else tile)
        if len(faults(replace(game, hands={**game.hands, **rival.hands}))) <= broken:
            rivals.append((chance, rival))
    if rivals:
        standing = answer(hand[index])
        said = say("Is this tile of {colour}'s {tile}?", colour=Colour(colour), tile=standing.said)
        yield Question(HandOf(colour), said, standing, rivals, (colour, index), len(rivals))
