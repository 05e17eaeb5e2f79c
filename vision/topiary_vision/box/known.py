"""What has been taught about one box, ready to be compared with."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np

from topiary_scorer.garden import NUMBERS, Tile
from topiary_scorer.names import is_made_up
from topiary_vision.reading import Floats, Lesson
from topiary_vision.tiles.faces import faces_of
from topiary_vision.tiles.likeness import Look, even_likeness, kin_odds, likeness, looks_of

_SAME_SPECIES = 1.0
"""The mean log odds at which two groups of tiles are joined."""
_FAMILIAR_SHARE = 0.25


class Known:
    """Named tiles, and what each looks like. A tile may be there more than once."""

    def __init__(self, tiles: Sequence[Tile] = (), looks: Sequence[Look] = ()) -> None:
        self.tiles, self.looks = list(tiles), list(looks)
        self.species = tuple(dict.fromkeys(tile.species for tile in tiles))

    @cached_property
    def even(self) -> float:
        return even_likeness(self.looks, [tile.species for tile in self.tiles])

    def odds(self, looks: Sequence[Look]) -> Floats:
        """(N, species, 5) log odds that each of `looks` is each tile, against a stranger."""
        cosines = likeness(looks, self.looks)
        scores = np.zeros((len(looks), len(self.species), len(NUMBERS)), np.float32)
        for index, name in enumerate(self.species):
            own = [(k, tile.number) for k, tile in enumerate(self.tiles) if tile.species == name]
            scores[:, index] = np.sort(cosines[:, [k for k, _ in own]])[:, -2:].mean(1)[:, None]
            for number in {number for _, number in own}:
                itself = cosines[:, [k for k, n in own if n == number]].max(1)
                scores[:, index, number - 1] = (scores[:, index, number - 1] + itself) / 2
        return kin_odds(scores, self.even)

    def recognises(self, looks: Sequence[Look]) -> bool:
        """Whether enough of `looks` are like known tiles for this to be their box."""
        familiar = self.odds(looks).max((1, 2), initial=0) > _SAME_SPECIES
        return bool(familiar.sum() >= len(looks) * _FAMILIAR_SHARE * min(len(self.species) / 6, 1))

    def names_for(self, other: Known) -> dict[str, str]:
        """For each species of `other` that is known here, its name here; one to one."""
        odds = self.odds(other.looks)[
            range(len(other.tiles)), :, [t.number - 1 for t in other.tiles]
        ]
        groups = np.array([tile.species for tile in other.tiles])
        fits = [
            (float(mean), theirs, ours)
            for theirs in other.species
            for ours, mean in zip(self.species, odds[groups == theirs].mean(0), strict=True)
        ]
        names: dict[str, str] = {}
        for mean, theirs, ours in sorted(fits, reverse=True):
            if mean > _SAME_SPECIES and theirs not in names and ours not in names.values():
                names[theirs] = ours
        return names

    def renamed(self, names: Mapping[str, str]) -> Known:
        """Only the species in `names`, each under its new name."""
        kept = [k for k, tile in enumerate(self.tiles) if tile.species in names]
        tiles = [Tile(names[self.tiles[k].species], self.tiles[k].number) for k in kept]
        return Known(tiles, [self.looks[k] for k in kept])

    def __add__(self, other: Known) -> Known:
        return Known(self.tiles + other.tiles, self.looks + other.looks)


class Box(Known):
    """A taught set. A species that one lesson left unnamed takes the name that another gave it."""

    def __init__(self, lessons: Sequence[Lesson]) -> None:
        looks = [look for lesson in lessons for look in looks_of(faces_of(lesson.values()))]
        known = Known([tile for lesson in lessons for tile in lesson], looks)
        named = known.renamed({name: name for name in known.species if not is_made_up(name)})
        unnamed = known.renamed({name: name for name in known.species if is_made_up(name)})
        whole = known.renamed({name: name for name in known.species} | named.names_for(unnamed))
        super().__init__(whole.tiles, whole.looks)
        self.taken_names = known.species
