"""What makes a game impossible (faults), and what is only odd or unfinished (warnings)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from difflib import get_close_matches

from topiary_scorer.garden import (
    CENTRE,
    HAND_SIZE,
    MOST_SPECIES,
    NUMBERS,
    VISITORS_EACH,
    Cell,
    Game,
    Spot,
    Tile,
)
from topiary_scorer.names import is_made_up, is_other
from topiary_scorer.places import HandOf, Place, VisitorsOf
from topiary_scorer.words import Colour, Message, Species, Value, all_of, say, say_n

MOST_PLAYERS = max(VISITORS_EACH)
NAMELESS_ADVICE = say(
    "write `C3 2` for the 2 of the species at C3, or `other 2` if none of its species is face up"
)
_MISSPELT_LIKENESS = 0.75
"""How alike, from 0 to 1, a hand's species and a garden's must be to suspect a slip."""

_Placed = list[tuple[Cell | HandOf, Tile]]


@dataclass(frozen=True, slots=True)
class Finding:
    kind: str
    """A fixed word for the rule, such as `tile twice` or `unfinished`."""
    said: Message
    at: tuple[Place, ...] = ()

    @property
    def message(self) -> str:
        return str(self.said)

    @property
    def places(self) -> tuple[str, ...]:
        """`at`, as programs read it."""
        return tuple(map(str, self.at))


def faults(game: Game) -> tuple[Finding, ...]:
    """Every reason why this game cannot be on a table."""
    return (
        *_doubled_tiles(game),
        *_bad_spots(game),
        *_extra_species(game),
        *_bad_hands(game),
        *_doubled_turns(game),
    )


def warnings(game: Game, counted_hands: Collection[str] = ()) -> tuple[Finding, ...]:
    """What to know about the score. `counted_hands` are colours whose hand score was typed."""
    return (
        *_unfinished(game),
        *_extra_visitors(game),
        *_odd_garden(game),
        *_odd_hands(game, counted_hands),
        *_odd_turn_order(game),
    )


def is_finished(game: Game) -> bool:
    """Whether every visitor is out."""
    counts = Counter(visitor.colour for visitor in game.visitors)
    return len(counts) > 1 and min(counts.values()) >= _visitors_each(game)


def is_provisional(game: Game, counted_hands: Collection[str] = ()) -> bool:
    """Whether a hand is missing, or the game is unfinished or impossible."""
    return not is_finished(game) or bool(_missing_hands(game, counted_hands) or faults(game))


def long_hand(colour: str, count: int) -> Message:
    return say(
        "{colour}'s hand has {count} tiles, but a hand holds {most}",
        colour=Colour(colour),
        count=count,
        most=HAND_SIZE,
    )


def _visitors_each(game: Game) -> int:
    return VISITORS_EACH[min(max(len(game.players), min(VISITORS_EACH)), MOST_PLAYERS)]


def _missing_hands(game: Game, counted_hands: Collection[str]) -> list[str]:
    return [c for c in game.players if c not in game.hands and c not in counted_hands]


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


def _species_count(game: Game) -> int:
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


def _extra_species(game: Game) -> Iterator[Finding]:
    count = _species_count(game)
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


def _unfinished(game: Game) -> Iterator[Finding]:
    if is_finished(game):
        return
    counts = Counter(visitor.colour for visitor in game.visitors)
    each = _visitors_each(game)
    short = {colour: count for colour, count in counts.items() if count < each}
    if not counts:
        said = say("the game is unfinished: no visitors are out")
    elif len(counts) == 1:
        said = say("the game is unfinished: only {colour} has visitors", colour=Colour(*counts))
    else:
        out = all_of(
            say("{colour} has {count} of {each}", colour=Colour(colour), count=count, each=each)
            for colour, count in short.items()
        )
        said = say("the game is unfinished: {counts} visitors out", counts=out)
    yield Finding("unfinished", said, tuple(map(VisitorsOf, short)))


def _extra_visitors(game: Game) -> Iterator[Finding]:
    counts = Counter(visitor.colour for visitor in game.visitors)
    each = _visitors_each(game)
    if len(counts) > MOST_PLAYERS:
        said = say(
            "{count} colours have visitors, but at most {most} can play",
            count=len(counts),
            most=MOST_PLAYERS,
        )
        yield Finding("many players", said, (VisitorsOf(counts.most_common()[-1][0]),))
    for colour, count in counts.items():
        if count > each:
            said = say(
                "{colour} has {count} visitors out, but each player has only {each}",
                colour=Colour(colour),
                count=count,
                each=each,
            )
            yield Finding("many visitors", said, (VisitorsOf(colour),))


def _odd_garden(game: Game) -> Iterator[Finding]:
    if CENTRE not in game.garden:
        said = say(
            "the centre tile, {cell}, is face down, but it starts the game face up", cell=CENTRE
        )
        yield Finding("centre down", said, (CENTRE,))
    players = len(game.players)
    if 1 < players < MOST_PLAYERS and _species_count(game) == MOST_SPECIES:
        said = say(
            "all eight species are in play, but {count} players leave one in the box", count=players
        )
        yield Finding("eighth species", said)


def _odd_hands(game: Game, counted_hands: Collection[str]) -> Iterator[Finding]:
    for name in _missing_hands(game, counted_hands):
        said = say("{colour}'s hand is not counted yet", colour=Colour(name))
        yield Finding("no hand", said, (HandOf(name),))
    for name, hand in game.hands.items():
        colour, place = Colour(name), (HandOf(name),)
        if name not in game.players:
            said = say("{colour} has a hand but no visitors, so it is not counted", colour=colour)
            yield Finding("stray hand", said, place)
        if len(hand) < HAND_SIZE:
            said = say_n(
                "{colour}'s hand has {count} tile, not {size}",
                "{colour}'s hand has {count} tiles, not {size}",
                len(hand),
                colour=colour,
                size=HAND_SIZE,
            )
            yield Finding("short hand", said, place)
        for tile in hand:
            if tile.species in game.species or is_made_up(tile.species):
                continue
            for near in get_close_matches(tile.species, game.species, 1, _MISSPELT_LIKENESS):
                said = say(
                    "{colour}'s {tile} is of no species in the garden: is it {species}?",
                    colour=colour,
                    tile=tile,
                    species=Species(near),
                )
                yield Finding("misspelt", said, place)


def _odd_turn_order(game: Game) -> Iterator[Finding]:
    absent = [Colour(c) for c in game.players if c not in game.turn_order]
    if game.turn_order and absent:
        said = say("the turn order leaves out {colours}", colours=all_of(absent))
        yield Finding("turn order", said)
    if strangers := [Colour(c) for c in game.turn_order if c not in game.players]:
        said = say("the turn order has {colours}, with no visitors", colours=all_of(strangers))
        yield Finding("turn order", said)
