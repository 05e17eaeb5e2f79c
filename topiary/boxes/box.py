"""A taught box as a value: at most eight species, and the lessons that showed their tiles.

A species has an identity that stays, and a name that is only a label on it. A picture is known by
the hash of its PNG.
"""

from __future__ import annotations

import secrets
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import NamedTuple

from topiary.boxes.refusals import BadSet
from topiary_scorer.garden import MOST_SPECIES, NUMBERS, Tile
from topiary_scorer.notation import match_species
from topiary_scorer.words import Species, say

TILES_IN_A_BOX = MOST_SPECIES * len(NUMBERS)
PICTURES_EACH = 4
"""How many pictures of one tile, or of the back, a box needs."""

Colours = Mapping[str, tuple[float, ...]]
"""How each colour of visitor looked, as the reader measures it."""


def new_identity() -> str:
    return secrets.token_hex(4)


class Picture(NamedTuple):
    tile: Tile
    hash: str


@dataclass(frozen=True, slots=True)
class StoredLesson:
    """What one photo showed. Inside a set its species are identities; on their way, names."""

    source: str
    taught: datetime
    pictures: tuple[Picture, ...]
    is_sheet: bool = False
    game: str | None = None
    """The id of the companion's game that it came from."""
    back: str | None = None
    colours: Colours = field(default_factory=dict, hash=False)
    number: int = 0
    """From 1, and never used again within its set."""

    @property
    def species(self) -> tuple[str, ...]:
        return species_in(self.pictures)

    @property
    def hashes(self) -> set[str]:
        return {picture.hash for picture in self.pictures} | set(filter(None, [self.back]))

    def renamed(self, names: Mapping[str, str]) -> StoredLesson:
        pictures = (
            Picture(Tile(names.get(tile.species, tile.species), tile.number), png)
            for tile, png in self.pictures
        )
        return replace(self, pictures=tuple(pictures))

    def without(self, pictures: Collection[Picture]) -> StoredLesson:
        return replace(self, pictures=tuple(p for p in self.pictures if p not in pictures))


@dataclass(frozen=True, slots=True)
class TaughtBox:
    name: str
    labels: Mapping[str, str] = field(default_factory=dict, hash=False)
    """The name of each species, by its identity."""
    lessons: tuple[StoredLesson, ...] = ()
    """Oldest first."""
    last_lesson: int = 0
    id: str = field(default_factory=new_identity)
    is_default: bool = False

    def __post_init__(self) -> None:
        shown = {species for lesson in self.lessons for species in lesson.species}
        if shown != set(self.labels) or not len(shown) == len(self.species) <= MOST_SPECIES:
            raise ValueError("a box has up to eight species, each with a name of its own")

    @property
    def species(self) -> tuple[str, ...]:
        return tuple(sorted(set(self.labels.values())))

    @property
    def pictures(self) -> tuple[Picture, ...]:
        return pictures_in(self.lessons)

    @property
    def named_lessons(self) -> tuple[StoredLesson, ...]:
        return tuple(lesson.renamed(self.labels) for lesson in self.lessons)

    @property
    def tiles(self) -> frozenset[Tile]:
        """By name."""
        return frozenset(picture.tile for picture in pictures_in(self.named_lessons))

    @property
    def known(self) -> int:
        return len({picture.tile for picture in self.pictures})

    @property
    def progress(self) -> str:
        return str(say("{known} of {all} known", known=self.known, all=TILES_IN_A_BOX))

    def identity_of(self, name: str) -> str | None:
        """A name in another language will do: `鯨魚` for `whale`."""
        meant = match_species(name, self.species)
        return next((each for each, label in self.labels.items() if label == meant), None)

    def lesson_of(self, game_id: str) -> StoredLesson | None:
        return next((lesson for lesson in self.lessons if lesson.game == game_id), None)

    def with_lessons(
        self, lessons: Iterable[StoredLesson], labels: Mapping[str, str] | None = None
    ) -> TaughtBox:
        """A lesson with no picture left goes, and so does a species; a new lesson is numbered."""
        kept, last = [], self.last_lesson
        for lesson in filter(lambda lesson: lesson.pictures, lessons):
            kept.append(replace(lesson, number=lesson.number or last + 1))
            last = max(last, kept[-1].number)
        names = {each: (labels or self.labels)[each] for each in species_in(pictures_in(kept))}
        return replace(self, labels=names, lessons=tuple(kept), last_lesson=last)

    def with_label(self, identity: str, name: str) -> TaughtBox:
        """Another species' name joins the two."""
        other = self.identity_of(name)
        if other is None or other == identity:
            return replace(self, labels={**self.labels, identity: name})
        if not may_be_one(self.lessons, identity, other):
            raise BadSet(
                say(
                    "{one} and {other} cannot be one species: a lesson shows both with the same "
                    "number. Choose another name, or remove that lesson.",
                    one=Species(self.labels[identity]),
                    other=Species(name),
                )
            )
        return self.with_lessons(lesson.renamed({identity: other}) for lesson in self.lessons)


def pictures_in(lessons: Iterable[StoredLesson]) -> tuple[Picture, ...]:
    """Oldest first, each once."""
    return tuple(dict.fromkeys(picture for lesson in lessons for picture in lesson.pictures))


def species_in(pictures: Iterable[Picture]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(picture.tile.species for picture in pictures))


def may_be_one(lessons: Iterable[StoredLesson], one: str, other: str) -> bool:
    """No two tiles of a box are alike, so two species that showed one number together are two."""
    for lesson in lessons:
        numbers = [tile.number for tile, _ in lesson.pictures if tile.species in (one, other)]
        if len(set(numbers)) < len(numbers):
            return False
    return True
