"""What many readings of one table add up to: a vote for each cell and each standing place."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Collection, Mapping, Sequence

from topiary_scorer.garden import CELLS, SPOTS, Cell, Game, Tile, Visitor
from topiary_vision.live.naming import colour_names, renamed, species_names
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
        """The reading in the names used so far, or in those of the `latest` one not yet counted."""
        known = latest or self.game
        colours = colour_names(reading, known)
        # A colour that every reading calls by another name was misnamed at first.
        self._recoloured = self._recoloured + 1 if colours else 0
        if self._recoloured > _VOTES_KEPT:
            colours = {}
        return renamed(reading, species_names(reading, known, self.game.species), colours)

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
