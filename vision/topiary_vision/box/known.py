"""What is known of one box, ready to be compared with."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from topiary_scorer.garden import NUMBERS, Tile
from topiary_vision.arrays import Floats
from topiary_vision.box.lesson import Lesson
from topiary_vision.box.pictures import picture_matches
from topiary_vision.maths.matching import pair_off
from topiary_vision.tiles.inputs import NUMBERED
from topiary_vision.tiles.kinship import even_likeness, kin_odds
from topiary_vision.tiles.looks import Look, likeness, study
from topiary_vision.weights import WEIGHTS

_SAME_SPECIES = 1.0
"""The mean log odds at which two groups of tiles are joined."""
_FAMILIAR_MATCH = 0.45
"""A tile that matches a known picture this well, and is of its species, is of that box."""
_FAMILIAR_SHARE = 0.4
"""Of the tiles that a photo of the box would be expected to share with what is known."""
_PLAINLY_READ, _LONE_MISREADING = 0.85, 0.02
_MISREAD = 1e-4
"""How often a number is misread in a way that none of its known tiles was."""
_TILES_IN_A_BOX = 40


@dataclass(frozen=True, slots=True)
class Comparison:
    """N tiles against what is known."""

    odds: Floats
    """(N, species, 5) log odds that each is each known tile, against a stranger."""
    matches: Floats
    """(N,): how well each matches its best picture, from -1 to 1."""
    turns: Sequence[int]
    """The anticlockwise quarter turns that each needs to lie as that picture does."""
    familiarity: float
    """From 1 up, the tiles are of this box."""


class Known:
    """Named tiles, and what each looks like. A tile may be there more than once."""

    def __init__(self, tiles: Sequence[Tile] = (), looks: Sequence[Look] = ()) -> None:
        self.tiles, self.looks = list(tiles), list(looks)
        self.species = tuple(dict.fromkeys(tile.species for tile in tiles))

    @cached_property
    def even(self) -> float:
        return even_likeness(likeness(self.looks, self.looks), self.tiles)

    @cached_property
    def misreadings(self) -> Floats:
        """(5, 5): how each number of this box is read, whatever its typeface."""
        counts = np.zeros((len(NUMBERS), len(NUMBERS)))
        for tile, look in zip(self.tiles, self.looks, strict=True):
            counts[tile.number - 1] += look.classes[NUMBERED] > _PLAINLY_READ
        # One misreading is a bad picture. It takes two to make a habit.
        habits = np.where(counts > 1, counts, counts * _LONE_MISREADING)
        counts = habits + np.eye(len(NUMBERS)) + _MISREAD
        return np.asarray(counts / counts.sum(1, keepdims=True), np.float32)

    def compare(self, looks: Sequence[Look]) -> Comparison:
        shape = len(looks), len(self.species), len(NUMBERS)
        if not looks or not self.looks:
            nothing = np.zeros(len(looks), np.float32)
            return Comparison(np.zeros(shape, np.float32), nothing, [0] * len(looks), 0)
        matches, turns = picture_matches(looks, self.looks)
        hedges, pictures = self._by_hedge(looks), self._best_of_each(matches)
        pictured = np.isfinite(pictures)
        odds = np.where(pictured, hedges * WEIGHTS.box.hedge_trust + _by_picture(pictures), hedges)
        familiar = ((pictures > _FAMILIAR_MATCH) & (hedges > _SAME_SPECIES)).any((1, 2))
        expected = max(len(looks) * len({*self.tiles}) / _TILES_IN_A_BOX, 1)
        familiarity = float(familiar.sum() / expected / _FAMILIAR_SHARE)
        return Comparison(np.asarray(odds, np.float32), matches.max(1), turns, familiarity)

    def odds(self, looks: Sequence[Look]) -> Floats:
        return self.compare(looks).odds

    def recognises(self, looks: Sequence[Look]) -> bool:
        """Whether enough of `looks` are like known tiles for this to be their box."""
        return self.compare(looks).familiarity >= 1

    def names_for(self, other: Known) -> dict[str, str]:
        """For each species of `other` that is known here, its name here; one to one."""
        numbers = [tile.number - 1 for tile in other.tiles]
        odds = self.odds(other.looks)[range(len(numbers)), :, numbers]
        return names_by_odds(odds, [tile.species for tile in other.tiles], self.species)

    def renamed(self, names: Mapping[str, str]) -> Known:
        """Only the species in `names`, each under its new name."""
        kept = [k for k, tile in enumerate(self.tiles) if tile.species in names]
        tiles = [Tile(names[self.tiles[k].species], self.tiles[k].number) for k in kept]
        return Known(tiles, [self.looks[k] for k in kept])

    def __add__(self, other: Known) -> Known:
        return Known(self.tiles + other.tiles, self.looks + other.looks)

    def _best_of_each(self, scores: Floats) -> Floats:
        """(N, species, 5), from (N, looks); minus infinity for a tile that is not known."""
        best = np.full((len(scores), len(self.species), len(NUMBERS)), -np.inf, np.float32)
        for k, tile in enumerate(self.tiles):
            own = best[:, self.species.index(tile.species), tile.number - 1]
            np.maximum(own, scores[:, k], out=own)
        return best

    def _by_hedge(self, looks: Sequence[Look]) -> Floats:
        itself = self._best_of_each(likeness(looks, self.looks))
        second, first = np.moveaxis(np.sort(itself)[..., -2:], -1, 0)
        species = np.where(np.isfinite(second), (first + second) / 2, first)[..., None]
        return kin_odds(np.where(np.isfinite(itself), (itself + species) / 2, species), self.even)


class Box(Known):
    """A taught set: its tiles, its backs, and the paint of its figures by colour."""

    def __init__(
        self,
        tiles: Sequence[Tile],
        looks: Sequence[Look],
        backs: Sequence[Look] = (),
        colours: Mapping[str, Sequence[float]] | None = None,
        name: str = "",
    ) -> None:
        super().__init__(tiles, looks)
        self.backs, self.colours, self.name = list(backs), dict(colours or {}), name

    @classmethod
    def of(cls, lessons: Sequence[Lesson], name: str = "") -> Box:
        """From lessons that agree on the species' names."""
        tiles = [tile for lesson in lessons for tile in lesson.tiles]
        looks = [look for lesson in lessons for look in study(list(lesson.tiles.values()))]
        backs = study([lesson.back for lesson in lessons if lesson.back is not None])
        colours = {colour: paint for each in lessons for colour, paint in each.colours.items()}
        return cls(tiles, looks, backs, colours, name)


