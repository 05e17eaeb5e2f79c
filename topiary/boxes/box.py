"""A taught box as a value: the species, names and lessons that follow from its facts.

A species has an identity that stays, and a name that is only a label on it.
"""

from __future__ import annotations

import secrets
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import inf

from topiary.boxes.facts import Facts, Stamped
from topiary.boxes.lesson import Picture, StoredLesson, may_be_one, pictures_in, species_in
from topiary.storage.stamps import new_stamp
from topiary_scorer.garden import MOST_SPECIES, NUMBERS, Tile
from topiary_scorer.names import is_made_up, made_up_names
from topiary_scorer.notation import match_species
from topiary_scorer.words import say
from topiary_vision.maths.matching import pair_off

TILES_IN_A_BOX = MOST_SPECIES * len(NUMBERS)
PICTURES_EACH = 4
"""How many pictures of one tile, or of the back, a box needs."""


def new_identity() -> str:
    return secrets.token_hex(4)


@dataclass(frozen=True)
class TaughtBox:
    name: str
    """That of its facts, with a number if another box has it too; "" once it is deleted."""
    id: str
    facts: Facts = field(hash=False)
    guesses: tuple[tuple[str, str], ...] = ()
    """The species that the pictures say are one. They are worked out, and are no facts."""
    is_default: bool = False

    @classmethod
    def new(cls, name: str) -> TaughtBox:
        box_id = new_identity()
        return cls(name, box_id, Facts(Stamped(new_stamp(), name), frozenset([box_id])))

    @cached_property
    def numbered(self) -> dict[str, StoredLesson]:
        """Every lesson that there has been, oldest first. No number is used twice."""
        lessons, last = {}, 0
        for key, lesson in sorted(self.facts.lessons.items(), key=_age):
            lessons[key] = replace(lesson, number=(last := max(lesson.number, last + 1)))
        return lessons

    @cached_property
    def joined(self) -> dict[str, str]:
        """The species that each joined one is now part of."""
        joins = sorted(self.facts.joins.items(), key=lambda join: join[1])
        joined: dict[str, str] = {}
        for pair in *((goes, to.value) for goes, to in joins if to.value), *self.guesses:
            goes, stays = (joined.get(each, each) for each in pair)
            group = [goes, stays, *(each for each in joined if joined[each] in (goes, stays))]
            if may_be_one(self.facts.lessons.values(), *group):
                joined |= dict.fromkeys(group, stays)
        return joined

    @cached_property
    def whole_lessons(self) -> tuple[StoredLesson, ...]:
        """They may show more than eight species, if other devices have taught the box too."""
        return tuple(x.renamed(self.joined) for x in self.numbered.values() if x.pictures)

    @cached_property
    def lessons(self) -> tuple[StoredLesson, ...]:
        """Oldest first, with the eight species that were seen first, or most."""
        counts = (Counter(tile.species for tile, _ in x.pictures) for x in self.whole_lessons)
        seen = dict.fromkeys(species for count in counts for species, _ in count.most_common())
        kept = list(seen)[:MOST_SPECIES]
        lessons = (
            replace(x, pictures=tuple(p for p in x.pictures if p.tile.species in kept))
            for x in self.whole_lessons
        )
        return tuple(lesson for lesson in lessons if lesson.pictures)

    @cached_property
    def claims(self) -> list[tuple[str, str]]:
        """Each (identity, name) ever given, the strongest first.

        That is the latest by a person or a sheet, then the earliest by a game, then made-up ones.
        """
        firm = [(stamp, each, name) for each, (stamp, name) in sorted(self.facts.names.items())]
        weak = [(each, name) for stamp, each, name in firm if is_made_up(name) and not stamp]
        firm = [(stamp, each, name) for stamp, each, name in firm if (each, name) not in weak]
        for lesson in self.numbered.values():
            weak += lesson.names.items()
            if lesson.is_sheet:
                firm += ((lesson.stamp, *x) for x in lesson.names.items() if not is_made_up(x[1]))
        claims = [(each, name) for _, each, name in sorted(firm, reverse=True)]
        claims += sorted(weak, key=lambda claim: is_made_up(claim[1]))
        return [(self.joined.get(each, each), name) for each, name in claims]

    @cached_property
    def labels(self) -> Mapping[str, str]:
        """The name of each species, by its identity."""
        identities = species_in(self.pictures)
        labels = pair_off(claim for claim in self.claims if claim[0] in identities)
        fresh = made_up_names(set(labels.values()))
        return {each: labels.get(each) or next(fresh) for each in identities}

    @property
    def species(self) -> tuple[str, ...]:
        return tuple(sorted(self.labels.values()))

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
        return len(self.tiles)

    @property
    def progress(self) -> str:
        return str(say("{known} of {all} known", known=self.known, all=TILES_IN_A_BOX))

    def identity_of(self, name: str) -> str | None:
        """A name in another language will do: `鯨魚` for `whale`."""
        meant = match_species(name, self.species)
        return next((each for each, label in self.labels.items() if label == meant), None)

    def lesson_of(self, game_id: str) -> StoredLesson | None:
        return next((lesson for lesson in self.lessons if lesson.game == game_id), None)

    def last_join(self, identity: str) -> str | None:
        """The species that a person last made part of this one."""
        joins = [(to, goes) for goes, to in self.facts.joins.items() if to.value and to.stamp]
        return max((x for x in joins if self.joined.get(x[1]) == identity), default=(0, None))[1]

    def with_lessons(self, lessons: Mapping[str, StoredLesson]) -> TaughtBox:
        return replace(self, facts=replace(self.facts, lessons={**self.facts.lessons, **lessons}))

    def forgetting(self, key: str) -> TaughtBox:
        return replace(self, facts=self.facts.forgetting(key))

    def with_names(self, names: Mapping[str, str]) -> TaughtBox:
        stamp = self.facts.next_stamp()
        given = {identity: Stamped(stamp, name) for identity, name in names.items()}
        return replace(self, facts=replace(self.facts, names={**self.facts.names, **given}))

    def with_join(self, goes: str, stays: str) -> TaughtBox:
        joins = {**self.facts.joins, goes: Stamped(self.facts.next_stamp(), stays)}
        return replace(self, facts=replace(self.facts, joins=joins))


def _age(keyed: tuple[str, StoredLesson]) -> tuple[object, ...]:
    key, lesson = keyed
    return lesson.stamp, lesson.number or inf, lesson.taught, key
