"""One set of names for a whole game: each reading makes up its own, and lamps shift hues."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from topiary_scorer.garden import Game, Tile, Visitor
from topiary_scorer.names import is_made_up, made_up_names
from topiary_vision.maths.matching import pair_off
from topiary_vision.reading import Reading

Names = Mapping[str, str]
"""From a reading's name to the game's."""


def colour_names(reading: Reading, known: Game) -> Names:
    """The colours that only stand where a known one, which has vanished, stood."""
    return _matched(
        (new.colour, old.colour)
        for new in reading.game.visitors
        for old in known.visitors
        if new.spot == old.spot
        and new.colour not in known.players
        and old.colour not in reading.game.players
    )


def species_names(reading: Reading, known: Game, reserved: Collection[str] = ()) -> Names:
    """Made-up names, matched by the cells that they lie on. A new species takes none `reserved`."""
    names = _matched(
        (tile.species, old.species)
        for cell, tile in reading.game.garden.items()
        if (old := known.garden.get(cell)) and is_made_up(tile.species) and is_made_up(old.species)
    )
    taken = {*known.species, *reserved}
    for species in filter(is_made_up, reading.game.species):
        if species not in names:
            names[species] = next(made_up_names(taken)) if species in taken else species
            taken.add(names[species])
    return names


def renamed(reading: Reading, species: Names, colours: Names) -> Reading:
    """Its game and figures under other names. `showing` asks its questions afresh."""

    def tile(old: Tile) -> Tile:
        return Tile(species.get(old.species, old.species), old.number)

    def visitor(old: Visitor) -> Visitor:
        return Visitor(colours.get(old.colour, old.colour), old.spot)

    garden = {cell: tile(read) for cell, read in reading.game.garden.items()}
    return replace(
        reading,
        game=Game(garden, tuple(map(visitor, reading.game.visitors))),
        figures=tuple(replace(f, visitor=visitor(f.visitor)) for f in reading.figures),
    )


def _matched(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Pair new names with old ones, the commonest pairs first."""
    return pair_off(pair for pair, _ in Counter(pairs).most_common())
