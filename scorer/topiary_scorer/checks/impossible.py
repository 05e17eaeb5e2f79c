"""What makes a game impossible."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from topiary_scorer.checks.findings import Finding
from topiary_scorer.garden import (
    HAND_SIZE,
    MOST_SPECIES,
    NUMBERS,
    Cell,
    Game,
    Spot,
    Tile,
)
from topiary_scorer.names import is_made_up, is_other
from topiary_scorer.places import HandOf
from topiary_scorer.words import Colour, Message, Species, Value, all_of, say

NAMELESS_ADVICE = say(
    "write `C3 2` for the 2 of the species at C3, or `other 2` if none of its species is face up"
)

_Placed = list[tuple[Cell | HandOf, Tile]]


def faults(game: Game) -> tuple[Finding, ...]:
    """Every reason why this game cannot be on a table."""
    return (
        *_doubled_tiles(game),
        *_bad_spots(game),
        *_extra_species(game),
        *_bad_hands(game),
        *_doubled_turns(game),
    )


def long_hand(colour: str, count: int) -> Message:
    return say(
        "{colour}'s hand has {count} tiles, but a hand holds {most}",
        colour=Colour(colour),
        count=count,
        most=HAND_SIZE,
    )


def species_count(game: Game) -> int:
    """The fewest species that the tiles can be of: `other` tiles may share one, or a hand's."""
    known, others = _placed_tiles(game)
    tiles = {tile for _, tile in known}
    named = {tile.species for tile in tiles}
    in_hands_only = named - set(game.species)
    unplaced = (
        sum(tile.number == number for _, tile in others)
        - sum(Tile(species, number) not in tiles for species in in_hands_only)
        for number in NUMBERS
    )
    return len(named) + max(0, *unplaced)


def _placed_tiles(game: Game) -> tuple[_Placed, _Placed]:
    """The tiles of a known species, and the `other` ones in hands."""
    known: _Placed = [(cell, tile) for cell, tile in sorted(game.garden.items())]
    others: _Placed = []
    in_garden = game.species
    for colour, hand in game.hands.items():
        for tile in hand:
            unknown = is_other(tile.species) and tile.species not in in_garden
            (others if unknown else known).append((HandOf(colour), tile))
    return known, others


def _where(place: Cell | HandOf) -> Message:
    if isinstance(place, HandOf):
        return say("in {colour}'s hand", colour=Colour(place.colour))
    return say("at {cell}", cell=place)


def _doubled_tiles(game: Game) -> Iterator[Finding]:
    places: dict[Tile, list[Cell | HandOf]] = {}
    for place, tile in _placed_tiles(game)[0]:
        places.setdefault(tile, []).append(place)
    for tile, found in places.items():
        if len(found) > 1:
            where = all_of(map(_where, found))
            said = say("{tile} is {places}, but the box has only one", tile=tile, places=where)
            yield Finding("tile twice", said, tuple(dict.fromkeys(found)))


def _bad_spots(game: Game) -> Iterator[Finding]:
    colours: dict[Spot, list[Colour]] = {}
    for visitor in game.visitors:
        colours.setdefault(visitor.spot, []).append(Colour(visitor.colour))
    for spot, there in colours.items():
        if not spot.on_edge:
            said = say(
                "{colour}'s visitor at {spot} would stand inside the garden: "
                "a spot is the first tile seen from the edge, and the direction of view",
                colour=there[0],
                spot=spot,
            )
            yield Finding("spot inside", said, (spot,))
        if len(there) > 1:
            said = say(
                "{count} visitors ({colours}) are on {spot}, which holds one",
                count=len(there),
                colours=all_of(there),
                spot=spot,
            )
            yield Finding("spot twice", said, (spot,))


def _extra_species(game: Game) -> Iterator[Finding]:
    count = species_count(game)
    if count <= MOST_SPECIES:
        return
    known, others = _placed_tiles(game)
    sizes = Counter(tile.species for _, tile in known)
    # The rarest species are the likeliest to be a slip.
    rarest = min(sizes.values(), default=0)
    suspects = [(place, tile) for place, tile in known if sizes[tile.species] == rarest]
    if len(sizes) <= MOST_SPECIES:
        suspects = others
    names: list[Value] = [Species(name) for name in sorted(sizes)]
    if count > len(sizes):
        names.append(say("others in hands"))
    said = say(
        "there are {count} species ({species}), but the box has only {most}",
        count=count,
        species=all_of(names),
        most=MOST_SPECIES,
    )
    yield Finding("ninth species", said, tuple(dict.fromkeys(place for place, _ in suspects)))


def _bad_hands(game: Game) -> Iterator[Finding]:
    nameless = bool(game.species) and all(map(is_made_up, game.species))
    for colour, hand in game.hands.items():
        if len(hand) > HAND_SIZE:
            yield Finding("long hand", long_hand(colour, len(hand)), (HandOf(colour),))
        named = [tile for tile in hand if not is_made_up(tile.species)]
        if nameless and named:
            said = say(
                "{colour}'s hand has {tiles}, but this garden's species have no names: {advice}",
                colour=Colour(colour),
                tiles=all_of(named),
                advice=NAMELESS_ADVICE,
            )
            yield Finding("nameless", said, (HandOf(colour),))


def _doubled_turns(game: Game) -> Iterator[Finding]:
    for colour, count in Counter(map(Colour, game.turn_order)).items():
        if count > 1:
            said = say("{colour} is in the turn order {count} times", colour=colour, count=count)
            yield Finding("turn twice", said)
