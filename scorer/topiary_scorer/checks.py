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
    Game,
    Spot,
    Tile,
)
from topiary_scorer.names import is_made_up, is_other
from topiary_scorer.wording import counted, listed

MOST_PLAYERS = max(VISITORS_EACH)
NAMELESS_ADVICE = (
    "write `C3 2` for the 2 of the species at C3, or `other 2` if none of its species is face up"
)
_MISSPELT_LIKENESS = 0.75
"""How alike, from 0 to 1, a hand's species and a garden's must be to suspect a slip."""


@dataclass(frozen=True, slots=True)
class Finding:
    kind: str
    """A fixed word for the rule, such as `tile twice` or `unfinished`."""
    message: str
    places: tuple[str, ...] = ()
    """Each a cell, a spot, `visitors COLOUR` or `hand COLOUR`, as in a doubt."""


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
        *_visitor_counts(game),
        *_odd_garden(game),
        *_odd_hands(game, counted_hands),
        *_odd_turn_order(game),
    )


def is_finished(game: Game) -> bool:
    """Whether every visitor is out."""
    counts = Counter(visitor.colour for visitor in game.visitors)
    return len(counts) > 1 and min(counts.values()) >= _visitors_each(game)


def is_provisional(game: Game, counted_hands: Collection[str] = ()) -> bool:
    return not is_finished(game) or bool(_missing_hands(game, counted_hands))


def _visitors_each(game: Game) -> int:
    return VISITORS_EACH[min(max(len(game.players), min(VISITORS_EACH)), MOST_PLAYERS)]


def _missing_hands(game: Game, counted_hands: Collection[str]) -> list[str]:
    return [c for c in game.players if c not in game.hands and c not in counted_hands]


def _placed_tiles(game: Game) -> tuple[list[tuple[str, Tile]], list[tuple[str, Tile]]]:
    """(place, tile) for the tiles of a known species, and for the `other` ones in hands."""
    known = [(str(cell), tile) for cell, tile in sorted(game.garden.items())]
    others = []
    for colour, hand in game.hands.items():
        for tile in hand:
            if is_other(tile.species) and tile.species not in game.species:
                others.append((f"hand {colour}", tile))
            else:
                known.append((f"hand {colour}", tile))
    return known, others


def _where(place: str) -> str:
    colour = place.removeprefix("hand ")
    return f"at {place}" if colour == place else f"in {colour}'s hand"


def _doubled_tiles(game: Game) -> Iterator[Finding]:
    places: dict[Tile, list[str]] = {}
    for place, tile in _placed_tiles(game)[0]:
        places.setdefault(tile, []).append(place)
    for tile, found in places.items():
        if len(found) > 1:
            message = f"{tile} is {listed(map(_where, found))}, but the box has only one"
            yield Finding("tile twice", message, tuple(dict.fromkeys(found)))


def _bad_spots(game: Game) -> Iterator[Finding]:
    colours: dict[Spot, list[str]] = {}
    for visitor in game.visitors:
        colours.setdefault(visitor.spot, []).append(visitor.colour)
    for spot, there in colours.items():
        if not spot.on_edge:
            message = (
                f"{there[0]}'s visitor at {spot} would stand inside the garden: "
                "a spot is the first tile seen from the edge, and the direction of view"
            )
            yield Finding("spot inside", message, (str(spot),))
        if len(there) > 1:
            message = f"{len(there)} visitors ({listed(there)}) are on {spot}, which holds one"
            yield Finding("spot twice", message, (str(spot),))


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
    names = listed([*sorted(sizes), *(["others in hands"] if count > len(sizes) else [])])
    message = f"there are {count} species ({names}), but the box has only {MOST_SPECIES}"
    yield Finding("ninth species", message, tuple(dict.fromkeys(place for place, _ in suspects)))


def _bad_hands(game: Game) -> Iterator[Finding]:
    nameless = bool(game.species) and all(map(is_made_up, game.species))
    for colour, hand in game.hands.items():
        place = (f"hand {colour}",)
        if len(hand) > HAND_SIZE:
            message = f"{colour}'s hand has {len(hand)} tiles, but a hand holds {HAND_SIZE}"
            yield Finding("long hand", message, place)
        named = [tile for tile in hand if not is_made_up(tile.species)]
        if nameless and named:
            message = (
                f"{colour}'s hand has {listed(named)}, but this garden's species have no names: "
                f"{NAMELESS_ADVICE}"
            )
            yield Finding("nameless", message, place)


def _doubled_turns(game: Game) -> Iterator[Finding]:
    for colour, count in Counter(game.turn_order).items():
        if count > 1:
            yield Finding("turn twice", f"{colour} is in the turn order {count} times")


def _visitor_counts(game: Game) -> Iterator[Finding]:
    counts = Counter(visitor.colour for visitor in game.visitors)
    each = _visitors_each(game)
    if not counts:
        yield Finding("unfinished", "the game is unfinished: no visitors are out")
    elif not is_finished(game):
        short = {colour: count for colour, count in counts.items() if count < each}
        out = listed(f"{colour} has {count} of {each}" for colour, count in short.items())
        state = f"{out} visitors out" if len(counts) > 1 else f"only {listed(counts)} has visitors"
        places = tuple(f"visitors {colour}" for colour in short)
        yield Finding("unfinished", f"the game is unfinished: {state}", places)
    if len(counts) > MOST_PLAYERS:
        message = f"{len(counts)} colours have visitors, but at most {MOST_PLAYERS} can play"
        yield Finding("many players", message, (f"visitors {counts.most_common()[-1][0]}",))
    for colour, count in counts.items():
        if count > each:
            message = f"{colour} has {count} visitors out, but each player has only {each}"
            yield Finding("many visitors", message, (f"visitors {colour}",))


def _odd_garden(game: Game) -> Iterator[Finding]:
    if CENTRE not in game.garden:
        message = f"the centre tile, {CENTRE}, is face down, but it starts the game face up"
        yield Finding("centre down", message, (str(CENTRE),))
    players = len(game.players)
    if 1 < players < MOST_PLAYERS and _species_count(game) == MOST_SPECIES:
        message = f"all eight species are in play, but {players} players leave one in the box"
        yield Finding("eighth species", message)


def _odd_hands(game: Game, counted_hands: Collection[str]) -> Iterator[Finding]:
    for colour in _missing_hands(game, counted_hands):
        yield Finding("no hand", f"{colour}'s hand is not counted yet", (f"hand {colour}",))
    for colour, hand in game.hands.items():
        place = (f"hand {colour}",)
        if colour not in game.players:
            message = f"{colour} has a hand but no visitors, so it is not counted"
            yield Finding("stray hand", message, place)
        if len(hand) < HAND_SIZE:
            message = f"{colour}'s hand has {counted(len(hand), 'tile')}, not {HAND_SIZE}"
            yield Finding("short hand", message, place)
        for tile in hand:
            if tile.species in game.species or is_made_up(tile.species):
                continue
            for near in get_close_matches(tile.species, game.species, 1, _MISSPELT_LIKENESS):
                message = f"{colour}'s {tile} is of no species in the garden: is it {near}?"
                yield Finding("misspelt", message, place)


def _odd_turn_order(game: Game) -> Iterator[Finding]:
    if game.turn_order and (absent := [c for c in game.players if c not in game.turn_order]):
        yield Finding("turn order", f"the turn order leaves out {listed(absent)}")
    if strangers := [colour for colour in game.turn_order if colour not in game.players]:
        yield Finding("turn order", f"the turn order has {listed(strangers)}, with no visitors")
