"""Adding a lesson to a box: which of the box's species each of the lesson's is.

Pictures decide, helped by names. What is new takes a free place, and when there is none, the two
species that are likeliest to be one are joined.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from math import inf
from typing import TYPE_CHECKING

from topiary.boxes.box import TaughtBox, new_identity
from topiary.boxes.lesson import Picture, StoredLesson, may_be_one, pictures_in, species_in
from topiary.boxes.refusals import BadSet, OtherBox
from topiary.boxes.thinning import in_use
from topiary_scorer.garden import MOST_SPECIES
from topiary_scorer.names import is_made_up, is_other
from topiary_scorer.words import say
from topiary_vision.maths.matching import pair_off

if TYPE_CHECKING:
    from topiary.boxes.looks import Looks

# All in log odds that two groups of tiles are one species.
_SAME = 1.0
"""Above this they are taken to be."""
_SAME_NAME = 5.0
"""A shared name outweighs unlike drawings, but not a plain likeness to another species."""
_SEEN_APART = -3.0
"""One photo had both, and nobody who checked it joined them."""


def with_lesson(
    box: TaughtBox, key: str, lesson: StoredLesson, looks: Looks, *, may_skip: bool = False
) -> TaughtBox:
    """The box with `lesson`, in place of any earlier one of that key.

    With `may_skip`, a species that has no likely place is left out rather than guessed. Raises
    `OtherBox` if the species cannot be eight.
    """
    matched, rest = identities_in(box, key, lesson, looks), box.forgetting(key)
    identities = {name: matched.get(name) or new_identity() for name in lesson.species}
    # A game that was read with the box only repeats its names, and must not outlast their source.
    repeated = [] if lesson.is_sheet else [name for name in rest.species if not is_made_up(name)]
    lesson = replace(
        lesson.renamed(identities),
        names={identities[x]: x for x in identities if x not in repeated and not is_other(x)},
        number=lesson.number or 1 + max((x.number for x in box.numbered.values()), default=0),
        stamp=box.facts.next_stamp(),
    )
    box = _joined_up(box.with_lessons({key: lesson}), looks, 0 if may_skip else -inf)
    unplaced = {p.hash for p in box.whole_lessons[-1].pictures if p.tile.species not in box.labels}
    if unplaced and not may_skip:
        raise OtherBox(box.name)
    if not (lesson := lesson.keeping(lesson.hashes - unplaced)).pictures:
        raise BadSet(
            say(
                "These tiles could not be matched with the species of “{name}”, so nothing was "
                "taught. Give the species the names that they have there, or teach a sheet.",
                name=box.name,
            )
        )
    return box.with_lessons({key: lesson})


def identities_in(box: TaughtBox, key: str, lesson: StoredLesson, looks: Looks) -> dict[str, str]:
    """The identity of each of the lesson's species that the box has; one to one."""
    others = box.forgetting(key).lessons
    matched = _matched(box, in_use(others), lesson.pictures, looks)
    # The lesson that is replaced had mistakes, so it speaks only for species that no other shows.
    shown_by_others = species_in(pictures_in(others))
    left = _without(box.pictures, shown_by_others), _without(lesson.pictures, matched)
    return matched | _matched(box, *left, looks)


def guessed_again(box: TaughtBox, looks: Looks) -> TaughtBox:
    """With the species joined that two devices each met by themselves."""
    return _joined_up(replace(box, guesses=()), looks, 0, with_room=_SAME)


def _joined_up(box: TaughtBox, looks: Looks, crowded: float, with_room: float = inf) -> TaughtBox:
    """Join the likeliest pairs, while their odds reach the least for a box that full."""
    while True:
        is_crowded = len(species_in(pictures_in(box.whole_lessons))) > MOST_SPECIES
        least = crowded if is_crowded else with_room
        joins = [] if least == inf else [x for x in _joins(box, looks, is_crowded) if x[0] >= least]
        if not joins:
            return box
        _, stays, goes = max(joins)
        box = replace(box, guesses=(*box.guesses, (goes, stays)))


def _matched(
    box: TaughtBox, known: Sequence[Picture], shown: Sequence[Picture], looks: Looks
) -> dict[str, str]:
    odds = looks.kinship(known, shown)
    by_look = _paired(odds)
    # Made-up names hold for one photo only, unless that photo was read with this box.
    agreeing = sum(box.labels.get(each) == name for name, each in by_look.items())
    names_hold = agreeing > max(len(by_look) / 2, 1)
    for name in species_in(shown):
        identity = box.identity_of(name)
        if identity in species_in(known) and (names_hold or not is_made_up(name)):
            odds[name, identity] = max(odds.get((name, identity), 0), 0) + _SAME_NAME
    return _paired(odds)


def _without(pictures: Sequence[Picture], species: Collection[str]) -> list[Picture]:
    return [picture for picture in pictures if picture.tile.species not in species]


def _paired(odds: Mapping[tuple[str, str], float]) -> dict[str, str]:
    likely = (pair for pair in odds if odds[pair] > _SAME)
    return pair_off(sorted(likely, key=lambda pair: -odds[pair]))


def _joins(box: TaughtBox, looks: Looks, even_if_apart: bool) -> list[tuple[float, str, str]]:
    """Each pair of species that could be one, the older first, with the odds that it is."""
    lessons, names = box.whole_lessons, dict(reversed(box.claims))
    together = {frozenset(pair) for each in lessons for pair in combinations(each.species, 2)}
    pairs = [
        pair
        for pair in combinations(species_in(pictures_in(lessons)), 2)
        if (even_if_apart or set(pair) not in together) and may_be_one(lessons, *pair)
    ]
    pictures = in_use(lessons)
    odds: dict[tuple[str, str], float] = {}
    for species in {species for pair in pairs for species in pair}:
        own = [picture for picture in pictures if picture.tile.species == species]
        odds |= looks.kinship(_without(pictures, [species]), own)

    def both_ways(one: str, other: str) -> float:
        mean = (odds.get((one, other), 0) + odds.get((other, one), 0)) / 2
        if one in names and names[one] == names.get(other) and not is_made_up(names[one]):
            mean = max(mean, 0) + _SAME_NAME
        return mean + _SEEN_APART * ({one, other} in together)

    return [(both_ways(*pair), *pair) for pair in pairs]
