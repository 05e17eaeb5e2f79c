"""What one photo showed of a box. A picture is known by the hash of its PNG."""

from __future__ import annotations

import hashlib
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import NamedTuple

from topiary_scorer.garden import Tile


class Picture(NamedTuple):
    tile: Tile
    hash: str


@dataclass(frozen=True, slots=True)
class StoredLesson:
    """Inside a box its species are identities; on their way there, names."""

    source: str
    taught: datetime
    pictures: tuple[Picture, ...]
    is_sheet: bool = False
    game: str | None = None
    """The id of the companion's game that it came from."""
    back: str | None = None
    colours: Mapping[str, tuple[float, ...]] = field(default_factory=dict)
    """How each colour of visitor looked, as the reader measures it."""
    names: Mapping[str, str] = field(default_factory=dict)
    """What it called its species, by identity."""
    number: int = 0
    stamp: str = ""
    forgotten: str = ""
    """The stamp of when it was."""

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

    def keeping(self, hashes: Collection[str]) -> StoredLesson:
        """With only those pictures. When none is left, it still holds its number and its names."""
        if pictures := tuple(picture for picture in self.pictures if picture.hash in hashes):
            return replace(self, pictures=pictures, back=self.back if self.back in hashes else None)
        return replace(self, source="", pictures=(), back=None, colours={})


def hash_of(png: bytes) -> str:
    return hashlib.sha256(png).hexdigest()[:24]


def hashes_in(lessons: Iterable[StoredLesson]) -> set[str]:
    return {png for lesson in lessons for png in lesson.hashes}


def pictures_in(lessons: Iterable[StoredLesson]) -> tuple[Picture, ...]:
    """Oldest first, each once."""
    return tuple(dict.fromkeys(picture for lesson in lessons for picture in lesson.pictures))


def species_in(pictures: Iterable[Picture]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(picture.tile.species for picture in pictures))


def may_be_one(lessons: Iterable[StoredLesson], *species: str) -> bool:
    """No two tiles of a box are alike, so two species that showed one number together are two."""
    for lesson in lessons:
        numbers = [tile.number for tile, _ in lesson.pictures if tile.species in species]
        if len(set(numbers)) < len(numbers):
            return False
    return True
