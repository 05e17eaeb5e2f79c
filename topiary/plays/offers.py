"""What the correction form offers: species to pick from, and the hand tiles that would score."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence

from topiary_scorer.garden import HAND_SIZE, MOST_SPECIES, NUMBERS, Game, Tile
from topiary_scorer.names import is_other, made_up_names
from topiary_scorer.scoring import HeldTile, Score, highest_seen, score

PUBLISHED_SPECIES = (
    "t-rex", "whale", "swan", "elephant", "spiral", "pyramid", "sphere", "polyhedron",
)  # fmt: skip


def scoring_tiles(game: Game, own: Score) -> list[Tile]:
    """The tiles, not face up in the garden, that would score in this player's hand."""
    laid = set(game.garden.values())
    held = (
        HeldTile(Tile(species, number), seen)
        for species, seen in sorted(highest_seen(own.views).items())
        for number in NUMBERS
    )
    return [each.tile for each in held if each.points and each.tile not in laid]


def hand_offers(game: Game) -> dict[str, frozenset[Tile]]:
    scores = score(game).scores
    return {colour: frozenset(scoring_tiles(game, own)) for colour, own in scores.items()}


def has_whole_hand(game: Game, colour: str) -> bool:
    """Any other hand holds only what its owner found among the tiles that were offered."""
    return len(game.hands.get(colour, ())) >= HAND_SIZE


def outdated_hands(
    game: Game, hand_scores: Collection[str], given_for: Mapping[str, frozenset[Tile]]
) -> set[str]:
    """Those given before the table changed which tiles score, if that could change their points."""
    offers = hand_offers(game) if given_for else {}
    return {
        colour
        for colour, then in given_for.items()
        if (now := offers.get(colour, then)) - then or (colour in hand_scores and now != then)
    }


def species_on_offer(game: Game, pictured: bool) -> Sequence[str]:
    """The game's own; with no pictures to pick by, the published eight if it keeps to those."""
    held = {tile.species for hand in game.hands.values() for tile in hand}
    own = {*game.species, *(name for name in held if not is_other(name))}
    return sorted(own) if pictured or not own <= set(PUBLISHED_SPECIES) else PUBLISHED_SPECIES


def new_species(offered: Sequence[str], taught: Collection[str]) -> str | None:
    """A name for a species that is none of those offered, nor one that the box knows."""
    return None if offered == PUBLISHED_SPECIES else next(made_up_names({*offered, *taught}))


def marks(species: Sequence[str]) -> dict[str, int]:
    """One of eight marks for each species. `hedge-c` keeps the third, whatever else changes."""
    letters = zip(made_up_names(), range(MOST_SPECIES), strict=False)
    given = {name: mark for name, mark in letters if name in species}
    for place, name in enumerate(species):
        free = (mark for mark in range(MOST_SPECIES) if mark not in given.values())
        given.setdefault(name, next(free, place % MOST_SPECIES))
    return given
