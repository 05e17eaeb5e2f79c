"""All that is kept of a box, so that two devices' copies add up in any order and however often.

Each fact has a stamp, and the later stands. Forgetting a lesson and deleting the box are facts.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

from topiary.boxes.lesson import StoredLesson
from topiary.storage.stamps import new_stamp

T = TypeVar("T")


class Stamped(NamedTuple):
    stamp: str
    value: str


@dataclass(frozen=True, slots=True)
class Facts:
    name: Stamped
    ids: frozenset[str]
    """More than one, if the same tiles were first taught on several devices."""
    lessons: Mapping[str, StoredLesson] = field(default_factory=dict)
    """By a key that is the same on every device. A game's lesson has the game's id."""
    names: Mapping[str, Stamped] = field(default_factory=dict)
    """What people have called each species, by its identity."""
    joins: Mapping[str, Stamped] = field(default_factory=dict)
    """The species that people have made each one part of; "" if they have undone that."""
    deleted: str = ""
    """A stamp. The lessons from before it are gone, and the box too, unless it has a later one."""

    def next_stamp(self) -> str:
        said = (self.name, *self.names.values(), *self.joins.values())
        return new_stamp(
            self.deleted, *(each.stamp for each in said), *map(_stamp, self.lessons.values())
        )

    def __or__(self, other: Facts) -> Facts:
        deleted = max(self.deleted, other.deleted)
        lessons = _both(self.lessons, other.lessons, _later_lesson)
        return Facts(
            max(self.name, other.name),
            self.ids | other.ids,
            {key: lesson for key, lesson in lessons.items() if lesson.stamp >= deleted},
            _both(self.names, other.names, max),
            _both(_both(self.joins, other.joins, max), _sharing_pictures(self, other), max),
            deleted,
        )

    def forgetting(self, key: str) -> Facts:
        if key not in self.lessons:
            return self
        gone = replace(self.lessons[key].keeping(()), names={}, forgotten=self.next_stamp())
        return replace(self, lessons={**self.lessons, key: gone})


def _both(one: Mapping[str, T], other: Mapping[str, T], pick: Callable[[T, T], T]) -> dict[str, T]:
    return {**one, **other, **{key: pick(one[key], other[key]) for key in one if key in other}}


def _sharing_pictures(one: Facts, other: Facts) -> dict[str, Stamped]:
    """Commit fa40db7 gave a species another identity on each device that it was restored to."""
    ours, theirs = (
        {digest: tile.species for x in facts.lessons.values() for tile, digest in x.pictures}
        for facts in (one, other)
    )
    pairs = sorted({tuple(sorted({ours[each], theirs[each]})) for each in ours.keys() & theirs})
    return {pair[1]: Stamped("", pair[0]) for pair in pairs if len(pair) > 1}


def _stamp(lesson: StoredLesson) -> str:
    return lesson.forgotten or lesson.stamp


def _later_lesson(one: StoredLesson, other: StoredLesson) -> StoredLesson:
    """Of one lesson's two copies, the pictures that neither has thinned out."""
    older, later = sorted((one, other), key=lambda x: (_stamp(x), x.taught, x.number, x.species))
    is_copy = (_stamp(older), older.taught) == (_stamp(later), later.taught)
    return later.keeping(older.hashes) if is_copy else later
