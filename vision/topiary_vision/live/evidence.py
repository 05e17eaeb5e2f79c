"""What many readings of one table add up to: a vote for each cell and each standing place."""

from __future__ import annotations

import re
from collections import Counter, deque
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from topiary_scorer.doubts import Answer, Doubt
from topiary_scorer.garden import CELLS, SPOTS, Cell, Game, Tile, Visitor
from topiary_scorer.names import is_made_up, made_up_names
from topiary_vision.reading import Reading

Place = Cell | tuple[float, float]
"""A cell, or the threshold where a visitor stands; the two diagonals at a gap share one."""
Content = frozenset[Tile | Visitor]
Contents = Mapping[Place, Content]

_PLACES: tuple[Place, ...] = (*CELLS, *dict.fromkeys(spot.threshold_xy for spot in SPOTS))
_VOTES_KEPT = 7
_OVERRULING_LEAD = 4
"""Votes by which a new opinion must lead to change a table on which nothing moved."""


def contents(game: Game, unseen: Collection[Cell] = ()) -> Contents:
    """What is at each place, but for the cells `unseen`."""
    found: dict[Place, Content] = dict.fromkeys(_PLACES, frozenset())
    found.update({cell: frozenset({tile}) for cell, tile in game.garden.items()})
    for visitor in game.visitors:
        found[visitor.spot.threshold_xy] |= {visitor}
    return {place: content for place, content in found.items() if place not in unseen}


class Evidence:
    """The game that is believed to be on the table, and the latest votes on each place."""

    def __init__(self) -> None:
        self.game = Game({})
        self._votes: dict[Place, deque[Content]] = {p: deque(maxlen=_VOTES_KEPT) for p in _PLACES}
        self._recoloured = 0

    def aligned(self, reading: Reading, latest: Game | None = None) -> Reading:
        """The reading in the names used so far: each one makes up its own, and lamps shift hues."""
        known = latest or self.game
        colours = _matched(
            (new.colour, old.colour)
            for new in reading.game.visitors
            for old in known.visitors
            if new.spot == old.spot
            and new.colour not in known.players
            and old.colour not in reading.game.players
        )
        # A colour that every reading calls by another name was misnamed at first.
        self._recoloured = self._recoloured + 1 if colours else 0
        if self._recoloured > _VOTES_KEPT:
            colours = {}
        return _renamed(reading, _species_names(reading.game, known, self.game.species), colours)

    def weigh(self, readings: Sequence[Contents], moved: Collection[Place]) -> None:
        """Count readings of one still table. Votes from before a place `moved` are void."""
        held = dict(contents(self.game))
        for place, votes in self._votes.items():
            fresh = [reading[place] for reading in readings if place in reading]
            # Play only adds, so in a turn an addition that all agree on needs no other proof.
            added = moved and len(set(fresh)) == 1 and held[place] < fresh[0]
            if fresh and (place in moved or added):
                votes.clear()
            votes.extend(fresh)
            counts = Counter(reversed(votes))
            for best, count in counts.most_common(1):
                if count - counts[held[place]] >= (1 if moved else _OVERRULING_LEAD):
                    held[place] = best
        present = [v for content in held.values() for v in content if isinstance(v, Visitor)]
        stayed = [visitor for visitor in self.game.visitors if visitor in present]
        self.game = Game(
            {cell: tile for cell in CELLS for tile in held[cell] if isinstance(tile, Tile)},
            (*stayed, *sorted(set(present) - set(stayed), key=lambda v: (v.colour, str(v.spot)))),
        )


def _matched(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Pair new names with old ones, one to one, the commonest pairs first."""
    names: dict[str, str] = {}
    for (new, old), _ in Counter(pairs).most_common():
        if new not in names and old not in names.values():
            names[new] = old
    return names


def _species_names(game: Game, known: Game, reserved: Collection[str]) -> dict[str, str]:
    names = _matched(
        (tile.species, old.species)
        for cell, tile in game.garden.items()
        if (old := known.garden.get(cell)) and is_made_up(tile.species) and is_made_up(old.species)
    )
    taken = {*known.species, *reserved}
    for species in filter(is_made_up, game.species):
        if species not in names:
            names[species] = next(made_up_names(taken)) if species in taken else species
            taken.add(names[species])
    return names


def _renamed(reading: Reading, species: Mapping[str, str], colours: Mapping[str, str]) -> Reading:
    def tile(old: Tile) -> Tile:
        return Tile(species.get(old.species, old.species), old.number)

    def visitor(old: Visitor) -> Visitor:
        return Visitor(colours.get(old.colour, old.colour), old.spot)

    def text(old: str) -> str:
        return re.sub(r"[\w-]+", lambda word: {**species, **colours}.get(word[0], word[0]), old)

    def answer(old: Answer) -> Answer:
        tiles = {cell: read and tile(read) for cell, read in old.tiles.items()}
        remove, add = tuple(map(visitor, old.remove)), tuple(map(visitor, old.add))
        return Answer(text(old.label), tiles, remove, add)

    garden = {cell: tile(read) for cell, read in reading.game.garden.items()}
    return replace(
        reading,
        game=Game(garden, tuple(map(visitor, reading.game.visitors))),
        figures=tuple(replace(f, visitor=visitor(f.visitor)) for f in reading.figures),
        doubts=tuple(
            Doubt(text(d.about), text(d.message), tuple(map(answer, d.answers)))
            for d in reading.doubts
        ),
    )