def names_by_odds(odds: Floats, theirs: Sequence[str], ours: Sequence[str]) -> dict[str, str]:
    """From (N, ours) log odds for N tiles that are called `theirs`: our name for each of those."""
    groups = np.array(theirs)
    fits = {
        (their, our): float(mean)
        for their in dict.fromkeys(theirs)
        for our, mean in zip(ours, odds[groups == their].mean(0), strict=True)
        if mean > _SAME_SPECIES
    }
    return pair_off(sorted(fits, key=lambda pair: -fits[pair]))


def _by_picture(matches: Floats) -> Floats:
    """Against each tile's best picture, which counts as far as it stands out from the rest.

    A tile that was badly cut, here or in its lesson, matches none well, and its hedge decides.
    """
    ranked = np.sort(matches.reshape(len(matches), -1))
    best, second = ranked[:, -1], np.maximum(ranked[:, -2], _FAMILIAR_MATCH * 0.8)
    even = max((np.median(best) + np.median(second)) / 2, _FAMILIAR_MATCH)
    weights = WEIGHTS.box
    lead = np.maximum(best - even, (best - second - weights.chance_lead) / 2) * weights.match_slope
    most = np.clip(lead * 2 + weights.least_say, weights.least_say, weights.most_say)[:, None, None]
    behind = np.maximum((matches - best[:, None, None]) * weights.match_slope, -most)
    return np.asarray(behind + most / 2, np.float32)
